// The parts that are the same in a program in C and one in C++.
#pragma once

#include "export/blueprint.h"

namespace clatelier {

/// The #include lines, and the structs.
void addPreamble(Listing &listing, const Blueprint &blueprint);
void addConstants(Listing &listing, const Blueprint &blueprint);
/// Declares the array, and gives it its contents.
void addHostArray(Listing &listing, const HostArray &array, ProgramLanguage language);
/// Declares `variable` as a C string.
void addPattern(Listing &listing, const QString &variable, const TextPattern &pattern, ProgramLanguage language);
/// Declares the variable of a value, and gives what stands for it.
QString declareValue(Listing &listing, const PassedArgument &argument);
/// Prints the first elements.
void addSummary(Listing &listing, const SharedArray &array, ProgramLanguage language);
/// Such as `out_count * sizeof(float)`.
QString bytesOf(const HostArray &array);

} // namespace clatelier
