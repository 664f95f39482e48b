#include "classroom/checkpoints.h"

#include "experiment/files.h"
#include "experiment/toml_section.h"

#include <sstream>

namespace clatelier {

namespace {

constexpr int checkpointFormat = 1;
constexpr qint64 largestCheckpointFile = qint64{256} << 20;

} // namespace

std::vector<ChangedFile> changesBetween(const ClassScene &before, const ClassScene &after)
{
    std::vector<ChangedFile> changes;
    if (before.code != after.code)
        changes.push_back({after.fileName, before.code, after.code});
    std::map<QString, QString> earlier = partsOf(before);
    for (const auto &[name, text] : partsOf(after)) {
        if (earlier[name] != text)
            changes.push_back({name, earlier[name], text});
    }
    return changes;
}

Checkpoints readCheckpoints(const QString &path)
{
    const toml::table root = parseToml(decodeText(readFile(path, largestCheckpointFile)).text, path);
    checkFormat(root, path, checkpointFormat,
                Text::tr("These checkpoints have format %1, and this Clatelier reads format %2."));
    const TomlSection top(root, {}, path, u"format checkpoint"_s);
    Checkpoints checkpoints;
    ClassScene scene;
    for (const TomlSection &section : top.sections("checkpoint", u"title name source launch files program"_s)) {
        section.require("source");
        if (checkpoints.empty())
            section.require("name");
        const auto take = [&section](const char *key, QString &text) {
            if (section.has(key))
                text = section.text(key);
        };
        take("name", scene.fileName);
        take("source", scene.code);
        take("launch", scene.launch);
        take("files", scene.files);
        take("program", scene.program);
        if (section.has("launch") && !scene.launch.isEmpty()) {
            try {
                parseExperiment(scene.launch, path);
            } catch (const Failure &failure) {
                section.refuse("launch", "bad-checkpoint-launch", failure.finding().title, failure.finding().hint);
            }
        }
        checkpoints.push_back({scene, section.text("title")});
    }
    if (checkpoints.empty())
        refuseAt(path, 1, "no-checkpoints", Text::tr("There is no checkpoint in it."));
    return checkpoints;
}

QByteArray formatCheckpoints(const Checkpoints &checkpoints)
{
    std::ostringstream out;
    out << "format = " << checkpointFormat << '\n';
    const auto put = [&out](const char *key, const QString &text) {
        // Code stays as it reads wherever TOML allows that.
        const bool isPlain =
            text.contains(u'\n') && !text.contains("'''"_L1) && !text.endsWith(u'\'') &&
            std::ranges::none_of(text, [](QChar character) {
                return character.category() == QChar::Other_Control && character != u'\n' && character != u'\t';
            });
        out << key << " = ";
        if (isPlain)
            out << "'''\n" << text.toStdString() << "'''";
        else
            out << toml::toml_formatter(toml::value<std::string>(text.toStdString()),
                                        toml::format_flags::allow_unicode_strings);
        out << '\n';
    };
    ClassScene before;
    for (const auto &[scene, title] : checkpoints) {
        out << "\n[[checkpoint]]\n";
        if (!title.isEmpty())
            put("title", title);
        if (scene.fileName != before.fileName || before.fileName.isEmpty())
            put("name", scene.fileName);
        put("source", scene.code);
        if (scene.launch != before.launch)
            put("launch", scene.launch);
        if (scene.files != before.files)
            put("files", scene.files);
        if (scene.program != before.program)
            put("program", scene.program);
        before = scene;
    }
    return QByteArray::fromStdString(out.str());
}

} // namespace clatelier
