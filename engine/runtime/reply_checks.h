// Holds a worker's replies against the job, since a kernel that writes astray can make a worker say anything.
#pragma once

#include "protocol/worker_messages.h"

namespace clatelier {

/// Throws a ChannelError for one that names a buffer or a launch which `job` lacks. Times that no clock can have given
/// are brought within bounds, since some drivers do report them.
WorkerReply checkedReply(WorkerReply reply, const RunRequest &job);

} // namespace clatelier
