#include "runtime/launch_preview.h"

#include "experiment/buffer_maker.h"
#include "experiment/element_recipe.h"
#include "runtime/launch_checks.h"

namespace clatelier {

std::optional<Finding> previewLaunch(Experiment experiment, const CheckedSource &source, const Device *device)
{
    try {
        const Evaluator evaluator(experiment);
        for (BufferSpec &buffer : experiment.buffers) {
            // Only reading the file would tell its shape.
            if (!buffer.file.isEmpty() && buffer.shape.isMissing())
                return std::nullopt;
            if (!buffer.fill.isMissing()) {
                Scope scope = evaluator.scope(buffer.name);
                scope.hasCell = true;
                blaming(experiment.placeOf(buffer.line.number), [&] {
                    const DataType type = DataType::named(buffer.type, source.types);
                    const ElementRecipe compiled(evaluator, buffer.fill, type, scope);
                });
            }
            buffer.fill = {};
            buffer.file.clear();
        }
        const auto approve = [device](const Buffer &buffer) {
            if (device != nullptr)
                checkBufferSize(buffer, *device);
        };
        const JobPlan plan = planJob(evaluator, source, BufferMaker().make(evaluator, source.types, approve));
        if (device != nullptr)
            checkJob(plan, source.flat, *device);
    } catch (const Failure &failure) {
        return failure.finding();
    }
    return std::nullopt;
}

} // namespace clatelier
