// Puts a function that goes through the CallObserver in place of each OpenCL function.
#include "layer/call_observer.h"

#include <pthread.h>

#include <cerrno>
#include <cstdlib>
#include <memory>
#include <utility>

namespace clatelier {

namespace {

cl_icd_dispatch belowHooks;
cl_icd_dispatch driverOfHooks;
/// Never destroyed, since a program may call OpenCL at the very last. A forked process makes its own.
std::atomic<CallObserver *> processObserver = nullptr;

CallObserver &observer()
{
    CallObserver *present = processObserver.load(std::memory_order_acquire);
    if (present != nullptr)
        return *present;
    auto made = std::make_unique<CallObserver>(belowHooks, driverOfHooks);
    return processObserver.compare_exchange_strong(present, made.get()) ? *made.release() : *present;
}

void collectAtExit()
{
    if (CallObserver *present = processObserver.load())
        present->collect();
}

template <typename Value>
std::uint64_t widened(Value value)
{
    if constexpr (std::is_pointer_v<Value>)
        return reinterpret_cast<std::uintptr_t>(value);
    else
        return static_cast<std::uint64_t>(value);
}

template <typename Value>
Value narrowed(std::uint64_t value)
{
    if constexpr (std::is_pointer_v<Value>)
        return reinterpret_cast<Value>(value); // NOLINT(performance-no-int-to-ptr)
    else
        return static_cast<Value>(value);
}

[[gnu::noinline]] void enter(PassingCall &call)
{
    const int programsErrno = errno;
    observer().before(call);
    errno = programsErrno;
}

[[gnu::noinline]] void leave(PassingCall &call)
{
    const int programsErrno = errno;
    observer().after(call);
    // Registered once the driver is in use, so that it runs before the driver's own clearing up.
    if (factsOf(call.arguments.function).role == FunctionRole::MakeQueue) {
        [[maybe_unused]] static const int registered = std::atexit(collectAtExit);
    }
    errno = programsErrno;
}

template <ApiFunction function, auto member>
struct Hook;

template <ApiFunction function, typename Result, typename... Arguments,
          Result (*cl_icd_dispatch::*member)(Arguments...)>
struct Hook<function, member>
{
    static_assert(factsOf(function).signature.size() == sizeof...(Arguments));

    static Result call(Arguments... arguments)
    {
        PassingCall passing = {{function, {widened(arguments)...}}};
        enter(passing);
        const auto forward = [&values = passing.arguments.values]<std::size_t... index>(std::index_sequence<index...>) {
            return (belowHooks.*member)(narrowed<Arguments>(values[index])...);
        };
        if constexpr (std::is_void_v<Result>) {
            forward(std::index_sequence_for<Arguments...>());
            leave(passing);
        } else {
            const Result result = forward(std::index_sequence_for<Arguments...>());
            if constexpr (std::is_pointer_v<Result>)
                passing.result = widened(result);
            else
                passing.status = result;
            leave(passing);
            return result;
        }
    }
};

} // namespace

void beginObserving()
{
    observer();
    ::pthread_atfork(nullptr, nullptr, [] { processObserver = nullptr; });
    noteFatalSignals([] {
        const CallObserver *present = processObserver.load();
        return present != nullptr ? present->header() : nullptr;
    });
}

void observeCalls(cl_icd_dispatch &table, const cl_icd_dispatch &driver)
{
    belowHooks = table;
    driverOfHooks = driver;
#define CLATELIER_HOOK(name, role, signature) table.name = Hook<ApiFunction::name, &cl_icd_dispatch::name>::call;
    CLATELIER_OPENCL_FUNCTIONS(CLATELIER_HOOK)
#undef CLATELIER_HOOK
}

} // namespace clatelier
