#include "port/helper/outline.h"

#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

bool isFunction(const CudaNode &node)
{
    return node.kind == CXCursor_FunctionDecl || node.kind == CXCursor_FunctionTemplate ||
           node.kind == CXCursor_CXXMethod || node.kind == CXCursor_Constructor;
}

std::vector<std::string> typeNamesOf(const CudaNode &node)
{
    if (isFunction(node) || node.kind == CXCursor_VarDecl || node.kind == CXCursor_UsingDirective ||
        node.kind == CXCursor_UsingDeclaration || node.kind == CXCursor_NamespaceAlias)
        return {};
    std::vector<std::string> names = {node.name};
    for (const CudaNode *constant : node.childrenOf(CXCursor_EnumConstantDecl))
        names.push_back(constant->name);
    return names;
}

} // namespace

Outline::Outline(const CudaTree &tree)
    : m_tree(tree), m_tokens(tree.tokens()), m_owners(m_tokens.size(), -1), m_isKept(m_tokens.size(), false)
{
    addDeclarations();
    addUnparsed();
    for (const Span &directive : m_tokens.directives()) {
        Item &item = m_items.emplace_back(Item{directive});
        if (isAmong(m_tokens[directive.first + 1].text, "define undef"))
            item.names.emplace_back(m_tokens[directive.first + 2].text);
    }
    std::ranges::sort(m_items, {}, &Item::span);
    for (int index = static_cast<int>(m_items.size()); index-- > 0;)
        std::fill(m_owners.begin() + m_items[index].span.first, m_owners.begin() + m_items[index].span.last + 1, index);

    for (const Item &item : m_items) {
        bool isForDevice = std::ranges::any_of(item.declarations, [](const CudaNode *node) {
            return isFunction(*node) && (node->isKernel() || node->has(CXCursor_CUDADeviceAttr));
        });
        for (int token = item.span.first; token <= item.span.last && m_tokens[item.span.first].directive < 0; ++token) {
            const std::string_view text = m_tokens[token].text;
            isForDevice = isForDevice || (m_tokens[token].directive < 0 && text == "__global__") ||
                          (item.declarations.empty() && text == "__device__");
        }
        if (isForDevice)
            keep(item);
    }
    while (keepConditions()) {
    }
}

void Outline::addDeclarations()
{
    for (const CudaNode *node : m_tree.declarations()) {
        Span span = m_tree.extentOf(*node);
        while (m_tokens[span.first - 1].text.starts_with("__") && m_tokens[span.first - 1].directive < 0)
            --span.first;
        const bool isFromMacro = m_tokens.rootOf(node->pieces.last).last != m_tokens.tokenOf(node->pieces.last);
        if (node->body() == nullptr && m_tokens[span.last].text != ";" && !(isFromMacro && isFunction(*node)))
            span.last = m_tokens.find(span.last + 1, ";");
        else if (m_tokens[span.last + 1].text == ";")
            ++span.last;
        if (span.first < 0 || span.last >= m_tokens.size())
            continue;
        if (m_items.empty() || m_items.back().span.last < span.first)
            m_items.push_back({span});
        Item &item = m_items.back();
        item.span = {std::min(item.span.first, span.first), std::max(item.span.last, span.last)};
        item.declarations.push_back(node);
        std::ranges::copy(typeNamesOf(*node), std::back_inserter(item.names));
    }
}

void Outline::addUnparsed()
{
    std::vector<Span> gaps = {{0, m_tokens.size() - 1}};
    for (const Item &item : m_items) {
        gaps.back().last = item.span.first - 1;
        gaps.push_back({item.span.last + 1, m_tokens.size() - 1});
    }
    for (const Span &gap : gaps) {
        for (int first = gap.first; first <= gap.last; ++first) {
            const Token &token = m_tokens[first];
            if (token.directive >= 0 || !token.isWord)
                continue;
            int last = m_tokens.find(first, "; {");
            const bool opensScope = token.text == "namespace" || m_tokens[last - 1].text == "\"C\"";
            if (m_tokens[last].text == "{" && !opensScope) {
                const bool isBody = m_tokens[last - 1].text == ")";
                last = isBody ? m_tokens.closerOf(last) : m_tokens.find(last, ";");
            }
            last = std::min(last, gap.last);
            while (m_tokens[last].directive >= 0 || (!token.isActive && m_tokens[last].isActive))
                --last;
            if (!opensScope)
                addUnparsed({first, last});
            first = last;
        }
    }
}

void Outline::addUnparsed(Span span)
{
    const int mark = m_tokens[span.first].text == "typedef" ? span.last : m_tokens.find(span.first, "= [ { ( ;");
    Item &item = m_items.emplace_back(Item{span});
    if (m_tokens[mark].text != "(" && m_tokens[span.first].text != "using" && m_tokens[mark - 1].isWord)
        item.names.emplace_back(m_tokens[mark - 1].text);
}

void Outline::keep(const Item &item)
{
    if (item.isKept)
        return;
    m_items[&item - m_items.data()].isKept = true;
    for (int token = item.span.first; token <= item.span.last; ++token) {
        m_isKept[token] = true;
        if (m_tokens[token].isWord)
            keepNamed(std::string(m_tokens[token].text), m_tokens[token].isActive);
    }
    for (const CudaNode *declaration : item.declarations) {
        for (const CudaNode *node : declaration->all()) {
            const CudaNode *target = node->target;
            const bool isHosts =
                target != nullptr && isFunction(*target) && target->kind == CXCursor_FunctionDecl &&
                m_tokens.find(m_tree.extentOf(*target).first, "constexpr (") >= m_tree.nameTokenOf(*target);
            if (const Item *needed = target != nullptr && !isHosts ? itemOf(*target) : nullptr;
                needed != nullptr && target->kind != CXCursor_Namespace)
                keep(*needed);
        }
    }
}

void Outline::keepNamed(const std::string &word, bool isParsed)
{
    if (!m_words.insert(word).second && isParsed)
        return;
    for (const Item &item : m_items) {
        // Where there is no tree, a name is all that leads to a constant.
        const bool isConstant = !isParsed && std::ranges::any_of(item.declarations, [&](const CudaNode *node) {
            return node->kind == CXCursor_VarDecl && node->name == word && clang_isConstQualifiedType(node->type) != 0;
        });
        if (isConstant || std::ranges::find(item.names, word) != item.names.end())
            keep(item);
    }
}

bool Outline::keepConditions()
{
    bool hasGrown = false;
    std::vector<std::vector<const Item *>> open;
    for (const Item &item : m_items) {
        const std::string_view name = m_tokens[item.span.first].directive < 0 ? "" : m_tokens[item.span.first + 1].text;
        if (name.starts_with("if"))
            open.emplace_back();
        if (open.empty() || !isAmong(name, "if ifdef ifndef elif else endif"))
            continue;
        open.back().push_back(&item);
        if (name != "endif")
            continue;
        const std::vector<const Item *> group = std::move(open.back());
        open.pop_back();
        const int first = group.front()->span.first;
        const auto end = m_isKept.begin() + item.span.first;
        // The guards that stand for `#pragma once` are ours.
        if (item.isKept || m_tokens[first + 2].text.starts_with("CLATELIER_ONCE_") ||
            std::find(m_isKept.begin() + first, end, true) == end)
            continue;
        for (const Item *part : group)
            keep(*part);
        hasGrown = true;
    }
    return hasGrown;
}

const Item *Outline::itemAt(std::int64_t offset) const
{
    const int token = m_tokens.at(offset);
    return offset >= 0 && token < m_tokens.size() && m_owners[token] >= 0 ? &m_items[m_owners[token]] : nullptr;
}

std::vector<const CudaNode *> Outline::keptDeclarations() const
{
    std::vector<const CudaNode *> kept;
    for (const Item &item : m_items) {
        if (item.isKept)
            kept.insert(kept.end(), item.declarations.begin(), item.declarations.end());
    }
    return kept;
}

bool Outline::isPorted(const CudaNode &node) const
{
    const Item *item = itemOf(node);
    return item != nullptr && item->isKept && !item->isBlocked;
}

const CudaNode *Outline::blockedNeedOf(const Item &item) const
{
    for (const CudaNode *declaration : item.declarations) {
        for (const CudaNode *node : declaration->all()) {
            const Item *needed = node->target != nullptr ? itemOf(*node->target) : nullptr;
            if (needed != nullptr && needed->isBlocked && node->target->kind != CXCursor_Namespace)
                return node;
        }
    }
    return nullptr;
}

void Outline::block(std::vector<PortFlag> &flags)
{
    for (const PortFlag &flag : flags) {
        if (const Item *item = itemAt(flag.range.begin); flag.isBlocking && item != nullptr)
            m_items[item - m_items.data()].isBlocked = m_tokens[item->span.first].directive < 0;
    }
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (Item &item : m_items) {
            const CudaNode *need = item.isKept && !item.isBlocked ? blockedNeedOf(item) : nullptr;
            if (need == nullptr)
                continue;
            item.isBlocked = hasGrown = true;
            if (item.declarations.front()->isKernel() && item.declarations.front()->body() != nullptr)
                flags.push_back({"cuda-needs-unported", m_tree.placeOf(*need), need->target->name, true});
        }
    }
}

// With the comments above it and on its last line, and without the code that shares its lines.
ByteRange Outline::linesOf(Span span) const
{
    const std::string_view source = m_tokens.source();
    const auto nextLine = [&](int token) {
        const std::size_t limit = token + 1 < m_tokens.size() ? m_tokens[token + 1].begin : source.size();
        std::size_t at = m_tokens[token].end;
        while (at < limit && source[at] != '\n')
            at = source.substr(at, 2) == "/*" ? std::min(source.find("*/", at + 2), limit) : at + 1;
        return static_cast<std::int64_t>(at < limit ? at + 1 : token < 0 ? 0 : m_tokens[token].end);
    };
    return {span.first == 0 ? 0 : nextLine(span.first - 1), nextLine(span.last)};
}

void Outline::cut(Edits &edits, const std::string &prelude) const
{
    const std::string_view source = m_tokens.source();
    // The comment that opens the file stays, unless it is that of the host's first function.
    const std::size_t head =
        m_tokens.size() == 0 ? std::string_view::npos : source.substr(0, m_tokens[0].begin).rfind("\n\n");
    const bool opensWithCode = m_tokens[0].directive < 0;
    std::int64_t done = !opensWithCode ? m_tokens[0].begin - std::ssize(m_tokens.indentOf(0))
                                       : static_cast<std::int64_t>(head == std::string_view::npos ? 0 : head + 1);
    bool isFirst = true;
    for (const Item &item : m_items) {
        if (!item.isKept || m_tokens[item.span.first].begin < done)
            continue;
        Span span = item.span;
        if (m_tokens[span.first - 1].text == "\"C\"" && m_tokens[span.first - 1].directive < 0) {
            span.first -= 2;
            edits.remove({span.first, span.first + 1}, "linkage");
        }
        ByteRange lines = linesOf(span);
        lines.begin = std::max(lines.begin, done);
        if (isFirst && done == 0)
            lines.begin =
                std::min<std::int64_t>(source.find_first_not_of('\n', lines.begin), m_tokens[span.first].begin);
        const bool needsBreak = done > 0 && lines.begin > done && source[done - 1] != '\n';
        edits.replace(ByteRange{done, lines.begin}, needsBreak ? "\n" : "", {});
        if (std::exchange(isFirst, false) && !prelude.empty())
            edits.insert(lines.begin, (done > 0 ? "\n" : "") + prelude + (source[lines.begin] == '\n' ? "" : "\n"),
                         "prelude");
        if (item.isBlocked) {
            const std::int64_t start = m_tokens[span.first].begin - std::ssize(m_tokens.indentOf(span.first));
            const bool beginsLine = start == 0 || (start > 0 && source[start - 1] == '\n');
            edits.insert(beginsLine ? start : m_tokens[span.first].begin, beginsLine ? "#if 0\n" : "\n#if 0\n",
                         "set-aside");
            edits.insert(lines.end, source[lines.end - 1] == '\n' ? "#endif\n" : "\n#endif\n", {});
        }
        done = lines.end;
    }
    edits.replace(ByteRange{done, std::ssize(source)}, done > 0 && source[done - 1] != '\n' ? "\n" : "", {});
}

} // namespace clatelier
