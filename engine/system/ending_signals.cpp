#include "system/ending_signals.h"

#include "system/scratch_folder.h"

#include <fcntl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <fstream>

namespace clatelier {

namespace {

constexpr unsigned secondsToClearUp = 10;
constexpr const char *clearUpOption = "--clear-up-after-signal";

volatile std::sig_atomic_t receivedSignal = 0;
std::array<int, 2> signalPipe = {-1, -1};

void handleEndingSignals(void (*handler)(int))
{
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction action = {};
        // Under nohup, say, it stays ignored.
        if (::sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        action.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER | SA_RESTART);
        ::sigaction(signal, &action, nullptr);
    }
}

/// A compiler or a host program leads a session of its own. The helpers end by themselves, and a launcher must.
void endStartedPrograms()
{
    std::ifstream children("/proc/thread-self/children");
    for (pid_t child = 0; children >> child;) {
        if (::getsid(child) == child && ::kill(-child, SIGKILL) == 0)
            ::waitpid(child, nullptr, 0);
    }
}

} // namespace

int watchEndingSignals()
{
    if (::pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return -1;
    handleEndingSignals([](int signal) {
        receivedSignal = signal;
        ::alarm(secondsToClearUp);
        if (::write(signalPipe[1], "!", 1) != 1)
            ::raise(signal);
    });
    return signalPipe[0];
}

void endIfSignalled()
{
    if (receivedSignal != 0)
        ::raise(receivedSignal);
}

void clearUpOnEndingSignals(int argc, char **argv)
{
    if (argc == 3 && std::string_view(argv[1]) == clearUpOption) {
        ::alarm(secondsToClearUp);
        endStartedPrograms();
        clearOrphanedScratch();
        const std::string_view name = argv[2];
        ::raise(name == "INT" ? SIGINT : name == "HUP" ? SIGHUP : SIGTERM);
        ::_exit(1);
    }
    handleEndingSignals([](int signal) {
        const char *name = signal == SIGINT ? "INT" : signal == SIGHUP ? "HUP" : "TERM";
        ::execl("/proc/self/exe", "clatelier", clearUpOption, name, nullptr);
        ::raise(signal);
    });
}

} // namespace clatelier
