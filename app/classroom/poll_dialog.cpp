#include "classroom/poll_dialog.h"

#include "course/course_translation.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace clatelier {

std::vector<Poll> pollsOfLesson(const Course &course, const QString &lessonId)
{
    if (course.find(lessonId) == nullptr)
        return {};
    std::vector<Poll> polls;
    for (const QString &language : languagesOf(course, course.at(lessonId))) {
        const std::vector<Question> questions = translatedLesson(course, lessonId, language).text.questions();
        polls.resize(questions.size());
        for (std::size_t index = 0; index < questions.size(); ++index) {
            Poll::Wording wording{plainWordsOf(questions[index].prompt)};
            for (const QString &choice : questions[index].choices)
                wording.choices.append(plainWordsOf({{.text = choice}}));
            polls[index].wordings[language] = wording;
            polls[index].answer = static_cast<int>(questions[index].answer);
        }
    }
    std::erase_if(polls, [](const Poll &poll) { return poll.wordingIn({}).choices.isEmpty(); });
    return polls;
}

PollDialog::PollDialog(std::vector<Poll> prepared, std::function<void(const Poll &)> ask, QWidget *parent)
    : Dialog(parent),
      m_prepared(std::move(prepared)),
      m_origin(new QComboBox),
      m_question(new QPlainTextEdit),
      m_choices(new QPlainTextEdit),
      m_answer(new QComboBox)
{
    setWindowTitle(tr("Poll"));
    m_origin->setObjectName(u"pollOrigin"_s);
    m_question->setObjectName(u"pollQuestionField"_s);
    m_choices->setObjectName(u"pollChoices"_s);
    m_answer->setObjectName(u"pollAnswer"_s);
    for (std::size_t index = 0; index < m_prepared.size(); ++index)
        m_origin->addItem(tr("Question %1 of the open lesson, in each student's language").arg(index + 1));
    m_origin->addItem(tr("A question of your own"));
    for (QPlainTextEdit *field : {m_question, m_choices})
        field->setTabChangesFocus(true);
    m_choices->setPlaceholderText(tr("One on each line"));
    QLabel *fault = makeLabel({});
    fault->setObjectName(u"pollFault"_s);
    fault->setStyleSheet("color: "_L1 + Theme::current().error.ink.name());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Ask the class"));
    buttons->button(QDialogButtonBox::Ok)->setObjectName(u"askPoll"_s);
    setRole(buttons->button(QDialogButtonBox::Ok), "primary");

    auto *form = new QFormLayout(this);
    form->addRow(m_origin);
    m_origin->setAccessibleName(tr("Poll"));
    form->addRow(tr("Question"), m_question);
    form->addRow(tr("Choices"), m_choices);
    form->addRow(tr("Right answer"), m_answer);
    form->addRow(fault);
    form->addRow(buttons);
    resize(640, 420);

    connect(m_origin, &QComboBox::currentIndexChanged, this, &PollDialog::showChosen);
    connect(m_choices, &QPlainTextEdit::textChanged, this, &PollDialog::listAnswers);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, fault, send = std::move(ask)] {
        try {
            send(poll());
            accept();
        } catch (const Failure &failure) {
            setLiveText(fault, failure.finding().title);
        }
    });
    showChosen();
    if (m_prepared.empty())
        m_question->setFocus();
}

void PollDialog::showChosen()
{
    const auto index = static_cast<std::size_t>(m_origin->currentIndex());
    const bool isPrepared = index < m_prepared.size();
    const Poll shown = isPrepared ? m_prepared[index] : Poll();
    const Poll::Wording wording = shown.wordingIn(currentLanguage());
    m_question->setPlainText(wording.question);
    m_choices->setPlainText(wording.choices.join(u'\n'));
    m_question->setReadOnly(isPrepared);
    m_choices->setReadOnly(isPrepared);
    listAnswers();
    m_answer->setCurrentIndex(0);
    // The dialog may be on the projector.
    qobject_cast<QFormLayout *>(layout())->setRowVisible(m_answer, !isPrepared);
}

void PollDialog::listAnswers()
{
    const int chosen = std::max(m_answer->currentIndex(), 0);
    m_answer->clear();
    m_answer->addItem(tr("None", "no choice is the right answer"));
    for (int index = 0; index < std::min(typed().choices.size(), mostPollChoices); ++index)
        m_answer->addItem(QChar(u'A' + index));
    m_answer->setCurrentIndex(chosen < m_answer->count() ? chosen : 0);
}

Poll::Wording PollDialog::typed() const
{
    Poll::Wording wording{m_question->toPlainText().trimmed()};
    for (const QString &line : m_choices->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            wording.choices.append(line.trimmed());
    }
    return wording;
}

Poll PollDialog::poll() const
{
    if (const auto index = static_cast<std::size_t>(m_origin->currentIndex()); index < m_prepared.size())
        return m_prepared[index];
    return {.wordings = {{currentLanguage(), typed()}}, .answer = m_answer->currentIndex() - 1};
}

} // namespace clatelier
