#include "port/port_messages.h"

#include "protocol/codec.h"

namespace clatelier {

CLATELIER_MESSAGE(PortRequest, source, builtinNames, wantsVectorMath, refused)
CLATELIER_MESSAGE(PortEdit, range.begin, range.end, text, rule)
CLATELIER_MESSAGE(PortFlag, id, range.begin, range.end, subject, isBlocking, ownWords)
CLATELIER_MESSAGE(Binding, name, text)
CLATELIER_MESSAGE(HostBuffer, name, type, count, fill, values)
CLATELIER_MESSAGE(HostLaunch, site, kernel, global, local, arguments, steps, swap)
CLATELIER_MESSAGE(LaunchSite, range.begin, range.end, code)
CLATELIER_MESSAGE(PortReply, edits, flags, kernels, sites, params, buffers, launches)

Frame encodePortRequest(const PortRequest &request)
{
    return encodeMessage(std::variant<PortRequest>(request));
}

Frame encodePortReply(const PortReply &reply)
{
    return encodeMessage(std::variant<PortReply>(reply));
}

PortRequest decodePortRequest(const Frame &frame)
{
    return std::get<PortRequest>(decodeMessage<std::variant<PortRequest>>(frame));
}

PortReply decodePortReply(const Frame &frame)
{
    return std::get<PortReply>(decodeMessage<std::variant<PortReply>>(frame));
}

void checkPortReply(const PortReply &reply, const PortRequest &request)
{
    const auto isInside = [&request](const ByteRange &range) {
        return 0 <= range.begin && range.begin <= range.end && range.end <= std::ssize(request.source);
    };
    const auto isWhole = [&reply](const HostLaunch &launch) {
        return launch.site >= 0 && launch.site < std::ssize(reply.sites) && launch.local.size() == launch.global.size();
    };
    if (!std::ranges::all_of(reply.edits, isInside, &PortEdit::range) ||
        !std::ranges::all_of(reply.flags, isInside, &PortFlag::range) || !std::ranges::all_of(reply.launches, isWhole))
        throw ChannelError(ChannelError::Cause::Garbled, "a port of another source");
}

} // namespace clatelier
