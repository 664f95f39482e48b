#include "experiment/text_encoding.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringConverter>

namespace clatelier {

using namespace Qt::StringLiterals;

namespace {

constexpr auto westernPage = "windows-1252";
constexpr auto centralPage = "windows-1250";

QRegularExpressionMatch encodingDeclaredIn(const QString &start)
{
    static const QRegularExpression declaration(
        uR"(^(?:[ \t]*(?:#|//)|<\?xml|"Content-Type:).*?(?:coding|charset)[ \t]*[:=][ \t]*["']?([-\w]+))"_s,
        QRegularExpression::MultilineOption);
    return declaration.match(start);
}

QByteArray codePageOfUser()
{
    static const QList<QLocale::Language> central = {QLocale::Slovak,    QLocale::Czech,     QLocale::Polish,
                                                     QLocale::Hungarian, QLocale::Slovenian, QLocale::Croatian};
    // The computers of a lab often speak English, whatever its students do.
    const bool isCentral = central.contains(QLocale().language()) || central.contains(QLocale::system().language());
    return isCentral ? centralPage : westernPage;
}

QString decodedAs(const QByteArray &encoding, const QByteArray &bytes)
{
    return QStringDecoder(encoding.constData(), QStringDecoder::Flag::ConvertInitialBom)(bytes);
}

QByteArray encodedAs(const QByteArray &encoding, const QString &text)
{
    return QStringEncoder(encoding.constData())(text);
}

QByteArray chooseCodePage(const QByteArray &bytes, const QByteArray &chosen)
{
    const QByteArray declared = encodingDeclaredIn(QString::fromLatin1(bytes.left(2048))).captured(1).toLatin1();
    for (const QByteArray &page : {chosen, declared, codePageOfUser()}) {
        // Qt knows code pages only where it was built with ICU.
        if (!page.isEmpty() && !page.toUpper().startsWith("UTF") && QStringDecoder(page.constData()).isValid() &&
            encodedAs(page, decodedAs(page, bytes)) == bytes)
            return page;
    }
    return "ISO-8859-1";
}

TextFormat guessEncoding(const QByteArray &bytes, const QByteArray &codePage)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return {QStringConverter::nameForEncoding(*marked), true};
    // Our files begin with ASCII, which in UTF-16 has a zero beside it.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
        (bytes[1] == 0) == (bytes[3] == 0))
        return {bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE"};
    return {bytes.isValidUtf8() ? "UTF-8" : chooseCodePage(bytes, codePage)};
}

} // namespace

TextFile decodeText(const QByteArray &bytes, const QByteArray &codePage)
{
    TextFile file{{}, guessEncoding(bytes, codePage)};
    file.text = decodedAs(file.format.encoding, bytes);
    file.isDamaged = file.format.hasByteOrderMark && encodedAs(file.format.encoding, file.text) != bytes;
    if (file.text.startsWith(QChar::ByteOrderMark))
        file.text.remove(0, 1);
    const qsizetype returns = file.text.count(u'\r');
    if (returns == 0)
        return file;
    const qsizetype pairs = file.text.count("\r\n"_L1);
    if (std::max(pairs, returns - pairs) >= file.text.count(u'\n') - pairs)
        file.format.lineEnd = pairs >= returns - pairs ? u"\r\n"_s : u"\r"_s;
    file.text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    return file;
}

TextFormat formatForSaving(const TextFile &file)
{
    const QByteArray &encoding = file.format.encoding;
    const bool fits = QStringEncoder(encoding.constData()).isValid() &&
                      (!file.format.isCodePage() || decodedAs(encoding, encodedAs(encoding, file.text)) == file.text);
    return fits ? file.format : TextFormat{"UTF-8", false, file.format.lineEnd};
}

QByteArray encodeText(const TextFile &file)
{
    const TextFormat format = formatForSaving(file);
    QString text = QString(file.text).replace(u'\n', format.lineEnd);
    if (format.hasByteOrderMark)
        text.prepend(QChar::ByteOrderMark);
    return encodedAs(format.encoding, text);
}

QByteArray otherCodePage(const QByteArray &codePage)
{
    return codePage == centralPage ? westernPage : centralPage;
}

QString declaringUtf8(QString text)
{
    const QRegularExpressionMatch declared = encodingDeclaredIn(text.section(u'\n', 0, 1));
    if (declared.hasMatch() && QStringDecoder(declared.captured(1).toLatin1().constData()).isValid())
        text.replace(declared.capturedStart(1), declared.capturedLength(1), "utf-8"_L1);
    return text;
}

} // namespace clatelier
