#include "speed/sweep_table.h"

#include "ui/live.h"
#include "ui/theme.h"

namespace clatelier {

void SweepTable::setRuns(const SweepRuns &runs)
{
    std::vector<Row> rows;
    for (const SweepResult *result : runs.results()) {
        const std::optional<std::size_t> best =
            runs.mode == SpeedMode::Sweep ? winnerOf(*result, runs.sizeAxes) : std::nullopt;
        for (std::size_t index = 0; index < result->points.size(); ++index)
            rows.push_back({result->points[index], runs.recorded && result == &runs.recorded->result, index == best});
    }
    // While points come in, the user's place in the table stays.
    if (rows.size() == m_rows.size() && !rows.empty()) {
        m_rows = std::move(rows);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int SweepTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int SweepTable::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(ColumnCount);
}

Text SweepTable::cellOf(const Row &row, int column)
{
    const SweepPoint &point = row.point;
    const auto time = [&point](Duration value) { return point.hasTimes() ? Text::duration(value) : Text(); };
    const auto rate = [](double value) { return value > 0 ? bareValue(SpeedMeasure::Bandwidth, value) : Text(); };
    switch (column) {
    case Point:
        return row.isRecorded ? Text::tr("Recorded: %1").args(point.label) : Text::verbatim(point.label);
    case Median:
        return time(point.times.kernel.median);
    case MiddleHalf:
        return Text::joined({time(point.times.kernel.lowerQuartile), time(point.times.kernel.upperQuartile)}, u" – "_s);
    case Bandwidth:
        return rate(point.gigabytesPerSecond());
    case Arithmetic:
        return rate(point.gigaflopsPerSecond());
    default:
        return shortCheckOf(point);
    }
}

QVariant SweepTable::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows[static_cast<std::size_t>(index.row())];
    const Finding *reason = row.point.reason();
    if (role == Qt::DisplayRole)
        return cellOf(row, index.column()).toString().remove(u'`');
    if (role == Qt::ToolTipRole && reason != nullptr)
        return u"<p>%1</p>"_s.arg(richText(Text::joined({reason->title, reason->explanation, reason->hint}, u" "_s)));
    if (role == Qt::ForegroundRole && reason != nullptr)
        return Theme::current().error.ink;
    if (role == Qt::TextAlignmentRole && index.column() != Point && index.column() != Check)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::FontRole && row.isBest) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return {};
}

QVariant SweepTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 || section >= ColumnCount)
        return {};
    const std::array titles = {Text::tr("Point", "of a sweep"),   Text::tr("Median"),
                               Text::tr("Middle half"),           titleOf(SpeedMeasure::Bandwidth),
                               titleOf(SpeedMeasure::Arithmetic), Text::tr("Result")};
    return titles.at(static_cast<std::size_t>(section)).toString();
}

} // namespace clatelier
