#include "editor/find_bar.h"

#include "ui/live.h"
#include "ui/tab_order.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace clatelier {

namespace {

constexpr std::size_t mostHighlights = 5000;

} // namespace

FindBar::FindBar(QWidget *parent)
    : QFrame(parent),
      m_pattern(new QLineEdit),
      m_replacement(new QLineEdit),
      m_count(new QLabel),
      m_note(makeLabel({}, "muted")),
      m_replaceRow(new QWidget)
{
    setObjectName("findBar"_L1);
    m_pattern->setObjectName("findPattern"_L1);
    m_replacement->setObjectName("findReplacement"_L1);
    m_count->setObjectName("findCount"_L1);
    m_note->setObjectName("findNote"_L1);
    setRole(m_count, "muted");
    m_count->setMargin(3);
    onLanguageChange(this, [this] {
        for (const auto &[field, name] : {std::pair(m_pattern, tr("Find")), {m_replacement, tr("Replace with")}}) {
            field->setPlaceholderText(name);
            field->setAccessibleName(name);
        }
    });

    const auto sign = [](const char16_t *glyph) { return Text::verbatim(QString::fromUtf16(glyph)); };
    const auto again = [this] { findAsTyped(); };
    m_case = addButton("findCase", sign(u"Aa"), Text::tr("Match case"), again);
    m_word = addButton("findWord", sign(u"|ab|"), Text::tr("Whole words only"), again);
    m_regex = addButton("findRegex", sign(u".*"), Text::tr("Regular expression"), again);
    auto *findRow = new QHBoxLayout;
    findRow->setSpacing(2);
    findRow->addWidget(m_pattern, 1);
    findRow->addWidget(m_count);
    for (QToolButton *option : {m_case, m_word, m_regex}) {
        option->setCheckable(true);
        findRow->addWidget(option);
    }
    findRow->addWidget(addButton("findPrevious", sign(u"↑"), Text::tr("Previous match"), [this] { findPrevious(); }));
    findRow->addWidget(addButton("findNext", sign(u"↓"), Text::tr("Next match"), [this] { findNext(); }));
    findRow->addWidget(addButton("findClose", sign(u"×"), Text::tr("Close the search"), [this] { dismiss(); }));

    for (QToolButton *button : findChildren<QToolButton *>()) {
        button->setAutoRaise(true);
        button->setStyleSheet(u"padding: 4px 1px"_s);
    }

    auto *replaceRow = new QHBoxLayout(m_replaceRow);
    replaceRow->setContentsMargins({});
    replaceRow->setSpacing(4);
    replaceRow->addWidget(m_replacement, 1);
    replaceRow->addWidget(
        addButton("replaceOne", Text::tr("Replace"), Text::tr("Replace this match"), [this] { replaceOne(); }));
    replaceRow->addWidget(
        addButton("replaceAll", Text::tr("Replace all"), Text::tr("Replace every match"), [this] { replaceAll(); }));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(findRow);
    layout->addWidget(m_replaceRow);
    layout->addWidget(m_note);
    tabStraightOn(*m_pattern, *m_replacement);

    m_recount.setSingleShot(true);
    m_recount.setInterval(std::chrono::milliseconds(150));
    connect(&m_recount, &QTimer::timeout, this, &FindBar::refresh);
    connect(m_pattern, &QLineEdit::textEdited, this, again);
    hide();
}

QToolButton *FindBar::addButton(const char *name, const Text &label, const Text &meaning, std::function<void()> command)
{
    auto *button = new QToolButton(this);
    button->setObjectName(QLatin1StringView(name));
    onLanguageChange(button, [button, label, meaning] {
        button->setText(label.toString());
        button->setToolTip(meaning.toString());
        button->setAccessibleName(meaning.toString());
    });
    connect(button, &QToolButton::clicked, this, std::move(command));
    return button;
}

void FindBar::setEditor(CodeEditor *editor)
{
    if (m_editor) {
        m_editor->setIndicated(CodeEditor::SearchMatch, {});
        m_editor->disconnect(&m_recount);
    }
    m_editor = editor;
    if (editor == nullptr) {
        hide();
        return;
    }
    m_replaceRow->setEnabled(!editor->isReadOnly());
    connect(editor, &CodeEditor::textChanged, &m_recount, qOverload<>(&QTimer::start));
    setNote({});
    refresh();
}

void FindBar::open(bool withReplace)
{
    const QString selected = m_editor->textOf(m_editor->selection());
    const bool isMatch = std::ranges::find(m_matches, m_editor->selection()) != m_matches.end();
    if (!selected.isEmpty() && !selected.contains(u'\n') && !isMatch)
        m_pattern->setText(m_regex->isChecked() ? QRegularExpression::escape(selected) : selected);
    m_replaceRow->setVisible(withReplace);
    show();
    setNote({});
    refresh();
    m_pattern->setFocus();
    m_pattern->selectAll();
}

void FindBar::dismiss()
{
    if (isHidden())
        return;
    m_editor->setFocus();
    hide();
    m_editor->setIndicated(CodeEditor::SearchMatch, {});
}

TextSearch FindBar::search() const
{
    return {m_pattern->text(), {m_case->isChecked(), m_word->isChecked(), m_regex->isChecked()}};
}

void FindBar::setNote(const Text &note)
{
    setLiveText(m_note, note);
    m_note->setVisible(!note.isEmpty());
}

void FindBar::refresh()
{
    if (isHidden() || !m_editor)
        return;
    const TextSearch wanted = search();
    m_matches = wanted.matchesIn(m_editor->text());
    m_editor->setIndicated(CodeEditor::SearchMatch,
                           {m_matches.begin(), m_matches.begin() + std::min(m_matches.size(), mostHighlights)});
    const auto current = std::ranges::find(m_matches, m_editor->selection());
    const Text total = Text::grouped(m_matches.size());
    const bool isEmpty = m_pattern->text().isEmpty();
    setLiveText(
        m_count,
        isEmpty ? Text()
        : current == m_matches.end()
            ? Text::tr("%Ln found", "matches of a search", std::ssize(m_matches))
            : Text::tr("%1 of %2", "matches of a search").args(Text::grouped(current - m_matches.begin() + 1), total));
    setRole(m_pattern, !isEmpty && m_matches.empty() ? "error" : "");
    if (!wanted.error().isEmpty())
        setNote(Text::tr("This is not a regular expression: %1.").args(wanted.error()));
}

void FindBar::findAsTyped()
{
    setNote({});
    refresh();
    if (m_matches.empty())
        return;
    const auto next = std::ranges::lower_bound(m_matches, m_editor->selection().begin, {}, &ByteSpan::begin);
    m_editor->reveal(next == m_matches.end() ? m_matches.front() : *next);
    refresh();
}

void FindBar::step(bool isForward)
{
    if (m_pattern->text().isEmpty()) {
        open(false);
        return;
    }
    show();
    setNote({});
    refresh();
    if (m_matches.empty())
        return;
    const ByteSpan selected = m_editor->selection();
    auto next = std::ranges::lower_bound(m_matches, selected.begin, {}, &ByteSpan::begin);
    if (isForward) {
        if (next != m_matches.end() && *next == selected)
            ++next;
        if (next == m_matches.end())
            setNote(Text::tr("The search went on from the top."));
        m_editor->reveal(next == m_matches.end() ? m_matches.front() : *next);
    } else {
        if (next == m_matches.begin())
            setNote(Text::tr("The search went on from the bottom."));
        m_editor->reveal(next == m_matches.begin() ? m_matches.back() : *--next);
    }
    refresh();
}

void FindBar::replaceOne()
{
    const auto change = search().replace(m_editor->text(), m_replacement->text(), m_editor->selection());
    if (change.count > 0) {
        m_editor->replaceSpan(change.span, change.text);
        m_editor->send(CodeEditor::SCI_GOTOPOS, m_editor->send(CodeEditor::SCI_GETTARGETEND));
    }
    if (!m_pattern->text().isEmpty())
        findNext();
}

void FindBar::replaceAll()
{
    const auto change = search().replace(m_editor->text(), m_replacement->text(), std::nullopt);
    if (change.count > 0) {
        const Place place = m_editor->placeOf(m_editor->caret());
        const int top = m_editor->firstVisibleLine();
        m_editor->replaceSpan(change.span, change.text);
        m_editor->send(CodeEditor::SCI_SETEMPTYSELECTION, m_editor->positionOf(place));
        m_editor->setFirstVisibleLine(top);
    }
    setNote(Text::tr("Made %n replacement(s).", nullptr, change.count));
    refresh();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QFrame::keyPressEvent(event);
    else if (auto *button = qobject_cast<QToolButton *>(focusWidget()))
        button->click();
    else if (focusWidget() == m_replacement)
        replaceOne();
    else
        step(!event->modifiers().testFlag(Qt::ShiftModifier));
}

} // namespace clatelier
