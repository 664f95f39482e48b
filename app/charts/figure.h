// What all charts and pictures share: a readout under the pointer, zooming, the keyboard and saving.
#pragma once

#include "findings/text.h"

#include <QPixmap>
#include <QTimer>
#include <QWidget>

#include <optional>

class QToolButton;

namespace clatelier {

class Figure : public QWidget
{
    Q_OBJECT

public:
    enum class Zoom : std::uint8_t { None, Across, Both };

    explicit Figure(Zoom zoom, QWidget *parent = nullptr);

    /// Shows or hides the button that leads back.
    void setZoomed(bool isZoomed);
    /// What it says about the place under the pointer.
    [[nodiscard]] QString readout() const;
    /// Draws it now, and returns work that writes the .png or .svg file on any thread. Both may throw a Failure.
    [[nodiscard]] std::function<void()> snapshot(const QString &path);

Q_SIGNALS:
    /// `part` is in fractions of what is shown, from the top left. It reaches past 0 or 1 to zoom out or to pan.
    void zoomRequested(const QRectF &part);
    void wholeRequested();
    /// A place that stands for an element was clicked, or Enter was pressed there.
    void elementChosen(std::uint64_t element);

protected:
    struct Spot
    {
        Text words;
        /// Outlined while the pointer is there.
        QRectF place;
        /// Of a result, counted flat.
        std::optional<std::uint64_t> element = {};
    };

    virtual void draw(QPainter &painter) = 0;
    /// Where the data was last drawn: of several places, the one at `position`, or else the main one.
    [[nodiscard]] virtual QRectF areaAt(QPointF position) const = 0;
    [[nodiscard]] virtual Spot spotAt(QPointF position) const = 0;
    /// How far an arrow key moves the pointer.
    [[nodiscard]] virtual QSizeF keyStep() const = 0;
    void redraw();
    /// For a screen reader. Without `words`, it is told the keys.
    void describeAloud(const QString &words);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void drawOn(QPaintDevice &device);
    void drawReadout(QPainter &painter) const;
    [[nodiscard]] Spot pointedSpot() const;
    [[nodiscard]] QRectF draggedRect() const;
    void movePointer(QPointF steps);
    void zoomBy(double factor);
    void requestZoom(QRectF part);

    Zoom m_zoom;
    QToolButton *m_showAll;
    /// Saves drawing it all again for each move of the pointer. Null when out of date.
    QPixmap m_drawn;
    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_dragStart;
    /// Holds a click back while it may be the first half of the double-click that shows all.
    QTimer m_clickDelay;
    std::uint64_t m_clicked = 0;
};

} // namespace clatelier
