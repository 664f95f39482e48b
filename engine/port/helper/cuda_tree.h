// A CUDA source as libclang parses it, with each node tied to the tokens that it was made from.
#pragma once

#include "port/helper/tokens.h"
#include "port/port_messages.h"

#include <deque>
#include <memory>
#include <optional>
#include <unordered_map>

namespace clatelier {

struct CudaNode
{
    CXCursor cursor = clang_getNullCursor();
    CXCursorKind kind = CXCursor_TranslationUnit;
    std::string name;
    /// Without typedefs.
    CXType type = {};
    const CudaNode *parent = nullptr;
    /// Without attributes.
    std::vector<const CudaNode *> children;
    std::vector<CXCursorKind> attributes;
    /// What a name or a call refers to, if the source declares it: its definition, where there is one.
    const CudaNode *target = nullptr;
    /// The pieces that it covers; the last is right for expressions only.
    Span pieces;
    /// The piece of its name.
    int namePiece = -1;
    /// Of a unary or binary operator.
    std::string_view operation;

    [[nodiscard]] bool has(CXCursorKind attribute) const;
    [[nodiscard]] bool isExpression() const { return clang_isExpression(kind) != 0; }
    [[nodiscard]] bool isImplicitCast() const;
    [[nodiscard]] bool isWrittenCast() const;
    [[nodiscard]] const CudaNode &withoutImplicitCasts() const;
    /// Without brackets too.
    [[nodiscard]] const CudaNode &bare() const;
    /// The nearest above it that is no bracket or implicit cast.
    [[nodiscard]] const CudaNode &user() const;
    [[nodiscard]] const CudaNode *enclosing(CXCursorKind wanted) const;
    [[nodiscard]] std::vector<const CudaNode *> childrenOf(CXCursorKind wanted) const;
    /// Itself and all below it, in the order written.
    [[nodiscard]] std::vector<const CudaNode *> all() const;
    /// Of a function; null if it has none.
    [[nodiscard]] const CudaNode *body() const;
    /// Of a variable or a parameter; null if none is written.
    [[nodiscard]] const CudaNode *initialiser() const;
    /// Of a call, as far as they are written. Those of an operator include the object.
    [[nodiscard]] std::vector<const CudaNode *> arguments() const;
    [[nodiscard]] bool isOperatorCall() const;
    /// The copy or the empty construction of a plain struct, which C does too.
    [[nodiscard]] bool isConstruction() const;
    [[nodiscard]] bool isAssignment() const;
    [[nodiscard]] bool isKernel() const { return has(CXCursor_CUDAGlobalAttr); }
};

class CudaTree
{
public:
    /// Keeps a reference. Throws std::runtime_error if libclang gives up.
    explicit CudaTree(const PortRequest &request);
    CudaTree(const CudaTree &) = delete;
    CudaTree &operator=(const CudaTree &) = delete;

    [[nodiscard]] const Tokens &tokens() const { return *m_tokens; }
    /// Those at file scope, also inside namespaces and `extern "C"`.
    [[nodiscard]] const std::vector<const CudaNode *> &declarations() const { return m_declarations; }
    [[nodiscard]] const std::vector<CompilerDiagnostic> &errors() const { return m_errors; }
    /// Null for what the source does not declare.
    [[nodiscard]] const CudaNode *declarationOf(CXCursor cursor) const;

    /// The tokens outside all macros that a node covers.
    [[nodiscard]] Span extentOf(const CudaNode &node) const;
    /// Where an expression is written, which may be inside a macro.
    [[nodiscard]] Span spanOf(const CudaNode &node) const { return m_tokens->writtenAs(node.pieces); }
    [[nodiscard]] int nameTokenOf(const CudaNode &node) const { return m_tokens->tokenOf(node.namePiece); }
    /// Where to report something about a node.
    [[nodiscard]] ByteRange placeOf(const CudaNode &node) const;
    /// Of a `for`: its start, condition and step, each null if it is left out.
    [[nodiscard]] std::array<const CudaNode *, 3> headOf(const CudaNode &loop) const;

private:
    CudaNode &add(CXCursor cursor, CudaNode *parent, int from);
    void finish(CudaNode &node) const;
    void list(const CudaNode &node);
    [[nodiscard]] int pieceAt(CXSourceLocation location, int from) const;
    [[nodiscard]] std::int64_t expansionOf(CXSourceLocation location) const;

    std::unique_ptr<void, decltype(&clang_disposeIndex)> m_index;
    std::unique_ptr<CXTranslationUnitImpl, decltype(&clang_disposeTranslationUnit)> m_unit;
    CXFile m_file = nullptr;
    std::unique_ptr<Tokens> m_tokens;
    std::deque<CudaNode> m_nodes;
    std::vector<const CudaNode *> m_declarations;
    std::unordered_multimap<unsigned, const CudaNode *> m_byCursor;
    std::vector<CompilerDiagnostic> m_errors;
};

/// Copies `text` and frees it.
std::string textOf(CXString text);

/// As C writes it, if clang can work it out.
std::optional<std::string> constantOf(const CudaNode &node);

} // namespace clatelier
