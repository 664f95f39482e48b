// What the window shows of the checkpoints: their commands, a strip for the status bar and the view Changes.
#pragma once

#include "presenter/checkpoint_deck.h"

class QLabel;

namespace clatelier {

class Actions;
class DiffView;

class CheckpointTools : public QObject
{
    Q_OBJECT

public:
    /// Checkpoints are made of `lesson` while that is in sight, and else of the Playground.
    CheckpointTools(Actions &actions, PlaygroundPage &playground, Workbench &lesson);

    [[nodiscard]] CheckpointDeck &deck() { return m_deck; }
    /// For the caller to place. It hides while there are no checkpoints.
    [[nodiscard]] QWidget *strip() const { return m_strip; }

    /// Page Down and Page Up then step, wherever the focus is.
    void setClickerOn(bool isOn);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addCommands(Actions &actions, Workbench &lesson);
    void fillStrip();
    void makeChangesView();
    void askWhatToOpen();
    void askWhereToSave();
    void refresh();

    const Actions &m_actions;
    PlaygroundPage &m_playground;
    CheckpointDeck m_deck;
    QWidget *m_strip;
    QLabel *m_count;
    /// Made with the first checkpoint.
    QWidget *m_changes = nullptr;
    DiffView *m_diff = nullptr;
};

} // namespace clatelier
