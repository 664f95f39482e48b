#include "system/blob.h"

#include "system/descriptor.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cstring>
#include <map>
#include <stdexcept>
#include <vector>

namespace clatelier {

namespace {

// Below this a copy through the socket is as quick as a mapping, and spares a descriptor.
constexpr std::size_t smallestSharedSize = std::size_t{1} << 20U;

std::byte *mapShared(const Descriptor &memory, std::size_t size, int protection)
{
    void *address = ::mmap(nullptr, size, protection, MAP_SHARED | MAP_POPULATE, memory.number(), 0);
    if (address == MAP_FAILED)
        throw std::bad_alloc();
    return static_cast<std::byte *>(address);
}

} // namespace

struct Blob::Store
{
    Store() = default;
    Store(const Store &) = delete;
    Store &operator=(const Store &) = delete;
    ~Store()
    {
        if (heap.empty() && data != nullptr)
            ::munmap(data, size);
    }

    std::byte *data = nullptr;
    std::size_t size = 0;
    std::vector<std::byte> heap;
    Descriptor memory;
};

Blob Blob::allocate(std::size_t size)
{
    Blob blob;
    if (size == 0)
        return blob;
    blob.m_store = std::make_shared<Store>();
    Store &store = *blob.m_store;
    store.size = size;
    if (size >= smallestSharedSize) {
        Descriptor memory(::memfd_create("clatelier-buffer", MFD_CLOEXEC | MFD_ALLOW_SEALING));
        if (memory.isOpen() && ::ftruncate(memory.number(), static_cast<off_t>(size)) == 0 &&
            ::fcntl(memory.number(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) == 0) {
            store.data = mapShared(memory, size, PROT_READ | PROT_WRITE);
            store.memory = std::move(memory);
            return blob;
        }
    }
    store.heap.resize(size);
    store.data = store.heap.data();
    return blob;
}

Blob Blob::copyOf(const void *data, std::size_t size)
{
    Blob blob = allocate(size);
    if (size > 0)
        std::memcpy(blob.writableData(), data, size);
    return blob;
}

Blob Blob::fromSharedMemory(const Descriptor &memory, std::size_t size)
{
    // Reading past the end of a mapped file raises SIGBUS, so a helper could otherwise end its client.
    struct stat status = {};
    const int seals = ::fcntl(memory.number(), F_GET_SEALS);
    if (seals < 0 || (seals & F_SEAL_SHRINK) == 0 || ::fstat(memory.number(), &status) != 0 ||
        std::cmp_less(status.st_size, size))
        throw std::runtime_error("shared memory is unsealed or too short");
    // An input that has not changed comes again as the same file, and a second mapping would fault in every page anew.
    thread_local std::map<std::pair<ino_t, std::size_t>, std::weak_ptr<Store>> mapped;
    std::erase_if(mapped, [](const auto &entry) { return entry.second.expired(); });
    std::weak_ptr<Store> &known = mapped[{status.st_ino, size}];
    Blob blob;
    blob.m_store = known.lock();
    if (blob.m_store)
        return blob;
    known = blob.m_store = std::make_shared<Store>();
    blob.m_store->size = size;
    blob.m_store->data = mapShared(memory, size, PROT_READ);
    return blob;
}

const std::byte *Blob::data() const
{
    return m_store ? m_store->data : nullptr;
}

std::byte *Blob::writableData()
{
    return m_store ? m_store->data : nullptr;
}

std::size_t Blob::size() const
{
    return m_store ? m_store->size : 0;
}

int Blob::sharedMemory() const
{
    return m_store ? m_store->memory.number() : -1;
}

bool Blob::hasSameBytes(const Blob &other) const
{
    return size() == other.size() && (data() == other.data() || std::memcmp(data(), other.data(), size()) == 0);
}

} // namespace clatelier
