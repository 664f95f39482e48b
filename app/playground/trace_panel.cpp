#include "playground/trace_panel.h"

#include "cost/cost_view.h"
#include "editor/document.h"
#include "editor/editor_pane.h"
#include "memory/memory_view.h"
#include "playground/launch_row.h"
#include "playground/program_traces.h"
#include "tracing/trace_notes.h"
#include "ui/live.h"
#include "ui/projector.h"
#include "ui/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QStandardItemModel>
#include <QVBoxLayout>

namespace clatelier {

namespace {

// What can be spent after every pause in typing.
constexpr std::chrono::seconds typingTimeLimit{4};
constexpr std::uint32_t typingEventLimit = 2'000'000;

Text summaryOf(const TraceOrder &order, const TraceOutcome &outcome)
{
    const Findings &findings = outcome.run.findings;
    if (!outcome.trace)
        return {};
    if (std::ranges::count(findings, FindingKind::NotChecked, &Finding::kind) > 0)
        return Text::tr("Only in part: see Problems.");
    if (order.usesSmallSize)
        return Text::tr("`%1`. The full size is not checked.").args(order.run.experiment.small.toListText());
    return Text::tr("Every work-item is checked.");
}

} // namespace

TracePanel::TracePanel(Actions &actions, EditorPane &editor, QWidget *parent)
    : QWidget(parent),
      m_editor(editor),
      m_memory(new MemoryView(actions)),
      m_cost(new CostView),
      m_program(new ProgramTraces),
      m_experimentRows(new QWidget),
      m_scopeRow(new QWidget),
      m_scope(new QComboBox),
      m_groups(makeGroupsField()),
      m_summary(makeLabel({}, "muted"))
{
    m_scope->setObjectName(u"traceScope"_s);
    m_scope->addItems({{}, {}, {}});
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_groups->setObjectName(u"traceGroups"_s);
    m_groups->setText(u"0"_s);
    m_groups->hide();
    m_summary->setObjectName(u"traceSummary"_s);
    auto *row = new QHBoxLayout(m_scopeRow);
    row->setContentsMargins(8, 6, 8, 0);
    row->setSpacing(8);
    row->addWidget(m_scope);
    row->addWidget(m_groups);
    row->addWidget(m_summary, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_experimentRows);
    layout->addWidget(m_memory, 1);
    auto *rows = new QVBoxLayout(m_experimentRows);
    rows->setContentsMargins({});
    rows->addWidget(m_scopeRow);
    connectProgram();

    connect(m_scope, &QComboBox::activated, this, &TracePanel::chooseScope);
    connect(m_groups, &QLineEdit::textEdited, this, &TracePanel::chooseScope);
    connect(m_memory, &MemoryView::lineChanged, this, [this](const Place &line) {
        m_line = line;
        m_editor.setCurrentLine(isVisible() ? line : Place());
        // Not while the user is at work elsewhere and a new trace comes in.
        if (m_memory->isAncestorOf(QApplication::focusWidget()))
            followLine();
    });
    connect(m_memory, &MemoryView::activated, this, &TracePanel::followLine, Qt::QueuedConnection);
    connect(&editor, &EditorPane::breakpointsChanged, this,
            [this] { m_memory->setBreakpoints(m_editor.breakpoints()); });
    connect(m_cost, &CostView::notesChanged, &editor, &EditorPane::setLineNotes);
    connect(m_cost, &CostView::placeChosen, &editor, &EditorPane::showPlace);
    onLanguageChange(this, [this] { translate(); });
    onThemeChange(this, [this] { showScopeRow(); });
    clear();
}

void TracePanel::translate()
{
    m_scope->setItemText(SmallSize, tr("Small size"));
    m_scope->setItemText(FullSize, tr("Full size"));
    m_scope->setItemText(ChosenGroups, tr("Chosen groups"));
    m_scope->setAccessibleName(tr("What to simulate"));
    m_scope->setToolTip(tr("What to simulate. The small size is set at the end of the launch form."));
}

void TracePanel::connectProgram()
{
    m_program->setParent(this);
    for (QWidget *page : std::initializer_list<QWidget *>{this, m_cost}) {
        auto *row = new LaunchRow(*m_program);
        qobject_cast<QBoxLayout *>(page->layout())->insertWidget(0, row);
        connect(row, &LaunchRow::placeChosen, &m_editor, &EditorPane::showPlace);
    }
    connect(m_program, &ProgramTraces::traced, this,
            [this](const std::shared_ptr<const TraceOutcome> &outcome) { present(outcome, outcome->run.findings); });
    connect(m_program, &ProgramTraces::momentReached, m_memory, &MemoryView::showMoment);
}

void TracePanel::showProgram(std::shared_ptr<const SimulatedRun> run, bool isStale)
{
    m_experimentRows->hide();
    if (!run || run->launches.empty()) {
        m_memory->setEmptyTexts(Text::tr("Nothing simulated yet"),
                                Text::tr("Run the program with the simulator as its device. You then see each of its "
                                         "launches here, cell by cell."));
        m_memory->setOutcome(nullptr);
        m_cost->setTrace(nullptr, {});
    } else if (run.get() != m_program->run()) {
        m_memory->setEmptyTexts(Text::tr("Simulating…"), {});
    }
    m_program->setRun(std::move(run));
    m_memory->setStale(isStale);
}

void TracePanel::present(const std::shared_ptr<const TraceOutcome> &outcome, const Findings &findings)
{
    const auto why = std::ranges::find_if(
        findings, [](const Finding &finding) { return finding.kind != FindingKind::CompileWarning; });
    if (!outcome->trace && why != findings.end())
        m_memory->setEmptyTexts(why->title, Text::joined({why->explanation, why->hint}, u" "_s));
    m_memory->setOutcome(outcome);
    m_memory->setBreakpoints(m_editor.breakpoints());
    m_cost->setTrace(outcome->trace, outcome->source);
}

void TracePanel::followLine()
{
    if (m_program->run() == nullptr || !isVisible() || m_line.line == 0 ||
        (m_editor.current() != nullptr && m_editor.current()->path() == m_line.file))
        return;
    const QPointer<QWidget> focused = QApplication::focusWidget();
    m_editor.showPlace(Place(m_line));
    m_editor.setCurrentLine(m_line);
    if (focused && isAncestorOf(focused))
        focused->setFocus();
}

void TracePanel::setOrder(const Experiment &experiment, const std::map<QString, QString> &openFiles)
{
    const bool hasSmallSize = !experiment.small.items.empty();
    qobject_cast<QStandardItemModel *>(m_scope->model())->item(SmallSize)->setEnabled(hasSmallSize);
    if (!m_isScopeChosen || (!hasSmallSize && m_scope->currentIndex() == SmallSize))
        m_scope->setCurrentIndex(hasSmallSize ? SmallSize : FullSize);
    m_order = TraceOrder{.run = {experiment, {}, {typingTimeLimit}, openFiles}, .mostEvents = typingEventLimit};
}

void TracePanel::trace(const Experiment &experiment, const std::map<QString, QString> &openFiles)
{
    setOrder(experiment, openFiles);
    m_isWanted = true;
    start();
}

void TracePanel::adopt(const Experiment &experiment, const std::map<QString, QString> &openFiles,
                       const std::shared_ptr<const TraceOutcome> &outcome)
{
    m_lane.stop();
    setOrder(experiment, openFiles);
    take(outcome);
}

bool TracePanel::isOf(const Experiment &experiment, const std::map<QString, QString> &openFiles) const
{
    return m_order && m_order->run.experiment == experiment && m_order->run.openFiles == openFiles;
}

void TracePanel::replaceScopeRow(QWidget *widget)
{
    m_hasScopeRow = false;
    showScopeRow();
    m_experimentRows->layout()->addWidget(widget);
}

void TracePanel::showScopeRow()
{
    // On a projector the picture needs the room, unless there is cause to choose.
    const bool isPartial =
        m_outcome && std::ranges::count(m_outcome->run.findings, FindingKind::NotChecked, &Finding::kind) > 0;
    m_scopeRow->setVisible(m_hasScopeRow && (!isProjecting() || isPartial || m_isScopeChosen));
}

void TracePanel::setStale()
{
    m_lane.stop();
    m_order.reset();
    m_isWanted = false;
    m_memory->setStale(true);
}

void TracePanel::clear()
{
    setStale();
    m_program->setRun(nullptr);
    m_experimentRows->show();
    m_outcome.reset();
    m_lastDuration.reset();
    m_isScopeChosen = false;
    m_scope->setCurrentIndex(FullSize);
    m_groups->hide();
    showScopeRow();
    setLiveText(m_summary, {});
    m_memory->setEmptyTexts(
        Text::tr("Nothing simulated yet"),
        Text::tr("Once the kernel and its launch have no errors, you see it run here, cell by cell."));
    m_memory->setOutcome(nullptr);
    m_cost->setTrace(nullptr, {});
}

void TracePanel::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    m_lane.stop();
    start();
}

void TracePanel::chooseScope()
{
    m_isScopeChosen = true;
    m_groups->setVisible(m_scope->currentIndex() == ChosenGroups);
    m_isWanted = m_order.has_value();
    start();
}

void TracePanel::start()
{
    if (!m_isWanted || m_isPaused)
        return;
    m_order->usesSmallSize = m_scope->currentIndex() == SmallSize;
    m_order->groups = m_scope->currentIndex() == ChosenGroups ? groupsIn(*m_groups) : std::vector<std::uint64_t>();
    setLiveText(m_summary, Text::tr("Simulating…"));
    m_lane.start(
        [this, order = *m_order](const JobLane::Job &job) {
            try {
                return std::make_shared<const TraceOutcome>(m_tracer.trace(order, job.stop()));
            } catch (const std::bad_alloc &) {
                return std::make_shared<const TraceOutcome>(TraceOutcome{{.findings = {outOfMemoryWhileTracing()}}});
            }
        },
        [this, began = std::chrono::steady_clock::now()](const std::shared_ptr<const TraceOutcome> &outcome) {
            m_lastDuration = std::chrono::steady_clock::now() - began;
            take(outcome);
        });
}

void TracePanel::take(const std::shared_ptr<const TraceOutcome> &outcome)
{
    m_isWanted = false;
    m_outcome = outcome;
    Findings findings = outcome->run.findings;
    for (Finding &finding : findings) {
        const bool isTooLarge =
            finding.id == "event-limit"_L1 || finding.id == "time-limit"_L1 || finding.id == "too-large-to-trace"_L1;
        if (m_hasScopeRow && (isTooLarge || finding.id == "groups-skipped"_L1)) {
            finding.hint = Text::tr("To check it all, give the launch form a small size, as in `n = 64`, and choose "
                                    "that above the Memory view. "
                                    "You can also choose some work-groups there.");
        } else if (finding.isError() && !outcome->trace) {
            // The launch has passed for the chosen device, so this does not stand in the way of Run.
            finding = finding.asWarning();
            finding.explanation = Text::joined(
                {finding.explanation, Text::tr("This keeps the simulator from checking the kernel.")}, u" "_s);
        }
    }
    setLiveText(m_summary, summaryOf(*m_order, *outcome));
    showScopeRow();
    present(outcome, findings);
    m_memory->setStale(false);
    // The Memory view says this for good; as a problem it would never go away.
    std::erase_if(findings, isAboutTheSimulatorMissing);
    Q_EMIT traced(findings);
}

Text TracePanel::showWriterOf(const QString &buffer, std::uint64_t element, const Params &params,
                              const AnimationFrame *frame)
{
    if (!m_order || m_isWanted || !m_outcome || !m_outcome->trace)
        return Text::tr("The kernel has not been simulated as it is now.");
    if (m_outcome->run.params != params)
        return Text::tr("The Memory view shows another size than these results. Choose the full size there.");
    if (!m_memory->showWriterOf(buffer, element, m_order->run.experiment, frame))
        return Text::tr("No simulated work-item wrote that cell.");
    return {};
}

void TracePanel::showEvent(QShowEvent * /*event*/)
{
    m_editor.setCurrentLine(m_line);
    QMetaObject::invokeMethod(this, &TracePanel::followLine, Qt::QueuedConnection);
}

void TracePanel::hideEvent(QHideEvent * /*event*/)
{
    m_editor.setCurrentLine({});
}

Findings mergeFindings(const Findings &checkedOrRun, const Findings &traced)
{
    const auto hasKind = [](const Findings &findings, FindingKind kind) {
        return std::ranges::count(findings, kind, &Finding::kind) > 0;
    };
    Findings merged;
    for (const Finding &finding : traced) {
        const auto isSame = [&](const Finding &other) {
            return other.id == finding.id && other.place.line == finding.place.line;
        };
        if (finding.moment || finding.kind == FindingKind::WrongResult || std::ranges::none_of(checkedOrRun, isSame))
            merged.push_back(finding);
    }
    for (const Finding &finding : checkedOrRun) {
        const bool isCoarser =
            finding.kind == FindingKind::OutOfBounds || finding.kind == FindingKind::UninitializedRead ||
            finding.kind == FindingKind::BarrierDivergence || finding.kind == FindingKind::WrongResult;
        if (!isCoarser || !hasKind(traced, finding.kind))
            merged.push_back(finding);
    }
    putErrorsFirst(merged);
    return merged;
}

} // namespace clatelier
