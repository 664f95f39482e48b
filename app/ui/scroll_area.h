// A scroll area that measures its contents only once it is in sight. Qt's own lays out all their text again for each
// new parent and each change of style, which is most of what a hidden view costs.
#pragma once

#include <QScrollArea>

namespace clatelier {

class ScrollArea : public QScrollArea
{
public:
    using QScrollArea::QScrollArea;

protected:
    bool event(QEvent *event) override;

private:
    bool m_isStale = false;
};

} // namespace clatelier
