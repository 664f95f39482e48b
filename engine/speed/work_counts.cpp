#include "speed/work_counts.h"

#include "experiment/data_type.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

QString productText(const QStringList &factors)
{
    static const QRegularExpression plain(uR"(^[\w *]+$)"_s);
    QStringList parts;
    for (const QString &factor : factors)
        parts.append(plain.match(factor).hasMatch() ? factor : u'(' + factor + u')');
    return parts.join(" * "_L1);
}

QStringList textsOfItems(const Value &list)
{
    QStringList texts;
    for (const Value &item : list.items)
        texts.append(item.toText());
    return texts;
}

} // namespace

QString proposeBytes(const Experiment &experiment, const LaunchSpec &launch, const Signatures &kernels,
                     const std::vector<TypeLayout> &types)
{
    const KernelSignature *kernel = findKernel(kernels, launch.kernel);
    if (kernel == nullptr)
        return {};
    using Kind = KernelParameter::Kind;
    // Buffers of one shape make one term.
    std::vector<std::pair<QString, std::size_t>> terms;
    for (const KernelParameter &parameter : kernel->parameters) {
        const std::size_t passes = (parameter.mayBeRead ? 1U : 0U) + (parameter.mayBeWritten ? 1U : 0U);
        if (passes == 0 || parameter.kind == Kind::Value || parameter.kind == Kind::Local ||
            parameter.kind == Kind::Sampler)
            continue;
        const QString name = QString::fromStdString(parameter.name);
        const Value *given = launch.args.find(name);
        const BufferSpec *buffer = experiment.findBuffer(given == nullptr ? name : given->toText());
        if (buffer == nullptr || buffer->shape.items.empty())
            return {};
        const QString cells = productText(textsOfItems(buffer->shape));
        auto term = std::ranges::find(terms, cells, &std::pair<QString, std::size_t>::first);
        if (term == terms.end())
            term = terms.emplace(terms.end(), cells, 0);
        try {
            term->second += passes * DataType::named(buffer->type, types).size;
        } catch (const Failure &) {
            return {};
        }
    }
    QStringList sum;
    for (const auto &[cells, bytes] : terms)
        sum.append(QString::number(bytes) + (cells == "1"_L1 ? QString() : " * "_L1 + cells));
    return sum.join(" + "_L1);
}

QString countOfWorkItems(const LaunchSpec &launch)
{
    static const QRegularExpression roundedUp(uR"(^round_up\(([^(),]+),[^(),]+\)$)"_s);
    return productText(textsOfItems(launch.global).replaceInStrings(roundedUp, uR"(\1)"_s));
}

} // namespace clatelier
