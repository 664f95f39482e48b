#include "port/cuda_port.h"

#include "experiment/foreign_code.h"
#include "port/port_parts.h"
#include "source/builtins.h"
#include "source/code_text.h"
#include "system/helper_process.h"
#include "system/machine.h"
#include "system/sandbox.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <set>
#include <system_error>

namespace clatelier {

namespace {

Failure unread(const Text &explanation, const std::string &ownWords)
{
    return Failure(
        Finding{FindingKind::Crash, "cuda-not-read"_L1, Text::tr("The source could not be ported."), explanation}
            .quoting(QString::fromStdString(ownWords).trimmed()));
}

PortReply askHelper(const PortRequest &request, bool isSandboxed, const std::stop_token &stop)
{
    constexpr std::chrono::seconds timeLimit(60);
    std::optional<HelperProcess> helper;
    try {
        const std::vector<std::string> words = {helperPath("clatelier-port")};
        helper.emplace(HelperCommand{isSandboxed ? sandboxed({}, words) : words, false, false, isSandboxed});
        const Patience patience = Patience::of(timeLimit, stop);
        helper->send(encodePortRequest(request), patience);
        PortReply reply = decodePortReply(helper->receive(patience));
        checkPortReply(reply, request);
        return reply;
    } catch (const std::system_error &error) {
        throw unread(Text::tr("The program that checks sources could not be started."), error.what());
    } catch (const ChannelError &error) {
        if (stop.stop_requested())
            throw Stopped();
        if (error.cause() == ChannelError::Cause::TimedOut)
            throw unread(Text::tr("The check took longer than %1.").args(Text::duration(timeLimit)), {});
        const std::string ending = helper->end();
        throw unread(Text::tr("The program that checks sources crashed or ran out of memory."),
                     helper->takeErrorOutput() + error.what() + " (" + ending + ')');
    }
}

/// The headers in quotes that were not found, each as a warning.
Findings missingHeaders(const FlatSource &flat)
{
    Findings missing;
    for (int line = 1; flat.offsetOfLine(line) >= 0; ++line) {
        if (const Finding *finding = flat.failedIncludeAt(flat.offsetOfLine(line));
            finding != nullptr && finding->id == "missing-header"_L1)
            missing.push_back(finding->asWarning());
    }
    return missing;
}

/// Visual Studio formats a launch as `k << <1, 2 >> > ()`, which nvcc reads and clang does not. Every byte keeps its
/// place.
std::string withTightLaunches(std::string text)
{
    static const QRegularExpression launch(uR"(\w\s*(<[ \t]*<[ \t]*<)[^;{}]*?(>[ \t]*>[ \t]*>)\s*\()"_s);
    for (const QRegularExpressionMatch &match : launch.globalMatch(codeOnly(text))) {
        text.replace(match.capturedStart(1), match.capturedLength(1),
                     u"<<<"_s.leftJustified(match.capturedLength(1)).toStdString());
        text.replace(match.capturedStart(2), match.capturedLength(2),
                     u">>>"_s.rightJustified(match.capturedLength(2)).toStdString());
    }
    return text;
}

PortRequest requestFor(const FlatSource &flat)
{
    PortRequest request{withTightLaunches(flat.text())};
    for (const QString &name : builtinNames())
        request.builtinNames.push_back(name.toStdString());
    request.wantsVectorMath = std::ranges::any_of(missingHeaders(flat), [](const Finding &finding) {
        const QString title = finding.title.toString();
        return title.contains("helper_math.h"_L1) || title.contains("cutil_math.h"_L1);
    });
    return request;
}

void addFlags(CudaPort &port, const FlatSource &flat, const PortReply &reply)
{
    const auto isUsed = [&port](const PortFlag &flag) {
        return flag.id != "cuda-guessed-param" ||
               port.experiment.params.find(QString::fromStdString(flag.subject)) != nullptr;
    };
    std::set<std::tuple<std::string, QString, int, std::string>> seen;
    for (const PortFlag &flag : reply.flags) {
        Finding finding = findingOf(flag).at(flat.placeOf(flag.range.begin));
        const std::string_view text =
            std::string_view(flat.text()).substr(flag.range.begin, flag.range.end - flag.range.begin);
        finding.length = characterCount(text.substr(0, text.find('\n')));
        if (isUsed(flag) &&
            seen.emplace(flag.id, finding.place.file, finding.place.line, flag.isBlocking ? "" : flag.subject).second)
            port.findings.push_back(std::move(finding));
    }
    // A header that is not here matters only once something is not understood without it.
    if (std::ranges::count(reply.flags, "cuda-not-understood", &PortFlag::id) > 0) {
        for (Finding &finding : missingHeaders(flat)) {
            if (finding.explanation.toString().contains(u'/'))
                port.findings.push_back(std::move(finding));
        }
    }
}

} // namespace

EditedText::EditedText(const std::string &source, const std::vector<PortEdit> &edits)
{
    std::int64_t done = 0;
    const auto copyUpTo = [&](std::int64_t end) {
        for (; done < end; ++done) {
            m_text.push_back(source.at(done));
            m_origins.push_back({done});
        }
    };
    for (const PortEdit &edit : edits) {
        copyUpTo(edit.range.begin);
        m_starts.push_back(std::ssize(m_text));
        m_text += edit.text;
        m_origins.resize(m_text.size(), {edit.range.begin, edit.range.begin == edit.range.end || edit.rule.empty()});
        done = edit.range.end;
    }
    copyUpTo(std::ssize(source));
    m_origins.push_back({done, true});
}

QString PortedLaunch::sizesText() const
{
    const auto listed = [](const std::vector<std::uint64_t> &sizes) {
        QStringList texts;
        for (const std::uint64_t size : sizes)
            texts.append(QString::number(size));
        return texts.join(", "_L1);
    };
    const QString text = u"global = [%1], local = [%2]"_s.arg(listed(global), listed(local));
    return localParameter.isEmpty() ? text : text + u", %1 = { local = %2 }"_s.arg(localParameter).arg(localCount);
}

int CudaPort::rowOf(const Place &place) const
{
    const auto found = std::ranges::find(rows, Place{place.file, place.line}, &PortRow::place);
    return found == rows.end() || place.line == 0 ? -1 : static_cast<int>(found - rows.begin());
}

bool isCudaFile(const QString &path)
{
    return path.endsWith(".cu"_L1, Qt::CaseInsensitive) || path.endsWith(".cuh"_L1, Qt::CaseInsensitive);
}

CudaPort portCuda(const SourceInput &input, const std::stop_token &stop)
{
    constexpr int mostRounds = 8;
    const FlatSource flat(input);
    const QFileInfo file(input.path);
    const bool isSandboxed = mustBeSandboxed(flat.foreignFolder());
    CudaPort port{input.path};
    port.experiment.path = file.dir().filePath(file.completeBaseName() + ".toml"_L1);
    port.experiment.source = file.completeBaseName() + ".cl"_L1;
    PortRequest request = requestFor(flat);
    SourceService sources;
    // Whatever the port leaves that is no OpenCL C is found here, and set aside in the next round.
    for (int round = 1;; ++round) {
        const PortReply reply = askHelper(request, isSandboxed, stop);
        const EditedText edited(flat.text(), reply.edits);
        port.source = QString::fromStdString(edited.text());
        const CheckedSource checked = sources.check(
            {.path = port.experiment.sourcePath(), .text = port.source, .foreignFolder = flat.foreignFolder()}, stop);
        const std::size_t refused = request.refused.size();
        for (const Finding &finding : checked.findings) {
            const std::int64_t offset = checked.flat.offsetOf(finding.place);
            if (finding.kind == FindingKind::NotChecked)
                port.findings.push_back(finding);
            if (!finding.isError() || offset < 0 || offset > std::ssize(edited.text()) ||
                std::ranges::count(request.refused, edited.originOf(offset)) > 0)
                continue;
            request.refused.push_back(edited.originOf(offset));
            port.findings.push_back(Finding{finding.kind, "cuda-not-opencl"_L1,
                                            Text::tr("This line is not valid in OpenCL C, even after porting."),
                                            finding.title, finding.hint}
                                        .at(flat.placeOf(request.refused.back()))
                                        .quoting(finding.ownWords));
        }
        if (request.refused.size() > refused && round < mostRounds)
            continue;
        for (const std::string &kernel : reply.kernels)
            port.kernels.append(QString::fromStdString(kernel));
        addRows(port, input, flat, reply.edits, edited);
        addExperiment(port, flat, reply, checked.kernels);
        addFlags(port, flat, reply);
        break;
    }
    port.calls = runtimeCallsIn(flat);
    if (port.kernels.isEmpty() && !hasError(port.findings)) {
        const Finding none{FindingKind::CompileError,
                           "cuda-no-kernel"_L1,
                           Text::tr("This file has no `__global__` function to port."),
                           {},
                           Text::tr("Open the file in which the kernels are defined.")};
        port.findings.push_back((port.source.contains(u'{') ? none.asWarning() : none).at({input.path}));
    }
    std::ranges::stable_sort(port.findings, {}, [&port](const Finding &finding) { return port.rowOf(finding.place); });
    putErrorsFirst(port.findings);
    return port;
}

std::map<QString, QByteArray> filesOf(const CudaPort &port)
{
    std::map<QString, QByteArray> files = {{port.experiment.source, port.source.toUtf8()}};
    if (!port.experiment.launches.empty())
        files[QFileInfo(port.experiment.path).fileName()] = formatExperiment(port.experiment).toUtf8();
    return files;
}

} // namespace clatelier
