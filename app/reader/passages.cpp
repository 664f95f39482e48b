#include "reader/passages.h"

#include "experiment/files.h"
#include "reader/cards.h"
#include "reader/column.h"
#include "reader/svg_figure.h"
#include "reader/text_box.h"
#include "reader/typesetting.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QToolButton>
#include <QVBoxLayout>

namespace clatelier {

namespace {

const TextBlock *termOf(const TextContext &context, const QString &link)
{
    const QString name = link.section(u':', 1);
    return link.startsWith("term:"_L1) && !name.isEmpty() ? context.course->glossary.find("term"_L1, name) : nullptr;
}

/// A paragraph, and under it the meaning of the term that was last chosen in it.
class Prose : public QWidget
{
public:
    Prose(const QString &html, TextContext context) : m_context(std::move(context)), m_text(new TextBox(html))
    {
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        layout->addWidget(m_text);
        m_text->setLinkTips([this](const QString &link) {
            if (const TextBlock *term = termOf(m_context, link))
                return paragraphOf(richText(Text::verbatim(plainWordsOf(term->withoutTitle()))));
            if (link.startsWith("moment:"_L1))
                return Text::tr("Runs it, and shows this moment").toString();
            return link.startsWith("https:"_L1) ? link : QString();
        });
        connect(m_text, &TextBox::linkChosen, this, [this](const QString &link) {
            if (link.startsWith("term:"_L1))
                explain(link == m_openLink ? QString() : link);
            else
                m_context.follow(link);
        });
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Escape && m_meaning != nullptr)
            explain({});
        else
            QWidget::keyPressEvent(event);
    }

private:
    /// An empty link only closes what is open.
    void explain(const QString &link)
    {
        if (m_meaning != nullptr) {
            m_text->setFocus();
            discard(std::exchange(m_meaning, nullptr));
        }
        m_openLink = link;
        if (link.isEmpty())
            return;

        const TextBlock *term = termOf(m_context, link);
        const QString title = term != nullptr ? term->title() : link.section(u':', 1);
        auto *close = new QToolButton;
        close->setObjectName("closeTerm"_L1);
        close->setAutoRaise(true);
        close->setText(u"×"_s);
        close->setAccessibleName(Text::tr("Close").toString());
        connect(close, &QToolButton::clicked, this, [this] { explain({}); });
        auto *top = new QHBoxLayout;
        top->addWidget(new TextBox(paragraphOf("<b>"_L1 + htmlOfWords(title) + "</b>"_L1, "accent")), 1,
                       Qt::AlignVCenter);
        top->addWidget(close, 0, Qt::AlignTop);

        m_meaning = new Card("termMeaning", Card::Tone::Accent);
        m_meaning->setAccessibleName(title);
        m_meaning->body().setContentsMargins(11, 5, 6, 8);
        m_meaning->body().setSpacing(3);
        m_meaning->body().addLayout(top);
        if (term != nullptr)
            addPassages(m_meaning->body(), term->withoutTitle(),
                        {m_context.course, m_context.course->folder, m_context.follow});
        else
            m_meaning->body().addWidget(new TextBox(Text::tr("The glossary has no such term.").toHtml()));
        layout()->addWidget(m_meaning);
        m_meaning->show();
        if (Column *column = Column::around(this))
            column->reveal(m_meaning);
    }

    TextContext m_context;
    TextBox *m_text;
    QString m_openLink;
    Card *m_meaning = nullptr;
};

std::optional<CodeLanguage> languageOfCode(const QString &name)
{
    if (name == "python"_L1)
        return CodeLanguage::Python;
    if (name == "cpp"_L1 || name == "cuda"_L1)
        return CodeLanguage::Cpp;
    if (name == "c"_L1)
        return CodeLanguage::C;
    return name == "opencl"_L1 || name == "cl"_L1 ? std::optional(CodeLanguage::OpenClC) : std::nullopt;
}

QWidget *makeCode(const Passage &passage)
{
    auto *text = new TextBox({}, "code");
    text->setWriter([code = passage.text, language = languageOfCode(passage.name)](QTextDocument &document) {
        QFont font = codeFont();
        font.setPointSizeF(font.pointSizeF() * 0.9);
        document.setDocumentMargin(0);
        QTextCursor cursor(&document);
        bool isFirst = true;
        for (const CodeLine &line : language ? colouredLinesOf(code, *language) : plainLinesOf(code)) {
            if (!std::exchange(isFirst, false))
                cursor.insertBlock();
            writeCodeLine(cursor, line, font);
        }
    });
    auto *card = new Card("codeCard", Card::Tone::Plain);
    card->body().setContentsMargins(9, 8, 4, 8);
    card->body().addWidget(text);
    return card;
}

QByteArray figureOf(const Passage &passage, const TextContext &context)
{
    try {
        return (context.lesson != nullptr ? context.lesson->readFigure(passage.name)
                                          : declaringUtf8(readTextFile(context.folder + u'/' + passage.name).text))
            .toUtf8();
    } catch (const Failure &) {
        return {};
    }
}

void addFigure(QVBoxLayout &layout, const Passage &passage, const TextContext &context)
{
    const QString caption = inlineHtmlOf(passage.text);
    auto figure = std::make_unique<SvgFigure>(figureOf(passage, context), caption);
    auto *both = new QVBoxLayout;
    layout.addLayout(both);
    both->setSpacing(4);
    if (figure->isValid()) {
        both->addWidget(figure.release());
    } else {
        const Text fault = Text::tr("The figure `%1` is missing, or is not SVG.").args(passage.name);
        both->addWidget(new TextBox(paragraphOf(fault.toHtml(), "error"), "figureFault"));
    }
    if (!caption.isEmpty())
        both->addWidget(makeProse(paragraphOf(caption, "small muted"), context));
}

void addUnmarked(QVBoxLayout &layout, const Passage &passage, const TextContext &context)
{
    switch (passage.kind) {
    case Passage::Kind::Prose:
        layout.addWidget(makeProse(htmlOfMarkdown(passage.text), context));
        break;
    case Passage::Kind::Heading:
        layout.addSpacing(8);
        layout.addWidget(makeProse(paragraphOf(inlineHtmlOf(passage.text), "heading"), context));
        break;
    case Passage::Kind::Code:
        layout.addWidget(makeCode(passage));
        break;
    case Passage::Kind::Figure:
        addFigure(layout, passage, context);
        break;
    case Passage::Kind::Question:
    case Passage::Kind::Choices:
        break;
    }
}

} // namespace

QWidget *makeProse(const QString &html, const TextContext &context)
{
    return new Prose(html, context);
}

QString untranslatedMark()
{
    return Text::tr("Not translated yet", "mark on a paragraph").toString();
}

void addTranslationNotice(QVBoxLayout &layout, const CourseText &text)
{
    if (text.untranslated.isEmpty())
        return;
    const Text notice = Text::tr("What has no up-to-date translation on this page is shown in its original language.");
    auto *card = new Card("translationNotice", Card::Tone::Warning);
    card->body().addWidget(new TextBox(paragraphOf(notice.toHtml(), "small")));
    layout.addWidget(card);
}

void addPassage(QVBoxLayout &layout, const Passage &passage, const TextContext &context)
{
    if (!passage.isUntranslated || passage.kind == Passage::Kind::Question || passage.kind == Passage::Kind::Choices) {
        addUnmarked(layout, passage, context);
        return;
    }
    auto *card = new Card("untranslated", Card::Tone::Plain, untranslatedMark());
    layout.addWidget(card);
    addUnmarked(card->body(), passage, context);
}

void addPassages(QVBoxLayout &layout, const Passages &passages, const TextContext &context)
{
    for (const Passage &passage : passages)
        addPassage(layout, passage, context);
}

} // namespace clatelier
