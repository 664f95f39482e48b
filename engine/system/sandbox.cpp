#include "system/sandbox.h"

#include "system/helper_process.h"
#include "system/machine.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <system_error>

namespace clatelier {

std::uint64_t sandboxMemoryBytes()
{
    const char *variable = std::getenv("CLATELIER_SANDBOX_MIB");
    const std::string_view wish = variable != nullptr ? variable : "";
    if (std::uint32_t mebibytes = 0;
        std::from_chars(wish.data(), wish.data() + wish.size(), mebibytes).ec == std::errc())
        return std::uint64_t{mebibytes} << 20U;
    return std::min(std::uint64_t{4} << 30U, physicalMemoryBytes() / 2);
}

std::vector<std::string> sandboxed(const SandboxGrant &grant, const std::vector<std::string> &words)
{
    std::vector<std::string> command = {helperPath("clatelier-sandbox")};
    for (const std::string &path : grant.readable)
        command.insert(command.end(), {"--read", path});
    for (const std::string &path : grant.writable)
        command.insert(command.end(), {"--write", path});
    if (!grant.workingFolder.empty())
        command.insert(command.end(), {"--in", grant.workingFolder});
    if (grant.hasGraphicsCards)
        command.emplace_back("--gpu");
    command.emplace_back("--");
    command.insert(command.end(), words.begin(), words.end());
    return command;
}

std::string whySandboxFails()
{
    try {
        HelperProcess trial({sandboxed({}, {"echo", "confined"})});
        try {
            trial.awaitGreeting("confined", Patience::of(std::chrono::seconds(30)));
            return {};
        } catch (const ChannelError &error) {
            const std::string said = trial.takeErrorOutput();
            return said.empty() ? error.what() : said;
        }
    } catch (const std::system_error &error) {
        return error.what();
    }
}

} // namespace clatelier
