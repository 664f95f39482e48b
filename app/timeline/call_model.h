// The calls of a run as a table; for an experiment, which has none, its commands.
#pragma once

#include "host/timeline_subject.h"

#include <QAbstractTableModel>

namespace clatelier {

class CallModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Of commands, `Number` counts them and `Result` holds their work.
    enum Column : std::uint8_t { Number, Name, Result, Time, ColumnCount };

    /// The main calls are all but queries and the counting of references by libraries.
    enum class Filter : std::uint8_t { Main, All, Marked };

    using QAbstractTableModel::QAbstractTableModel;

    void setSubject(const TimelineSubject &subject);
    /// It applies to calls alone.
    void setFilter(Filter filter);
    [[nodiscard]] bool listsCalls() const { return m_subject.observation && !m_subject.observation->calls.empty(); }
    [[nodiscard]] TimelineItem itemAt(int row) const;
    /// -1 for one that is not listed.
    [[nodiscard]] int rowOf(const TimelineItem &item) const;
    [[nodiscard]] static Text titleOf(Filter filter);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textAt(int row, int column) const;

    TimelineSubject m_subject;
    Filter m_filter = Filter::Main;
    /// The listed calls or commands, rising.
    std::vector<int> m_rows;
};

} // namespace clatelier
