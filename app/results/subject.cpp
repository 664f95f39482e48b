#include "results/subject.h"

namespace clatelier {

Text Track::dated(const Text &words) const
{
    return isBefore ? Text::tr("%1 (before)").args(words) : words;
}

const Buffer &Subject::bufferAt(std::size_t other) const
{
    const RunOutcome &outcome = survey->outcome();
    return frame ? outcome.frames[*frame].buffers[other] : outcome.buffers[other].after;
}

std::vector<Track> Subject::inputs() const
{
    const std::vector<BufferResult> &results = survey->outcome().buffers;
    std::vector<Track> found;
    for (const BufferResult &result : results) {
        const Buffer &input = result.before;
        if (!results[index].isOutput || input.bytes.isEmpty() || input.count() != buffer().count())
            continue;
        const bool hasSameFields = input.type.leaves.size() == buffer().type.leaves.size();
        found.insert(&result == &results[index] ? found.begin() : found.end(),
                     {input, hasSameFields ? leaf : 0, result.isOutput});
    }
    return found;
}

std::vector<Track> Subject::tracks(std::size_t mostInputs) const
{
    std::vector<Track> all = showsInputs ? inputs() : std::vector<Track>();
    all.resize(std::min(all.size(), mostInputs));
    all.insert(all.begin(), {buffer(), leaf});
    return all;
}

} // namespace clatelier
