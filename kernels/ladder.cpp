#include "kernels/ladder.h"

#include "experiment/files.h"
#include "experiment/params.h"
#include "experiment/toml_section.h"

#include <QDir>

namespace clatelier {

namespace {

TunedParams tunedParamsOf(const TomlSection &section)
{
    return {section.table("gpu"), section.table("cpu"), section.table("trace")};
}

void setLadderParams(Experiment &experiment, const Value &params, const QString &path)
{
    for (const Value &param : params.items)
        blaming({path, param.line}, [&] { setParam(experiment, param.key + u'=' + param.toText()); });
}

} // namespace

QString Ladder::name() const
{
    return QFileInfo(path).absoluteDir().dirName();
}

QString Ladder::experimentPath(const Rung &rung) const
{
    return pathBeside(path, rung.name + ".toml"_L1);
}

Experiment Ladder::experiment(const Rung &rung, Tuning tuning) const
{
    Experiment tuned = readExperiment(experimentPath(rung));
    for (const TunedParams *each : {&params, &rung.params})
        setLadderParams(tuned, each->of(tuning), path);
    return tuned;
}

Experiment Ladder::tracedExperiment(const Rung &rung) const
{
    Experiment traced = experiment(rung, Tuning::Gpu);
    for (const TunedParams *each : {&params, &rung.params})
        setLadderParams(traced, each->trace, path);
    return traced;
}

Ladder readLadder(const QString &path)
{
    const toml::table root = parseToml(readTextFile(path).text, path);
    checkFormat(root, path, ladderFormat, Text::tr("This ladder has format %1, and this Clatelier reads format %2."));
    const TomlSection top(root, {}, path, u"format rate recorded_on gpu cpu trace rung"_s);
    top.require("rung");
    Ladder ladder{path,
                  tunedParamsOf(top),
                  {},
                  top.text("rate", {u"bytes"_s, u"operations"_s}) == "operations"_L1,
                  top.text("recorded_on")};
    for (const TomlSection &rung : top.sections("rung", u"name gpu cpu trace recorded"_s)) {
        rung.require("name");
        ladder.rungs.push_back({rung.text("name"), tunedParamsOf(rung), rung.real("recorded", 0)});
    }
    return ladder;
}

std::vector<Ladder> builtInLadders()
{
    std::vector<Ladder> ladders;
    for (const QString &name : QDir(u":/kernels/ladders"_s).entryList(QDir::Dirs, QDir::Name))
        ladders.push_back(readLadder(":/kernels/ladders/"_L1 + name + "/ladder.toml"_L1));
    return ladders;
}

} // namespace clatelier
