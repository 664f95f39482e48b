// Mistakes in how kernels and functions are declared and called.
#include "source/mistakes/mistake.h"

namespace clatelier {

std::vector<Mistake> kernelMistakes()
{
    return {
        {.id = "recursion",
         .title = Text::tr("`%1` calls itself."),
         .explanation = Text::tr("OpenCL C forbids recursion, because a GPU gives work-items no call stack. Some "
                                 "compilers accept it, and the kernel then crashes."),
         .hint = Text::tr("Rewrite the function as a loop, with a small array for a stack if it needs one."),
         .kind = FindingKind::Recursion},
    };
}

} // namespace clatelier
