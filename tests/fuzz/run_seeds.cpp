// The seeds that only a run can make.
#include "devices/discovery.h"
#include "experiment/files.h"
#include "fuzz/seeds.h"
#include "fuzz/targets.h"
#include "host/host_runner.h"
#include "host/log_reader.h"
#include "host/simulated_run.h"
#include "port/port_messages.h"
#include "runtime/run_stages.h"
#include "support/scratch.h"
#include "system/machine.h"

namespace clatelier {

namespace {

QByteArray bytesOf(const Frame &frame)
{
    return QByteArrayView(frame.body).toByteArray();
}

QByteArray kernelOf(QByteArray body)
{
    return body.replace("KERNEL", "kernel void k(global float *in, global float *out, global int *counts) {\n"
                                  "    int i = get_global_id(0), l = get_local_id(0);");
}

class RawRecording : public RunStages
{
public:
    using RunStages::RunStages;

    QByteArray take()
    {
        static SourceService sources;
        BufferMaker buffers;
        const Evaluator evaluator(order().experiment);
        checkSource(evaluator, sources);
        require(prepare(evaluator, buffers), "a seed's kernel builds");
        plan().request.useGuards = false;
        plan().request.recording = {150, Duration(std::chrono::minutes(1)).count()};
        device().start(plan());
        device().finish();
        const Blob bytes = device().takeRecording().blobs.at(0);
        return QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())).toByteArray();
    }
};

void addWorkerSeeds(Seeds &seeds)
{
    const Device device = discoverSimulator().value();
    DeviceDescription description = device.description;
    description.imageFormats.resize(1);
    std::erase_if(description.properties, [](const DeviceProperty &property) {
        return property.name.find("MAX") == std::string::npos && property.name.find("MEM") == std::string::npos &&
               !property.name.ends_with("NAME") && !property.name.ends_with("TYPE");
    });
    const TimedCommand command{.queued = 1U << 31U, .submitted = UINT64_MAX / 8};
    for (const WorkerReply &reply : std::vector<WorkerReply>{
             ProbeReply{{{device.platformProperties, {description}}}}, BuildReply{0, "log", 5, {{"k", 64, 16}}},
             LaunchStarted(), Printed{"text"}, Snapshot{0, 1},
             RunResults{{}, {{1, 0, -4, INT64_MAX / 8}}, 1, 2, {INT64_MAX / 8}, 3, {command}},
             RunTimings{{{1, INT64_MAX / 8, 2}}, {command}}, CallFailed{"clSetKernelArg", -51, 0, 1, 2},
             CallFailed{"clEnqueueNDRangeKernel", -54, 0}, Recorded()})
        seeds[u"worker-reply"_s].append(bytesOf(encodeWorkerReply(reply)));
}

void addMistakeSeeds(Seeds &seeds)
{
    HelperProcess helper({{helperPath("clatelier-source")}, false});
    const QString samples = readTextFile(projectPath(u"tests/source/mistakes.txt"_s)).text;
    for (const QString &sample : samples.split("\n== "_L1).mid(1)) {
        const QByteArray body = sample.section(u'\n', 1).toUtf8();
        const QByteArray code = body.startsWith("FILE")
                                    ? body.mid(5) + '\n'
                                    : "kernel void k(global const float *in, global float *out, int n) {\n"
                                      "int i = get_global_id(0);\n" +
                                          body + "\n}\n";
        const Patience patience = Patience::of(std::chrono::minutes(1));
        helper.send(encodeSourceRequest({.source = code.toStdString(), .options = {"-cl-std=CL1.2"}}), patience);
        const Frame reply = helper.receive(patience);
        seeds[u"source-reply"_s].append(code + '\0' + bytesOf(reply));

        static const QStringList formats = {u"error: k.cl:%1:%2: %3\n"_s, u"<kernel>:%1:%2: error: %3\n"_s,
                                            u"\"k.cl\", line %1: error: %3\n          %2\n"_s};
        QString log;
        const SourceAnalysis analysis = std::get<SourceAnalysis>(decodeSourceReply(reply));
        for (const CompilerDiagnostic &diagnostic : analysis.diagnostics) {
            const QByteArray before = code.left(diagnostic.range.begin);
            log += formats[code.size() % 3].arg(QString::number(before.count('\n') + 1),
                                                QString::number(before.size() - before.lastIndexOf('\n')),
                                                QString::fromStdString(diagnostic.message));
        }
        seeds[u"build-log"_s].append(code + '\0' + log.toUtf8());
    }
    seeds[u"build-log"_s].append("kernel void k() { f(); }\n" + QByteArray(1, '\0') +
                                 "Cannot find symbol f\nptxas error   : Entry function 'k' uses too much shared data\n"
                                 "Invalid read of size 4\n\tAt line 1 (column 19)\n");
}

void addPortSeeds(Seeds &seeds, const QString &programs)
{
    for (const QByteArray &code : filesMatching(u"tests/port/programs"_s, programs)) {
        HelperProcess helper({{helperPath("clatelier-port")}, false});
        const Patience patience = Patience::of(std::chrono::minutes(1));
        helper.send(encodePortRequest({FlatSource({u"/k.cu"_s, QString::fromUtf8(code)}).text()}), patience);
        seeds[u"port-reply"_s].append(code + '\0' + bytesOf(helper.receive(patience)));
    }
}

} // namespace

QByteArray recordingOf(const QByteArray &body)
{
    static WorkerSession worker(WorkerSession::Purpose::Recording);
    static const Device simulator = discoverSimulator().value();
    const RunOrder order{fuzzedExperiment(),
                         simulator,
                         {std::chrono::minutes(1)},
                         {{fuzzedExperiment().sourcePath(), QString::fromUtf8(kernelOf(body))}}};
    const std::stop_token never;
    const RunObserver nobody;
    return RawRecording(worker, order, never, nobody).take();
}

Seeds helperSeeds()
{
    Seeds seeds;
    for (const auto &[name, body] : filesIn(filesMatching(u"tests/fuzz"_s, u"kernels.txt"_s).join()))
        seeds[u"trace"_s].append(kernelOf(body) + '\0' + recordingOf(body));
    addWorkerSeeds(seeds);
    addMistakeSeeds(seeds);
    addPortSeeds(seeds, u"vector_add.cu heat.cu carved_shared.cu constant_triples.cu"_s);
    return seeds;
}

Seeds hostSeeds()
{
    const DeviceList devices = discoverDevices();
    const auto shared = filesIn(filesMatching(u"tests/host"_s, u"shared.txt"_s).join());
    HostRunner runner;
    Seeds seeds;
    for (const auto &[name, text] : filesIn(filesMatching(u"tests/host"_s, u"c.txt python.txt"_s).join())) {
        if (text.contains("@limit"))
            continue;
        const Scratch folder;
        const Scratch logs;
        for (const auto &[other, bytes] : shared)
            folder.write(other, bytes + '\n');
        const bool isCaptured = name == "right_tutorial.c"_L1 || name == "right_partial_sums.c"_L1;
        const HostOrder order{.file = folder.write("main."_L1 + name.section(u'.', -1), text + '\n'),
                              .device = chooseDevice(devices, isCaptured ? u"sim"_s : QString()),
                              .environment = {{QString::fromLatin1(logFolderVariable), logs.path()}}};
        const HostOutcome outcome = runner.run(order);
        const QByteArray program = name.toUtf8() + '\n' + text + '\0';
        // Paths become relative, and keep their lengths.
        const QByteArray path = folder.path().toUtf8() + '/';
        const QByteArray here = '.' + QByteArray(path.size() - 1, '/');
        if (const QString said = outcome.compilerOutput + outcome.printed(OutputStream::Error); !said.isEmpty())
            seeds[u"compiler-output"_s].append(program + said.toUtf8().replace(path, here));
        for (const QString &file : QDir(logs.path()).entryList(QDir::Files)) {
            QByteArray log = logs.read(file);
            log.truncate(static_cast<qsizetype>(valueIn<LogHeader>(log).used));
            seeds[u"host-log"_s].append(program + log.replace(path, here));
        }
        if (!outcome.simulated)
            continue;
        for (const QFileInfo &file : QDir(outcome.simulated->folder.path()).entryInfoList({u"*.launches"_s}))
            seeds[u"capture"_s].append(readFile(file.filePath(), largestTextFile));
    }
    return seeds;
}

} // namespace clatelier
