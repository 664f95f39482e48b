// What a client and clatelier-port, the helper that reads CUDA, say to each other. Places are byte offsets.
#pragma once

#include "protocol/source_messages.h"

namespace clatelier {

struct PortRequest
{
    /// Complete: its own headers are already part of it.
    std::string source;
    /// OpenCL's built-in functions, whose names the source must give up.
    std::vector<std::string> builtinNames;
    /// It includes helper_math.h, which is not there.
    bool wantsVectorMath = false;
    /// Places whose port did not build, so that their declarations are set aside.
    std::vector<std::int64_t> refused;
};

struct PortEdit
{
    ByteRange range;
    std::string text;
    /// Which explanation it gets. Empty for the second half of a change, and for what is left out.
    std::string rule;
};

/// Something that was not ported, or may not behave as it did.
struct PortFlag
{
    std::string id;
    ByteRange range;
    std::string subject;
    /// Its declaration, and all that need that, are set aside.
    bool isBlocking = false;
    std::string ownWords;
};

/// A name and an expression, or a value as Value::fromText() reads it.
struct Binding
{
    std::string name;
    std::string text;

    bool operator==(const Binding &) const = default;
};

struct HostBuffer
{
    std::string name;
    std::string type;
    std::string count;
    /// At most one of these two is given.
    std::string fill;
    std::vector<std::string> values;
};

struct HostLaunch
{
    /// Its index among the sites.
    std::int64_t site = -1;
    std::string kernel;
    std::vector<std::string> global;
    std::vector<std::string> local;
    std::vector<Binding> arguments;
    std::string steps;
    std::vector<std::string> swap;
};

/// A `<<<…>>>` in the text.
struct LaunchSite
{
    ByteRange range;
    /// From the kernel's name to `>>>`.
    std::string code;
};

struct PortReply
{
    /// In order, and apart from one another.
    std::vector<PortEdit> edits;
    std::vector<PortFlag> flags;
    /// Those that were ported, by their new names.
    std::vector<std::string> kernels;
    std::vector<LaunchSite> sites;
    /// Some are used by nothing.
    std::vector<Binding> params;
    std::vector<HostBuffer> buffers;
    std::vector<HostLaunch> launches;
};

Frame encodePortRequest(const PortRequest &request);
Frame encodePortReply(const PortReply &reply);
/// These throw ChannelError.
PortRequest decodePortRequest(const Frame &frame);
PortReply decodePortReply(const Frame &frame);
/// For a reply that names places or launches which are not there.
void checkPortReply(const PortReply &reply, const PortRequest &request);

} // namespace clatelier
