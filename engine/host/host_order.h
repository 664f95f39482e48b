// A host program to build and run, and all that comes of it.
#pragma once

#include "devices/device.h"
#include "host/observation.h"

#include <map>

namespace clatelier {

struct SimulatedRun;

enum class ProgramLanguage : std::uint8_t { C, Cpp, Python };

/// By the ending of the name: .c; .cpp, .cc, .cxx or .c++; .py.
std::optional<ProgramLanguage> programLanguageOf(const QString &path);

struct HostOrder
{
    /// The source with `main`, or the script. It need not exist if `openFiles` holds it.
    QString file;
    /// Texts by path, which count instead of what is on disk: sources, headers, kernels, data. Those outside the
    /// folder of `file` are passed over.
    std::map<QString, QString> openFiles;
    /// The program is built and run in a fresh folder that holds `openFiles` alone, and nothing that it writes there
    /// is kept. Otherwise it works in the folder of `file`.
    bool isIsolated = false;
    /// Where it is foreign for a reason other than its path, such as a lesson from a pack. A foreign program is built
    /// and run in a sandbox, and nothing that it writes is kept.
    QString foreignFolder;

    /// The program sees this device's platform alone, and this device first.
    Device device;
    QStringList arguments;
    /// Added to ours, such as POCL_DEVICES="pthread pthread".
    std::map<QString, QString> environment;
    /// What it reads from standard input, which then ends.
    QByteArray input;
    /// It reads our own standard input instead.
    bool sharesInput = false;
    /// For the C or C++ compiler, after ours: -O2, -DN=4, -lpng.
    QStringList compilerOptions;

    /// Of the run, with the building of its kernels. Compiling the program does not count.
    Duration timeLimit = std::chrono::seconds(30);
    /// Bytes of output that are kept.
    qsizetype outputLimit = qsizetype{1} << 20U;
    /// Keep what went up and came down, to 16 MiB a transfer.
    bool keepsContents = false;

    /// For an isolated program, by name: further files for its folder, and those that it writes there and are wanted.
    std::map<QString, QByteArray> dataFiles;
    QStringList resultFiles;
};

enum class OutputStream : std::uint8_t { Standard, Error };

struct OutputPiece
{
    OutputStream stream = OutputStream::Standard;
    QString text;
};

enum class HostEnding : std::uint8_t { NotStarted, Exited, Crashed, TimedOut, Stopped };

struct HostOutcome
{
    /// Root cause first. Their places name the user's files as the order does.
    Findings findings;
    QString deviceName;
    /// What the C or C++ compiler said, word for word.
    QString compilerOutput;
    /// In the order of arrival.
    std::vector<OutputPiece> output;
    bool isOutputCutOff = false;
    HostEnding ending = HostEnding::NotStarted;
    /// Of a program that exited.
    int exitStatus = 0;
    /// Of one that crashed, such as "SIGSEGV".
    QString signal;
    /// Nothing had changed, so nothing was compiled.
    bool wasBuiltBefore = false;
    Observation observation;
    /// Null unless it ran on the simulator.
    std::shared_ptr<const SimulatedRun> simulated;
    /// Those of the order that the program has left as plain files.
    std::map<QString, QByteArray> resultFiles;

    /// All of one stream.
    [[nodiscard]] QString printed(OutputStream stream = OutputStream::Standard) const;
};

} // namespace clatelier
