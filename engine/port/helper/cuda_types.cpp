#include "port/helper/cuda_types.h"

#include "port/helper/cuda_tree.h"

#include <algorithm>

namespace clatelier {

bool isInteger(CXType type)
{
    return (type.kind >= CXType_Bool && type.kind <= CXType_Int128) || type.kind == CXType_Enum;
}

bool isUnsigned(CXType type)
{
    return type.kind >= CXType_Bool && type.kind <= CXType_UInt128;
}

bool isReal(CXType type)
{
    return type.kind >= CXType_Float && type.kind <= CXType_LongDouble;
}

bool isArray(CXType type)
{
    return type.kind == CXType_ConstantArray || type.kind == CXType_IncompleteArray ||
           type.kind == CXType_VariableArray;
}

bool isReference(CXType type)
{
    return type.kind == CXType_LValueReference || type.kind == CXType_RValueReference;
}

bool holdsPointer(CXType type)
{
    return type.kind == CXType_Pointer || ((isArray(type) || isReference(type)) && holdsPointer(innerOf(type)));
}

bool isPointerAlias(CXType written)
{
    return written.kind == CXType_Typedef && clang_getCanonicalType(written).kind == CXType_Pointer;
}

CXType innerOf(CXType type)
{
    return isArray(type) ? clang_getArrayElementType(type) : clang_getPointeeType(type);
}

CXType elementOf(CXType type)
{
    return isArray(type) ? elementOf(innerOf(type)) : type;
}

CXType baseOf(CXType type)
{
    const CXType canonical = clang_getCanonicalType(type);
    if (canonical.kind != CXType_Pointer && !isArray(canonical) && !isReference(canonical))
        return type;
    return baseOf(innerOf(type.kind == canonical.kind ? type : canonical));
}

std::string boundsOf(CXType type)
{
    return isArray(type) ? '[' + std::to_string(clang_getArraySize(type)) + ']' + boundsOf(innerOf(type)) : "";
}

std::int64_t sizeOf(CXType type)
{
    return type.kind == CXType_Invalid || type.kind == CXType_Void ? 0 : std::max(0LL, clang_Type_getSizeOf(type));
}

std::int64_t countIn(CXType type, CXType element)
{
    return sizeOf(type) / std::max<std::int64_t>(sizeOf(element), 1);
}

std::vector<CXCursor> fieldsIn(CXType record)
{
    std::vector<CXCursor> fields;
    if (record.kind == CXType_Record) {
        clang_Type_visitFields(
            record,
            [](CXCursor field, CXClientData list) {
                static_cast<std::vector<CXCursor> *>(list)->push_back(field);
                return CXVisit_Continue;
            },
            &fields);
    }
    return fields;
}

bool hasPointerField(CXType type)
{
    return std::ranges::any_of(fieldsIn(elementOf(type)), [](CXCursor field) {
        const CXType inner = clang_getCanonicalType(clang_getCursorType(field));
        return holdsPointer(inner) || hasPointerField(inner);
    });
}

int lanesOf(CXType type)
{
    if (type.kind != CXType_Record)
        return 0;
    CXFile file = nullptr;
    clang_getExpansionLocation(clang_getCursorLocation(clang_getTypeDeclaration(type)), &file, nullptr, nullptr,
                               nullptr);
    const std::string name = textOf(clang_getCursorSpelling(clang_getTypeDeclaration(type)));
    const bool isVector =
        textOf(clang_getFileName(file)).ends_with(".h") && !name.empty() && name.back() >= '2' && name.back() <= '4';
    return isVector ? name.back() - '0' : 0;
}

bool holdsTriple(CXType type)
{
    return lanesOf(elementOf(type)) == 3 || std::ranges::any_of(fieldsIn(elementOf(type)), [](CXCursor field) {
               return holdsTriple(clang_getCanonicalType(clang_getCursorType(field)));
           });
}

std::string openClName(CXType type)
{
    if (isReal(type))
        return type.kind == CXType_Float ? "float" : "double";
    if (type.kind == CXType_Bool)
        return "bool";
    if (isInteger(type) && type.kind != CXType_Enum) {
        static const std::map<std::int64_t, std::string> names = {{1, "char"}, {2, "short"}, {4, "int"}, {8, "long"}};
        return (isUnsigned(type) ? "u" : "") + names.at(std::min<std::int64_t>(sizeOf(type), 8));
    }
    if (const int lanes = lanesOf(type); lanes > 0)
        return openClName(clang_getCanonicalType(clang_getCursorType(fieldsIn(type).front()))) + std::to_string(lanes);
    const std::string spelled = textOf(clang_getTypeSpelling(type));
    return spelled.substr(spelled.find_last_of(" :") + 1);
}

} // namespace clatelier
