#include "source/mistakes/mistake.h"

namespace clatelier {

std::vector<Mistake> joined(std::initializer_list<std::vector<Mistake> (*)()> topics)
{
    std::vector<Mistake> all;
    for (const auto topic : topics)
        std::ranges::move(topic(), std::back_inserter(all));
    return all;
}

const std::vector<Mistake> &mistakeCatalogue()
{
    static const auto catalogue =
        joined({typographyMistakes, cudaMistakes, hostCodeMistakes, kernelMistakes, vectorMistakes, numberMistakes,
                memoryMistakes, syntaxMistakes, nameMistakes});
    return catalogue;
}

} // namespace clatelier
