// Sources, and what compilers and the libclang helpers say about them.
#include "experiment/launch_guess.h"
#include "fuzz/targets.h"
#include "host/kernel_parameters.h"
#include "host/program_text.h"
#include "port/port_parts.h"
#include "runtime/launch_preview.h"
#include "runtime/run_faults.h"
#include "source/build_log.h"
#include "source/embedded_source.h"
#include "source/explain.h"
#include "translation/embedded_words.h"

namespace clatelier {

namespace {

void followAdvice(const Findings &findings, const QString &text)
{
    spellOut(findings);
    for (const Finding &finding : findings) {
        if (finding.fix && finding.place.file == fuzzPath(u"k.cl"_s))
            applyEdits(text, finding.fix->edits);
    }
}

} // namespace

bool fuzzSource(const QByteArray &input)
{
    const auto [code, options] = halvesOf(input);
    const QString text = QString::fromUtf8(code);
    translateComments(text, [](const QString &words) { return words.toUpper(); });
    writtenKernelsIn(text);
    // The headers are the source itself, and its second half.
    const FlatSource flat({fuzzPath(u"k.cl"_s),
                           text,
                           QString::fromUtf8(options),
                           {{fuzzPath(u"a.h"_s), text}, {fuzzPath(u"b.h"_s), text.mid(text.size() / 2)}}});
    const std::int64_t size = std::ssize(flat.text());
    for (std::int64_t offset = 0; offset <= size; offset += 1 + (size / 16)) {
        const Place place = flat.placeOf(offset);
        require(flat.offsetOf(place) <= size, "a place lies within the source");
        std::ignore = flat.headerAt(place);
        if (const Finding *failed = flat.failedIncludeAt(offset))
            followAdvice({*failed}, text);
    }
    return true;
}

bool fuzzBuildLog(const QByteArray &input)
{
    const auto [code, log] = halvesOf(input);
    const QString text = QString::fromUtf8(code);
    const FlatSource flat({fuzzPath(u"k.cl"_s), text});
    const Findings findings = findingsInBuildLog(QString::fromUtf8(log), flat, true);
    require(hasError(findings), "a failed build has an error");
    followAdvice(findings, text);
    spellOut(faultsInSimulatorOutput(QString::fromUtf8(log), flat));
    return findings.front().place.line > 0;
}

bool fuzzSourceReply(const QByteArray &input)
{
    const auto [code, body] = halvesOf(input);
    const SourceReply reply = decodeSourceReply({{body.begin(), body.end()}, {}});
    const auto *analysis = std::get_if<SourceAnalysis>(&reply);
    if (analysis == nullptr)
        return false;
    const QString text = QString::fromUtf8(code);
    const CheckedSource source{FlatSource({fuzzPath(u"k.cl"_s), text}), {}, analysis->kernels, analysis->types};
    followAdvice(explain(complaintsOf(*analysis), source.flat), text);
    for (const KernelSignature &kernel : source.kernels) {
        const Experiment guess = guessExperiment(source.flat.path(), &kernel);
        formatExperiment(followKernels(guess, {kernel}, source.kernels));
        if (const std::optional<Finding> fault = previewLaunch(guess, source, nullptr))
            spellOut({*fault});
    }
    return true;
}

bool fuzzPortReply(const QByteArray &input)
{
    const auto [code, body] = halvesOf(input);
    const PortReply reply = decodePortReply({{body.begin(), body.end()}, {}});
    const SourceInput source{fuzzPath(u"k.cu"_s), QString::fromUtf8(code)};
    const FlatSource flat(source);
    checkPortReply(reply, {flat.text()});
    CudaPort port{source.path};
    addRows(port, source, flat, reply.edits, EditedText(flat.text(), reply.edits));
    addExperiment(port, flat, reply, {});
    for (const PortFlag &flag : reply.flags)
        port.findings.push_back(findingOf(flag));
    spellOut(port.findings);
    filesOf(port);
    runtimeCallsIn(flat);
    return !port.changes.empty();
}

bool fuzzHostSource(const QByteArray &input)
{
    const auto [code, kernel] = halvesOf(input);
    const QString text = QString::fromUtf8(code);
    const ProgramText program(text, text.section(u'\n', 0, 0).endsWith(".py"_L1));
    for (int index = 0; index < program.size(); index += 1 + (program.size() / 32)) {
        const Statement &statement = program[index];
        require(!statement.tokens.empty(), "a statement has a token");
        std::ignore = statement.assigned();
        std::ignore = statement.argumentsOf(statement.textAt(2));
        std::ignore = program.statementAt({{}, statement.tokens.back().line, statement.tokens.back().column});
        std::ignore = program.functionOf(index) + program.loopOf(index) + program.endOf(index);
    }
    const ProgramTexts texts(fuzzPath(u"main.c"_s), {{fuzzPath(u"main.c"_s), text}}, {}, false, fuzzPath(u"."_s));
    const std::optional<SourceInput> located = texts.locate(QString::fromUtf8(kernel));
    if (!located)
        return false;
    const FlatSource flat(*located);
    for (std::int64_t offset = 0; offset <= std::ssize(flat.text()); offset += 7)
        std::ignore = flat.placeOf(offset);
    return true;
}

} // namespace clatelier
