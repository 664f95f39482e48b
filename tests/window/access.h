// What a window or a dialog owes to those who use a screen reader, or the keyboard alone.
#pragma once

#include <QSet>
#include <QStringList>

class QWidget;

namespace clatelier {

class AccessCheck
{
public:
    /// Presses Tab all the way round, and puts the focus and the scroll bars back. Each fault is told only once.
    [[nodiscard]] QStringList faultsOf(QWidget &window);

private:
    /// Returns where it stopped.
    QList<QWidget *> goRound(QWidget &window, Qt::Key key, QStringList &faults);

    /// The kinds of control whose look with the focus has been compared.
    QSet<QString> m_compared;
    QSet<QString> m_told;
};

} // namespace clatelier
