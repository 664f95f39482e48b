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

} // namespace clatelier
