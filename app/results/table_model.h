// One page of a buffer's cells, as a grid or as a list beside the other buffers of its length.
#pragma once

#include "results/subject.h"

#include <QAbstractTableModel>

namespace clatelier {

/// It has pages because a header view keeps a record for each of its sections.
class TableModel : public QAbstractTableModel
{
public:
    /// In rows, and in a grid's columns.
    static constexpr std::uint64_t pageLength = 4096;

    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the page if there still is such a one. A subject without a survey empties it.
    void setSubject(const Subject &subject);
    [[nodiscard]] bool isGrid() const { return m_isGrid; }
    /// The first column that shows the subject's own field.
    [[nodiscard]] int ownColumn() const { return m_ownColumn; }

    [[nodiscard]] std::uint64_t pageCount() const;
    [[nodiscard]] std::uint64_t page() const { return m_page; }
    void setPage(std::uint64_t page);
    [[nodiscard]] Text pageTitle() const;
    /// Turns to the element's page.
    QModelIndex reveal(std::uint64_t element);
    [[nodiscard]] QString bufferAt(const QModelIndex &index) const;
    [[nodiscard]] std::uint64_t elementAt(const QModelIndex &index) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Column
    {
        Track track;
        Text title;
        bool isOutput = false;
    };

    static std::vector<Column> listColumns(const Subject &subject, int &ownColumn);
    [[nodiscard]] std::uint64_t pagesAlong(std::size_t axis) const;
    /// What the page holds of an axis.
    [[nodiscard]] Span spanOf(std::size_t axis) const;

    /// A grid has one, for all its cells.
    std::vector<Column> m_columns;
    int m_ownColumn = 0;
    bool m_isGrid = false;
    /// A list is 1 wide.
    std::array<std::uint64_t, 3> m_sizes = {1, 0, 1};
    std::uint64_t m_page = 0;
};

} // namespace clatelier
