#include "results/player.h"

#include "ui/live.h"
#include "ui/motion.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace clatelier {

Player::Player(std::function<bool()> isReady)
    : m_isReady(std::move(isReady)),
      m_button(new QToolButton),
      m_slider(new QSlider(Qt::Horizontal)),
      m_label(new QLabel)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_button);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_label);
    m_button->setObjectName("playButton"_L1);
    m_slider->setObjectName("frameSlider"_L1);
    m_slider->setMaximum(0);
    m_label->setObjectName("stepLabel"_L1);
    m_label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    connect(&m_timer, &QTimer::timeout, this, &Player::advance);
    connect(m_button, &QToolButton::clicked, this, [this] { isPlaying() ? pause() : play(); });
    connect(m_slider, &QSlider::sliderPressed, this, &Player::pause);
    connect(m_slider, &QSlider::actionTriggered, this, &Player::pause);
    connect(m_slider, &QSlider::valueChanged, this, [this] {
        showState();
        Q_EMIT frameChanged();
    });
    onLanguageChange(this, [this] {
        m_slider->setAccessibleName(tr("Step", "a noun"));
        const auto widthOf = [this](const QString &text) { return fontMetrics().horizontalAdvance(text); };
        m_button->setMinimumWidth(std::max(widthOf(tr("Play")), widthOf(tr("Pause"))) + 26);
        showState();
    });
}

void Player::load(const RunOutcome &outcome)
{
    m_timer.stop();
    m_titles.clear();
    const std::vector<LaunchTiming> &launches = outcome.times.launches;
    bool reachesEnd = true;
    for (const AnimationFrame &frame : outcome.frames) {
        const bool isKnown = frame.launch < launches.size();
        const std::uint64_t steps = isKnown ? launches[frame.launch].steps : outcome.frames.back().steps;
        const bool needsName = isKnown && outcome.frames.front().launch != outcome.frames.back().launch;
        m_titles.push_back(needsName
                               ? Text::tr("%1, step %2 of %3").args(launches[frame.launch].kernel, frame.steps, steps)
                               : Text::tr("Step %1 of %2").args(frame.steps, steps));
        reachesEnd = frame.launch + 1 >= launches.size() && frame.steps >= steps;
    }
    if (!reachesEnd)
        m_titles.push_back(Text::tr("End of the run"));

    const int last = std::max(static_cast<int>(m_titles.size()) - 1, 0);
    QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(last);
    m_slider->setValue(last);
    quiet.unblock();
    // A film of some four seconds, unless that is too quick or too slow to follow.
    m_timer.setInterval(std::clamp(4000 / (last + 1), 33, 400));
    m_label->setMinimumWidth(0);
    m_playsWhenSeen = last > 0 && isAnimated();
    setVisible(last > 0);
    if (m_playsWhenSeen && isVisible())
        play();
    showState();
}

std::optional<std::size_t> Player::frame() const
{
    return m_slider->value() < m_slider->maximum() ? std::optional<std::size_t>(m_slider->value()) : std::nullopt;
}

void Player::play()
{
    m_playsWhenSeen = false;
    m_timer.start();
    if (!frame())
        m_slider->setValue(0);
    showState();
}

void Player::pause()
{
    m_playsWhenSeen = false;
    m_timer.stop();
    showState();
}

void Player::advance()
{
    if (!m_isReady())
        return;
    m_slider->setValue(m_slider->value() + 1);
    if (!frame())
        pause();
}

void Player::showState()
{
    m_button->setText(isPlaying() ? tr("Pause") : tr("Play"));
    if (m_titles.empty())
        return;
    m_label->setText(m_titles.at(m_slider->value()).toString());
    // It only grows, so that the slider holds still.
    m_label->setMinimumWidth(std::max({m_label->minimumWidth(), m_label->sizeHint().width(),
                                       fontMetrics().horizontalAdvance(m_titles.back().toString()) + 8}));
}

void Player::showEvent(QShowEvent * /*event*/)
{
    if (m_playsWhenSeen && isAnimated())
        play();
    else
        pause();
}

void Player::hideEvent(QHideEvent * /*event*/)
{
    m_playsWhenSeen = m_playsWhenSeen || isPlaying();
    m_timer.stop();
}

} // namespace clatelier
