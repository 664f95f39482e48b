#include "source/embedded_source.h"

#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "source/code_text.h"
#include "source/token_match.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <numeric>

namespace clatelier {

namespace {

constexpr std::size_t mostProgramFiles = 200;
constexpr qint64 largestProgramFile = qint64{4} << 20;

/// As written: file names in quotes, the sources beside headers, and Python's modules.
QStringList namesOfFilesIn(const QString &text)
{
    static const QRegularExpression quoted(uR"re(["']([^"'\n]{1,200}\.[A-Za-z]\w{0,7})["'])re"_s);
    static const QRegularExpression imported(uR"(^\s*(?:from|import)\s+([\w.]+))"_s,
                                             QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch &match : quoted.globalMatch(text)) {
        names.append(match.captured(1));
        if (const QString name = names.last(); name.endsWith(".h"_L1) || name.endsWith(".hpp"_L1))
            names << name.section(u'.', 0, -2) + ".c"_L1 << name.section(u'.', 0, -2) + ".cpp"_L1;
    }
    for (const QRegularExpressionMatch &match : imported.globalMatch(text))
        names.append(match.captured(1).replace(u'.', u'/') + ".py"_L1);
    names.removeDuplicates();
    return names;
}

bool isKernelFileName(const QString &path)
{
    return path.endsWith(".cl"_L1) || path.endsWith(".ocl"_L1) || path.endsWith(".clh"_L1);
}

QStringList kernelFilesNear(const QString &hostFile)
{
    constexpr qsizetype mostFolders = 50;
    QStringList folders = {QFileInfo(hostFile).absolutePath()};
    QStringList files;
    for (qsizetype at = 0; at < std::min(folders.size(), mostFolders); ++at) {
        const QDir folder(folders[at]);
        for (const QString &name : folder.entryList(QDir::Files)) {
            if (isKernelFileName(name))
                files.append(folder.filePath(name));
        }
        for (const QString &name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            folders.append(folder.filePath(name));
    }
    return files;
}

/// Where the tokens of a source stand in the user's files.
class TokenPlaces
{
public:
    struct Entry
    {
        int line = 0;
        int column = 0;
        Place place;
        bool isExact = false;
    };

    explicit TokenPlaces(std::vector<Entry> entries)
        : m_entries(std::make_shared<const std::vector<Entry>>(std::move(entries)))
    {
    }

    Place operator()(const Place &asked) const
    {
        const std::vector<Entry> &entries = *m_entries;
        auto entry = std::ranges::upper_bound(entries, std::pair(asked.line, asked.column), {},
                                              [](const Entry &each) { return std::pair(each.line, each.column); });
        const bool isFirstOfLine = entry != entries.end() && entry->line == asked.line &&
                                   (entry == entries.begin() || std::prev(entry)->line != asked.line);
        if (entry != entries.begin() && !isFirstOfLine)
            --entry;
        Place place = entry->place;
        if (entry->isExact && entry->line == asked.line)
            place.column = std::max(1, place.column + asked.column - entry->column);
        return place;
    }

private:
    std::shared_ptr<const std::vector<Entry>> m_entries;
};

/// For each token, whether a line may begin with it without changing what the source means.
std::vector<bool> mayBeginLine(const QString &source, const std::vector<TextToken> &tokens)
{
    // One byte for each unit, so that offsets carry over.
    const QByteArray bytes = source.toLatin1();
    QString code = codeOnly({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    static const QRegularExpression directive(uR"(^[ \t]*#(?:.*\\\n)*.*)"_s, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : directive.globalMatch(QString(code)))
        std::fill_n(code.begin() + match.capturedStart(), match.capturedLength(), u' ');
    std::vector<bool> may(tokens.size());
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const qsizetype offset = tokens[at].offset;
        may[at] = tokens[at].line == tokens[at - 1].line && code[offset] != u' ' && source[offset] != u'#' &&
                  (source[offset - 1].isSpace() || QStringView(u";{}),").contains(code[offset - 1]));
    }
    return may;
}

} // namespace

ProgramTexts::ProgramTexts(const QString &hostFile, const std::map<QString, QString> &openFiles,
                           const QStringList &arguments, bool readsDisk, QString foreignFolder)
    : m_openFiles(openFiles), m_readsDisk(readsDisk), m_foreignFolder(std::move(foreignFolder))
{
    add(hostFile, true);
    for (const QString &argument : arguments)
        add(pathBeside(hostFile, argument), true);
    QStringList names;
    for (std::size_t at = 0; at < m_files.size(); ++at) {
        const QString namer = m_files[at].path;
        for (const QString &name : isKernelFileName(namer) ? QStringList() : namesOfFilesIn(m_files[at].text)) {
            names.append(QFileInfo(name).fileName());
            add(pathBeside(namer, name), true);
            add(pathBeside(hostFile, name), true);
        }
    }
    QStringList others = readsDisk ? kernelFilesNear(hostFile) : QStringList();
    for (const auto &[path, text] : openFiles)
        others.append(path);
    for (const QString &path : std::as_const(others))
        add(path, names.contains(QFileInfo(path).fileName()));
}

void ProgramTexts::add(const QString &path, bool isNamed)
{
    if (m_files.size() == mostProgramFiles || std::ranges::count(m_files, path, &File::path) > 0)
        return;
    if (const auto open = m_openFiles.find(path); open != m_openFiles.end()) {
        m_files.push_back({path, open->second, isNamed});
    } else if (const QFileInfo file(path); m_readsDisk && file.isFile() && file.size() <= largestProgramFile &&
                                           isWithinReach(m_foreignFolder, path)) {
        try {
            m_files.push_back({path, readTextFile(path).text, isNamed});
        } catch (const Failure &) { // NOLINT(bugprone-empty-catch): then the program cannot have read it either
        }
    }
}

std::optional<SourceInput> ProgramTexts::locate(const QString &given, bool keepsLines) const
{
    const QString source = QString(given).replace("\r\n"_L1, "\n"_L1);
    const QString compact = source.simplified();
    std::vector<const File *> files;
    std::vector<TextToken> theirs;
    for (const File &file : m_files) {
        if (file.text == source)
            return SourceInput{file.path, source, {}, m_openFiles, {}, m_foreignFolder};
        if (file.isNamed || compact.contains(file.text.simplified())) {
            std::ranges::move(tokensOfText(file.text, static_cast<int>(files.size())), std::back_inserter(theirs));
            files.push_back(&file);
        }
    }
    const std::vector<TextToken> ours = tokensOfText(source);
    const std::vector<TokenMatch> matches = matchTokens(ours, theirs);
    std::vector<std::size_t> shares(files.size());
    for (const TokenMatch &match : matches)
        shares[theirs[match.token].file] += match.isExact ? 1 : 0;
    if (matches.empty() || 2 * std::accumulate(shares.begin(), shares.end(), std::size_t{0}) < ours.size())
        return std::nullopt;

    const std::vector<bool> mayBreak = keepsLines ? std::vector<bool>(ours.size()) : mayBeginLine(source, ours);
    SourceInput input{
        files[std::ranges::max_element(shares) - shares.begin()]->path, {}, {}, m_openFiles, {}, m_foreignFolder};
    std::vector<TokenPlaces::Entry> entries;
    qsizetype copied = 0;
    int breaks = 0;
    int shift = 0;
    for (std::size_t at = 0; at < ours.size(); ++at) {
        const TextToken &token = ours[at];
        const TextToken &there = theirs[matches[at].token];
        if (at > 0 && token.line != ours[at - 1].line)
            shift = 0;
        if (mayBreak[at] && there.line != entries.back().place.line) {
            input.text += source.mid(copied, token.offset - copied) + u'\n';
            copied = token.offset;
            shift = token.column - 1;
            ++breaks;
        }
        entries.push_back({token.line + breaks,
                           token.column - shift,
                           {files[there.file]->path, there.line, there.column},
                           matches[at].isExact});
    }
    input.text += source.mid(copied);
    input.relocate = TokenPlaces(std::move(entries));
    return input;
}

void ProgramTexts::dropUnfitFix(Finding &finding) const
{
    const auto breaksString = [this](const TextEdit &edit) {
        const auto file = std::ranges::find(m_files, edit.place.file, &File::path);
        if (file == m_files.end() || isKernelFileName(file->path))
            return false;
        const QString line = file->text.section(u'\n', edit.place.line - 1, edit.place.line - 1);
        const bool isQuoted = line.contains(u'"') || line.contains(u'\'') || line.endsWith(u'\\');
        return isQuoted && (edit.text.contains(u'\n') || edit.text.contains(u'"') ||
                            line.mid(edit.place.column - 1, edit.length).contains(u'"'));
    };
    if (finding.fix && std::ranges::any_of(finding.fix->edits, breaksString))
        finding.fix.reset();
}

} // namespace clatelier
