#include "classroom/roster.h"

namespace clatelier {

int presentCount(const Roster &roster)
{
    return static_cast<int>(std::ranges::count_if(roster, [](const auto &each) { return each.second.isPresent; }));
}

std::vector<int> votesOn(const Poll &poll, const Roster &roster)
{
    if (!poll.isOpen())
        return poll.counts;
    std::vector<int> counts(static_cast<std::size_t>(poll.wordingIn({}).choices.size()));
    for (const auto &[id, member] : roster) {
        const StudentReport &report = member.report;
        if (report.poll == poll.id && report.choice >= 0 && report.choice < std::ssize(counts))
            ++counts[static_cast<std::size_t>(report.choice)];
    }
    return counts;
}

QStringList raisedHands(const Roster &roster)
{
    QStringList hands;
    for (const auto &[id, member] : roster) {
        if (member.isPresent && member.report.isHandUp)
            hands.append(id);
    }
    std::sort(hands.begin(), hands.end(), [&roster](const QString &first, const QString &second) {
        return roster.at(first).handNumber < roster.at(second).handNumber;
    });
    return hands;
}

std::vector<FindingCount> commonestFindings(const Roster &roster)
{
    std::map<QString, int> students;
    for (const auto &[id, member] : roster) {
        for (const QString &name : member.isPresent ? member.report.findings : QStringList())
            ++students[name];
    }
    std::vector<FindingCount> counts;
    counts.reserve(students.size());
    for (const auto &[name, count] : students)
        counts.push_back({name, count});
    std::ranges::stable_sort(counts, std::greater(), &FindingCount::students);
    return counts;
}

} // namespace clatelier
