// Arranges a page of text: a scrolling column of readable width, and rows that wrap.
#pragma once

#include <QLayout>
#include <QScrollArea>

class QPushButton;
class QVBoxLayout;

namespace clatelier {

class Column : public QScrollArea
{
    Q_OBJECT

public:
    enum class Position : std::uint8_t { Top, Kept };

    /// With room to spare, the contents stand in the middle and are `widest` pixels wide.
    Column(const char *name, int widest, int margin = 16);

    /// Replaces the contents by what `fill` adds. A widget of the old contents may be the caller.
    /// Position::Kept also returns the focus to the widget that has the same object name.
    void refill(Position position, const std::function<void(QVBoxLayout &)> &fill);
    /// Scrolls as little as shows all of `part`, or its top if it is too tall, once it has been laid out.
    void reveal(QWidget *part);

    /// The one that holds `part`, or null.
    static Column *around(const QWidget *part);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitMargins(QWidget &contents) const;

    int m_widest;
    int m_margin;
};

/// Puts its items side by side, and goes on in the next row where one is full.
class FlowLayout : public QLayout
{
public:
    /// With a `tileWidth`, the items share each row equally and are at least that wide where there is room.
    explicit FlowLayout(int tileWidth = 0);
    FlowLayout(const FlowLayout &) = delete;
    FlowLayout &operator=(const FlowLayout &) = delete;
    ~FlowLayout() override { qDeleteAll(m_items); }

    QPushButton *addButton(const char *name, const QString &label, const std::function<void()> &command);

    void addItem(QLayoutItem *item) override { m_items.append(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override { return itemAt(index) != nullptr ? m_items.takeAt(index) : nullptr; }
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return {1, 1}; }
    void setGeometry(const QRect &area) override;

private:
    [[nodiscard]] std::vector<std::pair<QLayoutItem *, QRect>> placesIn(int width) const;

    int m_tileWidth;
    QList<QLayoutItem *> m_items;
};

/// Takes it off the screen and out of its parent at once, and deletes it when its own handlers have returned.
void discard(QWidget *widget);

} // namespace clatelier
