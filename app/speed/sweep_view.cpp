#include "speed/sweep_view.h"

#include "charts/export_button.h"
#include "experiment/files.h"
#include "speed/break_even.h"
#include "speed/sweep_chart.h"
#include "speed/sweep_form.h"
#include "speed/sweep_proposal.h"
#include "speed/sweep_table.h"
#include "speed/sweep_words.h"
#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTreeView>

namespace clatelier {

namespace {

constexpr std::array allMeasures = {SpeedMeasure::Time, SpeedMeasure::Bandwidth, SpeedMeasure::Arithmetic};

QStandardItem &choiceOf(const QComboBox &box, int index)
{
    return *qobject_cast<QStandardItemModel *>(box.model())->item(index);
}

void showIfAny(QLabel *label, const Text &words)
{
    setLiveText(label, words);
    label->setVisible(!words.toString().isEmpty());
}

EmptyView *makeEmptySweep(SpeedMode mode)
{
    if (mode == SpeedMode::Sweep) {
        return new EmptyView(Text::tr("No sweep yet"),
                             Text::tr("A sweep times your kernel at each value, and checks each result. Choose what "
                                      "to vary, and press Start."));
    }
    return new EmptyView(Text::tr("No break-even chart yet"),
                         Text::tr("Press Start to see from which size on parallel beats serial, with and without the "
                                  "transfers to the device."));
}

} // namespace

SweepView::SweepView(SpeedMode mode, QWidget *parent)
    : ScrollArea(parent),
      m_runs{mode},
      m_form(new SweepForm(mode)),
      m_start(new QPushButton),
      m_leaveLesson(new QPushButton),
      m_progress(new QProgressBar),
      m_state(makeLabel({}, "muted")),
      m_banner(new Banner),
      m_tools(new QWidget),
      m_measure(new QComboBox),
      m_look(new QComboBox),
      m_logAcross(new QToolButton),
      m_logUp(new QToolButton),
      m_empty(makeEmptySweep(mode)),
      m_chart(new SweepChart),
      m_rows(new SweepTable(this)),
      m_table(new QTreeView),
      m_verdict(makeLabel({})),
      m_apply(new QPushButton),
      m_notes(makeLabel({}, "muted"))
{
    const std::initializer_list<std::pair<QObject *, const char *>> names = {
        {this, "View"},         {m_start, "Start"},   {m_leaveLesson, "Own"}, {m_progress, "Progress"},
        {m_state, "State"},     {m_banner, "Banner"}, {m_measure, "Measure"}, {m_look, "Look"},
        {m_logAcross, "LogX"},  {m_logUp, "LogY"},    {m_chart, "Chart"},     {m_table, "Table"},
        {m_verdict, "Verdict"}, {m_apply, "Apply"},   {m_notes, "Notes"}};
    for (const auto &[object, name] : names)
        object->setObjectName((mode == SpeedMode::Sweep ? u"sweep"_s : u"breakEven"_s) + QLatin1StringView(name));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(70, 10);
    for (QComboBox *box : {m_measure, m_look}) {
        box->addItems(QStringList(3, QString()));
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    for (QToolButton *button : {m_logAcross, m_logUp})
        button->setCheckable(true);
    m_table->setModel(m_rows);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setMaximumSectionSize(420);
    fillLayout();
    connectControls();
    onLanguageChange(this, [this] { refresh(); });
}

void SweepView::fillLayout()
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 8, 10, 6);
    layout->setSpacing(5);
    layout->addWidget(m_form);
    auto *top = new QHBoxLayout;
    layout->addLayout(top);
    top->addWidget(m_start);
    top->addWidget(m_progress);
    top->addWidget(m_state, 1);
    top->addWidget(m_leaveLesson);
    layout->addWidget(m_banner);
    layout->addWidget(m_tools);
    auto *tools = new QHBoxLayout(m_tools);
    tools->setContentsMargins({});
    tools->setSpacing(4);
    for (QWidget *tool : std::initializer_list<QWidget *>{m_look, m_measure, m_logAcross, m_logUp})
        tools->addWidget(tool);
    tools->addStretch();
    tools->addWidget(makeExportButton());
    for (QWidget *page : std::initializer_list<QWidget *>{m_empty, m_chart, m_table})
        layout->addWidget(page, 1);
    auto *verdict = new QHBoxLayout;
    layout->addLayout(verdict);
    verdict->addWidget(m_verdict, 1);
    verdict->addWidget(m_apply, 0, Qt::AlignRight);
    layout->addWidget(m_notes);
    setWidget(content);
}

void SweepView::connectControls()
{
    // One button for both, so that the focus stays where it is.
    connect(m_start, &QPushButton::clicked, this, [this] {
        if (m_isRunning)
            Q_EMIT stopWanted();
        else
            Q_EMIT startWanted();
    });
    connect(m_form, &SweepForm::entered, this, &SweepView::startWanted);
    connect(m_leaveLesson, &QPushButton::clicked, this, [this] {
        if (m_isRunning)
            Q_EMIT stopWanted();
        clear();
        m_start->setFocus();
    });
    connect(m_measure, &QComboBox::activated, this, [this](int index) {
        m_chosenMeasure = static_cast<SpeedMeasure>(index);
        m_chosenLogUp.reset();
        refresh();
    });
    connect(m_look, &QComboBox::activated, this, [this](int index) {
        m_chosenLook = static_cast<Look>(index);
        refresh();
    });
    connect(m_logAcross, &QToolButton::clicked, this, [this](bool isOn) {
        m_chosenLogAcross = isOn;
        refresh();
    });
    connect(m_logUp, &QToolButton::clicked, this, [this](bool isOn) {
        m_chosenLogUp = isOn;
        refresh();
    });
    connect(m_apply, &QPushButton::clicked, this, [this] {
        if (const std::optional<std::size_t> point = applicablePoint()) {
            const auto [axes, values] = valuesToApply(*point);
            Q_EMIT applyWanted(axes, values);
        }
    });
}

QWidget *SweepView::makeExportButton()
{
    return new ExportButton(m_banner, [this] {
        const QString name = m_runs.mode == SpeedMode::Sweep ? u"sweep"_s : u"break-even"_s;
        // The points may change while the file is being chosen.
        const auto prepare = [this](const SweepResult &result) {
            return [this, result](const QString &path) { return prepareExport(result, path); };
        };
        std::vector<ExportButton::Format> formats;
        if (m_chart->isVisible())
            formats = ExportButton::pictureFormats(name, prepare(*m_runs.results().front()));
        if (m_runs.own)
            formats.push_back({Text::tr("Its numbers as CSV…"), name + ".csv"_L1, prepare(*m_runs.own)});
        if (m_runs.recorded) {
            formats.push_back({Text::tr("The recorded numbers as CSV…"), name + "-recorded.csv"_L1,
                               prepare(m_runs.recorded->result)});
        }
        return formats;
    });
}

std::function<void()> SweepView::prepareExport(const SweepResult &result, const QString &path)
{
    if (!path.endsWith(".csv"_L1, Qt::CaseInsensitive))
        return m_chart->snapshot(path);
    return [path, csv = m_runs.mode == SpeedMode::Sweep ? sweepCsv(result) : breakEvenCsv(result)] {
        writeFile(path, csv);
    };
}

void SweepView::exportTo(const QString &path)
{
    prepareExport(*m_runs.results().at(0), path)();
}

void SweepView::setLaunch(const Experiment &experiment, const QString &source)
{
    m_launch = experiment;
    m_source = source;
    m_form->setLaunch(experiment, source);
    showControls();
    showVerdict();
}

void SweepView::showLesson(SpeedMeasure measure, std::optional<RecordedRun> recorded, QStringList sizeAxes)
{
    clear();
    m_showsLesson = true;
    m_chosenMeasure = measure;
    m_runs.recorded = std::move(recorded);
    m_runs.sizeAxes = std::move(sizeAxes);
    refresh();
}

void SweepView::clear()
{
    m_runs = {m_runs.mode};
    m_showsLesson = false;
    m_chosenLook.reset();
    m_chosenLogAcross.reset();
    m_chosenLogUp.reset();
    m_banner->hide();
    end();
}

void SweepView::begin()
{
    m_isRunning = true;
    m_banner->hide();
    m_progress->setRange(0, 0);
    showControls();
    showVerdict();
}

void SweepView::showActivity(const Text &activity)
{
    setLiveText(m_state, activity);
    m_progress->setAccessibleName(activity.toString());
}

void SweepView::showPoints(SweepResult soFar, std::size_t pointsDone)
{
    // Only now is the last sweep replaced, so that a slip in the form costs nothing.
    if (pointsDone == 0) {
        m_sweptLaunch = m_launch;
        m_sweptSource = m_source;
        if (!m_showsLesson)
            m_runs.sizeAxes = sizeAxesOf(m_launch, soFar.axes);
        if (m_runs.own && m_runs.own->axes != soFar.axes)
            m_chosenLook = m_chosenLook == Table ? m_chosenLook : std::nullopt;
    }
    m_progress->setRange(0, static_cast<int>(soFar.points.size()));
    m_progress->setValue(static_cast<int>(pointsDone));
    m_runs.own = std::move(soFar);
    refresh();
}

void SweepView::end(const Text &note)
{
    m_isRunning = false;
    showActivity(note);
    refresh();
}

void SweepView::refresh()
{
    showControls();
    showChart();
    showVerdict();
}

void SweepView::showControls()
{
    m_form->setVisible(!m_showsLesson);
    m_form->setEnabled(!m_launch.launches.empty());
    m_leaveLesson->setVisible(m_showsLesson && !m_launch.launches.empty());
    m_leaveLesson->setText(tr("Choose your own"));
    m_progress->setVisible(m_isRunning);
    m_start->setEnabled(m_isRunning || m_showsLesson || !m_launch.launches.empty());
    if (m_isRunning)
        m_start->setText(Text::tr("Stop").toString());
    else
        m_start->setText(m_showsLesson ? tr("Measure again") : tr("Start", "a sweep"));
    setRole(m_start, m_isRunning || m_showsLesson ? "" : "primary");
}

void SweepView::showChart()
{
    const bool hasRuns = !m_runs.results().empty();
    Look look = m_chosenLook.value_or(m_runs.hasTwoDimensionalGroups() ? HeatMap : Lines);
    if (look == HeatMap && !m_runs.fitsHeatMap())
        look = Lines;
    m_look->setItemText(Lines, tr("Chart"));
    m_look->setItemText(HeatMap, tr("Heat map"));
    m_look->setItemText(Table, tr("Table"));
    m_look->setAccessibleName(tr("Show as"));
    choiceOf(*m_look, HeatMap).setEnabled(m_runs.fitsHeatMap());
    m_look->setCurrentIndex(look);

    for (const SpeedMeasure measure : allMeasures) {
        QStandardItem &choice = choiceOf(*m_measure, static_cast<int>(measure));
        choice.setText(titleOf(measure).toString());
        choice.setEnabled(m_runs.has(measure));
        choice.setToolTip(choice.isEnabled() ? QString()
                                             : Text::tr("No launch says how much work it does.").toString());
    }
    const SpeedMeasure measure = m_runs.has(m_chosenMeasure) ? m_chosenMeasure : SpeedMeasure::Time;
    m_measure->setAccessibleName(tr("What the chart shows"));
    m_measure->setCurrentIndex(static_cast<int>(measure));
    m_measure->setVisible(m_runs.mode == SpeedMode::Sweep && look != Table);

    SweepPicture picture = pictureOf(m_runs, measure, look == HeatMap);
    picture.isLogAcross = picture.allowsLogAcross() && m_chosenLogAcross.value_or(picture.isLogAcross);
    picture.isLogUp = m_chosenLogUp.value_or(picture.isLogUp);
    const bool hasAxes = look == Lines && picture.kind == SweepPicture::Kind::Lines;
    m_logAcross->setText(tr("log x"));
    m_logAcross->setToolTip(tr("Logarithmic axis"));
    m_logAcross->setChecked(picture.isLogAcross);
    m_logAcross->setVisible(hasAxes && picture.allowsLogAcross());
    m_logUp->setText(tr("log y"));
    m_logUp->setToolTip(tr("Logarithmic axis"));
    m_logUp->setChecked(picture.isLogUp);
    m_logUp->setVisible(hasAxes);
    m_chart->setPicture(std::move(picture));
    m_chart->setAccessibleName(tr("Chart"));
    m_table->setAccessibleName(tr("Table"));
    m_rows->setRuns(look == Table ? m_runs : SweepRuns());
    m_table->setColumnHidden(SweepTable::Bandwidth, !m_runs.has(SpeedMeasure::Bandwidth));
    m_table->setColumnHidden(SweepTable::Arithmetic, !m_runs.has(SpeedMeasure::Arithmetic));

    m_empty->setVisible(!hasRuns);
    m_tools->setVisible(hasRuns);
    m_chart->setVisible(hasRuns && look != Table);
    m_table->setVisible(hasRuns && look == Table);
}

std::optional<std::size_t> SweepView::applicablePoint() const
{
    if (!m_runs.own || m_runs.mode != SpeedMode::Sweep || m_showsLesson || m_isRunning ||
        m_sweptLaunch.sourcePath() != m_launch.sourcePath())
        return std::nullopt;
    return winnerOf(*m_runs.own, m_runs.sizeAxes, 0);
}

std::pair<std::vector<SweepAxis>, QStringList> SweepView::valuesToApply(std::size_t point) const
{
    std::pair<std::vector<SweepAxis>, QStringList> tuning;
    for (std::size_t axis = 0; axis < m_runs.own->axes.size(); ++axis) {
        if (m_runs.sizeAxes.contains(m_runs.own->axes[axis].name))
            continue;
        tuning.first.push_back(m_runs.own->axes[axis]);
        tuning.second.append(m_runs.own->points[point].values[static_cast<qsizetype>(axis)]);
    }
    return tuning;
}

void SweepView::showVerdict()
{
    showIfAny(m_verdict,
              verdictOfSweep(m_runs, static_cast<SpeedMeasure>(std::max(m_measure->currentIndex(), 0)), !m_isRunning));
    const bool isStale = m_runs.own && m_sweptLaunch.sourcePath() == m_launch.sourcePath() && m_sweptSource != m_source;
    showIfAny(m_notes, Text::joined({isStale ? Text::tr("The code has changed since this was measured.") : Text(),
                                     notesOfSweep(m_runs)},
                                    u"\n"_s));
    QStringList settings;
    if (const std::optional<std::size_t> point = applicablePoint()) {
        const auto [axes, values] = valuesToApply(*point);
        for (const SweepAxis &axis : axes)
            settings.append(axis.name + u'=' + values[settings.size()]);
    }
    m_apply->setText(tr("Apply %1", "values, such as tile=16").arg(settings.join(u' ').replace(u'&', "&&"_L1)));
    m_apply->setVisible(!settings.isEmpty());
}

} // namespace clatelier
