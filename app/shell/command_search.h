// Finds any command by typing part of its name, and shows its keys.
#pragma once

#include "ui/dialog.h"

class QLineEdit;
class QTreeWidget;

namespace clatelier {

class CommandSearch : public Dialog
{
    Q_OBJECT

public:
    CommandSearch(const QList<QAction *> &actions, QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void list();
    void trigger();

    QList<QAction *> m_actions;
    QLineEdit *m_query;
    QTreeWidget *m_matches;
};

} // namespace clatelier
