#include "source/mistakes/mistake.h"

namespace clatelier {

const std::vector<Mistake> &mistakeCatalogue()
{
    static const auto catalogue =
        joined({typographyMistakes, cudaMistakes, hostCodeMistakes, kernelMistakes, vectorMistakes, numberMistakes,
                memoryMistakes, syntaxMistakes, nameMistakes});
    return catalogue;
}

} // namespace clatelier
