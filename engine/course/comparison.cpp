#include "course/comparison.h"

#include "experiment/params.h"
#include "experiment/swaps.h"

#include <QLocale>

#include <cmath>

namespace clatelier {

namespace {

constexpr std::size_t mostElementsListed = 64;

bool isClose(double expected, double found, double tolerance, const std::function<double()> &scale)
{
    if (!std::isfinite(expected) || !std::isfinite(found))
        return expected == found || (std::isnan(expected) && std::isnan(found));
    const double error = std::abs(found - expected);
    // A device may flush what is below the smallest normal float to zero.
    if (error <= std::max<double>(tolerance * std::abs(expected), std::numeric_limits<float>::min()))
        return true;
    const double wider = scale();
    return std::isfinite(wider) && error <= tolerance * std::abs(wider);
}

/// Such as 0.00001, since a beginner may not read 1e-05.
Text withoutExponent(double number)
{
    if (number <= 0 || number >= 1e-3)
        return Text::real(number, 3);
    const double rounded = QString::number(number, 'g', 3).toDouble();
    return Text::tr("0.%1", "a number below 1, with your decimal mark")
        .args(QString::number(rounded, 'f', QLocale::FloatingPointShortest).sliced(2));
}

/// The scale in each case. Empty where it differs from cell to cell.
std::vector<double> scalesOfCases(const LessonTask &task, const OutputRule &rule)
{
    std::vector<double> scales;
    try {
        for (const LessonCase &sample : task.cases) {
            const Experiment experiment = varied(task.launch, sample.variation);
            scales.push_back(std::abs(Evaluator(experiment).number(rule.scaleExpression).toReal()));
        }
    } catch (const Failure &) {
        return {};
    }
    return scales;
}

Text describeOutput(const LessonTask &task, const OutputRule &rule, const QString &name)
{
    const Text tolerance = withoutExponent(rule.tolerance);
    switch (rule.scale) {
    case OutputRule::Scale::Result:
        return Text::tr("Each value of `%1` may be off by %2 times its own size.").args(name, tolerance);
    case OutputRule::Scale::Operands:
        return Text::tr(
                   "Each value of `%1` may be off by %2 times the size that it would have if all inputs were positive.")
            .args(name, tolerance);
    case OutputRule::Scale::Largest:
        return Text::tr("Each value of `%1` may be off by %2 times the largest of them.").args(name, tolerance);
    case OutputRule::Scale::Expression:
        break;
    }
    const std::vector<double> scales = scalesOfCases(task, rule);
    if (scales.empty()) {
        return Text::tr("Each value of `%1` may be off by %2 times `%3`, or times its own size if that is more.")
            .args(name, tolerance, rule.scaleExpression.text);
    }
    const auto [least, most] = std::ranges::minmax(scales);
    return (least == most
                ? Text::tr("Each value of `%1` may be off by %2 times its own size, or by %3 if that is more.")
                : Text::tr("Each value of `%1` may be off by %2 times its own size, and in some cases by up to %3."))
        .args(name, tolerance, withoutExponent(rule.tolerance * most));
}

bool isExact(const OutputRule &rule, const Experiment &launch)
{
    QString type = launch.findBuffer(rule.buffer)->type;
    while (!type.isEmpty() && type.back().isDigit())
        type.chop(1);
    const std::optional<Scalar> scalar = scalarNamed(type);
    return rule.tolerance == 0 || (scalar && !isFloating(*scalar));
}

} // namespace

QString Mismatch::cellName(std::uint64_t element, std::size_t leaf) const
{
    return Buffer{expected.name, expected.type, {expected.count()}}.cellName(element, leaf);
}

std::optional<Difference> compareBuffers(const Buffer &expected, const Buffer &actual, double tolerance,
                                         const ScaleOf &scaleOf)
{
    if (expected.bytes.isEmpty() || (!actual.unset && expected.bytes.hasSameBytes(actual.bytes)))
        return std::nullopt;
    Difference difference{{expected, actual}};
    const std::size_t leaves = expected.type.leaves.size();
    std::uint64_t at = 0;
    const std::function<double()> scale = [&] { return scaleOf ? scaleOf(at) : 0; };
    for (std::uint64_t element = 0, count = expected.count(); element < count; ++element) {
        for (std::size_t leaf = 0; leaf < leaves; ++leaf) {
            at = (element * leaves) + leaf;
            const std::optional<Number> wanted = expected.value(element, leaf);
            const std::optional<Number> found = actual.value(element, leaf);
            if (!wanted || wanted == found ||
                (found && wanted->isReal() && isClose(wanted->toReal(), found->toReal(), tolerance, scale)))
                continue;
            if (difference.mismatch.count++ == 0)
                difference.leaf = leaf;
            if (difference.mismatch.elements.size() < mostElementsListed)
                difference.mismatch.elements.push_back(element);
            break;
        }
    }
    return difference.mismatch.count == 0 ? std::nullopt : std::optional(difference);
}

Finding findingOf(const Difference &difference, const LessonTask &task, const OutputRule *rule)
{
    const auto &[expected, actual, elements, count] = difference.mismatch;
    const Scalar scalar = expected.type.leaves[difference.leaf].scalar;
    const QString cell = difference.mismatch.cellName(elements.front(), difference.leaf);
    const QString wanted = formatNumber(scalar, expected.value(elements.front(), difference.leaf).value_or(Number()));
    const std::optional<Number> found = actual.value(elements.front(), difference.leaf);
    const Text tally = Text::tr("Wrong cells in `%1`: %2 of %3.")
                           .args(expected.name, Text::grouped(count), Text::grouped(expected.count()));
    if (rule == nullptr) {
        return {FindingKind::WrongResult, "changed-input"_L1,
                Text::tr("`%1` was changed, though the task only reads `%2`.").args(cell, expected.name), tally,
                Text::tr("Keep what you work out in a variable of your own, and leave the inputs as they are.")};
    }
    if (!found) {
        return {FindingKind::WrongResult, "unwritten-value"_L1,
                Text::tr("`%1` was never written, where %2 is expected.").args(cell, wanted), tally,
                Text::tr("Find the work-item that should write this cell, and follow it in the Memory view.")};
    }
    const double right = expected.value(elements.front(), difference.leaf).value_or(Number()).toReal();
    const bool isNear =
        isFloating(scalar) && rule->tolerance > 0 && std::abs(found->toReal() - right) < 0.01 * std::abs(right);
    return {FindingKind::WrongResult, "unexpected-value"_L1,
            Text::tr("`%1` is %2, where %3 is expected.").args(cell, formatNumber(scalar, *found), wanted),
            Text::joined({tally, isNear ? describeOutput(task, *rule, expected.name) : Text()}, u" "_s),
            Text::tr("Work this cell out by hand from the task, and compare that with what your code does.")};
}

void blameUnsetValue(Finding &finding, const Difference &difference)
{
    finding.id = "unset-value"_L1;
    finding.title = Text::tr("`%1` is worked out from a value that was never set.")
                        .args(difference.mismatch.cellName(difference.mismatch.elements.front(), difference.leaf));
    finding.hint = Text::tr("Mend the problems above first. This one follows from them.");
}

Buffer bufferOf(const Buffer &model, const std::vector<Number> &values)
{
    Buffer buffer{model.name, model.type, model.shape, Blob::allocate(model.byteCount())};
    std::byte *element = buffer.bytes.writableData();
    for (auto value = values.begin(); value != values.end(); element += model.type.size) {
        for (const DataType::Leaf &leaf : model.type.leaves) {
            const bool isTruncated = value->isReal() && !isFloating(leaf.scalar);
            storeNumber(leaf.scalar, isTruncated ? Number::fromReal(std::trunc(value->toReal())) : *value,
                        element + leaf.offset);
            ++value;
        }
    }
    return buffer;
}

std::vector<Text> describeRules(const LessonTask &task)
{
    std::vector<Text> rules;
    rules.reserve(task.outputs.size() + task.budgets.size());
    for (const OutputRule &rule : task.outputs) {
        const QString name = task.program ? rule.buffer : nameBeforeLastSwap(task.launch, rule.buffer);
        rules.push_back(isExact(rule, task.launch) ? Text::tr("Each value of `%1` must be exact.").args(name)
                                                   : describeOutput(task, rule, name));
    }
    for (const LessonBudget &budget : task.budgets)
        rules.push_back(describeBudget(budget));
    return rules;
}

} // namespace clatelier
