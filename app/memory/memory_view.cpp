#include "memory/memory_view.h"

#include "charts/export_button.h"
#include "memory/canvas.h"
#include "memory/inspector.h"
#include "memory/memory_view_parts.h"
#include "memory/scrubber.h"
#include "replay/bearings.h"
#include "ui/empty_view.h"

#include <QAction>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>
#include <QTabBar>

namespace clatelier {

namespace {

constexpr int mostFramesASecond = 20;

/// A file that was only saved under a new name, or whose kernel was renamed, is still the same work.
bool isOtherWork(const TraceOutcome &before, const TraceOutcome &after)
{
    return before.source.path() != after.source.path() &&
           before.trace->launches.front().kernel != after.trace->launches.front().kernel;
}

} // namespace

void MemoryView::setOutcome(std::shared_ptr<const TraceOutcome> outcome)
{
    m_outcome = outcome && outcome->trace && !outcome->trace->events.empty() ? std::move(outcome) : nullptr;
    m_pending = {};
    build();
}

void MemoryView::build()
{
    if (!m_outcome) {
        m_lane.stop();
        adopt(nullptr);
        return;
    }
    m_lane.start([outcome = m_outcome, order = static_cast<Order>(m_order->currentIndex())](
                     const JobLane::Job &job) { return std::make_shared<const Replay>(outcome, order, job.stop()); },
                 [this](const std::shared_ptr<const Replay> &replay) { adopt(replay); });
}

void MemoryView::adopt(std::shared_ptr<const Replay> replay)
{
    for (QAction *action : std::as_const(m_actions))
        action->setEnabled(replay != nullptr);
    m_pages->setCurrentIndex(replay ? 1 : 0);
    if (!replay) {
        // The last one is kept, so that the position outlasts a source that does not compile.
        setPlaying(false);
        announceLine();
        return;
    }
    const std::shared_ptr<const Replay> old = std::exchange(m_replay, std::move(replay));
    const Timeline &timeline = m_replay->timeline;
    Viewpoint &view = *m_view;
    const bool isNew = !old || old->outcome != m_replay->outcome;
    if (std::exchange(m_owesStart, false) || (m_startsAtBeginning && isNew)) {
        setPlaying(false);
        view = {.picture = view.picture, .lane = firstTellingLane(timeline)};
    } else if (!old || (view.position != 0 && isOtherWork(*old->outcome, *m_replay->outcome))) {
        view.position = firstTellingStep(timeline);
        view.lane = firstTellingLane(timeline);
    } else if (old->outcome == m_replay->outcome && old->timeline.isStep(view.position)) {
        const ItemStatus own = old->timeline.statusOf(selectedItemOf(old->timeline, view), view.position);
        view.position = timeline.positionOf(
            own.isActive ? own.last : old->timeline.eventAt(old->timeline.tickAfter(view.position) - 1));
    } else {
        view.position =
            samePosition(old->timeline, old->outcome->source, view.position, timeline, m_replay->outcome->source);
    }
    if (old && old->outcome != m_replay->outcome) {
        if (view.cell)
            view.cell = sameCell(old->timeline.trace(), *view.cell, m_replay->history, selectedItemOf(timeline, view),
                                 view.position);
        view.accused.clear();
        view.pans.clear();
    }
    *m_footprint = {};
    m_scrubber->setTimeline(timeline);
    setBreakpoints(m_breakpoints);
    refresh();
    if (m_pending)
        std::exchange(m_pending, {})();
}

void MemoryView::whenBuilt(std::function<void()> command)
{
    if (m_lane.isBusy())
        m_pending = std::move(command);
    else
        command();
}

void MemoryView::setEmptyTexts(const Text &title, const Text &advice)
{
    m_empty->setTexts(title, advice);
}

void MemoryView::setStale(bool isStale)
{
    if (std::exchange(m_isStale, isStale) != isStale)
        refresh();
}

void MemoryView::setBreakpoints(const std::vector<Place> &places)
{
    m_breakpoints = places;
    m_stopsAt.clear();
    if (!m_replay)
        return;
    for (const Site &site : m_replay->timeline.trace().sites) {
        const Place place = placeOfLine(m_replay->outcome->source, site.line);
        if (place.line == 0)
            continue;
        m_stopsAt.resize(std::max<std::size_t>(m_stopsAt.size(), site.line + 1));
        m_stopsAt[site.line] = std::ranges::any_of(
            m_breakpoints, [&place](const Place &stop) { return stop.line == place.line && stop.file == place.file; });
    }
}

void MemoryView::showStart()
{
    m_pending = {};
    m_owesStart = !m_outcome || m_lane.isBusy();
    if (!m_replay)
        return;
    *m_view = {.picture = m_view->picture, .lane = firstTellingLane(m_replay->timeline)};
    seek(0);
}

void MemoryView::showEnd()
{
    if (m_outcome)
        whenBuilt([this] { seek(m_replay->timeline.end()); });
}

void MemoryView::showMoment(EventId event)
{
    if (m_outcome && event < m_outcome->trace->events.size())
        whenBuilt([this, event] { markMoment(event); });
}

void MemoryView::showPictureOf(EventId event)
{
    if (!m_outcome || event >= m_outcome->trace->events.size())
        return;
    whenBuilt([this, event] {
        markMoment(event);
        m_view->isInspecting = m_canvas->scene().height * m_canvas->magnification() <= m_scroll->height() + 1;
        refresh();
        reveal(m_canvas->scene().interest);
    });
}

void MemoryView::markMoment(EventId event)
{
    const Trace &trace = m_replay->timeline.trace();
    const TraceEvent &moment = trace.events[event];
    m_pictures->setCurrentIndex(static_cast<int>(Depiction::Values));
    goTo(event, isShown(trace, moment) ? cellOf(moment) : MemoryCell());
    m_view->accused = {moment.item};
    if (const EventId rival = rivalOf(m_replay->history, event); rival != noId)
        m_view->accused.push_back(trace.events[rival].item);
    refresh();
}

void MemoryView::letGo()
{
    m_view->cell.reset();
    m_view->accused.clear();
    m_view->isInspecting = false;
    refresh();
}

bool MemoryView::showWriterOf(const QString &buffer, std::uint64_t element)
{
    return showWriterOf(buffer, element, {}, nullptr);
}

bool MemoryView::showWriterOf(const QString &buffer, std::uint64_t element, const Experiment &experiment,
                              const AnimationFrame *frame)
{
    if (!m_outcome)
        return false;
    const Trace &trace = *m_outcome->trace;
    const auto [region, end] = findResult(trace, experiment.launches, buffer,
                                          frame == nullptr ? RunPoint() : RunPoint{frame->launch, frame->steps});
    if (region == noId)
        return false;
    const TraceVariable &variable = trace.variableOf(region);
    if (element >= variable.bytes / std::max<std::uint64_t>(variable.type.size, 1))
        return false;
    const MemoryCell cell{region, static_cast<std::int64_t>(element * variable.type.size),
                          static_cast<std::uint32_t>(variable.type.size)};
    const EventId writer = finalWriterOf(trace, cell, end);
    if (writer == noId)
        return false;
    // Between groups, ticks and events count alike.
    whenBuilt([this, writer, cell, now = end] {
        const EventId shown = m_replay->history.writerOf(cell, now);
        m_pictures->setCurrentIndex(static_cast<int>(Depiction::Values));
        goTo(shown == noId ? writer : shown, cell);
    });
    return true;
}

MemoryView::Bearing MemoryView::bearing() const
{
    const MemoryCell cell = m_view->cell.value_or(MemoryCell());
    return {m_view->position, m_view->lane, m_view->isInspecting, cell.region, cell.offset, cell.size};
}

void MemoryView::setBearing(const Bearing &bearing)
{
    if (!m_outcome)
        return;
    whenBuilt([this, bearing] {
        const Trace &trace = m_replay->timeline.trace();
        const MemoryCell cell{bearing.region, bearing.cellOffset, bearing.cellSize};
        const bool isCell = cell.region < trace.regions.size() && cell.offset >= 0 && cell.size > 0 &&
                            std::cmp_less_equal(static_cast<std::uint64_t>(cell.offset) + cell.size,
                                                trace.variableOf(cell.region).bytes);
        const std::optional<MemoryCell> before =
            std::exchange(m_view->cell, isCell ? std::optional(cell) : std::nullopt);
        m_view->lane = std::min(bearing.lane, static_cast<std::uint32_t>(trace.items.size()));
        m_view->isInspecting = bearing.isInspecting;
        seek(bearing.position);
        if (isCell && before != cell)
            bringIntoSight(cell);
    });
}

bool MemoryView::isSettled() const
{
    return !m_lane.isBusy() && !m_export->isBusy();
}

void MemoryView::exportTo(const QString &path)
{
    if (!m_outcome || !m_replay)
        throw Failure(badInput("nothing-to-export", Text::tr("There is no picture to export yet.")));
    m_export->writeInBackground(path, m_canvas->snapshot(path));
}

void MemoryView::seek(std::int64_t position)
{
    setPlaying(false);
    m_view->position = static_cast<Position>(std::clamp<std::int64_t>(position, 0, m_replay->timeline.end()));
    m_view->pans.clear();
    m_view->accused.clear();
    m_view->keepsLane = false;
    refresh();
}

void MemoryView::goTo(EventId event, const MemoryCell &cell)
{
    const Trace &trace = m_replay->timeline.trace();
    const ItemId item = trace.events[event].item;
    m_view->lane = item - trace.groupOf(item).firstItem;
    m_view->isInspecting = true;
    m_view->cell = cell.region == noId ? std::nullopt : std::optional(cell);
    seek(m_replay->timeline.positionOf(event));
    bringIntoSight(cell);
}

void MemoryView::bringIntoSight(const MemoryCell &cell)
{
    const auto isChosen = [&cell](const MemoryScene::Spot &spot) {
        return spot.target.kind == Target::Kind::Cell && spot.target.cell.overlaps(cell);
    };
    if (m_view->cell && std::ranges::none_of(m_canvas->scene().spots(), isChosen)) {
        m_view->pans[cell.region] = elementOf(m_replay->history, cell);
        refresh();
    }
    reveal(m_canvas->scene().interest);
}

void MemoryView::choose(const Target &target)
{
    const Timeline &timeline = m_replay->timeline;
    Viewpoint &view = *m_view;
    if (target.kind == Target::Kind::Pan) {
        view.pans[target.cell.region] = elementOf(m_replay->history, target.cell);
    } else if (target.kind == Target::Kind::Fold) {
        view.showsAllVariables = !view.showsAllVariables;
    } else if (target.kind == Target::Kind::Cell) {
        view.cell = target.cell;
        view.isInspecting = true;
    } else {
        view.cell.reset();
        view.isInspecting = target.kind == Target::Kind::Item;
    }
    if (target.kind == Target::Kind::Item || target.kind == Target::Kind::Group) {
        const GroupId group = target.kind == Target::Kind::Group ? target.id : timeline.trace().items[target.id].group;
        if (group != timeline.groupAt(view.position) ||
            (target.kind == Target::Kind::Group && !timeline.isStep(view.position)))
            seek(timeline.startOf(group));
        if (target.kind == Target::Kind::Item) {
            view.lane = target.id - timeline.trace().groups[group].firstItem;
            view.keepsLane = true;
            view.pans.clear();
        }
    }
    refresh();
    if (target.kind == Target::Kind::Cell)
        reveal(m_canvas->scene().interest);
}

void MemoryView::setPlaying(bool isPlaying)
{
    if (isPlaying && !m_clock.isActive() && m_view->position == m_replay->timeline.end())
        seek(0);
    if (isPlaying)
        m_clock.start(1000 / std::min(playSpeeds.at(m_speed->currentIndex()), mostFramesASecond));
    else
        m_clock.stop();
    findChild<QPushButton *>("debug.playButton"_L1)->setText(isPlaying ? tr("Pause") : tr("Play"));
}

bool MemoryView::isBreakpoint(Position position) const
{
    const std::uint32_t line = m_replay->timeline.lineOf(position);
    return line < m_stopsAt.size() && m_stopsAt[line];
}

void MemoryView::advance()
{
    const Position end = m_replay->timeline.end();
    Position position = std::min(m_view->position + 1, end);
    for (int left = playSpeeds.at(m_speed->currentIndex()) / mostFramesASecond;
         left > 1 && position < end && !isBreakpoint(position); --left)
        ++position;
    if (position == end || isBreakpoint(position))
        setPlaying(false);
    m_view->position = position;
    m_view->pans.clear();
    m_view->accused.clear();
    refresh();
}

void MemoryView::continueToBreakpoint(int direction)
{
    std::int64_t position = std::int64_t{m_view->position} + direction;
    while (position > 0 && position < m_replay->timeline.end() && !isBreakpoint(static_cast<Position>(position)))
        position += direction;
    seek(position);
}

void MemoryView::announceLine()
{
    Place place;
    if (m_outcome && m_replay)
        place = placeOfLine(m_replay->outcome->source, m_replay->timeline.lineOf(m_view->position));
    if (std::exchange(m_line, place) != place)
        Q_EMIT lineChanged(place);
}

void MemoryView::hideEvent(QHideEvent * /*event*/)
{
    setPlaying(false);
}

} // namespace clatelier
