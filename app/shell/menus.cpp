#include "shell/menus.h"

#include "ui/actions.h"
#include "ui/live.h"

#include <QMenu>
#include <QMenuBar>

namespace clatelier {

void addMenus(QMenuBar *bar, const Actions &actions, QMenu *recent, QMenu *languages, const Actions *learn,
              QMenu *courses)
{
    const auto entitled = [](QMenu *menu, const Text &title) {
        onLanguageChange(menu, [menu, title] { menu->setTitle(title.toString()); });
        return menu;
    };
    // "-" is a separator.
    const auto fill = [&](QMenu *menu, const QByteArray &ids) {
        for (const QByteArray &id : ids.split(' ')) {
            if (id == "-")
                menu->addSeparator();
            else
                menu->addAction((id.startsWith("learn.") ? *learn : actions).at(id.constData()));
        }
        return menu;
    };
    const auto add = [&](const Text &title, const QByteArray &ids) {
        return fill(entitled(bar->addMenu(QString()), title), ids);
    };

    QMenu *file = add(Text::tr("&File"), "file.new");
    fill(entitled(file->addMenu(QString()), Text::tr("New &host program")), "file.newC file.newCpp file.newPython");
    fill(file, "file.open file.examples file.ladders cuda.open");
    file->addMenu(entitled(recent, Text::tr("Open &recent")));
    fill(file, "- file.save file.saveAs file.saveExperiment file.export teach.makeLesson - file.close file.quit");
    add(Text::tr("&Edit"), "edit.undo edit.redo - edit.cut edit.copy edit.paste edit.selectAll - edit.find "
                           "edit.findNext edit.findPrevious "
                           "edit.replace - edit.complete edit.quickFix edit.toggleComment edit.toggleFold - "
                           "edit.goToDefinition edit.goToLine");
    QMenu *view = add(Text::tr("&View"),
                      "page.learn page.playground page.devices page.classroom - view.memory view.cost view.results "
                      "view.timings view.timeline view.speed "
                      "view.launch - view.nextProblem view.nextPane view.nextDivider "
                      "view.nextTab view.previousTab - view.zoomIn view.zoomOut view.zoomReset view.wrapLines -");
    fill(entitled(view->addMenu(QString()), Text::tr("T&heme")), "theme.system theme.light theme.dark");
    view->addMenu(entitled(languages, Text::tr("&Language")));
    fill(view, "view.animation");
    if (learn != nullptr) {
        QMenu *course = add(Text::tr("&Learn"),
                            "learn.check learn.hint - learn.solution learn.versions learn.reset learn.playground - "
                            "learn.next learn.previous learn.map learn.back learn.search learn.glossary - "
                            "learn.export learn.import - teach.openPack teach.handIn teach.handout");
        if (courses != nullptr)
            course->insertMenu(actions.at("teach.openPack"), entitled(courses, Text::tr("S&witch course")));
    }
    add(Text::tr("&Run", "title of a menu"), "run.run run.stop - run.settings devices.refresh devices.remotes");
    add(Text::tr("&Step", "title of the menu for stepping through a run"),
        "debug.play debug.step debug.stepBack debug.nextBarrier debug.previousBarrier debug.toStart debug.toEnd - "
        "debug.toggleBreakpoint debug.continue debug.continueBack");
    add(Text::tr("&Class"), "class.hand class.copy class.lesson class.handIn class.leave - "
                            "class.poll class.send class.pause class.end - class.tools teach.packs teach.grade");
    add(Text::tr("&Present", "title of a menu"),
        "present.mode present.spotlight present.side - checkpoint.add checkpoint.next checkpoint.previous - "
        "checkpoint.open checkpoint.save checkpoint.close");
    add(Text::tr("&Help"), "help.quickStart help.commands edit.showHelp - help.about");
}

void replaceAction(QAction *hidden, QAction *shown)
{
    for (QObject *place : hidden->associatedObjects()) {
        if (auto *widget = qobject_cast<QWidget *>(place); widget != nullptr && widget->isWindow()) {
            widget->insertAction(hidden, shown);
            widget->removeAction(hidden);
        }
    }
}

} // namespace clatelier
