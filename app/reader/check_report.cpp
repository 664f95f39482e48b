#include "reader/check_report.h"

#include "reader/check_tables.h"
#include "reader/column.h"
#include "reader/finding_card.h"
#include "reader/passages.h"
#include "reader/text_box.h"
#include "reader/typesetting.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace clatelier {

namespace {

enum ReportPage : std::uint8_t { NothingPage, ProgressPage, OutcomePage };

/// A compiler can find hundreds, and the later ones mostly follow from the first.
constexpr std::size_t mostFindingCards = 8;

struct FindingOrigin
{
    std::size_t caseIndex = 0;
    std::size_t findingIndex = 0;
};

/// The case that has this finding: the failing one if it does, or else the smallest.
std::optional<FindingOrigin> originIn(const CheckOutcome &outcome, const Finding &finding)
{
    std::optional<FindingOrigin> origin;
    for (std::size_t index = 0; index < outcome.cases.size(); ++index) {
        const Findings &findings = outcome.cases[index].findings;
        const auto found = std::ranges::find_if(findings, [&finding](const Finding &each) {
            return each.id == finding.id && each.place == finding.place &&
                   each.title.toString() == finding.title.toString();
        });
        if (found != findings.end() && (!origin || index == outcome.failed))
            origin = {index, static_cast<std::size_t>(found - findings.begin())};
    }
    return origin;
}

int passedCases(const CheckOutcome &outcome, bool onDevice)
{
    return static_cast<int>(std::ranges::count_if(outcome.cases, [onDevice](const CaseResult &result) {
        return result.verdict == CaseResult::Verdict::Passed && result.isOnDevice == onDevice;
    }));
}

TextBox *makeCaption(const QString &words)
{
    return new TextBox(paragraphOf(words.toHtmlEscaped(), "caption muted"), "caption");
}

} // namespace

CheckReport::CheckReport(QWidget *parent)
    : QFrame(parent),
      m_pages(new QStackedLayout(this)),
      m_progressLabel(makeLabel({}, "muted")),
      m_progressStrip(new ProgressStrip),
      m_staleBar(new QFrame),
      m_column(new Column("checkText", 760, 10))
{
    setObjectName("checkReport"_L1);
    setRole(this, "panel");
    m_pages->addWidget(
        new EmptyView(Text::tr("Not checked yet"),
                      Text::tr("Press Check to try your code on several cases. The verdict appears here.")));
    m_pages->addWidget(makeProgressPage());
    m_pages->addWidget(makeOutcomePage());
    onLanguageChange(this, [this] { rebuild(true); });
}

QWidget *CheckReport::makeProgressPage()
{
    m_progressLabel->setObjectName("checkProgress"_L1);
    auto *stop = new QPushButton;
    stop->setObjectName("stopCheck"_L1);
    stop->setAutoDefault(true);
    onLanguageChange(stop, [stop] { stop->setText(tr("Stop")); });
    connect(stop, &QPushButton::clicked, this, &CheckReport::stopWanted);
    auto *top = new QHBoxLayout;
    top->addWidget(makeLabel(Text::tr("Checking your code…"), "heading"), 1);
    top->addWidget(stop);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->addLayout(top);
    layout->addWidget(m_progressStrip);
    layout->addWidget(m_progressLabel);
    layout->addStretch();
    return page;
}

QWidget *CheckReport::makeOutcomePage()
{
    auto *again = new QPushButton;
    again->setObjectName("checkAgain"_L1);
    again->setAutoDefault(true);
    onLanguageChange(again, [again] { again->setText(tr("Check again")); });
    connect(again, &QPushButton::clicked, this, &CheckReport::checkWanted);
    setRole(m_staleBar, "bar");
    auto *row = new QHBoxLayout(m_staleBar);
    row->setContentsMargins(10, 4, 10, 5);
    row->addWidget(makeLabel(Text::tr("Your code has changed since this check."), "muted"), 1);
    row->addWidget(again);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_staleBar);
    layout->addWidget(m_column, 1);
    m_staleBar->hide();
    return page;
}

void CheckReport::setLesson(std::shared_ptr<const Course> course, const QString &lessonId)
{
    const bool isSame = lessonId == m_lessonId;
    m_lessonId = lessonId;
    m_course = std::move(course);
    m_lesson = m_course ? m_course->find(m_lessonId) : nullptr;
    if (isSame)
        rebuild(true);
    else
        clear();
}

void CheckReport::clear()
{
    m_outcome.reset();
    m_isChecking = false;
    setStale(false);
    rebuild(false);
}

void CheckReport::showProgress(std::size_t done, std::size_t total, const Text &label)
{
    using enum ProgressStrip::Step;
    std::vector<ProgressStrip::Step> steps(total, Open);
    std::fill_n(steps.begin(), std::min(done, total), Done);
    if (done < total)
        steps[done] = Current;
    const Text words = total == 0 ? label : Text::tr("Case %1 of %2: %3").args(std::min(done + 1, total), total, label);
    m_progressStrip->setSteps(steps, words.toString());
    setLiveText(m_progressLabel, words);
    m_isChecking = true;
    showPage();
}

void CheckReport::endProgress()
{
    m_isChecking = false;
    showPage();
}

void CheckReport::setOutcome(const CheckOutcome &outcome)
{
    m_outcome = outcome;
    m_opened.clear();
    m_isChecking = false;
    setStale(false);
    rebuild(false);
}

void CheckReport::setStale(bool isStale)
{
    if (std::exchange(m_isStale, isStale) == isStale)
        return;
    m_staleBar->setVisible(isStale);
    for (FindingCard *card : findChildren<FindingCard *>())
        card->setStale(isStale);
}

const CheckOutcome *CheckReport::outcome() const
{
    return m_outcome ? &*m_outcome : nullptr;
}

// With a focus proxy, Tab would skip the buttons above the text.
void CheckReport::focusInEvent(QFocusEvent *event)
{
    if (m_column->isVisible())
        m_column->setFocus(event->reason());
}

bool CheckReport::isOfProgram() const
{
    return m_lesson != nullptr && m_lesson->task && m_lesson->task->program;
}

void CheckReport::showPage()
{
    m_pages->setCurrentIndex(m_isChecking ? ProgressPage : (m_outcome ? OutcomePage : NothingPage));
}

void CheckReport::rebuild(bool keepsPlace)
{
    showPage();
    m_column->setAccessibleName(tr("Result of the check"));
    m_column->refill(keepsPlace ? Column::Position::Kept : Column::Position::Top, [this](QVBoxLayout &layout) {
        if (!m_outcome)
            return;
        layout.setSpacing(7);
        if (m_outcome->hasPassed())
            addPass(layout);
        else
            addFailure(layout);
        addCases(layout);
    });
}

void CheckReport::addPass(QVBoxLayout &layout)
{
    const int simulated = passedCases(*m_outcome, false);
    const int onDevice = passedCases(*m_outcome, true);
    QStringList found;
    if (simulated > 0)
        found << tr("%n simulated case(s) gave right results, with no race, stray access or read of an unset value.",
                    nullptr, simulated);
    if (onDevice > 0)
        found << tr("%n case(s) gave right results on a real device.", nullptr, onDevice);
    const QString title =
        m_outcome->isComplete() ? tr("Passed", "the check of an answer") : tr("Passed, as far as it could be checked");
    auto *card = new Card("pass", Card::Tone::Success);
    card->setAccessibleName(title);
    card->body().addWidget(new TextBox(paragraphOf(title.toHtmlEscaped(), "heading success") +
                                           paragraphOf(found.join(u' ').toHtmlEscaped()),
                                       "headline"));
    layout.addWidget(card);
    addFindings(layout);

    // The launch that the learner has before them, if it was counted.
    const CaseResult *counted = nullptr;
    for (const CaseResult &result : m_outcome->cases) {
        if (!result.budgets.empty() && (counted == nullptr || result.index == 0))
            counted = &result;
    }
    if (counted != nullptr && m_lesson != nullptr && m_lesson->task) {
        layout.addWidget(new TextBox(
            budgetTableOf(*m_lesson->task, counted->budgets) +
                paragraphOf(Text::tr("Counted in the case “%1”").args(counted->label).toHtml(), "small muted"),
            "budgets"));
    }

    QStringList unchecked;
    if (isOfProgram() && onDevice > 0)
        unchecked << tr("Races and stray accesses within the kernels on the real device.");
    else if (simulated == 0)
        unchecked << tr("Races, stray accesses, unset values and budgets, since nothing was simulated.");
    else if (onDevice > 0)
        unchecked << tr("Races, stray accesses and budgets on the real device, where only results are compared.");
    if (onDevice == 0)
        unchecked << tr("How it runs on a real device.");
    unchecked << tr("Sizes and inputs other than those of the cases.") << tr("Speed, which never counts.");
    QString items;
    for (const QString &words : std::as_const(unchecked))
        items += "<li>"_L1 + words.toHtmlEscaped() + "</li>"_L1;
    layout.addWidget(makeCaption(tr("Not checked")));
    layout.addWidget(new TextBox(R"(<ul class="small">%1</ul>)"_L1.arg(items), "unchecked"));
}

void CheckReport::addFailure(QVBoxLayout &layout)
{
    const Finding &first = *std::ranges::find_if(m_outcome->findings, &Finding::isError);
    Text detail;
    if (first.kind == FindingKind::CompileError)
        detail = first.place.file.endsWith(".cl"_L1) || !isOfProgram() ? Text::tr("The kernel does not build.")
                                                                       : Text::tr("The program does not build.");
    else if (first.kind == FindingKind::BadInput)
        detail = Text::tr("The check could not be made. This is no fault of your code.");
    else if (m_outcome->failed)
        detail = Text::tr("The smallest case that fails is “%1”.").args(m_outcome->cases.at(*m_outcome->failed).label);
    const QString verdict = first.kind == FindingKind::BadInput ? tr("Not checked") : tr("Not passed yet");
    layout.addWidget(new TextBox(
        paragraphOf(spanOf(verdict.toHtmlEscaped(), "heading error") + "&nbsp; "_L1 + detail.toHtml()), "headline"));

    if (const TextBlock *words =
            m_lesson != nullptr ? m_lesson->text.find("mistake"_L1, m_outcome->mistake) : nullptr) {
        auto *card = new Card("mistake", Card::Tone::Accent);
        card->setAccessibleName(tr("What the lesson says about this mistake"));
        addPassages(card->body(), words->passages, TextContext::in(this, m_course, *m_lesson));
        layout.addWidget(card);
    }
    addFindings(layout);
}

void CheckReport::addFindings(QVBoxLayout &layout)
{
    const Findings &findings = m_outcome->findings;
    for (std::size_t index = 0; index < std::min(findings.size(), mostFindingCards); ++index) {
        const std::optional<FindingOrigin> origin = originIn(*m_outcome, findings[index]);
        const std::optional<std::size_t> caseIndex = origin ? std::optional(origin->caseIndex) : std::nullopt;
        Finding finding = findings[index];
        finding.moment =
            origin ? m_outcome->cases[origin->caseIndex].findings[origin->findingIndex].moment : std::nullopt;

        auto *card = new FindingCard(finding, isOfProgram());
        layout.addWidget(card);
        if (origin)
            addEvidence(*card, origin->caseIndex, origin->findingIndex);
        const Lesson *explaining = m_course ? m_course->lessonExplaining(finding) : nullptr;
        if (explaining != nullptr && explaining != m_lesson)
            card->buttons().addButton("explainingLesson", tr("Lesson: %1").arg(explaining->title()),
                                      [this, id = explaining->id] { Q_EMIT lessonChosen(id); });
        card->setStale(m_isStale);
        if (m_opened.contains(index))
            card->showWayOut();
        connect(card, &FindingCard::showWanted, this,
                [this, finding, caseIndex] { Q_EMIT findingChosen(finding, caseIndex); });
        connect(card, &FindingCard::fixChosen, this, &CheckReport::fixChosen);
        connect(card, &FindingCard::wayOutWanted, this, [this, card, index] {
            m_opened.insert(index);
            card->showWayOut();
        });
    }
    if (findings.size() > mostFindingCards) {
        const QString rest = tr("%n more problem(s) will be shown once these are mended.", nullptr,
                                static_cast<int>(findings.size() - mostFindingCards));
        layout.addWidget(new TextBox(paragraphOf(rest.toHtmlEscaped(), "small muted"), "moreFindings"));
    }
}

void CheckReport::addEvidence(FindingCard &card, std::size_t caseIndex, std::size_t findingIndex)
{
    const CaseResult &result = m_outcome->cases[caseIndex];
    const FindingKind kind = result.findings[findingIndex].kind;
    auto earlier = std::ranges::count(std::span(result.findings).first(findingIndex), kind, &Finding::kind);
    if (result.mismatch && kind == FindingKind::WrongResult && earlier == 0) {
        auto *table = new TextBox(mismatchTableOf(*result.mismatch), "mismatch");
        connect(table, &TextBox::linkChosen, this,
                [this, caseIndex, name = result.mismatch->actual.name](const QString &link) {
                    Q_EMIT cellChosen(caseIndex, name, link.section(u':', 1).toULongLong());
                });
        card.evidence().addWidget(table);
    }
    if (kind != FindingKind::OverBudget || m_lesson == nullptr || !m_lesson->task)
        return;
    for (const BudgetUse &use : result.budgets) {
        if (use.isKept || earlier-- != 0 || use.budget >= m_lesson->task->budgets.size())
            continue;
        if (const TextBlock *words = m_lesson->text.find("budget"_L1, m_lesson->task->budgets[use.budget].name))
            addPassages(card.evidence(), words->passages, TextContext::in(this, m_course, *m_lesson));
    }
}

void CheckReport::addCases(QVBoxLayout &layout)
{
    if (m_outcome->cases.empty())
        return;
    layout.addSpacing(2);
    layout.addWidget(makeCaption(tr("Cases")));
    auto *tiles = new FlowLayout(200);
    layout.addLayout(tiles);
    for (std::size_t index = 0; index < m_outcome->cases.size(); ++index) {
        using enum TileButton::Sign;
        const CaseResult &result = m_outcome->cases[index];
        const auto verdict = static_cast<std::size_t>(result.verdict);
        const std::array simulated = {tr("Passed in the simulator"), tr("Failed in the simulator"), tr("Not run")};
        const std::array onDevice = {tr("Passed on the device"), tr("Failed on the device"),
                                     tr("Not run on the device")};
        auto *tile = new TileButton(
            u"case:%1"_s.arg(index), std::array{Tick, Cross, Dash}.at(verdict),
            paragraphOf(result.label.toHtml()) +
                paragraphOf((result.isOnDevice ? onDevice : simulated).at(verdict).toHtmlEscaped(), "small muted"));
        tile->setTinted(index == m_outcome->failed);
        tile->setEnabled(result.outcome != nullptr);
        connect(tile, &TileButton::clicked, this, [this, index] { Q_EMIT caseChosen(index); });
        tiles->addWidget(tile);
    }
}

} // namespace clatelier
