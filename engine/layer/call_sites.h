// Finds where in the program a call comes from, quickly enough to do it for every call.
#pragma once

#include "layer/call_log.h"

#include <map>
#include <unordered_map>
#include <vector>

namespace clatelier {

struct CallSite
{
    RecordId stack = 0;
    /// How many calls came from here before.
    std::uint32_t visits = 0;
};

/// Serves one thread. Each stack goes into the log once.
class CallSites
{
public:
    explicit CallSites(CallLog &log) : m_log(log) {}

    CallSite current(ApiFunction function);

private:
    /// Unwinding takes microseconds. It need not be repeated while each return address lies where it did.
    struct KnownStack
    {
        std::vector<std::pair<const std::uintptr_t *, std::uintptr_t>> returnAddresses;
        CallSite site;
    };

    CallSite inNativeCode(ApiFunction function);
    CallSite inPython(ApiFunction function);

    CallLog &m_log;
    std::unordered_map<std::uintptr_t, std::vector<KnownStack>> m_native;
    /// By code objects and lines.
    std::map<std::pair<ApiFunction, std::vector<std::pair<void *, int>>>, CallSite> m_python;
};

/// Has a fatal signal leave its stack in the header of the log that `header` gives then, which may be null.
void noteFatalSignals(LogHeader *(*header)());
/// Takes SIGABRT back from a driver's LLVM, which would not pass it on.
void reclaimAbortSignal();

} // namespace clatelier
