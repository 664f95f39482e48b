#include "protocol/worker_messages.h"

#include "protocol/capture_messages.h"
#include "protocol/codec.h"

namespace clatelier {

CLATELIER_MESSAGE(ProbeRequest, withImageFormats)
CLATELIER_MESSAGE(DeviceProperty, name, kind, number, items)
CLATELIER_MESSAGE(ImageFormat, order, type, read2d, write2d, read3d, write3d)
CLATELIER_MESSAGE(DeviceDescription, properties, imageFormats)
CLATELIER_MESSAGE(PlatformDescription, properties, devices)
CLATELIER_MESSAGE(ProbeReply, platforms, loadError)
CLATELIER_MESSAGE(BuildRequest, platformName, deviceIndex, source, options, withRecorder)
CLATELIER_MESSAGE(BuiltKernel, name, largestGroup, localBytes, requiredGroup)
CLATELIER_MESSAGE(BuildReply, status, log, nanoseconds, kernels, recorderFault)
CLATELIER_MESSAGE(JobBuffer, size, poison, isReadOnly, imageShape, channelOrder, channelType, isWriteOnly)
CLATELIER_MESSAGE(JobArgument, kind, buffer, size, values, normalizedCoordinates, addressingMode, filterMode)
CLATELIER_MESSAGE(JobLaunch, kernel, global, local, offset, arguments, steps, swaps, snapshotEvery)
CLATELIER_MESSAGE(RecordingLimits, events, nanoseconds, groups)
CLATELIER_MESSAGE(RunRequest, buffers, launches, repeats, repeatBudgetNanoseconds, useGuards, outputLimit,
                  compilesOnLaunch, recording, repeatsDownloads)
CLATELIER_MESSAGE(LaunchStarted, pass, launch, step, isCompiling)
CLATELIER_MESSAGE(Printed, text, isCutOff)
CLATELIER_MESSAGE(Snapshot, launch, steps)
CLATELIER_MESSAGE(Overrun, buffer, launch, firstByte, lastByte)
CLATELIER_MESSAGE(TimedCommand, kind, subject, pass, step, steps, queued, submitted, started, ended)
CLATELIER_MESSAGE(RunResults, overruns, uploadNanoseconds, downloadNanoseconds, launchNanoseconds,
                  preparationNanoseconds, commands)
CLATELIER_MESSAGE(RunTimings, nanoseconds, commands)
CLATELIER_MESSAGE(CallFailed, call, code, launch, argument, buffer)
CLATELIER_MESSAGE(Recorded, isCutOff)
// These share the parts of a job.
CLATELIER_MESSAGE(CapturedProgram, source, options, folder)
CLATELIER_MESSAGE(CapturedMemory, layout, flags, address, contentsAt, marksAt)
CLATELIER_MESSAGE(CapturedLaunch, program, namesakes, job, memories, isKept)
CLATELIER_MESSAGE(CaptureNote, kind, launch, group)

Frame encodeWorkerRequest(const WorkerRequest &request)
{
    return encodeMessage(request);
}

Frame encodeWorkerReply(const WorkerReply &reply)
{
    return encodeMessage(reply);
}

WorkerRequest decodeWorkerRequest(const Frame &frame)
{
    return decodeMessage<WorkerRequest>(frame);
}

WorkerReply decodeWorkerReply(const Frame &frame)
{
    return decodeMessage<WorkerReply>(frame);
}

Frame encodeCaptureMessage(const CaptureMessage &message)
{
    return encodeMessage(message);
}

CaptureMessage decodeCaptureMessage(const Frame &frame)
{
    return decodeMessage<CaptureMessage>(frame);
}

} // namespace clatelier
