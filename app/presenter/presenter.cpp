#include "presenter/presenter.h"

#include "classroom/classroom_page.h"
#include "editor/editor_pane.h"
#include "learn/learn_page.h"
#include "learn/lesson_bench.h"
#include "playground/playground_page.h"
#include "presenter/spotlight.h"
#include "ui/buttons.h"
#include "ui/projector.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMainWindow>
#include <QPushButton>
#include <QScreen>

#include <cmath>

namespace clatelier {

namespace {

constexpr int mostProjectorZoom = 4;

/// The wall is as large whatever the projector's resolution, so the type takes the same share of every screen.
double projectorScaleFor(QSize screen, int zoom)
{
    const double share = std::min(screen.width() / 1280.0, screen.height() / 720.0);
    // In steps, since each change restyles the whole window.
    return std::max(std::round(6 * share) / 4, 1.25) * std::pow(1.1, zoom);
}

} // namespace

Presenter::Presenter(QMainWindow &window, Actions &actions, ClassroomPage &page, PlaygroundPage &playground,
                     LearnPage &learn)
    : m_window(window),
      m_actions(actions),
      m_playground(playground),
      m_learn(learn),
      m_checkpoints(actions, playground, learn.bench()),
      m_strip(new QWidget)
{
    addCommands(actions);
    fillStrip();
    page.addCard(Text::tr("Present on a projector"),
                 Text::tr("Full screen, large type and no solutions; F4 starts and ends it. Make checkpoints as you "
                          "code, step through them with a clicker, and save them for students to replay."),
                 {actions.at("present.mode"), actions.at("checkpoint.open")});
    for (Workbench *bench : std::initializer_list<Workbench *>{&playground, &learn.bench()})
        connect(&bench->editor(), &EditorPane::currentChanged, this, &Presenter::moveSpotlight);
    learn.installEventFilter(this);
    window.installEventFilter(this);
    m_strip->hide();
}

void Presenter::addCommands(Actions &actions)
{
    const auto addSwitch = [&actions](const char *id, const Text &title, const QList<QKeySequence> &keys,
                                      const std::function<void()> &command) {
        QAction *action = actions.add(id, title, keys, command);
        action->setCheckable(true);
        action->setAutoRepeat(false);
        return action;
    };
    // Not Escape: the editor uses that, and many clickers send it.
    addSwitch("present.mode", Text::tr("&Presenter mode"), {Qt::Key_F4}, [this] { isOn() ? leave() : enter(); });
    addSwitch("present.spotlight", Text::tr("&Spotlight"), {Qt::Key_F2}, [this] {
        moveSpotlight();
    })->setEnabled(false);
    actions
        .add("present.side", Text::tr("Si&de column"), {Qt::SHIFT | Qt::Key_F4},
             [this] { frontBench().toggleSideColumn(); })
        ->setEnabled(false);
    for (const Actions *commands : {&m_actions, &m_learn.commands()}) {
        for (const auto &[id, change] : {std::pair("view.zoomIn", 1), {"view.zoomOut", -1}, {"view.zoomReset", 0}}) {
            connect(commands->at(id), &QAction::triggered, this, [this, steps = change] {
                if (!isOn())
                    return;
                m_zoom = steps == 0 ? 0 : std::clamp(m_zoom + steps, -mostProjectorZoom, mostProjectorZoom);
                project();
            });
        }
    }
}

void Presenter::fillStrip()
{
    m_strip->setObjectName(u"presenterStrip"_s);
    m_strip->setStyleSheet(u"QPushButton { padding: 1px 10px; }"_s);
    auto *row = new QHBoxLayout(m_strip);
    row->setContentsMargins(10, 0, 4, 0);
    const auto add = [row](const char *name, QPushButton *button) {
        button->setObjectName(QLatin1StringView(name));
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return button;
    };
    m_runButton = add("presenterRun", makeButton(m_actions.at("run.run")));
    m_checkButton = add("presenterCheck", makeButton(m_learn.commands().at("learn.check")));
    m_checkButton->hide();
    add("presenterSpotlight", makeButton(m_actions.at("present.spotlight")));
    add("presenterSide", makeButton(m_actions.at("present.side")));
    add("presenterLeave", makeButton("", Text::tr("End (F4)", "leave presenter mode"),
                                     [this] { m_actions.at("present.mode")->trigger(); }));
}

void Presenter::setTheme(const Theme &theme)
{
    if (!m_normal) {
        applyTheme(theme);
        return;
    }
    m_normal->theme = &theme;
    project();
}

QByteArray Presenter::normalGeometry() const
{
    return m_normal ? m_normal->geometry : m_window.saveGeometry();
}

void Presenter::enter()
{
    m_normal = {&Theme::current(), m_window.saveGeometry(), m_window.windowState()};
    if (!m_learn.isVisible())
        Q_EMIT m_playground.wanted();
    // Or large type could push the window's edge off the screen.
    m_window.setMinimumSize(1, 1);
    m_window.setWindowState(m_window.windowState() | Qt::WindowFullScreen);
    project();
    showMode();
}

void Presenter::leave()
{
    const Normal normal = std::exchange(m_normal, {}).value_or(Normal{&Theme::light()});
    applyTheme(*normal.theme);
    showMode();
    m_window.setWindowState(normal.state);
    // Not before the layouts have shrunk, or their old minimum would enlarge the window.
    QTimer::singleShot(0, this, [this] {
        if (!isOn()) {
            m_window.setMinimumSize(0, 0);
            m_window.layout()->invalidate();
        }
    });
}

void Presenter::showMode()
{
    for (QWidget *widget : std::as_const(m_furniture))
        widget->setVisible(!isOn());
    m_strip->setVisible(isOn());
    m_playground.setPresenting(isOn());
    m_learn.bench().setPresenting(isOn());
    for (const char *id : {"learn.solution", "learn.versions"})
        m_learn.commands().at(id)->setVisible(!isOn());
    for (const char *id : {"present.spotlight", "present.side"})
        m_actions.at(id)->setEnabled(isOn());
    m_actions.at("present.spotlight")->setChecked(false);
    moveSpotlight();
    m_checkpoints.setClickerOn(isOn());
    if (frontBench().editor().isVisible())
        frontBench().editor().setFocus();
}

void Presenter::project()
{
    // The desktop can take a window out of full screen.
    const QSize room = m_window.isFullScreen() ? m_window.screen()->size() : m_window.size();
    if (m_normal)
        applyProjectorTheme(m_normal->theme->isDark, projectorScaleFor(room, m_zoom));
}

void Presenter::moveSpotlight()
{
    for (const QPointer<Spotlight> &spotlight : std::exchange(m_spotlights, {}))
        delete spotlight.data();
    if (!m_actions.at("present.spotlight")->isChecked())
        return;
    for (const Workbench *bench : std::initializer_list<Workbench *>{&m_playground, &m_learn.bench()}) {
        if (CodeEditor *editor = bench->editor().currentEditor())
            m_spotlights.append(new Spotlight(*editor));
    }
}

Workbench &Presenter::frontBench() const
{
    return m_learn.isVisible() ? static_cast<Workbench &>(m_learn.bench()) : m_playground;
}

bool Presenter::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == &m_learn && (event->type() == QEvent::Show || event->type() == QEvent::Hide)) {
        m_runButton->setVisible(event->type() == QEvent::Hide);
        m_checkButton->setVisible(event->type() == QEvent::Show);
    } else if (watched == &m_window && event->type() == QEvent::Resize && isOn()) {
        // It may have gone to another screen, or the projector has been plugged in.
        QMetaObject::invokeMethod(this, &Presenter::project, Qt::QueuedConnection);
    }
    return false;
}

} // namespace clatelier
