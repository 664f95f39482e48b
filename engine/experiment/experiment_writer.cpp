// Writes an experiment as TOML. toml++ would sort the keys and drop the comments, so this lays it out itself.
#include "experiment/experiment.h"

#include "experiment/number.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace clatelier {

namespace {

QString tomlString(const QString &text)
{
    QString quoted;
    for (const QChar character : text) {
        if (character == u'"' || character == u'\\')
            quoted += u'\\' + QString(character);
        else if (character.category() == QChar::Other_Control)
            quoted += u"\\u%1"_s.arg(static_cast<int>(character.unicode()), 4, 16, QChar(u'0'));
        else
            quoted += character;
    }
    return u'"' + quoted + u'"';
}

QString tomlKey(const QString &key)
{
    static const QRegularExpression bare(u"^[A-Za-z0-9_-]+$"_s);
    return bare.match(key).hasMatch() ? key : tomlString(key);
}

QString tomlValue(const Value &value)
{
    if (value.form == Value::Form::Expression) {
        // Without quotes only if the reader would give back the very same text.
        const std::optional<Number> number = Number::parse(value.text);
        const bool isBare = number && number->kind() != Number::Kind::Unsigned && std::isfinite(number->toReal()) &&
                            number->toString() == value.text;
        return isBare ? value.text : tomlString(value.text);
    }
    QStringList items;
    for (const Value &item : value.items)
        items.append(value.form == Value::Form::Table ? tomlKey(item.key) + " = "_L1 + tomlValue(item)
                                                      : tomlValue(item));
    return value.form == Value::Form::Table ? "{ "_L1 + items.join(", "_L1) + " }"_L1
                                            : u'[' + items.join(", "_L1) + u']';
}

/// Gives each line a name that survives edits: its table, which launch that is, and its key.
class LineNamer
{
public:
    QString nameOf(const QString &code)
    {
        if (m_openBrackets == 0 && code.startsWith(u'[')) {
            m_table = QString(code).remove(u' ');
            m_table += QString::number(m_seen[m_table]++);
            m_name = m_table;
        } else if (m_openBrackets == 0) {
            m_name = m_table + code.section(u'=', 0, 0).trimmed();
        }
        static const QRegularExpression quoted(uR"("(?:[^"\\]|\\.)*+"|'[^']*+')"_s);
        const QString unquoted = QString(code).remove(quoted);
        m_openBrackets += unquoted.count(u'[') - unquoted.count(u']');
        return m_name;
    }

private:
    QString m_table;
    QString m_name;
    std::map<QString, int> m_seen;
    qsizetype m_openBrackets = 0;
};

struct Comments
{
    QStringList above;
    QString beside;
};

/// The code of a line, and its comment with the space before it.
std::pair<QString, QString> splitAtComment(const QString &line)
{
    static const QRegularExpression code(uR"(^(?:[^#"']++|"(?:[^"\\]|\\.)*+"|'[^']*+')*+(?=#))"_s);
    const QRegularExpressionMatch match = code.match(line);
    if (!match.hasMatch())
        return {line.trimmed(), {}};
    qsizetype start = match.capturedEnd();
    while (start > 0 && line[start - 1].isSpace())
        --start;
    return {line.left(start).trimmed(), line.mid(start)};
}

QString withCommentsOf(const QString &previous, const QStringList &lines)
{
    std::map<QString, Comments> comments;
    QStringList pending;
    LineNamer oldNames;
    for (const QString &line : previous.split(u'\n')) {
        const auto [code, comment] = splitAtComment(line);
        if (!code.isEmpty()) {
            Comments &kept = comments[oldNames.nameOf(code)];
            kept.above += std::exchange(pending, {});
            kept.beside += comment;
        } else if (!comment.isEmpty()) {
            pending.append(comment.trimmed());
        }
    }

    QStringList result;
    LineNamer newNames;
    for (const QString &line : lines) {
        const auto kept = line.isEmpty() ? comments.end() : comments.find(newNames.nameOf(line));
        if (kept == comments.end()) {
            result.append(line);
            continue;
        }
        result += kept->second.above;
        result.append(line + kept->second.beside);
        comments.erase(kept);
    }
    // Those of keys that have gone are a person's words all the same.
    for (const auto &[name, orphan] : comments) {
        result += orphan.above;
        if (!orphan.beside.isEmpty())
            result.append(orphan.beside.trimmed());
    }
    return (result + pending).join(u'\n') + u'\n';
}

} // namespace

QString formatExperiment(const Experiment &experiment, const QString &previousToml)
{
    QStringList lines{u"format = %1"_s.arg(experimentFormat)};
    const auto addValue = [&lines](const QString &key, const Value &value) {
        if (!value.isMissing() && (value.form != Value::Form::Table || !value.items.empty()))
            lines.append(tomlKey(key) + " = "_L1 + tomlValue(value));
    };
    const auto addText = [&lines](const QString &key, const QString &text, bool isRequired = false) {
        if (isRequired || !text.isEmpty())
            lines.append(key + " = "_L1 + tomlString(text));
    };
    // What the form left empty must still read back, so that a run can then say what is missing.
    const auto orEmptyList = [](const Value &value) { return value.isMissing() ? Value::list({}) : value; };

    addText(u"source"_s, experiment.source, true);
    addText(u"options"_s, experiment.options);
    addValue(u"seed"_s, experiment.seed);
    addText(u"show"_s, experiment.findBuffer(experiment.show) != nullptr ? experiment.show : QString());
    if (!experiment.params.items.empty())
        lines << QString() << u"[params]"_s;
    for (const Value &param : experiment.params.items)
        addValue(param.key, param);
    if (!experiment.small.items.empty())
        lines << QString() << u"[small]"_s;
    for (const Value &param : experiment.small.items)
        addValue(param.key, param);

    for (const BufferSpec &buffer : experiment.buffers) {
        lines << QString() << "[buffers."_L1 + tomlKey(buffer.name) + u']';
        addText(u"type"_s, buffer.type, true);
        addValue(u"shape"_s,
                 buffer.values.isMissing() && buffer.file.isEmpty() ? orEmptyList(buffer.shape) : buffer.shape);
        addValue(u"fill"_s, buffer.fill);
        addValue(u"values"_s, buffer.values);
        addText(u"file"_s, buffer.file);
        addText(u"column"_s, buffer.column);
        addText(u"decimal"_s, buffer.decimal);
        addText(u"channels"_s, buffer.channels);
        addValue(u"expect"_s, buffer.expect);
        addValue(u"tolerance"_s, buffer.tolerance);
        addText(u"view"_s, buffer.view);
    }
    for (const LaunchSpec &launch : experiment.launches) {
        lines << QString() << u"[[launch]]"_s;
        addText(u"kernel"_s, launch.kernel, true);
        addValue(u"global"_s, orEmptyList(launch.global));
        addValue(u"local"_s, launch.local);
        addValue(u"offset"_s, launch.offset);
        addValue(u"args"_s, launch.args);
        addValue(u"steps"_s, launch.steps);
        addValue(u"swap"_s, launch.swap);
        addValue(u"bytes"_s, launch.bytes);
        addValue(u"operations"_s, launch.operations);
    }
    return withCommentsOf(previousToml, lines);
}

} // namespace clatelier
