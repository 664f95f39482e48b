// Shows a scene, and lets the pointer and the keyboard choose what is in it.
#pragma once

#include "charts/figure.h"
#include "memory/memory_scene.h"

namespace clatelier {

class MemoryCanvas : public Figure
{
    Q_OBJECT

public:
    /// `describe` gives the words for what is under the pointer.
    explicit MemoryCanvas(std::function<Text(const Target &)> describe);

    void setScene(MemoryScene scene, double magnification);
    [[nodiscard]] const MemoryScene &scene() const { return m_scene; }
    [[nodiscard]] double magnification() const { return m_magnification; }

Q_SIGNALS:
    void chosen(const clatelier::Target &target);
    void escaped();
    void zoomed(bool isIn);
    void cursorMoved(const QRectF &place);

protected:
    void draw(QPainter &painter) override;
    [[nodiscard]] QRectF areaAt(QPointF position) const override;
    [[nodiscard]] Spot spotAt(QPointF position) const override;
    [[nodiscard]] QSizeF keyStep() const override { return {}; }

    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void moveCursor(QPoint direction);

    std::function<Text(const Target &)> m_describe;
    MemoryScene m_scene;
    double m_magnification = 1;
    QRectF m_cursor;
};

} // namespace clatelier
