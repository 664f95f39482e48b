// Tells the story of what is selected: where a cell's value came from, or all that a work-item touches.
#pragma once

#include "memory/stage.h"

#include <QTextBrowser>

namespace clatelier {

/// The readout for what is under the pointer.
Text describeTarget(const MemoryHistory &history, const FlatSource &source, const Viewpoint &view,
                    const Target &target);

class Inspector : public QTextBrowser
{
    Q_OBJECT

public:
    Inspector();

    /// The story of a cell can always be closed.
    void tell(const Stage &stage, bool canClose);

Q_SIGNALS:
    /// Without a region in `cell`, the work-item of the event is meant.
    void momentChosen(clatelier::EventId event, const clatelier::MemoryCell &cell);
    void recordedOrderChosen();
    void dismissed();

private:
    QString m_html;
};

} // namespace clatelier
