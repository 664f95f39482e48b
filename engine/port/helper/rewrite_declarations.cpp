// Variables, constants and types.
#include "port/helper/cuda_types.h"
#include "port/helper/rewriter.h"
#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

bool hasCall(const CudaNode &node)
{
    return std::ranges::any_of(node.all(), [](const CudaNode *part) { return part->kind == CXCursor_CallExpr; });
}

} // namespace

Span Rewriter::headOf(const CudaNode &variable) const
{
    const bool isInStatement = variable.parent != nullptr && variable.parent->kind == CXCursor_DeclStmt;
    const int last =
        variable.name.empty() ? std::max(variable.pieces.first, variable.namePiece - 1) : variable.namePiece;
    return m_tokens.writtenAs({isInStatement ? variable.parent->pieces.first : variable.pieces.first, last});
}

bool Rewriter::becomesEnum(const CudaNode &variable) const
{
    const Item *item = m_outline.itemOf(variable);
    return item != nullptr && std::ranges::all_of(item->declarations, [](const CudaNode *node) {
               return node->kind == CXCursor_VarDecl && node->type.kind == CXType_Int &&
                      clang_isConstQualifiedType(node->type) != 0 && node->initialiser() != nullptr;
           });
}

void Rewriter::rewriteFileScope(const Item &item)
{
    for (const CudaNode *node : item.declarations) {
        if (const Passed *passed = m_code.passedOf(node)) {
            m_common.remove(item.span, passed->rule());
            return;
        }
        if (node->kind == CXCursor_TypedefDecl && !m_code.declares(node->name))
            m_common.remove(item.span, "type");
        else if (node->kind == CXCursor_TypedefDecl && node->type.kind == CXType_Pointer)
            m_common.after(item.span.first, " __global", "pointer-space");
        else if (node->kind == CXCursor_CXXMethod || node->kind == CXCursor_Constructor)
            flag("cuda-class", *node, node->name);
        else if (node->kind != CXCursor_FunctionDecl && node->kind != CXCursor_FunctionTemplate &&
                 node->kind != CXCursor_ClassTemplate && node->kind != CXCursor_TypedefDecl)
            visit(*node);
        else if (node->kind == CXCursor_FunctionDecl && m_code.functionOf(node->target) == nullptr)
            m_common.remove(item.span, {});
    }
    if (!item.declarations.empty() && item.declarations.back()->kind == CXCursor_VarDecl)
        rewriteConstants(item);
}

void Rewriter::rewriteConstants(const Item &item)
{
    const CudaNode &first = **std::ranges::find(item.declarations, CXCursor_VarDecl, &CudaNode::kind);
    const int name = m_tokens.rootOf(first.namePiece).first;
    const int constant = m_tokens.find(item.span.first, "const constexpr __constant__ =");
    if (becomesEnum(first)) {
        m_common.replace(Span{item.span.first, name - 1}, "enum {", "enum");
        m_common.replace(item.span.last, " };", {});
    } else if (constant < name && !first.has(CXCursor_CUDAConstantAttr)) {
        m_common.replace(constant, "__constant", "file-constant");
    }
    for (const CudaNode *variable : item.declarations) {
        if (variable->kind != CXCursor_VarDecl)
            continue;
        rewriteDeclarator(*variable, Space::Constant);
        // C wants a constant expression here, of which neither a call nor another variable can be part.
        const CudaNode *value = variable->initialiser();
        for (const CudaNode *part : value != nullptr ? value->all() : std::vector<const CudaNode *>()) {
            const bool isVariable = part->kind == CXCursor_DeclRefExpr && part->target != nullptr &&
                                    part->target->kind == CXCursor_VarDecl && !becomesEnum(*part->target);
            if (const std::optional<std::string> number =
                    isVariable || part->kind == CXCursor_CallExpr ? constantOf(*part) : std::nullopt)
                m_common.replace(m_tree.spanOf(*part), number->starts_with('-') ? '(' + *number + ')' : *number,
                                 "constant-value");
        }
    }
}

void Rewriter::rewriteRecord(const CudaNode &record)
{
    if (record.target != &record && record.children.empty())
        return;
    const Span extent = m_tree.extentOf(record);
    const std::string keyword(m_tokens[extent.first].text);
    const std::string name = m_code.nameOf(record.name);
    Edits &edits = at(extent.first);
    if (keyword == "class" || m_tokens[extent.first + 1].text == "class")
        flag("cuda-class", record, record.name);
    if (!name.empty() && m_tokens[extent.first - 1].text != "typedef" && m_tokens[extent.last + 1].text == ";") {
        const std::string alias = "typedef " + keyword + ' ' + name + ' ' + name + ';';
        // An enum cannot be named before it is defined; a struct may point to its own kind.
        if (keyword == "enum")
            edits.after(extent.last + 1, '\n' + m_tokens.indentOf(extent.first) + alias, "typedef");
        else
            edits.before(extent.first, alias + '\n' + m_tokens.indentOf(extent.first), "typedef");
    }
    for (const CudaNode *member : record.children) {
        const bool isFunction = member->kind == CXCursor_CXXMethod || member->kind == CXCursor_Constructor ||
                                member->kind == CXCursor_Destructor;
        if (isFunction && !member->has(CXCursor_CUDADeviceAttr)) {
            Span span = m_tree.extentOf(*member);
            span.last += static_cast<int>(m_tokens[span.last + 1].text == ";");
            edits.remove(span, "host-member");
        } else if (isFunction || member->kind == CXCursor_CXXBaseSpecifier || member->kind == CXCursor_VarDecl ||
                   (member->kind == CXCursor_FieldDecl &&
                    m_tokens[m_tokens.find(m_tree.nameTokenOf(*member), "= { , ;")].text.find_first_of("={") == 0)) {
            flag("cuda-class", *member, member->name);
        } else if (member->kind == CXCursor_FieldDecl) {
            if (holdsPointer(member->type) && clang_getCursorType(member->cursor).kind != CXType_Typedef)
                edits.before(headOf(*member).first, "__global ", "pointer-space");
            widenStoredTypes(headOf(*member), true);
            rewriteBounds(*member);
        } else {
            visit(*member);
        }
    }
}

void Rewriter::rewriteAlias(const CudaNode &alias)
{
    const int name = m_tree.nameTokenOf(alias);
    at(name).replace(Span{name - 1, name + 1}, "typedef", "typedef");
    at(name).before(m_tokens.find(name, ";"), ' ' + m_code.nameOf(alias.name), {});
}

bool Rewriter::rewriteVariables(const CudaNode &statement)
{
    const std::vector<const CudaNode *> variables = statement.childrenOf(CXCursor_VarDecl);
    if (variables.empty())
        return true;
    const Span head = headOf(*variables.front());
    Edits &edits = at(head.first);
    if (const Passed *passed = m_code.passedOf(variables.front())) {
        edits.remove({head.first, m_tokens.find(head.first, ";")}, passed->rule());
        return false;
    }
    // Shared memory is static anyway, and what is constant need not be.
    if (const int word = m_tokens.find(head.first, "static = ;");
        m_tokens[word].text == "static" &&
        (variables.front()->has(CXCursor_CUDASharedAttr) || clang_isConstQualifiedType(variables.front()->type) != 0))
        edits.remove({word, word}, "dropped");
    std::string previous;
    for (const CudaNode *variable : variables) {
        const auto known = m_version->pointers.find(variable);
        const bool isPointer = holdsPointer(variable->type) || becomesPointer(*variable);
        const Space own = variable->has(CXCursor_CUDASharedAttr) ? Space::Local : Space::Private;
        const Space space = !isPointer ? own : known != m_version->pointers.end() ? known->second : Space::Unknown;
        const bool isQualified = space == Space::Private || isPointerAlias(clang_getCursorType(variable->cursor));
        const std::string qualifier = isPointer && !isQualified ? qualifierOf(space) + ' ' : "";
        decide(*variable, qualifier);
        if (isPointer && own == Space::Local)
            flag("cuda-pointer-in-buffer", *variable, variable->name);
        if (variable == variables.front()) {
            edits.before(head.first, qualifier, "pointer-space");
        } else if (qualifier != previous) {
            int comma = m_tree.nameTokenOf(*variable);
            while (comma > head.first && m_tokens[comma].text != ",")
                --comma;
            const CXType base = baseOf(clang_getCursorType(variable->cursor));
            edits.replace(comma,
                          "; " + qualifier + (clang_isConstQualifiedType(base) != 0 ? "const " : "") +
                              m_code.typeNameOf(base, space != Space::Private),
                          "pointer-space");
        }
        previous = qualifier;
        rewriteDeclarator(*variable, space);
        if (becomesPointer(*variable) && variable->initialiser() != nullptr)
            takeAddress(*variable->initialiser(), -1);
    }
    return true;
}

void Rewriter::rewriteDeclarator(const CudaNode &variable, Space space)
{
    const Span head = headOf(variable);
    Edits &edits = at(head.first);
    if (space == Space::Mixed)
        flag("cuda-two-spaces", variable, variable.name);
    if (space != Space::Private)
        widenStoredTypes(head, false);
    if (const int word = m_tokens.find(head.first, "auto = , ;"); m_tokens[word].text == "auto") {
        const bool hidesPointer = variable.type.kind == CXType_Pointer && m_tokens.find(word, "* =") > head.last;
        const bool hidesConst = variable.type.kind == CXType_Pointer &&
                                clang_isConstQualifiedType(innerOf(variable.type)) != 0 &&
                                m_tokens[word - 1].text != "const";
        const std::string type = m_code.typeNameOf(variable.type, space != Space::Private);
        edits.replace(word, (hidesConst ? "const " : "") + type + (hidesPointer ? " *" : ""), "auto");
        if (hidesPointer && m_tokens[word - 1].text == "const")
            edits.remove({word - 1, word - 1}, {});
    }
    if (isReference(variable.type)) {
        int sign = head.last;
        while (sign > head.first && !isAmong(m_tokens[sign].text, "& &&"))
            --sign;
        edits.replace(sign, becomesPointer(variable) ? "*" : "",
                      becomesPointer(variable) ? "reference" : "const-reference");
    }
    if (variable.kind == CXCursor_ParmDecl)
        return;
    const int next = m_tokens.find(head.last + 1, "= ( { , ;");
    const bool isOneValue = m_tokens[next].text == "(" && m_tokens[m_tokens.find(next + 1, ",")].text != ",";
    if (variable.initialiser() != nullptr && (isOneValue || m_tokens[next].text == "{"))
        edits.before(next, " = ", "initialiser");
    rewriteBounds(variable);
}

// To C, an array whose size is a const variable has a variable length.
void Rewriter::rewriteBounds(const CudaNode &variable)
{
    for (const CudaNode *bound : variable.children) {
        if (!bound->isExpression() || bound == variable.initialiser() || !isInteger(bound->type))
            continue;
        const bool hasVariable = std::ranges::any_of(bound->all(), [this](const CudaNode *part) {
            return part->target != nullptr && part->target->kind == CXCursor_VarDecl && !becomesEnum(*part->target);
        });
        if (const std::optional<std::string> number =
                hasVariable || hasCall(*bound) ? constantOf(*bound) : std::nullopt)
            at(m_tree.spanOf(*bound).first).replace(m_tree.spanOf(*bound), *number, "constant-value");
    }
}

void Rewriter::widenStoredTypes(Span type, bool isShared)
{
    for (int token = type.first; token >= 0 && token <= type.last; ++token) {
        const std::string_view word = m_tokens[token].text;
        if (word == "bool")
            at(token).replace(token, "uchar", "host-type");
        else if (isShared && isAmong(word, "size_t uintptr_t ptrdiff_t intptr_t"))
            at(token).replace(token, isAmong(word, "size_t uintptr_t") ? "ulong" : "long", "host-type");
    }
}

} // namespace clatelier
