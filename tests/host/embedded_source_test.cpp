#include "source/embedded_source.h"

#include "support/findings.h"
#include "support/scratch.h"

namespace clatelier {

namespace {

const QString plainKernel =
    u"kernel void k(global int *out)\n{\n    int i = get_global_id(0);\n    out[i] = 42;\n}\n"_s;

/// Of the first `word` in `source`, as "file:line:column".
std::string placeOfWord(const ProgramTexts &texts, const QString &source, const char *word)
{
    const std::optional<SourceInput> located = texts.locate(source);
    if (!located)
        return "nowhere";
    const FlatSource flat(*located);
    const Place place = flat.placeOf(static_cast<std::int64_t>(flat.text().find(word)));
    return u"%1:%2:%3"_s.arg(place.file.section(u'/', -1)).arg(place.line).arg(place.column).toStdString();
}

} // namespace

TEST(EmbeddedSource, FindsAKernelHoweverTheProgramHoldsIt)
{
    struct Sample
    {
        const char *what;
        QString host;
        QString source;
        const char *place;
    };
    const std::vector<Sample> samples = {
        {"a raw string", "auto s = R\"("_L1 + plainKernel + ")\";"_L1, plainKernel, "main.c:4:5"},
        {"one literal", "s =\n\""_L1 + QString(plainKernel).replace(u'\n', "\\n"_L1) + "\";"_L1, plainKernel,
         "main.c:2:72"},
        {"continued lines", "s = \""_L1 + QString(plainKernel).replace(u'\n', "\\\n"_L1) + "\";"_L1,
         QString(plainKernel).remove(u'\n'), "main.c:4:5"},
        {"a macro that drops comments", "S("_L1 + QString(plainKernel).replace(u';', "; // one two"_L1) + u')',
         plainKernel.simplified(), "main.c:4:5"},
        {"a format", "\n\"\"\""_L1 + QString(plainKernel).replace("int"_L1, "%(type)s"_L1) + "\"\"\""_L1, plainKernel,
         "main.c:5:5"},
        {"a generated head", plainKernel, "#define N 4\n#define M 5\n"_L1 + plainKernel, "main.c:4:5"},
        {"Windows line ends", "\n\n"_L1 + plainKernel, QString(plainKernel).replace(u'\n', "\r\n"_L1), "main.c:6:5"},
        {"the second of two that differ late", QString(plainKernel).replace("42"_L1, "41"_L1) + plainKernel,
         plainKernel, "main.c:9:5"},
        {"letters outside ASCII", QString(plainKernel).replace("out["_L1, u"/* ž😀 */ out["_s), plainKernel,
         "main.c:4:14"},
        {"another kernel", u"kernel void other(global int *out) { }"_s, plainKernel, "nowhere"},
        {"nothing", {}, plainKernel, "nowhere"},
    };
    for (const Sample &sample : samples) {
        const ProgramTexts texts(u"/p/main.c"_s, {{u"/p/main.c"_s, sample.host}}, {}, false);
        EXPECT_EQ(placeOfWord(texts, sample.source, "out[i]"), sample.place) << sample.what;
    }
}

TEST(EmbeddedSource, LooksInTheFilesThatAProgramCanHaveRead)
{
    const Scratch scratch;
    const auto numbered = [](const char *number) {
        return QString(plainKernel).replace("42"_L1, QLatin1StringView(number));
    };
    scratch.write(u"main.py"_s, "import parts.code\nopen(os.path.join(here, 'template.cl'))");
    scratch.write(u"parts/code.py"_s, "a = 1\nb = '''" + numbered("1 + 2 + 3").toUtf8() + "'''");
    scratch.write(u"cl/template.cl"_s, numbered("4 * $N * 5").toUtf8());
    scratch.write(u"cl/unnamed.cl"_s, numbered("6").toUtf8());
    const ProgramTexts texts(scratch.path(u"main.py"_s), {});
    EXPECT_EQ(placeOfWord(texts, numbered("1 + 2 + 3"), "out[i]"), "code.py:5:5");
    EXPECT_EQ(placeOfWord(texts, numbered("4 * 8 * 5"), "out[i]"), "template.cl:4:5");
    EXPECT_EQ(placeOfWord(texts, "#define A\n"_L1 + numbered("6"), "out[i]"), "unnamed.cl:4:5");
}

TEST(EmbeddedSource, KeepsOnlyFixesThatLeaveAStringWhole)
{
    const ProgramTexts texts(u"/p/main.c"_s, {{u"/p/main.c"_s, u"\"int a;\\n\"\nint b;\n"_s}}, {}, false);
    const auto isKept = [&texts](int line, const QString &text) {
        Finding finding{.fix = Fix{{}, {{{u"/p/main.c"_s, line, 2}, 0, text}}}};
        texts.dropUnfitFix(finding);
        return finding.fix.has_value();
    };
    EXPECT_FALSE(isKept(1, u"barrier(0);\n"_s));
    EXPECT_TRUE(isKept(1, u" = 0"_s));
    EXPECT_TRUE(isKept(2, u"barrier(0);\n"_s));
}

} // namespace clatelier
