// The strip under the editor that finds and replaces.
#pragma once

#include "editor/text_search.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QLineEdit;
class QToolButton;

namespace clatelier {

class FindBar : public QFrame
{
    Q_OBJECT

public:
    explicit FindBar(QWidget *parent = nullptr);

    /// May be null.
    void setEditor(CodeEditor *editor);
    /// Takes what is selected as the thing to find.
    void open(bool withReplace);
    void dismiss();
    /// Both go round the ends of the text.
    void findNext() { step(true); }
    void findPrevious() { step(false); }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QToolButton *addButton(const char *name, const Text &label, const Text &meaning, std::function<void()> command);
    [[nodiscard]] TextSearch search() const;
    void refresh();
    void findAsTyped();
    void step(bool isForward);
    void replaceOne();
    void replaceAll();
    void setNote(const Text &note);

    QPointer<CodeEditor> m_editor;
    QLineEdit *m_pattern;
    QLineEdit *m_replacement;
    QLabel *m_count;
    QLabel *m_note;
    QWidget *m_replaceRow;
    QToolButton *m_case = nullptr;
    QToolButton *m_word = nullptr;
    QToolButton *m_regex = nullptr;
    std::vector<ByteSpan> m_matches;
    QTimer m_recount;
};

} // namespace clatelier
