// Turns buffers into images, and tables into samplers.
#pragma once

#include "devices/device.h"
#include "experiment/buffer.h"

namespace clatelier {

/// Gives `job` the shape and the format in which `parameter` can take `buffer`. Throws a Failure.
void makeImage(JobBuffer &job, const Buffer &buffer, const BufferSpec &spec, const KernelParameter &parameter);

/// The way back from makeImage(): the type of a pixel of any image. Bytes, for a format that has no numbers of its own.
DataType pixelTypeOf(const JobBuffer &image);

/// `given` may be null. Throws a Failure.
JobArgument samplerArgument(const Evaluator &evaluator, const QString &name, const Value *given);

/// Throws a Failure if `device` has no such images.
void checkImage(const JobBuffer &job, const Buffer &buffer, const Device &device);

/// Such as "CL_RGBA" and "CL_UNORM_INT8".
QString channelOrderOf(const JobBuffer &image);
QString channelTypeOf(const JobBuffer &image);

} // namespace clatelier
