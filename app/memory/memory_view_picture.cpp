// Fits the Memory view's picture, story and sentence into the room that it has.
#include "memory/canvas.h"
#include "memory/inspector.h"
#include "memory/memory_view_parts.h"
#include "memory/scrubber.h"
#include "replay/bearings.h"
#include "ui/live.h"
#include "ui/projector.h"

#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>

namespace clatelier {

namespace {

constexpr int leastHeightForBoth = 590;
constexpr int mostCutsToFit = 5;
constexpr double cutToFit = 0.06;

/// In smaller print if the label is too low for it, and then also as its tool tip.
void setFittingText(QLabel *label, const QString &html)
{
    const auto fits = [label] { return label->heightForWidth(label->width()) <= label->height(); };
    label->setText(html);
    const bool isLong = !fits();
    if (isLong)
        label->setText("<div style=\"line-height: 88%; font-size: "_L1 + QString::number(qRound(11 * typeScale())) +
                       "px\">"_L1 + html + "</div>"_L1);
    label->setAlignment(Qt::AlignLeft | (isLong ? Qt::AlignTop : Qt::AlignVCenter));
    label->setToolTip(isLong ? "<p>"_L1 + html : QString());
}

} // namespace

void MemoryView::refresh()
{
    if (!m_replay)
        return;
    const Timeline &timeline = m_replay->timeline;
    const FlatSource &source = m_replay->outcome->source;
    // Before the launch, what a work-item is going to touch is told only to those who ask.
    if (m_view->position == 0 && !m_view->isInspecting)
        *m_footprint = {};
    else if (const ItemId selected = selectedItemOf(timeline, *m_view); m_footprint->item != selected)
        *m_footprint = footprintOf(m_replay->history, selected);
    // In a low view the story covers part of the picture, which keeps its layout and scrolls.
    const bool isLow =
        m_splitter->orientation() == Qt::Vertical && m_splitter->height() < leastHeightForBoth * typeScale();
    if (const bool isWanted = !isLow || m_view->isInspecting; m_inspector->isHidden() == isWanted) {
        m_inspector->setVisible(isWanted);
        divide();
    }
    const int height = isLow ? m_splitter->height() : m_scroll->height();
    double scale = typeScale();
    const auto sceneFor = [&](int width) {
        Stage stage(m_replay->history, source, *m_view, *m_footprint);
        const QSize room(width, height);
        (m_view->picture == Depiction::Range ? drawRange : drawMemory)(stage, (room / scale).expandedTo({260, 100}));
        if (!m_inspector->isHidden())
            m_inspector->tell(stage, isLow);
        return std::move(stage.scene);
    };
    // The scroll bar's room is kept free in a low view, so that nothing moves from under the pointer when it appears.
    const int narrow = m_scroll->width() - pictureScrollBarWidth;
    MemoryScene scene = sceneFor(isLow ? narrow : m_scroll->width());
    // An audience cannot scroll, so on a projector the picture gives up some of its size to be seen whole.
    for (int cuts = 1; isProjecting() && cuts <= mostCutsToFit && scene.height > qRound(height / scale); ++cuts) {
        scale = typeScale() * (1 - (cuts * cutToFit));
        scene = sceneFor(isLow ? narrow : m_scroll->width());
    }
    const bool scrolls = scene.height > qRound(m_scroll->height() / scale);
    if (scrolls && !isLow)
        scene = sceneFor(narrow);
    m_canvas->resize(scrolls ? narrow : m_scroll->width(), scrolls ? qCeil(scene.height * scale) : m_scroll->height());
    m_canvas->setScene(std::move(scene), scale);

    setFittingText(m_sentence, richText(narrate(m_replay->history, source, m_view->position)));
    m_sentence->setEnabled(!m_isStale);
    // As wide as the count will ever be, so that the scrubber keeps its length while it is dragged.
    const QString widest(QString::number(timeline.end()).size(), u'0');
    m_note->setMinimumWidth(m_note->fontMetrics().horizontalAdvance(widest + " / 0"_L1 + widest));
    m_note->setText(m_isStale ? tr("Out of date") : u"%1 / %2"_s.arg(m_view->position).arg(timeline.end()));
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setValue(static_cast<int>(m_view->position));
    announceLine();
}

void MemoryView::reveal(const QRectF &place)
{
    if (!place.isNull())
        m_scroll->ensureVisible(0, qRound(place.center().y() * m_canvas->magnification()), 0,
                                qRound(place.height() * m_canvas->magnification() / 2) + 24);
}

void MemoryView::divide()
{
    const bool isWide = m_splitter->width() >= 1000 * typeScale();
    const int side =
        qRound(typeScale() * (isWide ? 300 : std::clamp(qFloor(m_splitter->height() / typeScale() / 6), 108, 200)));
    m_splitter->setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    m_splitter->setSizes({(isWide ? m_splitter->width() : m_splitter->height()) - side, side});
}

bool MemoryView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize) {
        if (watched == m_splitter)
            divide();
        refresh();
    }
    return false;
}

} // namespace clatelier
