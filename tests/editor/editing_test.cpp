// Typing, keys, colours, marks, fixes, and find and replace.
#include "pane_fixture.h"

#include "ui/theme.h"

namespace clatelier {

namespace {

using Editing = PaneTest;
using testing::HasSubstr;

Finding mistakeAt(const Place &place, int length)
{
    Finding finding = badInput("mistake", Text::verbatim(u"A mistake"_s)).at(place);
    finding.length = length;
    return finding;
}

std::string underlined(const CodeEditor &editor, CodeEditor::Indicator indicator)
{
    std::string bytes;
    for (int position = 0; position < editor.length(); ++position) {
        if (editor.send(CodeEditor::SCI_INDICATORVALUEAT, indicator, position) != 0)
            bytes += static_cast<char>(editor.send(CodeEditor::SCI_GETCHARAT, position));
    }
    return bytes;
}

QColor colourOf(CodeEditor &editor, const char *word)
{
    editor.recolor();
    const int style = editor.send(CodeEditor::SCI_GETSTYLEAT, editor.text().toUtf8().indexOf(word)) & 0xFF;
    const int bgr = editor.send(CodeEditor::SCI_STYLEGETFORE, style);
    return {bgr & 0xFF, (bgr >> 8) & 0xFF, bgr >> 16};
}

TEST_F(Editing, IndentsAsAKernelIsTyped)
{
    const std::string wanted = "kernel void k(global int *a,\n"
                               "              int n)\n"
                               "{\n"
                               "    int i = 0; // {\n"
                               "    if (i >= n)\n"
                               "        return;\n"
                               "\n"
                               "    for (int j = 0; j < n; j++) {\n"
                               "        if (j == '}')\n"
                               "        {\n"
                               "            a[j] = 1;\n"
                               "        }\n"
                               "        else\n"
                               "            a[j] = 2;\n"
                               "        a[0]++;\n"
                               "    }\n"
                               "}\n";
    start({});
    type(QString::fromStdString(wanted).replace(QRegularExpression(u"\n +"_s), u"\n"_s).toLatin1().constData());
    EXPECT_EQ(code(), wanted);
}

TEST_F(Editing, EnterOpensAnEmptyBlockAsOneUndoStep)
{
    start(u"  if (a) {|}"_s);
    key(Qt::Key_Return);
    EXPECT_EQ(code(), "  if (a) {\n      \n  }");
    EXPECT_EQ(editor().placeOf(editor().caret()), (Place{{}, 2, 7}));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(code(), "  if (a) {}");
    EXPECT_FALSE(pane->current()->isModified());
}

TEST_F(Editing, GoesToALine)
{
    start(u"a\n    b\nc"_s);
    QTimer::singleShot(0, [this] {
        auto *dialog = pane->findChild<QInputDialog *>();
        dialog->setIntValue(2);
        dialog->accept();
    });
    actions->at("edit.goToLine")->trigger();
    EXPECT_EQ(editor().placeOf(editor().caret()), (Place{{}, 2, 5}));
}

TEST_F(Editing, TextThatIsSetByProgramCountsAsAnEdit)
{
    start(u"a"_s);
    editor().setText(u"b"_s);
    editor().append(u"c"_s);
    EXPECT_EQ(code(), "bc");
    EXPECT_TRUE(pane->current()->isModified());
}

TEST_F(Editing, TabIndentsUnlessEscapeCameFirst)
{
    start({});
    key(Qt::Key_Tab);
    EXPECT_EQ(code(), "    ");
    key(Qt::Key_Escape);
    key(Qt::Key_Tab);
    EXPECT_EQ(code(), "    ");
    EXPECT_TRUE(field->hasFocus());
}

TEST_F(Editing, LeavesTheWindowItsShortcuts)
{
    start(u"int |a;\nint b;\n"_s);
    for (const QKeyCombination keys :
         {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_R, QKeyCombination(Qt::Key_F5), Qt::SHIFT | Qt::Key_F5,
          QKeyCombination(Qt::Key_F6), QKeyCombination(Qt::Key_F8), Qt::CTRL | Qt::Key_1, Qt::CTRL | Qt::Key_N,
          Qt::CTRL | Qt::Key_G, Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::SHIFT | Qt::Key_P}) {
        int count = 0;
        QAction *action = actions->add("test", {}, {keys}, [&count] { ++count; });
        key(keys.key(), keys.keyboardModifiers());
        EXPECT_EQ(count, 1) << QKeySequence(keys).toString().toStdString();
        action->setEnabled(false);
    }
    key(Qt::Key_1, Qt::ControlModifier);
    key(Qt::Key_T, Qt::ControlModifier);
    EXPECT_EQ(code(), "int a;\nint b;\n");
}

TEST_F(Editing, EditActionsServeTheFocusedField)
{
    start({});
    type("1;");
    field->setFocus();
    type("64");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(field->text(), QString());
    actions->at("edit.redo")->trigger();
    EXPECT_EQ(field->text(), u"64"_s);
    EXPECT_EQ(code(), "1;");
    editor().setFocus();
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_X, Qt::ControlModifier);
    EXPECT_EQ(code(), "");
    QApplication::clipboard()->setText(u"a\r\nb"_s + QChar::Null + u'c');
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(code(), "a\nbc");
}

TEST_F(Editing, ColoursEachAddressSpaceInBothThemes)
{
    start(u"global constant local private __global __constant __local __private float4 barrier mine"_s);
    for (const Theme *theme : {&Theme::dark(), &Theme::light()}) {
        applyTheme(*theme);
        QApplication::processEvents();
        const std::array words = {"global", "constant", "local", "private"};
        for (std::size_t space = 0; space < words.size(); ++space) {
            EXPECT_EQ(colourOf(editor(), words.at(space)), theme->spaces.at(space).ink);
            EXPECT_EQ(colourOf(editor(), ("__"_ba + words.at(space)).constData()), theme->spaces.at(space).ink);
        }
        EXPECT_EQ(colourOf(editor(), "float4"), theme->accent.ink);
        EXPECT_EQ(colourOf(editor(), "barrier"), theme->accent.ink);
        EXPECT_EQ(colourOf(editor(), "mine"), theme->text);
    }
}

TEST_F(Editing, TogglesCommentsAndFolds)
{
    start(u"void f()\n{\n    if (a)\n\n        b();\n}\n"_s);
    editor().setSelection(2, 0, 5, 0);
    key(Qt::Key_Slash, Qt::ControlModifier);
    EXPECT_EQ(code(), "void f()\n{\n    // if (a)\n\n    //     b();\n}\n");
    key(Qt::Key_Slash, Qt::ControlModifier);
    EXPECT_EQ(code(), "void f()\n{\n    if (a)\n\n        b();\n}\n");

    pane->showPlace({{}, 3});
    key(Qt::Key_Period, Qt::ControlModifier);
    EXPECT_EQ(editor().send(CodeEditor::SCI_GETLINEVISIBLE, 4), 0);
    pane->showPlace({{}, 5});
    EXPECT_EQ(editor().send(CodeEditor::SCI_GETLINEVISIBLE, 4), 1);
}

TEST_F(Editing, ZoomIsSharedAndPersists)
{
    start({});
    const CodeEditor &first = editor();
    start({});
    key(Qt::Key_Plus, Qt::ControlModifier);
    editor().zoomIn();
    EXPECT_EQ(first.send(CodeEditor::SCI_GETZOOM), 2);
    restart();
    start({});
    EXPECT_EQ(editor().send(CodeEditor::SCI_GETZOOM), 2);
    key(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(editor().send(CodeEditor::SCI_GETZOOM), 0);
}

TEST_F(Editing, TabsCycleMoveAndTellOfThemselves)
{
    QStringList log;
    const auto note = [&log](const char *what) {
        return [&log, what](const Document *document) {
            log.append(QLatin1StringView(what) + (document == nullptr ? u"none"_s : document->text()));
        };
    };
    QObject::connect(pane, &EditorPane::opened, note("opened "));
    QObject::connect(pane, &EditorPane::currentChanged, note("current "));
    QObject::connect(pane, &EditorPane::aboutToClose, note("closing "));
    Document *first = pane->create(u"a"_s);
    Document *second = pane->create(u"b"_s);
    EXPECT_EQ(second->title(), u"untitled-2.cl"_s);
    pane->findChild<QTabBar *>()->moveTab(1, 0);
    EXPECT_EQ(pane->documents(), (QList{second, first}));
    key(Qt::Key_Tab, Qt::ControlModifier);
    key(Qt::Key_Tab, Qt::ControlModifier | Qt::ShiftModifier);
    key(Qt::Key_W, Qt::ControlModifier);
    key(Qt::Key_W, Qt::ControlModifier);
    EXPECT_EQ(log.join(u','), u"opened a,current a,opened b,current b,current a,current b,closing b,current a,"
                              "closing a,current none"_s);
    EXPECT_FALSE(actions->at("file.save")->isEnabled());
}

TEST_F(Editing, MarksCountCharactersAndFollowEdits)
{
    const QString header = scratch.write(u"h.h"_s, "int bad;\n");
    start(u"/* é😀 */ wrong(x)\nint y\n"_s);
    const QString path = pane->current()->path();
    pane->setFindings({mistakeAt({path, 1, 10}, 5), mistakeAt({path, 2, 6}, 0).asWarning(),
                       mistakeAt({path, 99, 99}, 9), mistakeAt({header, 1, 5}, 0)});
    EXPECT_EQ(underlined(editor(), CodeEditor::ErrorSquiggle), "wrong");
    EXPECT_EQ(underlined(editor(), CodeEditor::WarningSquiggle), "y");
    type("\n");
    EXPECT_TRUE(editor().findingsOnLine(1).empty());
    EXPECT_EQ(editor().findingsAt(editor().positionOf({{}, 2, 12})).size(), 1U);

    QSignalSpy moves(pane, &EditorPane::cursorMoved);
    pane->showPlace({path, 2, 10});
    EXPECT_TRUE(eventually([&moves] { return !moves.isEmpty() && moves.last() == QVariantList{2, 10}; }));
    pane->showPlace({header, 1, 5});
    EXPECT_EQ(underlined(editor(), CodeEditor::ErrorSquiggle), "bad");
    pane->setFindings({});
    EXPECT_EQ(underlined(editor(), CodeEditor::ErrorSquiggle), "");
}

TEST_F(Editing, AFixIsOneUndoStepAndIsNotAppliedTwice)
{
    start(u"printf(“é”)|\n"_s);
    const QString path = pane->current()->path();
    Finding finding = mistakeAt({path, 1, 8}, 1);
    finding.fix = Fix{{}, {{{path, 1, 8}, 1, u"\""_s}, {{path, 1, 10}, 1, u"\""_s}, {{path, 1, 12}, 0, u";"_s}}};
    pane->setFindings({finding});
    key(Qt::Key_Return, Qt::AltModifier);
    EXPECT_EQ(code(), "printf(\"é\");\n");
    pane->applyFix(*finding.fix);
    EXPECT_EQ(code(), "printf(\"é\");\n");
    EXPECT_THAT(tip("helpTip").toStdString(), HasSubstr("has changed since"));
    editor().undo();
    EXPECT_EQ(code(), "printf(“é”)\n");
}

TEST_F(Editing, FindsWithOptionsAndGoesRound)
{
    start(u"é sum Sum summary sum"_s);
    const auto words = [this](const char *name) {
        return pane->findChild<QLabel *>(QString::fromLatin1(name))->text();
    };
    key(Qt::Key_F, Qt::ControlModifier);
    type("sum");
    EXPECT_EQ(words("findCount"), u"1 of 4"_s);
    EXPECT_EQ(editor().selection(), (ByteSpan{3, 6}));
    pane->findChild<QToolButton *>(u"findCase"_s)->click();
    pane->findChild<QToolButton *>(u"findWord"_s)->click();
    key(Qt::Key_Return);
    EXPECT_EQ(words("findCount"), u"2 of 2"_s);
    key(Qt::Key_F3);
    EXPECT_EQ(words("findCount"), u"1 of 2"_s);
    EXPECT_THAT(words("findNote").toStdString(), HasSubstr("from the top"));
    key(Qt::Key_F3, Qt::ShiftModifier);
    EXPECT_EQ(words("findCount"), u"2 of 2"_s);
    pane->findChild<QToolButton *>(u"findRegex"_s)->click();
    type("(");
    EXPECT_THAT(words("findNote").toStdString(), HasSubstr("missing closing parenthesis"));
    key(Qt::Key_Escape);
    EXPECT_TRUE(editor().hasFocus());
    EXPECT_EQ(underlined(editor(), CodeEditor::SearchMatch), "");
}

TEST_F(Editing, ReplacesOneAndThenAllAsOneUndoStep)
{
    start(u"a[1] é a[22]\na[3] z"_s);
    key(Qt::Key_H, Qt::ControlModifier);
    pane->findChild<QToolButton *>(u"findRegex"_s)->click();
    type(R"(a\[(\d+)\])");
    key(Qt::Key_Tab);
    type("a[\\1+0]\n");
    EXPECT_EQ(code(), "a[1+0] é a[22]\na[3] z");
    pane->findChild<QToolButton *>(u"replaceAll"_s)->click();
    EXPECT_EQ(code(), "a[1+0] é a[22+0]\na[3+0] z");
    editor().undo();
    EXPECT_EQ(code(), "a[1+0] é a[22]\na[3] z");
}

TEST_F(Editing, OffersNoReplacingInCodeThatIsReadOnly)
{
    const auto *replaceAll = pane->findChild<QToolButton *>(u"replaceAll"_s);
    pane->lend(u"/example.cl"_s, u"int a;"_s, Document::Custody::LentReadOnly);
    key(Qt::Key_H, Qt::ControlModifier);
    EXPECT_FALSE(replaceAll->isEnabled());
    start(u"int a;"_s);
    EXPECT_TRUE(replaceAll->isEnabled());
}

TEST_F(Editing, TheContextMenuOffersWhatIsPossible)
{
    start(u"int a;"_s);
    QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(&editor(), &event);
    auto *menu = editor().findChild<QMenu *>(u"editorMenu"_s);
    ASSERT_NE(menu, nullptr);
    std::map<QString, QAction *> items;
    for (QAction *action : menu->actions())
        items[action->text().section(u'\t', 0, 0)] = action;
    EXPECT_FALSE(items.at(u"Undo"_s)->isEnabled());
    menu->close();
    items.at(u"Comment or uncomment"_s)->trigger();
    EXPECT_EQ(code(), "// int a;");
}

} // namespace

} // namespace clatelier
