// The translated labels of the lessons' figures keep to their places.
#include "course/course_translation.h"
#include "findings/language.h"
#include "reader/svg_figure.h"
#include "support/findings.h"
#include "ui/theme.h"
#include "window/painting.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace clatelier {

namespace {

/// Where a figure's parts lie when the reader draws it.
struct FigureParts
{
    struct Label
    {
        QString text;
        QRectF ink;
    };

    explicit FigureParts(const QString &svg)
    {
        // Letters are drawn as mere shapes, so each label is put between two that are too wide to be the figure's.
        static const QRegularExpression label(uR"(<text\b[^>]*>(.*?)</text>)"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
        const QString fence = uR"(<rect width="90000" height="1" fill="#000000" stroke="none"/>)"_s;
        const QString fenced =
            QString(svg).replace("<text"_L1, fence + "<text"_L1).replace("</text>"_L1, "</text>"_L1 + fence);
        QSvgRenderer renderer(themedSvg(fenced.toUtf8(), Theme::light()));
        bounds = QRectF(QPointF(), renderer.viewBoxF().size());
        Painting painting(bounds.size().toSize());
        QPainter painter(&painting);
        renderer.render(&painter, bounds);

        QRegularExpressionMatchIterator texts = label.globalMatch(svg);
        bool isInLabel = false;
        for (const QRectF &box : painting.boxes) {
            if (box.width() + box.height() > 9000) {
                if (!std::exchange(isInLabel, !isInLabel))
                    labels.push_back({texts.next().captured(1), {}});
            } else if (isInLabel) {
                labels.back().ink |= box;
            } else {
                boxes.push_back(box);
            }
        }
        EXPECT_FALSE(texts.hasNext());
    }

    QRectF bounds;
    std::vector<Label> labels;
    std::vector<QRectF> boxes;
};

bool straddles(const QRectF &ink, const QRectF &box)
{
    return box.intersects(ink) && !box.adjusted(-1, -1, 1, 1).contains(ink);
}

QStringList faultsOfFigure(const QString &svg, const QString &originalSvg)
{
    const FigureParts original(originalSvg);
    FigureParts figure(svg);
    // Those that frame a label in the original, and cut none.
    std::erase_if(figure.boxes, [&original](const QRectF &box) {
        return std::ranges::none_of(original.labels, [&box](const auto &label) { return box.contains(label.ink); }) ||
               std::ranges::any_of(original.labels, [&box](const auto &label) { return straddles(label.ink, box); });
    });
    QStringList faults;
    for (auto label = figure.labels.begin(); label != figure.labels.end(); ++label) {
        if (label->ink.isEmpty())
            continue;
        if (!figure.bounds.contains(label->ink))
            faults << u"\"%1\" leaves the figure"_s.arg(label->text);
        else if (std::ranges::any_of(figure.boxes, [&](const QRectF &box) { return straddles(label->ink, box); }))
            faults << u"\"%1\" crosses the edge of a box"_s.arg(label->text);
        for (auto other = figure.labels.begin(); other != label; ++other) {
            if (label->ink.adjusted(0.5, 0.5, -0.5, -0.5).intersects(other->ink))
                faults << u"\"%1\" runs into \"%2\""_s.arg(other->text, label->text);
        }
    }
    return faults;
}

TEST(Figures, LabelsKeepToTheirPlacesInEveryLanguage)
{
    const auto figureWith = [](const QString &label) {
        return uR"(<svg viewBox="0 0 200 40" font-size="12"><rect width="60" height="40" fill="#ffffff"/>
                   <text x="5" y="20">%1</text><text x="120" y="20">end</text></svg>)"_s.arg(label);
    };
    for (const auto &[letters, fault] : {std::pair(10, "crosses"), {20, "runs into"}, {40, "leaves"}}) {
        EXPECT_THAT(faultsOfFigure(figureWith(QString(letters, u'n')), figureWith(u"n"_s)).join(u' ').toStdString(),
                    testing::HasSubstr(fault));
    }

    const Course original = readCourse(builtInCourseFolder());
    for (const QString &language : Language::available()) {
        for (const Course course = translated(original, language); const Lesson &lesson : course.lessons) {
            for (const Passage &passage : lesson.text.allPassages()) {
                if (passage.kind != Passage::Kind::Figure)
                    continue;
                for (const QString &fault :
                     faultsOfFigure(lesson.readFigure(passage.name), original.at(lesson.id).readFigure(passage.name)))
                    ADD_FAILURE() << qPrintable(u"%1 %2/%3: %4"_s.arg(language, lesson.id, passage.name, fault));
            }
        }
    }
}

} // namespace

} // namespace clatelier
