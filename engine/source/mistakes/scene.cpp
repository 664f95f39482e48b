#include "source/mistakes/scene.h"

#include "source/code_text.h"

namespace clatelier {

namespace {

int bracketStep(QChar character)
{
    return u"([{"_s.contains(character) ? 1 : u")]}"_s.contains(character) ? -1 : 0;
}

} // namespace

Scene::Scene(const std::string &source, const QString &code, const CompilerDiagnostic &complaint)
    : range(complaint.range), m_source(&source), m_code(&code), m_complaint(&complaint)
{
    if (range.begin < 0 || range.end > range.begin)
        return;
    range.end = range.begin;
    while (isWordCharacter(at(range.end)))
        ++range.end;
    if (range.end > range.begin)
        return;
    // Something that is missing at the end of a line is shown on the character before it.
    if ((at(range.begin).isSpace() || at(range.begin).isNull()) && range.begin > lineAt(range.begin).begin &&
        at(range.begin - 1).unicode() < 0x80)
        --range.begin;
    else if (range.end < code.size())
        ++range.end;
}

QString Scene::text(ByteRange bytes) const
{
    return bytes.begin < 0 || bytes.end <= bytes.begin
               ? QString()
               : QString::fromStdString(m_source->substr(bytes.begin, bytes.end - bytes.begin));
}

QChar Scene::at(std::int64_t offset) const
{
    return offset >= 0 && offset < m_code->size() ? m_code->at(offset) : QChar();
}

ByteRange Scene::lineAt(std::int64_t offset) const
{
    if (offset < 0)
        return {};
    const qsizetype end = m_code->indexOf(u'\n', offset);
    return {offset == 0 ? 0 : m_code->lastIndexOf(u'\n', offset - 1) + 1, end < 0 ? m_code->size() : end};
}

ByteRange Scene::statement() const
{
    const auto isInside = [this](std::int64_t offset) {
        return offset >= 0 && offset < m_code->size() && !u";{}"_s.contains(at(offset));
    };
    ByteRange bytes{range.begin, range.begin};
    while (isInside(bytes.begin - 1))
        --bytes.begin;
    while (isInside(bytes.end))
        ++bytes.end;
    // A directive ends with its line, and not with a semicolon.
    for (const QRegularExpressionMatch &directive : find(uR"((?m)^\h*#.*\n)"_s, {bytes.begin, range.begin}))
        bytes.begin = directive.capturedEnd();
    return trimmed(bytes);
}

ByteRange Scene::bracketsAround(std::int64_t offset) const
{
    ByteRange bytes{offset, offset};
    for (int depth = 0; depth < 1; depth += bracketStep(at(bytes.begin))) {
        if (--bytes.begin < 0)
            return {};
    }
    for (int depth = 1; depth > 0; depth += bracketStep(at(bytes.end++))) {
        if (bytes.end >= m_code->size())
            return {};
    }
    return bytes;
}

ByteRange Scene::functionBody() const
{
    ByteRange body;
    for (ByteRange outer = bracketsAround(range.begin); outer.begin >= 0; outer = bracketsAround(outer.begin))
        body = outer;
    return at(body.begin) == u'{' ? body : ByteRange();
}

std::vector<ByteRange> Scene::listAt(std::int64_t offset) const
{
    std::vector<ByteRange> items;
    const ByteRange brackets = bracketStep(at(offset)) > 0 ? bracketsAround(offset + 1) : ByteRange();
    std::int64_t begin = offset + 1;
    int depth = 0;
    for (std::int64_t end = begin; end < brackets.end; ++end) {
        depth += bracketStep(at(end));
        if (depth < 0 || (depth == 0 && at(end) == u','))
            items.push_back(trimmed({std::exchange(begin, end + 1), end}));
    }
    return items;
}

ByteRange Scene::itemAround(std::int64_t offset) const
{
    const std::int64_t opening = bracketsAround(offset).begin;
    for (const ByteRange item : at(opening) == u'(' ? listAt(opening) : std::vector<ByteRange>()) {
        if (offset <= item.end)
            return item;
    }
    return {};
}

QList<QRegularExpressionMatch> Scene::find(const QRegularExpression &pattern, ByteRange within) const
{
    QList<QRegularExpressionMatch> matches;
    if (within.begin < 0 || within.end < within.begin)
        return matches;
    for (const QRegularExpressionMatch &match :
         pattern.globalMatch(QString::fromRawData(m_code->data(), within.end), within.begin))
        matches.append(match);
    return matches;
}

QList<QRegularExpressionMatch> Scene::find(const QString &pattern, ByteRange within) const
{
    return find(QRegularExpression(pattern), within);
}

void Scene::replace(ByteRange bytes, const QString &replacement)
{
    edits.push_back({bytes, replacement.toStdString()});
}

ByteRange Scene::trimmed(ByteRange bytes) const
{
    const auto isBlank = [this](std::int64_t offset) { return at(offset).unicode() <= u' '; };
    while (bytes.begin < bytes.end && isBlank(bytes.begin))
        ++bytes.begin;
    while (bytes.begin < bytes.end && isBlank(bytes.end - 1))
        --bytes.end;
    return bytes;
}

ByteRange bytesOf(const QRegularExpressionMatch &match, int group)
{
    return {match.capturedStart(group), match.capturedEnd(group)};
}

} // namespace clatelier
