#include "reader/cards.h"

#include "reader/text_box.h"
#include "reader/typesetting.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>
#include <QtMath>

namespace clatelier {

namespace {

constexpr qreal signSize = 16;

void paintPlate(QPainter &painter, const QRect &area, const QColor &fill, const QColor &edge, qreal edgeWidth = 1)
{
    const qreal inset = edgeWidth / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, edgeWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), 6, 6);
}

QColor edgeOf(const Tint &tint)
{
    QColor edge = tint.ink;
    edge.setAlpha(80);
    return edge;
}

Tint tintOfSign(TileButton::Sign sign)
{
    using enum TileButton::Sign;
    const Theme &theme = Theme::current();
    if (sign == Tick || sign == OldTick)
        return theme.success;
    if (sign == Cross)
        return theme.error;
    return sign == Half || sign == Arrow ? theme.accent : Tint{theme.mutedText, theme.window};
}

/// Into the square of `signSize` at the origin.
void paintSign(QPainter &painter, TileButton::Sign sign)
{
    using enum TileButton::Sign;
    const QColor ink = tintOfSign(sign).ink;
    const bool isFilled = sign == Tick || sign == Cross || sign == Arrow;
    const QRectF disc(1, 1, signSize - 2, signSize - 2);
    painter.setPen(QPen(ink, 1.3));
    painter.setBrush(isFilled ? QBrush(ink) : QBrush());
    painter.drawEllipse(disc);
    painter.setPen(QPen(isFilled ? Theme::current().surface : ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (sign == Tick || sign == OldTick) {
        painter.drawPolyline(QPolygonF({{4.8, 8.3}, {7.1, 10.6}, {11.2, 5.8}}));
    } else if (sign == Cross) {
        painter.drawLine(QLineF(5.4, 5.4, 10.6, 10.6));
        painter.drawLine(QLineF(5.4, 10.6, 10.6, 5.4));
    } else if (sign == Dash) {
        painter.drawLine(QLineF(5.2, 8, 10.8, 8));
    } else if (sign == Arrow) {
        painter.drawPolyline(QPolygonF({{6.8, 4.8}, {10, 8}, {6.8, 11.2}}));
    } else if (sign == Half) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPie(disc, 90 * 16, 180 * 16);
    }
}

} // namespace

Card::Card(const char *name, Tone tone, const QString &caption) : m_tone(tone), m_body(new QVBoxLayout(this))
{
    setObjectName(QLatin1StringView(name));
    setAccessibleName(caption);
    m_body->setContentsMargins(11, 9, 11, 9);
    m_body->setSpacing(6);
    constexpr std::array classes = {"caption muted", "caption accent", "caption success", "caption warning",
                                    "caption error"};
    if (!caption.isEmpty())
        m_body->addWidget(
            new TextBox(paragraphOf(caption.toHtmlEscaped(), classes.at(static_cast<std::size_t>(tone))), "caption"));
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const std::array tints = {Tint{theme.mutedText, theme.window}, theme.accent, theme.success, theme.warning,
                              theme.error};
    const Tint &tint = tints.at(static_cast<std::size_t>(m_tone));
    QPainter painter(this);
    paintPlate(painter, rect(), tint.wash, m_tone == Tone::Plain ? theme.border : edgeOf(tint));
}

TileButton::TileButton(const QString &name, Sign sign, const QString &html) : m_sign(sign), m_html(html)
{
    setObjectName(name);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    onThemeChange(this, [this] {
        m_words.setDefaultFont(QApplication::font());
        setWords(m_html);
    });
}

void TileButton::setWords(const QString &html)
{
    m_html = html;
    typeset(m_words, html);
    setAccessibleName(m_words.toPlainText());
    updateGeometry();
    update();
}

void TileButton::setSign(Sign sign, const QString &meaning)
{
    m_sign = sign;
    setAccessibleDescription(meaning);
    setToolTip(meaning);
    update();
}

void TileButton::setTinted(bool isTinted)
{
    m_isTinted = isTinted;
    update();
}

QMargins TileButton::padding() const
{
    return {m_sign == Sign::None ? 11 : 33, 7, 9, 4};
}

int TileButton::heightForWidth(int width) const
{
    const QMargins around = padding();
    if (const int inner = width - around.left() - around.right(); inner != qRound(m_words.textWidth()))
        m_words.setTextWidth(inner);
    return qCeil(m_words.size().height()) + around.top() + around.bottom();
}

QSize TileButton::sizeHint() const
{
    return {200, fontMetrics().height()};
}

void TileButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const Tint tint = tintOfSign(m_sign);
    const bool isLit = isEnabled() && underMouse() && cursor().shape() == Qt::PointingHandCursor;
    const QColor fill = m_isTinted ? tint.wash : (isLit ? theme.accent.wash : theme.surface);
    QPainter painter(this);
    if (hasFocus())
        paintPlate(painter, rect(), fill, theme.accent.ink, 2);
    else
        paintPlate(painter, rect(), fill, m_isTinted ? edgeOf(tint) : theme.border);

    const QMargins around = padding();
    if (m_sign != Sign::None) {
        painter.save();
        painter.translate(9, around.top() + ((fontMetrics().height() - signSize) / 2));
        paintSign(painter, m_sign);
        painter.restore();
    }
    if (const int inner = width() - around.left() - around.right(); inner != qRound(m_words.textWidth()))
        m_words.setTextWidth(inner);
    painter.translate(around.left(), around.top());
    m_words.drawContents(&painter);
}

void TileButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

TileButton::Sign signOf(LessonState state)
{
    using enum TileButton::Sign;
    return std::array{Open, Half, Tick, OldTick}.at(static_cast<std::size_t>(state));
}

QString nameOf(LessonState state)
{
    const std::array names = {TileButton::tr("Not begun"), TileButton::tr("Begun"),
                              TileButton::tr("Passed", "a lesson"), TileButton::tr("Passed before the lesson changed")};
    return names.at(static_cast<std::size_t>(state));
}

ProgressStrip::ProgressStrip()
{
    setObjectName("progressStrip"_L1);
    setFixedHeight(8);
}

void ProgressStrip::setSteps(std::vector<Step> steps, const QString &words)
{
    m_steps = std::move(steps);
    setAccessibleName(words);
    setToolTip(words);
    update();
}

void ProgressStrip::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    const std::vector<Step> steps = m_steps.empty() ? std::vector{Step::Open} : m_steps;
    const qreal gap = std::min(2.0, width() / (4.0 * static_cast<qreal>(steps.size())));
    const qreal pitch = (width() + gap) / static_cast<qreal>(steps.size());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    qreal left = 0;
    for (const Step step : steps) {
        painter.setBrush(
            std::array{theme.border, theme.accent.ink, theme.success.ink}.at(static_cast<std::size_t>(step)));
        const qreal inset = step == Step::Current ? 0 : 2;
        painter.drawRoundedRect(QRectF(left, inset, pitch - gap, height() - (2 * inset)), 2, 2);
        left += pitch;
    }
}

} // namespace clatelier
