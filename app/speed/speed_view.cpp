#include "speed/speed_view.h"

#include "ui/banner.h"
#include "ui/live.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace clatelier {

SpeedView::SpeedView(QWidget *parent)
    : QWidget(parent), m_modes(new QTabBar(this)), m_banner(new Banner(this)), m_stack(new QStackedWidget(this))
{
    setObjectName(u"speedView"_s);
    m_modes->setObjectName(u"speedMode"_s);
    m_modes->setExpanding(false);
    while (std::cmp_less(m_modes->count(), m_pages.size()))
        m_modes->setTabVisible(m_modes->addTab({}), false);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_modes);
    layout->addWidget(m_banner);
    layout->addWidget(m_stack, 1);
    connect(m_modes, &QTabBar::currentChanged, this, [this](int index) {
        if (index >= 0 && m_pages.at(static_cast<std::size_t>(index)) != nullptr)
            m_stack->setCurrentWidget(m_pages.at(static_cast<std::size_t>(index)));
    });
    onLanguageChange(this, [this] {
        m_modes->setAccessibleName(tr("Speed"));
        m_modes->setTabText(0, tr("Sweep", "a noun: timings over a range of values"));
        m_modes->setTabText(1, tr("Break-even"));
        m_modes->setTabText(2, tr("Roofline"));
    });
}

void SpeedView::setPage(SpeedMode mode, QWidget *page)
{
    m_pages.at(static_cast<std::size_t>(mode)) = page;
    m_stack->addWidget(page);
    m_modes->setTabVisible(static_cast<int>(mode), true);
    if (m_stack->count() == 1)
        showMode(mode);
}

void SpeedView::showMode(SpeedMode mode)
{
    m_modes->setCurrentIndex(static_cast<int>(mode));
}

} // namespace clatelier
