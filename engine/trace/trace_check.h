// Whether a recording keeps the promises of trace.h, on which the analyses and the replay rely without looking.
#pragma once

#include "protocol/worker_messages.h"
#include "trace/trace_codec.h"

namespace clatelier {

/// It comes from a process that has run the user's kernel. Throws a ChannelError that names the first part which makes
/// no sense, by itself or for `job`.
void checkRecording(const Recording &recording, const RunRequest &job);

} // namespace clatelier
