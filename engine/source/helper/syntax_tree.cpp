#include "source/helper/syntax_tree.h"

#include <algorithm>
#include <set>

namespace clatelier {

namespace {

std::vector<CXCursor> childrenOf(CXCursor cursor)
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

// libclang has no call for this, but prints the keyword even where a macro supplied it.
bool declaresKernel(const std::string &declaration)
{
    const std::string padded = ' ' + declaration + ' ';
    return padded.find(" kernel ") != std::string::npos || padded.find(" __kernel ") != std::string::npos;
}

} // namespace

AddressSpace addressSpaceOf(CXType type)
{
    const unsigned number = type.kind == CXType_Invalid ? 0 : clang_getAddressSpace(type);
    return number <= static_cast<unsigned>(AddressSpace::Private) ? static_cast<AddressSpace>(number)
                                                                  : AddressSpace::None;
}

std::string printed(CXCursor declaration)
{
    const std::unique_ptr<void, decltype(&clang_PrintingPolicy_dispose)> policy(
        clang_getCursorPrintingPolicy(declaration), clang_PrintingPolicy_dispose);
    clang_PrintingPolicy_setProperty(policy.get(), CXPrintingPolicy_TerseOutput, 1);
    clang_PrintingPolicy_setProperty(policy.get(), CXPrintingPolicy_SuppressInitializers, 1);
    return take(clang_getCursorPrettyPrinted(declaration, policy.get()));
}

std::string Node::name() const
{
    return take(clang_getCursorSpelling(cursor));
}

CXType Node::type() const
{
    return clang_getCanonicalType(clang_getCursorType(cursor));
}

bool Node::isImplicitCast() const
{
    // A swizzle is unexposed too, but is longer than its operand.
    return kind == CXCursor_UnexposedExpr && children.size() == 1 &&
           clang_equalRanges(clang_getCursorExtent(cursor), clang_getCursorExtent(children.front()->cursor)) != 0;
}

bool Node::isWrapper() const
{
    return (kind == CXCursor_ParenExpr && children.size() == 1) || isImplicitCast();
}

const Node &Node::unwrapped() const
{
    return isWrapper() ? children.front()->unwrapped() : *this;
}

bool Node::refersTo(const Node &declaration) const
{
    return kind == CXCursor_DeclRefExpr &&
           clang_equalCursors(clang_getCursorReferenced(cursor), clang_getCursorReferenced(declaration.cursor)) != 0;
}

std::optional<std::int64_t> Node::integerValue() const
{
    const std::unique_ptr<void, decltype(&clang_EvalResult_dispose)> result(clang_Cursor_Evaluate(cursor),
                                                                            clang_EvalResult_dispose);
    if (!result || clang_EvalResult_getKind(result.get()) != CXEval_Int)
        return std::nullopt;
    return clang_EvalResult_getAsLongLong(result.get());
}

SyntaxTree::SyntaxTree(const Unit &unit) : m_unit(unit)
{
    for (const CXCursor &cursor : childrenOf(unit.root())) {
        if (unit.offsetOf(clang_getCursorLocation(cursor)) < 0)
            continue;
        const std::size_t first = m_nodes.size();
        add(cursor, nullptr);
        const Node &top = m_nodes[first];
        if (top.kind != CXCursor_FunctionDecl || clang_isCursorDefinition(cursor) == 0)
            continue;
        Function function{&top, top.name(), printed(cursor)};
        function.isKernel = declaresKernel(function.declaration);
        for (std::size_t index = first + 1; index < m_nodes.size(); ++index) {
            const Node &node = m_nodes[index];
            function.nodes.push_back(&node);
            if (node.kind == CXCursor_ParmDecl && node.parent == &top)
                function.parameters.push_back(&node);
            if (node.kind == CXCursor_CallExpr)
                function.calls.push_back(&node);
        }
        m_functions.push_back(std::move(function));
    }
    for (Function &function : m_functions) {
        std::set<const Function *> seen = {nullptr};
        for (const Node *call : function.calls) {
            if (const Function *callee = calleeOf(*call); seen.insert(callee).second)
                function.callees.emplace_back(callee, call);
        }
    }
}

void SyntaxTree::add(CXCursor cursor, Node *parent)
{
    Node &node = m_nodes.emplace_back(Node{cursor, clang_getCursorKind(cursor), parent});
    if (parent != nullptr)
        parent->children.push_back(&node);
    for (const CXCursor &child : childrenOf(cursor))
        add(child, &node);
}

const Function *SyntaxTree::calleeOf(const Node &call) const
{
    const CXCursor definition = clang_getCursorDefinition(clang_getCursorReferenced(call.cursor));
    if (clang_Cursor_isNull(definition) != 0)
        return nullptr;
    const auto found = std::ranges::find_if(m_functions, [&](const Function &function) {
        return clang_equalCursors(function.node->cursor, definition) != 0;
    });
    return found == m_functions.end() ? nullptr : &*found;
}

std::vector<const Function *> reachedFrom(const Function &start)
{
    std::vector<const Function *> reached = {&start};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const auto &[callee, call] : reached[index]->callees) {
            if (std::ranges::find(reached, callee) == reached.end())
                reached.push_back(callee);
        }
    }
    return reached;
}

ByteRange SyntaxTree::rangeOf(const Node &node) const
{
    return m_unit.rangeOf(clang_getCursorExtent(node.cursor));
}

ByteRange SyntaxTree::nameRangeOf(const Node &node) const
{
    return m_unit.wordAt(m_unit.offsetOf(clang_getCursorLocation(node.cursor)));
}

std::string_view SyntaxTree::operatorOf(const Node &node) const
{
    if (node.kind != CXCursor_BinaryOperator || node.children.size() != 2)
        return {};
    const std::string_view between = m_unit.text({rangeOf(*node.children[0]).end, rangeOf(*node.children[1]).begin});
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t begin = between.find_first_not_of(blanks);
    return begin == std::string_view::npos ? std::string_view()
                                           : between.substr(begin, between.find_last_not_of(blanks) + 1 - begin);
}

} // namespace clatelier
