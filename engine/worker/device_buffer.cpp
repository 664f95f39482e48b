#include "worker/device_buffer.h"

#include <bit>
#include <cstring>

namespace clatelier {

namespace {

// Room for the usual overruns: a rounded-up range, or a row too many.
constexpr std::size_t guardSize = std::size_t{64} << 10U;
constexpr std::size_t largestFillPattern = 128;
constexpr std::array<std::size_t, 3> imageOrigin = {0, 0, 0};

std::uint32_t nextGuardSeed()
{
    static std::uint32_t count = 0;
    return ++count * 2654435761U;
}

/// Differs from place to place and from buffer to buffer, so that copying one guard into another shows. Read as
/// floats it is a signalling NaN: a stray read shows in the results, and even adding 0 changes it.
std::vector<std::uint32_t> guardWords(std::uint32_t state, std::size_t bytes)
{
    std::vector<std::uint32_t> words(bytes / sizeof(std::uint32_t));
    for (std::uint32_t &word : words) {
        state = state * 1664525U + 1013904223U;
        word = 0xFFB00001U | (state >> 12U);
    }
    return words;
}

} // namespace

DeviceBuffer::DeviceBuffer(const Program &program, const JobBuffer &description, bool useGuards)
    : m_program(&program), m_description(description), m_guardSeed(nextGuardSeed())
{
    const cl::Context &context = program.context();
    const cl_mem_flags access = description.isReadOnly ? CL_MEM_READ_ONLY : CL_MEM_READ_WRITE;
    const cl::ImageFormat format(description.channelOrder, description.channelType);
    const std::vector<std::uint64_t> &shape = description.imageShape;
    if (shape.size() == 2) {
        m_image2d = cl::Image2D(context, access, format, shape[0], shape[1]);
    } else if (shape.size() == 3) {
        m_image3d = cl::Image3D(context, access, format, shape[0], shape[1], shape[2]);
    } else if (!useGuards ||
               description.size + 2 * guardSize > program.device().getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>()) {
        m_buffer = cl::Buffer(context, access, description.size);
    } else {
        m_guardSize = guardSize;
        m_withGuards = cl::Buffer(context, access, description.size + 2 * guardSize);
        const std::vector<std::uint32_t> guard = guardWords(m_guardSeed, guardSize);
        for (const std::size_t start : {std::size_t{0}, guardSize + description.size})
            program.queue().enqueueWriteBuffer(m_withGuards, CL_TRUE, start, guardSize, guard.data());
        const cl_buffer_region inside = {guardSize, description.size};
        m_buffer = m_withGuards.createSubBuffer(access, CL_BUFFER_CREATE_TYPE_REGION, &inside);
    }
}

bool DeviceBuffer::canServeAs(const Program &program, const JobBuffer &wanted) const
{
    const auto traits = [](const JobBuffer &buffer) {
        return std::tie(buffer.size, buffer.isReadOnly, buffer.imageShape, buffer.channelOrder, buffer.channelType);
    };
    return traits(m_description) == traits(wanted) && memory().getInfo<CL_MEM_CONTEXT>()() == program.context()();
}

const cl::Memory &DeviceBuffer::memory() const
{
    if (m_image2d() != nullptr)
        return m_image2d;
    if (m_image3d() != nullptr)
        return m_image3d;
    return m_buffer;
}

cl::Event DeviceBuffer::write(const Blob &contents) const
{
    const cl::CommandQueue &queue = m_program->queue();
    cl::Event event;
    if (m_buffer() != nullptr) {
        queue.enqueueWriteBuffer(m_buffer, CL_FALSE, 0, contents.size(), contents.data(), nullptr, &event);
    } else {
        queue.enqueueWriteImage(static_cast<const cl::Image &>(memory()), CL_FALSE, imageOrigin, region(), 0, 0,
                                contents.data(), nullptr, &event);
    }
    event.wait();
    return event;
}

void DeviceBuffer::fill(const std::vector<std::uint8_t> &element) const
{
    const std::size_t size = m_description.size;
    if (m_buffer() != nullptr && std::has_single_bit(element.size()) && element.size() <= largestFillPattern) {
        const cl_int status = clEnqueueFillBuffer(m_program->queue()(), m_buffer(), element.data(), element.size(), 0,
                                                  size, 0, nullptr, nullptr);
        if (status != CL_SUCCESS)
            throw cl::Error(status, "clEnqueueFillBuffer");
        m_program->queue().finish();
        return;
    }
    Blob contents = Blob::allocate(size);
    for (std::size_t at = 0; at + element.size() <= size; at += element.size())
        std::memcpy(contents.writableData() + at, element.data(), element.size());
    write(contents);
}

cl::Event DeviceBuffer::read(void *contents) const
{
    const cl::CommandQueue &queue = m_program->queue();
    cl::Event event;
    if (m_buffer() != nullptr) {
        queue.enqueueReadBuffer(m_buffer, CL_FALSE, 0, m_description.size, contents, nullptr, &event);
    } else {
        queue.enqueueReadImage(static_cast<const cl::Image &>(memory()), CL_FALSE, imageOrigin, region(), 0, 0,
                               contents, nullptr, &event);
    }
    event.wait();
    return event;
}

std::optional<std::pair<std::int64_t, std::int64_t>> DeviceBuffer::damagedGuards() const
{
    if (m_guardSize == 0)
        return std::nullopt;
    const std::vector<std::uint32_t> intact = guardWords(m_guardSeed, m_guardSize);
    const auto *intactBytes = reinterpret_cast<const std::uint8_t *>(intact.data());
    std::vector<std::uint8_t> found(m_guardSize);
    std::optional<std::pair<std::int64_t, std::int64_t>> damage;
    for (const std::size_t start : {std::size_t{0}, m_guardSize + m_description.size}) {
        m_program->queue().enqueueReadBuffer(m_withGuards, CL_TRUE, start, found.size(), found.data());
        for (std::size_t at = 0; at < found.size(); ++at) {
            if (found[at] == intactBytes[at])
                continue;
            const std::int64_t byte = static_cast<std::int64_t>(start + at) - static_cast<std::int64_t>(m_guardSize);
            damage = {damage ? damage->first : byte, byte};
        }
    }
    return damage;
}

std::array<std::size_t, 3> DeviceBuffer::region() const
{
    const std::vector<std::uint64_t> &shape = m_description.imageShape;
    return {shape[0], shape[1], shape.size() == 3 ? shape[2] : 1};
}

} // namespace clatelier
