// Makes the buffers of an experiment, and keeps them so that those that have not changed are not made again.
#pragma once

#include "experiment/buffer.h"

#include <stop_token>

namespace clatelier {

class BufferMaker
{
public:
    /// Sees a buffer's type and shape before memory is spent on it, and may throw a Failure.
    using Approval = std::function<void(const Buffer &)>;

    /// In the experiment's order. `types` are those of its source. Throws a Failure that gives the line, or Stopped.
    std::vector<Buffer> make(const Evaluator &evaluator, const std::vector<TypeLayout> &types,
                             const Approval &approve = {}, const std::stop_token &stop = {});

private:
    /// Those of the last call, by all that their contents depend on.
    std::map<QByteArray, Buffer> m_made;
};

} // namespace clatelier
