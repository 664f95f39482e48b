// Objects that a program makes and never releases.
#include "host/program_findings.h"

namespace clatelier {

namespace {

QString releaseFunctionOf(ObjectKind kind)
{
    static constexpr std::array names = {"clReleaseContext"_L1,   "clReleaseCommandQueue"_L1, "clReleaseMemObject"_L1,
                                         "clReleaseMemObject"_L1, "clReleaseSampler"_L1,      "clReleaseProgram"_L1,
                                         "clReleaseKernel"_L1,    "clReleaseEvent"_L1,        "clSVMFree"_L1};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace

void checkLeaks(const RunFacts &facts, Findings &findings)
{
    // A program that gives up need not tidy up.
    const auto gaveUp = [](const Finding &finding) {
        return finding.id == "call-failed"_L1 || finding.kind == FindingKind::CompileError;
    };
    if (!facts.hasEndedWell() || facts.record.observation.isCutOff || std::ranges::any_of(findings, gaveUp))
        return;
    std::map<std::tuple<QString, int, ObjectKind>, std::vector<const ObservedObject *>> leaked;
    for (const ObservedObject &object : facts.record.observation.objects) {
        // What CLHPP, pyopencl and other libraries make is theirs to release.
        const ObservedCall &call = facts.record.call(object.createdBy);
        if (object.releasedBy == noIndex && !call.isIndirect && !call.place.file.isEmpty())
            leaked[{call.place.file, call.place.line, object.kind}].push_back(&object);
    }
    for (const auto &[line, objects] : leaked) {
        const ObservedObject &first = *objects.front();
        const Finding finding = {
            FindingKind::Leak, "leaked-object"_L1,
            objects.size() == 1
                ? Text::tr("`%1` is never released.").args(first.name)
                : Text::tr("This line makes %n object(s) that are never released.", nullptr, std::ssize(objects)),
            first.kind == ObjectKind::Event ? Text::tr("Each command that is asked for an event makes a new one.")
                                            : Text(),
            Text::tr("Call `%1` after the last use, and once more for each retain.")
                .args(releaseFunctionOf(first.kind))};
        findings.push_back(finding.asWarning().at(facts.placeOf(first.createdBy)));
    }
}

} // namespace clatelier
