// A real editor pane in an active window, with settings and a data folder of its own.
#pragma once

#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "support/findings.h"
#include "support/scratch.h"
#include "ui/actions.h"
#include "ui/banner.h"

#include <QtTest>
#include <QtWidgets>

namespace clatelier {

bool eventually(const std::function<bool()> &condition);
/// Clicks the button with that label.
void press(QWidget *parent, const QString &label);

class PaneTest : public testing::Test
{
protected:
    PaneTest();

    /// Replaces the window as a crash and a new start would, without closing its documents.
    void restart();
    [[nodiscard]] CodeEditor &editor() const { return *pane->currentEditor(); }
    [[nodiscard]] std::string code() const { return pane->current()->text().toStdString(); }
    /// A new document with the caret where `text` has a `|`.
    void start(QString text) const;
    /// These go to whatever has the focus, through the window's shortcuts.
    void key(Qt::Key which, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const char *text) const;
    /// What the pane's banner says; empty while it is hidden.
    [[nodiscard]] std::string notice() const;
    [[nodiscard]] Banner *diskBanner() const;
    [[nodiscard]] std::string diskNotice() const;
    /// The plain text of the tip with that name; empty while it is hidden.
    [[nodiscard]] QString tip(const char *name) const;
    /// Gives these answers to the next questions.
    void answer(QList<QMessageBox::StandardButton> answers) const;

    Scratch scratch;
    std::unique_ptr<QWidget> window;
    std::unique_ptr<Actions> actions;
    EditorPane *pane = nullptr;
    /// Follows the pane in the tab order.
    QLineEdit *field = nullptr;
};

} // namespace clatelier
