#include "memory/memory_view.h"

#include "charts/export_button.h"
#include "memory/canvas.h"
#include "memory/inspector.h"
#include "memory/scrubber.h"
#include "replay/bearings.h"
#include "replay/possible_order.h"
#include "tracing/tracer.h"
#include "ui/actions.h"
#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/projector.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>

namespace clatelier {

namespace {

/// In steps a second.
constexpr std::array<int, 5> playSpeeds = {1, 2, 5, 20, 200};
constexpr int mostFramesASecond = 20;
constexpr int leastHeightForBoth = 590;
constexpr int scrollBarWidth = 8;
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

/// A file that was only saved under a new name, or whose kernel was renamed, is still the same work.
bool isOtherWork(const TraceOutcome &before, const TraceOutcome &after)
{
    return before.source.path() != after.source.path() &&
           before.trace->launches.front().kernel != after.trace->launches.front().kernel;
}

} // namespace

struct MemoryView::Replay
{
    Replay(std::shared_ptr<const TraceOutcome> traced, Order order, const std::stop_token &stop)
        : outcome(std::move(traced)),
          timeline(possibleTimeline(*outcome->trace, order, outcome->races, stop)),
          history(timeline, outcome->races, stop)
    {
    }

    std::shared_ptr<const TraceOutcome> outcome;
    Timeline timeline;
    MemoryHistory history;
};

MemoryView::MemoryView(Actions &actions, QWidget *parent)
    : QWidget(parent),
      m_view(std::make_unique<Viewpoint>()),
      m_footprint(std::make_unique<Footprint>()),
      m_pages(new QStackedLayout(this)),
      m_empty(new EmptyView(Text::tr("Your kernel will run here, step by step"),
                            Text::tr("Type a kernel, and see which work-item touches which cell of which memory."))),
      m_pictures(new QTabBar),
      m_note(new QLabel),
      m_splitter(new QSplitter(Qt::Vertical)),
      m_scroll(new QScrollArea),
      m_inspector(new Inspector),
      m_sentence(new QLabel),
      m_scrubber(new Scrubber),
      m_speed(new QComboBox),
      m_order(new QComboBox)
{
    setObjectName("memoryView"_L1);
    addActions(actions);
    m_canvas = new MemoryCanvas([this](const Target &target) {
        return m_replay ? describeTarget(m_replay->history, m_replay->outcome->source, *m_view, target) : Text();
    });
    auto *banner = new Banner;
    m_export = new ExportButton(banner, [this] {
        const auto prepare = [this](const QString &path) { return m_canvas->snapshot(path); };
        return std::vector<ExportButton::Format>{{Text::tr("This step as SVG…"), u"step.svg"_s, prepare},
                                                 {Text::tr("This step as PNG…"), u"step.png"_s, prepare}};
    });
    m_scroll->setWidget(m_canvas);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    onThemeChange(m_scroll, [this] {
        m_scroll->verticalScrollBar()->setStyleSheet(
            u"QScrollBar { width: %1px; background: %2; } QScrollBar::handle { background: %3; border-radius: 3px; margin: 1px; min-height: 24px; } QScrollBar::add-line, QScrollBar::sub-line { height: 0; } QScrollBar::add-page, QScrollBar::sub-page { background: none; }"_s
                .arg(scrollBarWidth)
                .arg(Theme::current().window.name(), Theme::current().mutedText.name()));
    });
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_splitter->addWidget(m_scroll);
    m_splitter->addWidget(m_inspector);
    m_splitter->setChildrenCollapsible(false);
    m_sentence->setObjectName("sentence"_L1);
    m_sentence->setTextFormat(Qt::RichText);
    m_sentence->setWordWrap(true);
    m_sentence->setIndent(8);
    setRole(m_sentence, "card");

    auto *below = new QVBoxLayout;
    below->setContentsMargins(8, 5, 8, 6);
    below->setSpacing(2);
    below->addWidget(m_sentence);
    auto *progress = new QHBoxLayout;
    progress->setSpacing(8);
    progress->addWidget(m_scrubber, 1);
    progress->addWidget(m_note);
    below->addLayout(progress);
    below->addLayout(makeButtonRow(actions));
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(makeTopRow());
    column->addWidget(banner);
    column->addWidget(m_splitter, 1);
    column->addLayout(below);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(page);

    connectParts();
    onLanguageChange(this, [this] { retranslate(); });
    onThemeChange(this, [this] {
        // Two lines always, so that the picture holds still.
        m_sentence->setFixedHeight((2 * QFontMetrics(QApplication::font()).lineSpacing()) + 8);
        retranslate();
    });
    adopt(nullptr);
}

MemoryView::~MemoryView() = default;

void MemoryView::addActions(Actions &actions)
{
    const auto add = [&](const char *id, const Text &title, const QKeySequence &keys,
                         const std::function<void()> &command) {
        m_actions.append(actions.add(id, title, {keys}, [this, command] {
            Q_EMIT activated();
            command();
        }));
    };
    const auto barrier = [this](bool isForwards) {
        seek(m_replay->timeline.barrierFrom(m_view->position, isForwards));
    };
    add("debug.play", Text::tr("Play or Pause"), Qt::Key_F7, [this] { setPlaying(!m_clock.isActive()); });
    add("debug.step", Text::tr("Step", "a command: go one step on"), Qt::Key_F10,
        [this] { seek(std::int64_t{m_view->position} + 1); });
    add("debug.stepBack", Text::tr("Step Back"), Qt::SHIFT | Qt::Key_F10,
        [this] { seek(std::int64_t{m_view->position} - 1); });
    add("debug.nextBarrier", Text::tr("Next Barrier"), Qt::Key_F11, [barrier] { barrier(true); });
    add("debug.previousBarrier", Text::tr("Previous Barrier"), Qt::SHIFT | Qt::Key_F11, [barrier] { barrier(false); });
    add("debug.continue", Text::tr("Continue to Breakpoint"), Qt::CTRL | Qt::Key_F10,
        [this] { continueToBreakpoint(1); });
    add("debug.continueBack", Text::tr("Back to Breakpoint"), Qt::CTRL | Qt::SHIFT | Qt::Key_F10,
        [this] { continueToBreakpoint(-1); });
    add("debug.toStart", Text::tr("Go to Start"), Qt::CTRL | Qt::SHIFT | Qt::Key_F11, [this] { seek(0); });
    add("debug.toEnd", Text::tr("Go to End"), Qt::CTRL | Qt::Key_F11, [this] { seek(m_replay->timeline.end()); });
}

QBoxLayout *MemoryView::makeTopRow()
{
    m_pictures->setObjectName("pictureTabs"_L1);
    m_pictures->setStyleSheet(u"QTabBar::tab { padding: 5px 8px; }"_s);
    m_pictures->setUsesScrollButtons(false);
    for (int tab = 0; tab < 3; ++tab)
        m_pictures->addTab({});
    m_note->setObjectName("stepNote"_L1);
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setRole(m_note, "muted");
    m_order->setObjectName("orderChoice"_L1);
    m_order->addItems({{}, {}});
    m_order->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_export->setObjectName("exportFrame"_L1);
    m_export->setAutoRaise(true);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(4, 1, 4, 1);
    row->setSpacing(4);
    row->addWidget(m_pictures);
    row->addStretch();
    row->addWidget(m_order);
    row->addWidget(m_export);
    return row;
}

QBoxLayout *MemoryView::makeButtonRow(Actions &actions)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    const std::initializer_list<std::pair<const char *, Text>> buttons = {
        {"debug.previousBarrier", Text::tr("‹ Barrier")},
        {"debug.stepBack", Text::tr("‹ Step")},
        {"debug.play", {}},
        {"debug.step", Text::tr("Step ›")},
        {"debug.nextBarrier", Text::tr("Barrier ›")}};
    for (const auto &[id, label] : buttons) {
        QAction *action = actions.at(id);
        auto *button = new QPushButton;
        button->setObjectName(action->objectName() + "Button"_L1);
        button->setStyleSheet(u"QPushButton { padding: 4px 7px; }"_s);
        button->setAutoRepeat(!label.isEmpty());
        if (label.isEmpty())
            setRole(button, "primary");
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::changed, button, [button, action] { button->setToolTip(action->toolTip()); });
        onLanguageChange(button, [button, action, words = label] {
            button->setToolTip(action->toolTip());
            if (!words.isEmpty())
                button->setText(words.toString());
        });
        row->addWidget(button);
    }
    m_speed->setObjectName("speedChoice"_L1);
    for (std::size_t index = 0; index < playSpeeds.size(); ++index)
        m_speed->addItem({});
    m_speed->setCurrentIndex(1);
    m_speed->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row->addWidget(m_speed);
    row->addStretch();
    return row;
}

void MemoryView::connectParts()
{
    const auto dismiss = [this] {
        choose({});
        m_canvas->setFocus();
    };
    connect(m_canvas, &MemoryCanvas::chosen, this, &MemoryView::choose);
    connect(m_canvas, &MemoryCanvas::escaped, this, dismiss);
    connect(m_canvas, &MemoryCanvas::cursorMoved, this, &MemoryView::reveal);
    connect(m_canvas, &MemoryCanvas::zoomed, this, [this](bool isIn) {
        m_pictures->setCurrentIndex(static_cast<int>(isIn ? Depiction::Values : Depiction::Map));
    });
    connect(m_inspector, &Inspector::momentChosen, this, &MemoryView::goTo);
    connect(m_inspector, &Inspector::dismissed, this, dismiss);
    connect(m_inspector, &Inspector::recordedOrderChosen, this,
            [this] { m_order->setCurrentIndex(static_cast<int>(Order::Recorded)); });
    connect(m_pictures, &QTabBar::currentChanged, this, [this](int index) {
        m_view->picture = static_cast<Depiction>(index);
        if (m_replay && m_view->cell)
            m_view->pans[m_view->cell->region] = elementOf(m_replay->history, *m_view->cell);
        refresh();
    });
    connect(m_order, &QComboBox::currentIndexChanged, this, &MemoryView::build);
    connect(m_speed, &QComboBox::currentIndexChanged, this, [this] { setPlaying(m_clock.isActive()); });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int value) { seek(value); });
    connect(&m_clock, &QTimer::timeout, this, &MemoryView::advance);
    for (QWidget *part : std::initializer_list<QWidget *>{m_scroll, m_splitter})
        part->installEventFilter(this);
}

void MemoryView::retranslate()
{
    m_pictures->setAccessibleName(tr("Picture"));
    const std::array<std::pair<QString, QString>, 3> tabs = {
        {{tr("Values"), tr("Cells with their values (+)")},
         {tr("Map"), tr("Whole arrays, coloured by work-item (-)")},
         {tr("NDRange"), tr("The groups of the launch, and the ids of their work-items")}}};
    for (int index = 0; index < m_pictures->count(); ++index) {
        m_pictures->setTabText(index, tabs.at(index).first);
        m_pictures->setTabToolTip(index, tabs.at(index).second);
    }
    m_order->setAccessibleName(tr("Order of the work-items"));
    m_order->setToolTip(tr("OpenCL promises no order between barriers. These are two that a device may take."));
    m_order->setItemText(static_cast<int>(Order::LockStep), tr("In lock-step"));
    m_order->setItemText(static_cast<int>(Order::Recorded), tr("One at a time"));
    m_speed->setAccessibleName(tr("Steps a second"));
    m_speed->setToolTip(m_speed->accessibleName());
    for (int index = 0; index < m_speed->count(); ++index)
        m_speed->setItemText(index, tr("%1/s").arg(playSpeeds.at(index)));
    m_canvas->setAccessibleName(tr("Memory and work-items"));
    auto *play = findChild<QPushButton *>("debug.playButton"_L1);
    const QFontMetrics metrics(QApplication::font());
    play->setMinimumWidth(std::max(metrics.horizontalAdvance(tr("Play")), metrics.horizontalAdvance(tr("Pause"))) + 20);
    setPlaying(m_clock.isActive());
    refresh();
}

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
    const int narrow = m_scroll->width() - scrollBarWidth;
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

void MemoryView::announceLine()
{
    Place place;
    if (m_outcome && m_replay)
        place = placeOfLine(m_replay->outcome->source, m_replay->timeline.lineOf(m_view->position));
    if (std::exchange(m_line, place) != place)
        Q_EMIT lineChanged(place);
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

void MemoryView::hideEvent(QHideEvent * /*event*/)
{
    setPlaying(false);
}

} // namespace clatelier
