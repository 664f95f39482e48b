// The points of a sweep as rows: those measured here, and then the recorded ones.
#pragma once

#include "speed/sweep_picture.h"

#include <QAbstractTableModel>

namespace clatelier {

class SweepTable : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Point, Median, MiddleHalf, Bandwidth, Arithmetic, Check, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setRuns(const SweepRuns &runs);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role = Qt::DisplayRole) const override;

private:
    struct Row
    {
        SweepPoint point;
        bool isRecorded = false;
        bool isBest = false;
    };

    [[nodiscard]] static Text cellOf(const Row &row, int column);

    std::vector<Row> m_rows;
};

} // namespace clatelier
