#include "timings/timings_view.h"

#include "charts/export_button.h"
#include "experiment/files.h"
#include "timings/comparison.h"
#include "timings/timing_csv.h"
#include "timings/timing_plots.h"
#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTreeWidget>

namespace clatelier {

namespace {

struct Topic
{
    QLatin1StringView id;
    Text title;
    Plot (*plot)(const RunHistory &) = nullptr;
    QByteArray (*csv)(const RunHistory &) = nullptr;
};

const std::array<Topic, 3> &topics()
{
    static const std::array<Topic, 3> all = {{{"phases"_L1, Text::tr("Phases"), phasesPlot, phasesCsv},
                                              {"repeats"_L1, Text::tr("Repeats"), repeatsPlot, repeatsCsv},
                                              {"history"_L1, Text::tr("History"), historyPlot, historyCsv}}};
    return all;
}

QTreeWidget *makeList(const char *name)
{
    auto *list = new QTreeWidget;
    list->setObjectName(name);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setResizeContentsPrecision(20);
    return list;
}

QTreeWidgetItem *addRow(QTreeWidget *list, std::initializer_list<Text> cells)
{
    auto *item = new QTreeWidgetItem(list);
    int column = 0;
    for (const Text &cell : cells)
        item->setText(column++, cell.toString());
    return item;
}

QColor colourOf(Comparison::Verdict verdict)
{
    const Theme &theme = Theme::current();
    if (verdict == Comparison::Verdict::Unclear)
        return theme.mutedText;
    return (verdict == Comparison::Verdict::Faster ? theme.success : theme.error).ink;
}

} // namespace

TimingsView::TimingsView(QWidget *parent)
    : QWidget(parent),
      m_pages(new QStackedWidget),
      m_median(makeLabel({}, "title")),
      m_rates(makeLabel({}, "heading")),
      m_spread(makeLabel({}, "muted")),
      m_gain(makeLabel({})),
      m_topics(new QTabBar),
      m_chart(new Chart(Figure::Zoom::None)),
      m_launches(makeList("launchTimes")),
      m_repeats(makeLabel({}, "muted")),
      m_runs(makeList("runHistory")),
      m_restore(new QPushButton)
{
    const std::initializer_list<std::pair<QWidget *, const char *>> names = {
        {this, "timingsView"},      {m_median, "kernelTime"},     {m_rates, "kernelRates"},
        {m_spread, "kernelSpread"}, {m_gain, "editGain"},         {m_topics, "timingsTopic"},
        {m_chart, "timingsChart"},  {m_repeats, "repeatsSpread"}, {m_restore, "restoreCode"}};
    for (const auto &[widget, name] : names)
        widget->setObjectName(name);
    m_pages->addWidget(new EmptyView(Text::tr("No timings yet"),
                                     Text::tr("Press Run. You will see how long the kernel took, and after the next "
                                              "run what your edit gained.")));
    m_pages->addWidget(makeContent());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_pages);

    connect(m_topics, &QTabBar::currentChanged, this, &TimingsView::showTopic);
    onThemeChange(this, [this] { refresh(); });
    onLanguageChange(this, [this] {
        for (int index = 0; index < m_topics->count(); ++index)
            m_topics->setTabText(index, topics().at(index).title.toString());
        m_topics->setAccessibleName(tr("Chart"));
        m_launches->setAccessibleName(tr("Launches"));
        m_launches->setHeaderLabels({tr("Launch"), tr("Time"), tr("Share"), tr("Work-items"), tr("Rate")});
        m_runs->setAccessibleName(tr("History of runs"));
        m_runs->setHeaderLabels({tr("Run", "a noun"), tr("Kernel"), tr("Gain"), tr("What changed")});
        refresh();
    });
}

QWidget *TimingsView::makeContent()
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(6);
    auto *banner = new Banner;
    layout->addWidget(banner);
    layout->addWidget(makeHeadline());

    auto *exporter = new ExportButton(banner, [this] {
        return ExportButton::chartFormats(topics().at(m_topics->currentIndex()).id,
                                          std::bind_front(&TimingsView::prepareExport, this));
    });
    exporter->setObjectName("exportTimings"_L1);
    m_topics->setExpanding(false);
    for (const Topic &topic : topics())
        m_topics->addTab(topic.title.toString());
    auto *bar = new QHBoxLayout;
    layout->addLayout(bar);
    bar->addWidget(m_topics, 1);
    bar->addWidget(exporter);
    layout->addWidget(m_chart, 1);

    m_details = {makePhaseDetails(), m_repeats, makeHistoryDetails()};
    for (QWidget *details : m_details) {
        layout->addWidget(details, details == m_details.back() ? 1 : 0);
        details->hide();
    }
    return content;
}

QWidget *TimingsView::makeHeadline()
{
    auto *card = new QFrame;
    setRole(card, "card");
    m_median->setWordWrap(false);
    m_rates->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *first = new QHBoxLayout;
    first->addWidget(m_median);
    first->addWidget(m_rates, 1);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(3);
    layout->addLayout(first);
    layout->addWidget(m_spread);
    layout->addWidget(m_gain);
    return card;
}

QWidget *TimingsView::makePhaseDetails()
{
    auto *details = new QWidget;
    auto *layout = new QGridLayout(details);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setVerticalSpacing(3);
    layout->setColumnStretch(1, 1);
    int row = 0;
    for (const Phase &phase : phasesOf({})) {
        layout->addWidget(makeLabel(phase.title, "heading"), row, 0, Qt::AlignTop);
        layout->addWidget(makeLabel(phase.meaning, "muted"), row++, 1);
    }
    m_launches->header()->setStretchLastSection(false);
    layout->addWidget(m_launches, row, 0, 1, 2);
    return details;
}

QWidget *TimingsView::makeHistoryDetails()
{
    m_runs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto *clear = new QPushButton;
    clear->setObjectName("clearHistory"_L1);
    onLanguageChange(this, [this, clear] {
        m_restore->setText(tr("Bring back this code"));
        clear->setText(tr("Clear history"));
    });
    connect(clear, &QPushButton::clicked, this, &TimingsView::clearRequested);
    connect(m_runs, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_restore->setEnabled(selectedRun() != nullptr); });
    connect(m_restore, &QPushButton::clicked, this, [this] {
        // A copy, since the receiver may set another history.
        if (const RunRecord *run = selectedRun())
            Q_EMIT restoreRequested(QString(run->source));
    });

    auto *details = new QWidget;
    auto *layout = new QGridLayout(details);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_runs, 0, 0, 1, 3);
    layout->addWidget(m_restore, 1, 0);
    layout->addWidget(clear, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    return details;
}

void TimingsView::setHistory(std::vector<RunRecord> history)
{
    m_history = std::move(history);
    refresh();
}

void TimingsView::refresh()
{
    m_pages->setCurrentIndex(m_history.empty() ? 0 : 1);
    listRuns();
    if (m_history.empty())
        return;
    showHeadline(m_history.back());
    listLaunches(m_history.back());
    showTopic();
}

void TimingsView::showHeadline(const RunRecord &run)
{
    const Spread &spread = run.times.kernel;
    const auto repeats = std::ssize(run.times.kernelSamples);
    const Text lower = Text::duration(spread.lowerQuartile);
    const Text upper = Text::duration(spread.upperQuartile);
    setLiveText(m_median,
                run.hasRun() ? Text::tr("Kernel: %1").args(Text::duration(spread.median)) : Text::tr("No kernel ran"));
    setLiveText(m_rates, run.isSimulated ? Text() : describeRates(run.times.launches));
    setLiveText(m_spread, repeats > 1 ? Text::tr("The median of %n repeat(s) on %1. Half of them took %2 to %3.",
                                                 nullptr, repeats)
                                            .args(run.deviceName, lower, upper)
                                      : Text::tr("Timed once, on %1.").args(run.deviceName));
    m_spread->setVisible(run.hasRun());
    const Text extremes = Text::tr("The quickest took %1 and the slowest %2.")
                              .args(Text::duration(spread.minimum), Text::duration(spread.maximum));
    setLiveText(m_repeats, Text::joined({repeats > 1 ? extremes : Text(),
                                         Text::tr("Other programs and changing clock speeds disturb a timing, so the "
                                                  "kernel is run again and again and the middle value counts.")},
                                        u" "_s));

    const std::optional<Comparison> comparison = compareWithEarlier(m_history, m_history.size() - 1);
    m_gain->setVisible(run.hasRun());
    m_gain->setStyleSheet("color: "_L1 + colourOf(comparison.value_or(Comparison()).verdict).name());
    if (run.isSimulated) {
        setLiveText(m_gain, Text::tr("This run was simulated, so its times say nothing about speed. Choose a real "
                                     "device to measure."));
    } else if (comparison) {
        setLiveText(m_gain, Text::tr("Against run %1: %2. What changed: %3.")
                                .args(comparison->against, comparison->gain, comparison->changes));
    } else {
        setLiveText(m_gain, Text::tr("Edit the kernel and run it again to see what the edit gained."));
    }
}

void TimingsView::showTopic()
{
    if (m_history.empty())
        return;
    const auto current = static_cast<std::size_t>(m_topics->currentIndex());
    for (std::size_t index = 0; index < m_details.size(); ++index)
        m_details[index]->setVisible(index == current);
    m_chart->setAccessibleName(topics().at(current).title.toString());
    m_chart->setPlot(topics().at(current).plot(m_history));
}

void TimingsView::listLaunches(const RunRecord &run)
{
    const std::vector<LaunchTiming> &launches = run.times.launches;
    m_launches->clear();
    m_launches->setVisible(launches.size() > 1);
    double total = 0;
    for (const LaunchTiming &launch : launches)
        total += static_cast<double>(launch.spread.median.count());
    for (const LaunchTiming &launch : launches) {
        const int percent = qRound(100 * static_cast<double>(launch.spread.median.count()) / std::max(total, 1.0));
        addRow(m_launches,
               {Text::verbatim(launch.kernel), Text::duration(launch.spread.median), Text::tr("%1%").args(percent),
                describeSizes(launch), run.isSimulated ? Text() : describeRates({&launch, 1})});
    }
    const int rows = std::min(m_launches->topLevelItemCount(), 4) + 1;
    m_launches->setFixedHeight(m_launches->header()->sizeHint().height() +
                               (rows * std::max(m_launches->sizeHintForRow(0), 0)));
}

void TimingsView::listRuns()
{
    const QList<QTreeWidgetItem *> selection = m_runs->selectedItems();
    const QVariant selected = selection.isEmpty() ? QVariant() : selection.first()->data(0, Qt::UserRole);
    m_runs->clear();
    for (std::size_t index = m_history.size(); index-- > 0;) {
        const RunRecord &run = m_history[index];
        Comparison comparison = compareWithEarlier(m_history, index).value_or(Comparison());
        if (run.isSimulated)
            comparison.gain = Text::tr("simulated");
        else if (!comparison.gain.isEmpty() && comparison.against != m_history[index - 1].number)
            comparison.gain = Text::tr("%1 (against run %2)").args(comparison.gain, comparison.against);
        QTreeWidgetItem *item = addRow(m_runs, {Text::verbatim(QString::number(run.number)),
                                                run.hasRun() ? Text::duration(run.times.kernel.median) : Text(),
                                                comparison.gain, comparison.changes});
        item->setData(0, Qt::UserRole, run.number);
        item->setForeground(2, colourOf(comparison.verdict));
        const Text about = Text::joined({Text::verbatim(QLocale().toString(run.when, QLocale::ShortFormat)),
                                         Text::verbatim(run.deviceName), comparison.changes},
                                        u"\n"_s);
        for (int column = 0; column < m_runs->columnCount(); ++column)
            item->setToolTip(column, about.toString());
        if (selected == run.number)
            m_runs->setCurrentItem(item);
    }
    m_restore->setEnabled(selectedRun() != nullptr);
}

const RunRecord *TimingsView::selectedRun() const
{
    const QList<QTreeWidgetItem *> selection = m_runs->selectedItems();
    if (selection.isEmpty())
        return nullptr;
    const auto found =
        std::ranges::find(m_history, selection.first()->data(0, Qt::UserRole).toInt(), &RunRecord::number);
    return found == m_history.end() ? nullptr : &*found;
}

std::function<void()> TimingsView::prepareExport(const QString &path)
{
    if (m_history.empty())
        throw Failure(
            badInput("nothing-to-export", Text::tr("There are no timings to export."), Text::tr("Press Run first.")));
    if (path.endsWith(".csv"_L1, Qt::CaseInsensitive))
        return [path, csv = topics().at(m_topics->currentIndex()).csv(m_history)] { writeFile(path, csv); };
    return m_chart->snapshot(path);
}

void TimingsView::exportTo(const QString &path)
{
    prepareExport(path)();
}

} // namespace clatelier
