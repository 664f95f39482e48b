// Draws the work-items of a group with their private variables: as cards if they are few, else as a table.
#pragma once

#include "memory/stage.h"

namespace clatelier {

/// Such as "waits at the barrier on line 9".
Text describeStatus(const Timeline &timeline, const FlatSource &source, const ItemStatus &status);

class ItemBlock
{
public:
    explicit ItemBlock(Stage &stage);

    /// The width that it would like for cards.
    [[nodiscard]] double cardsWidth() const;
    /// With at most `rows` for variables. It counts the kernel's own, so that a call does not change it.
    [[nodiscard]] double heightFor(double width, int rows) const;
    /// Uses what is `spare` for the variables that would not fit otherwise. Returns the height.
    double draw(QPointF corner, double width, int rows, double spare);

private:
    /// One number of a variable.
    struct Row
    {
        std::uint32_t variable = 0;
        std::int64_t offset = 0;
        std::uint32_t size = 0;
        QString label;
        int digits = 1;
        bool isUrgent = false;
        /// The same for all variables of one call.
        EventId since = 0;
    };

    [[nodiscard]] std::vector<RegionId> regionsOf(ItemId item, EventId last) const;
    [[nodiscard]] std::vector<Row> rowsOf(EventId event) const;
    [[nodiscard]] std::vector<Stage::Use> usesOf(ItemId item) const;
    [[nodiscard]] std::optional<MemoryCell> cellOf(const Row &row, const std::vector<RegionId> &regions,
                                                   EventId last) const;
    [[nodiscard]] QSize laneGrid(double width) const;
    [[nodiscard]] QSizeF laneSize(double width) const;
    [[nodiscard]] double columnWidth() const;
    [[nodiscard]] double lanesHeight(double width) const;
    void keepRows(std::size_t count);
    void drawCard(const QRectF &rect, ItemId item);
    void drawTable(const QRectF &rect);
    void drawColumn(const QRectF &rect, ItemId item);
    void drawLanes(QPointF corner, double width);
    void drawFrame(const QRectF &rect, ItemId item, const ItemStatus &status, double radius);
    void drawFold(const QRectF &rect);
    /// Rules off the variables of a called function from those of its caller.
    void drawRules(QPointF corner, double width);

    Stage &m_stage;
    std::uint32_t m_count;
    /// The work-item whose variables and neighbours are shown.
    ItemId m_focus;
    std::vector<Row> m_rows;
    std::size_t m_kernelRows = 0;
    std::size_t m_hidden = 0;
    double m_labelWidth = 0;
    int m_digits = 1;
};

} // namespace clatelier
