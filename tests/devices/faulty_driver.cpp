// A library that misbehaves as it is loaded, in the way that the build chooses.
#include <unistd.h>

#include <csignal>

namespace {

[[gnu::constructor]] void misbehave()
{
#if defined(DRIVER_crashing)
    // A sanitizer's handler would turn the signal into an exit status.
    std::signal(SIGSEGV, SIG_DFL);
    std::raise(SIGSEGV);
#elif defined(DRIVER_hanging)
    for (;;)
        ::pause();
#endif
}

} // namespace
