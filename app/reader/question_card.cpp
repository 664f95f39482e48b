#include "reader/question_card.h"

#include "course/checker.h"
#include "reader/column.h"
#include "reader/text_box.h"
#include "reader/typesetting.h"

#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include <cmath>

namespace clatelier {

namespace {

/// As the user's language writes it, or else as C does.
std::optional<double> typedNumber(QString words)
{
    words = words.simplified().remove(u' ');
    for (const QLocale &locale : {QLocale(), QLocale::c()}) {
        bool isNumber = false;
        if (const double number = locale.toDouble(words, &isNumber); isNumber && std::isfinite(number))
            return number;
    }
    return std::nullopt;
}

bool isInBytes(const DeviceQuestion &question, const Device &device, double given)
{
    const DeviceProperty *property = device.property(question.property.toStdString());
    return question.unit > 1 && property != nullptr && property->kind == DeviceProperty::Kind::Bytes &&
           given == static_cast<double>(property->number);
}

} // namespace

QuestionCard::QuestionCard(Question question, const DeviceQuestion *aboutDevice, TextContext context)
    : Card("question", Tone::Plain),
      m_question(std::move(question)),
      m_context(std::move(context)),
      m_verdict(new TextBox({}, "verdict"))
{
    setObjectName("question:"_L1 + m_question.name);
    setAccessibleName(m_question.isPrediction ? tr("Predict") : tr("Question"));
    body().addWidget(new TextBox(paragraphOf(accessibleName().toHtmlEscaped(), "caption accent"), "caption"));
    addPassages(body(), m_question.prompt, m_context);
    if (aboutDevice != nullptr && m_question.choices.isEmpty()) {
        m_aboutDevice = *aboutDevice;
        addNumberField();
    } else {
        addChoices();
    }
    body().addWidget(m_verdict);
    m_verdict->hide();
}

void QuestionCard::addChoices()
{
    for (qsizetype index = 0; index < m_question.choices.size(); ++index) {
        QString words = paragraphOf(inlineHtmlOf(m_question.choices[index]));
        if (const Lesson *lesson = m_context.lesson;
            lesson != nullptr && lesson->translate && lesson->text.untranslated.contains(m_question.choices[index]))
            words += paragraphOf(untranslatedMark().toHtmlEscaped(), "caption muted");
        auto *button = new TileButton(u"choice:%1:%2"_s.arg(m_question.name).arg(index), TileButton::Sign::Open, words);
        connect(button, &TileButton::clicked, this, [this, index] { choose(index); });
        m_choices.append(button);
        body().addWidget(button);
    }
}

void QuestionCard::addNumberField()
{
    m_number = new QLineEdit;
    m_number->setObjectName("number:"_L1 + m_question.name);
    m_number->setAccessibleName(plainWordsOf(m_question.prompt));
    m_number->setPlaceholderText(tr("A number"));
    auto *button = new QPushButton(tr("Answer", "verb"));
    button->setObjectName("answer:"_L1 + m_question.name);
    button->setAutoDefault(true);
    connect(m_number, &QLineEdit::returnPressed, this, &QuestionCard::judgeNumber);
    connect(button, &QPushButton::clicked, this, &QuestionCard::judgeNumber);
    auto *row = new QHBoxLayout;
    row->addWidget(m_number, 1);
    row->addWidget(button);
    body().addLayout(row);
    m_deviceNote = new TextBox({}, "deviceNote");
    connect(m_deviceNote, &TextBox::linkChosen, this, m_context.follow);
    body().addWidget(m_deviceNote);
}

void QuestionCard::setDevice(const std::optional<Device> &device)
{
    m_device = device;
    if (m_deviceNote == nullptr)
        return;
    const Text note = device ? Text::tr("For %1.").args(device->name) : Text::tr("No device is chosen.");
    m_deviceNote->setWords(paragraphOf(
        note.toHtml() + u' ' + linkTo(u"page:devices"_s, tr("Open the Devices page").toHtmlEscaped()), "small muted"));
    m_deviceNote->setVisible(!m_isRight);
}

void QuestionCard::setAnswer(const GivenAnswer *answer)
{
    QString value = answer != nullptr ? answer->value : QString();
    bool isRight = answer != nullptr && answer->isRight;
    if (!m_aboutDevice) {
        // The choices may have changed since the answer was stored.
        bool isIndex = false;
        const qsizetype choice = value.toInt(&isIndex);
        if (!isIndex || choice < 0 || choice >= m_choices.size())
            value.clear();
        isRight = !value.isEmpty() && choice == m_question.answer;
    }
    if (value == m_value && isRight == m_isRight)
        return;
    m_value = value;
    m_isRight = isRight;
    showAnswer();
}

// A right answer to an `ask` may be given again, which renews the pass of a lesson that has changed.
void QuestionCard::choose(qsizetype choice)
{
    const bool isRight = choice == m_question.answer;
    if (!isSettled() || (isRight && !m_question.isPrediction))
        give(QString::number(choice), isRight);
}

void QuestionCard::judgeNumber()
{
    const std::optional<double> number = typedNumber(m_number->text());
    if (m_isRight)
        give(m_value, true);
    else if (!number)
        say(tr("Type a number, without its unit.").toHtmlEscaped(), "error");
    else if (!m_device)
        say(tr("This answer cannot be judged without a device.").toHtmlEscaped(), "error");
    else if (!answerOf(*m_aboutDevice, *m_device))
        say(Text::tr("The driver of this device does not report `%1`. Choose another device.")
                .args(m_aboutDevice->property)
                .toHtml(),
            "error");
    else
        give(QString::number(*number, 'f', QLocale::FloatingPointShortest),
             isRightAnswer(*m_aboutDevice, *m_device, *number));
}

void QuestionCard::give(const QString &value, bool isRight)
{
    m_value = value;
    m_isRight = isRight;
    showAnswer();
    if (Column *column = Column::around(this))
        column->reveal(m_reveal != nullptr ? m_reveal : m_verdict);
    Q_EMIT answered(QString(m_value), isRight);
}

void QuestionCard::showAnswer()
{
    using enum TileButton::Sign;
    for (qsizetype index = 0; index < m_choices.size(); ++index) {
        const bool isChosen = m_value == QString::number(index);
        if (index == m_question.answer && isSettled())
            m_choices[index]->setSign(Tick, tr("The right answer"));
        else
            m_choices[index]->setSign(isChosen ? Cross : Open,
                                      isChosen ? tr("Your answer, which is wrong") : QString());
        m_choices[index]->setTinted(isChosen);
        m_choices[index]->setCursor(isSettled() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    }
    if (m_number != nullptr) {
        if (typedNumber(m_number->text()) != m_value.toDouble() || m_value.isEmpty())
            m_number->setText(QString(m_value).replace(u'.', QLocale().decimalPoint()));
        m_number->setReadOnly(m_isRight);
        m_deviceNote->setVisible(!m_isRight);
    }

    if (m_value.isEmpty())
        m_verdict->hide();
    else if (m_isRight)
        say(tr("Right.").toHtmlEscaped(), "success");
    else if (m_aboutDevice && m_device && isInBytes(*m_aboutDevice, *m_device, m_value.toDouble()))
        say(Text::tr("That is the number of bytes. Divide it by %1.").args(Text::grouped(m_aboutDevice->unit)).toHtml(),
            "error");
    else
        say((isSettled() ? tr("Not quite.") : tr("That is not it. Try again.")).toHtmlEscaped(), "error");

    if (!isSettled() && m_reveal != nullptr) {
        discard(std::exchange(m_reveal, nullptr));
    } else if (isSettled() && m_reveal == nullptr && !m_question.reveal.empty()) {
        m_reveal = new QWidget(this);
        m_reveal->setObjectName("reveal"_L1);
        auto *layout = new QVBoxLayout(m_reveal);
        layout->setContentsMargins({});
        layout->setSpacing(8);
        addPassages(*layout, m_question.reveal, m_context);
        body().addWidget(m_reveal);
        m_reveal->show();
    }
}

void QuestionCard::say(const QString &html, const char *classes)
{
    m_verdict->setWords(paragraphOf("<b>"_L1 + html + "</b>"_L1, classes));
    m_verdict->show();
}

} // namespace clatelier
