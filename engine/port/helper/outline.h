// Cuts a source into its declarations and directives, and tells those that the kernels need from the host's.
#pragma once

#include "port/helper/cuda_tree.h"
#include "port/helper/edits.h"

namespace clatelier {

struct Item
{
    Span span;
    /// Empty for a directive, and for what clang did not parse.
    std::vector<const CudaNode *> declarations;
    /// The macro or the types that it defines; for what was not parsed, a guess.
    std::vector<std::string> names;
    bool isKept = false;
    /// It stays, but inside `#if 0`.
    bool isBlocked = false;
};

class Outline
{
public:
    explicit Outline(const CudaTree &tree);

    /// In the order written. A directive inside a declaration is an item too.
    [[nodiscard]] const std::vector<Item> &items() const { return m_items; }
    /// The declaration or else the directive that `offset` lies in; null if none.
    [[nodiscard]] const Item *itemAt(std::int64_t offset) const;
    [[nodiscard]] const Item *itemOf(const CudaNode &node) const { return itemAt(m_tree.placeOf(node).begin); }
    [[nodiscard]] std::vector<const CudaNode *> keptDeclarations() const;
    [[nodiscard]] bool isKept(int token) const { return m_isKept.at(token); }
    [[nodiscard]] bool isPorted(const CudaNode &node) const;
    /// The device's code uses it.
    [[nodiscard]] bool mentions(const std::string &word) const { return m_words.contains(word); }

    /// Also blocks all that need what is blocked, and flags each kernel among them.
    void block(std::vector<PortFlag> &flags);
    /// Removes the host's code, and puts `prelude` before the first line of code.
    void cut(Edits &edits, const std::string &prelude) const;

private:
    void addDeclarations();
    void addUnparsed();
    void addUnparsed(Span span);
    void keep(const Item &item);
    void keepNamed(const std::string &word, bool isParsed);
    bool keepConditions();
    [[nodiscard]] const CudaNode *blockedNeedOf(const Item &item) const;
    [[nodiscard]] ByteRange linesOf(Span span) const;

    const CudaTree &m_tree;
    const Tokens &m_tokens;
    std::vector<Item> m_items;
    /// For each token, the index of its outermost item, or -1.
    std::vector<int> m_owners;
    std::vector<bool> m_isKept;
    std::set<std::string> m_words;
};

} // namespace clatelier
