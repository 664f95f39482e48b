// The Speed tab of a workbench: a page for each mode.
#pragma once

#include "speed/speed_mode.h"

#include <QWidget>

#include <array>

class QStackedWidget;
class QTabBar;

namespace clatelier {

class Banner;

class SpeedView : public QWidget
{
    Q_OBJECT

public:
    explicit SpeedView(QWidget *parent = nullptr);

    /// Takes `page` as its child. A mode is offered once it has one.
    void setPage(SpeedMode mode, QWidget *page);
    void showMode(SpeedMode mode);
    /// Above the pages.
    [[nodiscard]] Banner &banner() const { return *m_banner; }

private:
    QTabBar *m_modes;
    Banner *m_banner;
    QStackedWidget *m_stack;
    std::array<QWidget *, 3> m_pages = {};
};

} // namespace clatelier
