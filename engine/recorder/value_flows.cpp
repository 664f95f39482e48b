#include "recorder/value_flows.h"

#include <llvm/IR/Instructions.h>
#include <oclgrind/common.h>

#include <bit>
#include <optional>

namespace clatelier {

namespace {

constexpr std::uint32_t halfSize = 2;

std::optional<std::uint32_t> constantLane(const llvm::Value *index, const llvm::Value &vector)
{
    const auto *constant = llvm::dyn_cast<llvm::ConstantInt>(index);
    if (constant == nullptr || constant->getZExtValue() >= lanesOf(vector).count)
        return std::nullopt;
    return static_cast<std::uint32_t>(constant->getZExtValue());
}

/// Calls `visit(lane of the result, operand, its lane)` for each lane that is defined.
template <typename Visit>
void forEachShuffled(const llvm::ShuffleVectorInst &shuffle, Visit visit)
{
    const std::uint32_t count = lanesOf(*shuffle.getOperand(0)).count;
    for (std::uint32_t lane = 0; lane < lanesOf(shuffle).count; ++lane) {
        if (const int chosen = shuffle.getMaskValue(lane); chosen >= 0)
            visit(lane, *shuffle.getOperand(chosen / count), chosen % count);
    }
}

/// Some bits of a whole number.
struct Bits
{
    const llvm::Value *number = nullptr;
    std::uint64_t mask = 0;
};

/// Follows `bits` back through masks, shifts and narrowing by constants, as in `(word >> 8) & 0xff`.
Bits originOf(Bits bits)
{
    const auto *instruction = llvm::dyn_cast<llvm::Instruction>(bits.number);
    if (instruction == nullptr || !llvm::isa<llvm::BinaryOperator, llvm::TruncInst>(instruction))
        return bits;
    const llvm::Value *first = instruction->getOperand(0);
    const llvm::Value *last = instruction->getOperand(instruction->getNumOperands() - 1);
    if (!first->getType()->isIntegerTy() || first->getType()->getIntegerBitWidth() > 64)
        return bits;
    const unsigned width = instruction->getType()->getIntegerBitWidth();
    const std::uint64_t mask = bits.mask & llvm::maskTrailingOnes<std::uint64_t>(width);
    if (llvm::isa<llvm::TruncInst>(instruction))
        return originOf({first, mask});
    if (instruction->getOpcode() == llvm::Instruction::And && llvm::isa<llvm::ConstantInt>(first))
        std::swap(first, last);
    const auto *constant = llvm::dyn_cast<llvm::ConstantInt>(last);
    if (constant == nullptr)
        return bits;
    const std::uint64_t given = constant->getZExtValue();
    if (instruction->getOpcode() == llvm::Instruction::And)
        return originOf({first, mask & given});
    if (!instruction->isShift() || given >= width)
        return bits;
    if (instruction->getOpcode() == llvm::Instruction::Shl)
        return originOf({first, mask >> given});
    const bool takesSign = instruction->isArithmeticShift() && (mask >> (width - 1 - given)) != 0;
    return originOf({first, (mask << given) | (std::uint64_t{takesSign} << (width - 1))});
}

} // namespace

const llvm::Function &functionOf(const llvm::CallInst &call)
{
    return *llvm::cast<llvm::Function>(call.getCalledOperand()->stripPointerCasts());
}

std::string calledName(const llvm::CallInst &call)
{
    llvm::StringRef name = functionOf(call).getName();
    std::size_t length = 0;
    if (name.consume_front("_Z") && !name.consumeInteger(10, length))
        name = name.take_front(length);
    return name.str();
}

Callee calleeOf(const llvm::CallInst &call)
{
    static constexpr std::pair<std::string_view, Callee> prefixes[] = {
        {"sincos", Callee::Output},
        {"fract", Callee::Output},
        {"frexp", Callee::Output},
        {"modf", Callee::Output},
        {"remquo", Callee::Output},
        {"lgamma_r", Callee::Output},
        {"vload", Callee::Load},
        {"vstore", Callee::Store},
        {"llvm.memcpy", Callee::CopyMemory},
        {"llvm.memmove", Callee::CopyMemory},
        {"llvm.memset", Callee::SetMemory},
        {"atom_", Callee::Atomic},
        {"atomic_", Callee::Atomic},
        {"read_image", Callee::ReadImage},
        {"write_image", Callee::WriteImage},
        {"select", Callee::Select},
        {"shuffle", Callee::Shuffle},
        {"barrier", Callee::Barrier},
        {"work_group_barrier", Callee::Barrier},
        {"async_work_group_", Callee::GroupCopy},
        {"wait_group_events", Callee::Wait},
        {"printf", Callee::Print},
    };
    if (!functionOf(call).isDeclaration())
        return Callee::Function;
    const std::string name = calledName(call);
    for (const auto &[prefix, callee] : prefixes) {
        if (name.starts_with(prefix) && name != "atomic_work_item_fence")
            return callee;
    }
    return Callee::Pure;
}

Lanes lanesOf(const llvm::Value &value)
{
    const auto [size, count] = oclgrind::getValueSize(&value);
    return {size, count};
}

std::uint32_t usedLanesOf(const llvm::Value &vector)
{
    std::uint32_t used = 0;
    for (const llvm::User *user : vector.users()) {
        const auto *extract = llvm::dyn_cast<llvm::ExtractElementInst>(user);
        const auto lane = extract == nullptr ? std::nullopt : constantLane(extract->getIndexOperand(), vector);
        if (lane) {
            used |= 1U << *lane;
        } else if (const auto *shuffle = llvm::dyn_cast<llvm::ShuffleVectorInst>(user)) {
            const std::uint32_t wanted = usedLanesOf(*shuffle);
            forEachShuffled(*shuffle, [&](std::uint32_t to, const llvm::Value &operand, std::uint32_t from) {
                used |= &operand == &vector ? ((wanted >> to) & 1U) << from : 0;
            });
        } else {
            return UINT32_MAX;
        }
    }
    return used;
}

std::uint32_t undefinedLanesOf(const llvm::Value &vector)
{
    const auto *constant = llvm::dyn_cast<llvm::Constant>(&vector);
    const auto *shuffle = llvm::dyn_cast<llvm::ShuffleVectorInst>(&vector);
    std::uint32_t undefined = 0;
    for (std::uint32_t lane = 0; lane < lanesOf(vector).count; ++lane) {
        if ((constant != nullptr && llvm::isa_and_nonnull<llvm::UndefValue>(constant->getAggregateElement(lane))) ||
            (shuffle != nullptr && shuffle->getMaskValue(lane) < 0))
            undefined |= 1U << lane;
    }
    return undefined;
}

const Flow &ValueFlows::of(const llvm::Value &value)
{
    if (const auto known = m_flows.find(&value); known != m_flows.end())
        return known->second;
    Flow flow = find(value);
    tidy(flow);
    return m_flows[&value] = std::move(flow);
}

Flow ValueFlows::inputsOf(const llvm::Value &value)
{
    Flow flow;
    addComputed(flow, of(value), allBytes, {0, 1});
    tidy(flow);
    return flow;
}

Flow ValueFlows::computedBy(const llvm::Instruction &instruction, Lanes lanes)
{
    const auto *call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    const std::string name = call == nullptr ? std::string() : calledName(*call);
    const bool mixesLanes = name == "cross" || name.ends_with("normalize");
    Flow flow;
    for (const llvm::Use &operand : call == nullptr ? instruction.operands() : call->args()) {
        if (call != nullptr && operand->getType()->isPointerTy())
            continue;
        const Lanes given = lanesOf(*operand);
        if (given.count != lanes.count || mixesLanes) {
            addComputed(flow, of(*operand), name == "cross" ? ByteSpan{0, 3 * given.size} : allBytes,
                        {0, lanes.bytes()});
            continue;
        }
        for (std::uint32_t lane = 0; lane < lanes.count; ++lane)
            addComputed(flow, of(*operand), given.lane(lane), lanes.lane(lane));
    }
    return flow;
}

std::uint32_t ValueFlows::loadSlotOf(const llvm::Value &value)
{
    return m_loadSlots.try_emplace(&value, m_loadSlots.size()).first->second;
}

std::uint32_t ValueFlows::mergeSlotOf(const llvm::Value &value)
{
    return m_mergeSlots.try_emplace(&value, m_mergeSlots.size()).first->second;
}

Flow ValueFlows::find(const llvm::Value &value)
{
    if (llvm::isa<llvm::Argument, llvm::PHINode, llvm::SelectInst>(value))
        return merged(value);
    const auto *instruction = llvm::dyn_cast<llvm::Instruction>(&value);
    if (instruction == nullptr || llvm::isa<llvm::AllocaInst>(value) || value.getType()->isVoidTy())
        return {};
    if (llvm::isa<llvm::LoadInst>(value))
        return loaded(value);
    if (const auto *call = llvm::dyn_cast<llvm::CallInst>(&value))
        return findForCall(*call);
    const llvm::Value &first = *instruction->getOperand(0);
    if (llvm::isa<llvm::BitCastInst, llvm::FreezeInst>(value))
        return of(first);

    const Lanes lanes = lanesOf(value);
    Flow flow;
    if (llvm::isa<llvm::ExtractElementInst>(value)) {
        const auto lane = constantLane(instruction->getOperand(1), first);
        if (!lane)
            return merged(value);
        addCopy(flow, of(first), lanes.lane(*lane), 0);
    } else if (const auto *shuffle = llvm::dyn_cast<llvm::ShuffleVectorInst>(&value)) {
        forEachShuffled(*shuffle, [&](std::uint32_t to, const llvm::Value &operand, std::uint32_t from) {
            addCopy(flow, of(operand), lanes.lane(from), to * lanes.size);
        });
    } else if (llvm::isa<llvm::InsertElementInst>(value) && constantLane(instruction->getOperand(2), value)) {
        const ByteSpan lane = lanes.lane(*constantLane(instruction->getOperand(2), value));
        const std::uint32_t after = lane.begin + lane.size;
        addCopy(flow, of(first), {0, lane.begin}, 0);
        addCopy(flow, of(*instruction->getOperand(1)), allBytes, lane.begin);
        addCopy(flow, of(first), {after, lanes.bytes() - after}, after);
    } else if (const Bits bits = originOf({&value, UINT64_MAX}); bits.number != &value) {
        // The other bytes of a word may well be unset.
        const auto lowest = static_cast<std::uint32_t>(std::countr_zero(bits.mask) / 8);
        const auto end = static_cast<std::uint32_t>((std::bit_width(bits.mask) + 7) / 8);
        addComputed(flow, of(*bits.number), {lowest, std::max(end, lowest) - lowest}, {0, lanes.bytes()});
    } else {
        flow = computedBy(*instruction, lanes);
    }
    return flow;
}

Flow ValueFlows::findForCall(const llvm::CallInst &call)
{
    const Lanes lanes = lanesOf(call);
    switch (calleeOf(call)) {
    case Callee::Function:
    case Callee::ReadImage:
    case Callee::Select:
    case Callee::Shuffle:
        return merged(call);
    case Callee::Atomic:
        return loaded(call);
    case Callee::Load: {
        if (calledName(call).find("half") == std::string::npos)
            return loaded(call);
        Flow flow;
        for (std::uint32_t lane = 0; lane < lanes.count; ++lane)
            addComputed(flow, loaded(call), {lane * halfSize, halfSize}, lanes.lane(lane));
        return flow;
    }
    case Callee::Pure:
    case Callee::Output:
        return computedBy(call, lanes);
    default:
        return {};
    }
}

Flow ValueFlows::loaded(const llvm::Value &value)
{
    const std::uint32_t size = lanesOf(value).bytes();
    return {{loadSlotOf(value), false, true, 0, size, 0, size}};
}

Flow ValueFlows::merged(const llvm::Value &value)
{
    const std::uint32_t size = lanesOf(value).bytes();
    return {{mergeSlotOf(value), true, true, 0, size, 0, size}};
}

} // namespace clatelier
