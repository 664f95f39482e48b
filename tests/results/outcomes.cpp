#include "outcomes.h"

#include <QTest>

namespace clatelier {

Buffer filled(const QString &name, const QString &type, const Shape &shape,
              const std::function<double(std::uint64_t)> &fill)
{
    Buffer buffer{name, DataType::named(type), shape};
    buffer.bytes = Blob::allocate(buffer.byteCount());
    std::byte *element = buffer.bytes.writableData();
    const std::uint64_t values = buffer.valueCount();
    for (std::uint64_t index = 0; index < values; element += buffer.type.size) {
        for (const DataType::Leaf &leaf : buffer.type.leaves)
            storeNumber(leaf.scalar, Number::fromReal(fill(index++)), element + leaf.offset);
    }
    return buffer;
}

Buffer withUnset(Buffer buffer, Span values)
{
    std::vector<bool> unset(buffer.valueCount());
    std::fill_n(unset.begin() + static_cast<std::ptrdiff_t>(values.first), values.count, true);
    buffer.unset = std::make_shared<const std::vector<bool>>(std::move(unset));
    return buffer;
}

BufferResult inputOf(const Buffer &buffer)
{
    return {buffer, buffer};
}

BufferResult outputOf(const Buffer &buffer, const QString &view)
{
    return {{buffer.name, buffer.type, buffer.shape}, buffer, true, view};
}

ResultsTest::ResultsTest()
{
    view.resize(480, 600);
    view.show();
}

void ResultsTest::present(RunOutcome outcome)
{
    view.setOutcome(std::make_shared<const RunOutcome>(std::move(outcome)));
    settle();
}

void ResultsTest::choose(const QString &name)
{
    view.showView(name);
    ASSERT_EQ(view.currentView(), name);
    settle();
}

void ResultsTest::settle()
{
    QCoreApplication::processEvents();
    ASSERT_TRUE(QTest::qWaitFor([this] { return view.isSettled(); }, 120000));
    QCoreApplication::processEvents();
    view.grab();
}

} // namespace clatelier
