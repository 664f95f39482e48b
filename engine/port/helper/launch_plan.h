// Writes down the params, buffers and launches of a host program, as it is followed.
#pragma once

#include "port/helper/host_memory.h"
#include "port/helper/rewriter.h"

#include <functional>

namespace clatelier {

/// A launch as the host makes it.
struct LaunchCall
{
    const CudaNode *kernel = nullptr;
    /// The piece of its `<<<`.
    int piece = 0;
    HostValue grid;
    HostValue block;
    Term sharedBytes;
    std::vector<HostValue> arguments;
    /// The memory of each variable of the file that the kernel is given.
    std::map<const CudaNode *, Memory *> symbols;
    /// Of the innermost counting loop around it.
    Term repeats;
};

class LaunchPlan
{
public:
    /// Adds to `reply`.
    LaunchPlan(const CudaTree &tree, const DeviceCode &code, const Rewritten &rewritten, PortReply &reply);

    /// Null for a kernel that was not ported.
    [[nodiscard]] const std::vector<KernelInput> *inputsOf(const CudaNode *kernel) const;
    /// Makes `term` a param, unless it has a name already, or this name is taken.
    Term name(const std::string &wanted, const Term &term);
    /// A param for what cannot be worked out. `likely` may be unknown too.
    Term guess(const std::string &wanted, bool isReal, const Term &likely, ByteRange place);
    void note(const char *id, ByteRange place, const std::string &subject = {});
    /// False once there are more launches than anyone would follow.
    bool add(const LaunchCall &call);
    [[nodiscard]] bool hasReached(int piece) const;
    /// Turns repeated launches into steps, and flags the sites that were never reached.
    void finish();

private:
    [[nodiscard]] std::int64_t siteOf(int piece) const;
    std::string freeName(const std::string &wanted);
    std::string bufferFor(const KernelInput &input, const Address &address, const Term &items, ByteRange place);
    void describeContents(const Memory &memory, HostBuffer &buffer);
    /// As Value::fromText() reads it.
    [[nodiscard]] std::string composed(CXType type, const std::string &path,
                                       const std::function<std::string(const std::string &, CXType)> &leaf) const;

    const CudaTree &m_tree;
    const DeviceCode &m_code;
    const Rewritten &m_rewritten;
    PortReply &m_reply;
    std::vector<int> m_sitePieces;
    std::set<std::string> m_names;
    std::vector<Term> m_repeats;
};

} // namespace clatelier
