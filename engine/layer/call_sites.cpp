#include "layer/call_sites.h"

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>
#include <unwind.h>

#include <algorithm>
#include <atomic>

namespace clatelier {

namespace {

/// Where the program's own file lies in memory.
struct ProgramImage
{
    std::uintptr_t bias = 0;
    std::uintptr_t begin = UINTPTR_MAX;
    std::uintptr_t end = 0;
};

const ProgramImage &programImage()
{
    static const ProgramImage image = [] {
        ProgramImage found;
        const auto takeFirst = [](dl_phdr_info *info, size_t, void *data) {
            auto &result = *static_cast<ProgramImage *>(data);
            result.bias = info->dlpi_addr;
            for (int index = 0; index < info->dlpi_phnum; ++index) {
                if (const auto &segment = info->dlpi_phdr[index]; segment.p_type == PT_LOAD) {
                    result.begin = std::min(result.begin, result.bias + segment.p_vaddr);
                    result.end = std::max(result.end, result.bias + segment.p_vaddr + segment.p_memsz);
                }
            }
            return 1;
        };
        ::dl_iterate_phdr(takeFirst, &found);
        return found;
    }();
    return image;
}

struct UnwoundFrame
{
    std::uintptr_t address = 0;
    /// The stack pointer of the frame when it made its call.
    std::uintptr_t stackPointer = 0;
    /// A signal interrupted it, so its address is not that of a return.
    bool isInterrupted = false;
};

/// Takes no memory, so that it serves a signal handler too.
struct UnwoundStack
{
    std::array<UnwoundFrame, 64> frames;
    std::size_t depth = 0;

    UnwoundStack()
    {
        const auto step = [](_Unwind_Context *context, void *data) {
            auto &stack = *static_cast<UnwoundStack *>(data);
            int isExact = 0;
            const std::uintptr_t address = _Unwind_GetIPInfo(context, &isExact);
            if (address != 0)
                stack.frames[stack.depth++] = {address, _Unwind_GetCFA(context), isExact != 0};
            return stack.depth < stack.frames.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
        };
        _Unwind_Backtrace(step, this);
    }

    [[nodiscard]] NativeStack inProgram() const
    {
        const ProgramImage &image = programImage();
        NativeStack stack;
        for (std::size_t index = 0; index < depth && stack.depth < stack.addresses.size(); ++index) {
            const std::uintptr_t address = frames[index].address - (frames[index].isInterrupted ? 0 : 1);
            if (address >= image.begin && address < image.end)
                stack.addresses[stack.depth++] = static_cast<std::uint32_t>(address - image.bias);
        }
        return stack;
    }
};

std::string_view libraryAt(std::uintptr_t address)
{
    Dl_info info = {};
    ::dladdr(reinterpret_cast<void *>(address), &info); // NOLINT(performance-no-int-to-ptr)
    return info.dli_fname != nullptr ? info.dli_fname : "";
}

bool passesThroughLibrary(const UnwoundStack &stack)
{
    const std::string_view own = libraryAt(stack.frames[0].address);
    for (std::size_t index = 1; index < stack.depth; ++index) {
        const std::uintptr_t address = stack.frames[index].address;
        if (address >= programImage().begin && address < programImage().end)
            return false;
        if (const std::string_view library = libraryAt(address);
            library != own && library.find("libOpenCL") == std::string_view::npos)
            break;
    }
    return true;
}

/// The part of Python's stable interface that tells a frame's line, if this process is a Python.
struct PythonInterface
{
    template <typename Function>
    Function *find(const char *name)
    {
        void *address = ::dlsym(RTLD_DEFAULT, name);
        isThere = isThere && address != nullptr;
        return reinterpret_cast<Function *>(address);
    }

    bool isThere = true;
    int (*isRunning)() = find<int()>("Py_IsInitialized");
    void *(*threadState)() = find<void *()>("PyGILState_GetThisThreadState");
    int (*lock)() = find<int()>("PyGILState_Ensure");
    void (*unlock)(int) = find<void(int)>("PyGILState_Release");
    void *(*frameOf)(void *) = find<void *(void *)>("PyThreadState_GetFrame");
    void *(*callerOf)(void *) = find<void *(void *)>("PyFrame_GetBack");
    void *(*codeOf)(void *) = find<void *(void *)>("PyFrame_GetCode");
    int (*lineOf)(void *) = find<int(void *)>("PyFrame_GetLineNumber");
    void *(*attribute)(void *, const char *) = find<void *(void *, const char *)>("PyObject_GetAttrString");
    void *(*encodePath)(void *) = find<void *(void *)>("PyUnicode_EncodeFSDefault");
    char *(*bytes)(void *) = find<char *(void *)>("PyBytes_AsString");
    void (*retain)(void *) = find<void(void *)>("Py_IncRef");
    void (*release)(void *) = find<void(void *)>("Py_DecRef");

    [[nodiscard]] std::string fileOf(void *code) const
    {
        void *name = attribute(code, "co_filename");
        void *encoded = name != nullptr ? encodePath(name) : nullptr;
        std::string file = encoded != nullptr ? bytes(encoded) : "";
        release(encoded);
        release(name);
        return file;
    }
};

const PythonInterface &python()
{
    static const PythonInterface interface;
    return interface;
}

CallSite visit(CallSite &site)
{
    return {site.stack, site.visits++};
}

LogHeader *(*headerForSignals)() = nullptr;

void onFatalSignal(int signal)
{
    LogHeader *header = headerForSignals();
    if (int none = 0; header != nullptr && std::atomic_ref(header->signal).compare_exchange_strong(none, signal)) {
        header->signalThread = static_cast<std::uint64_t>(::gettid());
        header->signalStack = UnwoundStack().inProgram();
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void takeSignalIf(int signal, bool (*isFree)(std::uintptr_t handler))
{
    struct sigaction action = {};
    ::sigaction(signal, nullptr, &action);
    if (!isFree(reinterpret_cast<std::uintptr_t>(action.sa_handler)))
        return;
    action = {};
    action.sa_handler = onFatalSignal;
    action.sa_flags = SA_ONSTACK;
    ::sigaction(signal, &action, nullptr);
}

} // namespace

CallSite CallSites::current(ApiFunction function)
{
    return python().isThere ? inPython(function) : inNativeCode(function);
}

[[gnu::noinline]] CallSite CallSites::inNativeCode(ApiFunction function)
{
    constexpr std::size_t mostStacksAtOneDepth = 512;
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    std::vector<KnownStack> &known = m_native[here << 8U | static_cast<std::uintptr_t>(function)];
    for (KnownStack &stack : known) {
        auto slot = stack.returnAddresses.begin();
        while (slot != stack.returnAddresses.end() && *slot->first == slot->second)
            ++slot;
        if (slot == stack.returnAddresses.end())
            return visit(stack.site);
    }

    const UnwoundStack unwound;
    NativeStack frames = unwound.inProgram();
    frames.isIndirect = passesThroughLibrary(unwound) ? 1 : 0;
    KnownStack stack = {{}, {m_log.add(RecordKind::NativeFrames, 0, bytesOf(frames))}};
    for (std::size_t index = 1; index < unwound.depth; ++index) {
        const UnwoundFrame &frame = unwound.frames[index];
        if (frame.stackPointer <= here)
            continue;
        // NOLINTBEGIN(performance-no-int-to-ptr)
        const auto *lowest = reinterpret_cast<const std::uintptr_t *>(unwound.frames[index - 1].stackPointer);
        const auto *slot = reinterpret_cast<const std::uintptr_t *>(frame.stackPointer) - 1;
        // NOLINTEND(performance-no-int-to-ptr)
        while (!frame.isInterrupted && slot >= lowest && *slot != frame.address)
            --slot;
        if (frame.isInterrupted || slot < lowest)
            return stack.site;
        stack.returnAddresses.emplace_back(slot, frame.address);
    }
    if (known.size() >= mostStacksAtOneDepth)
        known.clear();
    return visit(known.emplace_back(std::move(stack)).site);
}

CallSite CallSites::inPython(ApiFunction function)
{
    constexpr std::size_t deepest = 16;
    const PythonInterface &api = python();
    // The garbage collector releases objects at no line in particular, and a driver's thread has no frames.
    const FunctionRole role = factsOf(function).role;
    if (role == FunctionRole::Release || api.isRunning() == 0 || api.threadState() == nullptr)
        return {};
    const int lockState = api.lock();
    std::vector<std::pair<void *, int>> frames;
    void *frame = api.frameOf(api.threadState());
    while (frame != nullptr && frames.size() < deepest) {
        frames.emplace_back(api.codeOf(frame), api.lineOf(frame));
        api.release(frames.back().first);
        void *caller = api.callerOf(frame);
        api.release(frame);
        frame = caller;
    }
    api.release(frame);

    const auto [known, isNew] = m_python.try_emplace({function, std::move(frames)});
    if (isNew) {
        std::string text;
        for (const auto &[code, line] : known->first.second) {
            // Kept for good, so that no other code gets its address.
            api.retain(code);
            text += std::to_string(line) + ' ' + api.fileOf(code) + '\0';
        }
        known->second.stack = m_log.add(RecordKind::PythonFrames, 0, text);
    }
    api.unlock(lockState);
    return visit(known->second);
}

void noteFatalSignals(LogHeader *(*header)())
{
    headerForSignals = header;
    programImage();
    // A program that has run out of stack needs another for the handler.
    static std::array<char, std::size_t{64} << 10U> spareStack;
    stack_t stack = {};
    if (::sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {.ss_sp = spareStack.data(), .ss_flags = 0, .ss_size = spareStack.size()};
        ::sigaltstack(&stack, nullptr);
    }
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, whereAreYouSignal})
        takeSignalIf(signal, [](std::uintptr_t handler) { return handler == 0; });
}

void reclaimAbortSignal()
{
    takeSignalIf(SIGABRT, [](std::uintptr_t handler) {
        return handler != reinterpret_cast<std::uintptr_t>(onFatalSignal) &&
               libraryAt(handler).find("libLLVM") != std::string_view::npos;
    });
}

} // namespace clatelier
