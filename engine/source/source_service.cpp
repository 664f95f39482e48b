#include "source/source_service.h"

#include "experiment/foreign_code.h"
#include "source/builtins.h"
#include "source/code_text.h"
#include "source/explain.h"
#include "system/helper_process.h"
#include "system/machine.h"
#include "system/sandbox.h"

#include <QRegularExpression>

#include <condition_variable>
#include <system_error>
#include <thread>

namespace clatelier {

namespace {

/// Passes a stop on only to work that has already taken longer than a check usually does.
class DelayedStop
{
public:
    explicit DelayedStop(const std::stop_token &stop)
    {
        if (!stop.stop_possible())
            return;
        m_timer = std::jthread([this, stop](const std::stop_token &done) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any idle;
            while (!done.stop_requested()) {
                idle.wait_for(lock, done, std::chrono::milliseconds(100), [] { return false; });
                if (stop.stop_requested())
                    m_source.request_stop();
            }
        });
    }

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::jthread m_timer;
};

SourceRequest requestFor(SourceRequest::Kind kind, const FlatSource &flat, std::int64_t offset = 0)
{
    // The others change only the code that is generated, or are about the device's own warnings.
    static const QStringList changingTheLanguage = {u"-cl-single-precision-constant"_s, u"-cl-fast-relaxed-math"_s,
                                                    u"-cl-finite-math-only"_s};
    SourceRequest request{kind, flat.text(), {}, offset};
    QString version = u"1.2"_s;
    for (const QString &option : QString::fromStdString(flat.options()).split(u' ')) {
        if (option.startsWith("-cl-std=CL"_L1))
            version = option.right(3);
        else if (changingTheLanguage.contains(option))
            request.options.push_back(option.toStdString());
    }
    request.options.push_back("-cl-std=CL" + version.toStdString());
    request.options.push_back("-D__OPENCL_VERSION__=" + version.remove(u'.').toStdString() + '0');
    return request;
}

Failure notChecked(const Text &explanation, const std::string &ownWords)
{
    Finding finding{FindingKind::NotChecked, "source-not-checked"_L1, Text::tr("The source could not be checked."),
                    explanation, Text::tr("The device's compiler still reports mistakes when it builds the source.")};
    return Failure(finding.asWarning().quoting(QString::fromStdString(ownWords).trimmed()));
}

QStringList swizzlesOf(int lanes)
{
    QStringList names = {u"lo"_s, u"hi"_s, u"even"_s, u"odd"_s};
    for (int lane = 0; lane < lanes; ++lane) {
        names.append(u's' + QString::number(lane, 16));
        if (lanes <= 4)
            names << u"xyzw"_s.mid(lane, 1) << u"xyzw"_s.left(lane + 1);
    }
    if (lanes == 4)
        names.append(u"zw"_s);
    return names;
}

qsizetype wordStart(const QString &code, qsizetype offset)
{
    while (offset > 0 && isWordCharacter(code[offset - 1]))
        --offset;
    return offset;
}

qsizetype wordEnd(const QString &code, qsizetype offset)
{
    while (offset < code.size() && isWordCharacter(code[offset]))
        ++offset;
    return offset;
}

bool isInCode(const FlatSource &flat, qsizetype offset)
{
    return codeOnly(flat.text().substr(0, offset) + ';').endsWith(u';');
}

} // namespace

SourceService::SourceService() : SourceService(SourceHelper()) {}

SourceService::SourceService(SourceHelper helper) : m_settings(std::move(helper))
{
    if (m_settings.command.empty())
        m_settings.command = {helperPath("clatelier-source")};
}

SourceService::~SourceService() = default;

FlatSource SourceService::flattened(const SourceInput &input)
{
    FlatSource flat(input);
    if (!m_isSandboxed && mustBeSandboxed(flat.foreignFolder())) {
        m_isSandboxed = true;
        m_settings.command = sandboxed({}, m_settings.command);
        m_helper.reset();
    }
    return flat;
}

template <typename Reply>
Reply SourceService::ask(const SourceRequest &request, const std::stop_token &stop)
{
    if (stop.stop_requested())
        throw Stopped();
    try {
        if (!m_helper || !m_helper->isRunning())
            m_helper = std::make_unique<HelperProcess>(HelperCommand{m_settings.command, false});
        // Typing stops many requests, and to let one finish is quicker than to start another helper.
        const DelayedStop delayed(stop);
        const Patience patience = Patience::of(m_settings.timeLimit, delayed.token());
        m_helper->send(encodeSourceRequest(request), patience);
        SourceReply reply = decodeSourceReply(m_helper->receive(patience));
        if (stop.stop_requested())
            throw Stopped();
        if (!std::holds_alternative<Reply>(reply))
            throw ChannelError(ChannelError::Cause::Garbled, "an answer to another request");
        return std::get<Reply>(std::move(reply));
    } catch (const std::system_error &error) {
        m_helper.reset();
        throw notChecked(Text::tr("The program that checks sources could not be started."), error.what());
    } catch (const ChannelError &error) {
        const std::unique_ptr<HelperProcess> helper = std::move(m_helper);
        if (stop.stop_requested())
            throw Stopped();
        if (error.cause() == ChannelError::Cause::TimedOut)
            throw notChecked(Text::tr("The check took longer than %1.").args(Text::duration(m_settings.timeLimit)), {});
        const std::string ending = helper->end();
        throw notChecked(Text::tr("The program that checks sources crashed or ran out of memory."),
                         helper->takeErrorOutput() + error.what() + " (" + ending + ')');
    }
}

CheckedSource SourceService::check(const SourceInput &input, const std::stop_token &stop)
{
    CheckedSource checked;
    try {
        checked.flat = flattened(input);
        auto analysis = ask<SourceAnalysis>(requestFor(SourceRequest::Kind::Analyse, checked.flat), stop);
        checked.findings = explain(complaintsOf(analysis), checked.flat);
        checked.kernels = std::move(analysis.kernels);
        checked.types = std::move(analysis.types);
    } catch (const Failure &failure) {
        checked.findings = {failure.finding().at({input.path})};
    }
    const bool isSilenced = QString::fromStdString(checked.flat.options()).split(u' ').contains("-w"_L1);
    const bool isHeader = input.path.endsWith(".h"_L1) || input.path.endsWith(".clh"_L1);
    std::erase_if(checked.findings, [&](const Finding &finding) {
        return (isSilenced && finding.kind == FindingKind::CompileWarning) ||
               (isHeader && finding.id == "missing-kernel-keyword"_L1);
    });
    return checked;
}

QStringList SourceService::swizzlesAt(SourceRequest request, const std::stop_token &stop)
{
    // libclang completes no swizzles, but says what stands before an arrow that does not belong there.
    static const QRegularExpression vector(uR"(^member reference .*vector of (\d+) [^*]* is not a pointer)"_s);
    const std::int64_t dot = request.offset - 1;
    request.kind = SourceRequest::Kind::Analyse;
    request.source.replace(dot, 1, "->x");
    for (const CompilerDiagnostic &diagnostic : ask<SourceAnalysis>(request, stop).diagnostics) {
        const QRegularExpressionMatch match = vector.match(QString::fromStdString(diagnostic.message));
        if (match.hasMatch() && diagnostic.range.begin >= dot && diagnostic.range.begin <= dot + 2)
            return swizzlesOf(match.captured(1).toInt());
    }
    return {};
}

QStringList SourceService::complete(const SourceInput &input, const Place &cursor, const std::stop_token &stop)
{
    QStringList names;
    QString typed;
    try {
        const FlatSource flat = flattened(input);
        const qsizetype offset = flat.offsetOf(cursor);
        if (offset < 0 || !isInCode(flat, offset))
            return {};
        const QString code = codeOnly(flat.text());
        const qsizetype start = wordStart(code, offset);
        typed = QString::fromUtf8(flat.text().data() + start, offset - start);
        const bool isAfterDot = QStringView(code).left(start).endsWith(u'.');
        const qsizetype first = isAfterDot ? wordStart(code, start - 1) : start;
        if (first < offset && code[first].isDigit())
            return {};
        if (!isAfterDot && !QStringView(code).left(start).endsWith("->"_L1))
            names = builtinNames();
        const SourceRequest request = requestFor(SourceRequest::Kind::Complete, flat, start);
        for (const std::string &name : ask<Completions>(request, stop).names) {
            if (!name.starts_with("__") && !name.starts_with("CLATELIER_"))
                names.append(QString::fromStdString(name));
        }
        if (isAfterDot && names.isEmpty())
            names = swizzlesAt(request, stop);
    } catch (const Failure &) { // NOLINT(bugprone-empty-catch): check() reports it, and the built-ins still fit
    }
    names.removeIf([&typed](const QString &name) { return !name.startsWith(typed, Qt::CaseInsensitive); });
    names.sort();
    names.removeDuplicates();
    return names;
}

SymbolHelp SourceService::describe(const SourceInput &input, const Place &place, const std::stop_token &stop)
{
    QString name;
    try {
        const FlatSource flat = flattened(input);
        if (const QString header = flat.headerAt(place); !header.isEmpty())
            return {header.section(u'/', -1), {}, Text::verbatim(header), {header, 1, 1}};
        const qsizetype offset = flat.offsetOf(place);
        if (offset < 0)
            return {};
        const QString code = codeOnly(flat.text());
        const qsizetype start = wordStart(code, offset);
        name = QString::fromUtf8(flat.text().data() + start, wordEnd(code, offset) - start);
        if (name.isEmpty())
            return {};
        const auto symbol = ask<SymbolDescription>(requestFor(SourceRequest::Kind::Describe, flat, start), stop);
        if (!symbol.declaration.empty())
            return {name, {QString::fromStdString(symbol.declaration)}, {}, flat.placeOf(symbol.definitionOffset)};
    } catch (const Failure &) { // NOLINT(bugprone-empty-catch): check() reports it, and a built-in needs no helper
    }
    const std::optional<BuiltinHelp> builtin = builtinHelp(name);
    return builtin ? SymbolHelp{name, builtin->signatures, builtin->help} : SymbolHelp();
}

} // namespace clatelier
