// Expressions, and the numbers that they are made of.
#include "experiment/expression.h"

#include "support/findings.h"

#include <cmath>

namespace clatelier {

namespace {

Scope cellScope()
{
    return {.params = {{u"n"_s, Number::fromSigned(1000)}, {u"dt"_s, Number::fromReal(0.5)}}, .hasCell = true};
}

std::string resultOf(const char *text, const Cell &cell = {})
{
    return Expression(QString::fromUtf8(text), cellScope()).evaluate(cell).toString().toStdString();
}

void checkResults(const std::vector<std::pair<const char *, const char *>> &cases)
{
    for (const auto &[text, result] : cases)
        EXPECT_EQ(resultOf(text), result) << text;
}

std::string storedAs(Scalar scalar, const char *text)
{
    std::array<std::byte, 8> bytes = {};
    try {
        storeNumber(scalar, Number::parse(QString::fromUtf8(text)).value(), bytes.data());
    } catch (const Failure &failure) {
        return idOf(failure.finding());
    }
    return formatNumber(scalar, loadNumber(scalar, bytes.data())).toStdString();
}

} // namespace

// The compiler is the reference: each text is also compiled as C++.
#define EXPECT_AS_IN_C(expression) EXPECT_EQ(resultOf(#expression), std::to_string(expression))
#pragma GCC diagnostic ignored "-Wparentheses"

TEST(Expression, HasThePrecedenceOfC)
{
    // NOLINTBEGIN
    EXPECT_AS_IN_C(1 + 2 * 3 - 8 / 4 / 2);
    EXPECT_AS_IN_C(7 / 2 + -7 / 2 * 10 + -7 % 3 * 100);
    EXPECT_AS_IN_C(2 ^ 3);
    EXPECT_AS_IN_C(1 | 6 ^ 3 & 5);
    EXPECT_AS_IN_C(1 << 2 + 1 >> 1);
    EXPECT_AS_IN_C(6 & 2 == 2);
    EXPECT_AS_IN_C(1 < 2 == 2 >= 3);
    EXPECT_AS_IN_C(1 || 0 && 0);
    EXPECT_AS_IN_C(0 ? 1 : 0 ? 2 : 3 + 4);
    EXPECT_AS_IN_C(!0 + ~5 - -3);
    EXPECT_AS_IN_C(-9 >> 1);
    EXPECT_AS_IN_C(0x1F + 010);
    EXPECT_AS_IN_C((int)-2.7 + (short)70000 + (int)0.5f);
    EXPECT_AS_IN_C(9007199254740993 + 2);
    EXPECT_AS_IN_C(0xFFFFFFFFFFFFFFFF * 3);
    EXPECT_AS_IN_C(0UL - 1);
    EXPECT_AS_IN_C(18446744073709551615UL % 1000);
    // NOLINTEND
}

TEST(Expression, TurnsRealAsCDoes)
{
    checkResults({{"7 / 2.0", "3.5"},
                  {"1 ? 1 : 0.5", "1.0"},
                  {"1e3", "1000.0"},
                  {".5 + 1.", "1.5"},
                  {"0.1f", "0.10000000149011612"},
                  {"(float)n / 16", "62.5"},
                  {"(half)0.1", "0.0999755859375"},
                  {"1.0 / 0", "INFINITY"},
                  {"NAN == NAN", "0"},
                  {"n * dt", "500.0"},
                  {"-9223372036854775808", "-9223372036854775808"}});
}

TEST(Expression, HasFunctionsThatKeepIntegers)
{
    checkResults({{"round_up(n, 64)", "1024"},
                  {"round_up(1024, 64)", "1024"},
                  {"min(n, 3) + max(-1, -2) + abs(-4)", "6"},
                  {"clamp(n, 0, 0.5)", "0.5"},
                  {"pow(2, 10) + floor(-0.5) + hypot(3, 4)", "1028.0"},
                  {"cos(pi)", "-1.0"}});
}

TEST(Expression, SkipsTheBranchNotTaken)
{
    checkResults({{"i ? 1 / i : 7", "7"}, {"i && 1 / i", "0"}, {"!i || 1 / i", "1"}});
}

TEST(Expression, KnowsTheCellTheStepAndOtherBuffers)
{
    EXPECT_EQ(resultOf("i * 1000 + x * 100 + y * 10 + z", {{1, 2, 3, 4}}), "1234");
    Scope scope{.hasStep = true};
    scope.arrays[u"a"_s] = [](std::int64_t index) { return Number::fromReal(0.5 * static_cast<double>(index)); };
    EXPECT_EQ(Expression(u"a[step + 1]"_s, scope).evaluate(Cell::atStep(2)).toReal(), 1.5);
    EXPECT_EQ(idOf(failureOf([&] { Expression(u"i"_s, scope); })), "bad-expression");
}

TEST(Expression, SaysWhatIsWrong)
{
    const std::string deep = std::string(300, '(').append("1").append(300, ')');
    for (const auto &[text, words] : std::vector<std::pair<const char *, const char *>>{
             {"1,5", "with a point"},
             {"(1, 2)", "A comma belongs"},
             {"2 ** 3", "pow(a, b)"},
             {"dt ^ 2", "exclusive or"},
             {"dt % 2", "fmod"},
             {"nn + 1", "Did you mean `n`"},
             {"sqr(2)", "Did you mean `sqrt`"},
             {"pow(2)", "takes 2 argument"},
             {"(1 + 2", "`)` is missing"},
             {"1 +", "ends too early"},
             {"", "is missing"},
             {"2n", "not a number"},
             {"08", "not a number"},
             {"1e999", "not a number"},
             {"18446744073709551616", "64 bits"},
             {"n = 1", "`=` is not expected"},
             {"1 / i", "divides by zero"},
             {"1 % i", "divides by zero"},
             {"9223372036854775807 + 1", "overflows"},
             {"-9223372036854775808 / -1", "overflows"},
             {"abs(-9223372036854775808)", "overflows"},
             {"(int)NAN", "overflows"},
             {"1 << 64", "0 to 63"},
             {"1 << -1", "0 to 63"},
             {"round_up(n, 0)", "above 0"},
             {deep.c_str(), "nested"},
         }) {
        SCOPED_TRACE(text);
        const Finding finding = failureOf([&text] { resultOf(text); });
        EXPECT_EQ(idOf(finding), "bad-expression");
        EXPECT_THAT(wordsOf(finding), testing::HasSubstr(words));
    }
}

TEST(Expression, RandomIsUniformAndDependsOnSeedAndCellAlone)
{
    Scope scope = cellScope();
    const Expression random(u"random()"_s, scope);
    std::array<int, 10> tenths = {};
    for (std::int64_t index = 0; index < 100'000; ++index)
        ++tenths.at(static_cast<std::size_t>(random.evaluate({{index}}).toReal() * 10));
    EXPECT_THAT(tenths, testing::Each(testing::AllOf(testing::Gt(9600), testing::Lt(10400))));

    EXPECT_EQ(Expression(u"random()"_s, scope).evaluate({{5}}), random.evaluate({{5}}));
    EXPECT_NE(random.evaluate({{5}, 1}), random.evaluate({{5}}));
    EXPECT_EQ(resultOf("random() == random()"), "0");
    scope.seed = 1;
    EXPECT_NE(Expression(u"random()"_s, scope).evaluate({{5}}), random.evaluate({{5}}));
}

TEST(Expression, FingerprintFollowsTheParamsThatItUses)
{
    Scope changed = cellScope();
    changed.params[u"n"_s] = Number::fromSigned(1);
    EXPECT_EQ(Expression(u"dt * i"_s, changed).fingerprint(), Expression(u"dt * i"_s, cellScope()).fingerprint());
    EXPECT_NE(Expression(u"n * i"_s, changed).fingerprint(), Expression(u"n * i"_s, cellScope()).fingerprint());
    EXPECT_TRUE(Expression(u"n"_s, changed).isConstant());
    EXPECT_FALSE(Expression(u"random()"_s, changed).isConstant());
}

TEST(Number, IsStoredExactlyOrNotAtAll)
{
    EXPECT_EQ(storedAs(Scalar::Char, "-128"), "-128");
    EXPECT_EQ(storedAs(Scalar::Char, "128"), "out-of-range");
    EXPECT_EQ(storedAs(Scalar::Char, "-129"), "out-of-range");
    EXPECT_EQ(storedAs(Scalar::UInt, "4294967295"), "4294967295");
    EXPECT_EQ(storedAs(Scalar::UInt, "-1"), "out-of-range");
    EXPECT_EQ(storedAs(Scalar::Long, "9223372036854775808"), "out-of-range");
    EXPECT_EQ(storedAs(Scalar::ULong, "18446744073709551615"), "18446744073709551615");
    EXPECT_EQ(storedAs(Scalar::Int, "1e3"), "1000");
    EXPECT_EQ(storedAs(Scalar::Int, "0.5"), "not-whole");
    EXPECT_EQ(storedAs(Scalar::Int, "nan"), "out-of-range");
    EXPECT_EQ(storedAs(Scalar::Float, "0.1"), "0.1");
    EXPECT_EQ(storedAs(Scalar::Float, "1e39"), "out-of-range");
    EXPECT_EQ(storedAs(Scalar::Float, "-inf"), "-inf");
    EXPECT_EQ(storedAs(Scalar::Half, "65504"), "65504");
    EXPECT_EQ(storedAs(Scalar::Half, "1e5"), "out-of-range");
}

TEST(Number, ParsesWholeTextsAlone)
{
    for (const char *text : {"", "1,5", "1 ", "0x10", "+-1", "1e", "½"})
        EXPECT_FALSE(Number::parse(QString::fromUtf8(text))) << text;
    EXPECT_TRUE(std::signbit(Number::parse(u"-0").value().toReal()));
}

} // namespace clatelier
