// Lays the registered actions out as menus.
#pragma once

class QMenu;
class QMenuBar;

namespace clatelier {

class Actions;

/// `recent` and `languages` are submenus that their owner fills.
void addMenus(QMenuBar *bar, const Actions &actions, QMenu *recent, QMenu *languages);

} // namespace clatelier
