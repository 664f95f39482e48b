// Turns the device's code into OpenCL C, as edits to its text.
#pragma once

#include "port/helper/device_code.h"

namespace clatelier {

/// A parameter of a ported kernel, and what the host gives for it.
struct KernelInput
{
    enum class Kind : std::uint8_t { Value, Buffer, Local };

    std::string name;
    Kind kind = Kind::Value;
    /// Of the value or of an element.
    CXType type = {};
    /// The argument of the launch, with the field to take from it; or else a variable of the file.
    std::size_t argument = 0;
    std::string field;
    const CudaNode *symbol = nullptr;
};

struct Rewritten
{
    std::vector<PortEdit> edits;
    std::vector<PortFlag> flags;
    /// For each kernel that was ported.
    std::map<const CudaNode *, std::vector<KernelInput>> inputs;
};

class Rewriter
{
public:
    Rewriter(const CudaTree &tree, Outline &outline, const DeviceCode &code);

    /// Once. The declarations at `refused` are set aside.
    Rewritten run(const std::vector<std::int64_t> &refused);

private:
    /// What a function gains: parameters after its own, and lines at the top of its body.
    struct Additions
    {
        std::vector<std::pair<std::string, std::string>> parameters;
        std::vector<std::pair<std::string, std::string>> lines;
        std::vector<KernelInput> inputs;
    };

    // rewriter.cpp: the order of the work
    void flagErrors();
    void rewriteFunction(const DeviceFunction &function);
    void addCopies();
    void visit(const CudaNode &node);
    /// A change inside a macro holds for every version of every function.
    Edits &at(int token);
    void flag(const char *id, const CudaNode &node, const std::string &subject = {}, bool isBlocking = true);
    /// Flags a macro that would need different changes for its different uses.
    void decide(const CudaNode &node, const std::string &decision);
    void require(const std::string &definition);
    [[nodiscard]] Space spaceOf(const CudaNode &node) const { return m_code.spaceOf(node, *m_version); }

    // rewrite_signatures.cpp
    void rewriteSignature(const CudaNode &declaration);
    void rewriteKernelParameter(const CudaNode &parameter, std::size_t index, Additions &additions);
    void splitStruct(const CudaNode &parameter, std::size_t index, Additions &additions);
    void addNeeds(Additions &additions);
    void addDynamicShared(Additions &additions);
    void addPointer(const std::string &name, CXType type, Space space, const std::string &rule,
                    Additions &additions) const;
    [[nodiscard]] std::string pointerTo(CXType type, Space space, const std::string &name) const;

    // rewrite_declarations.cpp
    void rewriteFileScope(const Item &item);
    void rewriteConstants(const Item &item);
    void rewriteRecord(const CudaNode &record);
    void rewriteAlias(const CudaNode &alias);
    /// False if the statement has gone.
    bool rewriteVariables(const CudaNode &statement);
    void rewriteDeclarator(const CudaNode &variable, Space space);
    void rewriteBounds(const CudaNode &variable);
    void widenStoredTypes(Span type, bool isShared);
    /// From the start of its type to its name.
    [[nodiscard]] Span headOf(const CudaNode &variable) const;
    [[nodiscard]] bool becomesEnum(const CudaNode &variable) const;

    // rewrite_expressions.cpp
    void rewriteName(const CudaNode &name);
    void noteId(const CudaNode &name);
    void rewriteCast(const CudaNode &cast);
    void rewriteAssignment(const CudaNode &assignment);
    /// `ampersand` is the token that already takes the address, or -1.
    void takeAddress(const CudaNode &place, int ampersand);
    void convert(const CudaNode &value, CXType type, const char *rule);
    void warnOfLockStep(const DeviceFunction &function);

    // rewrite_calls.cpp
    void rewriteCall(const CudaNode &call);
    void rewriteOwnCall(const CudaNode &call, const CudaNode &callee, const Version &version);
    void rewriteAtomic(const CudaNode &call, int name);
    void rewriteBuiltin(const CudaNode &call, int name);

    // rewrite_words.cpp: what needs no types, and so works in every macro and in every branch of an #if
    void rewriteWords();
    /// These return the last token that they dealt with.
    int rewriteWord(int token);
    int rewriteId(int token);
    int rewriteQualifier(int token);
    void rewriteLiteral(int token);

    const CudaTree &m_tree;
    const Tokens &m_tokens;
    Outline &m_outline;
    const DeviceCode &m_code;
    Edits m_common;
    std::map<const Version *, Edits> m_own;
    const Version m_outside;
    const Version *m_version = &m_outside;
    Rewritten m_result;
    std::vector<std::string> m_prelude;
    std::map<int, std::string> m_decisions;
    /// Names that the tree has settled.
    std::set<int> m_settled;
    /// For the ids that the tree has seen: whether a size_t in their place would change a result.
    std::map<int, bool> m_needsCast;
    /// For the same: the last tokens of the expressions that begin there, wherever a macro puts them.
    std::map<int, std::set<int>> m_ends;
    /// The uses of blockDim that become a variable.
    std::set<int> m_hoisted;
};

} // namespace clatelier
