#include "experiment/files.h"

#include "findings/finding.h"

#include <QDir>
#include <QLocale>
#include <QStringConverter>

namespace clatelier {

namespace {

QByteArray systemCodePage()
{
    static const QList<QLocale::Language> centralEuropean = {QLocale::Slovak,    QLocale::Czech,     QLocale::Polish,
                                                             QLocale::Hungarian, QLocale::Slovenian, QLocale::Croatian};
    const QByteArray page = centralEuropean.contains(QLocale::system().language()) ? "windows-1250" : "windows-1252";
    // Qt knows code pages only where it was built with ICU.
    return QStringDecoder(page.constData()).isValid() ? page : "ISO-8859-1";
}

TextFormat guessEncoding(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return {QStringConverter::nameForEncoding(*marked), true};
    // Our files begin with ASCII, which in UTF-16 has a zero beside it.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
        (bytes[1] == 0) == (bytes[3] == 0))
        return {bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE"};
    return {bytes.isValidUtf8() ? "UTF-8" : systemCodePage()};
}

} // namespace

TextFile decodeText(const QByteArray &bytes)
{
    TextFile file{{}, guessEncoding(bytes)};
    file.text = QStringDecoder(file.format.encoding.constData())(bytes);
    const qsizetype firstReturn = file.text.indexOf(u'\r');
    if (firstReturn < 0)
        return file;
    if (file.text.count(u'\r') * 2 >= file.text.count(u'\n'))
        file.format.lineEnd = file.text.mid(firstReturn, 2) == "\r\n"_L1 ? u"\r\n"_s : u"\r"_s;
    file.text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    return file;
}

QByteArray encodeText(const TextFile &file)
{
    QString text = QString(file.text).replace(u'\n', file.format.lineEnd);
    if (file.format.hasByteOrderMark)
        text.prepend(QChar::ByteOrderMark);
    QStringEncoder encoder(file.format.encoding.constData());
    if (!encoder.isValid())
        return text.toUtf8();
    const QByteArray bytes = encoder(text);
    QStringDecoder decoder(file.format.encoding.constData(), QStringDecoder::Flag::ConvertInitialBom);
    return QString(decoder(bytes)) == text ? bytes : text.toUtf8();
}

QByteArray readFile(const QString &path, qint64 sizeLimit)
{
    const auto refuse = [&path](const char *id, const Text &title, const QString &cause = {}) {
        return Failure(badInput(id, title).quoting(cause));
    };
    const QFileInfo info(path);
    if (!info.exists())
        throw refuse("missing-file", Text::tr("There is no file %1.").args(path));
    if (!info.isFile())
        throw refuse("unreadable-file", Text::tr("%1 is a folder or a device, not a file.").args(path));
    const auto checkSize = [&](qint64 size) {
        if (size > sizeLimit) {
            throw refuse("file-too-large", Text::tr("%1 holds %2, and the limit for such a file is %3.")
                                               .args(path, Text::bytes(static_cast<std::uint64_t>(size)),
                                                     Text::bytes(static_cast<std::uint64_t>(sizeLimit))));
        }
    };
    checkSize(info.size());
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(info.size()) : QByteArray();
    // A file may still be growing, and those under /proc state no size.
    for (QByteArray more; file.isOpen() && !(more = file.read(qint64{1} << 14)).isEmpty();)
        checkSize(bytes.append(more).size());
    if (file.error() != QFileDevice::NoError)
        throw refuse("unreadable-file", Text::tr("%1 cannot be read.").args(path), file.errorString());
    return bytes;
}

TextFile readTextFile(const QString &path)
{
    TextFile file = decodeText(readFile(path, largestTextFile));
    if (file.text.contains(QChar::Null))
        throw Failure(badInput("not-text", Text::tr("%1 is not a text file.").args(path)));
    return file;
}

QString pathBeside(const QString &file, const QString &path)
{
    // A backslash is how Windows users write a folder; in a real name it is far rarer.
    const QDir folder = file.isEmpty() ? QDir() : QFileInfo(file).absoluteDir();
    return QDir::cleanPath(folder.absoluteFilePath(QString(path).replace(u'\\', u'/')));
}

} // namespace clatelier
