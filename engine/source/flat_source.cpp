#include "source/flat_source.h"

#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "source/build_options.h"
#include "source/code_text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace clatelier {

struct Directive
{
    QString name;
    /// From the # to the end of the code on its line.
    qsizetype begin = 0;
    qsizetype end = 0;
    QString argument;
};

struct SourceFile
{
    std::string text;
    std::vector<Directive> directives;
    /// The macro that is defined once the file has been read, and that keeps it from being read again.
    QString guard;
    bool hasPragmaOnce = false;
};

namespace {

constexpr std::size_t largestFlatSource = std::size_t{16} << 20U;
constexpr qsizetype deepestInclude = 64;

bool isPragmaOnce(const Directive &directive)
{
    return directive.name == "pragma"_L1 && directive.argument == "once"_L1;
}

int nestingChange(const Directive &directive)
{
    return directive.name.startsWith("if"_L1) ? 1 : directive.name == "endif"_L1 ? -1 : 0;
}

QString includeGuardOf(const QString &code, const std::vector<Directive> &directives)
{
    static const QRegularExpression opening(
        uR"(\A\s*#\s*(?:ifndef\s|if\s*!\s*defined)[\s(]*(\w+)[\s)]*#\s*define\s+\1\b)"_s);
    const QString guard = opening.match(code).captured(1);
    int depth = 0;
    for (const Directive &directive : directives) {
        depth += nestingChange(directive);
        if (depth == 1 && directive.name.startsWith("el"_L1))
            return {};
        if (depth == 0)
            return QStringView(code).mid(directive.end).trimmed().isEmpty() ? guard : QString();
    }
    return {};
}

SourceFile scanned(QString text)
{
    static const QRegularExpression pattern(uR"((?<!\\\n)(?<!\\\r\n)^[ \t]*(#)[ \t]*(\w+)[ \t]*(.*\S)?)"_s,
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression loneReturn(u"\r(?!\n)"_s);
    // A space in its place keeps the columns of the first line.
    if (text.startsWith(QChar::ByteOrderMark))
        text[0] = u' ';
    SourceFile file{text.replace(loneReturn, u"\n"_s).toStdString()};
    const QString code = codeOnly(file.text);
    for (const QRegularExpressionMatch &match : pattern.globalMatch(code)) {
        const qsizetype begin = match.hasCaptured(3) ? match.capturedStart(3) : match.capturedEnd();
        file.directives.push_back({match.captured(2), match.capturedStart(1), match.capturedEnd(),
                                   QString::fromUtf8(file.text.data() + begin, match.capturedEnd() - begin)});
    }
    file.hasPragmaOnce = std::ranges::any_of(file.directives, isPragmaOnce);
    file.guard = includeGuardOf(code, file.directives);
    return file;
}

Finding includeError(const char *id, const Text &title, const Text &explanation, const Text &hint)
{
    return {FindingKind::CompileError, QLatin1StringView(id), title, explanation, hint};
}

bool isHostHeader(const QString &name)
{
    static const QRegularExpression pattern(
        uR"(^(c?(std(io|lib|int|def|bool)|math|string|float|limits|time|assert)(\.h)?|iostream|vector|algorithm|omp\.h)"
        uR"(|unistd\.h|(CL|OpenCL)/.*|opencl-c(-base)?\.h|cuda.*\.h|device_launch_parameters\.h)$)"_s);
    return pattern.match(name).hasMatch();
}

} // namespace

class FlatSource::Builder
{
public:
    Builder(FlatSource &flat, const SourceInput &input) : m_flat(flat), m_input(input)
    {
        m_options = parseBuildOptions(input.options);
    }

    void build()
    {
        m_flat.m_path = m_input.path;
        m_flat.m_foreignFolder =
            m_input.foreignFolder.isEmpty() ? foreignFolderOf(m_input.path) : m_input.foreignFolder;
        m_flat.m_options = m_options.forDevice.join(u' ').toStdString();
        for (const QString &line : std::as_const(m_options.macroLines))
            addOwnLine(line);
        addFile(m_input.path, remember(m_input.path, m_input.text), false);
    }

private:
    const SourceFile &remember(const QString &path, const QString &text)
    {
        SourceFile file = scanned(text);
        if (file.hasPragmaOnce)
            file.guard = "CLATELIER_ONCE_"_L1 + QString::number(m_files.size());
        return m_files[path] = std::move(file);
    }

    void addLine(std::string_view line, const Place &place)
    {
        m_flat.m_lines.push_back({std::ssize(m_flat.m_text), place});
        m_flat.m_text.append(line).push_back('\n');
        if (m_flat.m_text.size() > largestFlatSource) {
            throw Failure(badInput(
                "source-too-large",
                Text::tr("With its headers, the source is larger than %1.").args(Text::bytes(largestFlatSource)),
                Text::tr("Pass large tables in a buffer, and give each header `#pragma once`.")));
        }
    }

    void addOwnLine(const QString &line) { addLine(line.toStdString(), {}); }

    /// Moves `place` to the end of `text`.
    void addText(std::string_view text, Place &place)
    {
        for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
            addLine(text.substr(0, end), place);
            text.remove_prefix(end + 1);
            place = {place.file, place.line + 1, 1};
        }
        if (!text.empty())
            addLine(text, place);
        place.column += characterCount(text);
    }

    void addFile(const QString &path, const SourceFile &file, bool isConditional)
    {
        m_open.append(path);
        // A guard that was named before may be defined already, and then nothing inside it counts.
        const bool mayBeSkipped =
            !file.guard.isEmpty() && m_flat.m_text.find(file.guard.toStdString()) != std::string::npos;
        if (file.hasPragmaOnce) {
            addOwnLine("#ifndef "_L1 + file.guard);
            addOwnLine("#define "_L1 + file.guard);
        }
        if (!isConditional && !file.guard.isEmpty())
            m_definedGuards.insert(file.guard);
        const std::string_view text = file.text;
        Place place{path, 1, 1};
        qsizetype done = 0;
        int depth = file.guard.isEmpty() || file.hasPragmaOnce ? 0 : -1;
        for (const Directive &directive : file.directives) {
            depth += nestingChange(directive);
            if (directive.name == "undef"_L1)
                m_definedGuards.erase(directive.argument);
            // Some compilers obey #line and some do not, so no log could be mapped back.
            const bool isLineMark = directive.name == "line"_L1 || directive.name.front().isDigit();
            if (directive.name != "include"_L1 && !isLineMark && !isPragmaOnce(directive))
                continue;
            addText(text.substr(done, directive.begin - done), place);
            const int length = characterCount(text.substr(directive.begin, directive.end - directive.begin));
            if (directive.name == "include"_L1)
                addInclude(directive.argument, place, length, isConditional || mayBeSkipped || depth > 0);
            place.column += length;
            done = directive.end;
        }
        addText(text.substr(done), place);
        // The end of the file is a place too, for the cursor and for a missing brace.
        if (place.column == 1 && m_open.size() == 1 && !file.hasPragmaOnce)
            m_flat.m_lines.push_back({std::ssize(m_flat.m_text), place});
        if (file.hasPragmaOnce)
            addOwnLine(u"#endif"_s);
        m_open.removeLast();
    }

    void addInclude(const QString &argument, const Place &place, int length, bool isConditional)
    {
        const auto fail = [&](Finding finding) {
            finding.length = length;
            if (finding.id == "host-header"_L1)
                finding.fix = Fix{Text::tr("Remove the `#include`"), {{m_flat.relocated(place), length, {}}}};
            m_flat.m_failedIncludes[std::ssize(m_flat.m_text)] = finding.at(m_flat.relocated(place));
            addLine("#error this header could not be included", place);
        };
        QString path;
        const SourceFile *file = nullptr;
        try {
            path = find(argument, place.file);
            file = &load(path);
        } catch (const Failure &failure) {
            fail(failure.finding());
            return;
        }
        m_flat.m_headers.emplace_back(place, path);
        const bool isOpen = m_open.contains(path);
        if (m_definedGuards.contains(file->guard) || (isOpen && !file->guard.isEmpty()))
            return;
        if (!isOpen && m_open.size() < deepestInclude) {
            addFile(path, *file, isConditional);
            return;
        }
        if (!isOpen) {
            fail(includeError("include-too-deep",
                              Text::tr("This is nested more than %1 levels deep.").args(deepestInclude), {}, {}));
            return;
        }
        fail(includeError("include-cycle", Text::tr("%1 ends up including itself.").args(QFileInfo(path).fileName()),
                          Text::tr("The headers include one another in a circle, which would never end."),
                          Text::tr("Put `#pragma once` at the top of each header.")));
    }

    const SourceFile &load(const QString &path)
    {
        if (const auto known = m_files.find(path); known != m_files.end())
            return known->second;
        const auto open = m_input.openFiles.find(path);
        return remember(path, open != m_input.openFiles.end() ? open->second : readTextFile(path).text);
    }

    [[nodiscard]] QString find(const QString &argument, const QString &includer) const
    {
        static const QRegularExpression quoted(uR"re(^(?|"([^"]+)"|<([^>]+)>))re"_s);
        const QString name = quoted.match(argument).captured(1);
        if (name.isEmpty()) {
            throw Failure(includeError("malformed-include", Text::tr("This `#include` does not name a file."),
                                       Text::tr("The name must stand in straight quotes, and cannot be a macro."),
                                       Text::tr("Write it as `#include \"common.h\"`.")));
        }
        QStringList candidates;
        if (argument.startsWith(u'"'))
            candidates.append(pathBeside(includer, name));
        for (const QString &folder : m_options.includeFolders)
            candidates.append(pathBeside(m_input.path, folder + u'/' + name));
        // By the folder and not the file, since the learner's copy of a foreign lesson's code lies elsewhere.
        const qsizetype outside =
            candidates.removeIf([this](const QString &path) { return !isWithinReach(m_flat.m_foreignFolder, path); });
        for (const QString &path : std::as_const(candidates)) {
            if (m_files.contains(path) || m_input.openFiles.contains(path) || QFileInfo(path).isFile())
                return path;
        }
        if (isHostHeader(name)) {
            throw Failure(includeError("host-header", Text::tr("A kernel cannot include `%1`.").args(name),
                                       Text::tr("That header belongs to programs on the host. A device has no C "
                                                "library, but the math functions and `printf` are built in."),
                                       Text::tr("Remove the line.")));
        }
        if (outside > 0 && candidates.isEmpty()) {
            Finding finding = outOfReach(name);
            finding.kind = FindingKind::CompileError;
            throw Failure(finding);
        }
        throw Failure(includeError(
            "missing-header", Text::tr("The header `%1` was not found.").args(name),
            candidates.isEmpty() ? Text::tr("A name in angle brackets is looked for only in the `-I` folders.")
                                 : Text::tr("It was looked for as %1.").args(candidates.join(", "_L1)),
            Text::tr("Put the header beside this file and its name in quotes, or add its folder to the build "
                     "options with `-I`.")));
    }

    FlatSource &m_flat;
    const SourceInput &m_input;
    BuildOptions m_options;
    std::map<QString, SourceFile> m_files;
    /// The chain of files that is being added.
    QStringList m_open;
    /// Those that are defined whichever way the #ifs go. Their headers need no second copy.
    std::set<QString> m_definedGuards;
};

FlatSource::FlatSource(const SourceInput &input) : m_relocate(input.relocate)
{
    blaming({input.path}, [&] { Builder(*this, input).build(); });
}

const FlatSource::Line *FlatSource::lineAt(std::int64_t offset) const
{
    const auto next = std::ranges::upper_bound(m_lines, offset, {}, &Line::offset);
    return next == m_lines.begin() || offset > std::ssize(m_text) ? nullptr : &*std::prev(next);
}

Place FlatSource::placeOf(std::int64_t offset) const
{
    const Line *line = lineAt(offset);
    if (line == nullptr || line->place.line == 0)
        return {};
    Place place = line->place;
    std::string_view before = std::string_view(m_text).substr(line->offset, offset - line->offset);
    if (before.ends_with('\n'))
        before.remove_suffix(1);
    if (!m_failedIncludes.contains(line->offset))
        place.column += characterCount(before);
    return relocated(place);
}

Place FlatSource::relocated(const Place &place) const
{
    return m_relocate && place.file == m_path ? m_relocate(place) : place;
}

std::int64_t FlatSource::offsetOf(const Place &place) const
{
    const auto line = std::ranges::find_if(m_lines, [&place](const Line &candidate) {
        return candidate.place.line == place.line && candidate.place.column <= place.column &&
               candidate.place.file == place.file;
    });
    if (line == m_lines.end() || place.line == 0)
        return -1;
    auto offset = static_cast<std::size_t>(line->offset);
    for (int column = line->place.column; column < place.column && offset < m_text.size() && m_text[offset] != '\n';
         ++column) {
        do
            ++offset;
        while (characterCount({&m_text[offset], 1}) == 0);
    }
    return static_cast<std::int64_t>(offset);
}

std::int64_t FlatSource::offsetOfLine(int line) const
{
    return line >= 1 && line <= std::ssize(m_lines) ? m_lines[line - 1].offset : -1;
}

Place FlatSource::placeOfLine(int line, int column) const
{
    const std::int64_t begin = offsetOfLine(line);
    return begin < 0 ? Place() : placeOf(begin + std::max(column, 1) - 1);
}

QString FlatSource::headerAt(const Place &place) const
{
    const auto found = std::ranges::find_if(m_headers, [&place](const auto &header) {
        return header.first.line == place.line && header.first.file == place.file;
    });
    return found == m_headers.end() ? QString() : found->second;
}

QStringList FlatSource::headers() const
{
    QStringList paths;
    for (const auto &[place, path] : m_headers)
        paths.append(path);
    paths.removeDuplicates();
    paths.removeOne(m_path);
    return paths;
}

const Finding *FlatSource::failedIncludeAt(std::int64_t offset) const
{
    const Line *line = lineAt(offset);
    const auto found = line != nullptr ? m_failedIncludes.find(line->offset) : m_failedIncludes.end();
    return found == m_failedIncludes.end() ? nullptr : &found->second;
}

} // namespace clatelier
