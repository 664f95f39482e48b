#include "limits/limits_view.h"

#include "limits/limit_words.h"
#include "limits/measure_bar.h"
#include "speed/roofline.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace clatelier {

LimitsView::LimitsView(LimitsStore *store, QWidget *parent)
    : ScrollArea(parent), m_bar(new MeasureBar), m_ridge(makeLabel({}))
{
    setObjectName("limits"_L1);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    m_ridge->setObjectName("ridge"_L1);
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins(16, 12, 16, 12);
    grid->setSpacing(12);
    grid->addWidget(m_bar, 0, 0, 1, 2);
    int place = 2;
    for (const LimitWords &words : wordsOfLimits(nullptr)) {
        auto *card = new QFrame;
        setRole(card, "card");
        QLabel *figure = m_figures.emplace_back(makeLabel({}));
        figure->setObjectName(words.id);
        figure->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto *lines = new QVBoxLayout(card);
        lines->setContentsMargins(14, 10, 14, 10);
        lines->setSpacing(3);
        lines->addWidget(makeLabel(words.title, "heading"));
        lines->addWidget(figure);
        lines->addWidget(makeLabel(words.meaning, "muted"));
        lines->addStretch();
        grid->addWidget(card, place / 2, place % 2);
        grid->setColumnStretch(place++ % 2, 1);
    }
    grid->addWidget(m_ridge, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);

    connect(m_bar, &MeasureBar::limitsChanged, this, &LimitsView::showLimits);
    m_bar->setStore(store);
}

void LimitsView::setDevice(const Device &device)
{
    m_bar->setDevice(device);
}

void LimitsView::showLimits()
{
    const std::optional<MeasuredLimits> measured = m_bar->measured();
    const std::vector<LimitWords> words = wordsOfLimits(measured ? &measured->limits : nullptr);
    for (std::size_t index = 0; index < words.size(); ++index) {
        setLiveText(m_figures[index], words[index].figure);
        setRole(m_figures[index], measured ? "title" : "muted");
    }
    setLiveText(m_ridge, measured ? Text::tr("Below %1 operations for each byte, memory bounds a kernel on this "
                                             "device, and above that arithmetic does. The roofline in the Speed tab "
                                             "shows where yours lies.")
                                        .args(Text::real(ridgeOf(measured->limits), 2))
                                  : Text());
}

} // namespace clatelier
