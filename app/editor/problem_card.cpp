#include "editor/problem_card.h"

#include "editor/severity_mark.h"
#include "ui/live.h"
#include "ui/projector.h"
#include "ui/wrapping_label.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

namespace clatelier {

namespace {

constexpr qsizetype mostOwnWords = 2000;

/// A label cannot break a word, so a very long one is given places to break.
QString quotedHtml(const QString &words)
{
    static const QRegularExpression longRun(uR"((\S{32})(?=\S{8}))"_s);
    QString shown = words.size() > mostOwnWords ? words.first(mostOwnWords) + u'…' : words;
    return uR"(<div style="white-space: pre-wrap">%1</div>)"_s.arg(
        shown.replace(longRun, u"\\1\u200B"_s).trimmed().toHtmlEscaped());
}

void fillLabel(QLabel *label, const QString &html, bool isWanted)
{
    label->setText(html);
    label->setVisible(isWanted);
}

} // namespace

ProblemCard::ProblemCard(QWidget *parent)
    : QFrame(parent),
      m_title(addLabel("problemTitle")),
      m_explanation(addLabel("problemExplanation")),
      m_hint(addLabel("problemHint")),
      m_ownWords(addLabel("problemOwnWords")),
      m_buttons(new QHBoxLayout),
      m_show(addButton("problemShow")),
      m_reveal(addButton("problemReveal")),
      m_fix(addButton("problemFix")),
      m_toLesson(addButton("problemLesson"))
{
    setObjectName("problemCard"_L1);
    setFocusPolicy(Qt::StrongFocus);
    // A long label is cut rather than left to widen every card.
    for (QPushButton *button : {m_fix, m_toLesson}) {
        button->setMinimumWidth(60);
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }
    setRole(m_hint, "heading");
    setRole(m_ownWords, "muted");
    QFont font = codeFont();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    m_ownWords->setFont(font);
    followTypeScale(m_ownWords);

    m_buttons->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(31, 8, 10, 8);
    layout->setSpacing(4);
    for (QLabel *label : {m_title, m_explanation, m_hint, m_ownWords})
        layout->addWidget(label);
    layout->addLayout(m_buttons);

    // Copies, since whoever hears these may give this card another finding.
    connect(m_show, &QPushButton::clicked, this, [this] {
        const Finding finding = m_finding;
        Q_EMIT placeChosen(finding.place);
        if (finding.moment)
            Q_EMIT momentChosen(*finding.moment, finding);
    });
    connect(m_fix, &QPushButton::clicked, this, [this] { Q_EMIT fixChosen(m_finding.fix.value_or(Fix())); });
    connect(m_toLesson, &QPushButton::clicked, this,
            [this] { Q_EMIT lessonChosen(m_lesson.value_or(LessonLink()).id); });
    connect(m_reveal, &QPushButton::clicked, this, [this] {
        // The button hides, and would hand the focus to something far away.
        setFocus();
        m_isRevealed = true;
        setFinding(m_finding, m_lesson);
        Q_EMIT revealed(m_hint->isHidden() ? static_cast<QWidget *>(m_fix) : m_hint);
    });
}

QPushButton *ProblemCard::addButton(const char *name)
{
    auto *button = new QPushButton(this);
    button->setObjectName(QLatin1StringView(name));
    m_buttons->addWidget(button);
    return button;
}

QLabel *ProblemCard::addLabel(const char *name)
{
    auto *label = new WrappingLabel(this);
    label->setObjectName(QLatin1StringView(name));
    label->setTextFormat(Qt::RichText);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

Text ProblemCard::whereabouts() const
{
    const QString file = QFileInfo(m_finding.place.file).fileName();
    const bool isError = m_finding.isError();
    if (file.isEmpty())
        return isError ? Text::tr("Error") : Text::tr("Warning");
    if (m_finding.place.line <= 0)
        return (isError ? Text::tr("Error in %1") : Text::tr("Warning in %1")).args(file);
    return (isError ? Text::tr("Error in %1, line %2") : Text::tr("Warning in %1, line %2"))
        .args(file, m_finding.place.line);
}

void ProblemCard::setFinding(const Finding &finding, const std::optional<LessonLink> &lesson)
{
    m_isRevealed = m_isRevealed && finding.id == m_finding.id;
    m_finding = finding;
    m_lesson = lesson;
    const Text hint = isFixWithheld() ? Text() : finding.hint;
    setRole(this, finding.isError() ? "error" : "warning");
    m_title->setText(
        uR"(<span style="font-weight: 600; color: %1">%2</span> &nbsp;<span style="color: %3">%4</span>)"_s.arg(
            tintOf(finding.severity).ink.name(), richText(finding.title), Theme::current().mutedText.name(),
            whereabouts().toHtml().replace(u' ', "&nbsp;"_L1)));
    fillLabel(m_explanation, richText(finding.explanation), !finding.explanation.isEmpty());
    fillLabel(m_hint, richText(hint), !hint.isEmpty());
    fillLabel(m_ownWords, quotedHtml(finding.ownWords), !finding.ownWords.isEmpty());
    m_show->setText(tr("Show me"));
    m_show->setVisible(!finding.place.file.isEmpty() && finding.place.line > 0);
    const QString fix = finding.fix ? finding.fix->label.toString().remove(u'`') : QString();
    m_fix->setText(QString(fix).replace(u'&', "&&"_L1));
    m_fix->setToolTip(fix);
    m_fix->setVisible(finding.fix && !isFixWithheld());
    m_reveal->setText(tr("How do I fix it?"));
    m_reveal->setVisible(isFixWithheld() && (finding.fix || !finding.hint.isEmpty()));
    const QString lessonName = lesson ? tr("Lesson: %1").arg(lesson->title) : QString();
    const bool isCrowded =
        !m_fix->isHidden() || !m_reveal->isHidden() || fontMetrics().horizontalAdvance(lessonName) > 230;
    m_toLesson->setText(isCrowded ? tr("Lesson") : QString(lessonName).replace(u'&', "&&"_L1));
    m_toLesson->setToolTip(lessonName);
    m_toLesson->setAccessibleName(lessonName);
    m_toLesson->setVisible(lesson.has_value());
    setAccessibleName(Text::joined({whereabouts(), finding.title}, u": "_s).toString());
    setAccessibleDescription(Text::joined({finding.explanation, hint}, u" "_s).toString());
}

void ProblemCard::setRoom(int height)
{
    m_room = height;
    placeButtons();
}

void ProblemCard::placeButtons()
{
    auto *rows = qobject_cast<QBoxLayout *>(layout());
    const int row = height() > m_room ? 1 : rows->count() - 1;
    if (rows->indexOf(m_buttons) != row) {
        rows->removeItem(m_buttons);
        m_buttons->setParent(nullptr);
        rows->insertLayout(row, m_buttons);
    }
}

void ProblemCard::resizeEvent(QResizeEvent * /*event*/)
{
    placeButtons();
}

void ProblemCard::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    paintSeverityMark(painter, {10, m_title->y() + ((fontMetrics().height() - 13) / 2.0), 14, 14}, m_finding.severity);
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::current().accent.ink, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
    }
}

void ProblemCard::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy)) {
        QApplication::clipboard()->setText(
            Text::joined({whereabouts(), m_finding.title, m_finding.explanation,
                          isFixWithheld() ? Text() : m_finding.hint, Text::verbatim(m_finding.ownWords)},
                         u"\n"_s)
                .toString());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        auto *focused = qobject_cast<QPushButton *>(focusWidget());
        if (QPushButton *button = focused != nullptr && focused->hasFocus() ? focused : m_show; !button->isHidden())
            button->click();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace clatelier
