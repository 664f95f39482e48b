#include "reader/lesson_view.h"

#include "course/program_lesson.h"
#include "reader/column.h"
#include "reader/lesson_header.h"
#include "reader/question_card.h"
#include "reader/text_box.h"
#include "reader/typesetting.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/projector.h"
#include "ui/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace clatelier {

namespace {

/// For what comes and goes. While it is empty it takes no room.
QVBoxLayout *addSlot(QVBoxLayout &layout)
{
    auto *slot = new QVBoxLayout;
    layout.addLayout(slot);
    return slot;
}

QWidget *lastIn(const QVBoxLayout &layout)
{
    return layout.itemAt(layout.count() - 1)->widget();
}

} // namespace

LessonView::LessonView(QWidget *parent)
    : QFrame(parent), m_header(new LessonHeader), m_languages(new QComboBox), m_column(new Column("lessonText", 640))
{
    setObjectName("lessonView"_L1);
    setRole(this, "panel");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(makeLanguageRow());
    layout->addWidget(m_column, 1);

    connect(m_header, &LessonHeader::lessonChosen, this, &LessonView::lessonChosen);
    connect(m_header, &LessonHeader::mapWanted, this, &LessonView::mapWanted);
    onLanguageChange(this, [this] { rebuild(true); });
}

QWidget *LessonView::makeLanguageRow()
{
    auto *row = new QFrame;
    setRole(row, "bar");
    QLabel *label = makeLabel(Text::tr("Your programming language"), "muted");
    label->setBuddy(m_languages);
    m_languages->setObjectName("programLanguage"_L1);
    m_languages->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(14, 4, 10, 5);
    layout->addWidget(label, 1);
    layout->addWidget(m_languages);
    connect(m_languages, &QComboBox::activated, this,
            [this](int index) { Q_EMIT programLanguageChosen(programOf(*m_lesson)->codes.at(index).language); });
    return row;
}

void LessonView::showProgramLanguages()
{
    const LessonProgram *program = m_lesson == nullptr ? nullptr : programOf(*m_lesson);
    m_languages->parentWidget()->setVisible(program != nullptr);
    if (program == nullptr)
        return;
    m_languages->setAccessibleName(Text::tr("Your programming language").toString());
    m_languages->clear();
    for (const ProgramCode &code : program->codes)
        m_languages->addItem(titleOf(code.language));
    m_languages->setCurrentText(titleOf(programLanguageOf(m_lesson->task->fileName).value()));
}

void LessonView::setLesson(std::shared_ptr<const Course> course, const QString &lessonId,
                           const LessonProgress &progress)
{
    const bool isSame = lessonId == m_lessonId;
    m_lessonId = lessonId;
    m_progress = progress;
    m_course = std::move(course);
    m_lesson = m_course ? m_course->find(m_lessonId) : nullptr;
    rebuild(isSame);
}

void LessonView::setProgress(const LessonProgress &progress)
{
    const bool hadPassed = state() == LessonState::Passed;
    const bool hasOtherPasses = progress.passes != m_progress.passes;
    m_progress = progress;
    for (QuestionCard *card : std::as_const(m_parts.questions))
        card->setAnswer(m_progress.answer(card->question().name));
    showHints();
    if (!hasOtherPasses || m_lesson == nullptr)
        return;
    showPass();
    if (!hadPassed && state() == LessonState::Passed)
        m_column->reveal(m_parts.pass->parentWidget());
}

void LessonView::setStates(const LessonStates &states)
{
    if (states == m_states)
        return;
    m_states = states;
    showStates();
}

void LessonView::setDevice(const std::optional<Device> &device)
{
    m_device = device;
    for (QuestionCard *card : std::as_const(m_parts.questions))
        card->setDevice(device);
}

QString LessonView::lessonId() const
{
    return m_lessonId;
}

void LessonView::showNextHint()
{
    if (m_parts.hintButton == nullptr)
        return;
    const int before = m_parts.hints->count();
    m_progress.hintsShown = before + 1;
    showHints();
    m_progress.hintsShown = m_parts.hints->count();
    m_column->reveal(m_parts.hintButton);
    m_column->reveal(lastIn(*m_parts.hints));
    if (m_progress.hintsShown > before)
        Q_EMIT hintsShown(m_progress.hintsShown);
}

// With a focus proxy, Tab would skip the header.
void LessonView::focusInEvent(QFocusEvent *event)
{
    m_column->setFocus(event->reason());
}

TextContext LessonView::context()
{
    return TextContext::in(this, m_course, *m_lesson);
}

LessonState LessonView::state() const
{
    return m_lesson != nullptr ? m_progress.state(m_lesson->fingerprint) : LessonState::New;
}

void LessonView::rebuild(bool keepsPlace)
{
    m_parts = {};
    showProgramLanguages();
    m_column->setAccessibleName(m_lesson != nullptr ? m_lesson->title() : tr("Lesson"));
    m_column->refill(keepsPlace ? Column::Position::Kept : Column::Position::Top, [this](QVBoxLayout &layout) {
        if (m_lesson == nullptr) {
            layout.addWidget(new EmptyView(Text::tr("No lesson is open"),
                                           Text::tr("Choose one on the course map, and its text appears here.")));
            return;
        }
        addBody(layout);
        addTask(layout);
        addWaysOn(layout);
        showHints();
        showPass();
    });
    showStates();
}

void LessonView::addBody(QVBoxLayout &layout)
{
    QStringList facts;
    if (m_lessonId.contains(u'/'))
        facts << tr("Further task");
    if (m_lesson->minutes > 0)
        facts << tr("About %n minute(s)", nullptr, m_lesson->minutes);
    QString top = paragraphOf(htmlOfWords(m_lesson->title()), "title");
    if (!facts.isEmpty())
        top += paragraphOf(facts.join(u" · "_s).toHtmlEscaped(), "small muted");
    layout.addWidget(new TextBox(top, "lessonTitle"));
    addTranslationNotice(layout, m_lesson->text);

    const std::vector<Question> questions = m_lesson->text.questions();
    for (const Passage &passage : m_lesson->text.body) {
        const auto question = std::ranges::find(questions, passage.name, &Question::name);
        if (passage.kind != Passage::Kind::Question || question == questions.end()) {
            addPassage(layout, passage, context());
            continue;
        }
        auto *card = new QuestionCard(*question, m_lesson->findDeviceQuestion(question->name), context());
        layout.addWidget(card);
        card->setDevice(m_device);
        card->setAnswer(m_progress.answer(question->name));
        connect(card, &QuestionCard::answered, this,
                [this, card](const QString &value, bool isRight) { takeAnswer(*card, value, isRight); });
        m_parts.questions.append(card);
    }
}

void LessonView::addTask(QVBoxLayout &layout)
{
    const bool hasHints = m_lesson->text.find("hint"_L1) != nullptr;
    if (!m_lesson->task && !hasHints)
        return;
    if (m_lesson->task) {
        const QString basics =
            m_lesson->task->program
                ? tr("Right results from a kernel in every case, with no failed call, leak or missing wait.")
                : tr("Right results in every case, with no race, stray access or read of an unset value.");
        QString rules = "<li>"_L1 + basics.toHtmlEscaped() + "</li>"_L1;
        for (const Text &rule : describeRules(*m_lesson->task))
            rules += "<li>"_L1 + rule.toHtml() + "</li>"_L1;
        auto *card = new Card("rules", Card::Tone::Plain, tr("What a pass takes"));
        card->body().addWidget(new TextBox(R"(<ul class="small">%1</ul>)"_L1.arg(rules)));
        layout.addWidget(card);
    }

    auto *buttons = new FlowLayout;
    if (hasHints)
        m_parts.hints = addSlot(layout);
    layout.addLayout(buttons);
    if (hasHints)
        m_parts.hintButton = buttons->addButton("hintButton", {}, [this] { showNextHint(); });
    if (!m_lesson->task)
        return;
    if (m_lesson->task->hasSolution) {
        auto *solution = buttons->addButton("solutionButton", tr("Solution"), [this] { Q_EMIT solutionWanted(); });
        solution->setToolTip(tr("Compare your code with the solution"));
        onThemeChange(solution, [solution] { solution->setHidden(isProjecting()); });
    }
    buttons->addButton("resetButton", tr("Reset"), [this] { Q_EMIT resetWanted(); })
        ->setToolTip(tr("Go back to the code that the lesson starts with"));
    buttons->addButton("playgroundButton", tr("Open in Playground"), [this] { Q_EMIT playgroundWanted(); });
}

void LessonView::addWaysOn(QVBoxLayout &layout)
{
    // One widget, so that a pass can scroll to all of it.
    auto *ending = new QWidget;
    layout.addWidget(ending);
    auto *ways = new QVBoxLayout(ending);
    ways->setContentsMargins(0, 6, 0, 0);
    ways->setSpacing(8);
    m_parts.pass = addSlot(*ways);
    const auto addWay = [ways](const QString &name, const QString &caption, const QString &title) {
        auto *tile = new TileButton(name, TileButton::Sign::Arrow,
                                    paragraphOf("<b>"_L1 + htmlOfWords(title) + "</b>"_L1) +
                                        paragraphOf(caption.toHtmlEscaped(), "small muted"));
        ways->addWidget(tile);
        return tile;
    };
    for (const QString &id : m_lesson->extras) {
        if (const Lesson *extra = m_course->find(id)) {
            m_parts.extras[id] = addWay("extra:"_L1 + id, tr("Further task, if you like"), extra->title());
            connect(m_parts.extras[id], &TileButton::clicked, this, [this, id] { Q_EMIT lessonChosen(id); });
        }
    }
    if (const Lesson *next = neighbourOf(*m_course, m_lessonId, 1)) {
        m_parts.next = addWay(u"nextButton"_s, tr("Next lesson"), next->title());
        connect(m_parts.next, &TileButton::clicked, this, [this, id = next->id] { Q_EMIT lessonChosen(id); });
    } else {
        m_parts.next = addWay(u"mapButton"_s, tr("Course map"), m_course->text.title);
        connect(m_parts.next, &TileButton::clicked, this, &LessonView::mapWanted);
    }
}

void LessonView::takeAnswer(const QuestionCard &card, const QString &value, bool isRight)
{
    const QString name = card.question().name;
    const QString id = m_lessonId;
    m_progress.answers[name] = {value, isRight, QDateTime::currentDateTimeUtc()};
    const bool passes = !m_lesson->task && !card.question().isPrediction && state() != LessonState::Passed &&
                        std::ranges::all_of(m_parts.questions, [](const QuestionCard *each) {
                            return each->question().isPrediction || each->isRight();
                        });
    Q_EMIT answered(name, value, isRight);
    if (passes && id == m_lessonId)
        Q_EMIT questionsPassed();
}

void LessonView::showHints()
{
    if (m_parts.hintButton == nullptr)
        return;
    const std::vector<const TextBlock *> hints = m_lesson->text.all("hint"_L1);
    const auto all = static_cast<int>(hints.size());
    const int wanted = std::clamp(m_progress.hintsShown, 0, all);
    while (m_parts.hints->count() > wanted)
        discard(lastIn(*m_parts.hints));
    for (int index = m_parts.hints->count(); index < wanted; ++index) {
        auto *card = new Card("hint", Card::Tone::Accent, tr("Hint %1").arg(index + 1));
        card->setFocusPolicy(Qt::ClickFocus);
        addPassages(card->body(), hints[static_cast<std::size_t>(index)]->passages, context());
        m_parts.hints->addWidget(card);
        card->show();
    }
    // The focus would pass to Solution, which one more press of the same key would then give away.
    if (wanted == all && m_parts.hintButton->hasFocus())
        lastIn(*m_parts.hints)->setFocus();
    m_parts.hintButton->setEnabled(wanted < all);
    m_parts.hintButton->setText(wanted < all ? tr("Hint %1 of %2").arg(wanted + 1).arg(all) : tr("No more hints"));
}

void LessonView::showPass()
{
    while (m_parts.pass->count() > 0)
        discard(lastIn(*m_parts.pass));
    const LessonPass *pass = m_progress.pass(m_lesson->fingerprint);
    m_parts.next->setTinted(pass != nullptr);
    if (pass == nullptr)
        return;

    const TextBlock *remember = m_lesson->text.find("remember"_L1);
    auto *card = new Card("remember", Card::Tone::Success,
                          remember != nullptr ? tr("Passed · To remember") : tr("Passed", "a lesson"));
    if (remember != nullptr)
        addPassages(card->body(), remember->passages, context());
    QString note;
    if (state() == LessonState::PassedBeforeChange)
        note = m_lesson->task
                   ? tr("The lesson has changed since you passed it. Check your code again to renew the pass.")
                   : tr("The lesson has changed since you passed it. Answer again to renew the pass.");
    else if (!pass->isComplete)
        note = tr("Not everything could be checked when you passed, for want of the simulator or a device.");
    if (!note.isEmpty())
        card->body().addWidget(new TextBox(paragraphOf(note.toHtmlEscaped(), "small muted"), "passNote"));
    m_parts.pass->addWidget(card);
    card->show();
}

void LessonView::showStates()
{
    m_header->setPlace(m_course, m_lessonId, m_states);
    for (const auto &[id, tile] : m_parts.extras)
        tile->setSign(signOf(stateIn(m_states, id)), nameOf(stateIn(m_states, id)));
}

} // namespace clatelier
