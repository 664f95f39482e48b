#include "source/code_text.h"

#include <algorithm>

namespace clatelier {

namespace {

/// Where `closer` or the line's end comes, skipping whatever a backslash escapes.
std::size_t endWithinLine(std::string_view text, std::size_t at, char closer)
{
    while (at < text.size() && text[at] != closer && text[at] != '\n')
        at += text.substr(at).starts_with("\\\r\n") ? 3 : text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

} // namespace

QString codeOnly(std::string_view utf8)
{
    std::string code(utf8);
    const auto blank = [&code](std::size_t begin, std::size_t end) {
        std::replace_if(code.data() + begin, code.data() + end, [](char byte) { return byte != '\n'; }, ' ');
        return end;
    };
    for (std::size_t at = 0; at < utf8.size();) {
        const std::string_view rest = utf8.substr(at);
        if (rest.starts_with("//"))
            at = blank(at, endWithinLine(utf8, at, '\n'));
        else if (rest.starts_with("/*"))
            at = blank(at, std::min(utf8.find("*/", at + 2), utf8.size() - 2) + 2);
        else if (rest.starts_with('"') || rest.starts_with('\''))
            at = blank(at + 1, endWithinLine(utf8, at + 1, rest.front())) + 1;
        else
            ++at;
    }
    return QString::fromLatin1(code.data(), std::ssize(code));
}

bool isWordCharacter(QChar character)
{
    return character.unicode() >= 0x80 || character.isLetterOrNumber() || character == u'_';
}

int characterCount(std::string_view utf8)
{
    return static_cast<int>(
        std::ranges::count_if(utf8, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

} // namespace clatelier
