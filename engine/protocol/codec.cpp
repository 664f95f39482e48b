#include "protocol/codec.h"

#include <span>
#include <utility>

namespace clatelier {

namespace {

constexpr std::size_t deepestMessage = 32;

/// The library's reader recurses without a limit, and converts any real number to any integer. So this walks the
/// items first, and allows what our own messages hold: no tags, no open lengths and no reals.
void checkShapeOfBody(std::span<const std::uint8_t> rest)
{
    enum Major : std::uint8_t { Bytes = 2, String, List, Table, Tag, Simple };
    const auto demand = [](bool isMet, const char *complaint) {
        if (!isMet)
            throw ChannelError(ChannelError::Cause::Garbled, complaint);
    };
    const auto take = [&](std::uint64_t count) {
        demand(count <= rest.size(), "the message ends too soon");
        return std::exchange(rest, rest.subspan(count)).first(count);
    };
    // How many items each open list or table still has to bring.
    std::vector<std::uint64_t> awaited = {1};
    while (!awaited.empty()) {
        if (awaited.back()-- == 0) {
            awaited.pop_back();
            continue;
        }
        const unsigned head = take(1).front();
        const unsigned major = head >> 5U;
        std::uint64_t number = head & 31U;
        demand(major != Tag && number < (major == Simple ? 24U : 28U), "the message holds an unknown kind of value");
        if (number >= 24) {
            for (const std::uint8_t byte : take(1U << (std::exchange(number, 0) - 24)))
                number = (number << 8U) | byte;
        }
        if (major == Bytes || major == String) {
            take(number);
        } else if (major == List || major == Table) {
            demand(number <= rest.size(), "the message ends too soon");
            demand(awaited.size() <= deepestMessage, "the message is nested too deeply");
            awaited.push_back(major == Table ? 2 * number : number);
        }
    }
}

} // namespace

nlohmann::json parseBody(const Frame &frame)
{
    checkShapeOfBody(frame.body);
    return nlohmann::json::from_cbor(frame.body);
}

} // namespace clatelier
