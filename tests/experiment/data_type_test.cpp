#include "experiment/data_type.h"

#include "support/findings.h"

namespace clatelier {

TEST(DataType, Float3IsPaddedToFourLanes)
{
    const DataType type = DataType::named(u"float3"_s);
    EXPECT_EQ(type.size, 16U);
    ASSERT_EQ(type.leaves.size(), 3U);
    EXPECT_EQ(type.leaves[2].label(), u"z"_s);
    EXPECT_FALSE(type.isDense());
}

TEST(DataType, TakesStructsOfTheSourceWithOrWithoutTheKeyword)
{
    const TypeLayout body{"struct Body", 16, {{{".id"}, "int", 0}, {{".mass"}, "double", 8}}};
    EXPECT_EQ(DataType::named(u"Body"_s, {body}).leaves[1].offset, 8U);
    EXPECT_EQ(DataType::named(u"struct Body"_s, {body}).size, 16U);
}

TEST(DataType, SuggestsTheNearestName)
{
    const Finding finding = failureOf([] { DataType::named(u"flaot"_s); });
    EXPECT_EQ(idOf(finding), "unknown-type");
    EXPECT_THAT(wordsOf(finding), testing::HasSubstr("`float`"));
}

} // namespace clatelier
