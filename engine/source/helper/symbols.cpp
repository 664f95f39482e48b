#include "source/helper/symbols.h"

#include <sstream>

namespace clatelier {

namespace {

bool isInScope(const SyntaxTree &tree, const Node &declaration, std::int64_t offset)
{
    const Node *scope = declaration.parent;
    while (scope != nullptr && scope->kind != CXCursor_CompoundStmt && scope->kind != CXCursor_ForStmt &&
           scope->kind != CXCursor_FunctionDecl)
        scope = scope->parent;
    return scope == nullptr || offset <= tree.rangeOf(*scope).end;
}

/// The last declaration of `name` that is visible at `offset`.
CXCursor lookUp(const SyntaxTree &tree, const std::string &name, std::int64_t offset)
{
    const bool isMember =
        tree.unit().text({offset - 1, offset}) == "." || tree.unit().text({offset - 2, offset}) == "->";
    CXCursor found = clang_getNullCursor();
    for (const Node &node : tree.nodes()) {
        if ((clang_isDeclaration(node.kind) != 0 || node.kind == CXCursor_MacroDefinition) &&
            (node.kind == CXCursor_FieldDecl) == isMember && node.name() == name &&
            tree.nameRangeOf(node).begin <= offset && isInScope(tree, node, offset))
            found = node.cursor;
    }
    return found;
}

std::string onOneLine(std::string_view text)
{
    constexpr std::size_t longest = 400;
    std::istringstream words{std::string(text)};
    std::string line;
    for (std::string word; words >> word;) {
        if (line.size() > longest)
            return line + " …";
        if (word != "\\")
            line += (line.empty() ? "" : " ") + word;
    }
    return line;
}

// clang spells out the address space that every parameter and variable has anyway.
std::string withoutPrivate(std::string declaration)
{
    constexpr std::string_view word = "__private ";
    for (std::size_t at = declaration.find(word); at != std::string::npos; at = declaration.find(word, at))
        declaration.erase(at, word.size());
    return declaration;
}

std::string declarationOf(const Unit &unit, CXCursor cursor)
{
    const std::string_view written = unit.text(unit.rangeOf(clang_getCursorExtent(cursor)));
    switch (clang_getCursorKind(cursor)) {
    case CXCursor_MacroDefinition:
        return "#define " + onOneLine(written);
    case CXCursor_EnumConstantDecl:
        return take(clang_getCursorSpelling(cursor)) + " = " + std::to_string(clang_getEnumConstantDeclValue(cursor));
    case CXCursor_FunctionDecl: {
        // As the user wrote it, unless comments or a macro are in the way.
        const std::string_view head = written.substr(0, written.find('{'));
        if (head.find('/') == std::string_view::npos &&
            head.find(take(clang_getCursorSpelling(cursor))) != std::string_view::npos &&
            head.find("__attribute__") == std::string_view::npos)
            return onOneLine(head);
        std::string declaration = withoutPrivate(printed(cursor));
        return declaration.substr(0, declaration.find(" __attribute__"));
    }
    default:
        return withoutPrivate(printed(cursor));
    }
}

} // namespace

SymbolDescription describeSymbol(const SyntaxTree &tree, std::int64_t offset)
{
    const Unit &unit = tree.unit();
    const ByteRange word = unit.wordAt(offset);
    SymbolDescription description{std::string(unit.text(word))};
    if (description.name.empty())
        return description;
    CXCursor cursor = clang_getCursorReferenced(unit.cursorAt(word.begin));
    if (take(clang_getCursorSpelling(cursor)) != description.name)
        cursor = lookUp(tree, description.name, word.begin);
    if (const CXCursor definition = clang_getCursorDefinition(cursor); clang_Cursor_isNull(definition) == 0)
        cursor = definition;
    const CXCursorKind kind = clang_getCursorKind(cursor);
    const ByteRange extent = unit.rangeOf(clang_getCursorExtent(cursor));
    // clang declares a built-in function where it is first used, so that its name is all there is of it.
    if (extent.begin < 0 || (kind == CXCursor_FunctionDecl && unit.text(extent).size() <= description.name.size()))
        return description;
    description.definitionOffset = unit.offsetOf(clang_getCursorLocation(cursor));
    description.declaration = declarationOf(unit, cursor);
    return description;
}

std::vector<std::string> macrosBefore(const SyntaxTree &tree, std::int64_t offset)
{
    std::vector<std::string> names;
    for (const Node &node : tree.nodes()) {
        if (node.kind == CXCursor_MacroDefinition && tree.nameRangeOf(node).begin < offset)
            names.push_back(node.name());
    }
    return names;
}

} // namespace clatelier
