#include "classroom/join_sign.h"

#include "ui/live.h"
#include "ui/theme.h"

#include <QPainter>

#include <qrcodegen/qrcodegen.hpp>

namespace clatelier {

namespace {

constexpr int quietModules = 4;

/// As large as fits.
void drawFitting(QPainter &painter, const QRect &room, QFont font, const QColor &colour, const QString &text)
{
    font.setPixelSize(100);
    const QFontMetricsF metrics(font);
    const double scale =
        std::min(0.96 * room.width() / metrics.horizontalAdvance(text), room.height() / metrics.height());
    font.setPixelSize(std::max(8, static_cast<int>(100 * scale)));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(room, Qt::AlignCenter, text);
}

} // namespace

QImage qrCodeOf(const QString &text)
{
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + (2 * quietModules);
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image.setPixelColor(x, y, code.getModule(x - quietModules, y - quietModules) ? Qt::black : Qt::white);
    }
    return image;
}

JoinSign::JoinSign(const ClassAddress &address, QWidget *parent)
    : QWidget(parent), m_address(address), m_qrCode(qrCodeOf(address.link()))
{
    setObjectName(u"joinSign"_s);
    onLanguageChange(this, [this] {
        setAccessibleName(
            u"%1 %2, %3 %4"_s.arg(tr("Address"), m_address.hostAndPort(), tr("Class code"), m_address.code));
        update();
    });
}

void JoinSign::paintEvent(QPaintEvent * /*event*/)
{
    const bool isWide = width() > height();
    const int room = isWide ? std::min(height(), width() * 9 / 20) : std::min(width(), height() * 3 / 5);
    // Whole pixels for each module, or a camera sees uneven ones.
    const int side = std::max(room / m_qrCode.width(), 1) * m_qrCode.width();
    const QRect picture(isWide ? QPoint(0, (height() - side) / 2) : QPoint((width() - side) / 2, 0), QSize(side, side));
    QPainter painter(this);
    painter.drawImage(picture, m_qrCode);

    const QRect words = isWide ? QRect(side + 20, picture.top(), width() - side - 20, side)
                               : QRect(0, side + 10, width(), std::min(height() - side - 10, width() * 3 / 5));
    const auto band = [&words](int from, int to) {
        return QRect(words.left(), words.top() + (words.height() * from / 100), words.width(),
                     words.height() * (to - from) / 100);
    };
    const Theme &theme = Theme::current();
    QFont bold = codeFont();
    bold.setBold(true);
    drawFitting(painter, band(4, 15), font(), theme.mutedText, tr("Address"));
    drawFitting(painter, band(15, 38), bold, theme.text, m_address.hostAndPort());
    drawFitting(painter, band(48, 59), font(), theme.mutedText, tr("Class code"));
    drawFitting(painter, band(59, 100), bold, theme.accent.ink, m_address.code.left(3) + u'-' + m_address.code.mid(3));
}

} // namespace clatelier
