#include "source/mistakes/mistake.h"

namespace clatelier {

const std::vector<Mistake> &mistakeCatalogue()
{
    static const auto catalogue = [] {
        std::vector<Mistake> all;
        for (const auto topic : {kernelMistakes})
            std::ranges::move(topic(), std::back_inserter(all));
        return all;
    }();
    return catalogue;
}

} // namespace clatelier
