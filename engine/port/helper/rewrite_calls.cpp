// Calls, of the source's own functions and of CUDA's.
#include "port/helper/cuda_types.h"
#include "port/helper/intrinsics.h"
#include "port/helper/rewriter.h"
#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

/// The name in a call, or the sign of an operator.
const CudaNode *calleeIn(const CudaNode &call)
{
    const auto found = std::ranges::find_if(call.children, [&call](const CudaNode *child) {
        return child->bare().kind == CXCursor_DeclRefExpr && child->bare().name == call.name;
    });
    return found == call.children.end() ? nullptr : &(*found)->bare();
}

/// The value that one of its declarations gives a parameter.
const CudaNode *defaultOf(const DeviceFunction &function, std::size_t index)
{
    for (const CudaNode *declaration : function.declarations) {
        if (const CudaNode *value = declaration->childrenOf(CXCursor_ParmDecl).at(index)->initialiser())
            return value;
    }
    return nullptr;
}

/// The variable that an argument is, is a part of, or points into.
const CudaNode *variableIn(const CudaNode &argument)
{
    const CudaNode &bare = argument.bare();
    if (bare.kind == CXCursor_DeclRefExpr)
        return bare.target;
    return bare.children.empty() || bare.kind == CXCursor_CallExpr ? nullptr : variableIn(*bare.children.front());
}

/// Another argument lets the function change the variable that `argument` lies in.
bool isWrittenThrough(const CudaNode &argument, const std::vector<const CudaNode *> &arguments,
                      const DeviceFunction &function)
{
    for (std::size_t index = 0; index < std::min(arguments.size(), function.parameters.size()); ++index) {
        const CXType type = function.parameters[index]->type;
        const bool isWritable =
            (type.kind == CXType_Pointer || isReference(type)) && clang_isConstQualifiedType(innerOf(type)) == 0;
        if (isWritable && variableIn(argument) != nullptr && variableIn(*arguments[index]) == variableIn(argument))
            return true;
    }
    return false;
}

/// What stands for a function of which CUDA has several, by the type of its result. Empty for any other.
Intrinsic overloadOf(const std::string &name, CXType result)
{
    const bool isIntegral = isInteger(result);
    if (isAmong(name, "min max"))
        return {{}, isIntegral ? name : 'f' + name, "min-max"};
    if (name == "abs")
        return {{}, isIntegral ? name : "fabs", "abs", {}, isIntegral && !isUnsigned(result)};
    if (isAmong(name, "clamp lerp"))
        return {{}, name == "lerp" ? "mix" : name, "intrinsic"};
    return {};
}

} // namespace

void Rewriter::rewriteCall(const CudaNode &call)
{
    // A uint3 would not have ones in the places that are left out.
    if (call.isConstruction() && call.name == "dim3" && !call.user().name.ends_with("Configuration") &&
        call.user().name != "cudaConfigureCall" &&
        (call.arguments().size() != 1 || isArithmetic(call.arguments().front()->type)))
        flag("cuda-c++", call, "dim3(…)");
    const CudaNode *callee = calleeIn(call);
    if (callee == nullptr || call.isConstruction())
        return;
    const int name = m_tree.nameTokenOf(*callee);
    if (const auto version = m_version->callees.find(&call); version != m_version->callees.end()) {
        rewriteOwnCall(call, *callee, *version->second);
    } else if (call.target != nullptr && call.target->kind == CXCursor_FunctionDecl && m_version != &m_outside) {
        flag("cuda-no-definition", *callee, call.name);
    } else if (call.target == nullptr && !call.isOperatorCall()) {
        decide(*callee, openClName(call.type));
        if (call.name.starts_with("atomic"))
            rewriteAtomic(call, name);
        else
            rewriteBuiltin(call, name);
    }
}

void Rewriter::rewriteOwnCall(const CudaNode &call, const CudaNode &callee, const Version &version)
{
    const DeviceFunction &function = *version.function;
    const std::vector<const CudaNode *> arguments = call.arguments();
    const int name = m_tree.nameTokenOf(callee);
    std::vector<std::string> more;
    for (std::size_t index = arguments.size(); index < function.parameters.size(); ++index) {
        if (const CudaNode *value = defaultOf(function, index)) {
            const ByteRange range = m_tokens.rangeOf(m_tree.spanOf(*value));
            const std::string text(m_tokens.source().substr(range.begin, range.end - range.begin));
            more.push_back(value->type.kind == CXType_Pointer ? "0" : constantOf(*value).value_or(text));
        }
    }
    const bool hasDefaults = !more.empty();
    for (const Passed *passed : function.needs) {
        const bool isVariable = passed->space == Space::Local && !isArray(passed->declaration->type) &&
                                m_version->function->node->isKernel();
        more.push_back((isVariable ? "&" : "") + passed->name);
    }
    decide(callee, version.name + joined(more));
    m_settled.insert(name);
    const std::string rest = more.empty() ? "" : (arguments.empty() ? "" : ", ") + joined(more);
    if (call.isOperatorCall() && m_tokens[name].text != "operator") {
        const Span whole = m_tree.spanOf(call);
        at(whole.first).wrap(whole, version.name + '(', rest + ')', "operator");
        const std::int64_t begin = arguments.size() == 2 ? m_tokens[name - 1].end : m_tokens[name].begin;
        at(name).replace(ByteRange{begin, m_tokens[name].end}, arguments.size() == 2 ? "," : "", {});
    } else {
        const bool isReserved = version.name == m_code.nameOf(call.name);
        if (version.name != call.name)
            at(name).replace(name, version.name,
                             isReserved                      ? "reserved"
                             : version.name == function.name ? "overload"
                                                             : "copy");
        const int close = m_tokens.tokenOf(call.pieces.last);
        at(close).before(close, rest, hasDefaults ? "default-argument" : "handed-down");
    }
    for (std::size_t index = 0; index < std::min(arguments.size(), function.parameters.size()); ++index) {
        if (becomesPointer(*function.parameters[index]))
            takeAddress(*arguments[index], -1);
        else if (isReference(function.parameters[index]->type) &&
                 isWrittenThrough(*arguments[index], arguments, function))
            flag("cuda-copied", *arguments[index], function.parameters[index]->name, false);
    }
}

void Rewriter::rewriteAtomic(const CudaNode &call, int name)
{
    const std::vector<const CudaNode *> arguments = call.arguments();
    if (arguments.empty())
        return;
    const Space space = spaceOf(*arguments.front());
    const Intrinsic atomic =
        atomicFor(call.name.substr(0, call.name.find('_')), openClName(call.type), qualifierOf(space));
    m_settled.insert(name);
    if (atomic.openCl.empty()) {
        flag("cuda-no-counterpart", call, call.name + '(' + openClName(call.type) + " *)");
        return;
    }
    if (m_tokens[name].directive >= 0 && m_decisions.try_emplace(-name, atomic.openCl).first->second != atomic.openCl)
        flag("cuda-macro", call, std::string(m_tokens[m_tokens.rootOf(call.namePiece).first].text));
    require(atomic.definition);
    at(name).replace(name, atomic.openCl, atomic.rule);
}

void Rewriter::rewriteBuiltin(const CudaNode &call, int name)
{
    const std::vector<const CudaNode *> arguments = call.arguments();
    const Span whole = m_tree.spanOf(call);
    if (call.name.starts_with("make_") && lanesOf(call.type) > 0) {
        const bool isFollowed = m_tokens.pieceText(call.pieces.last + 1) == ".";
        at(whole.first).wrap(whole, isFollowed ? "(" : "", isFollowed ? ")" : "", {});
        return;
    }
    if (call.name == "__ldg") {
        at(name).replace(name, "(*", "dropped");
        at(name).after(m_tokens.tokenOf(call.pieces.last), ")", {});
        return;
    }
    const auto known = intrinsics().find(call.name);
    const Intrinsic intrinsic = known != intrinsics().end() ? known->second : overloadOf(call.name, call.type);
    m_settled.insert(isAmong(call.name, "dot length cross normalize isnan isinf isfinite signbit") ? name : -1);
    if (intrinsic.openCl.empty())
        return;
    m_settled.insert(name);
    require(intrinsic.definition);
    const std::string text = (intrinsic.needsCast ? '(' + openClName(call.type) + ')' : "") + intrinsic.openCl;
    if (text != call.name)
        at(name).replace(name, text, intrinsic.rule);
    if (!intrinsic.definition.empty() && !call.name.ends_with("sincosf"))
        return;
    // OpenCL picks among its overloads by exact types, where C++ had converted.
    const bool isTemplate =
        clang_Cursor_isNull(clang_getSpecializedCursorTemplate(clang_getCursorReferenced(call.cursor))) == 0;
    for (const CudaNode *argument : arguments)
        convert(*argument, isTemplate ? call.type : argument->type, "argument-type");
}

} // namespace clatelier
