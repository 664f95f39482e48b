// A count of elements where OpenCL wants bytes. Both the numbers of the run and the source must point that way.
#include "experiment/params.h"
#include "host/program_findings.h"

#include <QRegularExpression>

#include <set>

namespace clatelier {

namespace {

class SizeChecker
{
public:
    SizeChecker(const RunFacts &facts, Findings &findings)
        : m_facts(facts), m_record(facts.record), m_findings(findings)
    {
    }

    void check()
    {
        for (const ObservedCommand &command : m_record.observation.commands) {
            checkLaunch(command);
            if (command.offset != 0 && !command.buffers.empty())
                m_movedInParts.emplace(command.buffers.front(), command.kind);
        }
        for (const auto &[call, command] : m_record.refused)
            checkOversizedTransfer(command);
        for (const ObservedCommand &command : m_record.observation.commands)
            checkTransfer(command);
    }

private:
    enum class Unit : std::uint8_t { Count, Bytes, Unknown };

    /// Follows each name to all that is assigned to it. Whatever hints at bytes, or cannot be followed, acquits.
    Unit unitOf(ProgramTokens tokens, const StatementRef &where, QStringList &followed) const
    {
        static const QRegularExpression bytes(u"sizeof|byte|itemsize"_s, QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression factor(u"^(2|4|8|16)[uUlL]*$"_s);
        const bool isArgument = followed.isEmpty();
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const ProgramToken &token = tokens[at];
            const bool isScaled =
                (at > 0 && tokens[at - 1] == "*"_L1) || (at + 1 < tokens.size() && tokens[at + 1] == "*"_L1);
            if (token.text.contains(bytes) || (isScaled && token.text.contains(factor)) ||
                (isArgument && token == "<<"_L1))
                return Unit::Bytes;
            const bool isMember = at > 0 && (tokens[at - 1] == "."_L1 || tokens[at - 1] == "->"_L1);
            const bool isCalled = at + 1 < tokens.size() && tokens[at + 1] == "("_L1;
            if (token.kind != ProgramToken::Kind::Word || followed.contains(token.text))
                continue;
            if (isMember || isCalled) {
                static const QStringList counts = {u"size"_s, u"len"_s, u"shape"_s, u"atoi"_s, u"int"_s, u"argv"_s};
                if (!counts.contains(token.text))
                    return Unit::Unknown;
                continue;
            }
            // The container in `v.size()` and `len(v)` may well have been made from bytes.
            if ((at + 1 < tokens.size() && tokens[at + 1] == "."_L1) || (at > 1 && tokens[at - 2] == "len"_L1))
                continue;
            followed.append(token.text);
            // By custom `n` is a count, also where it is a parameter.
            const Unit unit = unitOfName(token.text, where, followed);
            if (unit == Unit::Bytes || (unit == Unit::Unknown && token.text != "n"_L1))
                return unit;
        }
        return Unit::Count;
    }

    /// Whether any argument of any call of `function` is a number of bytes.
    bool mayBeGivenBytes(const ProgramText &text, int function, const QStringList &followed) const
    {
        const std::vector<ProgramToken> &head = text[function].tokens;
        const auto opening = static_cast<std::size_t>(std::find(head.begin(), head.end(), "("_L1) - head.begin());
        const QString name = text[function].textAt(opening - 1);
        if (followed.contains(name))
            return false;
        for (int index = 0; index < text.size(); ++index) {
            for (const ProgramTokens argument : text[index].argumentsOf(name)) {
                if (QStringList anew = followed + QStringList{name};
                    index != function && unitOf(argument, {&text, index}, anew) == Unit::Bytes)
                    return true;
            }
        }
        return false;
    }

    /// Nothing if `name` gets no value in `function` or outside all functions. A namesake elsewhere can only acquit.
    std::optional<Unit> unitOfNameIn(const QString &name, const ProgramText &text, int function,
                                     QStringList &followed) const
    {
        std::optional<Unit> found;
        for (int index = 0; index < text.size(); ++index) {
            const Statement &statement = text[index];
            for (const std::size_t at : statement.mentionsOf(name)) {
                const bool isMacro = at == 2 && statement.textAt(1) == "define"_L1;
                const QString next = statement.textAt(at + 1);
                if (index == function)
                    return mayBeGivenBytes(text, function, followed) ? Unit::Bytes : Unit::Unknown;
                if (next == "*="_L1)
                    return Unit::Unknown;
                if (!isMacro && next != "="_L1)
                    continue;
                const Unit unit = unitOf(statement.expressionAfter(isMacro ? at : at + 1), {&text, index}, followed);
                if (unit != Unit::Count)
                    return unit;
                if (isMacro || text.functionOf(index) == function || text.functionOf(index) == noIndex)
                    found = unit;
            }
        }
        return found;
    }

    Unit unitOfName(const QString &name, const StatementRef &where, QStringList &followed) const
    {
        if (QStringList{u"size_t"_s, u"int"_s, u"unsigned"_s, u"argc"_s, u"argv"_s}.contains(name))
            return Unit::Count;
        if (const auto unit = unitOfNameIn(name, *where.text, where.text->functionOf(where.index), followed))
            return *unit;
        // Only a constant is looked for in headers and modules.
        if (name != name.toUpper())
            return Unit::Unknown;
        std::optional<Unit> found;
        const QStringList shared = m_facts.isPython() ? QStringList{u"*.py"_s} : QStringList{u"*.h"_s, u"*.hpp"_s};
        for (const QString &file : m_facts.files.list(shared)) {
            const std::optional<Unit> unit = unitOfNameIn(name, m_facts.files.statementsOf(file), noIndex, followed);
            if (unit && found.value_or(Unit::Count) == Unit::Count)
                found = unit;
        }
        return found.value_or(Unit::Unknown);
    }

    /// The size as `call` spells it, if that is a count; else empty.
    QString countGivenTo(int call)
    {
        const auto [known, isNew] = m_counts.try_emplace(m_record.log(call).stack.get());
        if (!isNew)
            return known->second;
        const ProgramTokens tokens = m_facts.writtenArgument(call, 'B');
        QStringList followed;
        if (std::ranges::count(tokens, ProgramToken::Kind::Word, &ProgramToken::kind) > 0 &&
            unitOf(tokens, m_facts.statementAt(m_record.call(call).place), followed) == Unit::Count) {
            for (const ProgramToken &token : tokens)
                known->second += token.text;
        }
        return known->second;
    }

    void report(int call, const Text &title, const QString &type, std::uint64_t elementBytes)
    {
        const QString count = countGivenTo(call);
        if (count.isEmpty())
            return;
        const QString factor = m_facts.isPython() || type.isEmpty() ? QString::number(elementBytes)
                               : type.back().isDigit() || (type.startsWith(u'u') && !type.contains(u' '))
                                   ? u"sizeof(cl_%1)"_s.arg(type)
                                   : u"sizeof(%1)"_s.arg(type);
        const bool isSum = count.contains(u'+') || count.contains(u'-');
        const Finding finding = {
            FindingKind::WrongSize, "size-in-elements"_L1, title,
            Text::tr("OpenCL counts sizes in bytes, and `%1` counts elements.").args(count),
            Text::tr("Write `%1`.").args((isSum ? u"(%1) * %2"_s : u"%1 * %2"_s).arg(count, factor))};
        addOnce(m_findings, finding.at(m_facts.placeOf(call)));
    }

    void reportBuffer(int buffer, const QString &type, std::uint64_t elementBytes)
    {
        const ObservedObject &object = m_record.object(buffer);
        report(object.createdBy,
               Text::tr("The buffer `%1` has %2 bytes, and needs %3.")
                   .args(object.name, object.bytes, object.bytes * elementBytes),
               type, elementBytes);
    }

    /// Whether a launch treats `size` as the number of its elements.
    static bool isCountIn(const ObservedCommand &launch, std::uint64_t size, std::uint64_t elementBytes)
    {
        const std::uint64_t items = productOf(launch.global);
        const std::uint64_t group = launch.local.empty() ? 1 : productOf(launch.local);
        const auto equalsSize = [size](const ObservedArgument &argument) {
            return argument.bytes == 4 ? valueIn<std::uint32_t>(argument.value) == size
                                       : valueIn<std::uint64_t>(argument.value) == size;
        };
        return size % elementBytes != 0 || (items >= size && items - size < group) ||
               (items > size / elementBytes && std::ranges::any_of(launch.arguments, equalsSize));
    }

    void checkLaunch(const ObservedCommand &launch)
    {
        if (launch.kind != CommandKind::Kernel)
            return;
        const std::vector<WrittenParameter> parameters = m_facts.parametersOf(launch.kernelObject);
        for (std::size_t index = 0; index < std::min(parameters.size(), launch.arguments.size()); ++index) {
            const ObservedArgument &argument = launch.arguments[index];
            const WrittenParameter &parameter = parameters[index];
            if (parameter.elementBytes < 2)
                continue;
            if (argument.object != noIndex) {
                m_elements.try_emplace(argument.object, parameter);
                if (isCountIn(launch, m_record.object(argument.object).bytes, parameter.elementBytes))
                    reportBuffer(argument.object, parameter.elementType, parameter.elementBytes);
            } else if (argument.kind == ObservedArgument::Kind::Local && argument.bytes == productOf(launch.local)) {
                report(argument.setBy,
                       Text::tr("The local memory `%1` has %2 bytes, and needs %3.")
                           .args(parameter.name, argument.bytes, argument.bytes * parameter.elementBytes),
                       parameter.elementType, parameter.elementBytes);
            }
        }
    }

    void checkOversizedTransfer(const ObservedCommand &transfer)
    {
        if (transfer.kind == CommandKind::Kernel || transfer.buffers.empty())
            return;
        const int buffer = transfer.buffers.front();
        for (const std::uint64_t factor : {2, 4, 8, 16}) {
            if (transfer.bytes == m_record.object(buffer).bytes * factor)
                reportBuffer(buffer,
                             m_elements[buffer].elementBytes == factor ? m_elements[buffer].elementType : QString(),
                             factor);
        }
    }

    void checkTransfer(const ObservedCommand &transfer)
    {
        if (transfer.kind == CommandKind::Kernel || transfer.kind == CommandKind::Unmap || transfer.buffers.empty() ||
            m_movedInParts.contains({transfer.buffers.front(), transfer.kind}))
            return;
        const ObservedObject &buffer = m_record.object(transfer.buffers.front());
        const WrittenParameter &element = m_elements[transfer.buffers.front()];
        if (element.elementBytes > 1 && transfer.bytes * element.elementBytes == buffer.bytes) {
            report(transfer.call,
                   Text::tr("This call covers only %1 of the %2 bytes of `%3`.")
                       .args(transfer.bytes, buffer.bytes, buffer.name),
                   element.elementType, element.elementBytes);
        }
    }

    const RunFacts &m_facts;
    const ProgramRecord &m_record;
    Findings &m_findings;
    /// By buffer: a parameter that it was given for.
    std::map<int, WrittenParameter> m_elements;
    std::map<const LoggedStack *, QString> m_counts;
    /// Buffers, of which a first quarter is then no mistake.
    std::set<std::pair<int, CommandKind>> m_movedInParts;
};

} // namespace

void checkSizes(const RunFacts &facts, Findings &findings)
{
    SizeChecker(facts, findings).check();
}

} // namespace clatelier
