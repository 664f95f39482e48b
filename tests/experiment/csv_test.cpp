#include "experiment/data_support.h"

#include "experiment/files.h"
#include "support/stored_forms.h"

#include <random>

namespace clatelier {

namespace {

struct CsvCase
{
    const char *text;
    const char *outcome;
    Wish wish;
};

void checkCsv(const std::vector<CsvCase> &cases)
{
    const Scratch scratch;
    for (const CsvCase &example : cases)
        EXPECT_EQ(outcomeOf(scratch.write(u"in.csv"_s, example.text), example.wish), example.outcome) << example.text;
}

std::string csvOf(const Buffer &buffer, const QString &name = u"out.csv"_s)
{
    const Scratch scratch;
    writeDataFile(scratch.path(name), buffer);
    return scratch.read(name).toStdString();
}

} // namespace

TEST(Csv, InfersTheShapeWithXFirst)
{
    checkCsv({
        {"1,2,3\n4,5,6\n", "3 × 2: 1 2 3 4 5 6"},
        {"1\n2\n3", "3: 1 2 3"},
        {"1,2,3", "3: 1 2 3"},
        {"7", "1: 7"},
        {"1,2,3\n4,5,6\n", "2: 1 2 3 4 5 6", {"float3"}},
        {"1\n2\n3\n4\n", "2: 1 2 3 4", {"int2"}},
        {"1,2,3,4\n5,6,7,8\n", "2 × 2: 1 2 3 4 5 6 7 8", {"int2"}},
        {"1,2,3\n4,5,6\n", "!wrong-count", {"int2"}},
        {"1\n2\n3\n", "!wrong-count", {"int2"}},
    });
}

TEST(Csv, AWantedShapeMustFit)
{
    checkCsv({
        {"1,2,3\n4,5,6\n", "6: 1 2 3 4 5 6", {"int", {6}}},
        {"1\n2\n3\n4\n5\n6\n", "2 × 3: 1 2 3 4 5 6", {"int", {2, 3}}},
        {"1,2,3\n4,5,6\n", "!wrong-count", {"int", {5}}},
        {"1,2,3\n4,5,6\n", "!wrong-count", {"int", {7}}},
        {"1,2,3\n4,5,6\n", "!wrong-count", {"int", {2, 3}}},
    });
}

TEST(Csv, TakesEveryDelimiter)
{
    for (const char *text :
         {"1.5,2\n3,4\n", "1.5;2\n3;4\n", "1.5\t2\n3\t4\n", "1.5 2\n3 4\n", "  1.5   2 \n  3 \t 4\n", "1.5, 2\n3, 4\n",
          "1.5,\t2\n3,\t4\n", "1.5|2\n3|4\n", "1,5;2\n3;4\n", "1,5\t2\n3\t4\n", "\"1.5\",\"2\"\n\"3\",\"4\"\n",
          "\"1,5\",2\n3,4\n", "sep=;\n1,5;2\n3;4\n", "sep=:\r\n1.5:2\r\n3:4\r\n", "1.5,2,\n3,4,\n", "1.5;2;;\n3;4;;\n",
          "1.5,2\r3,4\r", "\n\n1.5,2\n,\n\n3,4\n,\n\x1a", "\"1.5\",\"2\"\n\"\",\"\"\n\"3\",\"4\"\n"})
        checkCsv({{text, "2 × 2: 1.5 2 3 4"}});
    checkCsv({{"1,5 2,5\n3,5 4,5\n", "2 × 2: 1.5 2.5 3.5 4.5"}});
}

TEST(Csv, SkipsTitlesHeadingsAndComments)
{
    for (const char *text :
         {"a,b\n1.5,2\n3,4\n", "Run 3 of 2024\n\na,b\n1.5,2\n3,4\n", "Heights; first try\n1.5,2\n3,4\n",
          "# made by numpy, 1.24\n1.5 2\n# half way\n3 4\n", "Results;;\n;;\na;b;\n1,5;2;\n3;4;\n",
          "\"two\nlines\",\"say \"\"b\"\"\"\n1.5,2\n3,4\n", "a,b\n[m],[s]\n1.5,2\n3,4\n", "x1,x2\n1.5,2\n3,4\n",
          ",a,b\n0,1.5,2\n1,3,4\n", "2024-01-05\na,b\n1.5,2\n3,4\n", "Exported on 5 May\n1.5 2\n3 4\n"})
        checkCsv({{text, "2 × 2: 1.5 2 3 4"}});
}

TEST(Csv, TakesEveryEncoding)
{
    const Scratch scratch;
    for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "ISO-8859-1"}) {
        const bool isUnicode = QByteArray(encoding).startsWith("UTF");
        const QByteArray bytes = encodeText({u"größe;n\n1,5;2\n3;4\n"_s, {encoding, isUnicode, u"\r\n"_s}});
        EXPECT_EQ(outcomeOf(scratch.write(u"in.csv"_s, bytes), {.column = "größe"}), "2: 1.5 3") << encoding;
    }
    EXPECT_EQ(outcomeOf(scratch.write(u"in.csv"_s, QByteArray("PK\3\4\0\0\1\2", 8))), "!not-text");
}

TEST(Csv, PicksAColumnByNameOrNumber)
{
    const char *table = "Class of 2024\nname,Height (m),2023,note\nann,1.5,7,\n\"Lee, Bo\",1.75,8,late\n";
    checkCsv({
        {table, "2: 1.5 1.75", {.column = "Height (m)"}},
        {table, "2: 1.5 1.75", {.column = "height (M)"}},
        {"name,h,w\nann,1.5,7\nbo,1.75,8\n", "2: 7 8", {.column = "3"}},
        {"ann,1.5,\nbo,1.75,late\ncy,2,late\n", "3: 1.5 1.75 2", {.column = "2"}},
        {table, "2: 7 8", {.column = "2023"}},
        {table, "!unknown-column", {.column = "Hieght"}},
        {table, "!unknown-column", {.column = "0"}},
        {"a,a\n1,2\n", "!unknown-column", {.column = "a"}},
        {"# t v\n0 5\n1 6\n", "2: 5 6", {.column = "v"}},
        {"n,v\nann,1\nbo,abc\ncy,3\n", "!not-a-number 3", {.column = "v"}},
        {"ann,1\nbo,abc\ncy,3\n", "!not-a-number 2", {.column = "2"}},
        {"n,v\nann,1\nbo,2\nTotal,3\n", "!not-a-number 4", {.column = "v"}},
        {"n,v\nann,1\nbo,2\n", "!not-a-number 2"},
    });
}

TEST(Csv, MatchesHeadingsToMembers)
{
    checkCsv({{"y,x\n1,2\n3,4\n", "2: 2 1 4 3", {"int2"}},
              {"Y [m];X (m)\n1;2\n3;4\n", "2: 2 1 4 3", {"int2"}},
              {"y,x\nm,m\n1,2\n3,4\n", "2: 2 1 4 3", {"int2"}},
              {"mass,id,pos.x,pos.y,pos.z\n0.1,7,1,2,3\n", "1: 1 2 3 7 0.1", {"Body"}}});
}

TEST(Csv, RefusesWhatReadsInTwoWaysUntilDecimalSettlesIt)
{
    checkCsv({
        {"1,5\n2,25\n", "!ambiguous-number 1"},
        {"v\n1\n2,25\n", "!ambiguous-number 3"},
        {"1,5\n2,25\n", "2: 1.5 2.25", {.decimal = ","}},
        {"1,5\n2,25\n", "2 × 2: 1 5 2 25", {.decimal = "."}},
        {"a,b\n1,5\n2,25\n", "2 × 2: 1 5 2 25"},
        {"1,5\n2,25\n", "2: 1 5 2 25", {"float2"}},
        {"1,5\n2,25\n", "2 × 2: 1 5 2 25", {"int"}},
        {"1,000\n2,250\n", "!ambiguous-number 1", {"int"}},
        {"1.234;2\n3;4\n", "!ambiguous-number 1"},
        {"2;1,5\n1.234;4\n", "!ambiguous-number 2"},
        {"2;1,5\n1.234;4\n", "2 × 2: 2 1.5 1234 4", {.decimal = ","}},
        {"1.234;2.5\n", "2: 1.234 2.5"},
        {"1.234\n2.345\n", "2: 1.234 2.345"},
        {"\"1,234\",2\n", "!ambiguous-number 1"},
        {"\"1,234\",2\n", "2: 1234 2", {.decimal = "."}},
        {"1.5;2\n3;4,5\n", "!mixed-decimals 2"},
        {"1.5;2\n", "!not-a-number 1", {.decimal = ","}},
        {"a,b\n1,5,2,5\n", "!ragged-rows 2"},
    });
}

TEST(Csv, ReadsNumbersAsSpreadsheetsSpellThem)
{
    checkCsv({
        {"1.234.567,5;−2;+3;1,5E+02\n", "4: 1234567.5 -2 3 150"},
        {"1\u00a0234,5;1 000;2'000\n", "3: 1234.5 1000 2000"},
        {"\"1,234,567.5\",.5,5.\n", "3: 1234567.5 0.5 5"},
        {"nan\nInf\n-inf\nNaN\n-0\n", "5: nan inf -inf nan -0"},
        {"12 34;5\n", "!not-a-number 1"},
        {"1\n50%\n", "!not-a-number 2"},
        {"1\n+-2\n", "!not-a-number 2"},
        {"1e-50\n", "1: 0"},
        {"1e39\n", "!out-of-range 1"},
        {"70000\n", "!out-of-range 1", {"half"}},
    });
}

TEST(Csv, ReadsTheSheetsOfOurFiveLocales)
{
    const Scratch scratch;
    for (const char *rows : {"\"1,234.5\",\"2,000\"\n-0.25,7\n", "1.234,5;2.000\n-0,25;7\n",
                             "1\u202f234,5;2\u202f000\n-0,25;7\n", "1\u00a0234,5;2\u00a0000\n-0,25;7\n"}) {
        const QByteArray usual = rows[0] == '"' ? "," : ";";
        for (const StoredForm &form : storedForms) {
            QByteArray sheet = QByteArray("WORD 2024;\n;\n\"a; WORD\";b\n").replace(';', usual) + rows + usual + '\n';
            if (!form.hasByteOrderMark)
                sheet.replace("\u202f", "\u00a0");
            // Excel's "Unicode text".
            const bool hasTabs = form.encoding == "UTF-16LE"_ba;
            if (hasTabs && usual == ";")
                sheet.replace(';', '\t');
            for (const QByteArray &start : {QByteArray(), QByteArray("sep=" + usual + '\n')}) {
                const QString path = scratch.write(u"in.csv"_s, form.of((hasTabs ? QByteArray() : start) + sheet));
                EXPECT_EQ(outcomeOf(path), "2 × 2: 1234.5 2000 -0.25 7") << form.encoding << rows;
            }
        }
    }
    const QString slovak = scratch.write(u"in.csv"_s, storedForms.back().of("n;WORD\n1;2,5\n"));
    EXPECT_EQ(outcomeOf(slovak, {.column = storedForms.back().word}), "1: 2.5");
}

TEST(Csv, TakesNoThousandsForDecimalsOrColumns)
{
    checkCsv({
        {"1.234\r\n999\r\n", "!ambiguous-number 1"},
        {"1.234\r\n999\r\n", "2: 1234 999", {.decimal = ","}},
        {"1.234\r\n0.999\r\n", "2: 1.234 0.999"},
        {"a\tb\r\n1\t2.345\r\n", "!ambiguous-number 2"},
        {"1.234,2.345\r\n", "2: 1.234 2.345"},
        {"999\n1.250\n", "!ambiguous-number 2"},
        {"1\t1.250\n2\t2.500\n", "2 × 2: 1 1.25 2 2.5"},
        {"1.000\n2.000\n", "!ambiguous-number 1", {"int"}},
        {"a\tb\n1.234\t2,5\n", "!ambiguous-number 2", {.column = "a"}},
        {"1.234.567;2.345\n", "2: 1234567 2345"},
        {"1 234\n2 345\n", "2 × 2: 1 234 2 345"},
        {"1 234\r\n2 345\r\n", "!ambiguous-number 1"},
        {"1 234\r\n2 345\r\n", "2 × 2: 1 234 2 345", {"float", {2, 2}}},
        {"1 234\n2 050\n", "!ambiguous-number 1"},
        {"1 234,5\n2 345,5\n", "!ambiguous-number 1", {.decimal = ","}},
        {"sep=;\n1 234,5\n2 345,5\n", "2: 1234.5 2345.5"},
        {"Weight, kg\n1,5\n2,25\n", "!ambiguous-number 2"},
        {"Weight, kg\n1,5\n2,25\n", "2: 1.5 2.25", {.decimal = ","}},
    });
}

TEST(Csv, FindsATableAnywhereOnTheSheet)
{
    checkCsv({
        {"Title;;;\n;;a;b\n;;1,5;2\n;;3;4\n", "2 × 2: 1.5 2 3 4"},
        {";1,5;2\n;3;4\n", "2 × 2: 1.5 2 3 4"},
        {"a;b\n;1\n;2\n", "!empty-cell 2"},
        {";1\n;2;3\n;4;5\n", "!ragged-rows 2"},
        {";n;v\n;ann;1\n;Gesamtergebnis;1\n", "!not-a-number 3", {.column = "v"}},
        {"n;v\nann;1\nTotal général;1\n", "!not-a-number 3", {.column = "v"}},
        {"n;v\nann;1\nCELKOVÝ SÚČET;1\n", "!not-a-number 3", {.column = "v"}},
    });
}

TEST(Csv, KeepsIntegersExact)
{
    checkCsv({
        {"9007199254740993\n-9223372036854775808\n", "2: 9007199254740993 -9223372036854775808", {"long"}},
        {"18446744073709551615\n", "1: 18446744073709551615", {"ulong"}},
        {"9007199254740993.0\n9.007199254740993e+15\n-0.0\n", "3: 9007199254740993 9007199254740993 0", {"long"}},
        {"-9223372036854775809\n", "!out-of-range 1", {"long"}},
        {"18446744073709551616\n", "!out-of-range 1", {"ulong"}},
        {"1e999999999999\n", "!out-of-range 1", {"int"}},
        {"1\n256\n", "!out-of-range 2", {"uchar"}},
        {"1\n-1\n", "!out-of-range 2", {"uint"}},
        {"v\n1\n2.5\n", "!not-whole 3", {"int"}},
        {"1.00000000000000000001\n", "!not-whole 1", {"int"}},
        {"nan\n", "!not-whole 1", {"int"}},
    });
}

TEST(Csv, NeverSkipsDamagedData)
{
    checkCsv({
        {"1\n2\nabc\n4\n", "!not-a-number 3"},
        {"1.5x\n2\n", "!not-a-number 1"},
        {"about 1.5\n2\n", "!ragged-rows 1"},
        {"v\nabout 15\n2\n", "!ragged-rows 2"},
        {"Run 3\n1\n2\n", "2: 1 2"},
        {"Report\n\"\"\nv\n1\n2\n", "2: 1 2"},
        {"１．５\n2\n", "!not-a-number 1"},
        {"Report\n\"\"\n2\n", "!empty-cell 2"},
        {"#N/A\n2\n", "!not-a-number 1"},
        {"v\nNA\n2\n", "!not-a-number 2"},
        {"v\nmissing\n2\n", "!not-a-number 2"},
        {"oops,2,3\n4,5,6\n", "!not-a-number 1"},
        {"1,,3\n4,5,6\n", "!empty-cell 1"},
        {",2,3\n4,5,6\n", "!empty-cell 1"},
        {"1,2,3\n4,5,\n", "!empty-cell 2"},
        {"\"1\",\"\",\"3\"\n", "!empty-cell 1"},
        {"1,2,3\r\n\r\n4,5\r\n", "!ragged-rows 3"},
        {"1,2,3\n4,5,6,7\n", "!ragged-rows 2"},
        {"1\n\"2\n3\n", "!bad-csv 2"},
        {"1\n\"2\"3\n", "!not-a-number 2"},
        {"", "!no-data"},
        {"a,b\n", "!no-data"},
    });
}

TEST(Csv, WritesGridsHeadingsAndEmptyCells)
{
    EXPECT_EQ(csvOf(bufferOf("float", {3}, "0.1 1000000 1e-7")), "0.1\n1000000\n1e-07\n");
    EXPECT_EQ(csvOf(bufferOf("int", {3, 2}, "1 2 3 4 _ 6")), "1,2,3\n4,\"\",6\n");
    EXPECT_EQ(csvOf(bufferOf("float3", {1}, "1 2 3"), u"out.TSV"_s), "x\ty\tz\n1\t2\t3\n");
    EXPECT_EQ(csvOf(bufferOf("Body", {1}, "1 2 3 4 0.1")), "pos.x,pos.y,pos.z,id,mass\n1,2,3,4,0.1\n");
    EXPECT_EQ(csvOf({u"unset"_s, typeCalled("int"), {2}}), "\"\"\n\"\"\n");
}

TEST(Csv, WhatIsWrittenReadsBackEqual)
{
    const Scratch scratch;
    for (const Buffer &buffer : {
             bufferOf("float", {2, 2}, "1 5 2 1e20"),
             bufferOf("float", {2, 2}, "1.234 nan -inf -0"),
             bufferOf("int", {2, 2}, "100 200 300 400"),
             bufferOf("int", {3, 3}, "_ 1 _ _ _ _ 2 3 _"),
             bufferOf("float", {4}, "_ 1 _ _"),
             bufferOf("double", {3}, "0.1 5e-324 1.7976931348623157e308"),
             bufferOf("half", {2}, "0.1 65504"),
             bufferOf("long", {2}, "-9223372036854775808 9007199254740993"),
             bufferOf("ulong2", {1}, "18446744073709551615 0"),
             bufferOf("Body", {2}, "1 2 3 4 0.1 5 _ 7 -8 9"),
         }) {
        for (const QString &name : {u"out.csv"_s, u"out.tsv"_s}) {
            writeDataFile(scratch.path(name), buffer);
            EXPECT_EQ(outcomeOf(scratch.path(name), {buffer.type.name.toStdString()}), contentsOf(buffer));
        }
    }
}

TEST(Csv, EveryFloatSurvivesTheRoundTrip)
{
    Buffer buffer{u"data"_s, typeCalled("float2"), {50, 40, 30}};
    std::vector<std::uint32_t> bits(buffer.valueCount());
    std::mt19937 random(1);
    // With one bit of the exponent clear there are no NaNs, whose payloads text does not keep.
    std::ranges::generate(bits, [&random] { return random() & ~(1U << 23U); });
    buffer.bytes = Blob::copyOf(bits.data(), buffer.byteCount());
    const Scratch scratch;
    writeDataFile(scratch.path(u"out.csv"_s), buffer);
    EXPECT_TRUE(readAs(scratch.path(u"out.csv"_s), {"float2", buffer.shape}).bytes.hasSameBytes(buffer.bytes));
}

} // namespace clatelier
