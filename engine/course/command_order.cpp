#include "course/command_order.h"

namespace clatelier {

namespace {

/// The work grows with the square of this. Later commands are taken to be in order.
constexpr int mostOrderedCommands = 2000;

} // namespace

CommandOrder::CommandOrder(const Observation &seen) : m_seen(seen)
{
    // By queue: the command that all later ones follow, and those since it.
    std::vector<int> gates(seen.queues.size(), noIndex);
    std::vector<std::vector<int>> open(seen.queues.size());
    for (int index = 0; index < std::min<std::ptrdiff_t>(std::ssize(seen.commands), mostOrderedCommands); ++index) {
        const ObservedCommand &command = seen.commands[index];
        const bool isBarrier = command.kind == CommandKind::Barrier;
        std::vector<int> before = command.waitsFor;
        if ((isBarrier || command.kind == CommandKind::Marker) && before.empty())
            before = std::exchange(open[command.queue], {});
        if (gates[command.queue] != noIndex)
            before.push_back(gates[command.queue]);
        if (isBarrier || !seen.queues[command.queue].isOutOfOrder)
            gates[command.queue] = index;
        else
            open[command.queue].push_back(index);

        std::vector<bool> follows(index);
        for (const int other : before) {
            follows[other] = true;
            for (int further = 0; further < other; ++further)
                follows[further] = follows[further] || m_follows[other][further];
        }
        m_follows.push_back(std::move(follows));
    }
}

bool CommandOrder::precedes(int earlier, int later) const
{
    const int awaitedBy = m_seen.commands[earlier].awaitedBy;
    return later >= std::ssize(m_follows) || m_follows[later][earlier] ||
           (awaitedBy != noIndex && awaitedBy < m_seen.commands[later].call);
}

bool CommandOrder::mayMeetKernel(int command) const
{
    if (const CommandKind kind = m_seen.commands[command].kind;
        kind != CommandKind::Upload && kind != CommandKind::Download)
        return false;
    for (int other = 0; other < std::ssize(m_follows); ++other) {
        if (m_seen.commands[other].kind == CommandKind::Kernel &&
            !precedes(std::min(command, other), std::max(command, other)))
            return true;
    }
    return false;
}

std::optional<Finding> unorderedPartsIn(const Observation &seen)
{
    const CommandOrder order(seen);
    for (int index = 0; index < std::min<std::ptrdiff_t>(std::ssize(seen.commands), mostOrderedCommands); ++index) {
        const ObservedCommand &command = seen.commands[index];
        if (command.kind != CommandKind::Kernel && command.kind != CommandKind::Download)
            continue;
        const CommandKind feeding = command.kind == CommandKind::Kernel ? CommandKind::Upload : CommandKind::Kernel;
        for (const int buffer : command.buffers) {
            const ObservedCommand *feeder = nullptr;
            bool isFed = false;
            for (int earlier = index - 1; earlier >= 0 && !isFed; --earlier) {
                const ObservedCommand &other = seen.commands[earlier];
                if (other.kind == feeding && std::ranges::count(other.buffers, buffer) > 0) {
                    feeder = &other;
                    isFed = order.precedes(earlier, index);
                }
            }
            if (feeder == nullptr || isFed)
                continue;
            return Finding{FindingKind::MissingWait, "unordered-commands"_L1,
                           Text::tr("The kernel `%1` and a transfer may use `%2` at the same time.")
                               .args(feeder->kernel + command.kernel, seen.objects[buffer].name),
                           Text::tr("Commands keep their order only within one in-order queue."),
                           Text::tr("Put the event of the earlier command into the wait list of this one.")}
                .at(seen.calls[command.call].place);
        }
    }
    return std::nullopt;
}

} // namespace clatelier
