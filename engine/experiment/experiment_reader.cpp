// Reads an experiment from TOML, refusing what it does not know.
#include "experiment/experiment.h"

#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "experiment/toml_section.h"

#include <QFileInfo>

namespace clatelier {

namespace {

BufferSpec readBuffer(const QString &name, const toml::node &node, const QString &path)
{
    const TomlSection section(node, "buffers."_L1 + name, path,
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
    const TomlSection section(node, u"launch"_s, path,
                              u"kernel global local offset args steps swap bytes operations"_s);
    section.require("kernel");
    section.require("global");
    return {section.text("kernel"), section.list("global"),      section.list("local"),
            section.list("offset"), section.table("args"),       section.expression("steps"),
            section.list("swap"),   section.expression("bytes"), section.expression("operations"),
            {section.line()}};
}

/// Each becomes a card or a field of the launch form.
void checkCounts(const toml::table &root, const QString &path)
{
    constexpr std::size_t mostEntries = 1000;
    for (const auto &[key, node] : root) {
        const std::size_t count = node.is_table()   ? node.as_table()->size()
                                  : node.is_array() ? node.as_array()->size()
                                                    : 0;
        if (count > mostEntries) {
            refuseAt(
                path, lineOf(node), "too-many-entries",
                Text::tr("`%1` has more than %2 entries.").args(std::string(key.str()), Text::grouped(mostEntries)));
        }
    }
}

void checkReach(const Experiment &experiment, int sourceLine)
{
    const QString folder = foreignFolderOf(experiment.path);
    if (!isWithinReach(folder, experiment.sourcePath()))
        throw Failure(outOfReach(experiment.source).at(experiment.placeOf(sourceLine)));
    for (const BufferSpec &buffer : experiment.buffers) {
        if (!buffer.file.isEmpty() && !isWithinReach(folder, pathBeside(experiment.path, buffer.file)))
            throw Failure(outOfReach(buffer.file).at(experiment.placeOf(buffer.line.number)));
    }
}

} // namespace

Experiment parseExperiment(const QString &toml, const QString &path)
{
    const toml::table root = parseToml(toml, path);
    // Without one, it is reported as a missing key.
    if (root.contains("format"))
        checkFormat(root, path, experimentFormat,
                    Text::tr("This experiment has format %1, and this Clatelier reads format %2."));
    const TomlSection top(root, {}, path, u"format source options seed show params small buffers launch"_s);
    for (const char *key : {"format", "source", "launch"})
        top.require(key);
    checkCounts(root, path);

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
    checkReach(experiment, top.line("source"));
    return experiment;
}

Experiment readExperiment(const QString &path)
{
    return parseExperiment(readTextFile(path).text, QFileInfo(path).absoluteFilePath());
}

} // namespace clatelier
