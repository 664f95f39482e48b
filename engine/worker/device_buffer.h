// One buffer or image of a job, on the device.
#pragma once

#include "protocol/worker_messages.h"
#include "worker/program.h"

#include <optional>

namespace clatelier {

class DeviceBuffer
{
public:
    /// Keeps a reference to `program`.
    DeviceBuffer(const Program &program, const JobBuffer &description, bool useGuards);

    [[nodiscard]] bool canServeAs(const Program &program, const JobBuffer &wanted) const;
    [[nodiscard]] const cl::Memory &memory() const;

    /// These two wait for the transfer, and return its event.
    cl::Event write(const Blob &contents) const;
    cl::Event read(void *contents) const;
    void fill(const std::vector<std::uint8_t> &element) const;
    /// The first and the last guard byte that a kernel wrote, counted from the buffer's start.
    [[nodiscard]] std::optional<std::pair<std::int64_t, std::int64_t>> damagedGuards() const;

private:
    [[nodiscard]] std::array<std::size_t, 3> region() const;

    const Program *m_program;
    JobBuffer m_description;
    std::uint32_t m_guardSeed;
    std::size_t m_guardSize = 0;
    cl::Buffer m_withGuards;
    cl::Buffer m_buffer;
    cl::Image2D m_image2d;
    cl::Image3D m_image3d;
};

} // namespace clatelier
