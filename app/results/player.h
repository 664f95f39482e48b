// The controls that play a run's frames, or step through them.
#pragma once

#include "runtime/run_outcome.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace clatelier {

class Player : public QWidget
{
    Q_OBJECT

public:
    /// It moves on only when `isReady`, so that a slow view plays slowly instead of showing nothing.
    explicit Player(std::function<bool()> isReady);

    /// Stands at the end and, unless animation is off, plays once from the start as soon as it is seen. Hidden for a
    /// run without frames.
    void load(const RunOutcome &outcome);
    void pause();
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    /// Nothing at the end of the run.
    [[nodiscard]] std::optional<std::size_t> frame() const;

Q_SIGNALS:
    void frameChanged();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void play();
    void advance();
    void showState();

    std::function<bool()> m_isReady;
    QToolButton *m_button;
    QSlider *m_slider;
    QLabel *m_label;
    /// For each position of the slider.
    std::vector<Text> m_titles;
    bool m_playsWhenSeen = false;
    QTimer m_timer;
};

} // namespace clatelier
