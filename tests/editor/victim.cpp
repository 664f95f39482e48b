// A window for the recovery tests to kill. It edits the file that it is given and a new document, and never saves.
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "ui/actions.h"

#include <QApplication>
#include <QTimer>

int main(int argc, char **argv)
{
    using namespace clatelier;
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"clatelier"_s);
    QWidget window;
    Actions actions(&window);
    EditorPane pane(actions, &window);
    Document *file = pane.open(QApplication::arguments().value(1));
    if (file == nullptr)
        return 1;
    file->editor().append(u"// späť\n"_s);
    file->setAttachment(u"global = [64]"_s, true);
    pane.create(u"// new\n"_s)->editor().append(u"int typed;\n"_s);
    // It must not outlive a test that has itself crashed.
    QTimer::singleShot(std::chrono::minutes(5), &QApplication::quit);
    return QApplication::exec();
}
