#include "host/capture_reader.h"

#include "system/descriptor.h"

#include <QDir>

#include <fcntl.h>

namespace clatelier {

namespace {

bool isSound(const CapturedLaunch &launch)
{
    const JobLaunch &job = launch.job;
    const auto isBound = [&launch](const JobArgument &argument) {
        if (argument.kind == JobArgument::Kind::Value)
            return argument.values.size() == argument.size;
        return argument.kind != JobArgument::Kind::Buffer || argument.buffer < launch.memories.size();
    };
    const auto fitsRange = [](std::uint64_t local, std::uint64_t global) { return local >= 1 && local <= global; };
    return !job.global.empty() && job.global.size() <= 3 && std::ranges::equal(job.local, job.global, fitsRange) &&
           job.steps == 1 && job.swaps.empty() && std::ranges::all_of(job.arguments, isBound);
}

} // namespace

void CaptureReader::readInto(SimulatedRun &run)
{
    const QDir folder(run.folder.path());
    for (const QString &name : folder.entryList({u"*.launches"_s}, QDir::Files | QDir::NoSymLinks)) {
        Stream &stream = m_streams[name];
        const QString bytesFile = folder.filePath(name.section(u'.', 0, 0) + ".bytes"_L1);
        const Descriptor file(::open(QFile::encodeName(folder.filePath(name)).constData(),
                                     O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
        Channel channel(file.number(), file.number(), false);
        channel.limitBlobs(0);
        ::lseek(file.number(), stream.offset, SEEK_SET);
        try {
            while (take(run, stream, decodeCaptureMessage(channel.receive()), bytesFile))
                stream.offset = ::lseek(file.number(), 0, SEEK_CUR);
        } catch (const ChannelError &) { // NOLINT(bugprone-empty-catch): that is how a file ends
        }
    }
}

bool CaptureReader::take(SimulatedRun &run, Stream &stream, CaptureMessage message, const QString &bytesFile)
{
    if (auto *program = std::get_if<CapturedProgram>(&message)) {
        stream.programs.push_back(run.programs.size());
        run.programs.push_back({std::move(*program)});
        return true;
    }
    if (auto *launch = std::get_if<CapturedLaunch>(&message)) {
        if (launch->program >= stream.programs.size() || !isSound(*launch))
            return false;
        const std::size_t program = stream.programs[launch->program];
        stream.launches.push_back(run.launches.size());
        run.launches.push_back({std::move(*launch), program, bytesFile});
        return true;
    }
    const CaptureNote &note = std::get<CaptureNote>(message);
    if (note.launch >= stream.launches.size())
        return false;
    SimulatedLaunch &launch = run.launches[stream.launches[note.launch]];
    if (note.kind == CaptureNote::Kind::Ended)
        launch.hasEnded = true;
    else if (note.group < launch.groupCount())
        (note.kind == CaptureNote::Kind::Suspect ? launch.suspects : launch.longest).push_back(note.group);
    return true;
}

} // namespace clatelier
