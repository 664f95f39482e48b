// Works out, before the run, the Flow of each value of a program, so that arithmetic costs the recording nothing.
#pragma once

#include "recorder/flow.h"

#include <string>
#include <unordered_map>

namespace llvm {
class CallInst;
class Function;
class Instruction;
class Value;
} // namespace llvm

namespace clatelier {

/// What a call does, as far as the recording cares.
enum class Callee : std::uint8_t {
    Function,
    /// Its result, if any, comes from its arguments alone.
    Pure,
    /// Like sincos, it gives a second result through its last argument.
    Output,
    Load,
    Store,
    CopyMemory,
    SetMemory,
    Atomic,
    ReadImage,
    WriteImage,
    Select,
    Shuffle,
    Barrier,
    GroupCopy,
    Wait,
    Print,
};

const llvm::Function &functionOf(const llvm::CallInst &call);
/// As the source has it, without the mangling.
std::string calledName(const llvm::CallInst &call);
Callee calleeOf(const llvm::CallInst &call);

struct Lanes
{
    std::uint32_t size = 0;
    std::uint32_t count = 0;

    [[nodiscard]] ByteSpan lane(std::uint32_t index) const { return {index * size, size}; }
    [[nodiscard]] std::uint32_t bytes() const { return size * count; }
};

Lanes lanesOf(const llvm::Value &value);
/// A bit for each lane of a vector that the code goes on to use.
std::uint32_t usedLanesOf(const llvm::Value &vector);
/// A bit for each lane of a vector that is only filling, such as the fourth of a float3.
std::uint32_t undefinedLanesOf(const llvm::Value &vector);

class ValueFlows
{
public:
    const Flow &of(const llvm::Value &value);
    /// For an address or a decision, where it is only asked which bytes play a part.
    Flow inputsOf(const llvm::Value &value);
    /// Of a result with `lanes` that is worked out from the operands; lane by lane where they have as many.
    Flow computedBy(const llvm::Instruction &instruction, Lanes lanes);

    /// Where a work-item keeps the last event of a load, and the Flow of a value that depends on the run.
    std::uint32_t loadSlotOf(const llvm::Value &value);
    std::uint32_t mergeSlotOf(const llvm::Value &value);
    [[nodiscard]] std::size_t loadSlotCount() const { return m_loadSlots.size(); }
    [[nodiscard]] std::size_t mergeSlotCount() const { return m_mergeSlots.size(); }

private:
    Flow find(const llvm::Value &value);
    Flow findForCall(const llvm::CallInst &call);
    Flow loaded(const llvm::Value &value);
    Flow merged(const llvm::Value &value);

    std::unordered_map<const llvm::Value *, Flow> m_flows;
    std::unordered_map<const llvm::Value *, std::uint32_t> m_loadSlots;
    std::unordered_map<const llvm::Value *, std::uint32_t> m_mergeSlots;
};

} // namespace clatelier
