// Gathers changes to a source in terms of its tokens, and puts them in order.
#pragma once

#include "port/helper/tokens.h"
#include "port/port_messages.h"

namespace clatelier {

/// The same change made twice counts once, as happens in a macro. What lies inside a replaced range is dropped.
class Edits
{
public:
    explicit Edits(const Tokens &tokens) : m_tokens(&tokens) {}

    void replace(ByteRange range, const std::string &text, const std::string &rule);
    void replace(Span span, const std::string &text, const std::string &rule);
    void replace(int token, const std::string &text, const std::string &rule)
    {
        replace(Span{token, token}, text, rule);
    }
    /// With the blanks after it, or with its line if it has that to itself.
    void remove(Span span, const std::string &rule);
    /// Of several around the same tokens, the first is the outermost.
    void wrap(Span span, const std::string &before, const std::string &after, const std::string &rule);
    void before(int token, const std::string &text, const std::string &rule) { wrap({token, token}, text, {}, rule); }
    void after(int token, const std::string &text, const std::string &rule) { wrap({token, token}, {}, text, rule); }
    void insert(std::int64_t offset, const std::string &text, const std::string &rule);
    void add(const Edits &others);

    [[nodiscard]] std::vector<PortEdit> resolved() const;
    /// The text of `range` after the changes that lie in it.
    [[nodiscard]] std::string render(ByteRange range) const;

private:
    enum class Phase : std::uint8_t { Closing, Opening, Replacing };

    struct Entry
    {
        PortEdit edit;
        Phase phase = Phase::Replacing;
    };

    const Tokens *m_tokens;
    std::vector<Entry> m_entries;
    std::set<std::pair<Span, std::string>> m_wraps;
};

} // namespace clatelier
