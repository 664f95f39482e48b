#include "ui/cache_sweeper.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QPixmapCache>
#include <QStyle>

namespace clatelier {

CacheSweeper::CacheSweeper()
{
    // Widgets go when others are built, and those are painted first.
    m_timer.setInterval(std::chrono::milliseconds(500));
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &CacheSweeper::sweep);
}

void CacheSweeper::watch(const QWidget *widget)
{
    if (qobject_cast<const QAbstractScrollArea *>(widget) != nullptr ||
        qobject_cast<const QComboBox *>(widget) != nullptr)
        connect(widget, &QObject::destroyed, this, &CacheSweeper::countGone, Qt::UniqueConnection);
}

void CacheSweeper::countGone()
{
    if (++m_gone == widgetsPerSweep)
        m_timer.start();
}

void CacheSweeper::sweep()
{
    m_gone = 0;
    QPixmapCache::clear();
    QApplication::style()->unpolish(qApp);
    QApplication::style()->polish(qApp);
    // A new style sheet reaches only the widgets in that cache, and their children. Any question puts a window back.
    for (const QWidget *window : QApplication::topLevelWidgets())
        window->style()->styleHint(QStyle::SH_Widget_Animation_Duration, nullptr, window);
}

} // namespace clatelier
