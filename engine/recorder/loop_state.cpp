#include "recorder/loop_state.h"

#include "recorder/value_flows.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/Instructions.h>

#include <algorithm>
#include <set>

namespace clatelier {

namespace {

/// Such as `i >= 0` for an unsigned `i`.
bool isAlwaysTheSame(const llvm::Value &value)
{
    const auto *comparison = llvm::dyn_cast<llvm::ICmpInst>(&value);
    if (comparison == nullptr)
        return false;
    const auto *right = llvm::dyn_cast<llvm::ConstantInt>(comparison->getOperand(1));
    const auto predicate = comparison->getPredicate();
    return right != nullptr && right->isZero() &&
           (predicate == llvm::ICmpInst::ICMP_UGE || predicate == llvm::ICmpInst::ICMP_ULT);
}

/// Follows the ways out of a loop back through data and control.
class ExitSlice
{
public:
    ExitSlice(const llvm::Loop &loop, const llvm::PostDominatorTree &postDominators)
        : m_loop(loop), m_postDominators(postDominators)
    {
        for (const llvm::BasicBlock *block : loop.blocks()) {
            if (loop.isLoopExiting(block))
                need(block->getTerminator());
        }
        while (!m_waiting.empty() && m_isClosed) {
            const llvm::Value *value = m_waiting.back();
            m_waiting.pop_back();
            follow(*value);
        }
    }

    [[nodiscard]] bool isClosed() const { return m_isClosed; }
    [[nodiscard]] const LoopState &state() const { return m_state; }

private:
    void need(const llvm::Value *value)
    {
        if (m_seen.insert(value).second)
            m_waiting.push_back(value);
    }

    void follow(const llvm::Value &value)
    {
        if (const auto *block = llvm::dyn_cast<llvm::BasicBlock>(&value)) {
            needBranchesTo(*block);
            return;
        }
        const auto *instruction = llvm::dyn_cast<llvm::Instruction>(&value);
        if (instruction == nullptr || !m_loop.contains(instruction) || isAlwaysTheSame(value))
            return;
        need(instruction->getParent());
        if (const auto *load = llvm::dyn_cast<llvm::LoadInst>(&value)) {
            needVariable(*load->getPointerOperand());
        } else if (const auto *phi = llvm::dyn_cast<llvm::PHINode>(&value)) {
            for (const llvm::BasicBlock *from : phi->blocks())
                need(from->getTerminator());
        } else if (const auto *call = llvm::dyn_cast<llvm::CallInst>(&value)) {
            m_isClosed = m_isClosed && calleeOf(*call) == Callee::Pure;
        }
        for (const llvm::Value *operand : instruction->operand_values()) {
            if (!llvm::isa<llvm::BasicBlock>(operand))
                need(operand);
        }
    }

    void needVariable(const llvm::Value &pointer)
    {
        const auto *variable = llvm::dyn_cast<llvm::AllocaInst>(&pointer);
        m_isClosed = m_isClosed && variable != nullptr;
        if (variable == nullptr || std::ranges::count(m_state, variable) > 0)
            return;
        m_state.push_back(variable);
        for (const llvm::User *user : variable->users()) {
            const auto *store = llvm::dyn_cast<llvm::StoreInst>(user);
            if (store != nullptr && store->getValueOperand() != variable)
                need(store);
            else if (!llvm::isa<llvm::LoadInst>(user))
                m_isClosed = false;
        }
    }

    /// Those that decide whether `block` runs.
    void needBranchesTo(const llvm::BasicBlock &block)
    {
        for (const llvm::BasicBlock *fork : m_loop.blocks()) {
            const auto leadsThere = [&](const llvm::BasicBlock *next) {
                return m_postDominators.dominates(&block, next);
            };
            if (!m_postDominators.properlyDominates(&block, fork) && llvm::any_of(llvm::successors(fork), leadsThere))
                need(fork->getTerminator());
        }
    }

    const llvm::Loop &m_loop;
    const llvm::PostDominatorTree &m_postDominators;
    std::set<const llvm::Value *> m_seen;
    std::vector<const llvm::Value *> m_waiting;
    LoopState m_state;
    bool m_isClosed = true;
};

} // namespace

std::map<const llvm::BasicBlock *, LoopState> loopStatesOf(const llvm::Function &function)
{
    // LLVM's analyses change nothing, but take no const function.
    auto &analysed = const_cast<llvm::Function &>(function);
    const llvm::DominatorTree dominators(analysed);
    const llvm::PostDominatorTree postDominators(analysed);
    const llvm::LoopInfo loops(dominators);
    std::map<const llvm::BasicBlock *, LoopState> states;
    for (const llvm::Loop *loop : loops.getLoopsInPreorder()) {
        if (const ExitSlice slice(*loop, postDominators); slice.isClosed())
            states[loop->getHeader()] = slice.state();
    }
    return states;
}

} // namespace clatelier
