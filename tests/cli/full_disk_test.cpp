// Every command that writes, on a disk that is really full and on a read-only mount.
#include "cli_fixture.h"
#include "experiment/files.h"
#include "experiment/saving.h"
#include "packs/tree_files.h"
#include "support/tiny_disk.h"

namespace clatelier {

namespace {

constexpr auto greetingProgram = R"(#include <stdio.h>
    int main(void) { return puts("ran") < 0; })";

FileTree treeUnder(const QString &folder)
{
    FileTree tree;
    for (const QString &file : filesUnder(folder))
        tree[file] = file == "filler"_L1 ? QByteArray() : readFile(folder + u'/' + file, largestTextFile);
    return tree;
}

TEST_F(Cli, WhatCannotBeSavedIsToldAndTheOldFilesStay)
{
    TinyDisk::run([this](const TinyDisk &disk) {
        write("in/ana/guards.cl", "kernel void");
        write("k.cu", "__global__ void k(float *a) { a[threadIdx.x] = 1; }");
        const QString homework = projectPath(u"courses/sample-homework"_s);
        for (const QString &name : u"a.csv a.npy a.html a.clpack Makefile copy.cl k.cl gradebook.csv"_s.split(u' ')) {
            writeFile(disk.path(name), "old");
            writeFile(disk.shelfPath(name), "old");
        }
        const auto expectRefusal = [&](const QString &command, const QString &folder) {
            const FileTree before = treeUnder(folder);
            const CliAnswer answer = cli((command.arg(folder) + " --json"_L1).toUtf8().constData());
            SCOPED_TRACE(command.toStdString() + '\n' + answer.out.substr(0, 2000));
            EXPECT_EQ(answer.status, 2);
            EXPECT_EQ(answer.ofFinding("id"), "unwritable-file");
            EXPECT_THAT(answer.ofFinding("message"), testing::HasSubstr(folder.toStdString()));
            EXPECT_THAT(answer.ofFinding("own_words"),
                        testing::ContainsRegex(folder == disk.path() ? "No space left" : "Read-only|not writable"));
            EXPECT_TRUE(treeUnder(folder) == before);
        };
        const QString run = uR"(run copy.cl --device sim --save "out=%1/a.csv")"_s;
        const QString project = uR"(export copy.cl --to c --force --out "%1")"_s;
        disk.fill();
        for (const QString &command :
             {run, project, uR"(sweep copy.cl --device sim --vary local=1,2 --csv "%1/a.csv")"_s,
              uR"(port k.cu --force --out "%1")"_s, uR"(handout guards --out "%1/a.html")"_s,
              "pack \""_L1 + homework + uR"(" --out "%1/a.clpack")"_s, uR"(grade in --csv "%1/a.csv")"_s,
              uR"(grade in --reports "%1")"_s}) {
            expectRefusal(command, disk.path());
            expectRefusal(command, disk.readOnlyPath());
        }
        // Room for some of a project's files, and for the start of a long one.
        disk.fill(8192);
        expectRefusal(project, disk.path());
        expectRefusal(uR"(handout --out "%1/a.html")"_s, disk.path());
        disk.makeRoom();
        EXPECT_EQ(cli(run.arg(disk.path()).toUtf8().constData()).status, 0);
        EXPECT_NE(readFile(disk.path(u"a.csv"_s), largestTextFile), "old");
    });
}

TEST_F(Cli, WorksWithoutItsOwnFoldersOrSaysWhichItNeeds)
{
    TinyDisk::run([this](const TinyDisk &disk) {
        write("main.c", greetingProgram);
        write("in/ana/guards.cl", "kernel void");
        disk.fill();
        for (const char *variable : {"HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            setVariable(variable, disk.readOnlyPath());
        setVariable("POCL_CACHE_DIR", {});
        EXPECT_EQ(cli("run copy.cl --device cpu --repeat 0").status, 0);
        EXPECT_EQ(cli("host main.c").out, "ran\n");

        setVariable("XDG_CACHE_HOME", disk.path());
        setVariable("TMPDIR", disk.path());
        EXPECT_EQ(cli("trace copy.cl").status, 0);
        for (const char *command : {"run copy.cl --device cpu --json", "host main.c --json", "grade in --json"}) {
            const CliAnswer answer = cli(command);
            EXPECT_EQ(answer.ofFinding("id"), "no-scratch-folder") << answer.out;
            EXPECT_THAT(answer.ofFinding("message"), testing::HasSubstr(disk.path().toStdString()));
            EXPECT_THAT(answer.ofFinding("own_words"), testing::HasSubstr("No space left"));
        }
        EXPECT_THAT(cli("doctor").error, testing::HasSubstr("No space left"));

        setVariable("XDG_CACHE_HOME", disk.readOnlyPath());
        EXPECT_THAT(cli("run copy.cl --device cpu").error, testing::HasSubstr("is full or read-only"));
    });
}

TEST_F(Cli, OutputThatCannotBeWrittenIsAnError)
{
    setLauncher({u"sh"_s, u"-c"_s, uR"(exec "$@" >/dev/full)"_s, u"-"_s});
    for (const char *command : {"lessons", "lessons --json", "--version"}) {
        const CliAnswer answer = cli(command);
        EXPECT_EQ(answer.status, 2) << command;
        EXPECT_THAT(answer.error, testing::HasSubstr("The output could not be written"));
    }
}

} // namespace

} // namespace clatelier
