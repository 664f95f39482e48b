// The calls of a run as a table; for an experiment, which has none, its commands.
#pragma once

#include "timeline/timeline_subject.h"

#include <QAbstractTableModel>

namespace clatelier {

class CallModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Of commands, `Number` counts them and `Result` holds their work.
    enum Column : std::uint8_t { Number, Name, Result, Time, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setSubject(const TimelineSubject &subject);
    [[nodiscard]] bool listsCalls() const { return m_subject.observation && !m_subject.observation->calls.empty(); }
    [[nodiscard]] TimelineItem itemAt(int row) const;
    [[nodiscard]] int rowOf(const TimelineItem &item) const { return listsCalls() ? item.call : item.command; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textAt(int row, int column) const;

    TimelineSubject m_subject;
};

} // namespace clatelier
