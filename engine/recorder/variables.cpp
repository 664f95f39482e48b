#include "recorder/variables.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/IntrinsicInst.h>

#include <algorithm>

namespace clatelier {

namespace {

namespace dwarf = llvm::dwarf;

// A struct that holds a larger array is left opaque.
constexpr std::size_t mostLeaves = 1U << 16U;

/// Without qualifiers, and if asked without typedefs too.
const llvm::DIType *bare(const llvm::DIType *type, bool resolvesNames = true)
{
    while (const auto *derived = llvm::dyn_cast_or_null<llvm::DIDerivedType>(type)) {
        if (type->getTag() == dwarf::DW_TAG_pointer_type || (type->getTag() == dwarf::DW_TAG_typedef && !resolvesNames))
            break;
        type = derived->getBaseType();
    }
    return type;
}

const llvm::DIType *pointeeOf(const llvm::DIType *pointer)
{
    return llvm::cast<llvm::DIDerivedType>(bare(pointer))->getBaseType();
}

std::uint64_t bytesOf(const llvm::DIType *type)
{
    return bare(type) == nullptr ? 1 : bare(type)->getSizeInBits() / 8;
}

/// The outermost first.
std::vector<std::uint64_t> extentsOf(const llvm::DICompositeType &array)
{
    std::vector<std::uint64_t> extents;
    for (const llvm::DINode *node : array.getElements()) {
        const auto *count = llvm::cast<llvm::DISubrange>(node)->getCount().dyn_cast<llvm::ConstantInt *>();
        extents.push_back(count == nullptr ? 0 : std::max<std::int64_t>(count->getSExtValue(), 0));
    }
    return extents;
}

std::string scalarNameOf(const llvm::DIBasicType &type)
{
    const std::uint64_t bits = type.getSizeInBits();
    const unsigned encoding = type.getEncoding();
    if (encoding == dwarf::DW_ATE_float)
        return bits == 16 ? "half" : bits == 32 ? "float" : "double";
    const bool isSigned = encoding == dwarf::DW_ATE_signed || encoding == dwarf::DW_ATE_signed_char;
    return std::string(isSigned ? "" : "u") + (bits == 8 ? "char" : bits == 16 ? "short" : bits == 32 ? "int" : "long");
}

std::string typeNameOf(const llvm::DIType *type)
{
    type = bare(type, false);
    if (type == nullptr)
        return "void";
    if (const auto *basic = llvm::dyn_cast<llvm::DIBasicType>(type))
        return basic->getEncoding() == dwarf::DW_ATE_boolean ? "bool" : scalarNameOf(*basic);
    switch (type->getTag()) {
    case dwarf::DW_TAG_pointer_type: {
        // Such as opencl_image2d_ro_t.
        llvm::StringRef opaque = pointeeOf(type) == nullptr ? "" : pointeeOf(type)->getName();
        if (opaque.consume_front("opencl_"))
            return opaque.split('_').first.str() + "_t";
        return typeNameOf(pointeeOf(type)) + " *";
    }
    case dwarf::DW_TAG_array_type: {
        const auto &array = *llvm::cast<llvm::DICompositeType>(type);
        std::string name = typeNameOf(array.getBaseType());
        for (const std::uint64_t extent : extentsOf(array))
            name += array.isVector() ? std::to_string(extent) : '[' + std::to_string(extent) + ']';
        return name;
    }
    case dwarf::DW_TAG_structure_type:
        return "struct " + type->getName().str();
    default:
        return type->getName().str();
    }
}

class LeafFinder
{
public:
    std::vector<LayoutLeaf> leavesOf(const llvm::DIType *type) &&
    {
        add(type, 0);
        return m_leaves.size() > mostLeaves ? std::vector<LayoutLeaf>() : std::move(m_leaves);
    }

private:
    void add(const llvm::DIType *type, std::uint64_t offset)
    {
        type = bare(type);
        const auto *composite = llvm::dyn_cast_or_null<llvm::DICompositeType>(type);
        if (type == nullptr) {
            m_leaves.push_back({m_path, "uchar", offset});
        } else if (const auto *basic = llvm::dyn_cast<llvm::DIBasicType>(type)) {
            m_leaves.push_back({m_path, scalarNameOf(*basic), offset});
        } else if (composite == nullptr) {
            if (pointeeOf(type) == nullptr || !pointeeOf(type)->isForwardDecl())
                m_leaves.push_back({m_path, "pointer", offset});
        } else if (type->getTag() == dwarf::DW_TAG_enumeration_type) {
            m_leaves.push_back({m_path, "int", offset});
        } else if (type->getTag() == dwarf::DW_TAG_array_type) {
            addElements(*composite, extentsOf(*composite), offset);
        } else {
            addMembers(*composite, offset);
        }
    }

    void addElements(const llvm::DICompositeType &array, std::span<const std::uint64_t> extents, std::uint64_t offset)
    {
        if (extents.empty()) {
            add(array.getBaseType(), offset);
            return;
        }
        std::uint64_t stride = bytesOf(array.getBaseType());
        for (const std::uint64_t extent : extents.subspan(1))
            stride *= extent;
        for (std::uint64_t index = 0; index < extents.front() && m_leaves.size() <= mostLeaves; ++index) {
            if (!array.isVector())
                m_path.push_back('[' + std::to_string(index) + ']');
            else if (extents.front() <= 4)
                m_path.push_back({'.', "xyzw"[index]});
            else
                m_path.push_back({'.', 's', "0123456789abcdef"[index % 16]});
            addElements(array, extents.subspan(1), offset + (index * stride));
            m_path.pop_back();
        }
    }

    void addMembers(const llvm::DICompositeType &record, std::uint64_t offset)
    {
        std::vector<const llvm::DIDerivedType *> members;
        for (const llvm::DINode *node : record.getElements()) {
            if (node->getTag() == dwarf::DW_TAG_member)
                members.push_back(llvm::cast<llvm::DIDerivedType>(node));
        }
        // Leaves may not overlap, so the widest member stands for a union.
        if (record.getTag() == dwarf::DW_TAG_union_type && !members.empty())
            members = {*std::ranges::max_element(members, {}, &llvm::DIType::getSizeInBits)};
        for (const llvm::DIDerivedType *member : members) {
            m_path.push_back(member->getName().empty() ? std::string() : '.' + member->getName().str());
            add(member->getBaseType(), offset + (member->getOffsetInBits() / 8));
            m_path.pop_back();
        }
    }

    std::vector<std::string> m_path;
    std::vector<LayoutLeaf> m_leaves;
};

void setType(TraceVariable &variable, const llvm::DIType *type)
{
    for (;;) {
        const auto *array = llvm::dyn_cast_or_null<llvm::DICompositeType>(bare(type));
        if (array == nullptr || array->getTag() != dwarf::DW_TAG_array_type || array->isVector())
            break;
        const std::vector<std::uint64_t> extents = extentsOf(*array);
        variable.shape.insert(variable.shape.begin(), extents.rbegin(), extents.rend());
        type = array->getBaseType();
    }
    variable.type = {typeNameOf(type), bytesOf(type), LeafFinder().leavesOf(type)};
}

const llvm::DIVariable *declarationOf(const llvm::Value &storage)
{
    if (const auto *global = llvm::dyn_cast<llvm::GlobalVariable>(&storage)) {
        llvm::SmallVector<llvm::DIGlobalVariableExpression *, 1> descriptions;
        global->getDebugInfo(descriptions);
        return descriptions.empty() ? nullptr : descriptions.front()->getVariable();
    }
    const auto declarations = llvm::FindDbgDeclareUses(const_cast<llvm::Value *>(&storage));
    return declarations.empty() ? nullptr : declarations.front()->getVariable();
}

} // namespace

TraceVariable describeVariable(const llvm::Value &storage, Space space, std::uint64_t bytes)
{
    TraceVariable variable{.space = space, .bytes = bytes, .type = {.size = bytes}};
    if (const llvm::DIVariable *declaration = declarationOf(storage)) {
        variable.name = declaration->getName().str();
        variable.line = declaration->getLine();
        setType(variable, declaration->getType());
    }
    return variable;
}

TraceVariable describeLocalParameter(const llvm::Argument &parameter, std::uint64_t bytes)
{
    TraceVariable variable{
        .name = parameter.getName().str(), .space = Space::Local, .bytes = bytes, .type = {.size = 1}};
    for (const llvm::User *user : parameter.users()) {
        const auto *spill = llvm::dyn_cast<llvm::StoreInst>(user);
        if (const llvm::DIVariable *declaration =
                spill == nullptr ? nullptr : declarationOf(*spill->getPointerOperand())) {
            variable.line = declaration->getLine();
            setType(variable, pointeeOf(declaration->getType()));
        }
    }
    std::uint64_t stride = variable.type.size;
    for (const std::uint64_t extent : variable.shape)
        stride *= extent;
    variable.shape.push_back(bytes / std::max<std::uint64_t>(stride, 1));
    return variable;
}

} // namespace clatelier
