#include "host/checks/variable_uses.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

/// The function whose brackets hold the token at `index`; empty if none do.
QString calleeAround(const Statement &statement, std::size_t index)
{
    for (int depth = 0; index-- > 0;) {
        depth += statement.textAt(index) == ")"_L1 ? 1 : statement.textAt(index) == "("_L1 ? -1 : 0;
        if (depth < 0 && index > 0 && statement.tokens[index - 1].kind == ProgramToken::Kind::Word)
            return statement.textAt(index - 1);
        depth = std::max(depth, 0);
    }
    return {};
}

VariableUse useAt(const Statement &statement, std::size_t at, const HostVariable &variable, bool isPython)
{
    static const QRegularExpression shape(u"^(sizeof|len|size|nbytes|shape|dtype|itemsize|empty|\\w+_like)$"_s);
    static const QRegularExpression keeper(u"^(swap|move|ref|append|push_back|emplace_back|submit|Thread|thread)$"_s);
    const QString before = statement.textAt(at - 1);
    const QString after = statement.textAt(at + 1);
    const QString callee = calleeAround(statement, at);
    const QString member = after == "."_L1 ? statement.textAt(at + 2) : QString();
    if (callee.contains(shape) || member.contains(shape))
        return VariableUse::None;
    if (callee.contains(keeper) || member.contains(keeper) || before == "&"_L1)
        return VariableUse::Escapes;
    // A slice of an array is a view, which reads nothing yet.
    const bool isViewed =
        isPython && before == "="_L1 && (after == "["_L1 || member == "reshape"_L1 || member == "view"_L1);
    if (isViewed || (member == "data"_L1 && callee.isEmpty()))
        return VariableUse::Escapes;
    if (variable.isScalar || after == "["_L1 || !member.isEmpty() || before == "*"_L1 || before == "in"_L1 ||
        before == "]"_L1 || (!callee.isEmpty() && !statement.startsWith({"if", "while"})) ||
        (isPython && !callee.isEmpty()))
        return VariableUse::Contents;
    return statement.startsWith({"if", "while"}) ? VariableUse::None : VariableUse::Escapes;
}

} // namespace

HostVariable destinationOf(const RunFacts &facts, const ObservedCommand &command)
{
    if (command.kind == CommandKind::Map) {
        const StatementRef statement = facts.statementAt(facts.record.call(command.call).place);
        if (statement && facts.isPython())
            return {statement->textAt(1) == ","_L1 ? statement->textAt(0) : QString()};
        return {statement ? statement->assigned() : QString()};
    }
    static const QRegularExpression form(
        uR"(^(?:\([\w ]+\*\))?(?<address>&)?(?<name>\w+)(?:\.data\(\)|\.get\(\)|(?<first>\[0\]))?(?<offset>[+\[].*)?$)"_s);
    QString written;
    for (const ProgramToken &token : facts.writtenArgument(command.call, 'H'))
        written += token.text;
    const QRegularExpressionMatch match = form.match(written);
    const bool isPart = match.hasCaptured(u"offset");
    return {match.captured(u"name"), match.hasCaptured(u"address") && !match.hasCaptured(u"first") && !isPart, isPart};
}

VariableUse useIn(const Statement &statement, const HostVariable &variable, bool isPython)
{
    for (const std::size_t at : statement.mentionsOf(variable.name)) {
        if (const VariableUse use = useAt(statement, at, variable, isPython); use != VariableUse::None)
            return use;
    }
    return VariableUse::None;
}

} // namespace clatelier
