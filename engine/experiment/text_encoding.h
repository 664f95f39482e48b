// The one place that turns the bytes of a person's file into text, and back.
#pragma once

#include <QByteArray>
#include <QString>

namespace clatelier {

/// How a text file was stored, so that it is saved the same way.
struct TextFormat
{
    QByteArray encoding = "UTF-8";
    bool hasByteOrderMark = false;
    QString lineEnd = QStringLiteral("\n");

    /// Its bytes do not say which, so another computer may read other letters.
    [[nodiscard]] bool isCodePage() const { return !encoding.startsWith("UTF"); }
};

struct TextFile
{
    /// Lines end in \n.
    QString text;
    TextFormat format;
    /// Some bytes were no text in the encoding that the file's mark names, and have become U+FFFD.
    bool isDamaged = false;
};

/// UTF-8, UTF-16 or UTF-32. Anything else is in a code page: `codePage` if that is one, else the one that the file
/// declares as Python, XML and .po files do, else the one that Windows uses for the user's language.
TextFile decodeText(const QByteArray &bytes, const QByteArray &codePage = {});
/// The file's own format, or UTF-8 where the text no longer fits its code page.
TextFormat formatForSaving(const TextFile &file);
QByteArray encodeText(const TextFile &file);

/// Our languages share two Windows code pages. This is the one to try when `codePage` gives the wrong letters.
QByteArray otherCodePage(const QByteArray &codePage);
/// For text that goes on as UTF-8 to Python or an XML parser, which would believe what its first lines declare.
QString declaringUtf8(QString text);

} // namespace clatelier
