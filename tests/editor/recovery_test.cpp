// Autosave, and recovery after a real kill.
#include "pane_fixture.h"

#include "editor/recovery_store.h"
#include "experiment/foreign_code.h"

namespace clatelier {

namespace {

using Recovery = PaneTest;
using testing::HasSubstr;

QStringList stored(const char *pattern = "*")
{
    return QDir(RecoveryStore::folder()).entryList({QString::fromLatin1(pattern)}, QDir::Files);
}

TEST_F(Recovery, TakesTheWorkOfAKilledWindowButNotOfALivingOne)
{
    const QString path = scratch.write(u"a.cl"_s, "\xEF\xBB\xBFint a;\r\n");
    QProcess victim;
    victim.start(QApplication::applicationDirPath() + "/editor_victim"_L1, {path});
    ASSERT_TRUE(eventually([] { return stored("*.json").size() == 2; }));
    EXPECT_TRUE(pane->recover().isEmpty());
    EXPECT_EQ(notice(), "");

    victim.kill();
    ASSERT_TRUE(victim.waitForFinished(60'000));
    ASSERT_EQ(victim.exitStatus(), QProcess::CrashExit);
    QList<Document *> recovered = pane->recover();
    ASSERT_EQ(recovered.size(), 2);
    std::ranges::sort(recovered, {}, &Document::title);
    EXPECT_THAT(notice(), HasSubstr("was recovered"));
    EXPECT_EQ(recovered[0]->path(), path);
    EXPECT_EQ(recovered[0]->attachment(), u"global = [64]"_s);
    EXPECT_TRUE(recovered[0]->isAttachmentUnsaved());
    EXPECT_EQ(recovered[1]->text(), u"// new\nint typed;\n"_s);
    EXPECT_TRUE(recovered[1]->isModified());
    EXPECT_FALSE(recovered[1]->hasFile());
    EXPECT_TRUE(pane->recover().isEmpty());

    pane->save(recovered[0]);
    EXPECT_EQ(scratch.read(u"a.cl"_s), "\xEF\xBB\xBFint a;\r\n// späť\r\n");
    answer({QMessageBox::Discard, QMessageBox::Discard});
    EXPECT_TRUE(pane->closeAll());
    EXPECT_EQ(stored(), QStringList());
}

TEST_F(Recovery, SavedOrUndoneWorkIsNotKept)
{
    Document *document = pane->open(scratch.write(u"a.cl"_s, "old"));
    for (const bool isSaved : {false, true}) {
        type("1");
        ASSERT_TRUE(eventually([] { return stored("*.json").size() == 1; }));
        if (isSaved)
            pane->save(document);
        else
            editor().undo();
        EXPECT_TRUE(eventually([] { return stored().isEmpty(); }));
    }
}

TEST_F(Recovery, SurvivesASecondCrashAndNoticesANewerFile)
{
    pane->open(scratch.write(u"a.cl"_s, "old"));
    type("1");
    restart();
    scratch.write(u"a.cl"_s, "newer");
    EXPECT_EQ(pane->recover().size(), 1);
    restart();
    ASSERT_EQ(pane->recover().size(), 1);
    EXPECT_EQ(code(), "1old");
    EXPECT_THAT(diskNotice(), HasSubstr("Another program has changed"));
    EXPECT_FALSE(pane->save(pane->current()));
}

TEST_F(Recovery, BringsBackTheWorkOnADeletedFileAndOnAnExample)
{
    pane->open(scratch.write(u"a.cl"_s, "old"))->editor().append(u"er"_s);
    pane->open(u":/editor_tests/example.cl"_s)->setAttachment(u"n = 5"_s, true);
    restart();
    QFile::remove(scratch.path(u"a.cl"_s));
    std::map<QString, QString> attachments;
    QObject::connect(pane, &EditorPane::opened, [&attachments](const Document *document) {
        attachments[document->path()] = document->attachment();
    });
    ASSERT_EQ(pane->recover().size(), 2);
    EXPECT_EQ(attachments[u":/editor_tests/example.cl"_s], u"n = 5"_s);
    pane->showPlace({scratch.path(u"a.cl"_s)});
    EXPECT_EQ(code(), "older");
    EXPECT_THAT(diskNotice(), HasSubstr("deleted or moved"));
}

TEST_F(Recovery, KeepsBothWhereTheFileIsBeingEditedAgain)
{
    const QString path = scratch.write(u"a.cl"_s, "old");
    pane->open(path);
    type("1");
    restart();
    const Document *edited = pane->open(path);
    type("2");
    ASSERT_EQ(pane->recover().size(), 1);
    EXPECT_EQ(code(), "1old");
    EXPECT_FALSE(pane->current()->hasFile());
    EXPECT_EQ(edited->text(), u"2old"_s);
}

TEST_F(Recovery, CodeFromSomeoneElseStaysSo)
{
    const QString path = scratch.write(u"theirs/a.cl"_s, "old");
    markAsForeign(scratch.path(u"theirs"_s));
    pane->open(path);
    type("1");
    for (const QString &name : {u"theirs/copy"_s, u"theirs/taken"_s}) {
        pane->create(u"theirs"_s, scratch.path(name));
        type("2");
    }
    restart();
    // These two must get other names.
    scratch.write(u"theirs/taken-1.cl"_s, "other work");
    pane->open(path);
    type("3");
    const QList<Document *> recovered = pane->recover();
    ASSERT_EQ(recovered.size(), 3);
    for (const Document *document : recovered)
        EXPECT_EQ(foreignFolderOf(document->path()), foreignFolderOf(path)) << qPrintable(document->path());
    EXPECT_NE(foreignFolderOf(path), QString());
}

TEST_F(Recovery, SetsADamagedFileAsideAndLeavesANewerFormat)
{
    QDir().mkpath(RecoveryStore::folder());
    writeFile(RecoveryStore::folder() + "/cut.json"_L1, R"({"format": 1, "text": "kernel vo)");
    writeFile(RecoveryStore::folder() + "/next.json"_L1, R"({"format": 2})");
    EXPECT_TRUE(pane->recover().isEmpty());
    EXPECT_THAT(notice(), HasSubstr("cut.damaged"));
    EXPECT_THAT(notice(), HasSubstr("A newer Clatelier"));
    EXPECT_EQ(stored(), (QStringList{u"cut.damaged"_s, u"next.json"_s}));
}

TEST_F(Recovery, SaysWhenAutosaveCannotWrite)
{
    QDir().mkpath(QFileInfo(RecoveryStore::folder()).path());
    writeFile(RecoveryStore::folder(), "a file in the folder's way");
    start({});
    type("1");
    EXPECT_TRUE(eventually([this] { return !notice().empty(); }));
    EXPECT_THAT(notice(), HasSubstr("Autosave cannot write"));
    QFile::remove(RecoveryStore::folder());
}

} // namespace

} // namespace clatelier
