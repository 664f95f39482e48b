// What a view of the results is asked to show: a field of a buffer at one moment, and the inputs that go with it.
#pragma once

#include "results/survey.h"

namespace clatelier {

/// One field of one buffer.
struct Track
{
    Buffer buffer;
    std::size_t leaf = 0;
    /// It is the earlier state of a buffer that was changed in place.
    bool isBefore = false;

    /// `words`, marked as being about the earlier state if they are.
    [[nodiscard]] Text dated(const Text &words) const;
    [[nodiscard]] Text title() const { return dated(Text::verbatim(fieldName(buffer, leaf))); }
};

struct Subject
{
    /// Null for no subject.
    std::shared_ptr<Survey> survey;
    /// Into the outcome's buffers.
    std::size_t index = 0;
    std::size_t leaf = 0;
    /// Nothing for the end of the run.
    std::optional<std::size_t> frame;
    bool showsInputs = false;

    [[nodiscard]] const Buffer &bufferAt(std::size_t other) const;
    [[nodiscard]] const Buffer &buffer() const { return bufferAt(index); }
    /// For an output, what the run began with that has as many elements; its own earlier state comes first.
    [[nodiscard]] std::vector<Track> inputs() const;
    /// The buffer itself, and then at most `mostInputs` inputs if they are asked for.
    [[nodiscard]] std::vector<Track> tracks(std::size_t mostInputs) const;
};

} // namespace clatelier
