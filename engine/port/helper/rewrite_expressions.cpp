// Names, casts and addresses, and the code that counts on a warp's lock-step.
#include "port/helper/cuda_types.h"
#include "port/helper/rewriter.h"
#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

bool isNarrowInteger(CXType type)
{
    return isInteger(type) && type.kind != CXType_Bool && sizeOf(type) <= 4;
}

/// Whether only the low 32 bits of `value` are ever looked at, so that it may as well be a size_t.
bool endsNarrow(const CudaNode &value)
{
    const CudaNode &user = value.user();
    if (user.kind == CXCursor_VarDecl || user.isWrittenCast() ||
        (user.isAssignment() && isAmong(user.operation, "= += -=")))
        return isNarrowInteger(user.type);
    return user.kind == CXCursor_BinaryOperator && isAmong(user.operation, "+ - *") && isNarrowInteger(user.type) &&
           endsNarrow(user);
}

/// It cannot be less than 0, nor wrap round unless it is out of bounds anyway.
bool isPlainIndex(const CudaNode &value)
{
    const CudaNode &user = value.user();
    if (user.kind == CXCursor_ArraySubscriptExpr)
        return true;
    return isAmong(user.operation, "+ *") && user.kind == CXCursor_BinaryOperator && isPlainIndex(user) &&
           std::ranges::all_of(user.all(), [](const CudaNode *part) {
               return part->kind == CXCursor_IntegerLiteral || part->type.kind == CXType_Record ||
                      (isUnsigned(part->type) && part->operation != "-");
           });
}

bool dependsOnThread(const CudaNode &value, int depth = 0)
{
    constexpr int deepest = 8;
    return std::ranges::any_of(value.all(), [depth](const CudaNode *part) {
        const CudaNode *source = part->kind == CXCursor_DeclRefExpr && part->target != nullptr && depth < deepest
                                     ? part->target->initialiser()
                                     : nullptr;
        return part->name == "threadIdx" || (source != nullptr && dependsOnThread(*source, depth + 1));
    });
}

bool isLoop(const CudaNode &node)
{
    return node.kind == CXCursor_ForStmt || node.kind == CXCursor_WhileStmt || node.kind == CXCursor_DoStmt;
}

bool isBarrier(const CudaNode &node, const DeviceCode &code)
{
    const DeviceFunction *callee = code.functionOf(node.target);
    return node.kind == CXCursor_CallExpr &&
           (node.name == "__syncthreads" || (callee != nullptr && callee->hasBarrier));
}

bool holdsBarrier(const CudaNode &node, const DeviceCode &code)
{
    return std::ranges::any_of(node.all(), [&code](const CudaNode *part) { return isBarrier(*part, code); });
}

/// No operator in it binds more loosely than a cast.
bool isTight(const CudaNode &node)
{
    const CXCursorKind kind = node.withoutImplicitCasts().kind;
    return kind != CXCursor_BinaryOperator && kind != CXCursor_CompoundAssignOperator &&
           kind != CXCursor_ConditionalOperator;
}

} // namespace

void Rewriter::rewriteName(const CudaNode &name)
{
    const int token = m_tree.nameTokenOf(name);
    if (name.target == nullptr) {
        if (isAmong(name.name, "threadIdx blockIdx blockDim gridDim"))
            noteId(name);
        return;
    }
    const Passed *passed = m_code.passedOf(name.target);
    const bool isDeclaredHere = passed != nullptr && passed->space == Space::Local && m_version->function != nullptr &&
                                m_version->function->node->isKernel();
    const bool isPointerNow = passed != nullptr
                                  ? passed->space != Space::Private && !isArray(name.target->type) && !isDeclaredHere
                                  : becomesPointer(*name.target);
    const std::string spelled = passed != nullptr ? passed->name : m_code.nameOf(name.name);
    if (passed == nullptr && !isReference(name.target->type))
        return;
    decide(name, isPointerNow ? '*' + spelled : spelled);
    m_settled.insert(token);
    // A star alone will do where nothing that follows binds more tightly.
    const bool needsBrackets = m_tokens[token].directive >= 0 ||
                               isAmong(m_tokens.pieceText(name.namePiece + 1), ". -> [ ( ++ --") ||
                               m_tokens[token - 1].text == "/" || m_tokens.rootOf(name.namePiece).first != token;
    if (isPointerNow)
        at(token).replace(token, needsBrackets ? "(*" + spelled + ')' : '*' + spelled,
                          passed != nullptr ? "through-pointer" : "reference");
    else if (spelled != name.name)
        at(token).replace(token, spelled, "reserved");
}

void Rewriter::noteId(const CudaNode &name)
{
    const int token = m_tree.nameTokenOf(name);
    const CudaNode &member = name.user();
    if (member.kind != CXCursor_MemberRefExpr || m_tokens[token].directive >= 0)
        return;
    m_needsCast[token] = m_needsCast[token] || !(endsNarrow(member) || isPlainIndex(member));
    std::set<int> ends;
    for (const CudaNode *whole = &member; whole != nullptr && whole->pieces.first == member.pieces.first;
         whole = whole->parent) {
        const int last = m_tokens.tokenOf(whole->pieces.last);
        if (whole->isExpression() && (!m_ends.contains(token) || m_ends.at(token).contains(last)))
            ends.insert(last);
    }
    m_ends[token] = ends;
    const CudaNode *part = &member;
    while (part->parent != nullptr && part->parent->isExpression())
        part = part->parent;
    const CudaNode *loop = part->parent;
    if (name.name != "blockDim" || loop == nullptr || !isLoop(*loop) || !holdsBarrier(*loop, m_code))
        return;
    if (loop->kind != CXCursor_ForStmt || m_tree.headOf(*loop)[1] == part)
        m_hoisted.insert(token);
}

void Rewriter::rewriteCast(const CudaNode &cast)
{
    const CudaNode &value = *cast.children.back();
    const int first = m_tokens.tokenOf(cast.pieces.first);
    Span type = {first + 1, m_tokens.closerOf(first) - 1};
    Edits &edits = at(first);
    if (cast.kind == CXCursor_CXXFunctionalCastExpr) {
        int open = cast.pieces.first;
        while (open < cast.pieces.last && !isAmong(m_tokens.pieceText(open), "( {"))
            ++open;
        type = m_tokens.writtenAs({cast.pieces.first, open - 1});
        at(m_tree.spanOf(cast).first)
            .wrap(m_tree.spanOf(cast), isAmong(m_tokens.pieceText(cast.pieces.last + 1), ". [") ? "(" : "",
                  isAmong(m_tokens.pieceText(cast.pieces.last + 1), ". [") ? ")" : "", {});
        at(type.first).wrap(type, "(", ")", "cast");
    } else if (cast.kind != CXCursor_CStyleCastExpr) {
        const int close = m_tokens.find(first + 2, ">");
        const bool isFollowed = isAmong(m_tokens.pieceText(cast.pieces.last + 1), ". -> [");
        type = {first + 2, close - 1};
        edits.replace(Span{first, first + 1}, isFollowed ? "((" : "(", "cast");
        edits.replace(close, ")", {});
        edits.after(m_tokens.closerOf(close + 1), isFollowed ? ")" : "", {});
    }
    if (isReference(cast.type) || m_tokens[type.last].text == "&")
        flag("cuda-c++", cast, "(… &)");
    if (cast.type.kind != CXType_Pointer)
        return;
    const Space space = spaceOf(cast);
    decide(cast, qualifierOf(space));
    if (space != Space::Private && space != Space::Unknown && !isPointerAlias(clang_getCursorType(cast.cursor))) {
        at(type.first).before(type.first, qualifierOf(space) + ' ', "pointer-space");
        widenStoredTypes(type, false);
    }
    const CXType to = baseOf(cast.type);
    const CXType from = baseOf(value.withoutImplicitCasts().type);
    if ((holdsTriple(to) || holdsTriple(from)) && openClName(to) != openClName(from))
        flag("cuda-triple", cast, openClName(holdsTriple(to) ? to : from));
}

// A uchar that stands for a bool would keep more than the truth of what it is given.
void Rewriter::rewriteAssignment(const CudaNode &assignment)
{
    const CudaNode &place = *assignment.children.front();
    const bool isStored = place.bare().kind == CXCursor_MemberRefExpr || spaceOf(place) != Space::Private;
    if (place.type.kind == CXType_Bool && isStored)
        convert(*assignment.children.back(), place.type, "host-type");
}

void Rewriter::takeAddress(const CudaNode &place, int ampersand)
{
    const CudaNode &bare = place.bare();
    const Span span = m_tree.spanOf(place);
    const bool isLane = bare.kind == CXCursor_MemberRefExpr && !bare.children.empty() &&
                        lanesOf(clang_getCanonicalType(baseOf(bare.children.front()->type))) > 0;
    if (!isLane) {
        if (ampersand < 0)
            at(span.first).wrap(span, isTight(place) ? "&" : "&(", isTight(place) ? "" : ")", "reference");
        return;
    }
    const int lane = m_tree.nameTokenOf(bare);
    const std::string qualifier = qualifierOf(spaceOf(bare));
    const Span vector = m_tree.spanOf(*bare.children.front());
    if (ampersand >= 0)
        at(ampersand).replace(ampersand, {}, {});
    at(vector.first)
        .before(vector.first,
                "((" + qualifier + (qualifier.empty() ? "" : " ") + openClName(bare.type) + " *)" +
                    (m_tokens[lane - 1].text == "." ? "&" : ""),
                "lane-address");
    at(lane).replace(Span{lane - 1, lane}, " + " + std::to_string(std::string_view("xyzw").find(bare.name)) + ')', {});
}

void Rewriter::convert(const CudaNode &value, CXType type, const char *rule)
{
    const CudaNode &given = value.withoutImplicitCasts();
    if (!isArithmetic(type) || !isArithmetic(given.type) || openClName(given.type) == openClName(type))
        return;
    const Span span = m_tree.spanOf(given);
    const std::string literal(m_tokens[span.first].text);
    const bool isDecimal = span.first == span.last && literal.find_first_not_of("0123456789.") == std::string::npos &&
                           (literal == "0" || !literal.starts_with('0') || given.kind == CXCursor_FloatingLiteral);
    if (isDecimal && isReal(type)) {
        at(span.first)
            .after(span.first,
                   std::string(given.kind == CXCursor_IntegerLiteral ? ".0" : "") +
                       (type.kind == CXType_Float ? "f" : ""),
                   rule);
        return;
    }
    const bool isSafe = isTight(given) && m_tokens[span.first].directive < 0;
    at(span.first).wrap(span, '(' + openClName(type) + (isSafe ? ")" : ")("), isSafe ? "" : ")", rule);
}

void Rewriter::warnOfLockStep(const DeviceFunction &function)
{
    const auto isVolatileCell = [this](const CudaNode *node) {
        return node->kind == CXCursor_ArraySubscriptExpr && clang_isVolatileQualifiedType(node->type) != 0 &&
               spaceOf(*node) != Space::Private;
    };
    const CudaNode *exit = nullptr;
    bool isStoreOpen = false;
    for (const CudaNode *node : function.node->all()) {
        if (isBarrier(*node, m_code)) {
            if (exit != nullptr)
                flag("cuda-early-return", *std::exchange(exit, nullptr), {}, false);
            isStoreOpen = false;
        } else if (const CudaNode *branch =
                       node->kind == CXCursor_ReturnStmt ? node->enclosing(CXCursor_IfStmt) : nullptr) {
            exit = exit == nullptr && dependsOnThread(*branch->children.front()) ? node : exit;
        } else if (node->isAssignment() && isVolatileCell(&node->children.front()->bare())) {
            const CudaNode *loop = node->enclosing(CXCursor_ForStmt);
            const bool follows = std::exchange(isStoreOpen, true) || (loop != nullptr && !holdsBarrier(*loop, m_code));
            if (follows && std::ranges::any_of(node->children.back()->all(), isVolatileCell)) {
                flag("cuda-lock-step", *node, {}, false);
                return;
            }
        }
    }
}

} // namespace clatelier
