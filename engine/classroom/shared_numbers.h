// Times and sizes in the JSON of a broadcast. What is read is kept within what a chart can show.
#pragma once

#include "runtime/run_outcome.h"

#include <QJsonArray>

#include <span>

namespace clatelier {

QJsonArray jsonOfTimes(std::span<const Duration> times);
std::vector<Duration> timesIn(const QJsonValue &value);
Duration timeIn(const QJsonValue &value);

QJsonArray jsonOfShape(const Shape &shape);
Shape shapeIn(const QJsonValue &value);

/// Cut to length, and of no meaning to a label or a tool tip that guesses whether it has rich text.
QString plainNameIn(const QJsonValue &value);

} // namespace clatelier
