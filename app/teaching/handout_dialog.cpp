#include "teaching/handout_dialog.h"

#include "experiment/files.h"
#include "reader/svg_figure.h"
#include "teaching/lesson_picker.h"
#include "ui/banner.h"
#include "ui/buttons.h"
#include "ui/file_dialogs.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QBuffer>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPdfWriter>
#include <QPushButton>
#include <QSvgRenderer>
#include <QTextDocument>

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

/// Throws Stopped, or a Failure.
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

QStringList withFurtherTasks(const Course &course)
{
    QStringList ids;
    for (const Lesson &lesson : course.lessons)
        ids.append(lesson.id);
    return ids;
}

} // namespace

HandoutDialog::HandoutDialog(Course course, const QStringList &ticked, QWidget *parent)
    : Dialog(parent),
      m_course(std::move(course)),
      m_lessons(new LessonPicker(m_course, withFurtherTasks(m_course), ticked)),
      m_answers(new QCheckBox),
      m_note(new Banner)
{
    m_answers->setObjectName(u"handout.answers"_s);
    m_note->setStacked();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto offer = [&](const char *name, const Text &label, const QString &ending) {
        QPushButton *button = makeButton(name, label, [this, ending] {
            const QStringList ids = m_lessons->ticked();
            const QString stem = ids.size() == 1 ? QString(ids.front()).replace(u'/', u'-') : m_course.id;
            if (const QString path = askWhereToSave(this, windowTitle(), stem + u'.' + ending,
                                                    u"%1 (*.%2)"_s.arg(ending.toUpper(), ending));
                !path.isEmpty())
                saveTo(path);
        });
        buttons->addButton(button, QDialogButtonBox::ActionRole);
        const auto follow = [this, button] { button->setEnabled(!m_lessons->ticked().isEmpty()); };
        connect(m_lessons, &QListWidget::itemChanged, button, follow);
        follow();
    };
    offer("handout.pdf", Text::tr("Save as PDF…"), u"pdf"_s);
    offer("handout.html", Text::tr("Save as HTML…"), u"html"_s);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *column = new QVBoxLayout(this);
    column->addWidget(makeLabel(Text::tr("The text, the figures and the starter of each lesson that you tick.")));
    column->addWidget(m_lessons->makeSwitchForAll());
    column->addWidget(m_lessons, 1);
    column->addWidget(m_answers);
    column->addWidget(m_note);
    column->addWidget(buttons);
    onLanguageChange(this, [this] {
        setWindowTitle(tr("Export a handout"));
        m_answers->setText(Text::tr("With answers, hints and solutions").toString());
    });
    resize(520, 520);
    m_lessons->setFocus();
}

void HandoutDialog::saveTo(const QString &path)
{
    m_note->say("info", Text::tr("Exporting…"), {{Text::tr("Stop"), [this] { m_lane.stop(); }}});
    const auto work = [course = m_course, order = HandoutOrder{m_lessons->ticked(), m_answers->isChecked()},
                       path](const JobLane::Job &job) -> std::optional<Finding> {
        try {
            const QByteArray bytes = path.endsWith(".pdf"_L1, Qt::CaseInsensitive) ? pdfOf(course, order, job.stop())
                                                                                   : handoutOf(course, order).toUtf8();
            writeFile(path, bytes);
            return std::nullopt;
        } catch (const Failure &failure) {
            return failure.finding();
        }
    };
    m_lane.start(work, [this, path](const std::optional<Finding> &fault) {
        if (fault) {
            m_note->say(*fault);
            return;
        }
        Q_EMIT saved(path);
        accept();
    });
}

} // namespace clatelier
