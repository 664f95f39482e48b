#include "port/helper/device_code.h"

#include "port/helper/cuda_types.h"
#include "port/helper/word_lists.h"

#include <algorithm>
#include <functional>

namespace clatelier {

namespace {

constexpr std::string_view reservedWords =
    "kernel global local constant private generic read_only write_only read_write half quad uniform pipe restrict "
    "complex imaginary uchar ushort uint ulong sampler_t event_t image1d_t image2d_t image3d_t vec_step main typeof";

Space merged(Space one, Space other)
{
    if (one == Space::Unknown || other == Space::Unknown)
        return one == Space::Unknown ? other : one;
    return one == other ? one : Space::Mixed;
}

bool isTracked(const CudaNode &variable)
{
    return holdsPointer(variable.type) || becomesPointer(variable) ||
           (variable.kind == CXCursor_ParmDecl && (isArray(variable.type) || isArray(innerOf(variable.type))));
}

/// The variable that an assignment to `place` changes, or to a part of which it does.
const CudaNode *assignedVariable(const CudaNode &place)
{
    const CudaNode &bare = place.bare();
    if (bare.kind == CXCursor_ArraySubscriptExpr || bare.operation == "*")
        return assignedVariable(*bare.children.front());
    return bare.kind == CXCursor_DeclRefExpr ? bare.target : nullptr;
}

std::string operatorWord(const std::string &sign)
{
    static const std::map<char, std::string> words = {{'+', "plus"},   {'-', "minus"}, {'*', "times"}, {'/', "over"},
                                                      {'%', "modulo"}, {'=', "equal"}, {'<', "less"},  {'>', "greater"},
                                                      {'!', "not"},    {'&', "and"},   {'|', "or"},    {'^', "xor"}};
    std::vector<std::string> parts;
    for (const char character : sign)
        parts.push_back(words.contains(character) ? words.at(character) : "operator");
    return joined(parts, "_");
}

} // namespace

std::string qualifierOf(Space space)
{
    if (space == Space::Private)
        return {};
    return space == Space::Local ? "__local" : space == Space::Constant ? "__constant" : "__global";
}

std::string Passed::rule() const
{
    if (space == Space::Local)
        return isDynamic ? "dynamic-shared" : "shared-moved";
    return space == Space::Global ? "device-variable" : "constant-parameter";
}

bool becomesPointer(const CudaNode &variable)
{
    if (!isReference(variable.type))
        return false;
    const CXType inner = innerOf(variable.type);
    if (isArray(inner) || (clang_isConstQualifiedType(inner) == 0 && variable.type.kind == CXType_LValueReference))
        return true;
    const CudaNode *value = variable.kind == CXCursor_VarDecl ? variable.initialiser() : nullptr;
    return value != nullptr &&
           (value->bare().kind == CXCursor_ArraySubscriptExpr || value->bare().kind == CXCursor_DeclRefExpr ||
            value->bare().kind == CXCursor_MemberRefExpr);
}

DeviceCode::DeviceCode(const CudaTree &tree, const Outline &outline, const std::vector<std::string> &builtinNames)
    : m_tree(tree), m_outline(outline)
{
    gatherNames(builtinNames);
    addFunctions();
    addPassed();
    spreadNeeds();
    const std::function<void(Version &)> use = [&](Version &version) {
        if (std::exchange(version.isUsed, true))
            return;
        for (const auto &[call, callee] : version.callees)
            use(*callee);
    };
    // Callers mostly come later, and a function that nothing calls gets global pointers.
    for (const bool wantsKernels : {true, false}) {
        for (auto function = m_functions.rbegin(); function != m_functions.rend(); ++function) {
            if (function->node->isKernel() != wantsKernels || !versionsOf(*function).empty())
                continue;
            std::vector<Space> given;
            for (const CudaNode *parameter : function->parameters)
                given.push_back(!isTracked(*parameter)         ? Space::Unknown
                                : isReference(parameter->type) ? Space::Private
                                                               : Space::Global);
            use(versionFor(*function, given));
        }
    }
    nameVersions();
}

void DeviceCode::gatherNames(const std::vector<std::string> &builtinNames)
{
    for (const CudaNode *declaration : m_outline.keptDeclarations()) {
        for (const CudaNode *node : declaration->all()) {
            const bool repeatsBuiltin = node->kind == CXCursor_TypedefDecl && openClName(node->type) == node->name &&
                                        isArithmetic(node->type) && node->type.kind != CXType_Enum;
            if (clang_isDeclaration(node->kind) != 0 && !repeatsBuiltin)
                m_declared.insert(node->name);
        }
        if (declaration->kind != CXCursor_VarDecl && declaration->kind != CXCursor_TypedefDecl)
            m_callables.insert(declaration->name);
    }
    for (const Item &item : m_outline.items()) {
        if (item.isKept && item.declarations.empty() && !item.names.empty() && item.names.front() != "M_PI") {
            m_declared.insert(item.names.front());
            m_callables.insert(item.names.front());
        }
    }
    const std::set<std::string> builtins(builtinNames.begin(), builtinNames.end());
    for (const std::string &name : m_declared) {
        if (isAmong(name, reservedWords) || (builtins.contains(name) && !name.starts_with("__")))
            m_renamed[name] = freshName(name + '_');
    }
}

void DeviceCode::addFunctions()
{
    const std::vector<const CudaNode *> kept = m_outline.keptDeclarations();
    for (const CudaNode *node : kept) {
        if (node->kind != CXCursor_FunctionDecl || node->body() == nullptr)
            continue;
        DeviceFunction function{node, node->childrenOf(CXCursor_ParmDecl), {}, nameOf(node->name)};
        std::ranges::copy_if(kept, std::back_inserter(function.declarations),
                             [node](const CudaNode *other) { return other->target == node; });
        const bool isOperator = m_tree.tokens()[m_tree.nameTokenOf(*node)].text == "operator";
        const auto isTaken = [&] { return std::ranges::count(m_functions, function.name, &DeviceFunction::name) > 0; };
        if (isOperator || isTaken()) {
            function.name = isOperator ? operatorWord(node->name.substr(8)) : node->name;
            for (const CudaNode *parameter : function.parameters)
                function.name += '_' + typeNameOf(parameter->type, false);
            for (function.name = freshName(function.name); isTaken();)
                function.name += '_';
        }
        m_functions.push_back(std::move(function));
    }
}

void DeviceCode::addPassed()
{
    std::set<const Item *> setByHost;
    for (const CudaNode *declaration : m_tree.declarations()) {
        for (const CudaNode *node :
             m_outline.isPorted(*declaration) ? std::vector<const CudaNode *>() : declaration->all()) {
            if (node->kind == CXCursor_DeclRefExpr && node->target != nullptr)
                setByHost.insert(m_outline.itemOf(*node->target));
        }
    }
    for (const CudaNode *declaration : m_outline.keptDeclarations()) {
        for (const CudaNode *node : declaration->all()) {
            if (node->kind != CXCursor_VarDecl)
                continue;
            Passed passed{node, nameOf(node->name)};
            const bool isConst = clang_isConstQualifiedType(node->type) != 0 && node->initialiser() != nullptr;
            if (node->has(CXCursor_CUDASharedAttr)) {
                passed.space = Space::Local;
                passed.isDynamic = node->type.kind == CXType_IncompleteArray;
                if (!passed.isDynamic && declaration->isKernel() && node->parent->parent == declaration->body())
                    continue;
            } else if (node->has(CXCursor_CUDAConstantAttr) && !isConst) {
                passed.space = isArray(node->type) ? Space::Constant : Space::Private;
                if (node->initialiser() != nullptr && !setByHost.contains(m_outline.itemOf(*node)))
                    continue;
            } else if (node->has(CXCursor_CUDADeviceAttr) && !isConst) {
                passed.space = Space::Global;
            } else {
                continue;
            }
            m_passed.emplace(node, passed);
        }
    }
}

void DeviceCode::spreadNeeds()
{
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (DeviceFunction &function : m_functions) {
            const auto before = std::pair(function.needs.size(), function.hasBarrier);
            for (const CudaNode *node : function.node->body()->all()) {
                const DeviceFunction *callee = functionOf(node->target);
                std::vector<const Passed *> needs =
                    callee != nullptr ? callee->needs : std::vector{passedOf(node->target)};
                std::ranges::copy_if(needs, std::back_inserter(function.needs), [&](const Passed *passed) {
                    return passed != nullptr && std::ranges::count(function.needs, passed) == 0;
                });
                function.hasBarrier =
                    function.hasBarrier || node->name == "__syncthreads" || (callee != nullptr && callee->hasBarrier);
            }
            hasGrown = hasGrown || before != std::pair(function.needs.size(), function.hasBarrier);
        }
    }
    // In its new scope, a name may meet another variable's.
    for (const DeviceFunction &function : m_functions) {
        for (const Passed *need : function.needs) {
            const auto clashes = [&](const CudaNode *node) {
                const bool isVariable = node->kind == CXCursor_VarDecl || node->kind == CXCursor_ParmDecl;
                return isVariable && node != need->declaration && passedOf(node) == nullptr &&
                       nameOf(node->name) == need->name;
            };
            const bool meetsPassed = std::ranges::any_of(
                function.needs, [need](const Passed *other) { return other != need && other->name == need->name; });
            if (meetsPassed || std::ranges::any_of(function.node->all(), clashes)) {
                const auto number = std::distance(m_passed.begin(), m_passed.find(need->declaration)) + 1;
                m_passed.at(need->declaration).name = freshName(need->name + '_' + std::to_string(number));
            }
        }
    }
}

Version &DeviceCode::versionFor(const DeviceFunction &function, const std::vector<Space> &given)
{
    for (Version &known : m_versions) {
        if (known.function == &function && known.given == given)
            return known;
    }
    Version &version = m_versions.emplace_back(Version{&function, given, function.name});
    for (std::size_t index = 0; index < given.size(); ++index) {
        if (isTracked(*function.parameters[index]))
            version.pointers[function.parameters[index]] = given[index];
    }
    // A pointer may be used in a loop above the line that gives it its space.
    for (int round = 0; round < 3; ++round)
        follow(*function.node->body(), version);
    return version;
}

void DeviceCode::follow(const CudaNode &node, Version &version)
{
    for (const CudaNode *child : node.children)
        follow(*child, version);
    const auto flow = [&](Space &into, const CudaNode &from) { into = merged(into, spaceOf(from, version)); };
    if (node.kind == CXCursor_VarDecl && isTracked(node) && node.initialiser() != nullptr) {
        flow(version.pointers[&node], *node.initialiser());
    } else if (node.isAssignment() && node.operation == "=" && node.type.kind == CXType_Pointer) {
        if (const CudaNode *variable = assignedVariable(*node.children.front()))
            flow(version.pointers[variable], *node.children.back());
    } else if (node.kind == CXCursor_ReturnStmt && !node.children.empty() &&
               node.children.front()->type.kind == CXType_Pointer) {
        flow(version.result, *node.children.front());
    } else if (const DeviceFunction *callee = node.kind == CXCursor_CallExpr ? functionOf(node.target) : nullptr) {
        const std::vector<const CudaNode *> arguments = node.arguments();
        std::vector<Space> given(callee->parameters.size(), Space::Unknown);
        for (std::size_t index = 0; index < given.size(); ++index) {
            if (isTracked(*callee->parameters[index]))
                given[index] = index < arguments.size() ? spaceOf(*arguments[index], version) : Space::Unknown;
        }
        version.callees[&node] = &versionFor(*callee, given);
    }
}

void DeviceCode::nameVersions()
{
    for (Version &version : m_versions) {
        if (!version.isUsed || versionsOf(*version.function).size() < 2)
            continue;
        for (std::size_t index = 0; index < version.given.size(); ++index) {
            const Space space = version.given[index];
            if (isTracked(*version.function->parameters[index]))
                version.name += space == Space::Private   ? "_private"
                                : space == Space::Unknown ? "_null"
                                                          : qualifierOf(space).substr(1);
        }
        version.name = freshName(version.name);
    }
}

Space DeviceCode::storageOf(const CudaNode &variable) const
{
    if (const Passed *passed = passedOf(&variable))
        return passed->space;
    if (variable.has(CXCursor_CUDASharedAttr))
        return Space::Local;
    return variable.enclosing(CXCursor_FunctionDecl) == nullptr ? Space::Constant : Space::Private;
}

Space DeviceCode::spaceOf(const CudaNode &node, const Version &version) const
{
    const CudaNode &bare = node.bare();
    const auto leadsSomewhere = [](const CudaNode *part) { return holdsPointer(part->type) || isArray(part->type); };
    if (bare.kind == CXCursor_StringLiteral)
        return Space::Constant;
    if (bare.kind == CXCursor_DeclRefExpr && bare.target != nullptr) {
        const auto known = version.pointers.find(bare.target);
        return known != version.pointers.end() ? known->second
               : isTracked(*bare.target)       ? Space::Unknown
                                               : storageOf(*bare.target);
    }
    if (bare.kind == CXCursor_CallExpr) {
        const auto callee = version.callees.find(&bare);
        return callee != version.callees.end() && holdsPointer(bare.type) ? callee->second->result : Space::Private;
    }
    if (bare.kind == CXCursor_MemberRefExpr && holdsPointer(bare.type))
        return Space::Global;
    if (bare.children.empty())
        return Space::Unknown;
    if (bare.kind == CXCursor_MemberRefExpr || bare.kind == CXCursor_UnaryOperator || bare.isAssignment())
        return spaceOf(*bare.children.front(), version);
    Space space = Space::Unknown;
    const bool skipsFirst = bare.kind == CXCursor_ConditionalOperator || bare.operation == ",";
    for (const CudaNode *child : bare.children) {
        if (child->isExpression() && (skipsFirst ? child != bare.children.front() : leadsSomewhere(child)))
            space = merged(space, spaceOf(*child, version));
    }
    return space;
}

const DeviceFunction *DeviceCode::functionOf(const CudaNode *definition) const
{
    const auto found = std::ranges::find(m_functions, definition, &DeviceFunction::node);
    return found == m_functions.end() ? nullptr : &*found;
}

const Passed *DeviceCode::passedOf(const CudaNode *variable) const
{
    const auto found = m_passed.find(variable);
    return found == m_passed.end() ? nullptr : &found->second;
}

std::vector<const Version *> DeviceCode::versionsOf(const DeviceFunction &function) const
{
    std::vector<const Version *> versions;
    for (const Version &version : m_versions) {
        if (version.function == &function && version.isUsed)
            versions.push_back(&version);
    }
    return versions;
}

std::string DeviceCode::nameOf(const std::string &name) const
{
    const auto found = m_renamed.find(name);
    return found == m_renamed.end() ? name : found->second;
}

std::string DeviceCode::freshName(std::string wanted) const
{
    while (m_outline.mentions(wanted))
        wanted += '_';
    return wanted;
}

std::string DeviceCode::typeNameOf(CXType type, bool isStored) const
{
    const CXType base = baseOf(type);
    const CXType canonical = clang_getCanonicalType(base);
    if (canonical.kind == CXType_Bool && isStored)
        return "uchar";
    const CudaNode *alias =
        base.kind == CXType_Typedef ? m_tree.declarationOf(clang_getTypeDeclaration(base)) : nullptr;
    if (alias != nullptr && alias->parent == nullptr && m_outline.isPorted(*alias))
        return nameOf(alias->name);
    return isArithmetic(canonical) && canonical.kind != CXType_Enum ? openClName(canonical)
                                                                    : nameOf(openClName(canonical));
}

} // namespace clatelier
