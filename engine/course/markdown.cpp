// What md4c makes of a passage: HTML, plain words and links.
#include "course/course_text.h"
#include "course/markdown_limits.h"

#include <md4c-html.h>

namespace clatelier {

namespace {

constexpr unsigned markdownDialect = MD_FLAG_TABLES | MD_FLAG_NOHTML;

struct Gathered
{
    QByteArray words;
    QStringList addresses;
};

Gathered gather(const QString &markdown)
{
    MD_PARSER parser{.flags = markdownDialect};
    parser.enter_block = [](MD_BLOCKTYPE, void *, void *) { return 0; };
    parser.leave_block = [](MD_BLOCKTYPE, void *, void *into) {
        QByteArray &words = static_cast<Gathered *>(into)->words;
        if (!words.endsWith(' '))
            words += ' ';
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE type, void *, void *into) {
        if (type == MD_SPAN_CODE)
            static_cast<Gathered *>(into)->words += '`';
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void *detail, void *into) {
        auto *gathered = static_cast<Gathered *>(into);
        if (type == MD_SPAN_CODE)
            gathered->words += '`';
        if (type == MD_SPAN_A) {
            const MD_ATTRIBUTE &address = static_cast<const MD_SPAN_A_DETAIL *>(detail)->href;
            gathered->addresses.append(QString::fromUtf8(address.text, address.size));
        }
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *into) {
        const bool isBreak = type == MD_TEXT_BR || type == MD_TEXT_SOFTBR;
        static_cast<Gathered *>(into)->words.append(isBreak ? QByteArrayView(" ") : QByteArrayView(text, size));
        return 0;
    };
    Gathered gathered;
    const QByteArray source = markdown.toUtf8();
    md_parse(source.constData(), static_cast<MD_SIZE>(source.size()), &parser, &gathered);
    return gathered;
}

} // namespace

void checkMarkdownNesting(const QString &markdown, const Place &place)
{
    static constexpr int deepest = 32;
    struct Depth
    {
        int now = 0;
        int most = 0;
    } depth;
    const auto enter = [](auto /*type*/, void * /*detail*/, void *into) {
        auto *seen = static_cast<Depth *>(into);
        seen->most = std::max(seen->most, ++seen->now);
        return seen->most > deepest ? -1 : 0;
    };
    const auto leave = [](auto /*type*/, void * /*detail*/, void *into) {
        --static_cast<Depth *>(into)->now;
        return 0;
    };
    const MD_PARSER parser{.flags = markdownDialect,
                           .enter_block = enter,
                           .leave_block = leave,
                           .enter_span = enter,
                           .leave_span = leave,
                           .text = [](MD_TEXTTYPE, const MD_CHAR *, MD_SIZE, void *) { return 0; }};
    const QByteArray source = markdown.toUtf8();
    md_parse(source.constData(), static_cast<MD_SIZE>(source.size()), &parser, &depth);
    if (depth.most > deepest)
        throw Failure(
            badInput("nested-too-deep", Text::tr("This is nested more than %1 levels deep.").args(deepest)).at(place));
}

QStringList addressesIn(const QString &markdown)
{
    return gather(markdown).addresses;
}

QString htmlOfMarkdown(const QString &markdown)
{
    const auto append = [](const MD_CHAR *text, MD_SIZE size, void *into) {
        static_cast<QByteArray *>(into)->append(text, size);
    };
    QByteArray html;
    const QByteArray source = markdown.toUtf8();
    md_html(source.constData(), static_cast<MD_SIZE>(source.size()), append, &html, markdownDialect, 0);
    return QString::fromUtf8(html).trimmed();
}

QString plainWordsOf(const Passages &passages)
{
    QStringList parts;
    for (const Passage &passage : passages) {
        if (passage.kind == Passage::Kind::Code) {
            parts.append(u'`' + passage.text.simplified() + u'`');
            continue;
        }
        for (const QString &markdown : QStringList(passage.text) + passage.choices)
            parts.append(QString::fromUtf8(gather(markdown).words).trimmed());
    }
    parts.removeAll(QString());
    return parts.join(u' ');
}

} // namespace clatelier
