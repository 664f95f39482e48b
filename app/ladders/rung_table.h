// The measured time of each rung, with the counts of the cost model beside it.
#pragma once

#include "ladders/climb.h"

#include <QTreeWidget>

namespace clatelier {

class RungTable : public QTreeWidget
{
    Q_OBJECT

public:
    explicit RungTable(QWidget *parent = nullptr);

    /// In the language and the theme of the moment. It emits nothing.
    void setClimb(const Climb &climb, std::size_t chosenRung);

Q_SIGNALS:
    void rungChosen(std::size_t rung);

private:
    void fillHeader();
    void fillRow(const Climb &climb, std::size_t rung);
};

} // namespace clatelier
