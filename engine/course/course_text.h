// The prose of a course: Markdown, cut into passages, with named blocks for hints, questions and the like.
#pragma once

#include "findings/finding.h"

#include <QStringList>

namespace clatelier {

struct Passage
{
    enum class Kind : std::uint8_t {
        /// One paragraph, list, quotation or table.
        Prose,
        Heading,
        Code,
        Figure,
        /// The place in the body of the block `name`, which is a `predict` or an `ask`.
        Question,
        Choices,
    };

    Kind kind = Kind::Prose;
    /// Markdown, a heading's `##` included; but code is as it stands. Of a figure: its caption.
    QString text;
    /// The language of code, or the file of a figure.
    QString name;
    /// Markdown, and the index of the one that is right.
    QStringList choices;
    qsizetype answer = -1;
    int line = 0;
    /// In a translated text: some of it is still in the original language.
    bool isUntranslated = false;
    /// The languages of a line `::: only` before it.
    QStringList onlyFor;
};

using Passages = std::vector<Passage>;

/// What stands between `::: kind name` and `:::`.
struct TextBlock
{
    QString kind;
    QString name;
    Passages passages;
    int line = 0;

    /// Its first heading, and the rest without that.
    [[nodiscard]] QString title() const;
    [[nodiscard]] Passages withoutTitle() const;
};

/// A `predict` or an `ask`, taken apart.
struct Question
{
    QString name;
    bool isPrediction = false;
    Passages prompt;
    /// Empty where a number is asked for.
    QStringList choices;
    qsizetype answer = -1;
    Passages reveal;
};

struct TextLink
{
    /// Such as "lesson" and "barriers".
    QString scheme;
    QString target;
    int line = 0;
};

struct CourseText
{
    QString path;
    QString title;
    Passages body;
    std::vector<TextBlock> blocks;
    /// The paragraphs, labels and comments that have no fresh translation into the language that was asked for.
    QStringList untranslated;

    /// Null if there is none.
    [[nodiscard]] const TextBlock *find(QLatin1StringView kind, const QString &name = {}) const;
    [[nodiscard]] std::vector<const TextBlock *> all(QLatin1StringView kind) const;
    /// The plain words of a block, or nothing.
    [[nodiscard]] QString wordsOf(QLatin1StringView kind, const QString &name = {}) const;
    [[nodiscard]] std::vector<Question> questions() const;
    /// Those of the body and of all blocks.
    [[nodiscard]] Passages allPassages() const;
    [[nodiscard]] std::vector<TextLink> links() const;
};

/// `kinds` are the blocks that it may have. Both throw a Failure that gives the line.
CourseText parseCourseText(const QString &markdown, const QString &path, const QStringList &kinds);
CourseText readCourseText(const QString &path, const QStringList &kinds);

/// The addresses of the links in some Markdown.
QStringList addressesIn(const QString &markdown);
/// HTML in the source is shown as text.
QString htmlOfMarkdown(const QString &markdown);
/// Without markup, except that code stays in `backticks`, as in a Text.
QString plainWordsOf(const Passages &passages);

} // namespace clatelier
