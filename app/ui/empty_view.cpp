#include "ui/empty_view.h"

#include "ui/live.h"

#include <QLabel>
#include <QVBoxLayout>

namespace clatelier {

EmptyView::EmptyView(const Text &title, const Text &advice, QWidget *parent)
    : QWidget(parent), m_title(makeLabel(title, "heading")), m_advice(makeLabel(advice, "muted"))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 6, 24, 6);
    layout->addStretch();
    for (QLabel *label : {m_title, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addStretch();
}

void EmptyView::setTexts(const Text &title, const Text &advice)
{
    setLiveText(m_title, title);
    setLiveText(m_advice, advice);
}

} // namespace clatelier
