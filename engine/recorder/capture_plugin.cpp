// The half of the capture library that is a plugin: it sees memory at the very moment at which a kernel begins, and
// every write to it, whatever queues and events the program uses.
#include "recorder/capture_log.h"
#include "recorder/simulator.h"
#include "recorder/simulator_internals.h"

#include <llvm/IR/Function.h>

#include <atomic>
#include <bit>

namespace clatelier {

namespace {

using oclgrind::Memory;
using oclgrind::WorkGroup;
using oclgrind::WorkItem;

constexpr std::size_t mostSuspects = 16;
constexpr std::uint64_t stepsOfLongGroup = std::uint64_t{1} << 18U;

/// Of one buffer of the simulator. The threads of a kernel only ever set its marks and its flag.
struct Shadow
{
    /// 1 for each byte that is set; empty once all are.
    std::vector<std::uint8_t> marks;
    /// The host can change it unseen.
    bool isShared = false;
    std::atomic<bool> hasChanged = true;
    /// What the log holds of it as it is now, by address and size.
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::pair<std::int64_t, std::int64_t>> kept;

    void mark(std::size_t offset, std::size_t size)
    {
        for (std::size_t at = offset; at < std::min(offset + size, marks.size()); ++at)
            std::atomic_ref(marks[at]).store(1, std::memory_order_relaxed);
        if (!hasChanged.load(std::memory_order_relaxed))
            hasChanged = true;
    }

    bool isSet(std::size_t offset)
    {
        return offset >= marks.size() || std::atomic_ref(marks[offset]).load(std::memory_order_relaxed) != 0;
    }
};

/// Memory that the running kernel was given.
struct Bound
{
    std::size_t address = 0;
    std::size_t size = 0;
    std::shared_ptr<Shadow> shadow;
};

std::vector<std::uint64_t> sidesOf(const oclgrind::Size3 &size, std::size_t dimensions)
{
    std::vector<std::uint64_t> sides = {size.x, size.y, size.z};
    sides.resize(dimensions);
    return sides;
}

std::size_t addressOfArgument(const oclgrind::Kernel &kernel, unsigned index)
{
    const auto value = std::find_if(kernel.values_begin(), kernel.values_end(), [&](const auto &entry) {
        return entry.first == kernel.getFunction()->getArg(index);
    });
    const bool isImage = kernel.getArgumentAccessQualifier(index) != CL_KERNEL_ARG_ACCESS_NONE;
    return isImage ? (*reinterpret_cast<const oclgrind::Image *const *>(value->second.data))->address
                   : value->second.getPointer();
}

class CapturePlugin : public oclgrind::Plugin
{
public:
    using Plugin::Plugin;

    void memoryAllocated(const Memory *memory, size_t address, size_t size, cl_mem_flags flags,
                         const uint8_t *contents) override
    {
        if (memory->getAddressSpace() != oclgrind::AddrSpaceGlobal)
            return;
        const auto shadow = std::make_shared<Shadow>();
        shadow->isShared = (flags & CL_MEM_USE_HOST_PTR) != 0;
        shadow->marks.resize(contents == nullptr && !shadow->isShared ? size : 0);
        const std::scoped_lock lock(m_mutex);
        m_shadows[memory->extractBuffer(address)] = shadow;
    }

    void memoryDeallocated(const Memory *memory, size_t address) override
    {
        if (memory->getAddressSpace() != oclgrind::AddrSpaceGlobal)
            return;
        const std::scoped_lock lock(m_mutex);
        m_shadows.erase(memory->extractBuffer(address));
    }

    void hostMemoryLoad(const Memory * /*memory*/, size_t address, size_t /*size*/) override { m_lastLoad = address; }

    void hostMemoryStore(const Memory *memory, size_t address, size_t size, const uint8_t *value) override
    {
        if (!memory->isAddressValid(address, size) || memory->getAddressSpace() != oclgrind::AddrSpaceGlobal)
            return;
        const std::shared_ptr<Shadow> target = shadowOf(address);
        const std::size_t offset = memory->extractOffset(address);
        // A copy of what is unset sets nothing.
        const std::size_t from = m_lastLoad;
        if (!memory->isAddressValid(from, size) || memory->getPointer(from) != value) {
            target->mark(offset, size);
            return;
        }
        const std::shared_ptr<Shadow> source = shadowOf(from);
        for (std::size_t at = 0, start = memory->extractOffset(from); at < size; ++at)
            target->mark(offset + at, source->isSet(start + at) ? 1 : 0);
    }

    void memoryMap(const Memory *memory, size_t address, size_t offset, size_t size, cl_map_flags flags) override
    {
        if (flags == CL_MAP_READ)
            return;
        const std::shared_ptr<Shadow> shadow = shadowOf(address);
        shadow->mark(memory->extractOffset(address) + offset, size);
        shadow->isShared = true;
    }

    void kernelBegin(const oclgrind::KernelInvocation *invocation) override
    {
        const oclgrind::Kernel &kernel = *invocation->getKernel();
        const std::size_t dimensions = invocation->getWorkDim();
        JobLaunch job{kernel.getName(), sidesOf(invocation->getGlobalSize(), dimensions),
                      sidesOf(invocation->getLocalSize(), dimensions),
                      sidesOf(invocation->getGlobalOffset(), dimensions)};
        std::optional<CapturedLaunch> announced = captureLog().takeAnnounced(job);
        CapturedLaunch launch{
            captureLog().numberOfProgram(kernel.getProgram()->getSource(), kernel.getProgram()->getBuildOptions()),
            announced ? announced->namesakes : UINT64_MAX, std::move(job)};
        m_bound.clear();
        if (announced && announced->job.arguments.size() == kernel.getNumArguments()) {
            bind(launch, std::move(*announced), kernel);
            launch.isKept = keepContents(launch);
        }
        if (!launch.isKept) {
            launch.job.arguments.clear();
            launch.memories.clear();
        }
        m_invocation = invocation;
        m_suspects.clear();
        m_longest = 0;
        m_launch = captureLog().write(launch);
    }

    void kernelEnd(const oclgrind::KernelInvocation * /*invocation*/) override
    {
        m_invocation = nullptr;
        m_bound.clear();
        captureLog().write(CaptureNote{CaptureNote::Kind::Ended, m_launch});
    }

    void workGroupBegin(const WorkGroup * /*group*/) override { stepsOfGroup() = 0; }

    void instructionExecuted(const WorkItem *item, const llvm::Instruction * /*instruction*/,
                             const oclgrind::TypedValue & /*result*/) override
    {
        const std::uint64_t steps = ++stepsOfGroup();
        if (steps < stepsOfLongGroup || !std::has_single_bit(steps))
            return;
        const std::scoped_lock lock(m_mutex);
        if (steps > std::exchange(m_longest, std::max(m_longest, steps)))
            note(CaptureNote::Kind::Longest, *item->getWorkGroup());
    }

    void memoryLoad(const Memory *memory, const WorkItem *item, size_t address, size_t size) override
    {
        access(*memory, item, address, size, false);
    }

    void memoryStore(const Memory *memory, const WorkItem *item, size_t address, size_t size,
                     const uint8_t * /*value*/) override
    {
        access(*memory, item, address, size, true);
    }

    void memoryLoad(const Memory *memory, const WorkGroup * /*group*/, size_t address, size_t size) override
    {
        access(*memory, nullptr, address, size, false);
    }

    void memoryStore(const Memory *memory, const WorkGroup * /*group*/, size_t address, size_t size,
                     const uint8_t * /*value*/) override
    {
        access(*memory, nullptr, address, size, true);
    }

    void memoryAtomicLoad(const Memory *memory, const WorkItem *item, oclgrind::AtomicOp /*operation*/, size_t address,
                          size_t size) override
    {
        access(*memory, item, address, size, false);
        access(*memory, item, address, size, true);
    }

    void log(oclgrind::MessageType type, const char * /*message*/) override
    {
        if (type == oclgrind::ERROR)
            suspect(nullptr);
    }

private:
    static std::uint64_t &stepsOfGroup()
    {
        thread_local std::uint64_t steps = 0;
        return steps;
    }

    [[nodiscard]] const Memory &globalMemory() const { return *m_context->getGlobalMemory(); }

    std::shared_ptr<Shadow> shadowOf(std::size_t address)
    {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<Shadow> &shadow = m_shadows[globalMemory().extractBuffer(address)];
        if (!shadow)
            shadow = std::make_shared<Shadow>();
        return shadow;
    }

    /// Memory that is passed twice becomes one entry, so that a trace sees races between the two.
    void bind(CapturedLaunch &launch, CapturedLaunch announced, const oclgrind::Kernel &kernel)
    {
        launch.job.arguments = std::move(announced.job.arguments);
        for (unsigned index = 0; index < launch.job.arguments.size(); ++index) {
            JobArgument &argument = launch.job.arguments[index];
            if (argument.kind != JobArgument::Kind::Buffer)
                continue;
            CapturedMemory memory = announced.memories[argument.buffer];
            memory.address = addressOfArgument(kernel, index);
            const auto same = std::ranges::find_if(m_bound, [&memory](const Bound &bound) {
                return bound.address == memory.address && bound.size == memory.layout.size;
            });
            argument.buffer = static_cast<std::uint32_t>(same - m_bound.begin());
            if (same == m_bound.end()) {
                m_bound.push_back({memory.address, memory.layout.size, shadowOf(memory.address)});
                launch.memories.push_back(std::move(memory));
            }
        }
    }

    bool keepContents(CapturedLaunch &launch)
    {
        std::uint64_t bytes = 0;
        for (const auto &[address, size, shadow] : m_bound) {
            if (!globalMemory().isAddressValid(address, size))
                return false;
            if (shadow->hasChanged.exchange(false) || shadow->isShared) {
                shadow->kept.clear();
                if (std::ranges::find(shadow->marks, 0) == shadow->marks.end())
                    shadow->marks = std::vector<std::uint8_t>();
            }
            bytes += shadow->kept.contains({address, size}) ? 0 : size;
        }
        if (!captureLog().hasRoomFor(launch, bytes))
            return false;
        for (std::size_t index = 0; index < m_bound.size(); ++index) {
            const auto &[address, size, shadow] = m_bound[index];
            if (!shadow->kept.contains({address, size}) && !keep(m_bound[index]))
                return false;
            std::tie(launch.memories[index].contentsAt, launch.memories[index].marksAt) = shadow->kept[{address, size}];
        }
        return true;
    }

    [[nodiscard]] bool keep(const Bound &bound) const
    {
        std::span<const std::uint8_t> marks = bound.shadow->marks;
        if (!marks.empty())
            marks = marks.subspan(globalMemory().extractOffset(bound.address), bound.size);
        const auto unset = static_cast<std::size_t>(std::ranges::count(marks, 0));
        const std::span contents(static_cast<const std::uint8_t *>(globalMemory().getPointer(bound.address)),
                                 bound.size);
        const std::optional<std::int64_t> contentsAt = unset == bound.size ? -1 : captureLog().keep(contents);
        const std::optional<std::int64_t> marksAt = unset == bound.size || unset == 0 ? -1 : captureLog().keep(marks);
        if (contentsAt && marksAt)
            bound.shadow->kept[{bound.address, bound.size}] = {*contentsAt, *marksAt};
        return contentsAt && marksAt;
    }

    void access(const Memory &memory, const WorkItem *item, std::size_t address, std::size_t size, bool writes)
    {
        bool isSound = memory.isAddressValid(address, size);
        if (isSound && memory.getAddressSpace() == oclgrind::AddrSpaceGlobal) {
            Shadow *shadow = nullptr;
            bool isInside = false;
            for (const Bound &bound : m_bound) {
                if (memory.extractBuffer(bound.address) == memory.extractBuffer(address)) {
                    shadow = bound.shadow.get();
                    isInside = isInside || (address >= bound.address && address + size <= bound.address + bound.size);
                }
            }
            if (shadow != nullptr && writes)
                shadow->mark(memory.extractOffset(address), size);
            isSound = shadow == nullptr || (isInside && shadow->isSet(memory.extractOffset(address)));
        }
        if (!isSound)
            suspect(item == nullptr ? nullptr : item->getCurrentInstruction());
    }

    /// One group for each instruction is enough to tell the fault.
    void suspect(const llvm::Instruction *instruction)
    {
        const WorkGroup *group = m_invocation == nullptr ? nullptr : m_invocation->getCurrentWorkGroup();
        const std::scoped_lock lock(m_mutex);
        if (group != nullptr && m_suspects.size() < mostSuspects && m_suspects.insert(instruction).second)
            note(CaptureNote::Kind::Suspect, *group);
    }

    void note(CaptureNote::Kind kind, const WorkGroup &group) const
    {
        const oclgrind::Size3 id = group.getGroupID();
        const oclgrind::Size3 count = m_invocation->getNumGroups();
        captureLog().write(CaptureNote{kind, m_launch, id.x + (count.x * (id.y + (count.y * id.z)))});
    }

    std::mutex m_mutex;
    /// By the simulator's number of the buffer.
    std::map<std::size_t, std::shared_ptr<Shadow>> m_shadows;
    std::atomic<std::size_t> m_lastLoad = 0;

    // Of the kernel that runs.
    const oclgrind::KernelInvocation *m_invocation = nullptr;
    std::uint64_t m_launch = 0;
    std::vector<Bound> m_bound;
    std::set<const llvm::Instruction *> m_suspects;
    std::uint64_t m_longest = 0;
};

} // namespace

} // namespace clatelier

extern "C" void initializePlugins(oclgrind::Context *context)
{
    clatelier::dropBuiltInPlugins(*context);
    clatelier::adoptPlugin(*context, std::make_unique<clatelier::CapturePlugin>(context));
}
