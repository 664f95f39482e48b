// The views of a buffer: which there are, which fit a type and a shape, and which is the best guess.
#pragma once

#include "experiment/buffer.h"
#include "findings/text.h"

namespace clatelier {

class Pane;

struct ViewKind
{
    /// One of viewNames().
    QString name;
    Text title;
    bool (*fits)(const Buffer &) = nullptr;
    Pane *(*makePane)() = nullptr;
    /// Whether it starts with inputs beside the output.
    bool prefersInputs = false;
};

const std::vector<ViewKind> &viewKinds();
/// Null unless there is such a view and it fits.
const ViewKind *fittingView(const QString &name, const Buffer &buffer);
const ViewKind &defaultView(const Buffer &buffer);

} // namespace clatelier
