// Reads the parameters of the kernels that a host program built.
#pragma once

#include <QString>

#include <map>
#include <vector>

namespace clatelier {

struct WrittenParameter
{
    QString name;
    /// The whole of it, such as "global const float *a".
    QString declaration;
    /// Of a pointer to a built-in type; else empty and 0.
    QString elementType;
    std::uint64_t elementBytes = 0;
    bool isPointer = false;
    bool isConst = false;
};

/// By kernel, as the text shows them without the preprocessor. A kernel that is defined twice is left out.
std::map<QString, std::vector<WrittenParameter>> writtenKernelsIn(const QString &source);

} // namespace clatelier
