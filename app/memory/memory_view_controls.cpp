// The Memory view's widgets and commands.
#include "charts/export_button.h"
#include "memory/canvas.h"
#include "memory/inspector.h"
#include "memory/memory_view_parts.h"
#include "memory/scrubber.h"
#include "replay/bearings.h"
#include "ui/actions.h"
#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/wrapping_label.h"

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
      m_sentence(new WrappingLabel),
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
                .arg(pictureScrollBarWidth)
                .arg(Theme::current().window.name(), Theme::current().mutedText.name()));
    });
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_splitter->addWidget(m_scroll);
    m_splitter->addWidget(m_inspector);
    m_splitter->setChildrenCollapsible(false);
    m_sentence->setObjectName("sentence"_L1);
    m_sentence->setTextFormat(Qt::RichText);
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

} // namespace clatelier
