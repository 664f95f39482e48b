#include "runtime/driver_faults.h"

#include "experiment/saving.h"
#include "source/code_text.h"
#include "system/driver_cache.h"

#include <QRegularExpression>

namespace clatelier {

std::optional<Finding> miscompiledBy(const Device &device, const FlatSource &source)
{
    // PoCL 3.1 and 5.0 skip the additions of the textbook's interleaved reduction, whose loop is of this form.
    static const QRegularExpression loop(
        uR"(\b(?:for\s*\([^;]*;|while\s*\()[^;{]*\b(?<call>get_local_size)\b[^{]*(?<body>\{(?:[^{}]++|(?&body))*\}))"_s);
    if (!device.isPocl())
        return std::nullopt;
    for (const QRegularExpressionMatch &match : loop.globalMatch(codeOnly(source.text()))) {
        if (!match.captured(u"body").contains("barrier"_L1))
            continue;
        return Finding{FindingKind::CompileWarning,
                       "driver-miscompiles"_L1,
                       Text::tr("This kernel was built without optimisation, so it runs more slowly."),
                       Text::tr("PoCL can get wrong results from a loop that has a barrier in its body and "
                                "`get_local_size` in its condition."),
                       Text::tr("Store `get_local_size(0)` in a variable before the loop, and compare with that."),
                       Severity::Warning,
                       source.placeOf(match.capturedStart(u"call"))};
    }
    return std::nullopt;
}

void requireRoomForDriver(const Device &device, const QString &foreignFolder)
{
    // A sandbox and another machine have folders of their own.
    if (device.isPocl() && !device.remote && foreignFolder.isEmpty())
        requireRoomIn(QString::fromStdString(driverCacheFolder()));
}

} // namespace clatelier
