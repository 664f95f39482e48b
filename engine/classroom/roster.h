// Who is in a class, and what their reports add up to.
#pragma once

#include "classroom/allowance.h"
#include "classroom/class_messages.h"

namespace clatelier {

struct ClassMember
{
    /// Empty for a browser, which can only follow and vote.
    QString name;
    bool isPresent = false;
    StudentReport report;
    /// Orders the raised hands.
    std::uint64_t handNumber = 0;
    /// It is the member's, so that reconnecting does not fill it.
    Allowance messages;

    [[nodiscard]] bool isBrowser() const { return name.isEmpty(); }
};

/// By the digest of their token. Those who have gone stay, since a vote counts while its phone sleeps.
using Roster = std::map<QString, ClassMember>;

struct FindingCount
{
    /// As in StudentReport.
    QString name;
    int students = 0;

    bool operator==(const FindingCount &) const = default;
};

int presentCount(const Roster &roster);
/// For each choice.
std::vector<int> votesOn(const Poll &poll, const Roster &roster);
/// The keys of those who are present, the longest waiting first.
QStringList raisedHands(const Roster &roster);
/// Among those who are present, the commonest first.
std::vector<FindingCount> commonestFindings(const Roster &roster);

} // namespace clatelier
