// Lays the registered actions out as menus.
#pragma once

class QAction;
class QMenu;
class QMenuBar;

namespace clatelier {

class Actions;

/// `recent`, `languages` and `courses` are submenus that their owner fills. With the commands of the Learn page, it has
/// a menu too.
void addMenus(QMenuBar *bar, const Actions &actions, QMenu *recent, QMenu *languages, const Actions *learn = nullptr,
              QMenu *courses = nullptr);

/// Puts `shown` wherever a menu or a window has `hidden`, so that it is the one that their keys reach.
void replaceAction(QAction *hidden, QAction *shown);

} // namespace clatelier
