#include "experiment/experiment.h"

#include "experiment/expression_functions.h"
#include "experiment/files.h"

namespace clatelier {

QString Experiment::sourcePath() const
{
    return pathBeside(path, source);
}

const BufferSpec *Experiment::findBuffer(const QString &name) const
{
    const auto found = std::ranges::find(buffers, name, &BufferSpec::name);
    return found == buffers.end() ? nullptr : &*found;
}

QStringList Experiment::bufferNames() const
{
    QStringList names;
    for (const BufferSpec &buffer : buffers)
        names.append(buffer.name);
    return names;
}

QStringList Experiment::paramNames() const
{
    QStringList names;
    for (const Value &param : params.items)
        names.append(param.key);
    return names;
}

const QStringList &viewNames()
{
    static const QStringList names = {u"table"_s, u"line"_s,   u"histogram"_s, u"heat-map"_s,
                                      u"image"_s, u"slices"_s, u"particles"_s};
    return names;
}

void checkNames(const Experiment &experiment)
{
    for (const Value &param : experiment.params.items) {
        const auto refuse = [&](const char *id, const Text &title) {
            return Failure(
                badInput(id, title.args(param.key), Text::tr("Give the param another name, and pass it in `args`."))
                    .at(experiment.placeOf(param.line)));
        };
        if (namesIn(param.key) != QStringList{param.key})
            throw refuse("bad-name", Text::tr("The param `%1` needs a name of letters, digits and underscores."));
        if (isPositionName(param.key))
            throw refuse("reserved-name",
                         Text::tr("A param cannot be called `%1`, which in a fill is the position of a cell."));
        if (experiment.findBuffer(param.key) != nullptr)
            throw refuse("name-clash", Text::tr("A buffer and a param are both called `%1`."));
    }
}

} // namespace clatelier
