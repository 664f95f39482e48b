#include "teaching/handout_pdf.h"

#include "reader/svg_figure.h"
#include "ui/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextDocument>
#include <QTextTable>

namespace clatelier {

namespace {

/// A text document takes no vector picture. This one is sharp at 300 dots an inch.
QImage printedFigure(const QByteArray &svg)
{
    constexpr int width = 1280;
    QSvgRenderer renderer(themedSvg(svg, Theme::light()));
    const QSizeF box = renderer.viewBoxF().isEmpty() ? QSizeF(width, 1) : renderer.viewBoxF().size();
    QImage image(width, std::clamp(qRound(width * box.height() / box.width()), 1, 2 * width), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

/// Of its first line.
int pageOf(const QTextBlock &block)
{
    const QTextDocument &document = *block.document();
    const qreal top = document.documentLayout()->blockBoundingRect(block).top();
    const QTextLine line = block.layout()->lineAt(0);
    return static_cast<int>((top + (line.isValid() ? line.rect().center().y() : 0)) / document.pageSize().height());
}

bool isHeading(const QTextBlock &block)
{
    return block.isValid() && block.blockFormat().headingLevel() > 0;
}

/// The table that begins with `block`, or null.
QTextTable *tableOpenedBy(const QTextBlock &block)
{
    QTextTable *table = QTextCursor(block).currentTable();
    return table != nullptr && table->firstPosition() == block.position() ? table : nullptr;
}

bool beginsPage(const QTextBlock &block)
{
    const QTextTable *table = tableOpenedBy(block);
    return (table != nullptr ? table->format().pageBreakPolicy() : block.blockFormat().pageBreakPolicy())
        .testFlag(QTextFormat::PageBreak_AlwaysBefore);
}

void beginPageWith(const QTextBlock &block)
{
    if (QTextTable *table = tableOpenedBy(block)) {
        QTextTableFormat format = table->format();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        table->setFormat(format);
    } else {
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).mergeBlockFormat(format);
    }
}

/// Moving one shifts the text as far as the next forced break, so only the first of each such stretch is given.
std::vector<QTextBlock> strandedHeadings(const QTextDocument &document)
{
    std::vector<QTextBlock> stranded;
    // Qt lays out lazily, and loses text if it is asked for places before it has finished.
    if (document.pageCount() == 1)
        return stranded;
    bool willShift = false;
    for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
        willShift = willShift && !beginsPage(block);
        if (willShift || (!isHeading(block) && tableOpenedBy(block) == nullptr) ||
            pageOf(block) == pageOf(block.next()))
            continue;
        QTextBlock first = block;
        while (!beginsPage(first) && isHeading(first.previous()))
            first = first.previous();
        willShift = !beginsPage(first);
        if (willShift)
            stranded.push_back(first);
    }
    return stranded;
}

} // namespace

void keepHeadingsWithText(QTextDocument &document)
{
    for (auto stranded = strandedHeadings(document); !stranded.empty(); stranded = strandedHeadings(document)) {
        document.setLayoutEnabled(false);
        std::ranges::for_each(stranded, beginPageWith);
        document.setLayoutEnabled(true);
    }
}

QByteArray pdfOf(const Course &course, HandoutOrder order, const std::stop_token &stop)
{
    // As many dots as a browser has, so that the page's sizes mean the same.
    constexpr int dotsPerInch = 96;
    constexpr qreal footer = 28;
    QTextDocument document;
    std::vector<QImage> pictures;
    order.placeFigure = [&pictures](const QByteArray &svg) {
        pictures.push_back(printedFigure(svg));
        return "figure:"_L1 + QString::number(pictures.size() - 1);
    };
    document.setDefaultFont(QFont(u"Inter"_s, 10));
    QString html = handoutOf(course, order);
    // Outside the window's thread, Qt does not work a picture's height out of its width.
    for (std::size_t at = 0; at < pictures.size(); ++at) {
        const QString source = uR"(<img src="figure:%1")"_s.arg(at);
        html.replace(source, source + uR"( height="%1")"_s.arg(handoutFigureWidth * pictures[at].height() /
                                                               pictures[at].width()));
    }
    document.setHtml(html);
    for (std::size_t at = 0; at < pictures.size(); ++at)
        document.addResource(QTextDocument::ImageResource, QUrl("figure:"_L1 + QString::number(at)), pictures[at]);

    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                                                    : QPageSize::A4));
    writer.setPageMargins({20, 18, 20, 12}, QPageLayout::Millimeter);
    const QSizeF page(writer.width(), writer.height() - footer);
    document.documentLayout()->setPaintDevice(&writer);
    document.setPageSize(page);
    keepHeadingsWithText(document);
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    // The bullets of a list take the palette's colour, which in the dark theme is nearly the paper's.
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Theme::light().text);
    for (int number = 0; number < document.pageCount(); ++number) {
        if (stop.stop_requested())
            throw Stopped();
        if (number > 0)
            writer.newPage();
        painter.save();
        painter.translate(0, -number * page.height());
        context.clip = QRectF(QPointF(0, number * page.height()), page);
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.drawText(QRectF(0, page.height(), page.width(), footer), Qt::AlignHCenter | Qt::AlignBottom,
                         QString::number(number + 1));
    }
    painter.end();
    return bytes.data();
}

} // namespace clatelier
