// Says what the error code of a host program's call means, with the numbers of that call.
#pragma once

#include "host/program_findings.h"

namespace clatelier {

struct ErrorMeaning
{
    Text explanation;
    Text hint;
};

ErrorMeaning meaningOfError(const RunFacts &facts, int call);

bool meansInvalidObject(std::int32_t code);

/// Such as "CL_INVALID_VALUE (-30)".
QString codeInWords(std::int32_t code);

} // namespace clatelier
