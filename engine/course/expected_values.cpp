#include "course/expected_values.h"

#include "experiment/files.h"

#include <QDir>

namespace clatelier {

namespace {

QString stemOfExpected(const QString &lessonFolder, const ExpectedKey &key)
{
    return u"%1/%2/case%3-buffer%4%5"_s.arg(lessonFolder, expectedFolder, QString::number(key.index),
                                            QString::number(key.buffer),
                                            key.hasPositiveInputs ? u"-operands"_s : QString());
}

QByteArray readExactly(const QString &path, std::uint64_t size)
{
    QByteArray bytes = readFile(path, static_cast<qint64>(size));
    if (std::cmp_not_equal(bytes.size(), size)) {
        throw Failure(badInput("bad-expected-values", Text::tr("These expected values do not fit their case."),
                               Text::tr("Ask the author of the pack to export it again."))
                          .at({path}));
    }
    return bytes;
}

} // namespace

void writeExpectedValues(const QString &lessonFolder, const ExpectedKey &key, const Buffer &values)
{
    QDir(lessonFolder).mkpath(expectedFolder);
    const QString stem = stemOfExpected(lessonFolder, key);
    const std::size_t leaves = values.type.leaves.size();
    QByteArray unset(static_cast<qsizetype>(values.valueCount()), '\0');
    for (std::uint64_t at = 0; at < values.valueCount(); ++at)
        unset[static_cast<qsizetype>(at)] = values.isSet(at / leaves, at % leaves) ? '\0' : '\1';
    if (unset.contains('\1'))
        writeFile(stem + ".unset"_L1, unset);
    const Blob bytes = values.bytes.isEmpty() ? Blob::allocate(values.byteCount()) : values.bytes;
    writeFile(stem + ".bin"_L1, QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
}

Buffer readExpectedValues(const QString &lessonFolder, const ExpectedKey &key, const Buffer &model)
{
    const QString stem = stemOfExpected(lessonFolder, key);
    const QByteArray bytes = readExactly(stem + ".bin"_L1, model.byteCount());
    Buffer values{model.name, model.type, model.shape, Blob::copyOf(bytes.constData(), model.byteCount())};
    if (const QString path = stem + ".unset"_L1; QFileInfo::exists(path)) {
        const QByteArray unset = readExactly(path, model.valueCount());
        values.unset = std::make_shared<const std::vector<bool>>(unset.begin(), unset.end());
    }
    return values;
}

} // namespace clatelier
