#include "experiment/params.h"

#include "findings/nearest_name.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

Failure unknownParam(const QString &name, const Experiment &experiment)
{
    return Failure(badInput("unknown-param", Text::tr("There is no param `%1`.").args(name),
                            experiment.params.items.empty() ? Text::tr("Add a param of that name.")
                                                            : suggestName(name, experiment.paramNames())));
}

} // namespace

std::uint64_t productOf(const Shape &shape, std::uint64_t factor)
{
    for (const std::uint64_t size : shape) {
        if (__builtin_mul_overflow(factor, size, &factor))
            return UINT64_MAX;
    }
    return factor;
}

QString formatShape(const Shape &shape)
{
    QStringList sizes;
    for (const std::uint64_t size : shape)
        sizes.append(QString::number(size));
    return sizes.join(u" × "_s);
}

Evaluator::Evaluator(const Experiment &experiment) : m_experiment(experiment)
{
    checkNames(experiment);
    QStringList waiting;
    for (const Value &param : experiment.params.items)
        resolve(param, waiting);
    if (!experiment.seed.isMissing())
        m_seed = count(experiment.seed, u"seed"_s, 0);
}

void Evaluator::resolve(const Value &param, QStringList &waiting)
{
    constexpr qsizetype longestChain = 200;
    if (m_params.contains(param.key))
        return;
    if (waiting.contains(param.key) || waiting.size() > longestChain) {
        throw Failure(
            badInput("circular-params", Text::tr("The param `%1` depends on itself: %2.")
                                            .args(param.key, (waiting + QStringList{param.key}).join(u" → "_s)))
                .at(m_experiment.placeOf(param.line)));
    }
    waiting.append(param.key);
    for (const QString &name : param.names()) {
        if (const Value *needed = m_experiment.params.find(name))
            resolve(*needed, waiting);
    }
    waiting.removeLast();
    m_params[param.key] = number(param);
}

Scope Evaluator::scope(const QString &stream) const
{
    Scope scope{.params = m_params, .seed = scramble(m_seed)};
    for (const QChar character : stream)
        scope.seed = scramble(scope.seed + character.unicode());
    return scope;
}

Expression Evaluator::compile(const Value &value, const Scope &scope) const
{
    return blaming(m_experiment.placeOf(value.line), [&] { return Expression(value.toText(), scope); });
}

Number Evaluator::number(const Value &value) const
{
    return blaming(m_experiment.placeOf(value.line), [&] { return compile(value, scope(value.key)).evaluate(); });
}

std::uint64_t Evaluator::count(const Value &value, const QString &key, std::uint64_t least) const
{
    const Number found = number(value);
    const std::optional<Number> whole = found.toWhole();
    if (whole && !whole->isNegative() && whole->bits() >= least)
        return whole->bits();
    const Text title = value.text == found.toString()
                           ? Text::tr("`%1` needs a whole number of at least %2, not %3.").args(key, least, value.text)
                           : Text::tr("`%1` needs a whole number of at least %2, and `%3` is %4.")
                                 .args(key, least, value.text, found.toString());
    throw Failure(badInput("bad-size", title, whole ? Text() : Text::tr("Round it with `floor()` or `ceil()`."))
                      .at(m_experiment.placeOf(value.line)));
}

Shape Evaluator::sizes(const Value &list, const QString &key, std::uint64_t least) const
{
    if (list.items.empty() || list.items.size() > 3) {
        throw Failure(
            badInput("bad-size", Text::tr("`%1` needs one to three sizes, not %2.").args(key, list.items.size()))
                .at(m_experiment.placeOf(list.line)));
    }
    Shape shape;
    for (const Value &item : list.items)
        shape.push_back(count(item, key, least));
    return shape;
}

QString Evaluator::options() const
{
    static const QRegularExpression placeholder(uR"(\{([A-Za-z_]\w*)\})"_s);
    const QString &pattern = m_experiment.options;
    QString options;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(pattern)) {
        const auto param = m_params.find(match.captured(1));
        if (param == m_params.end())
            throw unknownParam(match.captured(1), m_experiment);
        options += pattern.mid(copied, match.capturedStart() - copied) + param->second.toString();
        copied = match.capturedEnd();
    }
    return options + pattern.mid(copied);
}

void setParam(Experiment &experiment, const QString &assignment)
{
    if (!assignment.contains(u'=')) {
        throw Failure(badInput("bad-usage", Text::tr("`%1` does not set a param.").args(assignment),
                               Text::tr("Write it as `name=value`.")));
    }
    const QString name = assignment.section(u'=', 0, 0).trimmed();
    if (experiment.params.find(name) == nullptr)
        throw unknownParam(name, experiment);
    experiment.params.set(name, Value::expression(assignment.section(u'=', 1)));
}

} // namespace clatelier
