#include "classroom/lecturer_view.h"

#include "classroom/join_sign.h"
#include "classroom/lesson_sender.h"
#include "classroom/poll_card.h"
#include "learn/learn_page.h"
#include "ui/buttons.h"
#include "ui/live.h"
#include "ui/scroll_area.h"
#include "ui/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace clatelier {

namespace {

struct ListRow
{
    QString key;
    QStringList cells;
};

QBoxLayout *makeCardIn(QFrame *card, const Text &title, const QList<QWidget *> &beside)
{
    setRole(card, "card");
    auto *column = new QVBoxLayout(card);
    auto *row = new QHBoxLayout;
    QLabel *heading = makeLabel(title, "heading");
    heading->setWordWrap(false);
    row->addWidget(heading);
    row->addStretch();
    for (QWidget *widget : beside)
        row->addWidget(widget);
    column->addLayout(row);
    return column;
}

QBoxLayout *rowOfButtons(const QList<QWidget *> &buttons)
{
    auto *row = new QHBoxLayout;
    for (QWidget *button : buttons)
        row->addWidget(button);
    row->addStretch();
    return row;
}

/// Its items are plain text, whatever a student calls themselves.
QTreeWidget *makeClassList(const char *name, const std::vector<Text> &headers, int wideColumn)
{
    auto *list = new QTreeWidget;
    list->setObjectName(QLatin1StringView(name));
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setColumnCount(static_cast<int>(headers.size()));
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    onLanguageChange(list, [list, headers] {
        QStringList labels;
        for (const Text &header : headers)
            labels.append(header.toString());
        list->setHeaderLabels(labels);
        list->setAccessibleName(labels.join(", "_L1));
    });
    return list;
}

QString chosenKeyOf(const QTreeWidget *list)
{
    const QList<QTreeWidgetItem *> chosen = list->selectedItems();
    return chosen.isEmpty() ? QString() : chosen.first()->data(0, Qt::UserRole).toString();
}

/// In place, so that the scroll position and the selection stay.
void fillList(QTreeWidget *list, const std::vector<ListRow> &rows)
{
    const QString chosen = chosenKeyOf(list);
    while (list->topLevelItemCount() > std::ssize(rows))
        delete list->takeTopLevelItem(list->topLevelItemCount() - 1);
    for (int index = 0; index < std::ssize(rows); ++index) {
        const ListRow &row = rows[static_cast<std::size_t>(index)];
        QTreeWidgetItem *item =
            index < list->topLevelItemCount() ? list->topLevelItem(index) : new QTreeWidgetItem(list);
        item->setData(0, Qt::UserRole, row.key);
        for (int column = 0; column < row.cells.size(); ++column)
            item->setText(column, row.cells[column]);
        if (item->isSelected() != (row.key == chosen))
            item->setSelected(row.key == chosen);
    }
}

/// `name` is "kind/id".
QString labelOfFinding(const QString &name)
{
    const std::initializer_list<std::pair<FindingKind, Text>> labels = {
        {FindingKind::CompileError, Text::tr("Does not compile")},
        {FindingKind::InvalidLaunch, Text::tr("Invalid launch")},
        {FindingKind::DataRace, Text::tr("Data race")},
        {FindingKind::BarrierDivergence, Text::tr("Barrier not reached by all")},
        {FindingKind::OutOfBounds, Text::tr("Access out of bounds")},
        {FindingKind::UninitializedRead, Text::tr("Read of an unset value")},
        {FindingKind::WrongResult, Text::tr("Wrong result")},
        {FindingKind::OverBudget, Text::tr("Over budget")}};
    const QString kind = name.section(u'/', 0, 0);
    const QString id = name.section(u'/', 1);
    const auto *const found =
        std::ranges::find_if(labels, [&kind](const auto &each) { return nameOf(each.first) == kind; });
    const QString label = found == labels.end() ? kind : found->second.toString();
    return id.isEmpty() || id == kind ? label : u"%1 (%2)"_s.arg(label, id);
}

} // namespace

LecturerView::LecturerView(ClassServer &server, LessonSender &sender, const LearnPage &learn, const Actions &actions,
                           QWidget *parent)
    : QWidget(parent), m_server(server), m_sender(sender), m_learn(learn)
{
    setObjectName(u"lecturerView"_s);
    auto *cards = new QWidget(this);
    auto *grid = new QGridLayout(cards);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addWidget(makePollCard(actions), 0, 0);
    grid->addWidget(makeLessonCard(), 1, 0);
    grid->addWidget(makeStudentsCard(), 0, 1);
    grid->addWidget(makeHandInsCard(actions), 1, 1);
    grid->setColumnStretch(0, 6);
    grid->setColumnStretch(1, 5);
    grid->setRowStretch(0, 5);
    grid->setRowStretch(1, 4);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(14, 10, 10, 10);
    row->setSpacing(14);
    row->addLayout(makeSignColumn(actions, cards), 1);
    row->addWidget(cards, 3);

    m_refreshing.setSingleShot(true);
    connect(&m_refreshing, &QTimer::timeout, this, &LecturerView::refresh);
    connect(&server, &ClassServer::changed, this, [this] {
        if (isVisible() && !m_refreshing.isActive())
            m_refreshing.start(std::chrono::milliseconds(150));
    });
    connect(&sender, &LessonSender::busyChanged, this, &LecturerView::showLesson);
    connect(&learn, &LearnPage::courseChanged, this, [this] {
        listLessons();
        refresh();
    });
    onLanguageChange(this, [this] {
        m_lessons->setAccessibleName(tr("Lesson"));
        m_listsEveryone->setText(tr("List everyone"));
        refresh();
    });
    listLessons();
}

QBoxLayout *LecturerView::makeSignColumn(const Actions &actions, QWidget *rest)
{
    auto *column = new QVBoxLayout;
    column->addWidget(new JoinSign(m_server.address()), 1);
    QPushButton *enlarge =
        makeButton("enlargeSign", Text::tr("Fill the page"), [rest] { rest->setVisible(rest->isHidden()); });
    enlarge->setCheckable(true);
    column->addWidget(makeLabel(Text::tr("Join on Clatelier's Classroom page, or with any browser. The class sees what "
                                         "is in front in the Playground or in a lesson."),
                                "muted"));
    column->addLayout(rowOfButtons({enlarge}));
    column->addLayout(rowOfButtons({makeButton(actions.at("class.tools")), makeButton(actions.at("class.end"))}));
    return column;
}

QWidget *LecturerView::makePollCard(const Actions &actions)
{
    auto *card = new QFrame;
    m_poll = new PollCard(false);
    m_noPoll = makeLabel(Text::tr("Ask the class to predict what the code will do. The votes appear here."), "muted");
    m_closePoll = makeButton("closePoll", Text::tr("Reveal"), [this] { m_server.closePoll(); });
    m_removePoll = makeButton("removePoll", Text::tr("Take down"), [this] { m_server.removePoll(); });
    auto *scroll = new ScrollArea;
    auto *sheet = new QFrame;
    setRole(sheet, "panel");
    auto *inside = new QVBoxLayout(sheet);
    inside->setContentsMargins(0, 0, 4, 0);
    inside->addWidget(m_noPoll);
    inside->addWidget(m_poll);
    inside->addStretch();
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(sheet);
    onLanguageChange(scroll, [scroll] { scroll->setAccessibleName(tr("Poll")); });
    makeCardIn(card, Text::tr("Poll"), {m_closePoll, m_removePoll, makeButton(actions.at("class.poll"))})
        ->addWidget(scroll, 1);
    return card;
}

QWidget *LecturerView::makeLessonCard()
{
    auto *card = new QFrame;
    m_lessons = new QComboBox;
    m_lessons->setObjectName(u"classLessons"_s);
    m_lessons->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_lessons->setMinimumContentsLength(12);
    m_passed = makeLabel({});
    m_passed->setObjectName(u"classPassed"_s);
    m_findings = makeClassList("classFindings", {Text::tr("Commonest findings"), Text::tr("Students")}, 0);
    QBoxLayout *column = makeCardIn(card, Text::tr("Lesson"), {});
    auto *row = new QHBoxLayout;
    row->addWidget(m_lessons, 1);
    // One button for both, so that the focus stays where it is.
    m_send = makeButton("sendLesson", Text::tr("Send"), [this] {
        m_sender.isBusy() ? m_sender.stop() : m_sender.send(m_lessons->currentData().toString());
    });
    row->addWidget(m_send);
    column->addLayout(row);
    column->addWidget(m_passed);
    column->addWidget(m_findings, 1);
    return card;
}

QWidget *LecturerView::makeStudentsCard()
{
    auto *card = new QFrame;
    m_listsEveryone = new QCheckBox;
    m_listsEveryone->setObjectName(u"listEveryone"_s);
    m_students = makeClassList("classStudents", {Text::tr("Name"), Text::tr("State")}, 0);
    m_lowerHand = makeButton("lowerHand", Text::tr("Lower the hand"), [this] {
        const QString chosen = chosenKeyOf(m_students);
        const QStringList hands = raisedHands(m_server.roster());
        m_server.lowerHand(hands.contains(chosen) ? chosen : hands.value(0));
    });
    QBoxLayout *column = makeCardIn(card, Text::tr("Raised hands"), {m_listsEveryone});
    column->addWidget(m_students, 1);
    column->addLayout(rowOfButtons({m_lowerHand}));
    connect(m_listsEveryone, &QCheckBox::toggled, this, &LecturerView::refresh);
    return card;
}

QWidget *LecturerView::makeHandInsCard(const Actions &actions)
{
    auto *card = new QFrame;
    m_handIns =
        makeClassList("classHandIns", {Text::verbatim(u"#"_s), Text::tr("Lesson"), Text::tr("Time", "of day")}, 1);
    const auto project = [this] {
        if (const QString chosen = chosenKeyOf(m_handIns); !chosen.isEmpty())
            Q_EMIT handInChosen(m_server.handIns().at(chosen.toUInt()));
    };
    m_project = makeButton("projectHandIn", Text::tr("Show without its name"), project);
    const QString folder = handInFolderOf(m_server.folder());
    QPushButton *open = makeButton("openHandIns", Text::tr("Open the folder"),
                                   [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    open->setToolTip(folder);
    QBoxLayout *column = makeCardIn(card, Text::tr("Hand-ins"), {open});
    column->addWidget(m_handIns, 1);
    column->addLayout(rowOfButtons({m_project, makeButton(actions.at("teach.grade"))}));
    connect(m_handIns, &QTreeWidget::itemActivated, this, project);
    connect(m_handIns, &QTreeWidget::itemSelectionChanged, this, &LecturerView::enableButtons);
    return card;
}

void LecturerView::listLessons()
{
    const QVariant chosen = m_lessons->currentData();
    m_lessons->clear();
    if (m_learn.course() == nullptr)
        return;
    for (const Lesson &lesson : m_learn.course()->lessons) {
        if (!m_learn.course()->pages.contains(lesson.id))
            m_lessons->addItem(lesson.title().remove(u'`'), lesson.id);
    }
    m_lessons->setCurrentIndex(std::max(m_lessons->findData(chosen), 0));
}

QString LecturerView::titleOf(const QString &lessonId) const
{
    return m_learn.hasLesson(lessonId) ? m_learn.course()->at(lessonId).title().remove(u'`') : lessonId;
}

void LecturerView::showEvent(QShowEvent * /*event*/)
{
    if (const int open = m_learn.lesson() == nullptr ? -1 : m_lessons->findData(m_learn.lesson()->id); open >= 0)
        m_lessons->setCurrentIndex(open);
    refresh();
}

void LecturerView::refresh()
{
    showPoll();
    showLesson();
    showStudents();
    showHandIns();
    enableButtons();
}

void LecturerView::showPoll()
{
    const Poll &poll = m_server.poll();
    m_poll->setPoll(poll, votesOn(poll, m_server.roster()));
    m_poll->setVisible(!poll.id.isEmpty());
    m_noPoll->setVisible(poll.id.isEmpty());
    m_closePoll->setVisible(poll.isOpen());
    m_removePoll->setVisible(!poll.id.isEmpty() && !poll.isOpen());
}

void LecturerView::showLesson()
{
    const QString sent = m_server.lesson().id;
    int students = 0;
    int passed = 0;
    for (const auto &[id, member] : m_server.roster()) {
        passed += member.report.passed == sent ? 1 : 0;
        students += !member.isBrowser() && (member.isPresent || member.report.passed == sent) ? 1 : 0;
    }
    m_send->setText((m_sender.isBusy() ? Text::tr("Stop") : Text::tr("Send")).toString());
    setLiveText(m_passed, m_sender.isBusy() ? Text::tr("Making the students' copy, without solutions or hidden cases…")
                          : sent.isEmpty()  ? Text::tr("Send a lesson to see how many pass it.")
                                            : Text::tr("Passed “%1”: %2 of %3").args(titleOf(sent), passed, students));
    std::vector<ListRow> rows;
    for (const FindingCount &count : commonestFindings(m_server.roster())) {
        if (rows.size() < 20)
            rows.push_back({count.name, {labelOfFinding(count.name), QLocale().toString(count.students)}});
    }
    fillList(m_findings, rows);
}

void LecturerView::showStudents()
{
    const Roster &roster = m_server.roster();
    const QStringList hands = raisedHands(roster);
    QStringList others;
    for (const auto &[id, member] : roster) {
        if (m_listsEveryone->isChecked() && !member.isBrowser() && !hands.contains(id))
            others.append(id);
    }
    std::stable_sort(others.begin(), others.end(), [&roster](const QString &first, const QString &second) {
        return QString::localeAwareCompare(roster.at(first).name, roster.at(second).name) < 0;
    });
    std::vector<ListRow> rows;
    for (const QString &id : hands + others) {
        const ClassMember &member = roster.at(id);
        QStringList states;
        if (hands.contains(id))
            states.append(tr("hand raised"));
        // This page may be on the projector.
        if (m_listsEveryone->isChecked() && !m_server.lesson().id.isEmpty() &&
            member.report.passed == m_server.lesson().id)
            states.append(tr("passed"));
        if (!member.isPresent)
            states.append(tr("not connected"));
        rows.push_back({id, {member.name, states.join(", "_L1)}});
    }
    fillList(m_students, rows);
}

void LecturerView::showHandIns()
{
    std::vector<ListRow> rows;
    for (const StoredHandIn &handIn : m_server.handIns()) {
        const QDateTime time = handIn.time.toLocalTime();
        rows.push_back({QString::number(rows.size()),
                        {QString::number(rows.size() + 1), titleOf(handIn.lesson),
                         time.date() == QDate::currentDate() ? QLocale().toString(time.time(), QLocale::ShortFormat)
                                                             : QLocale().toString(time.date(), QLocale::ShortFormat)}});
    }
    fillList(m_handIns, rows);
    if (chosenKeyOf(m_handIns).isEmpty())
        m_handIns->setCurrentItem(m_handIns->topLevelItem(0));
}

void LecturerView::enableButtons()
{
    m_lowerHand->setEnabled(!raisedHands(m_server.roster()).isEmpty());
    m_project->setEnabled(!chosenKeyOf(m_handIns).isEmpty());
}

} // namespace clatelier
