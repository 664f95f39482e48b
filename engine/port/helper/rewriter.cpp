#include "port/helper/rewriter.h"

#include "port/helper/cuda_types.h"
#include "port/helper/stub_header.h"
#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

/// They are left where the first declaration has moved.
void dropLeadingBlankLines(std::vector<PortEdit> &edits, std::string_view source)
{
    std::int64_t done = 0;
    for (std::size_t index = 0; done < std::ssize(source); ++index) {
        if (index == edits.size() || edits[index].range.begin > done) {
            if (source[done] != '\n')
                return;
            edits.insert(edits.begin() + static_cast<std::ptrdiff_t>(index), PortEdit{{done, done + 1}});
        }
        if (!edits[index].text.empty())
            return;
        done = edits[index].range.end;
    }
}

} // namespace

Rewriter::Rewriter(const CudaTree &tree, Outline &outline, const DeviceCode &code)
    : m_tree(tree), m_tokens(tree.tokens()), m_outline(outline), m_code(code), m_common(m_tokens)
{
}

Rewritten Rewriter::run(const std::vector<std::int64_t> &refused)
{
    for (const char *macro : {"__CUDACC__", "__CUDA_ARCH__"}) {
        if (m_outline.mentions(macro))
            require(std::string("#define ") + macro + ' ' + (macro[6] == '_' ? cudaArchitecture : "1") + '\n');
    }
    if (m_outline.mentions("double"))
        require("#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n");
    for (const Item &item : m_outline.items()) {
        if (item.isKept)
            rewriteFileScope(item);
    }
    for (const DeviceFunction &function : m_code.functions())
        rewriteFunction(function);
    rewriteWords();
    flagErrors();
    addCopies();

    for (const std::int64_t offset : refused)
        m_result.flags.push_back({{}, {offset, offset}, {}, true});
    m_outline.block(m_result.flags);
    std::erase_if(m_result.flags, [](const PortFlag &flag) { return flag.id.empty(); });
    std::erase_if(m_result.inputs, [this](const auto &kernel) { return !m_outline.isPorted(*kernel.first); });

    // What it puts before a declaration must come before the changes to that.
    Edits all(m_tokens);
    m_outline.cut(all, joined(m_prelude, "\n"));
    all.add(m_common);
    m_result.edits = all.resolved();
    dropLeadingBlankLines(m_result.edits, m_tokens.source());
    return std::move(m_result);
}

void Rewriter::flagErrors()
{
    std::set<const Item *> explained;
    std::set<const Item *> unclosed;
    for (const PortFlag &flag : m_result.flags) {
        if (flag.isBlocking && flag.id != "cuda-no-definition")
            explained.insert(m_outline.itemAt(flag.range.begin));
    }
    for (const CompilerDiagnostic &error : m_tree.errors()) {
        // What is missing is reported just after the token before it.
        int token = m_tokens.at(error.range.begin);
        token -=
            static_cast<int>(error.range.begin >= 0 &&
                             (token == m_tokens.size() || m_tokens[token].begin > error.range.begin ||
                              (m_tokens[token - 1].end == error.range.begin && error.message.starts_with("expected"))));
        const Item *item = error.range.begin < 0 ? nullptr : m_outline.itemAt(m_tokens[token].begin);
        // A brace that is not closed has drawn the host's code into a kernel, where it would be flagged in vain.
        if (item != nullptr &&
            (error.message.starts_with("function definition is not allowed") || error.message == "expected '}'") &&
            unclosed.insert(item).second) {
            std::erase_if(m_result.flags,
                          [&](const PortFlag &flag) { return m_outline.itemAt(flag.range.begin) == item; });
            explained.erase(item);
        }
        if (item != nullptr && item->isKept && m_tokens[token].directive < 0 && explained.insert(item).second)
            m_result.flags.push_back(
                {"cuda-not-understood", m_tokens.rangeOf({token, token}), {}, true, error.message});
    }
}

void Rewriter::rewriteFunction(const DeviceFunction &function)
{
    for (const Version *version : m_code.versionsOf(function)) {
        m_version = version;
        m_own.emplace(version, m_tokens);
        visit(*function.node->body());
        for (const CudaNode *declaration : function.declarations)
            rewriteSignature(*declaration);
        warnOfLockStep(function);
    }
    m_version = &m_outside;
}

void Rewriter::addCopies()
{
    for (const DeviceFunction &function : m_code.functions()) {
        const std::vector<const Version *> versions = m_code.versionsOf(function);
        Edits copies(m_tokens);
        for (std::size_t index = versions.size(); index-- > 1;) {
            Edits edits = m_own.at(versions[index]);
            edits.add(m_common);
            for (const CudaNode *declaration : function.declarations) {
                const Span span = m_outline.itemOf(*declaration)->span;
                copies.after(span.last,
                             (declaration == function.node ? "\n\n" : "\n") + edits.render(m_tokens.rangeOf(span)),
                             "copy");
            }
        }
        // The tree's changes win over those by spelling, so they come first.
        Edits edits = m_own.at(versions.front());
        edits.add(m_common);
        edits.add(copies);
        m_common = std::move(edits);
    }
}

void Rewriter::visit(const CudaNode &node)
{
    switch (node.kind) {
    case CXCursor_DeclStmt:
        if (!rewriteVariables(node))
            return;
        break;
    case CXCursor_StructDecl:
    case CXCursor_UnionDecl:
    case CXCursor_EnumDecl:
    case CXCursor_ClassDecl:
        rewriteRecord(node);
        return;
    case CXCursor_TypeAliasDecl:
        rewriteAlias(node);
        break;
    case CXCursor_DeclRefExpr:
        rewriteName(node);
        break;
    case CXCursor_CallExpr:
        rewriteCall(node);
        break;
    case CXCursor_UnaryOperator:
        if (node.operation == "&")
            takeAddress(*node.children.front(), m_tokens.tokenOf(node.pieces.first));
        break;
    case CXCursor_UnaryExpr:
        // A passed array is a pointer now, and a vector of three has grown.
        for (const CudaNode *part : node.all()) {
            const bool isIntInC =
                &part->user() == &node && (part->kind == CXCursor_CharacterLiteral || part->type.kind == CXType_Bool);
            if ((isIntInC || (m_code.passedOf(part->target) != nullptr && isArray(part->type))) && constantOf(node))
                at(m_tree.spanOf(node).first).replace(m_tree.spanOf(node), *constantOf(node), "constant-value");
            else if (holdsTriple(part->type))
                flag("cuda-triple", node, openClName(elementOf(part->type)), false);
        }
        break;
    case CXCursor_InitListExpr:
        for (int lane = static_cast<int>(node.children.size());
             lane < lanesOf(node.type) && m_tokens.pieceText(node.pieces.last) == "}"; ++lane)
            at(m_tree.spanOf(node).last)
                .insert(m_tokens[m_tree.spanOf(node).last].begin, lane == 0 ? "0" : ", 0", "initialiser");
        break;
    case CXCursor_LambdaExpr:
    case CXCursor_CXXForRangeStmt:
        flag("cuda-c++", node, node.kind == CXCursor_LambdaExpr ? "[…](…) {…}" : "for (… : …)");
        return;
    default:
        if (node.isWrittenCast())
            rewriteCast(node);
        else if (node.isAssignment())
            rewriteAssignment(node);
    }
    for (const CudaNode *child : node.children)
        visit(*child);
}

Edits &Rewriter::at(int token)
{
    return m_version == &m_outside || m_tokens[token].directive >= 0 ? m_common : m_own.at(m_version);
}

void Rewriter::flag(const char *id, const CudaNode &node, const std::string &subject, bool isBlocking)
{
    m_result.flags.push_back({id, m_tree.placeOf(node), subject, isBlocking});
}

void Rewriter::decide(const CudaNode &node, const std::string &decision)
{
    const int token = m_tree.nameTokenOf(node);
    if (m_tokens[token].directive >= 0 && m_decisions.try_emplace(token, decision).first->second != decision)
        flag("cuda-macro", node,
             std::string(m_tokens[m_tokens.directives()[m_tokens[token].directive].first + 2].text));
}

void Rewriter::require(const std::string &definition)
{
    if (!definition.empty() && std::ranges::count(m_prelude, definition) == 0)
        m_prelude.push_back(definition);
}

} // namespace clatelier
