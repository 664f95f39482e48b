// Opening, saving and closing, and files that change under the editor.
#include "pane_fixture.h"

namespace clatelier {

namespace {

using Files = PaneTest;
using testing::HasSubstr;

TEST_F(Files, OpeningNamesTheCauseOfAFailure)
{
    EXPECT_EQ(pane->open(scratch.path(u"none.cl"_s)), nullptr);
    EXPECT_THAT(notice(), HasSubstr("There is no file"));
    EXPECT_EQ(pane->open(scratch.write(u"a.out"_s, QByteArray("ELF\2\0\0\0\0", 8))), nullptr);
    EXPECT_THAT(notice(), HasSubstr("is not a text file"));
    EXPECT_TRUE(pane->documents().isEmpty());
}

TEST_F(Files, AnOpenFileIsRaisedUnderAnyOfItsNames)
{
    Document *document = pane->open(scratch.write(u"a.cl"_s, "int a;\n"));
    pane->create({});
    QFile::link(document->path(), scratch.path(u"link.cl"_s));
    EXPECT_EQ(pane->open(scratch.path(u"link.cl"_s)), document);
    EXPECT_EQ(pane->current(), document);
    EXPECT_EQ(pane->openFiles().at(document->path()), u"int a;\n"_s);
    editor().undo();
    EXPECT_EQ(code(), "int a;\n");
}

TEST_F(Files, SavingKeepsEncodingMarkAndLineEnds)
{
    const std::vector<std::pair<QByteArray, QByteArray>> cases = {
        {"\xEF\xBB\xBF//\r\n", "\xEF\xBB\xBF;\r\n//\r\n"},
        {"// \xE9\n", ";\n// \xE9\n"},
        {"\xFF\xFE/\0/\0\n\0"_ba, "\xFF\xFE;\0\n\0/\0/\0\n\0"_ba}};
    for (const auto &[before, after] : cases) {
        Document *document = pane->open(scratch.write(u"a.cl"_s, before));
        type(";\n");
        key(Qt::Key_S, Qt::ControlModifier);
        EXPECT_EQ(scratch.read(u"a.cl"_s), after);
        ASSERT_FALSE(document->isModified());
        pane->close(document);
    }
}

TEST_F(Files, SaysWhenTheTextOutgrowsItsCodePage)
{
    Document *document = pane->open(scratch.write(u"a.cl"_s, "// \xE9"));
    editor().append(u"λ"_s);
    EXPECT_TRUE(pane->save(document));
    EXPECT_EQ(scratch.read(u"a.cl"_s), "// éλ");
    EXPECT_THAT(notice(), HasSubstr("saved as UTF-8"));
}

TEST_F(Files, NamesItsCodePageAndOffersTheOther)
{
    Document *document = pane->open(scratch.write(u"a.cl"_s, "// \xE8\r\n"));
    EXPECT_EQ(code(), "// è\n");
    EXPECT_THAT(diskNotice(), HasSubstr("read as windows-1252"));
    press(diskBanner(), u"Read as windows-1250"_s);
    EXPECT_EQ(code(), "// č\n");
    EXPECT_FALSE(document->isModified());
    editor().append(u"ť"_s);
    restart();
    document = pane->recover().at(0);
    EXPECT_TRUE(pane->save(document));
    EXPECT_EQ(scratch.read(u"a.cl"_s), "// \xE8\r\n\x9D");

    pane->open(scratch.write(u"b.cl"_s, "\xEF\xBB\xBF// \xE8"));
    EXPECT_THAT(diskNotice(), HasSubstr("are not valid UTF-8"));
}

TEST_F(Files, AnotherCodePageKeepsWhatWasTyped)
{
    Document *document = pane->open(scratch.write(u"a.cl"_s, "// \xE8\r\n"));
    type("1;\n");
    editor().append(u"// mine, č\n"_s);
    press(diskBanner(), u"Read as windows-1250"_s);
    EXPECT_EQ(code(), "1;\n// č\n// mine, č\n");
    EXPECT_TRUE(document->isModified());
    EXPECT_EQ(scratch.read(u"a.cl"_s), "// \xE8\r\n");

    // Of the two letters that are alike, only that of the file changes.
    press(diskBanner(), u"Read as windows-1252"_s);
    EXPECT_EQ(code(), "1;\n// è\n// mine, č\n");
    editor().undo();
    EXPECT_EQ(code(), "1;\n// č\n// mine, č\n");
    editor().redo();

    press(diskBanner(), u"Read as windows-1250"_s);
    restart();
    EXPECT_TRUE(pane->save(pane->recover().at(0)));
    EXPECT_EQ(scratch.read(u"a.cl"_s), "1;\r\n// \xE8\r\n// mine, \xE8\r\n");
}

TEST_F(Files, UndoBringsBackWhatAReloadReplaced)
{
    Document *document = pane->open(scratch.write(u"a.cl"_s, "old"));
    type("1;");
    scratch.write(u"a.cl"_s, "theirs");
    ASSERT_TRUE(eventually([this] { return !diskNotice().empty(); }));
    press(diskBanner(), u"Reload"_s);
    EXPECT_EQ(code(), "theirs");
    editor().undo();
    EXPECT_EQ(code(), "1;old");
    EXPECT_TRUE(document->isModified());
}

TEST_F(Files, AReloadTellsOfDamageAndOfANewCodePage)
{
    pane->open(scratch.write(u"a.cl"_s, "old"));
    const auto noticeAfterReloading = [this](const QByteArray &bytes) {
        scratch.write(u"a.cl"_s, bytes);
        EXPECT_TRUE(eventually([this] { return diskNotice().starts_with("Another program"); }));
        press(diskBanner(), u"Reload"_s);
        return diskNotice();
    };
    EXPECT_THAT(noticeAfterReloading("\xEF\xBB\xBF// \xE8"), HasSubstr("are not valid UTF-8"));
    EXPECT_THAT(noticeAfterReloading("// \xE8\r\n"), HasSubstr("was read as windows-1252"));
    EXPECT_EQ(noticeAfterReloading("// \xE8\xE8\r\n"), "");
}

TEST_F(Files, AFailedSaveLosesNothing)
{
    start({});
    type("1;");
    Document *document = pane->current();
    const QString path = document->path();
    EXPECT_FALSE(pane->saveTo(document, scratch.path(u"no/folder.cl"_s)));
    EXPECT_THAT(notice(), HasSubstr("could not be saved"));
    EXPECT_TRUE(document->isModified());
    EXPECT_FALSE(document->hasFile());
    EXPECT_EQ(document->path(), path);
    EXPECT_TRUE(pane->saveTo(document, scratch.path(u"b.cl"_s)));
    EXPECT_EQ(notice(), "");
}

TEST_F(Files, AnExampleAsksForAName)
{
    Document *document = pane->open(u":/editor_tests/example.cl"_s);
    ASSERT_NE(document, nullptr);
    EXPECT_FALSE(document->hasFile());
    EXPECT_TRUE(pane->recentFiles().isEmpty());
    const QSignalSpy renames(document, &Document::pathChanged);
    QTimer::singleShot(0, [this] {
        auto *dialog = pane->findChild<QFileDialog *>();
        dialog->findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(scratch.path(u"mine"_s));
        static_cast<QDialog *>(dialog)->accept();
    });
    EXPECT_TRUE(pane->save(document));
    EXPECT_EQ(scratch.read(u"mine.cl"_s), document->text().toUtf8());
    EXPECT_TRUE(document->hasFile());
    EXPECT_EQ(renames.value(0), QVariantList{u":/editor_tests/example.cl"_s});
}

TEST_F(Files, SavingOverAnotherTabSparesItsUnsavedWork)
{
    Document *other = pane->open(scratch.write(u"a.cl"_s, "old"));
    type("1");
    Document *document = pane->create(u"new"_s);
    EXPECT_FALSE(pane->saveTo(document, other->path()));
    EXPECT_THAT(notice(), HasSubstr("open in another tab"));
    other->editor().undo();
    EXPECT_TRUE(pane->saveTo(document, other->path()));
    EXPECT_EQ(pane->documents(), QList{document});
}

TEST_F(Files, AnUnsavedAttachmentCountsAsModified)
{
    Document *document = pane->open(scratch.write(u"a.cl"_s, "int a;\n"));
    const QSignalSpy changes(document, &Document::modifiedChanged);
    document->setAttachment(u"launch"_s, true);
    EXPECT_EQ(pane->findChild<QTabBar *>()->tabText(0), u"a.cl •"_s);
    pane->setAttachmentSaver([](Document &) { return false; });
    answer({QMessageBox::Save});
    EXPECT_FALSE(pane->close(document));
    pane->setAttachmentSaver([](Document &saved) {
        saved.setAttachment(saved.attachment(), false);
        return true;
    });
    EXPECT_TRUE(pane->save(document));
    EXPECT_EQ(pane->findChild<QTabBar *>()->tabText(0), u"a.cl"_s);
    EXPECT_EQ(changes.size(), 2);
}

TEST_F(Files, ClosingAllAsksAboutEachAndCancelClosesNone)
{
    for (const QString &name : {u"a.cl"_s, u"b.cl"_s})
        pane->open(scratch.write(name, "old"))->editor().append(u" new"_s);
    answer({QMessageBox::Discard, QMessageBox::Cancel});
    EXPECT_FALSE(pane->closeAll());
    EXPECT_EQ(pane->documents().size(), 2);
    answer({QMessageBox::Discard, QMessageBox::Save});
    EXPECT_TRUE(pane->closeAll());
    EXPECT_EQ(scratch.read(u"a.cl"_s), "old");
    EXPECT_EQ(scratch.read(u"b.cl"_s), "old new");
    EXPECT_EQ(pane->current(), nullptr);
}

TEST_F(Files, NoticesEverySaveByRenameAndReloads)
{
    const QString path = scratch.write(u"a.cl"_s, "zero");
    Document *document = pane->open(path);
    for (const char *text : {"one", "two"}) {
        writeFile(path, text);
        ASSERT_TRUE(eventually([this] { return !diskNotice().empty(); }));
        EXPECT_THAT(diskNotice(), HasSubstr("Another program has changed a.cl"));
        press(diskBanner(), u"Reload"_s);
        EXPECT_EQ(code(), text);
        EXPECT_FALSE(document->isModified());
    }
    scratch.write(u"a.cl"_s, "in place");
    ASSERT_TRUE(eventually([this] { return !diskNotice().empty(); }));
    press(diskBanner(), u"Keep mine"_s);
    EXPECT_TRUE(document->isModified());
    EXPECT_TRUE(pane->save(document));
    EXPECT_EQ(scratch.read(u"a.cl"_s), "two");
}

TEST_F(Files, OurOwnSaveRaisesNoBanner)
{
    Document *witness = pane->open(scratch.write(u"witness.cl"_s, "old"));
    Document *document = pane->open(scratch.write(u"a.cl"_s, "old"));
    type("1");
    pane->save(document);
    // Once the other file's change has been noticed, ours has been looked at too.
    QFile::remove(witness->path());
    ASSERT_TRUE(eventually([witness] { return witness->isModified(); }));
    EXPECT_EQ(diskNotice(), "");
}

TEST_F(Files, SaveDoesNotOverwriteANewerFile)
{
    Document *document = pane->open(scratch.write(u"a.cl"_s, "old"));
    type("1");
    scratch.write(u"a.cl"_s, "new");
    EXPECT_FALSE(pane->save(document));
    EXPECT_EQ(scratch.read(u"a.cl"_s), "new");
    EXPECT_THAT(diskNotice(), HasSubstr("was not saved"));
    press(diskBanner(), u"Overwrite"_s);
    EXPECT_EQ(scratch.read(u"a.cl"_s), "1old");
    EXPECT_EQ(diskNotice(), "");
}

TEST_F(Files, ADeletedFileIsUnsavedUntilItComesBack)
{
    Document *document = pane->open(scratch.write(u"a.cl"_s, "text"));
    QFile::remove(document->path());
    ASSERT_TRUE(eventually([document] { return document->isModified(); }));
    EXPECT_THAT(diskNotice(), HasSubstr("deleted or moved"));
    scratch.write(u"a.cl"_s, "text");
    ASSERT_TRUE(eventually([document] { return !document->isModified(); }));
    EXPECT_EQ(diskNotice(), "");
    QFile::remove(document->path());
    ASSERT_TRUE(eventually([document] { return document->isModified(); }));
    press(diskBanner(), u"Save again"_s);
    EXPECT_EQ(scratch.read(u"a.cl"_s), "text");
}

TEST_F(Files, RecentFilesPersistWithoutTheMissingOnes)
{
    const QStringList paths = {scratch.write(u"a.cl"_s, ""), scratch.write(u"b.cl"_s, ""),
                               scratch.write(u"c.cl"_s, "")};
    for (const QString &path : paths)
        pane->open(path);
    pane->addRecentFile(paths[0]);
    restart();
    QFile::remove(paths[1]);
    EXPECT_EQ(pane->recentFiles(), (QStringList{paths[0], paths[2]}));
}

} // namespace

} // namespace clatelier
