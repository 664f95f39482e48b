// The heads of functions: their parameters, and the variables that have moved there.
#include "port/helper/cuda_types.h"
#include "port/helper/rewriter.h"
#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

CXType writtenTypeOf(const CudaNode &node)
{
    return clang_getCursorType(node.cursor);
}

/// What the elements of an array, or whatever a pointer leads to, are qualified with.
std::string qualifiersOf(CXType type)
{
    const CXType canonical = clang_getCanonicalType(type);
    const CXType element = canonical.kind == CXType_Pointer ? innerOf(canonical) : canonical;
    return std::string(clang_isConstQualifiedType(element) != 0 ? "const " : "") +
           (clang_isVolatileQualifiedType(element) != 0 ? "volatile " : "");
}

/// The bounds that are left once the outermost has become a pointer.
std::string rowOf(CXType type)
{
    const CXType canonical = clang_getCanonicalType(type);
    return isArray(canonical) || canonical.kind == CXType_Pointer ? boundsOf(innerOf(canonical)) : "";
}

} // namespace

std::string Rewriter::pointerTo(CXType type, Space space, const std::string &name) const
{
    const std::string row = rowOf(type);
    return qualifierOf(space) + ' ' + qualifiersOf(type) + m_code.typeNameOf(type) +
           (row.empty() ? " *" + name : " (*" + name + ')' + row);
}

// A buffer is a run of elements, so a pointer to rows is made from it in the body.
void Rewriter::addPointer(const std::string &name, CXType type, Space space, const std::string &rule,
                          Additions &additions) const
{
    const bool hasRows = !rowOf(type).empty();
    const std::string given = hasRows ? m_code.freshName(name + "_data") : name;
    additions.parameters.emplace_back(
        qualifierOf(space) + ' ' + qualifiersOf(type) + m_code.typeNameOf(type) + " *" + given, rule);
    additions.inputs.push_back({given, space == Space::Local ? KernelInput::Kind::Local : KernelInput::Kind::Buffer,
                                clang_getCanonicalType(baseOf(type))});
    if (hasRows)
        additions.lines.emplace_back(
            pointerTo(type, space, name) + " = (" + pointerTo(type, space, {}) + ')' + given + ';', "rows");
}

void Rewriter::rewriteSignature(const CudaNode &declaration)
{
    const DeviceFunction &function = *m_version->function;
    int piece = declaration.namePiece;
    while (piece < m_tokens.pieceCount() && m_tokens.pieceText(piece) != "(")
        ++piece;
    const int open = m_tokens.tokenOf(piece);
    const int close = m_tokens.closerOf(open);
    const Span name = m_tokens.writtenAs({declaration.namePiece, piece - 1});
    Edits &edits = at(open);
    m_settled.insert(name.first);
    if (m_version->name != declaration.name) {
        const bool isReserved = m_version->name == m_code.nameOf(declaration.name);
        at(name.first)
            .replace(name, m_version->name,
                     isReserved                         ? "reserved"
                     : m_version->name == function.name ? "overload"
                                                        : "copy");
    }
    const CXType result = clang_getCanonicalType(clang_getCursorResultType(declaration.cursor));
    if (isReference(result))
        flag("cuda-c++", declaration, openClName(innerOf(result)) + " &" + declaration.name + "(…)");
    else if (holdsPointer(result) && m_version->result != Space::Private)
        edits.before(headOf(declaration).first, qualifierOf(m_version->result) + ' ', "pointer-space");

    Additions additions;
    const std::vector<const CudaNode *> parameters = declaration.childrenOf(CXCursor_ParmDecl);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const CudaNode &parameter = *parameters[index];
        const Span head = headOf(parameter);
        if (const int sign = m_tokens.find(head.first, "= ,"); m_tokens[sign].text == "=")
            edits.replace(ByteRange{m_tokens[sign - 1].end, m_tokens[m_tokens.find(sign, ",") - 1].end}, {},
                          "default-argument");
        if (function.node->isKernel()) {
            rewriteKernelParameter(parameter, index, additions);
            continue;
        }
        const auto space = m_version->pointers.find(function.parameters[index]);
        if (space != m_version->pointers.end() && space->second != Space::Private &&
            !isPointerAlias(writtenTypeOf(parameter)))
            edits.before(head.first, qualifierOf(space->second) + ' ', "pointer-space");
        rewriteDeclarator(parameter, space == m_version->pointers.end() ? Space::Private : space->second);
    }
    addNeeds(additions);
    if (parameters.empty() && !additions.parameters.empty() && m_tokens[open + 1].text == "void")
        edits.replace(open + 1, {}, {});
    bool isFirst = parameters.empty();
    for (const auto &[text, rule] : additions.parameters)
        edits.before(close, (std::exchange(isFirst, false) ? "" : ", ") + text, rule);
    if (declaration.body() == nullptr)
        return;
    const int brace = m_tokens.tokenOf(declaration.body()->pieces.first);
    const std::string indent = m_tokens.indentOf(brace + 1);
    for (auto line = additions.lines.rbegin(); line != additions.lines.rend(); ++line)
        at(brace).after(
            brace, (m_tokens[brace].directive >= 0 ? " " : '\n' + (indent.empty() ? "    " : indent)) + line->first,
            line->second);
    if (declaration.isKernel())
        m_result.inputs[&declaration] = std::move(additions.inputs);
}

void Rewriter::rewriteKernelParameter(const CudaNode &parameter, std::size_t index, Additions &additions)
{
    const Span head = headOf(parameter);
    const Span whole = {head.first, m_tokens.find(head.first, "= ,") - 1};
    const std::string name = m_code.nameOf(parameter.name);
    const bool isPointer = parameter.type.kind == CXType_Pointer || isArray(parameter.type);
    const CXType base = clang_getCanonicalType(baseOf(parameter.type));
    Edits &edits = at(head.first);
    if (isReference(parameter.type) ||
        (isPointer && (holdsPointer(innerOf(parameter.type)) || hasPointerField(base)))) {
        flag("cuda-pointer-in-buffer", parameter, parameter.name);
    } else if (hasPointerField(base)) {
        splitStruct(parameter, index, additions);
    } else if (isPointer && (isArray(parameter.type) || !rowOf(parameter.type).empty() ||
                             writtenTypeOf(parameter).kind == CXType_Typedef)) {
        addPointer(name, writtenTypeOf(parameter), Space::Global, {}, additions);
        additions.inputs.back().argument = index;
        edits.replace(whole, additions.parameters.back().first, "global");
        additions.parameters.pop_back();
    } else {
        if (isPointer)
            edits.before(head.first, "__global ", "global");
        widenStoredTypes(head, true);
        additions.inputs.push_back(
            {name, isPointer ? KernelInput::Kind::Buffer : KernelInput::Kind::Value, base, index});
    }
    if (holdsTriple(base) && isPointer)
        flag("cuda-triple", parameter, openClName(base), false);
}

void Rewriter::splitStruct(const CudaNode &parameter, std::size_t index, Additions &additions)
{
    std::vector<std::string> parameters;
    std::vector<std::string> names;
    for (const CXCursor &field : fieldsIn(parameter.type)) {
        const CXType written = clang_getCursorType(field);
        const CXType type = clang_getCanonicalType(written);
        const CXType base = clang_getCanonicalType(baseOf(type));
        const bool isPointer = type.kind == CXType_Pointer;
        if (isArray(type) || hasPointerField(base) || (isPointer && holdsPointer(innerOf(type))))
            flag("cuda-pointer-in-buffer", parameter, parameter.name);
        const std::string fieldName = textOf(clang_getCursorSpelling(field));
        names.push_back(m_code.freshName(parameter.name + '_' + fieldName));
        parameters.push_back(isPointer ? pointerTo(written, Space::Global, names.back())
                                       : m_code.typeNameOf(written) + ' ' + names.back());
        additions.inputs.push_back(
            {names.back(), isPointer ? KernelInput::Kind::Buffer : KernelInput::Kind::Value, base, index, fieldName});
    }
    const Span head = headOf(parameter);
    at(head.first).replace(Span{head.first, m_tokens.find(head.first, ",") - 1}, joined(parameters), "struct-split");
    additions.lines.emplace_back(m_code.typeNameOf(writtenTypeOf(parameter)) + ' ' + m_code.nameOf(parameter.name) +
                                     " = {" + joined(names) + "};",
                                 "struct-split");
}

void Rewriter::addNeeds(Additions &additions)
{
    const DeviceFunction &function = *m_version->function;
    for (const Passed *passed : function.needs) {
        const CudaNode &variable = *passed->declaration;
        const CXType type = writtenTypeOf(variable);
        const std::string rule = passed->rule();
        const std::size_t known = additions.inputs.size();
        if (passed->space == Space::Private) {
            additions.parameters.emplace_back("const " + m_code.typeNameOf(type) + ' ' + passed->name, rule);
            additions.inputs.push_back({passed->name, KernelInput::Kind::Value, variable.type});
        } else if (!function.node->isKernel()) {
            additions.parameters.emplace_back(pointerTo(type, passed->space, passed->name), "handed-down");
        } else if (passed->space != Space::Local) {
            addPointer(passed->name, type, passed->space, rule, additions);
        } else if (!passed->isDynamic) {
            additions.lines.emplace_back("__local " + qualifiersOf(type) + m_code.typeNameOf(type) + ' ' +
                                             passed->name + boundsOf(variable.type) + ';',
                                         rule);
        }
        if (additions.inputs.size() > known)
            additions.inputs.back().symbol = &variable;
        if (holdsPointer(variable.type) || hasPointerField(variable.type))
            flag("cuda-pointer-in-buffer", variable, variable.name);
        if (holdsTriple(variable.type) && (passed->space != Space::Local || passed->isDynamic))
            flag("cuda-triple", variable, openClName(elementOf(variable.type)), false);
    }
    if (function.node->isKernel())
        addDynamicShared(additions);
    std::set<std::string> sizes;
    for (const CudaNode *node : function.node->all()) {
        if (node->kind == CXCursor_DeclRefExpr && m_hoisted.contains(m_tree.nameTokenOf(*node)))
            sizes.insert(node->user().name);
    }
    for (const std::string &axis : sizes) {
        additions.lines.emplace_back("const uint " + m_code.freshName("local_size_" + axis) + " = get_local_size(" +
                                         std::to_string(axis[0] - 'x') + ");",
                                     "size-in-loop");
    }
}

// All `extern __shared__` arrays of a launch begin at one address, which must suit the widest type that is put there.
void Rewriter::addDynamicShared(Additions &additions)
{
    std::vector<const Passed *> arrays = m_version->function->needs;
    std::erase_if(arrays, [](const Passed *passed) { return !passed->isDynamic; });
    if (arrays.empty())
        return;
    const auto alignmentOf = [](CXType type) {
        return sizeOf(baseOf(type)) == 0 ? 0 : clang_Type_getAlignOf(baseOf(type));
    };
    const Passed *first =
        std::ranges::max(arrays, {}, [&](const Passed *array) { return alignmentOf(array->declaration->type); });
    CXType widest = writtenTypeOf(*first->declaration);
    std::string memory = first->name;
    for (const CudaNode *node : m_version->function->node->all()) {
        if (node->isWrittenCast() && node->type.kind == CXType_Pointer && spaceOf(*node) == Space::Local &&
            alignmentOf(node->type) > alignmentOf(widest)) {
            widest = node->type;
            memory = m_code.freshName(first->name + "_memory");
        }
    }
    addPointer(memory, widest, Space::Local, "dynamic-shared", additions);
    for (const Passed *array : arrays) {
        const CXType type = writtenTypeOf(*array->declaration);
        if (array->name != memory)
            additions.lines.emplace_back(pointerTo(type, Space::Local, array->name) + " = (" +
                                             pointerTo(type, Space::Local, {}) + ')' + memory + ';',
                                         "dynamic-shared");
    }
}

} // namespace clatelier
