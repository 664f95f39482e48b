#include "packs/handout.h"

#include "course/checker.h"
#include "experiment/foreign_code.h"
#include "packs/html_page.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

/// Links into the program lead nowhere on paper, and an image in prose could be any file.
QString printedProse(const QString &markdown)
{
    static const QRegularExpression link(uR"re(<a href="(?!https://)[^>]*>(.*?)</a>)re"_s,
                                         QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression image(u"<img [^>]*>"_s);
    return htmlOfMarkdown(markdown).remove(image).replace(link, u"\\1"_s) + u'\n';
}

QString printedLine(const QString &markdown)
{
    static const QRegularExpression paragraph(u"</?p>"_s);
    return printedProse(markdown).remove(paragraph).trimmed();
}

QString printedCode(const QString &code)
{
    return tagged("pre", (code.endsWith(u'\n') ? code.chopped(1) : code).toHtmlEscaped());
}

class LessonPrinter
{
public:
    LessonPrinter(const Lesson &lesson, const HandoutOrder &order) : m_lesson(lesson), m_order(order) {}

    QString print(bool isFirst)
    {
        m_html = u"<h1%1>%2</h1>\n"_s.arg(isFirst ? ""_L1 : R"( style="page-break-before: always")"_L1,
                                          printedLine(m_lesson.title()));
        if (const TextBlock *summary = m_lesson.text.find("summary"_L1))
            m_html += R"(<p class="muted">%1</p>)"_L1.arg(printedLine(summary->passages.front().text));
        add(m_lesson.text.body);
        if (m_lesson.task)
            addTask(*m_lesson.task);
        if (const TextBlock *remember = m_lesson.text.find("remember"_L1); remember != nullptr && m_order.hasAnswers) {
            m_html += tagged("h2", Text::tr("To remember").toHtml());
            add(remember->passages);
        }
        return m_html;
    }

private:
    void add(const Passages &passages)
    {
        for (const Passage &passage : passages) {
            if (passage.kind == Passage::Kind::Code)
                m_html += printedCode(passage.text);
            else if (passage.kind == Passage::Kind::Figure)
                addFigure(passage);
            else if (passage.kind == Passage::Kind::Question)
                addQuestion(passage.name);
            else
                m_html += printedProse(passage.text);
        }
    }

    void addFigure(const Passage &figure)
    {
        if (!isWithinReach(foreignFolderOf(m_lesson.folder), m_lesson.pathOf(figure.name)))
            throw Failure(outOfReach(figure.name).at({m_lesson.text.path, figure.line}));
        const QByteArray svg = m_lesson.readFigure(figure.name).toUtf8();
        const QString address = m_order.placeFigure
                                    ? m_order.placeFigure(svg)
                                    : "data:image/svg+xml;base64,"_L1 + QString::fromLatin1(svg.toBase64());
        m_html +=
            R"(<p align="center" class="muted" style="line-height: 100%"><img src="%1" width="%4" alt="%2"><br>%3</p>)"_L1
                .arg(address, plainWordsOf({figure}).toHtmlEscaped(), printedLine(figure.text),
                     QString::number(handoutFigureWidth));
    }

    void addQuestion(const QString &name)
    {
        const std::vector<Question> questions = m_lesson.text.questions();
        const Question &question = *std::ranges::find(questions, name, &Question::name);
        m_html += R"(<table width="100%" cellpadding="6"><tr><td>)"_L1;
        m_html +=
            tagged("p", tagged("b", (question.isPrediction ? Text::tr("Predict") : Text::tr("Question")).toHtml()));
        add(question.prompt);
        QStringList choices;
        for (qsizetype at = 0; at < question.choices.size(); ++at) {
            const bool isMarked = m_order.hasAnswers && at == question.answer;
            choices.append((isMarked ? u"●&nbsp; "_s : u"○&nbsp; "_s) + printedLine(question.choices[at]));
        }
        m_html += tagged("p", choices.isEmpty() ? QString(24, u'_') : choices.join("<br>"_L1));
        if (m_order.hasAnswers)
            add(question.reveal);
        m_html += "</td></tr></table>\n"_L1;
    }

    void addTask(const LessonTask &task)
    {
        m_html += tagged("h3", tagged("code", task.fileName.toHtmlEscaped())) + printedCode(task.starter);
        QString rules;
        for (const Text &rule : describeRules(task))
            rules += tagged("li", rule.toHtml());
        m_html += tagged("ul", rules);
        if (!m_order.hasAnswers)
            return;
        int number = 0;
        for (const TextBlock *hint : m_lesson.text.all("hint"_L1)) {
            m_html += tagged("h3", Text::tr("Hint %1").args(++number).toHtml());
            add(hint->passages);
        }
        if (task.hasSolution)
            m_html += tagged("h2", Text::tr("The solution").toHtml()) + printedCode(task.solution);
        if (task.hasSolution && task.program && !task.program->kernel.isEmpty())
            m_html += printedCode(task.program->kernelSolution);
    }

    const Lesson &m_lesson;
    const HandoutOrder &m_order;
    QString m_html;
};

} // namespace

QString handoutOf(const Course &course, const HandoutOrder &order)
{
    QStringList ids = order.lessons;
    for (const QString &id : ids.isEmpty() ? course.numbered() : QStringList())
        ids << id << course.at(id).extras;
    QString body;
    for (const QString &id : ids)
        body += LessonPrinter(course.at(id), order).print(body.isEmpty());
    return htmlPage(ids.size() == 1 ? course.at(ids.front()).title() : course.text.title, body);
}

} // namespace clatelier
