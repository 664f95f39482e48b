#include "system/channel.h"

#include "system/descriptor.h"
#include "system/machine.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstring>

namespace clatelier {

namespace {

static_assert(std::endian::native == std::endian::little, "Frames and buffers are little-endian");

constexpr std::uint32_t frameMagic = 0x54414C43; // "CLAT"
constexpr std::uint32_t largestBody = 256U << 20U;
constexpr std::size_t firstPieceOfBody = 64U << 10U;
constexpr std::uint32_t mostBlobs = 4096;

struct FrameHeader
{
    std::uint32_t magic;
    std::uint32_t version;
    std::uint32_t bodySize;
    std::uint32_t blobCount;
};

struct BlobHeader
{
    std::uint64_t size;
    std::uint64_t isShared;
};

/// A socket message of one span, with room for one descriptor.
struct SocketMessage
{
    SocketMessage(void *data, std::size_t size) : span{data, size}
    {
        header.msg_iov = &span;
        header.msg_iovlen = 1;
        header.msg_control = control.data();
        header.msg_controllen = control.size();
    }

    iovec span;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control = {};
    msghdr header = {};
};

bool isSocket(int descriptor)
{
    struct stat status = {};
    return ::fstat(descriptor, &status) == 0 && S_ISSOCK(status.st_mode);
}

ssize_t sendOnSocket(int socket, const char *data, std::size_t size, int attachment)
{
    if (attachment < 0)
        return ::send(socket, data, size, MSG_NOSIGNAL);
    SocketMessage message(const_cast<char *>(data), size);
    cmsghdr *rights = CMSG_FIRSTHDR(&message.header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(sizeof(int));
    std::memcpy(CMSG_DATA(rights), &attachment, sizeof(int));
    return ::sendmsg(socket, &message.header, MSG_NOSIGNAL);
}

ssize_t receiveOnSocket(int socket, char *data, std::size_t size, Descriptor &attachment)
{
    SocketMessage message(data, size);
    const ssize_t count = ::recvmsg(socket, &message.header, MSG_CMSG_CLOEXEC);
    const cmsghdr *rights = count > 0 ? CMSG_FIRSTHDR(&message.header) : nullptr;
    if (rights != nullptr && rights->cmsg_level == SOL_SOCKET && rights->cmsg_type == SCM_RIGHTS) {
        int number = -1;
        std::memcpy(&number, CMSG_DATA(rights), sizeof(int));
        attachment = Descriptor(number);
    }
    return count;
}

void awaitRetry(ssize_t result, const Channel::Waiter &wait, bool forWriting)
{
    if (result < 0 && errno == EINTR)
        return;
    if (result == 0 || errno != EAGAIN || !wait)
        throw ChannelError(ChannelError::Cause::Closed, "the other side has gone");
    wait(forWriting);
}

} // namespace

Channel::Channel(int input, int output, bool shareMemory)
    : m_input(input),
      m_output(output),
      m_shareMemory(shareMemory && isSocket(output)),
      m_inputIsSocket(isSocket(input)),
      m_outputIsSocket(isSocket(output)),
      m_mostBlobBytes(physicalMemoryBytes())
{
}

void Channel::send(const Frame &frame, const Waiter &wait) const
{
    if (frame.body.size() > largestBody || frame.blobs.size() > mostBlobs)
        throw ChannelError(ChannelError::Cause::Garbled, "the message is too large");
    const FrameHeader header{frameMagic, protocolVersion, static_cast<std::uint32_t>(frame.body.size()),
                             static_cast<std::uint32_t>(frame.blobs.size())};
    write(&header, sizeof header, wait);
    write(frame.body.data(), frame.body.size(), wait);
    for (const Blob &blob : frame.blobs) {
        const int memory = m_shareMemory ? blob.sharedMemory() : -1;
        const BlobHeader blobHeader{blob.size(), memory >= 0 ? 1U : 0U};
        write(&blobHeader, sizeof blobHeader, wait, memory);
        if (memory < 0)
            write(blob.data(), blob.size(), wait);
    }
}

void Channel::awaitFrame() const
{
    pollfd watched = {m_input, POLLIN, 0};
    while (::poll(&watched, 1, -1) < 0 && errno == EINTR) {
    }
}

Frame Channel::receive(const Waiter &wait) const
{
    FrameHeader header{};
    read(&header, sizeof header, wait);
    if (header.magic != frameMagic)
        throw ChannelError(ChannelError::Cause::Garbled, "the other side does not speak this protocol");
    if (header.version != protocolVersion)
        throw ChannelError(ChannelError::Cause::OtherVersion, "protocol version " + std::to_string(header.version) +
                                                                  " instead of " + std::to_string(protocolVersion));
    if (header.bodySize > largestBody || header.blobCount > mostBlobs)
        throw ChannelError(ChannelError::Cause::Garbled, "the message is too large");

    Frame frame;
    // The body grows as it arrives, so that a header alone cannot take much memory.
    for (std::size_t done = 0; done < header.bodySize; done = frame.body.size()) {
        frame.body.resize(std::min<std::size_t>(header.bodySize, std::max(2 * done, firstPieceOfBody)));
        read(frame.body.data() + done, frame.body.size() - done, wait);
    }
    std::uint64_t room = m_mostBlobBytes;
    for (std::uint32_t index = 0; index < header.blobCount; ++index) {
        BlobHeader blobHeader{};
        const Descriptor memory = read(&blobHeader, sizeof blobHeader, wait);
        if (blobHeader.size > room)
            throw ChannelError(ChannelError::Cause::Garbled, "a buffer is larger than this machine's memory");
        room -= blobHeader.size;
        if (blobHeader.isShared == 0) {
            Blob &blob = frame.blobs.emplace_back(Blob::allocate(blobHeader.size));
            read(blob.writableData(), blob.size(), wait);
            continue;
        }
        try {
            frame.blobs.push_back(Blob::fromSharedMemory(memory, blobHeader.size));
        } catch (const std::runtime_error &error) {
            throw ChannelError(ChannelError::Cause::Garbled, error.what());
        }
    }
    return frame;
}

void Channel::write(const void *data, std::size_t size, const Waiter &wait, int attachment) const
{
    const auto *next = static_cast<const char *>(data);
    while (size > 0) {
        const ssize_t count =
            m_outputIsSocket ? sendOnSocket(m_output, next, size, attachment) : ::write(m_output, next, size);
        if (count <= 0) {
            awaitRetry(count, wait, true);
            continue;
        }
        attachment = -1;
        next += count;
        size -= static_cast<std::size_t>(count);
    }
}

Descriptor Channel::read(void *data, std::size_t size, const Waiter &wait) const
{
    Descriptor attachment;
    auto *next = static_cast<char *>(data);
    while (size > 0) {
        const ssize_t count =
            m_inputIsSocket ? receiveOnSocket(m_input, next, size, attachment) : ::read(m_input, next, size);
        if (count <= 0) {
            awaitRetry(count, wait, false);
            continue;
        }
        next += count;
        size -= static_cast<std::size_t>(count);
    }
    return attachment;
}

} // namespace clatelier
