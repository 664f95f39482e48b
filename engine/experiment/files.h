// Reads and writes whole files: text in the encodings that people have, and saves that never leave half a file.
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
};

struct TextFile
{
    /// Lines end in \n.
    QString text;
    TextFormat format;
};

inline constexpr qint64 largestTextFile = qint64{16} << 20;

/// UTF-8, UTF-16 or UTF-32; anything else is taken for the Windows code page of the system's language.
TextFile decodeText(const QByteArray &bytes);
/// Falls back to UTF-8 where the text no longer fits its code page.
QByteArray encodeText(const TextFile &file);

/// These throw a Failure that names the file and the cause.
QByteArray readFile(const QString &path, qint64 sizeLimit);
TextFile readTextFile(const QString &path);
void writeFile(const QString &path, QByteArrayView bytes);

/// `path` as seen from the folder that holds `file`, made absolute.
QString pathBeside(const QString &file, const QString &path);

} // namespace clatelier
