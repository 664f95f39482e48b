// Records each call of one process, and what its arguments point to.
#pragma once

#include "layer/call_sites.h"
#include "layer/pending_commands.h"

namespace clatelier {

/// A call on its way through the layer.
struct PassingCall
{
    /// CallObserver::before() may point those that return a status or an event at the members below.
    CallArguments arguments;
    std::uint64_t result = 0;
    cl_int status = CL_SUCCESS;
    cl_event event = nullptr;
    cl_int *programsStatus = nullptr;
    cl_event *programsEvent = nullptr;
    /// 0 for a call that is not recorded.
    RecordId id = 0;
    CallSite site;
};

class CallObserver
{
public:
    /// `below` is what the program would call without us. Both tables may be filled in later.
    CallObserver(const cl_icd_dispatch &below, const cl_icd_dispatch &driver);

    void before(PassingCall &call);
    void after(PassingCall &call);
    void collect() { m_pending.collect(); }
    [[nodiscard]] LogHeader *header() const { return m_log.header(); }

private:
    struct Thread;

    Thread &thisThread();
    void open(PassingCall &call, Thread &thread);
    void recordPointees(const PassingCall &call);
    void describeQueue(const PassingCall &call);
    void describeMemory(const PassingCall &call);
    void describeKernel(RecordId call, cl_kernel kernel);
    void describeBuild(const PassingCall &call, cl_program program);
    void describeOther(const PassingCall &call);
    void afterEventQuery(PassingCall &call);
    void followCommand(const PassingCall &call);
    [[nodiscard]] HostMemoryWish wishFor(const PassingCall &call) const;

    const cl_icd_dispatch &m_below;
    bool m_keepsContents;
    CallLog m_log;
    PendingCommands m_pending;
    UploadWatch m_uploads;
    std::mutex m_mapMutex;
    /// The sizes of the writable maps by their addresses, if contents are kept.
    std::map<std::uintptr_t, std::size_t> m_maps;
};

} // namespace clatelier
