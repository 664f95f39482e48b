// Presenter mode: the window on a projector, with large type, the code and one view. It stores nothing.
#pragma once

#include "presenter/checkpoint_tools.h"

#include <QPointer>

class QAction;
class QMainWindow;

namespace clatelier {

class ClassroomPage;
class LearnPage;
class Spotlight;
struct Theme;

class Presenter : public QObject
{
    Q_OBJECT

public:
    Presenter(QMainWindow &window, Actions &actions, ClassroomPage &page, PlaygroundPage &playground, LearnPage &learn);

    [[nodiscard]] CheckpointTools &checkpoints() { return m_checkpoints; }
    /// For the status bar. It hides outside the mode.
    [[nodiscard]] QWidget *strip() const { return m_strip; }
    /// What is hidden during the mode.
    void setFurniture(const QList<QWidget *> &furniture) { m_furniture = furniture; }

    [[nodiscard]] bool isOn() const { return m_normal.has_value(); }
    /// Applies it, or its form for the projector.
    void setTheme(const Theme &theme);
    /// QWidget::saveGeometry() as it is outside the mode.
    [[nodiscard]] QByteArray normalGeometry() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Normal
    {
        const Theme *theme = nullptr;
        QByteArray geometry;
        Qt::WindowStates state;
    };

    void addCommands(Actions &actions);
    void fillStrip();
    void enter();
    void leave();
    /// Of the benches and the commands, on the way in and out.
    void showMode();
    void project();
    void moveSpotlight();
    [[nodiscard]] Workbench &frontBench() const;

    QMainWindow &m_window;
    const Actions &m_actions;
    PlaygroundPage &m_playground;
    LearnPage &m_learn;
    CheckpointTools m_checkpoints;
    QWidget *m_strip;
    QWidget *m_runButton = nullptr;
    QWidget *m_checkButton = nullptr;
    QList<QWidget *> m_furniture;
    /// While the mode is on.
    std::optional<Normal> m_normal;
    /// Steps from the size that suits the screen.
    int m_zoom = 0;
    QList<QPointer<Spotlight>> m_spotlights;
};

} // namespace clatelier
