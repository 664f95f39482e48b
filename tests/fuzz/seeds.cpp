#include "fuzz/seeds.h"

#include "classroom/class_messages.h"
#include "classroom/scene.h"
#include "classroom/shared_runs.h"
#include "classroom/shared_timeline.h"
#include "course/course.h"
#include "experiment/data_file.h"
#include "experiment/files.h"
#include "fuzz/targets.h"
#include "packs/archive.h"
#include "packs/tree_files.h"
#include "support/scratch.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QRegularExpression>

namespace clatelier {

namespace {

FileTree treeUnder(const QString &folder, const QString &prefix = {})
{
    FileTree tree;
    for (const QString &name : filesUnder(folder))
        tree[prefix + name] = readFile(folder + u'/' + name, largestTextFile);
    return tree;
}

/// Each lesson as a course of its own. The words of its other files do not matter to a parser of manifests.
QByteArrayList courseSeeds()
{
    QByteArrayList seeds;
    for (const QString &id : readCourse(builtInCourseFolder()).numbered()) {
        FileTree tree = treeUnder(projectPath("lessons/"_L1 + id), id + u'/');
        for (auto &[name, bytes] : tree) {
            if (name.endsWith(".md"_L1))
                bytes =
                    QString::fromUtf8(bytes).replace(QRegularExpression(u"(?m)^(\\w.{20}).*$"_s), u"\\1"_s).toUtf8();
            else if (!name.endsWith(".toml"_L1))
                bytes.truncate(40);
        }
        tree[u"course.toml"_s] = u"format = 1\nid = 'c'\n[[chapter]]\nid = 'a'\nlessons = ['%1']\n"_s.arg(id).toUtf8();
        tree[u"course.md"_s] = "# C\n\n::: chapter a\n## A\n:::\n";
        seeds.append(joinedFiles(tree));
    }
    return seeds;
}

void addDataSeeds(Seeds &seeds)
{
    const Scratch scratch;
    const QStringList types = u"float uchar int ulong half double2 uchar4"_s.split(u' ');
    for (qsizetype type = 0; type < types.size(); ++type) {
        Buffer buffer{u"in"_s, DataType::named(types[type]), {3, 2}};
        buffer.bytes = Blob::allocate(buffer.byteCount());
        storeNumber(buffer.type.leaves.front().scalar, Number::fromReal(1), buffer.bytes.writableData());
        for (const QString &format : {u"csv"_s, u"npy"_s, u"png"_s, u"raw"_s}) {
            writeDataFile(scratch.path("in."_L1 + format), buffer);
            seeds[format].append(static_cast<char>(type) + scratch.read("in."_L1 + format));
        }
    }
    const QByteArray asFloats(1, '\0');
    for (const QByteArray &file : filesMatching(u"kernels tests"_s, u"*.csv *.tsv"_s))
        seeds[u"csv"_s].append(asFloats + file.left(600));
    for (const char *table :
         {"Title\n\nx;y\n1,5;\"2.000,25\"\n;\n-3e2;inf\n", "sep=;\r\n1 000,5\t2\r\n#\r\n0x10\tnan\r\n"})
        seeds[u"csv"_s] << asFloats + table << QByteArray("@") + table;
    // Each kind of colour at some depths, with and without interlacing.
    for (const char *depthAndKind : {"0100", "1000", "0802", "0203", "0804", "1006"}) {
        for (const char *interlacing : {"00", "01"}) {
            seeds[u"png"_s].append(QByteArray::fromHex("06 89504e470d0a1a0a 0000000d 49484452 00000003 00000002" +
                                                       QByteArray(depthAndKind) + "0000" + interlacing +
                                                       "00000000 00000003 504c5445 102030 00000000 00000040 72444154" +
                                                       QByteArray(128, '0') + "00000000 00000000 49454e44 00000000"));
        }
    }
}

void addClassSeeds(Seeds &seeds)
{
    const auto line = [](QLatin1StringView type, const QJsonObject &fields) -> QByteArray {
        return classMessage(type, fields).toUtf8() + '\n';
    };
    for (const QString &name : {u"Zoë"_s, QString()}) {
        seeds[u"student-messages"_s].append(
            line("join"_L1, {{u"protocol"_s, classProtocol},
                             {u"code"_s, fuzzedClassCode},
                             {u"token"_s, QString(32, u'a')},
                             {u"name"_s, name}}) +
            line("report"_L1, StudentReport{true, u"p"_s, 1, u"guards"_s, {u"data-race/lost-update"_s}}.toJson()) +
            line("hand-in"_L1, LiveHandIn{u"guards"_s, {{u"cl"_s, u"kernel"_s}}}.toJson()));
    }
    for (const char *path : {"/", "/page.js?a", "/page.css"})
        seeds[u"class-request"_s].append("GET " + QByteArray(path) + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
    seeds[u"class-request"_s].append(webSocketRequest + QByteArray::fromHex("00 8182 00000000 7b7d"));

    ClassScene scene = packScene(readExperiment(projectPath(u"kernels/hello.toml"_s)), u"kernel void k() {}"_s);
    scene.files = uR"({"data/in.csv": "MQ==", "a.h": ""})"_s;
    Board board;
    board.change(scene.toTexts());
    board.change({{BoardPart::Poll, Poll{u"p"_s, {{u"en"_s, {u"?"_s, {u"a"_s, u"b"_s}}}}, 1, {2, 3}}.toText()},
                  {BoardPart::Lesson, SentLesson{u"guards"_s, u"c"_s, u"Guards"_s}.toText()}});
    const QByteArray whole = line("board"_L1, {{u"parts"_s, board.changesSince(0, false)}});
    board.change({{BoardPart::Code, u"kernel void blur() {}"_s}});
    seeds[u"board-messages"_s].append(
        whole + line("board"_L1, {{u"parts"_s, board.changesSince(board.revision() - 1, false)}}));
}

void addChartSeeds(Seeds &seeds)
{
    const Duration time(1000);
    const std::vector<LaunchTiming> launches = {{u"k"_s, {8, 2}, {4}, 1, {time, 2 * time}, {time}, 64, 16}};
    RunRecord run{1, QDateTime::fromSecsSinceEpoch(1), u"GPU"_s, false, {{u"N"_s, Number::fromReal(0.5)}}, u"k"_s};
    run.times.launches = launches;
    const DeviceLimits limits{.deviceName = u"GPU"_s, .bandwidth = 2, .compute = 3};
    seeds[u"shared-runs"_s] = {
        formatRuns({run}).toUtf8(),
        formatRoofline({limits, launches, {run}, RecordedRoofline{limits, {2000, 1, 1}, launches}}).toUtf8()};

    Observation observation;
    observation.objects = {{.name = u"queue"_s}, {.name = u"in"_s, .bytes = 64}};
    observation.queues = {{0, u"GPU"_s}};
    observation.calls = {{.name = u"clEnqueueNDRangeKernel"_s, .ended = time, .objects = {0, 1}},
                         {.name = u"clFinish"_s, .status = -5, .began = time}};
    observation.commands = {{.call = 0, .queue = 0, .buffers = {1}, .kernel = u"k"_s, .global = {8}, .awaitedBy = 1},
                            {.queue = 0, .waitsFor = {0}}};
    observation.commands.front().times = {time, time, 2 * time, 3 * time};
    const TimelineSubject subject{.observation = std::make_shared<Observation>(observation), .steps = {{0, {1, 2}}}};
    seeds[u"shared-timeline"_s] = {formatTimeline({subject, {{OutputStream::Error, u"No."_s}}}).toUtf8()};
}

void addArchiveSeeds(Seeds &seeds)
{
    const Archive pack(projectPath(u"tests/formats/1/students.clpack"_s));
    FileTree packed;
    for (const QString &name : pack.files())
        packed[name] = pack.read(name, largestTextFile);
    seeds[u"pack"_s].append(joinedFiles(packed));
    seeds[u"course"_s].append(joinedFiles(treeUnder(projectPath(u"tests/formats/1/course"_s))));

    const QByteArray work = R"({"format": 1, "student": "Zoë", "course": "c", "answers": {"guards": {"k.cl": "k"}}})";
    for (const FileTree &tree : {FileTree{{u"Ana/guards.cl"_s, "k"}, {u"Ana/a.h"_s, "h"}, {u"b.clwork"_s, work}},
                                 FileTree{{u"all/Bo Ek_12_assignsubmission_file_/guards (1).cl.txt"_s, "k"},
                                          {u"all/Li_3_assignsubmission_file_events.py"_s, "k.cl"},
                                          {u"all/Li_3_assignsubmission_file_k.cl"_s, "k"}},
                                 FileTree{{u"Ana/work.zip"_s, zipped({{u"guards.cl"_s, "k"}})}}}) {
        seeds[u"hand-ins"_s].append(joinedFiles(tree));
        seeds[u"archive"_s].append(zipped(tree));
    }
}

} // namespace

QByteArrayList filesMatching(const QString &folders, const QString &patterns)
{
    QStringList paths;
    for (const QString &folder : folders.split(u' ')) {
        QDirIterator files(projectPath(folder), patterns.split(u' '), QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext())
            paths.append(files.next());
    }
    paths.sort();
    QByteArrayList contents;
    for (const QString &path : std::as_const(paths))
        contents.append(readFile(path, largestTextFile));
    return contents;
}

Seeds storedSeeds()
{
    const QString samples = u"tests/formats"_s;
    Seeds seeds = {
        {u"catalogue"_s, filesMatching(u"courses "_s + samples, u"*.po"_s)},
        {u"checkpoints"_s, filesMatching(samples, u"*.checkpoints"_s)},
        {u"class-record"_s, filesMatching(samples, u"class.json"_s)},
        {u"course"_s, courseSeeds()},
        {u"ladder"_s, filesMatching(u"kernels "_s + samples, u"ladder.toml"_s)},
        {u"markdown"_s, filesMatching(u"lessons courses"_s, u"*.md"_s) + filesMatching(u"courses"_s, u"*.svg"_s)},
        {u"progress"_s, filesMatching(samples, u"progress.json"_s)},
        {u"recording"_s, filesMatching(u"lessons"_s, u"*.json"_s)},
        {u"remotes"_s, filesMatching(samples, u"remotes.json"_s)},
        {u"source"_s, filesMatching(u"kernels tests/source"_s, u"*.cl *.clh"_s)}};
    seeds[u"source"_s].append("#include \"a.h\"\n#pragma once\n#include <b.h>\n#line 3\n" + QByteArray(1, '\0') +
                              "-DN=4 -D 'F(x)=x' -UM -I \".\" -cl-std=CL2.0");
    static const QRegularExpression quoted(uR"re((?m)^(?:fill|expect|args|shape) = "?(.*?)"?$)re"_s);
    for (const QByteArray &file : filesMatching(u"kernels lessons tests"_s, u"*.toml"_s)) {
        if (!file.contains("[[launch]]"))
            continue;
        seeds[u"experiment"_s].append(file);
        for (const QRegularExpressionMatch &match : quoted.globalMatch(QString::fromUtf8(file)))
            seeds[u"expression"_s].append(match.captured(1).toUtf8());
    }
    for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-32BE", "ISO-8859-1"}) {
        for (const bool isMarked : {false, true})
            seeds[u"text"_s].append(encodeText({u"// Größe\nint n;\n"_s, {encoding, isMarked, u"\r\n"_s}}));
    }
    const QByteArray kernel = "kernel void k(global int *a, int n)\n{ a[get_global_id(0)] = n; }\n";
    for (const auto &[name, text] : filesIn(filesMatching(u"tests/host"_s, u"c.txt cpp.txt python.txt"_s).join()))
        seeds[u"host-source"_s].append(name.toUtf8() + '\n' + text.left(1500) + "s = \"" + kernel + "\";" + '\0' +
                                       kernel);
    addDataSeeds(seeds);
    addClassSeeds(seeds);
    addChartSeeds(seeds);
    addArchiveSeeds(seeds);
    return seeds;
}

} // namespace clatelier
