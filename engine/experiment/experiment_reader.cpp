// Reads an experiment from TOML, refusing what it does not know.
#include "experiment/experiment.h"

#include "experiment/files.h"
#include "experiment/number.h"
#include "findings/nearest_name.h"

#include <QFileInfo>

#include <toml++/toml.h>

namespace clatelier {

namespace {

int lineOf(const toml::node &node)
{
    return static_cast<int>(node.source().begin.line);
}

[[noreturn]] void refuseAt(const QString &path, int line, const char *id, const Text &title, const Text &hint = {})
{
    throw Failure(badInput(id, title, hint).at({path, line}));
}

/// toml++ sorts keys by name; people expect the order of the file.
std::vector<std::pair<QString, const toml::node *>> entriesOf(const toml::table &table)
{
    std::vector<std::pair<QString, const toml::node *>> entries;
    for (const auto &[key, node] : table)
        entries.emplace_back(QString::fromUtf8(key.data(), static_cast<qsizetype>(key.length())), &node);
    std::ranges::stable_sort(entries, [](const auto &first, const auto &second) {
        return first.second->source().begin < second.second->source().begin;
    });
    return entries;
}

Value valueOf(const toml::node &node, const QString &path)
{
    Value value{.form = Value::Form::Expression, .line = lineOf(node)};
    if (const auto *text = node.as_string()) {
        value.text = QString::fromStdString(text->get());
    } else if (const auto *integer = node.as_integer()) {
        value.text = QString::number(integer->get());
    } else if (const auto *real = node.as_floating_point()) {
        value.text = Number::fromReal(real->get()).toString();
    } else if (const auto *flag = node.as_boolean()) {
        value.text = QString::number(flag->get() ? 1 : 0);
    } else if (const auto *array = node.as_array()) {
        value.form = Value::Form::List;
        for (const toml::node &item : *array)
            value.items.push_back(valueOf(item, path));
    } else if (const auto *table = node.as_table()) {
        value.form = Value::Form::Table;
        for (const auto &[key, item] : entriesOf(*table))
            value.items.push_back(valueOf(*item, path).named(key));
    } else {
        refuseAt(path, value.line, "wrong-type", Text::tr("A date or a time has no meaning in an experiment."));
    }
    return value;
}

/// One table of the file.
class Section
{
public:
    Section(const toml::node &node, const QString &name, QString path, const QString &knownKeys)
        : m_table(node.as_table()), m_path(std::move(path)), m_line(lineOf(node))
    {
        if (m_table == nullptr)
            refuseAt(m_path, m_line, "wrong-type", Text::tr("`%1` must be a table of keys and values.").args(name));
        const QStringList known = knownKeys.split(u' ');
        for (const auto &[key, item] : entriesOf(*m_table)) {
            if (!known.contains(key)) {
                refuseAt(m_path, lineOf(*item), "unknown-key",
                         Text::tr("The key `%1` is not known here. The nearest known key is `%2`.")
                             .args(key, nearestName(key, known)),
                         Text::tr("The keys here are `%1`.").args(known.join("`, `"_L1)));
            }
        }
    }

    [[nodiscard]] int line() const { return m_line; }

    void require(const char *key) const
    {
        if (!m_table->contains(key))
            refuseAt(m_path, m_line, "missing-key", Text::tr("The key `%1` is missing.").args(std::string(key)));
    }

    [[nodiscard]] Value value(const char *key) const
    {
        const toml::node *node = m_table->get(key);
        return node == nullptr ? Value() : valueOf(*node, m_path);
    }

    [[nodiscard]] Value expression(const char *key) const
    {
        return ofForm(key, Value::Form::Expression, Text::tr("`%1` must be a number or an expression."));
    }

    [[nodiscard]] Value list(const char *key) const
    {
        return ofForm(key, Value::Form::List, Text::tr("`%1` must be a list in square brackets."));
    }

    [[nodiscard]] Value table(const char *key) const
    {
        return ofForm(key, Value::Form::Table, Text::tr("`%1` must be a table of keys and values."));
    }

    [[nodiscard]] QString text(const char *key, const QStringList &choices = {}) const
    {
        const Value found = value(key);
        if (found.isMissing())
            return {};
        if (!m_table->get(key)->is_string())
            refuseAt(m_path, found.line, "wrong-type",
                     Text::tr("`%1` must be a text in quotes.").args(std::string(key)));
        if (!choices.isEmpty() && !choices.contains(found.text)) {
            refuseAt(m_path, found.line, "unknown-choice",
                     Text::tr("`%1` cannot be `%2`.").args(std::string(key), found.text),
                     suggestName(found.text, choices));
        }
        return found.text;
    }

private:
    [[nodiscard]] Value ofForm(const char *key, Value::Form form, const Text &complaint) const
    {
        Value found = value(key);
        if (!found.isMissing() && found.form != form)
            refuseAt(m_path, found.line, "wrong-type", complaint.args(std::string(key)));
        return found;
    }

    const toml::table *m_table;
    QString m_path;
    int m_line;
};

BufferSpec readBuffer(const QString &name, const toml::node &node, const QString &path)
{
    const Section section(node, "buffers."_L1 + name, path,
                          u"type shape fill values file column decimal channels expect tolerance view"_s);
    section.require("type");
    BufferSpec buffer{name,
                      section.text("type"),
                      section.list("shape"),
                      section.value("fill"),
                      section.list("values"),
                      section.text("file"),
                      section.expression("column").text,
                      section.text("decimal", {u"."_s, u","_s}),
                      section.text("channels", {u"normalized"_s, u"integer"_s}),
                      section.value("expect"),
                      section.expression("tolerance"),
                      section.text("view", viewNames()),
                      {section.line()}};
    const std::array given = {!buffer.fill.isMissing(), !buffer.values.isMissing(), !buffer.file.isEmpty()};
    if (std::ranges::count(given, true) > 1) {
        refuseAt(path, section.line(), "two-contents",
                 Text::tr("The buffer `%1` has more than one of `fill`, `values` and `file`.").args(name),
                 Text::tr("Keep one of them."));
    }
    if (buffer.values.isMissing() && buffer.file.isEmpty())
        section.require("shape");
    return buffer;
}

LaunchSpec readLaunch(const toml::node &node, const QString &path)
{
    const Section section(node, u"launch"_s, path, u"kernel global local offset args steps swap bytes operations"_s);
    section.require("kernel");
    section.require("global");
    return {section.text("kernel"), section.list("global"),      section.list("local"),
            section.list("offset"), section.table("args"),       section.expression("steps"),
            section.list("swap"),   section.expression("bytes"), section.expression("operations"),
            {section.line()}};
}

void checkFormat(const toml::table &root, const QString &path)
{
    const toml::node *format = root.get("format");
    if (format == nullptr)
        return;
    const std::int64_t number = format->value_exact<std::int64_t>().value_or(0);
    if (number > experimentFormat) {
        refuseAt(path, lineOf(*format), "newer-format",
                 Text::tr("This experiment has format %1, and this Clatelier reads format %2.")
                     .args(number, experimentFormat),
                 Text::tr("Open it with a newer Clatelier."));
    }
    if (number < 1)
        refuseAt(path, lineOf(*format), "wrong-type",
                 Text::tr("`format` must be the number %1.").args(experimentFormat));
}

toml::table parseToml(const QString &text, const QString &path)
{
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error &error) {
        const toml::source_position at = error.source().begin;
        throw Failure(
            badInput("bad-toml", Text::tr("This is not valid TOML."),
                     Text::tr("Texts and expressions go in straight quotes, as does an integer above 2^63 - 1."))
                .at({path, static_cast<int>(at.line), static_cast<int>(at.column)})
                .quoting(QString::fromUtf8(error.what())));
    }
}

} // namespace

Experiment parseExperiment(const QString &toml, const QString &path)
{
    const toml::table root = parseToml(toml, path);
    // First, since a newer format may have keys that we do not know.
    checkFormat(root, path);
    const Section top(root, {}, path, u"format source options seed show params small buffers launch"_s);
    for (const char *key : {"format", "source", "launch"})
        top.require(key);

    Experiment experiment{path, top.text("source"), top.text("options"), top.expression("seed"),
                          {},   top.table("params")};
    for (const Value &param : experiment.params.items) {
        if (param.form != Value::Form::Expression)
            refuseAt(path, param.line, "wrong-type",
                     Text::tr("`%1` must be a number or an expression.").args(param.key));
    }
    experiment.small = top.table("small");
    if (const toml::node *buffers = root.get("buffers")) {
        if (!buffers->is_table())
            refuseAt(path, lineOf(*buffers), "wrong-type",
                     Text::tr("Begin each buffer with a line such as `[buffers.in]`."));
        for (const auto &[name, node] : entriesOf(*buffers->as_table()))
            experiment.buffers.push_back(readBuffer(name, *node, path));
    }
    experiment.show = top.text("show", experiment.bufferNames());

    const toml::node &launches = *root.get("launch");
    if (!launches.is_array_of_tables())
        refuseAt(path, lineOf(launches), "wrong-type",
                 Text::tr("Begin each launch with the line `[[launch]]`, in double brackets."));
    for (const toml::node &launch : *launches.as_array())
        experiment.launches.push_back(readLaunch(launch, path));
    checkNames(experiment);
    return experiment;
}

Experiment readExperiment(const QString &path)
{
    return parseExperiment(readTextFile(path).text, QFileInfo(path).absoluteFilePath());
}

} // namespace clatelier
