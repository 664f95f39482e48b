// Every command of the window, registered once under a stable id. Menus, buttons and the command search take them
// from here.
#pragma once

#include "findings/text.h"

#include <QAction>
#include <QKeySequence>

namespace clatelier {

class Actions
{
public:
    /// Shortcuts work anywhere in `window`, which owns the actions.
    explicit Actions(QWidget *window) : m_window(window) {}

    /// The id, such as "edit.find", is the action's object name. `title` follows the language.
    QAction *add(const char *id, const Text &title, const QList<QKeySequence> &shortcuts,
                 const std::function<void()> &command);
    /// Throws std::out_of_range for an id that was never added.
    [[nodiscard]] QAction *at(const char *id) const;
    /// In the order of adding.
    [[nodiscard]] const QList<QAction *> &all() const { return m_actions; }

private:
    QWidget *m_window;
    QList<QAction *> m_actions;
};

} // namespace clatelier
