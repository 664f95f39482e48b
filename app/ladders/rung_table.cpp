#include "ladders/rung_table.h"

#include "kernels/ladder_words.h"
#include "ui/theme.h"

#include <QHeaderView>

#include <cmath>

namespace clatelier {

namespace {

constexpr int timeColumn = 1;
constexpr int firstCostColumn = 2;

/// On two lines, so that the column is hardly wider than its numbers.
QString brokenInTheMiddle(QString title)
{
    const auto offCentre = [&title](qsizetype at) { return std::abs((2 * at) - title.size()); };
    qsizetype best = title.indexOf(u' ');
    for (qsizetype at = best; at >= 0; at = title.indexOf(u' ', at + 1))
        best = offCentre(at) < offCentre(best) ? at : best;
    return best < 0 ? title : title.replace(best, 1, u'\n');
}

} // namespace

RungTable::RungTable(QWidget *parent) : QTreeWidget(parent)
{
    setObjectName("rungs"_L1);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setColumnCount(firstCostColumn + static_cast<int>(costColumns().size()));
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (item != nullptr)
            Q_EMIT rungChosen(static_cast<std::size_t>(indexOfTopLevelItem(item)));
    });
}

void RungTable::setClimb(const Climb &climb, std::size_t chosenRung)
{
    const QSignalBlocker blocker(this);
    fillHeader();
    if (std::cmp_greater(topLevelItemCount(), climb.points.size()))
        clear();
    while (std::cmp_less(topLevelItemCount(), climb.points.size()))
        addTopLevelItem(new QTreeWidgetItem);
    for (std::size_t rung = 0; rung < climb.points.size(); ++rung)
        fillRow(climb, rung);
    setCurrentItem(topLevelItem(static_cast<int>(chosenRung)));
    // With room for a scroll bar, which long titles may call for.
    setFixedHeight(header()->sizeHint().height() + (topLevelItemCount() * sizeHintForRow(0)) + 14);
}

void RungTable::fillHeader()
{
    setAccessibleName(tr("Rungs"));
    QTreeWidgetItem *titles = headerItem();
    titles->setText(0, tr("Rung"));
    titles->setText(timeColumn, brokenInTheMiddle(tr("Measured time")));
    int column = firstCostColumn;
    for (const CostColumn &cost : costColumns()) {
        titles->setText(column, brokenInTheMiddle(cost.title.toString()));
        titles->setToolTip(column++, cost.meaning.toString());
    }
    for (column = 0; column < columnCount(); ++column)
        titles->setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom);
}

void RungTable::fillRow(const Climb &climb, std::size_t rung)
{
    const Theme &theme = Theme::current();
    QTreeWidgetItem *row = topLevelItem(static_cast<int>(rung));
    row->setText(0, u"%1  %2"_s.arg(rung + 1).arg(titleOf(climb.ladder.rungs[rung]).toString()));
    row->setSizeHint(0, {fontMetrics().horizontalAdvance(row->text(0)) + 20, fontMetrics().height() + 5});

    const SweepPoint &point = climb.points[rung];
    const bool isChecked = point.isValid() && point.status != PointStatus::Unchecked;
    const QString status = climb.statusOf(rung).toString();
    const QString time = Text::duration(point.times.kernel.median).toString();
    row->setText(timeColumn, point.isValid() ? (isChecked ? u"✓ "_s : QString()) + time : status);
    row->setToolTip(timeColumn, status);
    row->setForeground(timeColumn, point.reason() != nullptr ? theme.error.ink : theme.text);

    int column = firstCostColumn;
    for (const CostColumn &cost : costColumns()) {
        const std::optional<LineCost> &own = climb.costs[rung];
        const std::optional<LineCost> &below = climb.costs[rung == 0 ? 0 : rung - 1];
        const double count = own ? cost.of(*own) : 0;
        row->setText(column,
                     own ? Text::grouped(static_cast<std::uint64_t>(std::llround(count))).toString() : QString());
        // What the rung's idea has changed stands out.
        QFont weighted = font();
        if (own && below && std::max(count, cost.of(*below)) > 1.2 * std::min(count, cost.of(*below)))
            weighted.setWeight(QFont::Bold);
        row->setFont(column++, weighted);
    }
    for (column = timeColumn; column < columnCount(); ++column)
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace clatelier
