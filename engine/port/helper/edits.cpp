#include "port/helper/edits.h"

#include <algorithm>
#include <numeric>

namespace clatelier {

void Edits::replace(ByteRange range, const std::string &text, const std::string &rule)
{
    if (range.end > range.begin)
        m_entries.push_back({{range, text, rule}, Phase::Replacing});
}

void Edits::replace(Span span, const std::string &text, const std::string &rule)
{
    if (span.first >= 0)
        replace(m_tokens->rangeOf(span), text, rule);
}

void Edits::remove(Span span, const std::string &rule)
{
    if (span.first < 0)
        return;
    const std::string_view source = m_tokens->source();
    ByteRange range = m_tokens->rangeOf(span);
    range.end =
        std::min(std::ssize(source), static_cast<std::int64_t>(source.find_first_not_of(" \t", range.end) & INT32_MAX));
    const std::int64_t indent = std::ssize(m_tokens->indentOf(span.first));
    const bool beginsLine = range.begin == indent || (range.begin > indent && source[range.begin - indent - 1] == '\n');
    if (beginsLine && source.substr(range.end, 1) == "\n" && (*m_tokens)[span.first].directive < 0)
        range = {range.begin - indent, range.end + 1};
    replace(range, {}, rule);
}

void Edits::wrap(Span span, const std::string &before, const std::string &after, const std::string &rule)
{
    if (span.first < 0 || !m_wraps.emplace(span, before + '\n' + after).second)
        return;
    const ByteRange range = m_tokens->rangeOf(span);
    if (!before.empty())
        insert(range.begin, before, rule);
    if (!after.empty())
        m_entries.push_back({{{range.end, range.end}, after, before.empty() ? rule : ""}, Phase::Closing});
}

void Edits::insert(std::int64_t offset, const std::string &text, const std::string &rule)
{
    m_entries.push_back({{{offset, offset}, text, rule}, Phase::Opening});
}

void Edits::add(const Edits &others)
{
    m_entries.insert(m_entries.end(), others.m_entries.begin(), others.m_entries.end());
}

std::vector<PortEdit> Edits::resolved() const
{
    std::vector<std::int64_t> order(m_entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [this](std::int64_t index) {
        const auto &[edit, phase] = m_entries[index];
        return std::tuple(edit.range.begin, phase, -edit.range.end, phase == Phase::Closing ? -index : index);
    });
    std::vector<PortEdit> edits;
    std::int64_t done = 0;
    for (const std::int64_t index : order) {
        if (const PortEdit &edit = m_entries[index].edit; edit.range.begin >= done) {
            edits.push_back(edit);
            done = edit.range.end;
        }
    }
    return edits;
}

std::string Edits::render(ByteRange range) const
{
    std::string text;
    std::int64_t done = range.begin;
    for (const PortEdit &edit : resolved()) {
        if (edit.range.begin < range.begin || edit.range.begin >= range.end)
            continue;
        text.append(m_tokens->source().substr(done, edit.range.begin - done)).append(edit.text);
        done = std::min(edit.range.end, range.end);
    }
    return text.append(m_tokens->source().substr(done, range.end - done));
}

} // namespace clatelier
