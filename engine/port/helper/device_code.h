// What the kernels and their helpers need to be in OpenCL C: address spaces, further parameters, and other names.
#pragma once

#include "port/helper/outline.h"

namespace clatelier {

/// Mixed is that of a pointer that leads now here, now there.
enum class Space : std::uint8_t { Unknown, Global, Constant, Local, Private, Mixed };

/// Such as "__global"; empty for private memory.
std::string qualifierOf(Space space);

/// A variable that cannot stay where it is, and that the kernel therefore hands down to its helpers.
struct Passed
{
    const CudaNode *declaration = nullptr;
    std::string name;
    /// Private for a single constant, which goes by value.
    Space space = Space::Private;
    /// It is `extern __shared__`.
    bool isDynamic = false;

    /// The one that explains its move.
    [[nodiscard]] std::string rule() const;
};

struct DeviceFunction
{
    const CudaNode *node = nullptr;
    std::vector<const CudaNode *> parameters;
    /// Its definition and its prototypes.
    std::vector<const CudaNode *> declarations;
    /// Apart from its overloads.
    std::string name;
    /// Those of its helpers too.
    std::vector<const Passed *> needs;
    bool hasBarrier = false;
};

/// A function for one choice of address spaces.
struct Version
{
    const DeviceFunction *function = nullptr;
    std::vector<Space> given;
    std::string name;
    /// Where its pointers and references lead in the end.
    std::map<const CudaNode *, Space> pointers;
    Space result = Space::Unknown;
    std::map<const CudaNode *, Version *> callees;
    bool isUsed = false;
};

class DeviceCode
{
public:
    DeviceCode(const CudaTree &tree, const Outline &outline, const std::vector<std::string> &builtinNames);
    DeviceCode(const DeviceCode &) = delete;
    DeviceCode &operator=(const DeviceCode &) = delete;

    [[nodiscard]] const std::deque<DeviceFunction> &functions() const { return m_functions; }
    /// These give null for any other node.
    [[nodiscard]] const DeviceFunction *functionOf(const CudaNode *definition) const;
    [[nodiscard]] const Passed *passedOf(const CudaNode *variable) const;
    [[nodiscard]] std::vector<const Version *> versionsOf(const DeviceFunction &function) const;
    /// Where an expression lives or, for a pointer, where it leads.
    [[nodiscard]] Space spaceOf(const CudaNode &node, const Version &version) const;

    /// The device's code declares something of this name.
    [[nodiscard]] bool declares(const std::string &name) const { return m_declared.contains(name); }
    [[nodiscard]] bool declaresCallable(const std::string &name) const { return m_callables.contains(name); }
    /// Another one, if OpenCL C has taken it.
    [[nodiscard]] std::string nameOf(const std::string &name) const;
    /// `wanted`, or one like it that the source does not use.
    [[nodiscard]] std::string freshName(std::string wanted) const;
    /// Of what is left without pointers and array bounds. In memory that the host sees, a bool is a uchar.
    [[nodiscard]] std::string typeNameOf(CXType type, bool isStored = true) const;

private:
    void gatherNames(const std::vector<std::string> &builtinNames);
    void addFunctions();
    void addPassed();
    void spreadNeeds();
    void nameVersions();
    Version &versionFor(const DeviceFunction &function, const std::vector<Space> &given);
    void follow(const CudaNode &node, Version &version);
    [[nodiscard]] Space storageOf(const CudaNode &variable) const;

    const CudaTree &m_tree;
    const Outline &m_outline;
    std::deque<DeviceFunction> m_functions;
    std::map<const CudaNode *, Passed> m_passed;
    std::deque<Version> m_versions;
    std::set<std::string> m_declared;
    std::set<std::string> m_callables;
    std::map<std::string, std::string> m_renamed;
};

/// It is a reference that becomes a pointer; the others become copies.
bool becomesPointer(const CudaNode &variable);

} // namespace clatelier
