// The ways in which Windows editors store a text, made with the C library's iconv rather than with our own code.
#pragma once

#include <QByteArray>

#include <gtest/gtest.h>

#include <iconv.h>

#include <array>

namespace clatelier {

struct StoredForm
{
    const char *encoding;
    bool hasByteOrderMark;
    /// Its user's language, and a word of it.
    const char *language;
    const char *word;

    /// `utf8` with Windows line ends, and `word` for each WORD.
    [[nodiscard]] QByteArray of(QByteArray utf8) const
    {
        utf8.replace("WORD", word).replace('\n', "\r\n").prepend(hasByteOrderMark ? "\xEF\xBB\xBF" : "");
        QByteArray bytes(utf8.size() * 2, '\0');
        char *from = utf8.data();
        char *to = bytes.data();
        auto fromLeft = static_cast<std::size_t>(utf8.size());
        auto toLeft = static_cast<std::size_t>(bytes.size());
        iconv_t converter = iconv_open(encoding, "UTF-8");
        EXPECT_EQ(iconv(converter, &from, &fromLeft, &to, &toLeft), 0U) << encoding;
        iconv_close(converter);
        return bytes.left(to - bytes.data());
    }
};

/// Each word has five letters, so that columns are the same in all.
inline constexpr auto storedForms = std::to_array<StoredForm>({{"UTF-8", true, "es", "añejo"},
                                                               {"UTF-16LE", true, "fr", "cœurs"},
                                                               {"WINDOWS-1252", false, "de", "größ€"},
                                                               {"WINDOWS-1250", false, "sk", "ťažšľ"}});

} // namespace clatelier
