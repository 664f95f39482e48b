#include "port/helper/cuda_tree.h"

#include "port/helper/stub_header.h"
#include "port/helper/term.h"
#include "port/helper/word_lists.h"

#include <algorithm>
#include <stdexcept>

namespace clatelier {

namespace {

constexpr const char *cudaSourceName = "/clatelier/source.cu";
constexpr const char *stubName = "/clatelier/cuda.h";

std::vector<CXCursor> cursorsIn(CXCursor cursor)
{
    std::vector<CXCursor> children;
    clang_visitChildren(
        cursor,
        [](CXCursor child, CXCursor, CXClientData list) {
            static_cast<std::vector<CXCursor> *>(list)->push_back(child);
            return CXChildVisit_Continue;
        },
        &children);
    return children;
}

void gather(const CudaNode &node, std::vector<const CudaNode *> &nodes)
{
    nodes.push_back(&node);
    for (const CudaNode *child : node.children)
        gather(*child, nodes);
}

} // namespace

std::string textOf(CXString text)
{
    const char *characters = clang_getCString(text);
    std::string copy = characters != nullptr ? characters : "";
    clang_disposeString(text);
    return copy;
}

std::optional<std::string> constantOf(const CudaNode &node)
{
    const std::unique_ptr<void, decltype(&clang_EvalResult_dispose)> result(clang_Cursor_Evaluate(node.cursor),
                                                                            clang_EvalResult_dispose);
    const CXEvalResultKind kind = result ? clang_EvalResult_getKind(result.get()) : CXEval_UnExposed;
    if (kind == CXEval_Int)
        return std::to_string(clang_EvalResult_getAsLongLong(result.get()));
    if (kind == CXEval_Float)
        return realText(clang_EvalResult_getAsDouble(result.get()), node.type.kind == CXType_Float);
    return std::nullopt;
}

bool CudaNode::has(CXCursorKind attribute) const
{
    return std::ranges::find(attributes, attribute) != attributes.end();
}

bool CudaNode::isImplicitCast() const
{
    return kind == CXCursor_UnexposedExpr && children.size() == 1 && children.front()->isExpression() &&
           children.front()->pieces.first == pieces.first && type.kind != CXType_Dependent;
}

bool CudaNode::isWrittenCast() const
{
    return !children.empty() && (kind == CXCursor_CStyleCastExpr || kind == CXCursor_CXXStaticCastExpr ||
                                 kind == CXCursor_CXXReinterpretCastExpr || kind == CXCursor_CXXConstCastExpr ||
                                 kind == CXCursor_CXXFunctionalCastExpr);
}

const CudaNode &CudaNode::withoutImplicitCasts() const
{
    const bool isCopy =
        isConstruction() && children.size() == 1 && children.front()->pieces == pieces &&
        clang_equalCursors(clang_getTypeDeclaration(children.front()->type), clang_getTypeDeclaration(type)) != 0;
    return isImplicitCast() || isCopy ? children.front()->withoutImplicitCasts() : *this;
}

const CudaNode &CudaNode::bare() const
{
    const CudaNode &inner = withoutImplicitCasts();
    return inner.kind == CXCursor_ParenExpr && inner.children.size() == 1 ? inner.children.front()->bare() : inner;
}

const CudaNode &CudaNode::user() const
{
    if (parent == nullptr)
        return *this;
    return parent->isImplicitCast() || parent->kind == CXCursor_ParenExpr ? parent->user() : *parent;
}

const CudaNode *CudaNode::enclosing(CXCursorKind wanted) const
{
    return parent == nullptr || parent->kind == wanted ? parent : parent->enclosing(wanted);
}

std::vector<const CudaNode *> CudaNode::childrenOf(CXCursorKind wanted) const
{
    std::vector<const CudaNode *> found = children;
    std::erase_if(found, [wanted](const CudaNode *child) { return child->kind != wanted; });
    return found;
}

std::vector<const CudaNode *> CudaNode::all() const
{
    std::vector<const CudaNode *> nodes;
    gather(*this, nodes);
    return nodes;
}

const CudaNode *CudaNode::body() const
{
    return !children.empty() && children.back()->kind == CXCursor_CompoundStmt ? children.back() : nullptr;
}

const CudaNode *CudaNode::initialiser() const
{
    const CXCursor wanted = clang_Cursor_getVarDeclInitializer(cursor);
    if (clang_Cursor_isNull(wanted) != 0 || children.empty() || !children.back()->isExpression())
        return nullptr;
    const CudaNode *last = children.back();
    return last->isConstruction() && last->children.empty() ? nullptr : last;
}

bool CudaNode::isOperatorCall() const
{
    return kind == CXCursor_CallExpr && name.starts_with("operator") && name.size() > 8 &&
           std::ispunct(static_cast<unsigned char>(name[8])) != 0 && name[8] != '_';
}

bool CudaNode::isConstruction() const
{
    return kind == CXCursor_CallExpr && clang_getCursorKind(clang_getCursorReferenced(cursor)) == CXCursor_Constructor;
}

bool CudaNode::isAssignment() const
{
    return children.size() == 2 && (kind == CXCursor_CompoundAssignOperator || operation == "=");
}

std::vector<const CudaNode *> CudaNode::arguments() const
{
    std::vector<const CudaNode *> found;
    const int count = clang_Cursor_getNumArguments(cursor);
    for (int index = 0; index < count; ++index) {
        // The second word of a cursor is its statement; the first differs with the way that led to it.
        const CXCursor argument = clang_Cursor_getArgument(cursor, static_cast<unsigned>(index));
        const auto child = std::ranges::find_if(
            children, [&](const CudaNode *candidate) { return candidate->cursor.data[1] == argument.data[1]; });
        if (child != children.end() && (*child)->pieces.first >= 0)
            found.push_back(*child);
    }
    return found;
}

CudaTree::CudaTree(const PortRequest &request)
    : m_index(clang_createIndex(0, 0), clang_disposeIndex), m_unit(nullptr, clang_disposeTranslationUnit)
{
    clang_toggleCrashRecovery(0);
    // An installed toolkit would change the tree.
    const std::array arguments = {"-x",
                                  "cuda",
                                  "--cuda-host-only",
                                  "--cuda-path=/nonexistent",
                                  "-nocudainc",
                                  "-nocudalib",
                                  "-nostdinc",
                                  "-std=c++17",
                                  "-fno-builtin",
                                  "-fno-spell-checking",
                                  "-ferror-limit=0",
                                  "-w",
                                  "-Wno-c++11-narrowing",
                                  "-Wno-register",
                                  "-include",
                                  stubName};
    const std::string stub = stubHeader(request.wantsVectorMath);
    std::array files = {CXUnsavedFile{cudaSourceName, request.source.data(), request.source.size()},
                        CXUnsavedFile{stubName, stub.data(), stub.size()}};
    m_unit.reset(clang_parseTranslationUnit(
        m_index.get(), cudaSourceName, arguments.data(), arguments.size(), files.data(), files.size(),
        CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_KeepGoing));
    if (!m_unit)
        throw std::runtime_error("libclang could not parse the source");
    m_file = clang_getFile(m_unit.get(), cudaSourceName);
    m_tokens = std::make_unique<Tokens>(m_unit.get(), m_file, request.source);

    for (const CXCursor &cursor : cursorsIn(clang_getTranslationUnitCursor(m_unit.get()))) {
        if (clang_isDeclaration(cursor.kind) != 0 && expansionOf(clang_getCursorLocation(cursor)) >= 0)
            list(add(cursor, nullptr, 0));
    }
    for (CudaNode &node : m_nodes) {
        const CXCursor referenced = clang_getCursorReferenced(node.cursor);
        if (!node.isImplicitCast())
            node.target = declarationOf(referenced);
    }
    for (unsigned index = 0; index < clang_getNumDiagnostics(m_unit.get()); ++index) {
        const std::unique_ptr<void, decltype(&clang_disposeDiagnostic)> diagnostic(
            clang_getDiagnostic(m_unit.get(), index), clang_disposeDiagnostic);
        const std::int64_t offset = expansionOf(clang_getDiagnosticLocation(diagnostic.get()));
        if (clang_getDiagnosticSeverity(diagnostic.get()) >= CXDiagnostic_Error)
            m_errors.push_back({true, {offset, offset}, textOf(clang_getDiagnosticSpelling(diagnostic.get()))});
    }
}

void CudaTree::list(const CudaNode &node)
{
    if (node.kind != CXCursor_Namespace && node.kind != CXCursor_UnexposedDecl && node.kind != CXCursor_LinkageSpec) {
        m_declarations.push_back(&node);
        return;
    }
    for (const CudaNode *child : node.children)
        list(*child);
}

CudaNode &CudaTree::add(CXCursor cursor, CudaNode *parent, int from)
{
    CudaNode &node = m_nodes.emplace_back(CudaNode{cursor, cursor.kind, textOf(clang_getCursorSpelling(cursor)),
                                                   clang_getCanonicalType(clang_getCursorType(cursor)), parent});
    node.pieces.first = pieceAt(clang_getRangeStart(clang_getCursorExtent(cursor)), from);
    from = node.pieces.first < 0 ? from : node.pieces.first;
    node.namePiece = pieceAt(clang_getCursorLocation(cursor), from);
    node.pieces.last = std::max(node.pieces.first, node.namePiece);
    if (clang_isDeclaration(node.kind) != 0)
        m_byCursor.emplace(clang_hashCursor(cursor), &node);
    for (const CXCursor &inner : cursorsIn(cursor)) {
        if (clang_isAttribute(inner.kind) != 0) {
            node.attributes.push_back(inner.kind);
            continue;
        }
        const CudaNode &child = add(inner, &node, from);
        node.children.push_back(&child);
        node.pieces.last = std::max(node.pieces.last, child.pieces.last);
        from = std::max(from, child.pieces.last + 1);
    }
    if (node.isExpression() && node.pieces.first >= 0)
        finish(node);
    return node;
}

void CudaTree::finish(CudaNode &node) const
{
    const Tokens &tokens = *m_tokens;
    int &last = node.pieces.last;
    if (node.kind == CXCursor_UnaryOperator && !node.children.empty()) {
        const bool isPostfix = node.children.front()->pieces.first == node.pieces.first;
        node.operation = tokens.pieceText(isPostfix ? ++last : node.pieces.first);
    } else if ((node.kind == CXCursor_BinaryOperator || node.kind == CXCursor_CompoundAssignOperator) &&
               node.children.size() == 2) {
        node.operation = tokens.pieceText(node.children.back()->pieces.first - 1);
    } else if ((node.kind == CXCursor_CallExpr || node.kind == CXCursor_UnaryExpr) &&
               tokens.pieceText(last + 1) == "(") {
        ++last;
    }
    int depth = 0;
    for (int piece = node.pieces.first; piece < tokens.pieceCount() && (piece <= last || depth > 0); ++piece) {
        const std::string_view text = tokens.pieceText(piece);
        if (text.size() == 1)
            depth += static_cast<int>(isAmong(text, "( [ {")) - static_cast<int>(isAmong(text, ") ] }"));
        last = std::max(last, piece);
    }
}

std::int64_t CudaTree::expansionOf(CXSourceLocation location) const
{
    CXFile file = nullptr;
    unsigned offset = 0;
    clang_getExpansionLocation(location, &file, nullptr, nullptr, &offset);
    return file != nullptr && file == m_file ? std::int64_t{offset} : -1;
}

int CudaTree::pieceAt(CXSourceLocation location, int from) const
{
    const Span pieces = m_tokens->piecesFrom(expansionOf(location));
    if (pieces.first == pieces.last)
        return pieces.first;
    // Only the tokeniser follows a location into the body of a macro.
    CXToken *found = nullptr;
    unsigned count = 0;
    clang_tokenize(m_unit.get(), clang_getRange(location, location), &found, &count);
    const std::int64_t offset = count == 0 ? -1 : expansionOf(clang_getTokenLocation(m_unit.get(), found[0]));
    clang_disposeTokens(m_unit.get(), found, count);
    const int token = offset < 0 ? -1 : m_tokens->at(offset);
    int best = -1;
    for (int piece = pieces.first; piece <= pieces.last && best < std::max(from, 0); ++piece) {
        if (m_tokens->tokenOf(piece) == token)
            best = piece;
    }
    return best >= 0 ? best : std::clamp(from, pieces.first, pieces.last);
}

const CudaNode *CudaTree::declarationOf(CXCursor cursor) const
{
    if (clang_isDeclaration(cursor.kind) == 0)
        return nullptr;
    for (const CXCursor &wanted :
         {clang_getCursorDefinition(cursor), cursor, clang_getSpecializedCursorTemplate(cursor)}) {
        const CudaNode *first = nullptr;
        for (auto [entry, end] = m_byCursor.equal_range(clang_hashCursor(wanted)); entry != end; ++entry) {
            // A struct that is defined in a typedef is met twice.
            if (clang_equalCursors(entry->second->cursor, wanted) != 0 &&
                (first == nullptr || entry->second->parent == nullptr))
                first = entry->second;
        }
        if (first != nullptr)
            return first;
    }
    return nullptr;
}

Span CudaTree::extentOf(const CudaNode &node) const
{
    const CXSourceRange extent = clang_getCursorExtent(node.cursor);
    const int first = m_tokens->at(expansionOf(clang_getRangeStart(extent)));
    const int last = m_tokens->at(expansionOf(clang_getRangeEnd(extent)) - 1);
    return {first, std::max({first, last, m_tokens->rootOf(node.pieces.last).last})};
}

ByteRange CudaTree::placeOf(const CudaNode &node) const
{
    return m_tokens->rangeOf(m_tokens->rootOf(node.namePiece));
}

std::array<const CudaNode *, 3> CudaTree::headOf(const CudaNode &loop) const
{
    std::array<const CudaNode *, 3> head = {};
    std::size_t part = 0;
    int piece = loop.pieces.first;
    for (std::size_t index = 0; index + 1 < loop.children.size(); ++index) {
        for (; piece < loop.children[index]->pieces.first; ++piece)
            part += static_cast<std::size_t>(m_tokens->pieceText(piece) == ";");
        head.at(std::min<std::size_t>(part, 2)) = loop.children[index];
    }
    return head;
}

} // namespace clatelier
