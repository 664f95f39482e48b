// The bytes of a buffer: cheap to copy, and shared with a local helper process instead of being sent to it.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace clatelier {

class Descriptor;

/// Copies share one store. Its maker writes it before handing it on; after that it is only read.
class Blob
{
public:
    Blob() = default;

    /// Zeroed. Throws std::bad_alloc.
    static Blob allocate(std::size_t size);
    static Blob copyOf(const void *data, std::size_t size);
    /// Maps another process's blob, read-only. Throws std::runtime_error if that process could still shrink it.
    static Blob fromSharedMemory(const Descriptor &memory, std::size_t size);

    [[nodiscard]] const std::byte *data() const;
    [[nodiscard]] std::byte *writableData();
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool isEmpty() const { return size() == 0; }
    /// The descriptor by which another process can map it, or -1.
    [[nodiscard]] int sharedMemory() const;
    [[nodiscard]] bool hasSameBytes(const Blob &other) const;

private:
    struct Store;
    std::shared_ptr<Store> m_store;
};

} // namespace clatelier
