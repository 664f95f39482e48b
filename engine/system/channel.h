// Versioned frames over a pair of descriptors: how a client and a helper process talk.
#pragma once

#include "system/blob.h"

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <vector>

namespace clatelier {

class Descriptor;

/// Raised whenever a message changes in a way that the other side would misread.
inline constexpr std::uint32_t protocolVersion = 1;

struct Frame
{
    std::vector<std::uint8_t> body;
    std::vector<Blob> blobs;
};

class ChannelError : public std::runtime_error
{
public:
    enum class Cause : std::uint8_t { Closed, Garbled, OtherVersion, TimedOut, Stopped };

    ChannelError(Cause cause, const std::string &what) : std::runtime_error(what), m_cause(cause) {}
    [[nodiscard]] Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

/// Borrows its descriptors. Every failure is a ChannelError, after which the channel is of no more use.
class Channel
{
public:
    /// Called when a non-blocking descriptor is not ready; returns to try again, or throws to give up.
    using Waiter = std::function<void(bool forWriting)>;

    /// `shareMemory` needs a Unix socket, and sends large blobs as descriptors.
    Channel(int input, int output, bool shareMemory);

    /// The most bytes that the blobs of one frame may have. By default, this machine's memory.
    void limitBlobs(std::uint64_t bytes) { m_mostBlobBytes = bytes; }

    void send(const Frame &frame, const Waiter &wait = {}) const;
    /// Blocks until a frame begins to arrive, or the other side has gone.
    void awaitFrame() const;
    [[nodiscard]] Frame receive(const Waiter &wait = {}) const;

private:
    void write(const void *data, std::size_t size, const Waiter &wait, int attachment = -1) const;
    Descriptor read(void *data, std::size_t size, const Waiter &wait) const;

    int m_input;
    int m_output;
    bool m_shareMemory;
    bool m_inputIsSocket;
    bool m_outputIsSocket;
    std::uint64_t m_mostBlobBytes;
};

} // namespace clatelier
