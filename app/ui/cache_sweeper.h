// Empties those of Qt's caches that would grow with every dialog, form and lesson that is shown.
#pragma once

#include <QTimer>

namespace clatelier {

/// Style sheets keep a kilobyte for ever for each viewport and each list of a combo box that they have met, and
/// QPixmapCache keeps icons and arrows under the keys of dialogs that are gone. Qt refills both as it paints.
class CacheSweeper : public QObject
{
public:
    /// So many scroll areas and combo boxes go between two sweeps.
    static constexpr int widgetsPerSweep = 128;

    CacheSweeper();

    /// It may be told of a widget more than once.
    void watch(const QWidget *widget);

private:
    void countGone();
    void sweep();

    int m_gone = 0;
    QTimer m_timer;
};

} // namespace clatelier
