#include "packs/students_copy.h"

#include "course/course_translation.h"
#include "course/manifest.h"
#include "experiment/files.h"
#include "packs/tree_files.h"

#include <QDir>

#include <sstream>

namespace clatelier {

namespace {

QString tomlOfScalar(const toml::node &node)
{
    std::ostringstream text;
    text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(text.str());
}

QString tomlOfKey(const QString &key)
{
    return tomlOfScalar(toml::value<std::string>(key.toStdString()));
}

/// toml++ would sort the keys, and the order of params, outputs and budgets has a meaning.
QString inlineToml(const toml::node &node)
{
    QStringList parts;
    if (const toml::table *table = node.as_table()) {
        for (const auto &[key, item] : entriesOf(*table))
            parts.append(tomlOfKey(key) + " = "_L1 + inlineToml(*item));
        return u'{' + parts.join(", "_L1) + u'}';
    }
    if (const toml::array *array = node.as_array()) {
        for (const toml::node &item : *array)
            parts.append(inlineToml(item));
        return u'[' + parts.join(", "_L1) + u']';
    }
    return tomlOfScalar(node);
}

/// Written anew, so that no comment is left either.
QString withheldManifest(const Lesson &lesson)
{
    toml::table root = readManifest(lesson.manifestPath());
    root.erase("wrong");
    root.erase("withheld");
    if (toml::array *cases = root["case"].as_array()) {
        for (auto sample = cases->begin(); sample != cases->end();)
            sample = sample->at_path("hidden").value_or(false) ? cases->erase(sample) : sample + 1;
        if (cases->empty())
            root.erase("case");
    }
    QString text;
    for (const auto &[key, item] : entriesOf(root))
        text += key + " = "_L1 + inlineToml(*item) + u'\n';
    return text + "withheld = true\n"_L1;
}

QString withheldText(const Lesson &lesson)
{
    const auto isShown = [&lesson](const TextBlock &block) {
        if (block.kind == "mistake"_L1)
            return block.name == "starter"_L1;
        return block.kind != "case"_L1 || std::ranges::any_of(lesson.task.value().cases, [&](const LessonCase &sample) {
                   return sample.name == block.name && !sample.isHidden;
               });
    };
    QStringList lines = readTextFile(lesson.text.path).text.split(u'\n');
    // From the end, so that the lines of the others stay right.
    for (auto block = lesson.text.blocks.rbegin(); block != lesson.text.blocks.rend(); ++block) {
        if (isShown(*block))
            continue;
        const Passage &last = block->passages.back();
        qsizetype end = last.line + (last.kind == Passage::Kind::Code ? last.text.count(u'\n') + 1 : 0);
        while (lines.at(end).trimmed() != ":::"_L1)
            ++end;
        lines.remove(block->line - 1, end - block->line + 2);
    }
    return lines.join(u'\n');
}

QString poString(QString text)
{
    text.replace(u'\\', "\\\\"_L1).replace(u'"', "\\\""_L1).replace(u'\n', "\\n"_L1).replace(u'\t', "\\t"_L1);
    return u'"' + text + u'"';
}

} // namespace

void withholdAnswers(const Lesson &lesson, const QString &copy)
{
    const QDir folder(copy);
    for (const QString &file : folder.entryList({u"solution.*"_s}, QDir::Files))
        QFile::remove(folder.filePath(file));
    for (const QString &answers : {u"wrong"_s, u"right"_s})
        QDir(folder.filePath(answers)).removeRecursively();
    writeFile(folder.filePath(u"lesson.toml"_s), withheldManifest(lesson).toUtf8());
    writeFile(folder.filePath(u"lesson.md"_s), withheldText(lesson).toUtf8());
}

void pruneTranslations(const Course &course)
{
    const QString root = course.folder + "/translations"_L1;
    std::map<QString, std::map<QString, QString>> used;
    for (const QString &language : languagesOf(course)) {
        translated(course, [&](const QString &name) -> Translate {
            const QString file = language + u'/' + name + ".po"_L1;
            if (!QFileInfo::exists(root + u'/' + file))
                return {};
            return [&entries = used[file], catalogue = readCatalogue(root + u'/' + file)](const QString &original) {
                const std::optional<QString> translation = catalogue(original);
                if (translation)
                    entries[original] = *translation;
                return translation;
            };
        });
    }
    QDir(root).removeRecursively();
    for (const auto &[file, entries] : used) {
        QString text = u"msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"_s;
        for (const auto &[original, translation] : entries)
            text += "\nmsgid "_L1 + poString(original) + "\nmsgstr "_L1 + poString(translation) + u'\n';
        writeInto(root, file, text.toUtf8());
    }
}

} // namespace clatelier
