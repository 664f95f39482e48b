#include "source/flat_source.h"

#include "source/source_service.h"
#include "support/findings.h"
#include "support/scratch.h"

namespace clatelier {

namespace {

class Flattening : public testing::Test
{
protected:
    [[nodiscard]] SourceInput input(const QString &text, const QString &options = {}) const
    {
        return {scratch.path(u"main.cl"_s), text, options};
    }

    std::vector<std::string> idsIn(const QString &text, const QString &options = {})
    {
        return idsOf(service.check(input(text, options)).findings);
    }

    Scratch scratch;
    SourceService service;
    const std::vector<std::string> none;
};

TEST_F(Flattening, MapsEveryLineBackToItsFile)
{
    const QString outer = scratch.write(u"my headers/outer.h"_s, "#include \"inner.h\"\r\nint outer;");
    const QString inner = scratch.write(u"my headers/inner.h"_s, "\xEF\xBB\xBF\n/* \xC3\xA9 */ int inner;\n");
    const SourceInput source = input(u"\ufeffint first;\n#include <outer.h> /* a\n b */ int last;\n"_s,
                                     u"-DN=4 -I \"my headers\" -cl-mad-enable -w"_s);
    const FlatSource flat(source);
    EXPECT_EQ(flat.options(), "-cl-mad-enable -w");
    EXPECT_EQ(flat.text().find("\xEF\xBB\xBF"), std::string::npos);
    EXPECT_EQ(flat.placeOf(0), Place());
    EXPECT_EQ(flat.placeOfLine(2, 6), (Place{source.path, 1, 6}));
    for (const int line : {0, 1, 99})
        EXPECT_EQ(flat.placeOfLine(line, 6), Place()) << line;
    const std::map<std::string, Place> places = {{"first;", {source.path, 1, 6}},
                                                 {"inner;", {inner, 2, 13}},
                                                 {"outer;", {outer, 2, 5}},
                                                 {"last;", {source.path, 3, 11}}};
    for (const auto &[word, place] : places) {
        const auto offset = static_cast<std::int64_t>(flat.text().find(word));
        EXPECT_EQ(flat.placeOf(offset), place) << word;
        EXPECT_EQ(flat.offsetOf(place), offset) << word;
    }
}

TEST_F(Flattening, PrefersOpenFilesAndBlamesTheHeader)
{
    const QString header = scratch.write(u"lib.h"_s, "int good(void) { return 1; }\n");
    SourceInput source = input(u"#include \"lib.h\"\n"_s);
    source.openFiles[header] = u"\nint good(void) { return 1 }\n"_s;
    const Findings findings = service.check(source).findings;
    ASSERT_THAT(idsOf(findings), testing::ElementsAre("missing-semicolon"));
    EXPECT_EQ(findings[0].fix->edits.at(0).place, (Place{header, 2, 26}));
}

TEST_F(Flattening, FindsHeadersAmongResources)
{
    SourceInput source{u":/kernels/a/main.cl"_s, u"#include \"../lib.h\"\n"_s};
    source.openFiles[u":/kernels/lib.h"_s] = u"int shared;"_s;
    EXPECT_THAT(FlatSource(source).text(), testing::HasSubstr("int shared;"));
}

TEST_F(Flattening, ReadsGuardedHeadersOnce)
{
    scratch.write(u"a.h"_s, "#pragma once\n#include \"b.h\"\nint a(void) { return 1; }\n");
    scratch.write(u"b.h"_s, "// b\n#ifndef B_H\n#define B_H\n#include \"a.h\"\nint b(void) { return 2; }\n#endif\n");
    const QString use = u"#include \"a.h\"\n#include \"b.h\"\n#include \"a.h\"\nint c(void) { return a() + b(); }\n"_s;
    EXPECT_EQ(idsIn(use), none);
    EXPECT_EQ(idsIn(u"#include \"b.h\"\n#include \"a.h\"\nint c(void) { return a(); }"_s, u"-DB_H"_s), none);
    EXPECT_EQ(idsIn("#if 0\n#include \"a.h\"\n#endif\n"_L1 + use), none);
    EXPECT_EQ(idsIn("#if 1\n#include \"b.h\"\n#endif\n"_L1 + use), none);
}

TEST_F(Flattening, ReadsAnUnguardedHeaderEachTime)
{
    scratch.write(u"body.h"_s, "int NAME(void) { return 1; }\n#undef NAME\n");
    EXPECT_EQ(idsIn(u"#define NAME a\n#include \"body.h\"\n#define NAME b\n#include \"body.h\"\n"
                    "int c(void) { return a() + b(); }"_s),
              none);
}

TEST_F(Flattening, ReportsOnlyTheIncludesThatAreActive)
{
    scratch.write(u"loop.h"_s, "#include \"loop.h\"\n");
    scratch.write(u"binary.h"_s, QByteArray("abcd\0\0\0e", 8));
    const QString text = u"/*\n#include \"x.h\"\n*/\n// #include \"y.h\"\n#ifdef USE\n  #include \"z.h\"\n#endif\n"_s;
    EXPECT_EQ(idsIn(text), none);
    const Findings findings = service.check(input(text, u"-D USE"_s)).findings;
    ASSERT_THAT(idsOf(findings), testing::ElementsAre("missing-header"));
    EXPECT_EQ(findings[0].place, (Place{scratch.path(u"main.cl"_s), 6, 3}));
    EXPECT_EQ(idsIn(text, u"-DUSE -UUSE"_s), none);
    EXPECT_THAT(idsIn(u"#include \"loop.h\""_s), testing::ElementsAre("include-cycle"));
    EXPECT_THAT(idsIn(u"#include \"binary.h\""_s), testing::ElementsAre("not-text"));
}

TEST_F(Flattening, TurnsMacroOptionsIntoLines)
{
    EXPECT_EQ(
        FlatSource(input({}, uR"x(-DA -D B=2 "-DC=unsigned int" -DD='x' -DE=\"s\" -DF(x)=(x) -DG= -UA)x"_s)).text(),
        "#define A 1\n#define B 2\n#define C unsigned int\n#define D 'x'\n#define E \"s\"\n#define F(x) (x)\n"
        "#define G \n#undef A\n");
}

TEST_F(Flattening, RefusesOptionsThatCannotBeUsed)
{
    const std::map<QString, std::string> ids = {
        {u"-O3"_s, "unknown-build-option"}, {u"-I my headers"_s, "unknown-build-option"},
        {u"-D"_s, "option-without-value"},  {u"-D1=2"_s, "bad-macro-option"},
        {u"-DA=/*"_s, "bad-macro-option"},  {u"-I \"open"_s, "unclosed-option-quote"}};
    for (const auto &[options, id] : ids)
        EXPECT_THAT(idsIn({}, options), testing::ElementsAre(id)) << options.toStdString();
    const Finding typo = failureOf([this] { const FlatSource flat(input({}, u"-cl-fast-relaxed-maths"_s)); });
    EXPECT_EQ(typo.kind, FindingKind::BadInput);
    EXPECT_THAT(wordsOf(typo), testing::HasSubstr("Did you mean `-cl-fast-relaxed-math`?"));
}

TEST_F(Flattening, RefusesHeadersThatMultiplyWithoutEnd)
{
    for (int level = 0; level < 30; ++level) {
        const QByteArray include = "#include \"" + QByteArray::number(level + 1) + ".h\"\n";
        scratch.write(QString::number(level) + ".h"_L1, include + include + QByteArray(4000, ' '));
    }
    scratch.write(u"30.h"_s, "");
    EXPECT_THAT(idsIn(u"#include \"0.h\""_s), testing::ElementsAre("source-too-large"));
}

} // namespace

} // namespace clatelier
