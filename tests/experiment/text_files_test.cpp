// Text files in the encodings that people have, and the paths that name them.
#include "experiment/experiment.h"
#include "experiment/files.h"
#include "support/findings.h"
#include "support/scratch.h"

namespace clatelier {

using testing::HasSubstr;

TEST(TextFiles, AreSavedAsTheyWereStored)
{
    using namespace std::string_literals;
    for (const std::string &bytes :
         {"a é\nb\n"s, "a é\r\nb\r\n"s, "a é\rb\r"s, "\xEF\xBB\xBF"s + "a é\nb\n", "a \xE9\nb\n"s,
          "\xFF\xFE"s + "a\0 \0\xE9\0\n\0b\0\n\0"s, "\0a\0 \0\xE9\0\n\0b\0\n"s}) {
        const TextFile file = decodeText(QByteArray::fromStdString(bytes));
        EXPECT_EQ(file.text, u"a é\nb\n"_s) << file.format.encoding.toStdString();
        EXPECT_EQ(encodeText(file).toStdString(), bytes);
    }
}

TEST(TextFiles, EveryByteOfACodePageComesBack)
{
    QByteArray bytes = "//";
    for (int byte = 0x80; byte <= 0xFF; ++byte)
        bytes += static_cast<char>(byte);
    for (const char *page : {"windows-1252", "windows-1250"}) {
        const TextFile file = decodeText(bytes, page);
        EXPECT_EQ(file.format.encoding, page);
        EXPECT_EQ(encodeText(file), bytes);
    }
}

TEST(TextFiles, MayDeclareTheirCodePage)
{
    for (const QByteArray &start : {"# -*- coding: cp1250 -*-\n"_ba, "// coding: windows-1250\n"_ba,
                                    "<?xml version='1.0' encoding='ISO-8859-2'?>"_ba,
                                    "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=CP1250\\n\"\n"_ba})
        EXPECT_EQ(decodeText(start + "\xE8").text.right(1), u"č"_s) << start.toStdString();
    for (const QByteArray &start :
         {"# coding: utf-8\n"_ba, "# coding: ascii\n"_ba, "// coding: fun\n"_ba, "open(name, encoding='cp1250')\n"_ba})
        EXPECT_EQ(decodeText(start + "\xE8").text.right(1), u"è"_s) << start.toStdString();
}

TEST(TextFiles, TellWhenBytesAreLost)
{
    EXPECT_TRUE(decodeText("\xEF\xBB\xBF// \xE9\n").isDamaged);
    EXPECT_TRUE(decodeText("\xFF\xFE/\0/"_ba).isDamaged);
    EXPECT_FALSE(decodeText("\xFF\xFE/\0\r\0\n\0\n\0"_ba).isDamaged);
    EXPECT_EQ(encodeText(decodeText("a\rb\r\nc\r\n")), "a\r\nb\r\nc\r\n");
}

TEST(TextFiles, BackslashesAndInvisibleCharactersAreExplained)
{
    EXPECT_THAT(wordsOf(failureOf([] { parseExperiment(u"format =\u00a01"_s, {}); })),
                HasSubstr("invisible character"));
    for (const char *source : {R"(kernels\add.cl)", R"(C:\Users\k.cl)", R"(kernels\blur.cl)"}) {
        const QString toml =
            u"format = 1\nsource = \"%1\"\n[[launch]]\nkernel = 'k'\nglobal = [1]"_s.arg(QLatin1StringView(source));
        EXPECT_THAT(wordsOf(failureOf([&] { readTextFile(parseExperiment(toml, u"/k.toml"_s).sourcePath()); })),
                    HasSubstr("in place of each backslash"));
    }
}

TEST(TextFiles, BecomeUtf8RatherThanLoseACharacter)
{
    TextFile file = decodeText("caf\xE9");
    file.text += u"λ"_s;
    EXPECT_EQ(encodeText(file).toStdString(), "caféλ");
}

TEST(TextFiles, FailuresNameTheirCause)
{
    const Scratch scratch;
    EXPECT_EQ(idOf(failureOf([&] { readTextFile(scratch.path(u"none"_s)); })), "missing-file");
    EXPECT_EQ(idOf(failureOf([&] { readTextFile(scratch.path()); })), "unreadable-file");
    EXPECT_EQ(idOf(failureOf([&] { readTextFile(scratch.write(u"a"_s, QByteArray(9, '\0'))); })), "not-text");
    EXPECT_EQ(idOf(failureOf([&] { readFile(scratch.path(u"a"_s), 8); })), "file-too-large");
    EXPECT_EQ(idOf(failureOf([&] { writeFile(scratch.path(u"no/a"_s), "a"); })), "unwritable-file");
}

TEST(TextFiles, PathsAreRelativeToTheirFile)
{
    EXPECT_EQ(pathBeside(u"/a/b/c.toml"_s, u"..\\data\\in.csv"_s), u"/a/data/in.csv"_s);
    EXPECT_EQ(pathBeside(u"/a/c.toml"_s, u"/in.csv"_s), u"/in.csv"_s);
    EXPECT_EQ(pathBeside(u":/kernels/c.toml"_s, u"c.cl"_s), u":/kernels/c.cl"_s);
}

} // namespace clatelier
