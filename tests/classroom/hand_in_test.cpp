// Hand-ins: whose they are, where they lie, and that an acknowledged one is never lost.
#include "classroom/class_fixture.h"
#include "experiment/foreign_code.h"
#include "support/full_disk.h"
#include "system/machine.h"

#include <QDir>
#include <QProcess>

namespace clatelier {

namespace {

LiveHandIn kernelOf(const QString &text, const QString &lesson = u"barriers"_s)
{
    return {lesson, {{u"cl"_s, text}}};
}

} // namespace

TEST_F(Classroom, EachStudentHasAFolderThatNoNameCanTakeOrLeave)
{
    open();
    const std::initializer_list<std::pair<QString, QString>> folders = {
        {u"Name"_s, u"Name"_s},         {u"Name"_s, u"Name 2"_s},
        {u"NAME 2"_s, u"NAME 2 2"_s},   {u"../Name/."_s, u"Name 3"_s},
        {u".."_s, u"student"_s},        {u"=-SUM(A1)_x\n\u202E"_s, u"SUM A1 x"_s},
        {u"Ľu\u0301č-ß"_s, u"Ľúč-ß"_s}, {QString(300, u'x'), QString(40, u'x')}};
    int number = 0;
    for (const auto &[name, folder] : folders) {
        ++number;
        EXPECT_EQ(handIn(student(name, QByteArray::number(number)), kernelOf(QString::number(number))), "stored");
    }
    number = 0;
    for (const auto &[name, folder] : folders)
        EXPECT_EQ(scratch.read(u"class/hand-ins/%1/barriers.cl"_s.arg(folder)).toInt(), ++number) << qPrintable(folder);
    EXPECT_EQ(foreignFolderOf(server->handIns().front().paths.front()),
              QFileInfo(scratch.path(u"class/hand-ins"_s)).canonicalFilePath());

    // The same student, after a restart and under another name.
    students.clear();
    open();
    ClassClient &second = student(u"Other"_s, "2");
    EXPECT_EQ(handIn(second, {u"barriers"_s, {{u"c"_s, u"host"_s}, {u"cl"_s, u"kernel"_s}}}), "stored");
    EXPECT_EQ(handIn(second, {u"barriers"_s, {{u"py"_s, u"é"_s}}}), "stored");
    EXPECT_EQ(handIn(second, kernelOf(u"more"_s, u"barriers/further"_s)), "stored");
    EXPECT_EQ(QDir(scratch.path(u"class/hand-ins/Name 2"_s)).entryList(QDir::Files), QStringList{u"barriers.py"_s});
    EXPECT_EQ(scratch.read(u"class/hand-ins/Name 2/barriers.py"_s), "é");
    EXPECT_EQ(scratch.read(u"class/hand-ins/Name/barriers.cl"_s), "1");
    EXPECT_EQ(server->handIns().size(), folders.size() + 1);
    open();
    EXPECT_EQ(std::ranges::count(server->handIns(), u"barriers/further"_s, &StoredHandIn::lesson), 1);
}

TEST_F(Classroom, AKilledLecturerLosesNoAcknowledgedHandIn)
{
    QProcess lecturer;
    lecturer.start(QString::fromStdString(helperPath("class_lecturer")), {scratch.path(u"class"_s)});
    ASSERT_TRUE(lecturer.waitForReadyRead(60'000));
    address = parseClassAddress(QString::fromUtf8(lecturer.readLine()), {});
    EXPECT_EQ(idOf(failureOf([this] { open(); })), "class-in-use");

    constexpr int count = 12;
    QStringList acknowledged;
    for (int number = 0; number < count; ++number) {
        const QString name = QString::number(number);
        QObject::connect(&student(name), &ClassClient::handedIn, &lecturer, [&, name] {
            acknowledged.append(name);
            if (acknowledged.size() == 3)
                lecturer.kill();
        });
    }
    for (int number = 0; number < count; ++number)
        students.at(number)->handIn(kernelOf(QString::number(number)));
    waitUntil([&] { return lecturer.state() == QProcess::NotRunning; });
    ASSERT_GE(acknowledged.size(), 3);
    for (const QString &name : std::as_const(acknowledged))
        EXPECT_EQ(scratch.read(u"class/hand-ins/%1/barriers.cl"_s.arg(name)), name.toUtf8());

    // What was not acknowledged, or is handed in meanwhile, arrives once the class is back.
    students.front()->handIn(kernelOf(u"later"_s, u"atomics"_s));
    open();
    waitUntil([&] { return acknowledged.size() == count + 1; });
    EXPECT_EQ(server->handIns().size(), count + 1);
    EXPECT_EQ(QDir(scratch.path(u"class/hand-ins"_s)).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), count);
}

TEST_F(Classroom, WhatCannotBeStoredIsNotAcknowledged)
{
    open({.store = {.students = 1, .lessonsEach = 2, .bytes = 9000}});
    Findings told;
    QObject::connect(server.get(), &ClassServer::failed, [&told](const Finding &finding) { told.push_back(finding); });
    ClassClient &client = student(u"one"_s);
    EXPECT_EQ(handIn(client, kernelOf(u"good"_s)), "stored");
    {
        const FullDisk full(1000);
        EXPECT_EQ(handIn(client, kernelOf(QString(5000, u'x'))), "not-stored");
    }
    EXPECT_EQ(handIn(client, kernelOf(QString(9001, u'x'))), "not-stored");
    EXPECT_EQ(handIn(client, kernelOf(u"x"_s, u"second"_s)), "stored");
    EXPECT_EQ(handIn(client, kernelOf(u"x"_s, u"third"_s)), "not-stored");
    EXPECT_EQ(handIn(student(u"two"_s), kernelOf(u"x"_s)), "not-stored");
    EXPECT_THAT(idsOf(told),
                testing::ElementsAre("unwritable-file", "too-many-hand-ins", "too-many-hand-ins", "too-many-hand-ins"));
    EXPECT_EQ(scratch.read(u"class/hand-ins/one/barriers.cl"_s), "good");
    EXPECT_EQ(idOf(failureOf([&] { client.handIn(kernelOf(QString(largestHandIn / 2 + 1, u'é'))); })),
              "hand-in-too-large");
    EXPECT_EQ(idOf(failureOf([&] { client.handIn(kernelOf(u"x"_s, u"a b"_s)); })), "bad-hand-in");

    server.reset();
    for (const char *record : {"{", R"({"format":2,"code":"AC37KM"})",
                               R"({"format":1,"code":"AC37KM","students":{"a":{"folder":"../b"}}})"}) {
        scratch.write(u"class/class.json"_s, record);
        EXPECT_EQ(idOf(failureOf([this] { open(); })), "damaged-class");
        EXPECT_EQ(scratch.read(u"class/class.json"_s), record);
    }
}

} // namespace clatelier
