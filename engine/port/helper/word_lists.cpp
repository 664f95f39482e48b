#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

bool isAmong(std::string_view word, std::string_view words)
{
    if (word.empty())
        return false;
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    }
    return false;
}

std::vector<std::string> wordsOf(std::string_view words)
{
    std::vector<std::string> list;
    for (std::size_t begin = 0; begin < words.size();) {
        const std::size_t end = std::min(words.find(' ', begin), words.size());
        list.emplace_back(words.substr(begin, end - begin));
        begin = end + 1;
    }
    return list;
}

std::string joined(const std::vector<std::string> &parts, std::string_view separator)
{
    std::string text;
    for (const std::string &part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

} // namespace clatelier
