#include "limits/measure_bar.h"

#include "ui/live.h"
#include "ui/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace clatelier {

MeasureBar::MeasureBar(QWidget *parent)
    : QWidget(parent), m_state(makeLabel({})), m_progress(new QProgressBar), m_button(new QPushButton)
{
    m_state->setObjectName("limitsState"_L1);
    m_progress->setObjectName("limitsProgress"_L1);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(110, 10);
    m_button->setObjectName("measureLimits"_L1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_state, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_button);
    // One button for both, so that the focus stays where it is.
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (isMeasuring())
            m_store->stop();
        else
            measure();
    });
    onLanguageChange(this, [this] { showState(); });
}

void MeasureBar::setStore(LimitsStore *store)
{
    if (m_store != nullptr)
        m_store->disconnect(this);
    m_store = store;
    connect(store, &LimitsStore::progressed, this, &MeasureBar::showState);
    connect(store, &LimitsStore::limitsChanged, this, &MeasureBar::showState);
    connect(store, &LimitsStore::limitsChanged, this, &MeasureBar::limitsChanged);
    setDevice(m_device);
}

void MeasureBar::setDevice(std::optional<Device> device)
{
    m_device = std::move(device);
    showState();
    Q_EMIT limitsChanged();
}

std::optional<MeasuredLimits> MeasureBar::measured() const
{
    return m_store != nullptr && m_device ? m_store->find(*m_device) : std::nullopt;
}

void MeasureBar::measure()
{
    if (isMeasurable() && !isMeasuring())
        m_store->measure(*m_device);
}

bool MeasureBar::isMeasurable() const
{
    return m_store != nullptr && m_device && m_device->type != DeviceType::Simulator;
}

bool MeasureBar::isMeasuring() const
{
    return isMeasurable() && m_store->isMeasuring(*m_device);
}

void MeasureBar::showState()
{
    const std::optional<MeasuredLimits> known = measured();
    const Finding *failure = isMeasurable() ? m_store->failureOf(*m_device) : nullptr;
    Text state;
    if (!isMeasurable()) {
        state = Text::joined({m_device ? Text::tr("The simulator has no speed that is worth measuring.") : Text(),
                              Text::tr("Choose a real device.")},
                             u" "_s);
    } else if (isMeasuring()) {
        const Text &link = m_store->linkActivity();
        state = link.isEmpty() ? Text::tr("Measuring %1…").args(m_device->name) : link;
    } else if (failure != nullptr) {
        state = Text::joined({failure->title, failure->explanation, failure->hint, Text::verbatim(failure->ownWords)},
                             u" "_s);
    } else if (known) {
        state = Text::tr("Limits measured on %1.", "a date and a time")
                    .args(QLocale().toString(known->when.toLocalTime(), QLocale::ShortFormat));
    } else {
        state = Text::tr("Measuring the limits takes a few seconds. Other busy programs lower them.");
    }
    setLiveText(m_state, state);
    setRole(m_state, failure != nullptr ? "heading" : "muted");
    m_progress->setVisible(isMeasuring());
    m_progress->setValue(isMeasuring() ? m_store->percentDone() : 0);
    m_progress->setAccessibleName(state.toString());
    m_button->setEnabled(isMeasurable());
    if (isMeasuring())
        m_button->setText(Text::tr("Stop").toString());
    else
        m_button->setText(known ? tr("Measure again") : tr("Measure the limits"));
    setRole(m_button, known || isMeasuring() ? "" : "primary");
}

} // namespace clatelier
