// Questions about the types of a CUDA source. Each takes a type without typedefs.
#pragma once

#include <clang-c/Index.h>

#include <cstdint>
#include <string>
#include <vector>

namespace clatelier {

bool isInteger(CXType type);
bool isUnsigned(CXType type);
bool isReal(CXType type);
inline bool isArithmetic(CXType type)
{
    return isInteger(type) || isReal(type);
}
bool isArray(CXType type);
bool isReference(CXType type);
/// A pointer, or an array of them or a reference to one.
bool holdsPointer(CXType type);
/// Of a type as it is written: a typedef of a pointer, whose definition names the address space.
bool isPointerAlias(CXType written);
/// What a pointer or a reference leads to, or an array's element.
CXType innerOf(CXType type);
/// Without its array bounds.
CXType elementOf(CXType type);
/// Without pointers, references and array bounds. Keeps a typedef.
CXType baseOf(CXType type);
/// Such as "[4][4]".
std::string boundsOf(CXType type);
/// 0 where it has none.
std::int64_t sizeOf(CXType type);
/// How many of `element` fit into `type`.
std::int64_t countIn(CXType type, CXType element);
std::vector<CXCursor> fieldsIn(CXType record);
/// One of its fields is a pointer, however deep.
bool hasPointerField(CXType type);
/// Of one of CUDA's vector types; else 0.
int lanesOf(CXType type);
/// It is, or holds, a vector of three, which is larger in OpenCL.
bool holdsTriple(CXType type);
/// As OpenCL C calls a type that is no pointer or array, without qualifiers.
std::string openClName(CXType type);

} // namespace clatelier
