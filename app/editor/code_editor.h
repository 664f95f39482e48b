// The text widget for kernels and host programs. A "position" is Scintilla's: a count of UTF-8 bytes from the start.
#pragma once

#include "editor/code_language.h"
#include "findings/finding.h"

// QScintilla's headers use the keywords that QT_NO_KEYWORDS takes away.
#ifndef Q_MOC_RUN
#define signals Q_SIGNALS
#define slots Q_SLOTS
#endif
#include <Qsci/qscilexercpp.h>
#include <Qsci/qsciscintilla.h>
#undef signals
#undef slots

namespace clatelier {

class LineMarks;

struct ByteSpan
{
    int begin = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - begin; }
    bool operator==(const ByteSpan &) const = default;
};

class CodeEditor : public QsciScintilla
{
    Q_OBJECT

public:
    enum Indicator : std::uint8_t { ErrorSquiggle = 8, WarningSquiggle, SearchMatch, MatchedBrace, LoneBrace };

    explicit CodeEditor(QWidget *parent = nullptr);

    [[nodiscard]] CodeLanguage language() const { return m_language; }
    void setLanguage(CodeLanguage language);
    /// Whether `position` lies within a comment or a string.
    [[nodiscard]] bool isInProse(int position) const;

    /// SendScintilla(), without its ambiguous overloads.
    int send(unsigned message, long first = 0, long second = 0) const; // NOLINT(modernize-use-nodiscard)
    void sendText(unsigned message, long first, const QByteArray &text) const;

    [[nodiscard]] int caret() const { return send(SCI_GETCURRENTPOS); }
    [[nodiscard]] ByteSpan selection() const { return {send(SCI_GETSELECTIONSTART), send(SCI_GETSELECTIONEND)}; }
    /// Valid until the next edit.
    [[nodiscard]] QByteArrayView bytesBefore(int position) const;
    [[nodiscard]] QString textOf(ByteSpan span) const;
    /// Empty where no word touches `position`.
    [[nodiscard]] ByteSpan wordAt(int position) const;
    /// The nearest position that exists; the start of the line's code for a place without a column.
    [[nodiscard]] int positionOf(const Place &place) const;
    /// Without a file.
    [[nodiscard]] Place placeOf(int position) const;
    /// In the viewport; of the span's first line.
    [[nodiscard]] QRect rectOf(ByteSpan span) const;

    /// Unfolds it and scrolls to it.
    void reveal(ByteSpan span);

    // Each of these is one undo step.
    void replaceSpan(ByteSpan span, const QString &text);
    /// QScintilla's own versions of these two drop the undo history, and with it the fact that there was an edit.
    void setText(const QString &text) override;
    void append(const QString &text) override { replaceSpan({length(), length()}, text); }
    void applyEdits(std::vector<TextEdit> edits);
    void toggleComment();

    void toggleFold();
    void setIndicated(Indicator indicator, const std::vector<ByteSpan> &spans);

    /// Their marks move with the text.
    void setFindings(const Findings &findings);
    /// No edit came after setFindings(), so the places of the findings and their fixes still hold.
    [[nodiscard]] bool areFindingsFresh() const { return m_areFindingsFresh; }
    [[nodiscard]] Findings findingsAt(int position) const;
    /// Lines count from 1.
    [[nodiscard]] Findings findingsOnLine(int line) const;

    [[nodiscard]] LineMarks &lineMarks() const { return *m_lineMarks; }

Q_SIGNALS:
    void definitionWanted();
    void menuWanted(const QPoint &globalPoint);
    /// Escape was pressed with no completion list to close.
    void escaped();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    QByteArray fromMimeData(const QMimeData *source, bool &rectangular) const override;

private:
    struct Mark
    {
        ByteSpan span;
        Finding finding;
        /// On one of the finding's related lines.
        bool isRelated = false;
    };

    [[nodiscard]] int lineOf(int position) const { return send(SCI_LINEFROMPOSITION, position); }
    [[nodiscard]] int advanced(int position, int characters) const;
    [[nodiscard]] ByteSpan spanOf(const Finding &finding) const;
    [[nodiscard]] bool wouldCompleteAnything() const;
    void fitMargins();
    void moveMarks(int position, int change);
    void breakLine();
    void reindent(int line);

    LineMarks *m_lineMarks;
    CodeLanguage m_language = CodeLanguage::OpenClC;
    std::vector<Mark> m_marks;
    bool m_areFindingsFresh = false;
    bool m_tabLeaves = false;
};

} // namespace clatelier
