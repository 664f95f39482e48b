// A target for each parser: it gives some bytes to the parser, and what that accepts to the code which follows it.
#pragma once

#include "findings/finding.h"
#include "runtime/job_plan.h"

#include <map>

namespace clatelier {

/// It may throw a Failure or a ChannelError. False where the parser has refused in another way, or found nothing.
using FuzzFunction = bool (*)(const QByteArray &input);

const std::map<QString, FuzzFunction> &fuzzTargets();
/// Whether the input was accepted. Any exception that comes out of it is a fault.
bool runTarget(FuzzFunction target, const QByteArray &input);

// The first byte chooses the type, the shape and the column, and the rest is the file.
bool fuzzCsv(const QByteArray &input);
bool fuzzNpy(const QByteArray &input);
/// Its checksums are put right, and a chunk `rDAT` is compressed into an `IDAT`.
bool fuzzPng(const QByteArray &input);
bool fuzzRaw(const QByteArray &input);
bool fuzzExperiment(const QByteArray &input);
bool fuzzExpression(const QByteArray &input);
bool fuzzText(const QByteArray &input);

// These take a source, a zero, and then what their names say.
bool fuzzBuildLog(const QByteArray &input);
bool fuzzPortReply(const QByteArray &input);
bool fuzzSourceReply(const QByteArray &input);
bool fuzzTrace(const QByteArray &input);
/// The rest is the build options.
bool fuzzSource(const QByteArray &input);
// The same for a host program, whose first line is its file's name.
bool fuzzCompilerOutput(const QByteArray &input);
bool fuzzHostLog(const QByteArray &input);
/// The rest is a kernel to look for in the program.
bool fuzzHostSource(const QByteArray &input);

bool fuzzCapture(const QByteArray &input);
bool fuzzWorkerReply(const QByteArray &input);

// These take files as joinedFiles() gives them, and zip them where need be.
bool fuzzCourse(const QByteArray &input);
bool fuzzPack(const QByteArray &input);
bool fuzzHandIns(const QByteArray &input);

bool fuzzArchive(const QByteArray &input);
bool fuzzCatalogue(const QByteArray &input);
bool fuzzLadder(const QByteArray &input);
bool fuzzMarkdown(const QByteArray &input);
bool fuzzProgress(const QByteArray &input);
bool fuzzRecording(const QByteArray &input);
bool fuzzRemotes(const QByteArray &input);

bool fuzzCheckpoints(const QByteArray &input);
bool fuzzClassRecord(const QByteArray &input);
/// What comes in at the port of a class.
bool fuzzClassRequest(const QByteArray &input);
bool fuzzSharedRuns(const QByteArray &input);
bool fuzzSharedTimeline(const QByteArray &input);
// A message on each line.
bool fuzzStudentMessages(const QByteArray &input);
bool fuzzBoardMessages(const QByteArray &input);

// What the targets and their seeds share.

inline constexpr auto fuzzedClassCode = "ABCDEF"_L1;
inline constexpr const char *webSocketRequest =
    "GET / HTTP/1.1\r\nHost: a\r\nOrigin: http://a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
/// The job that a trace and a worker's replies are taken to be of.
const Experiment &fuzzedExperiment();
const JobPlan &fuzzedJob();

/// Each follows a line "=== NAME".
QByteArray joinedFiles(const std::map<QString, QByteArray> &files);
std::map<QString, QByteArray> filesIn(const QByteArray &joined);
/// What stands before and after the first zero.
std::pair<QByteArray, QByteArray> halvesOf(const QByteArray &input);

/// In a folder that lasts as long as the process. It is marked as foreign, so that no input leads to a file outside.
QString fuzzPath(const QString &name);
QString writeFuzzFile(const QString &name, const QByteArray &bytes);
/// Puts them into words, as a view would.
void spellOut(const Findings &findings);
/// For what must hold of any input. Throws a std::logic_error.
void require(bool holds, const char *what);

} // namespace clatelier
