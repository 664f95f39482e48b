// The base of every dialog of ours.
#pragma once

#include "ui/tab_order.h"

#include <QDialog>

namespace clatelier {

using Dialog = InReadingOrder<QDialog>;

} // namespace clatelier
