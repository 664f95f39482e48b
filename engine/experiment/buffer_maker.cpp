#include "experiment/buffer_maker.h"

#include "experiment/data_file.h"
#include "experiment/element_recipe.h"
#include "experiment/files.h"
#include "system/machine.h"

#include <QDataStream>
#include <QDateTime>
#include <QFileInfo>

#include <cstring>

namespace clatelier {

namespace {

/// A buffer whose contents are still to be made.
struct BufferOrder
{
    Buffer buffer;
    /// Empty for contents that are not worth keeping.
    QByteArray key;
    std::function<Buffer()> make;
};

Failure outOfMemory(const Buffer &buffer)
{
    return Failure({FindingKind::DeviceLimit, "host-memory"_L1,
                    Text::tr("The buffer `%1` does not fit this computer's memory.").args(buffer.name),
                    Text::tr("It takes %1, and the limit for all buffers together is %2.")
                        .args(Text::bytes(buffer.byteCount()), Text::bytes(usableMemoryBytes() / 2)),
                    Text::tr("Make it smaller.")});
}

QByteArray keyOf(const Buffer &buffer, const QByteArray &contents)
{
    QByteArray key;
    QDataStream stream(&key, QIODevice::WriteOnly);
    stream << contents << quint64{buffer.type.size} << formatShape(buffer.shape);
    for (const DataType::Leaf &leaf : buffer.type.leaves)
        stream << leaf.scalar << quint64{leaf.offset};
    return key;
}

Buffer filled(Buffer buffer, const ElementRecipe &recipe, const std::stop_token &stop)
{
    buffer.bytes = Blob::allocate(buffer.byteCount());
    std::byte *const bytes = buffer.bytes.writableData();
    const std::size_t size = buffer.type.size;
    const auto write = [&](const Cell &cell) {
        const auto index = static_cast<std::uint64_t>(cell.variables[0]);
        try {
            recipe.write(cell, true, bytes + (index * size));
        } catch (const Failure &failure) {
            Finding finding = failure.finding();
            finding.explanation =
                Text::tr("This happens while the buffer `%1` is filled, at i = %2.").args(buffer.name, index);
            throw Failure(finding);
        }
    };
    if (!recipe.isConstant()) {
        forEachCell(buffer.shape, stop, write);
        return buffer;
    }
    write({});
    for (std::size_t done = size; done < buffer.bytes.size(); done *= 2)
        std::memcpy(bytes + done, bytes, std::min(done, buffer.bytes.size() - done));
    return buffer;
}

/// Appends the numbers of nested lists in order; a table stands for one whole element.
void collectValues(const Value &value, const Evaluator &evaluator, const Buffer &buffer, std::vector<Number> &numbers)
{
    if (value.form == Value::Form::List) {
        for (const Value &item : value.items)
            collectValues(item, evaluator, buffer, numbers);
    } else if (value.form == Value::Form::Table) {
        const ElementRecipe recipe(evaluator, value, buffer.type, evaluator.scope(buffer.name));
        for (std::size_t leaf = 0; leaf < buffer.type.leaves.size(); ++leaf)
            numbers.push_back(recipe.evaluate(leaf, {}));
    } else {
        const std::optional<Number> plain = value.text.startsWith(u'0') ? std::nullopt : Number::parse(value.text);
        numbers.push_back(plain ? *plain
                                : evaluator.number(value.named(QString::number(numbers.size()) + buffer.name)));
    }
}

Buffer listed(Buffer buffer, const Value &values, const Evaluator &evaluator)
{
    std::vector<Number> numbers;
    collectValues(values, evaluator, buffer, numbers);
    const std::size_t leaves = buffer.type.leaves.size();
    if (buffer.shape.empty())
        buffer.shape = {std::max<std::uint64_t>(1, (numbers.size() + leaves - 1) / leaves)};
    if (numbers.size() != buffer.valueCount()) {
        throw Failure(
            badInput("wrong-count",
                     Text::tr("The buffer `%1` is given %n value(s), but the shape %2 with the type `%3` needs %4.",
                              nullptr, std::ssize(numbers))
                         .args(buffer.name, formatShape(buffer.shape), buffer.type.name, buffer.valueCount()),
                     Text::tr("Make `values` and `shape` agree, or leave `shape` out.")));
    }
    buffer.bytes = Blob::allocate(buffer.byteCount());
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const DataType::Leaf &leaf = buffer.type.leaves[index % leaves];
        storeNumber(leaf.scalar, numbers[index],
                    buffer.bytes.writableData() + (index / leaves * buffer.type.size) + leaf.offset);
    }
    return buffer;
}

BufferOrder orderFor(const BufferSpec &spec, const Evaluator &evaluator, const std::vector<TypeLayout> &types,
                     const std::stop_token &stop)
{
    const Experiment &experiment = evaluator.experiment();
    Buffer buffer{spec.name, DataType::named(spec.type, types)};
    if (!spec.shape.isMissing() || (spec.values.isMissing() && spec.file.isEmpty()))
        buffer.shape = evaluator.sizes(spec.shape, spec.name + ".shape"_L1);

    if (!spec.file.isEmpty()) {
        const QFileInfo file(pathBeside(experiment.path, spec.file));
        const QStringList identity = {file.filePath(), QString::number(file.size()), spec.column, spec.decimal,
                                      QString::number(file.metadataChangeTime().toMSecsSinceEpoch())};
        const DataRequest request{file.filePath(), buffer, spec.column, spec.decimal};
        return {buffer, keyOf(buffer, identity.join(u'\n').toUtf8()), [request] { return readDataFile(request); }};
    }
    if (!spec.values.isMissing()) {
        return {buffer, {}, [buffer, &spec, &evaluator] {
                    return blaming(evaluator.experiment().placeOf(spec.values.line),
                                   [&] { return listed(buffer, spec.values, evaluator); });
                }};
    }
    if (spec.fill.isMissing())
        return {buffer, {}, [buffer] { return buffer; }};
    Scope scope = evaluator.scope(spec.name);
    scope.hasCell = true;
    const ElementRecipe recipe(evaluator, spec.fill, buffer.type, scope);
    return {buffer, keyOf(buffer, recipe.fingerprint()), [=, place = experiment.placeOf(spec.fill.line)] {
                return blaming(place, [&] { return filled(buffer, recipe, stop); });
            }};
}

} // namespace

std::vector<Buffer> BufferMaker::make(const Evaluator &evaluator, const std::vector<TypeLayout> &types,
                                      const Approval &approve, const std::stop_token &stop)
{
    const Experiment &experiment = evaluator.experiment();
    const auto check = [&approve](const Buffer &buffer) {
        if (approve)
            approve(buffer);
    };
    std::vector<BufferOrder> orders;
    std::uint64_t total = 0;
    for (const BufferSpec &spec : experiment.buffers) {
        blaming(experiment.placeOf(spec.line.number), [&] {
            const Buffer &buffer = orders.emplace_back(orderFor(spec, evaluator, types, stop)).buffer;
            check(buffer);
            // The device holds a copy too, which on a CPU comes out of the same memory.
            if (buffer.byteCount() > (usableMemoryBytes() / 2) - total)
                throw outOfMemory(buffer);
            total += buffer.byteCount();
        });
    }
    // What is no longer needed goes before anything new is made.
    std::erase_if(m_made,
                  [&](const auto &entry) { return std::ranges::count(orders, entry.first, &BufferOrder::key) == 0; });

    std::vector<Buffer> buffers;
    for (std::size_t index = 0; index < orders.size(); ++index) {
        const BufferOrder &order = orders[index];
        blaming(experiment.placeOf(experiment.buffers[index].line.number), [&] {
            try {
                const auto kept = m_made.find(order.key);
                Buffer &buffer = buffers.emplace_back(kept == m_made.end() ? order.make() : kept->second);
                buffer.name = order.buffer.name;
                buffer.type = order.buffer.type;
                if (!order.key.isEmpty())
                    m_made[order.key] = buffer;
                check(buffer);
            } catch (const std::bad_alloc &) {
                throw outOfMemory(order.buffer);
            }
        });
    }
    return buffers;
}

} // namespace clatelier
