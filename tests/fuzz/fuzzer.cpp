// What libFuzzer calls. CLATELIER_FUZZ_TARGET names the target; without it, the targets are listed.
#include "fuzz/targets.h"

#include <QCoreApplication>

#include <iostream>

namespace {

clatelier::FuzzFunction chosenTarget = nullptr;
std::uint64_t acceptedInputs = 0;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer looks for these names
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    using namespace clatelier;
    const auto target = fuzzTargets().find(qEnvironmentVariable("CLATELIER_FUZZ_TARGET"));
    if (target == fuzzTargets().end()) {
        for (const auto &[name, function] : fuzzTargets())
            std::cout << name.toStdString() << '\n';
        std::exit(qEnvironmentVariableIsSet("CLATELIER_FUZZ_TARGET") ? 2 : 0);
    }
    chosenTarget = target->second;
    for (const char *variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, fuzzPath(u"home"_s).toUtf8());
    static const QCoreApplication application(*argc, *argv);
    std::atexit([] { std::cerr << "stat::accepted: " << acceptedInputs << '\n'; });
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray input(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    acceptedInputs += clatelier::runTarget(chosenTarget, input) ? 1 : 0;
    return 0;
}
// NOLINTEND(readability-identifier-naming)
