// The window's own commands, and the menus that it fills itself.
#include "devices/devices_page.h"
#include "editor/editor_pane.h"
#include "playground/playground_page.h"
#include "presenter/presenter.h"
#include "shell/command_search.h"
#include "shell/main_window.h"
#include "shell/run_settings_dialog.h"
#include "ui/dividers.h"
#include "ui/motion.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>

namespace clatelier {

namespace {

/// In that language itself, for those who cannot read the present one.
QString nameOfLanguage(const QString &code)
{
    const QLocale locale(code);
    QString name = code == "en"_L1 ? u"English"_s : locale.nativeLanguageName();
    // As in "español de España".
    if (name.endsWith(locale.nativeTerritoryName()))
        name = name.section(u' ', 0, 0);
    return locale.toUpper(name.left(1)) + name.mid(1);
}

} // namespace

void MainWindow::addActions()
{
    m_actions.add("file.ladders", Text::tr("&Ladders…"), {}, [this] { showLadders(); });
    m_actions.add("file.quit", Text::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); });
    m_actions.add("page.learn", Text::tr("L&earn"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L}, [this] { showPage(Learn); });
    m_actions.add("page.playground", Text::tr("&Playground"), {Qt::CTRL | Qt::Key_1}, [this] { showPage(Playground); });
    m_actions.add("page.devices", Text::tr("&Devices"), {Qt::CTRL | Qt::Key_2}, [this] { showPage(Devices); });
    m_actions.add("page.classroom", Text::tr("Classr&oom"), {Qt::CTRL | Qt::Key_3}, [this] { showPage(Classroom); });
    m_actions.add("view.nextDivider", Text::tr("Mo&ve a divider", "a line between two panes"), {nextDividerKeys},
                  [this] { focusNextDivider(*this); });
    m_actions.add("devices.refresh", Text::tr("&Look for devices again"), {}, [this] { findDevices(); });
    m_actions.add("devices.remotes", Text::tr("&Other machines…"), {}, [this] { m_devicesPage->showRemotes(); });
    m_actions.add("run.settings", Text::tr("&Time limit and repeats…"), {}, [this] {
        if (askRunSettings(this, m_preferences)) {
            m_preferences.save();
            applyPreferences();
        }
    });
    m_actions.add("help.quickStart", Text::tr("&Quick start"), {}, [this] { m_learn->openLesson(quickStartId); });
    m_actions.add("help.commands", Text::tr("Find a &command…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, [this] {
        auto *search = new CommandSearch(servedCommands(), this);
        search->setAttribute(Qt::WA_DeleteOnClose);
        search->open();
    });
    m_actions.add("help.about", Text::tr("&About Clatelier"), {}, [this] {
        QMessageBox::about(this, tr("About Clatelier"),
                           tr("Clatelier %1 is a workbench for learning OpenCL, made with Qt %2.\n\nIt is free "
                              "software under the GNU General Public "
                              "License, version 3, and comes without warranty. The examples are under the MIT licence.")
                               .arg(QApplication::applicationVersion(), QString::fromLatin1(qVersion())));
    });
    addThemeActions();
}

void MainWindow::addThemeActions()
{
    auto *group = new QActionGroup(this);
    const auto add = [&](const char *id, const Text &title, ThemeChoice choice) {
        QAction *action = group->addAction(m_actions.add(id, title, {}, [this, choice] {
            m_preferences.theme = choice;
            m_preferences.save();
            m_presenter->setTheme(themeFor(choice));
        }));
        action->setCheckable(true);
        action->setChecked(m_preferences.theme == choice);
    };
    add("theme.system", Text::tr("Theme of the &system"), ThemeChoice::System);
    add("theme.light", Text::tr("&Light theme"), ThemeChoice::Light);
    add("theme.dark", Text::tr("&Dark theme"), ThemeChoice::Dark);

    QAction *animation = m_actions.add("view.animation", Text::tr("&Use animation"), {}, [this] {
        m_preferences.isAnimated = !m_preferences.isAnimated;
        m_preferences.save();
        allowAnimation(m_preferences.isAnimated);
    });
    animation->setCheckable(true);
    animation->setChecked(m_preferences.isAnimated);
}

QMenu *MainWindow::makeRecentMenu()
{
    auto *menu = new QMenu(this);
    menu->setObjectName(u"recentFiles"_s);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString &path : m_playground->editor().recentFiles())
            menu->addAction(QString(path).replace(u'&', "&&"_L1), this, [this, path] { m_playground->open(path); });
        if (menu->isEmpty())
            menu->addAction(tr("Files that you open or save appear here"))->setEnabled(false);
    });
    return menu;
}

QMenu *MainWindow::makeLanguageMenu()
{
    auto *menu = new QMenu(this);
    auto *group = new QActionGroup(this);
    for (const QString &code : Language::available()) {
        QAction *action = group->addAction(menu->addAction(nameOfLanguage(code), this, [this, code] {
            m_preferences.language = code;
            m_preferences.save();
            m_language.select(code);
        }));
        action->setObjectName("language."_L1 + code);
        action->setCheckable(true);
        action->setChecked(code == m_language.code());
    }
    return menu;
}

} // namespace clatelier
