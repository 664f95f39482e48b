// The commands `devices` and `doctor`.
#include "cli/commands.h"

#include "devices/device_json.h"
#include "devices/device_text.h"
#include "devices/discovery.h"
#include "devices/doctor.h"

namespace clatelier {

void listDevices(Report &report)
{
    const DeviceList list = discoverDevices();
    report.findings = list.problems;
    report.fields["devices"] = Json::parse(devicesToJson(list.devices).toStdString());
    for (const Device &device : list.devices) {
        const QString heading = u"%1  %2  %3"_s.arg(device.index).arg(nameOf(device.type), -3).arg(device.name);
        report.lines.push_back(Text::joined(
            {Text::verbatim(heading), Text::verbatim(device.platformName), summaryOf(device)}, u"\n        "_s));
    }
    // With nothing to list, this throws the finding that says what to install.
    if (list.devices.empty())
        chooseDevice(list, {});
}

void diagnose(Report &report)
{
    const std::vector<DoctorCheck> checks = diagnoseSetUp(discoverDevices());
    Json &listed = report.fields["checks"] = Json::array();
    for (const DoctorCheck &check : checks) {
        const auto state = static_cast<std::size_t>(check.state);
        listed.push_back({{"id", QString(check.id).toStdString()},
                          {"state", std::array{"fine", "note", "problem"}.at(state)},
                          {"title", check.title.toString().toStdString()},
                          {"detail", check.detail.toString().toStdString()},
                          {"command", check.command.toStdString()}});
        const Text mark =
            std::array{Text::tr("[fine]    %1"), Text::tr("[note]    %1"), Text::tr("[problem] %1")}.at(state);
        report.lines.push_back(
            Text::joined({mark.args(check.title), check.detail, Text::verbatim(check.command)}, u"\n          "_s));
    }
    if (canRunKernels(checks))
        return;
    const auto problem = std::ranges::find(checks, DoctorCheck::State::Problem, &DoctorCheck::state);
    report.findings.push_back(badInput(
        "no-device", Text::tr("Kernels cannot run on this computer yet."),
        problem == checks.end() ? Text() : Text::joined({problem->detail, Text::verbatim(problem->command)}, u" "_s)));
}

} // namespace clatelier
