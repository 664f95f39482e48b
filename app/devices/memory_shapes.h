// The painted parts of the memory diagram.
#pragma once

#include "findings/text.h"
#include "ui/theme.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace clatelier {

/// A rounded box with a caption, in the colour of its address space if it is one.
class MemoryBox : public QWidget
{
public:
    explicit MemoryBox(std::optional<AddressSpace> space = {});

    /// `size` may be empty.
    void setHeading(const Text &caption, const Text &size = {});
    /// Adds a wrapping line of text.
    void addLine(const Text &text, const char *role = nullptr);
    /// For memory that is not there as hardware of its own.
    void setDashed(bool isDashed) { m_isDashed = isDashed; }
    /// For a box that only holds others.
    void setHollow(bool isHollow) { m_isHollow = isHollow; }
    [[nodiscard]] QVBoxLayout *contents() const { return m_contents; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<AddressSpace> m_space;
    QVBoxLayout *m_contents;
    bool m_isDashed = false;
    bool m_isHollow = false;
};

/// Points down or right, and back as well where data flows both ways.
QWidget *makeFlowArrow(Qt::Orientation orientation, std::optional<AddressSpace> space, bool isTwoWay);

/// Global memory as a bar, with `share` of it filled.
QWidget *makeShareBar(double share);

/// Fills the room that is left with cells of memory.
QWidget *makeCells(AddressSpace space);

/// A small tile for each of `count` compute units.
QWidget *makeUnitTiles(std::uint64_t count);

} // namespace clatelier
