#include "reader/svg_figure.h"

#include "reader/text_box.h"
#include "reader/typesetting.h"
#include "ui/dialog.h"
#include "ui/live.h"
#include "ui/projector.h"
#include "ui/theme.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScreen>
#include <QTextDocumentFragment>
#include <QVBoxLayout>
#include <QtMath>

namespace clatelier {

namespace {

/// Beyond this, a figure's labels would be larger than the text around it.
constexpr qreal largestScaleInText = 1.3;
constexpr int figureInset = 3;

QList<QColor> figureColoursOf(const Theme &theme)
{
    QList<QColor> colours = {theme.text, theme.surface, theme.mutedText, theme.window, theme.border};
    for (const Tint &tint : {theme.accent, theme.error, theme.warning, theme.success})
        colours << tint.ink << tint.wash;
    for (const Tint &tint : theme.spaces)
        colours << tint.ink << tint.wash;
    return colours;
}

void paintEnlargeSign(QPainter &painter, const QPointF &corner)
{
    const Theme &theme = Theme::current();
    painter.translate(corner);
    painter.setPen(theme.border);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(-23.5, -23.5, 20, 20), 4, 4);
    painter.setPen(QPen(theme.accent.ink, 1.4, Qt::SolidLine, Qt::RoundCap));
    painter.drawEllipse(QPointF(-14.7, -14.7), 4.2, 4.2);
    painter.drawLine(QLineF(-11.5, -11.5, -8, -8));
}

} // namespace

QByteArray themedSvg(const QByteArray &svg, const Theme &theme)
{
    // Only in values, so that a label such as "#ffffff" stays as it is.
    static const QRegularExpression themed(
        uR"re((?<=["':]|: )#[0-9a-fA-F]{6}\b|font-family\s*=\s*("[^"]*"|'[^']*')|<svg\b(?![^>]*\sfill\s*=))re"_s);
    const QList<QColor> light = figureColoursOf(Theme::light());
    const QList<QColor> wanted = figureColoursOf(theme);
    const QString source = QString::fromUtf8(svg);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : themed.globalMatch(source)) {
        QString words = match.captured();
        if (words.startsWith(u'<')) {
            words += R"( fill="%1")"_L1.arg(theme.text.name());
        } else if (!words.startsWith(u'#')) {
            const QFont font = words.contains("mono"_L1, Qt::CaseInsensitive) ? codeFont() : QApplication::font();
            words = R"(font-family="%1")"_L1.arg(QFontInfo(font).family().toHtmlEscaped());
        } else if (const qsizetype index = light.indexOf(QColor(words)); index >= 0) {
            words = wanted[index].name();
        }
        result += source.sliced(done, match.capturedStart() - done) + words;
        done = match.capturedEnd();
    }
    return (result + source.sliced(done)).toUtf8();
}

SvgFigure::SvgFigure(QByteArray svg, const QString &caption, Size size)
    : m_svg(std::move(svg)), m_caption(caption), m_size(size)
{
    setObjectName("figure"_L1);
    setAccessibleName(QTextDocumentFragment::fromHtml(caption).toPlainText());
    onThemeChange(this, [this] {
        m_renderer.load(themedSvg(m_svg, Theme::current()));
        updateGeometry();
        update();
    });
    if (size == Size::Enlarged) {
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        return;
    }
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Enlarge the figure"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(this, &SvgFigure::clicked, this, &SvgFigure::enlarge);
}

int SvgFigure::heightForWidth(int width) const
{
    if (!isValid())
        return 0;
    const QSizeF box = m_renderer.viewBoxF().size();
    return qCeil(box.height() * std::min((width - (2 * figureInset)) / box.width(), largestScaleInText * typeScale())) +
           (2 * figureInset);
}

QSize SvgFigure::sizeHint() const
{
    return {300, 20};
}

void SvgFigure::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.accent.ink) : QPen(Qt::NoPen));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    const QRectF room = QRectF(rect()).adjusted(figureInset, figureInset, -figureInset, -figureInset);
    QRectF area(QPointF(), m_renderer.viewBoxF().size().scaled(room.size(), Qt::KeepAspectRatio));
    area.moveCenter(room.center());
    QFont labels = font();
    labels.setStyleStrategy(codeFont().styleStrategy());
    painter.setFont(labels);
    m_renderer.render(&painter, area);
    if (m_size == Size::InText && (underMouse() || hasFocus()))
        paintEnlargeSign(painter, QPointF(width(), height()));
}

void SvgFigure::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        event->ignore();
    else
        QAbstractButton::keyPressEvent(event);
}

void SvgFigure::enlarge()
{
    if (auto *open = findChild<QDialog *>(); open != nullptr && open->isVisible()) {
        open->raise();
        open->activateWindow();
        return;
    }
    auto *dialog = new Dialog(this);
    dialog->setObjectName("enlargedFigure"_L1);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Figure"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(new SvgFigure(m_svg, m_caption, Size::Enlarged), 1);
    layout->addWidget(new TextBox(paragraphOf(htmlOfWords(accessibleName()))));
    layout->addWidget(buttons);
    const QSize frame(24, 110);
    const QSizeF box = m_renderer.viewBoxF().size();
    const QSizeF room = (box * 2.6 * typeScale()).boundedTo((screen()->availableSize() * 0.9) - frame);
    dialog->resize(box.scaled(room, Qt::KeepAspectRatio).toSize() + frame);
    dialog->show();
    buttons->setFocus();
}

} // namespace clatelier
