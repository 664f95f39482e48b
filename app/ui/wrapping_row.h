// A row of widgets, flush right, that goes on in further lines where it lacks the room.
#pragma once

#include <QLayout>

#include <memory>

namespace clatelier {

class WrappingRow : public QLayout
{
public:
    explicit WrappingRow(QWidget *parent);

    void addItem(QLayoutItem *item) override;
    [[nodiscard]] int count() const override;
    [[nodiscard]] QLayoutItem *itemAt(int index) const override;
    QLayoutItem *takeAt(int index) override;

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSize() const override;
    void setGeometry(const QRect &rect) override;

private:
    struct Line
    {
        std::vector<QLayoutItem *> items;
        QSize size{0, 0};
    };

    [[nodiscard]] std::vector<Line> linesWithin(int width) const;

    std::vector<std::unique_ptr<QLayoutItem>> m_items;
};

} // namespace clatelier
