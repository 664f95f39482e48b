#include "course/course_text.h"

#include "course/markdown_limits.h"
#include "experiment/files.h"
#include "findings/nearest_name.h"
#include "host/program_language.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

bool isQuestion(const TextBlock &block)
{
    return block.kind == "predict"_L1 || block.kind == "ask"_L1;
}

/// Cuts at the lines where Markdown would begin another block, and leaves what is inside a passage to md4c.
class TextSplitter
{
public:
    TextSplitter(const QString &markdown, const QString &path, const QStringList &kinds)
        : m_lines(markdown.split(u'\n')), m_kinds(kinds), m_text{path}
    {
    }

    CourseText split()
    {
        for (; m_at < m_lines.size(); ++m_at) {
            const QString line = m_lines[m_at].trimmed();
            if (line.isEmpty())
                continue;
            if (m_text.title.isEmpty())
                readTitle(line);
            else if (line == ":::"_L1)
                closeBlock();
            else if (line.mid(3).simplified().startsWith("only "_L1) && line.startsWith(":::"_L1) &&
                     m_kinds.contains("only"_L1))
                (m_block ? m_block->passages : m_text.body)
                    .push_back(readOnlyFor(line.mid(3).simplified().split(u' ').mid(1)));
            else if (line.startsWith(":::"_L1))
                openBlock(line.mid(3).simplified().split(u' '));
            else
                (m_block ? m_block->passages : m_text.body).push_back(readPassage(line));
        }
        if (m_text.title.isEmpty())
            refuseTitle(1);
        if (m_block)
            refuseOpenBlock();
        return std::move(m_text);
    }

private:
    [[nodiscard]] int lineNumber() const { return static_cast<int>(m_at) + 1; }

    [[noreturn]] void refuse(int line, const char *id, const Text &title, const Text &hint = {}) const
    {
        throw Failure(badInput(id, title, hint).at({m_text.path, line}));
    }

    [[noreturn]] void refuseTitle(int line) const
    {
        refuse(line, "missing-title", Text::tr("The text must begin with its title, after `#` and a space."));
    }

    [[noreturn]] void refuseOpenBlock() const
    {
        refuse(m_block->line, "open-block", Text::tr("The block `%1` is not closed.").args(m_block->kind),
               Text::tr("End it with a line of `:::` alone. Blocks cannot be nested."));
    }

    void readTitle(const QString &line)
    {
        if (!line.startsWith("# "_L1))
            refuseTitle(lineNumber());
        m_text.title = line.mid(2).trimmed();
    }

    void openBlock(const QStringList &words)
    {
        static const QStringList nameless = {u"summary"_s, u"hint"_s, u"remember"_s};
        if (m_block)
            refuseOpenBlock();
        const TextBlock block{words[0], words.value(1), {}, lineNumber()};
        if (!m_kinds.contains(block.kind)) {
            refuse(block.line, "unknown-block", Text::tr("There is no block `%1` in such a text.").args(block.kind),
                   suggestName(block.kind, m_kinds));
        }
        if (nameless.contains(block.kind) && words.size() != 1)
            refuse(block.line, "bad-block", Text::tr("The block `%1` takes no name.").args(block.kind));
        if (!nameless.contains(block.kind) && words.size() != 2)
            refuse(block.line, "bad-block", Text::tr("The block `%1` takes a name of one word.").args(block.kind));
        for (const TextBlock &other : m_text.blocks) {
            const bool isAlike = other.kind == block.kind || (isQuestion(other) && isQuestion(block));
            if (isAlike && other.name == block.name && block.kind != "hint"_L1) {
                refuse(block.line, "repeated-block",
                       Text::tr("There is such a block already, on line %1.").args(other.line));
            }
        }
        m_block = block;
    }

    void closeBlock()
    {
        if (!m_block)
            refuse(lineNumber(), "bad-block", Text::tr("This `:::` closes no block."));
        if (m_block->passages.empty())
            refuse(m_block->line, "bad-block", Text::tr("The block `%1` is empty.").args(m_block->kind));
        if (isQuestion(*m_block))
            m_text.body.push_back({.kind = Passage::Kind::Question, .name = m_block->name, .line = m_block->line});
        m_text.blocks.push_back(std::move(*m_block));
        m_block.reset();
    }

    Passage readPassage(const QString &line)
    {
        static const QRegularExpression figure(uR"(^!\[(.*)\]\((\S+)\)$)"_s);
        if (line.startsWith("```"_L1))
            return readCode(line.mid(3).trimmed());
        if (isHeading(line))
            return {.kind = Passage::Kind::Heading, .text = line, .line = lineNumber()};
        if (const QRegularExpressionMatch match = figure.match(line); match.hasMatch())
            return {Passage::Kind::Figure, match.captured(1), match.captured(2), {}, -1, lineNumber()};
        if (isChoice(line))
            return readChoices();
        Passage prose{.text = line, .line = lineNumber()};
        while (continuesProse(nextLine()))
            prose.text += u'\n' + m_lines[++m_at];
        return prose;
    }

    Passage readOnlyFor(const QStringList &languages)
    {
        const int line = lineNumber();
        while (m_at + 1 < m_lines.size() && nextLine().isEmpty())
            ++m_at;
        const auto isKnown = [](const QString &name) { return programLanguageNamed(name).has_value(); };
        if (!std::ranges::all_of(languages, isKnown) || nextLine().isEmpty() || nextLine().startsWith(":::"_L1)) {
            refuse(
                line, "bad-block",
                Text::tr(
                    "`::: only` takes `c`, `cpp` or `python`, and then one paragraph, list, figure or piece of code."));
        }
        Passage passage = readPassage(m_lines[++m_at].trimmed());
        passage.onlyFor = languages;
        return passage;
    }

    Passage readCode(const QString &language)
    {
        Passage code{.kind = Passage::Kind::Code, .name = language, .line = lineNumber()};
        QStringList lines;
        for (++m_at; m_lines.value(m_at).trimmed() != "```"_L1; ++m_at) {
            if (m_at >= m_lines.size())
                refuse(code.line, "open-block", Text::tr("This code is not closed by a line of three backticks."));
            lines.append(m_lines[m_at]);
        }
        code.text = lines.join(u'\n');
        return code;
    }

    Passage readChoices()
    {
        Passage list{.kind = Passage::Kind::Choices, .line = lineNumber()};
        if (!m_block || !isQuestion(*m_block))
            refuse(list.line, "bad-choices", Text::tr("Choices belong in a block `predict` or `ask`."));
        int marked = 0;
        for (--m_at; isChoice(nextLine());) {
            const QString line = m_lines[++m_at].trimmed();
            if (line[3] != u' ') {
                list.answer = list.choices.size();
                ++marked;
            }
            list.choices.append(line.mid(6).trimmed());
        }
        if (marked != 1 || list.choices.size() < 2) {
            refuse(list.line, "bad-choices",
                   Text::tr("A question needs two choices or more, and exactly one of them marked `[x]`."));
        }
        return list;
    }

    [[nodiscard]] QString nextLine() const { return m_lines.value(m_at + 1).trimmed(); }

    static bool isHeading(const QString &line)
    {
        static const QRegularExpression heading(u"^#{1,6} "_s);
        return line.contains(heading);
    }

    static bool isChoice(const QString &line)
    {
        static const QRegularExpression choice(uR"(^[-*] \[[ xX]\] )"_s);
        return line.contains(choice);
    }

    static bool continuesProse(const QString &line)
    {
        return !line.isEmpty() && !line.startsWith(":::"_L1) && !line.startsWith("```"_L1) &&
               !line.startsWith("!["_L1) && !isHeading(line) && !isChoice(line);
    }

    QStringList m_lines;
    const QStringList &m_kinds;
    qsizetype m_at = 0;
    CourseText m_text;
    std::optional<TextBlock> m_block;
};

Question questionOf(const TextBlock &block)
{
    const Passages &all = block.passages;
    const auto choices = std::ranges::find(all, Passage::Kind::Choices, &Passage::kind);
    const bool isPrediction = block.kind == "predict"_L1;
    if (choices == all.end())
        return {block.name, isPrediction, {all.front()}, {}, -1, {all.begin() + 1, all.end()}};
    return {block.name,       isPrediction,    {all.begin(), choices},
            choices->choices, choices->answer, {choices + 1, all.end()}};
}

} // namespace

QString TextBlock::title() const
{
    const auto heading = std::ranges::find(passages, Passage::Kind::Heading, &Passage::kind);
    return heading == passages.end() ? QString() : plainWordsOf({*heading});
}

Passages TextBlock::withoutTitle() const
{
    Passages rest = passages;
    if (const auto heading = std::ranges::find(rest, Passage::Kind::Heading, &Passage::kind); heading != rest.end())
        rest.erase(heading);
    return rest;
}

const TextBlock *CourseText::find(QLatin1StringView kind, const QString &name) const
{
    const auto found =
        std::ranges::find_if(blocks, [&](const TextBlock &block) { return block.kind == kind && block.name == name; });
    return found == blocks.end() ? nullptr : &*found;
}

std::vector<const TextBlock *> CourseText::all(QLatin1StringView kind) const
{
    std::vector<const TextBlock *> found;
    for (const TextBlock &block : blocks) {
        if (block.kind == kind)
            found.push_back(&block);
    }
    return found;
}

QString CourseText::wordsOf(QLatin1StringView kind, const QString &name) const
{
    const TextBlock *block = find(kind, name);
    return block == nullptr ? QString() : plainWordsOf(block->passages);
}

std::vector<Question> CourseText::questions() const
{
    std::vector<Question> found;
    for (const TextBlock &block : blocks) {
        if (isQuestion(block))
            found.push_back(questionOf(block));
    }
    return found;
}

Passages CourseText::allPassages() const
{
    Passages passages = body;
    for (const TextBlock &block : blocks)
        passages.insert(passages.end(), block.passages.begin(), block.passages.end());
    return passages;
}

std::vector<TextLink> CourseText::links() const
{
    std::vector<TextLink> found;
    for (const Passage &passage : allPassages()) {
        if (passage.kind == Passage::Kind::Code)
            continue;
        for (const QString &markdown : QStringList(passage.text) + passage.choices) {
            for (const QString &address : addressesIn(markdown))
                found.push_back({address.section(u':', 0, 0), address.section(u':', 1), passage.line});
        }
    }
    return found;
}

CourseText parseCourseText(const QString &markdown, const QString &path, const QStringList &kinds)
{
    if (markdown.size() > largestCourseText) {
        throw Failure(badInput("file-too-large",
                               Text::tr("%1 holds %2, and the limit for such a file is %3.")
                                   .args(path, Text::bytes(markdown.toUtf8().size()), Text::bytes(largestCourseText))));
    }
    CourseText text = TextSplitter(markdown, path, kinds).split();
    for (const Passage &passage : text.allPassages()) {
        if (passage.kind != Passage::Kind::Code)
            checkMarkdownNesting((QStringList(passage.text) + passage.choices).join("\n\n"_L1), {path, passage.line});
    }
    return text;
}

CourseText readCourseText(const QString &path, const QStringList &kinds)
{
    return parseCourseText(readTextFile(path).text, path, kinds);
}

} // namespace clatelier
