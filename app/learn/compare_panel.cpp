#include "learn/compare_panel.h"

#include "reader/diff_view.h"
#include "ui/live.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace clatelier {

namespace {

QString shortTime(const QDateTime &time)
{
    return QLocale().toString(time.toLocalTime(), QLocale::ShortFormat);
}

Text titleOfVersion(const CodeVersion &version)
{
    switch (version.reason) {
    case CodeVersion::Reason::Reset:
        return Text::tr("Before the reset of %1", "%1 is a date and time");
    case CodeVersion::Reason::Import:
        return Text::tr("Set aside by the import of %1", "%1 is a date and time");
    case CodeVersion::Reason::Conflict:
        return Text::tr("Edited in two windows, %1", "%1 is a date and time");
    case CodeVersion::Reason::Replaced:
        break;
    }
    return Text::tr("Before it was replaced, %1", "%1 is a date and time");
}

} // namespace

ComparePanel::ComparePanel(QWidget *parent) : QWidget(parent), m_choice(new QComboBox), m_diff(new DiffView)
{
    setObjectName(u"comparePanel"_s);
    m_choice->setObjectName(u"compareWith"_s);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *take = new QPushButton;
    take->setObjectName(u"takeCode"_s);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(8, 6, 8, 6);
    row->setSpacing(8);
    row->addWidget(m_choice, 1);
    row->addWidget(take);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_diff, 1);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(200));
    connect(&m_pause, &QTimer::timeout, this, &ComparePanel::compare);
    connect(m_choice, &QComboBox::activated, this, &ComparePanel::compare);
    connect(take, &QPushButton::clicked, this, [this] {
        // A copy, since taking the code changes the entries.
        Q_EMIT codeChosen(QString(m_entries.at(static_cast<std::size_t>(m_choice->currentIndex())).code));
    });
    onLanguageChange(this, [this, take] {
        m_choice->setAccessibleName(tr("What to compare your code with"));
        take->setText(tr("Use this code"));
        take->setToolTip(tr("Your present code is kept among the earlier versions."));
        listEntries();
    });
}

void ComparePanel::setLesson(const LessonTask &task, const LessonProgress &progress)
{
    std::vector<Entry> entries;
    if (progress.hasSeenSolution && task.hasSolution)
        entries.push_back({Rival::Solution, task.solution, Text::tr("The solution")});
    for (const LessonPass &pass : progress.passes)
        entries.push_back({Rival::Passed, pass.code,
                           Text::tr("What passed, %1", "%1 is a date and time").args(shortTime(pass.time))});
    for (const CodeVersion &version : progress.versions)
        entries.push_back({Rival::Version, version.code, titleOfVersion(version).args(shortTime(version.time))});
    entries.push_back({Rival::Starter, task.starter, Text::tr("The starter")});

    const auto isSame = [](const Entry &one, const Entry &other) {
        return one.rival == other.rival && one.code == other.code;
    };
    if (!std::ranges::equal(entries, m_entries, isSame)) {
        const Entry chosen =
            m_entries.empty() ? Entry() : m_entries.at(static_cast<std::size_t>(m_choice->currentIndex()));
        m_entries = std::move(entries);
        listEntries();
        auto kept = std::ranges::find_if(m_entries, [&](const Entry &entry) { return isSame(entry, chosen); });
        // As when another file of the answer comes to the front.
        if (kept == m_entries.end())
            kept = std::ranges::find(m_entries, chosen.rival, &Entry::rival);
        m_choice->setCurrentIndex(kept == m_entries.end() ? 0 : static_cast<int>(kept - m_entries.begin()));
    }
    m_diff->setLanguage(codeLanguageOf(task.fileName));
    m_own = progress.codeOr(task.starter);
    m_pause.start();
}

void ComparePanel::choose(Rival rival)
{
    m_choice->setCurrentIndex(
        static_cast<int>(std::ranges::lower_bound(m_entries, rival, {}, &Entry::rival) - m_entries.begin()));
    compare();
}

void ComparePanel::listEntries()
{
    const int chosen = std::max(m_choice->currentIndex(), 0);
    m_choice->clear();
    for (const Entry &entry : m_entries)
        m_choice->addItem(entry.title.toString());
    m_choice->setCurrentIndex(chosen);
}

void ComparePanel::compare()
{
    m_pause.stop();
    const Entry &entry = m_entries.at(static_cast<std::size_t>(m_choice->currentIndex()));
    m_diff->setSources(Text::tr("Your code"), m_own, entry.title, entry.code);
}

} // namespace clatelier
