#include "playground/trace_panel.h"

#include "cost/cost_view.h"
#include "editor/editor_pane.h"
#include "memory/memory_view.h"
#include "tracing/trace_notes.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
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
      m_scopeRow(new QWidget),
      m_scope(new QComboBox),
      m_groups(new QLineEdit(u"0"_s)),
      m_summary(makeLabel({}, "muted"))
{
    m_scope->setObjectName(u"traceScope"_s);
    m_scope->addItems({{}, {}, {}});
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_groups->setObjectName(u"traceGroups"_s);
    m_groups->setValidator(
        new QRegularExpressionValidator(QRegularExpression(uR"((\d{1,15}[, ]+)*\d{0,15})"_s), m_groups));
    m_groups->setMaximumWidth(110);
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
    layout->addWidget(m_scopeRow);
    layout->addWidget(m_memory, 1);

    connect(m_scope, &QComboBox::activated, this, &TracePanel::chooseScope);
    connect(m_groups, &QLineEdit::textEdited, this, &TracePanel::chooseScope);
    connect(m_memory, &MemoryView::lineChanged, this, [this](const Place &line) {
        m_line = line;
        m_editor.setCurrentLine(isVisible() ? line : Place());
    });
    connect(&editor, &EditorPane::breakpointsChanged, this,
            [this] { m_memory->setBreakpoints(m_editor.breakpoints()); });
    connect(m_cost, &CostView::notesChanged, &editor, &EditorPane::setLineNotes);
    connect(m_cost, &CostView::placeChosen, &editor, &EditorPane::showPlace);
    onLanguageChange(this, [this] { translate(); });
    clear();
}

void TracePanel::translate()
{
    m_scope->setItemText(SmallSize, tr("Small size"));
    m_scope->setItemText(FullSize, tr("Full size"));
    m_scope->setItemText(ChosenGroups, tr("Chosen groups"));
    m_scope->setAccessibleName(tr("What to simulate"));
    m_scope->setToolTip(tr("What to simulate. The small size is set at the end of the launch form."));
    m_groups->setAccessibleName(tr("Numbers of the work-groups to simulate, with commas between them"));
    m_groups->setToolTip(m_groups->accessibleName());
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
    m_scopeRow->hide();
    qobject_cast<QBoxLayout *>(layout())->insertWidget(0, widget);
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
    m_outcome.reset();
    m_lastDuration.reset();
    m_isScopeChosen = false;
    m_scope->setCurrentIndex(FullSize);
    m_groups->hide();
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
    m_order->groups.clear();
    if (m_scope->currentIndex() == ChosenGroups) {
        for (const QString &number : m_groups->text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
            m_order->groups.push_back(number.toULongLong());
    }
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
        if (!m_scopeRow->isHidden() && (isTooLarge || finding.id == "groups-skipped"_L1)) {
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
    if (!outcome->trace && !findings.empty())
        m_memory->setEmptyTexts(findings.front().title,
                                Text::joined({findings.front().explanation, findings.front().hint}, u" "_s));
    setLiveText(m_summary, summaryOf(*m_order, *outcome));
    m_memory->setOutcome(outcome);
    m_memory->setStale(false);
    m_memory->setBreakpoints(m_editor.breakpoints());
    m_cost->setTrace(outcome->trace, outcome->source);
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
