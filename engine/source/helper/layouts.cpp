#include "source/helper/layouts.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace clatelier {

namespace {

constexpr std::size_t mostLeaves = 16384;

const char *scalarNameOf(CXTypeKind kind)
{
    switch (kind) {
    case CXType_Char_S:
    case CXType_SChar:
        return "char";
    case CXType_Char_U:
    case CXType_UChar:
        return "uchar";
    case CXType_Short:
        return "short";
    case CXType_UShort:
        return "ushort";
    case CXType_Int:
        return "int";
    case CXType_UInt:
        return "uint";
    case CXType_Long:
        return "long";
    case CXType_ULong:
        return "ulong";
    case CXType_Half:
        return "half";
    case CXType_Float:
        return "float";
    case CXType_Double:
        return "double";
    default:
        return nullptr;
    }
}

std::uint64_t byteSizeOf(CXType type)
{
    return static_cast<std::uint64_t>(std::max(0LL, clang_Type_getSizeOf(type)));
}

// These have the size of an address, which differs between devices.
bool isAddressSized(CXType type)
{
    static const std::set<std::string> names = {"size_t", "ptrdiff_t", "intptr_t", "uintptr_t"};
    if (type.kind == CXType_Elaborated)
        return isAddressSized(clang_Type_getNamedType(type));
    return type.kind == CXType_Typedef &&
           (names.contains(take(clang_getTypedefName(type))) ||
            isAddressSized(clang_getTypedefDeclUnderlyingType(clang_getTypeDeclaration(type))));
}

std::vector<CXCursor> fieldsOf(CXType record)
{
    std::vector<CXCursor> fields;
    clang_Type_visitFields(
        record,
        [](CXCursor field, CXClientData list) {
            static_cast<std::vector<CXCursor> *>(list)->push_back(field);
            return CXVisit_Continue;
        },
        &fields);
    // The members of a union overlap, so the largest stands for them all.
    if (clang_getCursorKind(clang_getTypeDeclaration(record)) == CXCursor_UnionDecl && !fields.empty())
        return {std::ranges::max(fields, {}, [](CXCursor field) { return byteSizeOf(clang_getCursorType(field)); })};
    return fields;
}

std::string stepTo(CXType type, long long index)
{
    if (type.kind == CXType_ConstantArray)
        return '[' + std::to_string(index) + ']';
    return clang_getNumElements(type) <= 4 ? std::string{'.', "xyzw"[index]}
                                           : std::string{'.', 's', "0123456789abcdef"[index % 16]};
}

/// False if `spelled` holds anything but numbers.
bool addLeaves(CXType spelled, const LayoutLeaf &at, std::vector<LayoutLeaf> &leaves)
{
    const CXType type = clang_getCanonicalType(spelled);
    if (isAddressSized(spelled) || leaves.size() >= mostLeaves || byteSizeOf(type) == 0)
        return false;
    const auto descend = [&](CXType inner, const std::string &step, std::uint64_t offset) {
        LayoutLeaf next{at.path, {}, at.offset + offset};
        // An anonymous struct adds no step.
        if (step != ".")
            next.path.push_back(step);
        return addLeaves(inner, next, leaves);
    };
    if (const char *scalar = scalarNameOf(type.kind)) {
        leaves.push_back({at.path, scalar, at.offset});
        return true;
    }
    if (type.kind == CXType_Enum)
        return addLeaves(clang_getEnumDeclIntegerType(clang_getTypeDeclaration(type)), at, leaves);
    if (type.kind == CXType_Record) {
        return std::ranges::all_of(fieldsOf(type), [&](CXCursor field) {
            const long long bits = clang_Cursor_getOffsetOfField(field);
            return bits >= 0 && descend(clang_getCursorType(field), '.' + take(clang_getCursorSpelling(field)),
                                        static_cast<std::uint64_t>(bits) / 8);
        });
    }
    if (type.kind != CXType_ExtVector && type.kind != CXType_ConstantArray)
        return false;
    const CXType element = clang_getElementType(spelled.kind == CXType_ConstantArray ? spelled : type);
    for (long long index = 0; index < clang_getNumElements(type); ++index) {
        if (!descend(element, stepTo(type, index), static_cast<std::uint64_t>(index) * byteSizeOf(element)))
            return false;
    }
    return true;
}

std::string unqualifiedName(CXType type)
{
    if (const char *scalar = scalarNameOf(type.kind))
        return scalar;
    static const std::set<std::string> qualifiers = {"const",       "volatile",     "restrict",    "__global",
                                                     "__local",     "__constant",   "__private",   "__generic",
                                                     "__read_only", "__write_only", "__read_write"};
    std::istringstream words(take(clang_getTypeSpelling(type)));
    std::string name;
    for (std::string word; words >> word;) {
        if (!qualifiers.contains(word))
            name += (name.empty() ? "" : " ") + word;
    }
    return name;
}

} // namespace

TypeLayout layoutOf(CXType type)
{
    TypeLayout layout{unqualifiedName(type), byteSizeOf(type)};
    if (!addLeaves(type, {}, layout.leaves))
        layout.leaves.clear();
    return layout;
}

std::vector<TypeLayout> declaredTypes(const SyntaxTree &tree)
{
    std::vector<TypeLayout> types;
    std::set<std::string> seen;
    for (const Node &node : tree.nodes()) {
        const bool isTag =
            node.kind == CXCursor_StructDecl || node.kind == CXCursor_UnionDecl || node.kind == CXCursor_EnumDecl;
        const bool isNamedTag =
            isTag && clang_isCursorDefinition(node.cursor) != 0 && clang_Cursor_isAnonymous(node.cursor) == 0;
        if (node.kind != CXCursor_TypedefDecl && !isNamedTag)
            continue;
        TypeLayout layout = layoutOf(clang_getCursorType(node.cursor));
        if (seen.insert(layout.name).second)
            types.push_back(std::move(layout));
    }
    return types;
}

} // namespace clatelier
