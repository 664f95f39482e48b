#include "timeline/timeline_view.h"

#include "editor/severity_mark.h"
#include "experiment/files.h"
#include "timeline/call_model.h"
#include "timeline/lane_figure.h"
#include "timeline/timeline_csv.h"
#include "timeline/timeline_words.h"
#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/scroll_area.h"
#include "ui/wrapping_label.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableView>

namespace clatelier {

namespace {

constexpr double scrollSteps = 1e9;

QScrollArea *makeScrollArea(QWidget *content)
{
    auto *area = new ScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace

TimelineView::TimelineView(QWidget *parent)
    : QWidget(parent),
      m_pages(new QStackedWidget),
      m_empty(new EmptyView({}, {})),
      m_stale(makeLabel(Text::tr("The code has changed since this run."), "muted")),
      m_summary(new WrappingLabel),
      m_parts(new QSplitter(Qt::Vertical)),
      m_figure(new LaneFigure),
      m_laneArea(makeScrollArea(m_figure)),
      m_model(new CallModel(this)),
      m_list(new QTableView),
      m_details(new WrappingLabel)
{
    const std::initializer_list<std::pair<QWidget *, const char *>> names = {
        {this, "timelineView"},      {m_stale, "timelineStale"}, {m_summary, "timelineSummary"},
        {m_figure, "timelineLanes"}, {m_list, "timelineList"},   {m_details, "timelineDetails"}};
    for (const auto &[widget, name] : names)
        widget->setObjectName(name);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makeContent());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages);
    m_stale->hide();
    setSubject({});

    connect(m_figure, &LaneFigure::itemChosen, this, &TimelineView::choose);
    connect(m_figure, &LaneFigure::heightChanged, this, &TimelineView::fitParts, Qt::QueuedConnection);
    connect(m_parts, &QSplitter::splitterMoved, this, [this] { m_isDivided = true; });
    onThemeChange(this, [this] {
        showSummary();
        showDetails();
    });
    onLanguageChange(this, [this] {
        m_list->setAccessibleName(tr("Calls and commands"));
        Q_EMIT m_model->headerDataChanged(Qt::Horizontal, 0, CallModel::ColumnCount - 1);
        showSummary();
        showDetails();
        fitParts();
    });
}

QWidget *TimelineView::makeContent()
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 8, 10, 4);
    layout->setSpacing(6);
    auto *banner = new Banner;
    layout->addWidget(banner);
    layout->addLayout(makeToolRow(banner));
    layout->addWidget(m_stale);
    layout->addWidget(m_summary);
    m_summary->setTextFormat(Qt::RichText);
    layout->addWidget(m_parts, 1);
    setUpList();
    m_details->setTextFormat(Qt::RichText);
    m_details->setAlignment(Qt::AlignTop);
    m_details->setMargin(4);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse |
                                       Qt::LinksAccessibleByKeyboard);
    connect(m_details, &QLabel::linkActivated, this, [this] { Q_EMIT traceWanted(m_figure->chosen().command); });
    m_parts->setHandleWidth(1);
    m_parts->addWidget(makeLaneArea());
    m_parts->addWidget(m_list);
    QScrollArea *detailsArea = makeScrollArea(m_details);
    onLanguageChange(detailsArea, [detailsArea] { detailsArea->setAccessibleName(tr("Details")); });
    m_parts->addWidget(detailsArea);
    m_parts->setStretchFactor(1, 1);
    return content;
}

QLayout *TimelineView::makeToolRow(Banner *banner)
{
    auto *row = new QHBoxLayout;
    const auto addZoom = [&](const char *name, const Text &label, const Text &meaning,
                             const std::function<void()> &command) {
        auto *button = new QToolButton;
        button->setObjectName(name);
        onLanguageChange(button, [button, label, meaning] {
            button->setText(label.toString());
            button->setToolTip(meaning.toString());
            button->setAccessibleName(meaning.toString());
        });
        connect(button, &QToolButton::clicked, this, command);
        row->addWidget(button);
    };
    addZoom("timelineZoomOut", Text::verbatim(u"−"_s), Text::tr("Zoom out"), [this] { m_figure->zoom(2); });
    addZoom("timelineZoomIn", Text::verbatim(u"+"_s), Text::tr("Zoom in"), [this] { m_figure->zoom(0.5); });
    addZoom("timelineShowAll", Text::tr("Show all"), Text::tr("Show all"), [this] { m_figure->setView({0, 1}); });
    row->addStretch(1);
    row->addWidget(makeViewButton());

    auto *exporter = new ExportButton(banner, [this] {
        const auto prepare = std::bind_front(&TimelineView::prepareExport, this);
        std::vector<ExportButton::Format> formats = ExportButton::pictureFormats(u"timeline"_s, prepare);
        formats.push_back({Text::tr("The commands as CSV…"), u"commands.csv"_s, prepare});
        const auto prepareCalls = [subject = m_figure->subject()](const QString &path) -> ExportButton::Writer {
            return [subject, path] { writeFile(path, callsCsv(subject)); };
        };
        if (m_model->listsCalls())
            formats.push_back({Text::tr("The calls as CSV…"), u"calls.csv"_s, prepareCalls});
        return formats;
    });
    exporter->setObjectName("exportTimeline"_L1);
    row->addWidget(exporter);
    return row;
}

QWidget *TimelineView::makeViewButton()
{
    auto *button = new QToolButton;
    auto *menu = new QMenu(button);
    button->setObjectName("timelineOptions"_L1);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    onLanguageChange(button, [button] { button->setText(tr("Options")); });
    const auto add = [menu](const Text &title, bool isChecked) {
        QAction *action = menu->addAction(QString());
        action->setCheckable(true);
        action->setChecked(isChecked);
        onLanguageChange(menu, [action, title] { action->setText(title.toString()); });
        return action;
    };
    connect(add(Text::tr("Fold long pauses between commands"), true), &QAction::toggled, m_figure,
            &LaneFigure::setFolding);
    menu->addSeparator();
    auto *filters = new QActionGroup(menu);
    using enum CallModel::Filter;
    for (const CallModel::Filter filter : {Main, All, Marked}) {
        connect(filters->addAction(add(CallModel::titleOf(filter), filter == Main)), &QAction::triggered, this,
                [this, filter] {
                    m_model->setFilter(filter);
                    select(m_figure->chosen());
                    fitParts();
                });
    }
    connect(m_model, &CallModel::modelReset, filters, [this, filters] { filters->setVisible(m_model->listsCalls()); });
    return button;
}

QWidget *TimelineView::makeLaneArea()
{
    auto *area = new QWidget;
    auto *bar = new QScrollBar(Qt::Horizontal);
    bar->setObjectName("timelinePosition"_L1);
    auto *layout = new QVBoxLayout(area);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_laneArea, 1);
    layout->addWidget(bar);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(policy);
    m_laneArea->setFocusPolicy(Qt::NoFocus);
    connect(m_figure, &LaneFigure::viewChanged, bar, [this, bar] {
        const QSignalBlocker quiet(bar);
        const Range view = m_figure->view();
        const int page = std::max(static_cast<int>(2 * view.halfWidth() * scrollSteps), 1);
        bar->setRange(0, static_cast<int>(scrollSteps) - page);
        bar->setVisible(bar->maximum() > 0);
        bar->setPageStep(page);
        bar->setSingleStep(std::max(page / 10, 1));
        bar->setValue(static_cast<int>(std::lround(view.low * scrollSteps)));
    });
    connect(bar, &QScrollBar::valueChanged, m_figure, [this](int value) {
        const double low = value / scrollSteps;
        m_figure->setView({low, low + (2 * m_figure->view().halfWidth())});
    });
    return area;
}

void TimelineView::setUpList()
{
    m_list->setModel(m_model);
    m_list->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setTabKeyNavigation(false);
    m_list->setShowGrid(false);
    m_list->setWordWrap(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->verticalHeader()->hide();
    m_list->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_list->verticalHeader()->setMinimumSectionSize(1);
    m_list->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    QHeaderView *header = m_list->horizontalHeader();
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setResizeContentsPrecision(100);
    header->setSectionResizeMode(CallModel::Name, QHeaderView::Stretch);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &rows) {
        if (!rows.isEmpty() && rows.first().top() != m_model->rowOf(m_figure->chosen()))
            choose(m_model->itemAt(rows.first().top()));
    });
    connect(m_list, &QTableView::activated, m_figure, &LaneFigure::zoomToChosen);
}

void TimelineView::setSubject(const TimelineSubject &subject)
{
    const Observation *observation = subject.observation.get();
    if (observation != nullptr && subject.observation == m_figure->subject().observation)
        return;
    m_figure->setSubject(subject);
    m_model->setSubject(subject);
    m_pages->setCurrentIndex(m_figure->lanes().lanes.empty() ? 0 : 1);
    showEmptyTexts();
    showSummary();
    showDetails();
    // Once the summary has taken its room.
    QMetaObject::invokeMethod(this, &TimelineView::fitParts, Qt::QueuedConnection);
}

void TimelineView::setStale(bool isStale)
{
    m_stale->setVisible(isStale);
}

ExportButton::Writer TimelineView::prepareExport(const QString &path) const
{
    if (path.endsWith(".csv"_L1, Qt::CaseInsensitive))
        return [subject = m_figure->subject(), path] { writeFile(path, commandsCsv(subject)); };
    return m_figure->snapshot(path);
}

void TimelineView::setRunning(bool isRunning)
{
    m_isRunning = isRunning;
    showEmptyTexts();
}

void TimelineView::showEmptyTexts()
{
    if (m_isRunning)
        m_empty->setTexts(Text::tr("No timeline yet"), Text::tr("It appears here when the run has ended."));
    else if (m_figure->subject().observation)
        m_empty->setTexts(Text::tr("No timeline"), Text::tr("The program made no OpenCL call."));
    else
        m_empty->setTexts(
            Text::tr("No timeline yet"),
            Text::tr("Press Run. You will see when each transfer and launch was queued, started and ended."));
}

void TimelineView::showSummary()
{
    if (!m_figure->subject().observation)
        return;
    // A line breaks between two totals, and never between a number and its unit.
    QStringList totals;
    for (const Text &total : totalsOf(m_figure->lanes()))
        totals.append(richText(total).replace(u' ', QChar::Nbsp));
    QString html = totals.join(u"\u00a0· "_s);
    if (const Text remarks = remarksOn(m_figure->subject()); !remarks.isEmpty())
        html += uR"(<br><span style="color: %1">%2</span>)"_s.arg(Theme::current().mutedText.name(), richText(remarks));
    m_summary->setText(html);
}

void TimelineView::showProblemAt(const Place &place)
{
    const TimelineSubject &subject = m_figure->subject();
    for (int index = 0; subject.observation && index < std::ssize(subject.observation->calls); ++index) {
        const Place &own = subject.call(index).place;
        if (own.line == place.line && own.file == place.file && subject.markOf({.call = index})) {
            select(subject.itemOfCall(index));
            return;
        }
    }
}

void TimelineView::select(const TimelineItem &item)
{
    m_figure->choose(item);
    showDetails();
    if (const int row = m_model->rowOf(item); row >= 0)
        m_list->setCurrentIndex(m_model->index(row, 0));
    else
        m_list->clearSelection();
    if (!item.isEmpty())
        m_laneArea->ensureVisible(0, m_figure->rectOf(item).center().toPoint().y(), 0, fontMetrics().height());
}

void TimelineView::choose(const TimelineItem &item)
{
    select(item);
    if (item.isEmpty())
        return;
    const TimelineSubject &subject = m_figure->subject();
    if (item.call != noIndex && subject.call(item.call).place.line > 0)
        Q_EMIT placeChosen(subject.call(item.call).place);
    else if (item.call == noIndex && subject.command(item.command).kind == CommandKind::Kernel)
        Q_EMIT kernelChosen(subject.command(item.command).kernel);
}

void TimelineView::showDetails()
{
    const TimelineItem item = m_figure->chosen();
    const TimelineSubject &subject = m_figure->subject();
    QString html;
    const auto add = [&html](const Text &words, const QColor &colour, bool isTitle = false) {
        html += uR"(<div style="color: %1; font-weight: %2">%3</div>)"_s.arg(
            colour.name(), isTitle ? u"600"_s : u"400"_s, richText(words));
    };
    const auto addAll = [&add](const std::vector<Text> &details) {
        for (const Text &detail : details)
            add(detail, Theme::current().text, &detail == details.data());
    };
    if (item.isEmpty()) {
        add(Text::tr(
                "Choose a bar or a row for its details. Zoom with the wheel, by dragging, or with + and −. The arrow "
                "keys go from bar to bar, and with Shift they pan."),
            Theme::current().mutedText);
    }
    for (const Finding &finding : subject.findingsOf(item))
        add(finding.title, tintOf(finding.severity).ink, true);
    if (item.command != noIndex && subject.traceable.contains(item.command))
        html +=
            uR"(<div><a href="trace">%1</a></div>)"_s.arg(tr("Show this launch in the Memory view").toHtmlEscaped());
    if (item.command != noIndex)
        addAll(detailsOfCommand(subject, item.command));
    if (item.call != noIndex)
        addAll(detailsOfCall(subject, item.call));
    m_details->setText(html);
    m_details->setFocusPolicy(html.contains("<a href"_L1) ? Qt::StrongFocus : Qt::ClickFocus);
}

void TimelineView::fitParts()
{
    for (const int column : {CallModel::Number, CallModel::Result, CallModel::Time})
        m_list->resizeColumnToContents(column);
    const QFontMetrics metrics = m_list->fontMetrics();
    // Rows further down may need more.
    m_list->setColumnWidth(
        CallModel::Time, std::max(m_list->columnWidth(CallModel::Time), metrics.horizontalAdvance(u"00,0 ms"_s) + 12));
    m_list->setColumnWidth(CallModel::Result, std::min(m_list->columnWidth(CallModel::Result), width() * 2 / 5));
    if (m_isDivided)
        return;
    // With room for the handles, since a pixel too few would bring a scroll bar.
    const int room = std::max(m_parts->height(), 300) - 4;
    const int details = std::min(6 * metrics.height(), room / 4);
    const int bar = findChild<QScrollBar *>("timelinePosition"_L1)->sizeHint().height();
    const int lanes = std::min(m_figure->minimumHeight() + 3 + bar, room - details - (5 * metrics.height()));
    m_parts->setSizes({lanes, room - lanes - details, details});
}

void TimelineView::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    QMetaObject::invokeMethod(this, &TimelineView::fitParts, Qt::QueuedConnection);
}

} // namespace clatelier
