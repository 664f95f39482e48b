// Short ways for tests to read a data file and to say what a buffer holds.
#pragma once

#include "experiment/data_file.h"
#include "support/findings.h"
#include "support/scratch.h"

namespace clatelier {

/// `struct Body { float3 pos; int id; double mass; }`, which has padding and mixed types.
inline DataType bodyType()
{
    return *DataType::of(TypeLayout{"Body",
                                    32,
                                    {{{".pos", ".x"}, "float", 0},
                                     {{".pos", ".y"}, "float", 4},
                                     {{".pos", ".z"}, "float", 8},
                                     {{".id"}, "int", 16},
                                     {{".mass"}, "double", 24}}});
}

inline DataType typeCalled(const std::string &name)
{
    return name == "Body" ? bodyType() : DataType::named(QString::fromStdString(name));
}

/// Such as "3 × 2: 1 2 3 4 5 _", where _ is unset.
inline std::string contentsOf(const Buffer &buffer)
{
    QString text = formatShape(buffer.shape) + u':';
    for (std::uint64_t element = 0; element < buffer.count(); ++element) {
        for (std::size_t leaf = 0; leaf < buffer.type.leaves.size(); ++leaf) {
            const std::optional<Number> number = buffer.value(element, leaf);
            text += u' ' + (number ? formatNumber(buffer.type.leaves[leaf].scalar, *number) : u"_"_s);
        }
    }
    return text.toStdString();
}

/// The values are written as contentsOf() gives them.
inline Buffer bufferOf(const std::string &type, const Shape &shape, const std::string &values)
{
    Buffer buffer{u"data"_s, typeCalled(type), shape};
    buffer.bytes = Blob::allocate(buffer.byteCount());
    const QStringList words = QString::fromStdString(values).split(u' ');
    std::vector<bool> unset;
    for (const QString &word : words) {
        const std::size_t element = unset.size() / buffer.type.leaves.size();
        const DataType::Leaf &leaf = buffer.type.leaves[unset.size() % buffer.type.leaves.size()];
        unset.push_back(word == u'_');
        storeNumber(leaf.scalar, unset.back() ? Number::fromSigned(77) : Number::parse(word).value(),
                    buffer.bytes.writableData() + (element * buffer.type.size) + leaf.offset);
    }
    EXPECT_EQ(unset.size(), buffer.valueCount());
    if (words.contains(u"_"_s))
        buffer.unset = std::make_shared<const std::vector<bool>>(unset);
    return buffer;
}

struct Wish
{
    std::string type = "float";
    Shape shape;
    std::string column;
    std::string decimal;
};

inline Buffer readAs(const QString &path, const Wish &wish)
{
    return readDataFile({path,
                         {u"data"_s, typeCalled(wish.type), wish.shape},
                         QString::fromStdString(wish.column),
                         QString::fromStdString(wish.decimal)});
}

/// The contents or, for a refusal, such as "!not-whole 3": its id and its line, if it has one.
inline std::string outcomeOf(const QString &path, const Wish &wish = {})
{
    try {
        return contentsOf(readAs(path, wish));
    } catch (const Failure &failure) {
        const Finding &finding = failure.finding();
        EXPECT_EQ(finding.kind, FindingKind::BadInput);
        EXPECT_THAT(finding.title.toString().toStdString(), testing::HasSubstr(path.toStdString()));
        return "!" + idOf(finding) + (finding.place.line == 0 ? "" : " " + std::to_string(finding.place.line));
    }
}

} // namespace clatelier
