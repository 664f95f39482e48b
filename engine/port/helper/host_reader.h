// Follows a host program without running it, to learn its launches and what its buffers hold.
#pragma once

#include "port/helper/launch_plan.h"
#include "port/helper/loop_accesses.h"

namespace clatelier {

class HostReader
{
public:
    HostReader(const CudaTree &tree, const Outline &outline, LaunchPlan &plan);

    /// From `main`, and then from each function whose launches that did not reach.
    void read();

private:
    enum class Flow : std::uint8_t { Next, Break, Continue, Return };

    /// Thrown by `exit`, and when the work allowed is spent.
    struct Ended
    {
    };

    struct Counting
    {
        const CudaNode *counter = nullptr;
        CountingLoop range;
    };

    // host_statements.cpp
    void enter(const CudaNode &function);
    Flow execute(const CudaNode &statement);
    Flow executeBlock(const CudaNode &block);
    /// Clang drops a statement that it cannot make sense of, mostly for want of a header.
    void findDroppedChanges(const CudaNode &function);
    Flow branch(const CudaNode &statement);
    Flow select(const CudaNode &statement);
    Flow loop(const CudaNode &statement);
    /// Round by round. Nothing if it had to give up.
    std::optional<Flow> iterate(const CudaNode &statement, const CudaNode *condition, const CudaNode *step);
    /// Once, for all rounds together.
    void summarise(const CudaNode &statement, const Counting &counting);
    Counting countingOf(const CudaNode &statement);
    Flow under(const Term &condition, const CudaNode &statement);
    void declare(const CudaNode &variable);
    void initialise(const Address &address, CXType type, const CudaNode &value);
    [[nodiscard]] bool launches(const CudaNode &node);

    // host_expressions.cpp
    HostValue evaluate(const CudaNode &node);
    HostValue evaluateBare(const CudaNode &node);
    HostValue evaluateUnary(const CudaNode &node);
    HostValue evaluateBinary(const CudaNode &node);
    HostValue evaluateName(const CudaNode &node);
    Term numberOf(const CudaNode &node) { return evaluate(node)[""].number; }
    Address pointerOf(const CudaNode &node) { return evaluate(node)[""].pointer; }
    Address addressOf(const CudaNode &node);
    Address variableAt(const CudaNode &variable);
    HostValue load(const Address &address, CXType type);
    void store(const Address &address, CXType type, HostValue value);
    Memory &allocate(const CudaNode &node, const Term &bytes, CXType element);

    // host_calls.cpp
    HostValue call(const CudaNode &node);
    HostValue callOwn(const CudaNode &function, const std::vector<const CudaNode *> &arguments);
    std::optional<HostValue> callRuntime(const CudaNode &node, const std::vector<const CudaNode *> &arguments);
    std::optional<HostValue> callLibrary(const CudaNode &node, const std::vector<const CudaNode *> &arguments);
    HostValue callVector(const CudaNode &node, const std::vector<const CudaNode *> &arguments);
    HostValue construct(const CudaNode &node);
    void launch(const CudaNode &node, const CudaNode &configuration);
    /// What a function that we do not know may have changed.
    void forget(const CudaNode &argument);
    void forget(const Address &address, CXType type);

    const CudaTree &m_tree;
    const Outline &m_outline;
    LaunchPlan &m_plan;
    std::deque<Memory> m_memories;
    std::map<const CudaNode *, Address> m_variables;
    std::map<const CudaNode *, bool> m_launches;
    /// The variables that dropped statements may change, by the piece that names each.
    std::map<int, const CudaNode *> m_dropped;
    /// Those that are being summarised.
    std::vector<CountingLoop> m_loops;
    /// One for each of them, since a variable that a round of one sets anew may go from round to round of the next.
    std::vector<LoopAccesses> m_accesses;
    /// Under which the present statement runs.
    Term m_condition = Term::whole(1);
    Term m_repeats;
    HostValue m_result;
    int m_calls = 0;
    /// How many loops are being followed round by round.
    int m_rounds = 0;
    /// Of the rounds of loops without launches.
    int m_roundsLeft = 20'000;
    int m_statementsLeft = 500'000;
};

/// It is a std::vector or one of Thrust's, which we take for a pointer to its elements.
bool isContainer(CXType type);
inline HostValue valueOf(const Term &number)
{
    return {{"", {number, {}}}};
}
inline HostValue valueOf(const Address &pointer)
{
    return {{"", {{}, pointer}}};
}

} // namespace clatelier
