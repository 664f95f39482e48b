// Lists of words, as the tables of the port write them, and the putting together of text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clatelier {

/// Whether `word` is one of `words`, which have spaces between them.
bool isAmong(std::string_view word, std::string_view words);
std::vector<std::string> wordsOf(std::string_view words);
std::string joined(const std::vector<std::string> &parts, std::string_view separator = ", ");
std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace clatelier
