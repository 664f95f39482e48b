#include "host/program_findings.h"

#include "runtime/opencl_constants.h"

namespace clatelier {

namespace {

/// Where CLHPP and pyopencl take an argument of a C function.
struct WrappedArgument
{
    ApiFunction function;
    char letter;
    const char *name;
    std::size_t index;
    bool isPython;
};

constexpr auto wrappedArguments = std::to_array<WrappedArgument>({
    {ApiFunction::clCreateBuffer, 'B', "Buffer", 2, false},
    {ApiFunction::clCreateBuffer, 'B', "Buffer", 2, true},
    {ApiFunction::clEnqueueReadBuffer, 'B', "enqueueReadBuffer", 3, false},
    {ApiFunction::clEnqueueReadBuffer, 'H', "enqueueReadBuffer", 4, false},
    {ApiFunction::clEnqueueReadBuffer, 'H', "enqueue_copy", 1, true},
    {ApiFunction::clEnqueueWriteBuffer, 'B', "enqueueWriteBuffer", 3, false},
    {ApiFunction::clEnqueueReadImage, 'H', "enqueueReadImage", 6, false},
    {ApiFunction::clEnqueueReadImage, 'H', "enqueue_copy", 1, true},
    {ApiFunction::clEnqueueCopyBuffer, 'B', "enqueueCopyBuffer", 4, false},
    {ApiFunction::clEnqueueMapBuffer, 'B', "enqueueMapBuffer", 4, false},
    {ApiFunction::clSetKernelArg, 'B', "Local", 0, false},
    {ApiFunction::clSetKernelArg, 'B', "setArg", 1, false},
    {ApiFunction::clSetKernelArg, 'B', "LocalMemory", 0, true},
});

} // namespace

StatementRef RunFacts::statementAt(const Place &place) const
{
    const ProgramText &text = files.statementsOf(place.file);
    return {&text, text.statementAt(place)};
}

Place RunFacts::placeOf(int call) const
{
    const Place &place = record.call(call).place;
    return place.file.isEmpty() ? Place{files.mainFile()} : place;
}

const std::map<QString, std::vector<WrittenParameter>> &RunFacts::kernelsOf(int programObject) const
{
    const auto [known, isNew] = kernels.try_emplace(programObject);
    if (const ObservedBuild *build = isNew ? record.buildOf(programObject) : nullptr)
        known->second = writtenKernelsIn(build->source);
    return known->second;
}

std::vector<WrittenParameter> RunFacts::parametersOf(int kernel) const
{
    if (kernel == noIndex)
        return {};
    const auto &all = kernelsOf(record.object(kernel).parent);
    const auto found = all.find(record.object(kernel).name);
    return found == all.end() ? std::vector<WrittenParameter>() : found->second;
}

bool RunFacts::mayWrite(const ObservedCommand &command, int buffer) const
{
    if (command.kind != CommandKind::Kernel)
        return command.kind != CommandKind::Download && !command.buffers.empty() && command.buffers.back() == buffer;
    if ((record.object(buffer).flags & CL_MEM_READ_ONLY) != 0)
        return false;
    const std::vector<WrittenParameter> parameters = parametersOf(command.kernelObject);
    for (std::size_t index = 0; index < command.arguments.size(); ++index) {
        if (command.arguments[index].object == buffer && (index >= parameters.size() || !parameters[index].isConst))
            return true;
    }
    return false;
}

ProgramTokens RunFacts::writtenArgument(int call, char letter) const
{
    const ObservedCall &made = record.call(call);
    const CallArguments &arguments = record.log(call).arguments;
    const StatementRef statement = statementAt(made.place);
    if (!statement)
        return {};
    if (!made.isIndirect) {
        const std::vector<ProgramTokens> written = statement->argumentsOf(made.name);
        return arguments.indexOf(letter) < written.size() ? written[arguments.indexOf(letter)] : ProgramTokens();
    }
    for (const WrappedArgument &wrapped : wrappedArguments) {
        if (wrapped.function != arguments.function || wrapped.letter != letter || wrapped.isPython != isPython())
            continue;
        const std::vector<ProgramTokens> written = statement->argumentsOf(QLatin1StringView(wrapped.name));
        if (wrapped.index >= written.size())
            continue;
        const ProgramTokens tokens = written[wrapped.index];
        if (!isPython() || tokens.size() < 2 || tokens[1] != "="_L1)
            return tokens;
        return tokens[0] == (letter == 'B' ? "size"_L1 : "dest"_L1) ? tokens.subspan(2) : ProgramTokens();
    }
    return {};
}

void addOnce(Findings &findings, Finding finding)
{
    const auto isSame = [&finding](const Finding &other) {
        return other.id == finding.id && other.place.file == finding.place.file &&
               other.place.line == finding.place.line;
    };
    if (std::ranges::none_of(findings, isSame))
        findings.push_back(std::move(finding));
}

Findings findingsOfRun(const RunFacts &facts)
{
    Findings findings;
    for (const auto check : {checkSizes, checkCalls, checkWaits, checkEnding, checkRoundTrips, checkLeaks})
        check(facts, findings);
    return findings;
}

} // namespace clatelier
