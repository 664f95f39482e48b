#include "classroom/shared_sweep.h"

#include "classroom/class_messages.h"
#include "playground/workbench.h"
#include "speed/sweep_view.h"

#include <QJsonArray>

namespace clatelier {

std::optional<QString> formatSweep(const Workbench &bench)
{
    const QList<SweepView *> views = bench.findChildren<SweepView *>();
    const auto shown = std::ranges::find_if(views, [](const SweepView *view) { return view->isVisible(); });
    if (shown == views.end())
        return std::nullopt;
    const SweepRuns &runs = (*shown)->runs();
    std::optional<RecordedRun> recording = runs.recorded;
    if (const std::optional<Device> &device = bench.device(); runs.own && device)
        recording = {device->name, device->items("CL_DRIVER_VERSION").value(0), QDate::currentDate(), {}, *runs.own};
    if (!recording)
        return QString();
    return jsonText({{u"mode"_s, static_cast<int>(runs.mode)},
                     {u"sizes"_s, QJsonArray::fromStringList(runs.sizeAxes)},
                     {u"recording"_s, jsonObject(QString::fromUtf8(formatRecording(*recording)))}});
}

void showSweep(const QString &text, const Workbench &bench, const QString &folder)
{
    const QJsonObject sweep = jsonObject(text);
    for (SweepView *view : bench.findChildren<SweepView *>()) {
        view->clear();
        if (sweep["mode"_L1] != static_cast<int>(view->runs().mode))
            continue;
        // No file of the lecturer's is hidden.
        const QString path = folder + "/.sweep.json"_L1;
        try {
            writeFile(path, jsonText(sweep["recording"_L1].toObject()).toUtf8());
            view->showLesson(SpeedMeasure::Time, readRecording(path), sweep["sizes"_L1].toVariant().toStringList());
        } catch (const Failure &) { // NOLINT(bugprone-empty-catch): the lecturer's next point may mend it
        }
    }
}

} // namespace clatelier
