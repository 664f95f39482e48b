#include "ladders/rung_panel.h"

#include "kernels/ladder_words.h"
#include "reader/diff_view.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace clatelier {

namespace {

Text outcomeOfRung(const Climb &climb, std::size_t rung)
{
    const SweepPoint &point = climb.points[rung];
    if (const Finding *reason = point.reason())
        return Text::joined({reason->title, reason->hint}, u" "_s);
    if (!point.isValid())
        return {};
    Text gain;
    if (rung > 0 && climb.rateOf(rung - 1) > 0) {
        gain = differClearly(point.times.kernel, climb.points[rung - 1].times.kernel)
                   ? Text::tr("Here it is %1× as fast as the rung before.")
                         .args(Text::real(climb.rateOf(rung) / climb.rateOf(rung - 1), 3))
                   : Text::tr("Here it is about as fast as the rung before.");
    }
    return Text::joined({gain, Text::tr("Result: %1.", "such as: as expected").args(climb.statusOf(rung))}, u" "_s);
}

} // namespace

RungPanel::RungPanel(QWidget *parent)
    : QWidget(parent),
      m_title(makeLabel({}, "title")),
      m_idea(makeLabel({})),
      m_outcome(makeLabel({})),
      m_diff(new DiffView(this))
{
    m_title->setObjectName("rungTitle"_L1);
    m_idea->setObjectName("rungIdea"_L1);
    m_outcome->setObjectName("rungOutcome"_L1);
    auto *open = new QPushButton;
    open->setObjectName("openRung"_L1);
    open->setAutoDefault(false);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    auto *top = new QHBoxLayout;
    layout->addLayout(top);
    top->addWidget(m_title, 1);
    top->addWidget(open);
    layout->addWidget(m_idea);
    layout->addWidget(m_outcome);
    layout->addWidget(m_diff, 1);
    connect(open, &QPushButton::clicked, this, &RungPanel::playgroundWanted);
    onLanguageChange(this, [open] { open->setText(tr("Open in the Playground")); });
}

void RungPanel::setClimb(const Climb &climb, std::size_t rung)
{
    const std::vector<Rung> &rungs = climb.ladder.rungs;
    const RungSource source = sourceOf(climb.ladder, rungs[rung]);
    setLiveText(m_title, titleOf(rungs[rung]));
    setLiveText(m_idea, Text::verbatim(source.idea));
    const Text outcome = outcomeOfRung(climb, rung);
    setLiveText(m_outcome, outcome);
    m_outcome->setVisible(!outcome.isEmpty());
    const Theme &theme = Theme::current();
    m_outcome->setStyleSheet("color: "_L1 +
                             (climb.points[rung].reason() != nullptr ? theme.error.ink : theme.mutedText).name());
    if (rung == 0) {
        m_diff->setSource(titleOf(rungs[0]), source.code);
    } else {
        m_diff->setSources(titleOf(rungs[rung - 1]), sourceOf(climb.ladder, rungs[rung - 1]).code, titleOf(rungs[rung]),
                           source.code);
    }
}

} // namespace clatelier
