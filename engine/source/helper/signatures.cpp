#include "source/helper/signatures.h"

#include "source/helper/layouts.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace clatelier {

namespace {

bool isPointer(const Node &node)
{
    // libclang gives a parameter that is written as an array the type of that array.
    const CXTypeKind kind = node.type().kind;
    return kind == CXType_Pointer || kind == CXType_IncompleteArray || kind == CXType_ConstantArray;
}

/// Follows a parameter through the variables and functions that it is handed to.
class UseFinder
{
public:
    UseFinder(const SyntaxTree &tree, KernelParameter &parameter) : m_tree(tree), m_parameter(parameter) {}

    void follow(const Function &function, const Node &variable)
    {
        if (!m_followed.insert(&variable).second)
            return;
        for (const Node *node : function.nodes) {
            if (!node->refersTo(variable))
                continue;
            if (m_parameter.kind == KernelParameter::Kind::Value)
                followValue(*node);
            else
                followHandle(function, *node);
        }
    }

private:
    void followValue(const Node &use)
    {
        static const std::set<std::string_view> comparisons = {"<", "<=", ">", ">=", "==", "!="};
        m_parameter.mayBeRead = true;
        for (const Node *node = &use; clang_isExpression(node->kind) != 0; node = node->parent) {
            const Node &parent = *node->parent;
            if (parent.kind == CXCursor_ArraySubscriptExpr)
                return;
            const bool tests = parent.kind == CXCursor_IfStmt || parent.kind == CXCursor_WhileStmt ||
                               parent.kind == CXCursor_ConditionalOperator;
            if ((tests && node->isFirstChild()) || comparisons.contains(m_tree.operatorOf(parent)))
                m_parameter.isCompared = true;
            if (const auto [callee, index] = receiverOf(*node); callee != nullptr)
                follow(*callee, *callee->parameters[index]);
        }
    }

    /// `node` is a pointer or an image.
    void followHandle(const Function &function, const Node &node)
    {
        const Node &parent = *node.parent;
        const bool isAssigned = m_tree.operatorOf(parent) == "=";
        // A star, or an arrow to a vector's component.
        const bool mayFollow =
            parent.kind == CXCursor_UnaryOperator || (parent.kind == CXCursor_UnexposedExpr && !parent.isWrapper());
        if (parent.kind == CXCursor_CallExpr) {
            followArgument(node);
        } else if (parent.kind == CXCursor_VarDecl) {
            follow(function, parent);
        } else if (isAssigned || parent.kind == CXCursor_ReturnStmt || parent.kind == CXCursor_InitListExpr) {
            if (!isAssigned || !node.isFirstChild())
                m_parameter.mayBeRead = m_parameter.mayBeWritten = true;
        } else if (parent.kind == CXCursor_ArraySubscriptExpr || parent.kind == CXCursor_MemberRefExpr ||
                   (mayFollow && !isPointer(parent))) {
            followCell(function, parent);
        } else if (parent.isWrapper() || (clang_isExpression(parent.kind) != 0 && isPointer(parent))) {
            followHandle(function, parent);
        }
    }

    /// `node` is a place in the buffer. Whatever reads it wraps it in an implicit cast, even inside a macro.
    void followCell(const Function &function, const Node &node)
    {
        const Node &parent = *node.parent;
        if (isPointer(parent) && (parent.isImplicitCast() || parent.kind == CXCursor_UnaryOperator)) {
            followHandle(function, parent);
        } else if (parent.isImplicitCast()) {
            m_parameter.mayBeRead = true;
        } else if (parent.kind == CXCursor_BinaryOperator && node.isFirstChild()) {
            m_parameter.mayBeWritten = true;
        } else if (parent.kind == CXCursor_CompoundAssignOperator || parent.kind == CXCursor_UnaryOperator) {
            m_parameter.mayBeRead = m_parameter.mayBeWritten = true;
        } else if (clang_isExpression(parent.kind) != 0) {
            followCell(function, parent);
        }
    }

    void followArgument(const Node &argument)
    {
        if (const auto [callee, index] = receiverOf(argument); callee != nullptr) {
            follow(*callee, *callee->parameters[index]);
            return;
        }
        const std::string name = argument.parent->name();
        if (name.starts_with("get_image") || name == "prefetch")
            return;
        if (name.starts_with("read_image") || name.starts_with("write_image"))
            m_parameter.imageSuffix = name.ends_with("ui") ? 'u' : name.ends_with('i') ? 'i' : 'f';
        const bool isCopy = name.starts_with("async_work_group");
        const bool isTarget = isCopy && argument.parent->children[1] == &argument;
        if (!name.starts_with("vstore") && !name.starts_with("write_image") && !isTarget)
            m_parameter.mayBeRead = true;
        if (!name.starts_with("vload") && !name.starts_with("read_image") && isCopy == isTarget)
            m_parameter.mayBeWritten = true;
    }

    /// The function of the source, and its parameter, that `argument` is passed to.
    [[nodiscard]] std::pair<const Function *, std::size_t> receiverOf(const Node &argument) const
    {
        const Node &call = *argument.parent;
        const Function *callee = call.kind == CXCursor_CallExpr ? m_tree.calleeOf(call) : nullptr;
        const auto index =
            static_cast<std::size_t>(std::ranges::find(call.children, &argument) - call.children.begin());
        if (callee == nullptr || index == 0 || index > callee->parameters.size())
            return {nullptr, 0};
        return {callee, index - 1};
    }

    const SyntaxTree &m_tree;
    KernelParameter &m_parameter;
    std::set<const Node *> m_followed;
};

CXType pointeeOf(CXType type)
{
    const CXType pointee = type.kind == CXType_Pointer ? clang_getPointeeType(type) : clang_getArrayElementType(type);
    const CXType canonical = clang_getCanonicalType(type);
    return pointee.kind != CXType_Invalid || canonical.kind == type.kind ? pointee : pointeeOf(canonical);
}

KernelParameter::Kind kindOf(const Node &node, CXType qualified, const TypeLayout &layout)
{
    using enum KernelParameter::Kind;
    if (isPointer(node)) {
        const AddressSpace space = addressSpaceOf(qualified);
        if (space == AddressSpace::Global)
            return Global;
        return space == AddressSpace::Local ? Local : space == AddressSpace::Constant ? Constant : Unsupported;
    }
    switch (qualified.kind) {
    case CXType_OCLImage2dRO:
    case CXType_OCLImage2dWO:
    case CXType_OCLImage2dRW:
        return Image2d;
    case CXType_OCLImage3dRO:
    case CXType_OCLImage3dWO:
    case CXType_OCLImage3dRW:
        return Image3d;
    case CXType_OCLSampler:
        return Sampler;
    default:
        return layout.leaves.empty() ? Unsupported : Value;
    }
}

KernelParameter parameterOf(const SyntaxTree &tree, const Function &kernel, const Node &node)
{
    const CXType spelled = clang_getCursorType(node.cursor);
    KernelParameter parameter;
    parameter.name = node.name();
    parameter.offset = tree.nameRangeOf(node).begin;
    parameter.type = layoutOf(isPointer(node) ? pointeeOf(spelled) : spelled);
    // A canonical array carries the qualifiers of its elements.
    const CXType qualified = node.type().kind == CXType_Pointer ? clang_getPointeeType(node.type()) : node.type();
    parameter.kind = kindOf(node, qualified, parameter.type);
    parameter.isReadOnly = parameter.kind == KernelParameter::Kind::Constant ||
                           (isPointer(node) && clang_isConstQualifiedType(qualified) != 0) ||
                           qualified.kind == CXType_OCLImage2dRO || qualified.kind == CXType_OCLImage3dRO;
    UseFinder(tree, parameter).follow(kernel, node);
    parameter.mayBeWritten = parameter.mayBeWritten && !parameter.isReadOnly;
    if (parameter.kind == KernelParameter::Kind::Sampler)
        parameter.imageSuffix = 0;
    return parameter;
}

Variable variableOf(const SyntaxTree &tree, const Node &node)
{
    Variable variable{node.name(), static_cast<std::uint64_t>(std::max(0LL, clang_Type_getSizeOf(node.type())))};
    variable.range = tree.nameRangeOf(node);
    for (CXType type = node.type(); type.kind == CXType_ConstantArray; type = clang_getArrayElementType(type))
        variable.extents.push_back(static_cast<std::uint64_t>(clang_getArraySize(type)));
    return variable;
}

void noteCall(const Node &call, KernelSignature &signature)
{
    static const std::set<std::string> global = {"get_global_id", "get_global_size", "get_global_offset"};
    static const std::set<std::string> grouped = {"get_local_id", "get_local_size", "get_group_id", "get_num_groups",
                                                  "get_enqueued_local_size"};
    const std::string name = call.name();
    if (grouped.contains(name) || name.ends_with("barrier") || name.find("work_group_") != std::string::npos ||
        name == "get_local_linear_id")
        signature.usesGroups = true;
    if (name.ends_with("_linear_id"))
        signature.dimensions = std::max(signature.dimensions, 1U);
    if ((global.contains(name) || grouped.contains(name)) && call.children.size() == 2) {
        const std::int64_t dimension = call.children[1]->integerValue().value_or(0);
        if (dimension >= 0 && dimension < 3)
            signature.dimensions = std::max(signature.dimensions, static_cast<std::uint32_t>(dimension + 1));
    }
}

std::array<std::uint64_t, 3> requiredGroupOf(const Function &kernel)
{
    constexpr std::string_view attribute = "reqd_work_group_size(";
    const std::size_t at = kernel.declaration.find(attribute);
    if (at == std::string::npos)
        return {};
    std::array<std::uint64_t, 3> sizes = {};
    std::istringstream numbers(kernel.declaration.substr(at + attribute.size()));
    char comma = 0;
    numbers >> sizes[0] >> comma >> sizes[1] >> comma >> sizes[2];
    return numbers ? sizes : std::array<std::uint64_t, 3>();
}

KernelSignature signatureOf(const SyntaxTree &tree, const Function &kernel)
{
    KernelSignature signature{kernel.name, tree.nameRangeOf(*kernel.node)};
    signature.requiredGroup = requiredGroupOf(kernel);
    for (const Node *parameter : kernel.parameters)
        signature.parameters.push_back(parameterOf(tree, kernel, *parameter));
    for (const Function *function : reachedFrom(kernel)) {
        for (const Node *node : function->nodes) {
            if (node->kind == CXCursor_CallExpr)
                noteCall(*node, signature);
            if (node->kind != CXCursor_VarDecl)
                continue;
            const AddressSpace space = addressSpaceOf(node->type());
            if (space == AddressSpace::Local)
                signature.localVariables.push_back(variableOf(tree, *node));
            else if (space == AddressSpace::Private || space == AddressSpace::None)
                signature.privateVariables.push_back(variableOf(tree, *node));
        }
    }
    return signature;
}

} // namespace

std::vector<KernelSignature> kernelSignatures(const SyntaxTree &tree)
{
    std::vector<KernelSignature> signatures;
    for (const Function &function : tree.functions()) {
        if (function.isKernel)
            signatures.push_back(signatureOf(tree, function));
    }
    return signatures;
}

} // namespace clatelier
