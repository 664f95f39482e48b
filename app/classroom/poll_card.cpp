#include "classroom/poll_card.h"

#include "translation/catalogue.h"
#include "ui/live.h"
#include "ui/theme.h"
#include "ui/wrapping_label.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include <numeric>

namespace clatelier {

namespace {

QLabel *makeRichLabel()
{
    auto *label = new WrappingLabel;
    label->setTextFormat(Qt::RichText);
    // A long word is the lecturer's, and must not widen the column.
    label->setMinimumWidth(40);
    return label;
}

} // namespace

PollCard::PollCard(bool canVote, QWidget *parent) : QWidget(parent), m_canVote(canVote), m_question(makeRichLabel())
{
    m_question->setObjectName(u"pollQuestion"_s);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_question);
    for (int index = 0; index < mostPollChoices; ++index) {
        const Row row{new QWidget, new QToolButton, makeRichLabel(), new QProgressBar, new QLabel};
        row.button->setObjectName(u"vote%1"_s.arg(index));
        row.button->setText(QChar(u'A' + index));
        row.button->setCheckable(true);
        row.button->setMinimumWidth(32);
        row.bar->setTextVisible(false);
        row.bar->setFixedHeight(8);
        row.count->setObjectName(u"votes%1"_s.arg(index));
        auto *grid = new QGridLayout(row.whole);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(2);
        grid->addWidget(row.button, 0, 0, 2, 1, Qt::AlignTop);
        grid->addWidget(row.words, 0, 1);
        grid->addWidget(row.count, 0, 2, Qt::AlignTop);
        grid->addWidget(row.bar, 1, 1, 1, 2);
        grid->setColumnStretch(1, 1);
        grid->setRowStretch(0, 1);
        column->addWidget(row.whole);
        connect(row.button, &QToolButton::clicked, this, [this, index] {
            m_ownChoice = index;
            refresh();
            Q_EMIT chosen(index);
        });
        m_rows.push_back(row);
    }
    onLanguageChange(this, [this] { refresh(); });
    onThemeChange(this, [this] { refresh(); });
}

void PollCard::setPoll(const Poll &poll, const std::vector<int> &votes, int ownChoice)
{
    m_poll = poll;
    m_votes = votes;
    m_ownChoice = ownChoice;
    refresh();
}

void PollCard::refresh()
{
    const Poll::Wording wording = m_poll.wordingIn(currentLanguage());
    const int total = std::accumulate(m_votes.begin(), m_votes.end(), 0);
    const Theme &theme = Theme::current();
    m_question->setText(richText(Text::verbatim(wording.question)));
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Row &row = m_rows[static_cast<std::size_t>(index)];
        const bool hasVotes = index < std::ssize(m_votes);
        const int votes = hasVotes ? m_votes[static_cast<std::size_t>(index)] : 0;
        const bool isRight = !m_poll.isOpen() && index == m_poll.answer;
        const bool isOwn = index == m_ownChoice;
        row.whole->setVisible(index < wording.choices.size());
        row.button->setEnabled(m_canVote && m_poll.isOpen());
        row.button->setChecked(isOwn);
        row.button->setAccessibleName(wording.choices.value(index));
        QString words = richText(Text::verbatim(wording.choices.value(index)));
        if (isOwn)
            words = "<b>"_L1 + words + "</b>"_L1;
        if (isRight)
            words += u" <b style=\"color: %1\">✓&nbsp;%2</b>"_s.arg(theme.success.ink.name(),
                                                                    tr("Right answer").toHtmlEscaped());
        row.words->setText(words);
        row.count->setText(hasVotes ? QLocale().toString(votes) : QString());
        row.bar->setVisible(hasVotes);
        row.bar->setRange(0, std::max(total, 1));
        row.bar->setValue(votes);
        row.bar->setAccessibleName(wording.choices.value(index));
        const QString look =
            u"QProgressBar { border: none; background: %1; } QProgressBar::chunk { background: %2; }"_s.arg(
                theme.border.name(), (isRight ? theme.success : theme.accent).ink.name());
        if (row.bar->styleSheet() != look)
            row.bar->setStyleSheet(look);
    }
}

} // namespace clatelier
