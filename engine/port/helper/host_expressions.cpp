// The values of the host's expressions, and the places that they name.
#include "port/helper/cuda_types.h"
#include "port/helper/host_reader.h"
#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

Term literalOf(const CudaNode &node)
{
    const std::optional<std::string> text = constantOf(node);
    if (!text)
        return {};
    // The digits of a float as they are written, not those of the nearest double.
    return isReal(node.type)
               ? Term::real(std::strtod(text->c_str(), nullptr))
               : Term::whole(std::stoll(*text))
                     .castTo(isInteger(node.type) && node.type.kind != CXType_Enum && node.type.kind != CXType_Bool
                                 ? openClName(node.type)
                                 : "long");
}

HostValue converted(HostValue value, CXType type)
{
    Scalar &scalar = value[""];
    if (scalar.pointer.memory != nullptr && type.kind == CXType_Bool)
        return valueOf(Term::whole(1));
    if (isArithmetic(type) && type.kind != CXType_Enum)
        scalar.number = scalar.number.castTo(openClName(type));
    if (Memory *memory = scalar.pointer.memory;
        memory != nullptr && type.kind == CXType_Pointer && sizeOf(memory->element) == 0)
        memory->element = elementOf(innerOf(type));
    if (value.size() > 1)
        value.erase("");
    return value;
}

Address advanced(Address address, const Term &steps, CXType pointee)
{
    if (address.memory == nullptr)
        return address;
    if (!address.path.empty()) {
        address.path += '[' + (steps.value ? std::to_string(*steps.integer()) : "?") + ']';
        return address;
    }
    const std::int64_t size = sizeOf(address.memory->element);
    const bool isAlike = size > 0 && size == sizeOf(elementOf(pointee));
    address.index = isAlike ? combine(address.index, "+",
                                      combine(steps, "*", Term::whole(countIn(pointee, address.memory->element))))
                            : Term();
    return address;
}

HostValue operated(HostValue left, std::string_view sign, HostValue right, CXType type)
{
    const bool isLeftPointer = left[""].pointer.memory != nullptr;
    if (type.kind == CXType_Pointer) {
        const Term steps = (isLeftPointer ? right : left)[""].number;
        return valueOf(advanced((isLeftPointer ? left : right)[""].pointer, sign == "-" ? prefixed("-", steps) : steps,
                                innerOf(type)));
    }
    if (isLeftPointer && isAmong(sign, "== !="))
        return valueOf(Term::whole((left[""].pointer.memory == right[""].pointer.memory) == (sign == "==")));
    const Term result = combine(left[""].number, sign, right[""].number);
    return valueOf(isInteger(type) && type.kind != CXType_Bool && type.kind != CXType_Enum && isAmong(sign, "+ - * <<")
                       ? result.castTo(openClName(type))
                       : result);
}

} // namespace

bool isContainer(CXType type)
{
    return type.kind == CXType_Record && textOf(clang_getCursorSpelling(clang_getTypeDeclaration(type))) == "vector";
}

Memory &HostReader::allocate(const CudaNode &node, const Term &bytes, CXType element)
{
    return m_memories.emplace_back(Memory{{}, m_tree.placeOf(node), true, bytes, element});
}

HostValue HostReader::evaluate(const CudaNode &node)
{
    HostValue value = evaluateBare(node);
    // What the kernels see of a macro is fixed in their source, so the experiment must not vary it.
    const std::string macro(node.isImplicitCast() ? "" : m_tree.tokens().macroGiving(node.pieces));
    if (!macro.empty() && value.contains("")) {
        Term &number = value[""].number;
        number = !m_outline.mentions(macro) ? m_plan.name(macro, number) : number;
    }
    return value;
}

HostValue HostReader::evaluateBare(const CudaNode &node)
{
    if (node.isImplicitCast() || node.isWrittenCast())
        return converted(evaluate(*node.children.back()), node.type);
    switch (node.kind) {
    case CXCursor_IntegerLiteral:
    case CXCursor_FloatingLiteral:
    case CXCursor_CharacterLiteral:
    case CXCursor_CXXBoolLiteralExpr:
        return valueOf(literalOf(node));
    case CXCursor_UnaryExpr:
        return valueOf(literalOf(node).value ? Term::size(*literalOf(node).integer()) : Term());
    case CXCursor_ParenExpr:
        return evaluate(*node.children.front());
    case CXCursor_DeclRefExpr:
        return evaluateName(node);
    case CXCursor_MemberRefExpr:
    case CXCursor_ArraySubscriptExpr:
        return load(addressOf(node), node.type);
    case CXCursor_UnaryOperator:
        return evaluateUnary(node);
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator:
        return evaluateBinary(node);
    case CXCursor_ConditionalOperator: {
        const Term condition = numberOf(*node.children.front());
        if (condition.value && (condition.isLiteral() || !isArithmetic(node.type)))
            return evaluate(*node.children[condition.is(0) ? 2 : 1]);
        return valueOf(choose(condition, numberOf(*node.children[1]), numberOf(*node.children[2])));
    }
    case CXCursor_CallExpr:
        return call(node);
    case CXCursor_InitListExpr:
        return construct(node);
    case CXCursor_CXXNewExpr: {
        const Term size = Term::size(sizeOf(innerOf(node.type)));
        const auto count = std::ranges::find_if(
            node.children, [](const CudaNode *child) { return child->isExpression() && isInteger(child->type); });
        Memory &memory = allocate(node, count == node.children.end() ? size : combine(numberOf(**count), "*", size),
                                  elementOf(innerOf(node.type)));
        if (isAmong(m_tree.tokens().pieceText(node.pieces.last + 1), "( {") ||
            m_tree.tokens().pieceText(node.pieces.last) == "}")
            memory.rest = Term::whole(0);
        return valueOf(Address{&memory});
    }
    case CXCursor_UnexposedExpr:
        // What clang made of a call that it could not resolve.
        for (const CudaNode *part : node.children)
            forget(*part);
        return {};
    default:
        return {};
    }
}

HostValue HostReader::evaluateName(const CudaNode &node)
{
    if (node.target == nullptr || node.target->kind == CXCursor_EnumConstantDecl)
        return isArithmetic(node.type) ? valueOf(literalOf(node)) : HostValue();
    return load(addressOf(node), node.type);
}

HostValue HostReader::evaluateUnary(const CudaNode &node)
{
    const CudaNode &operand = *node.children.front();
    if (node.operation == "&")
        return valueOf(addressOf(operand));
    if (node.operation == "*")
        return load(addressOf(node), node.type);
    if (!isAmong(node.operation, "++ --"))
        return valueOf(prefixed(node.operation, numberOf(operand)));
    const Address address = addressOf(operand);
    const HostValue old = load(address, node.type);
    const HostValue changed = operated(old, node.operation.substr(1), valueOf(Term::whole(1)), node.type);
    store(address, node.type, changed);
    return operand.pieces.first == node.pieces.first ? old : changed;
}

HostValue HostReader::evaluateBinary(const CudaNode &node)
{
    const CudaNode &left = *node.children.front();
    const CudaNode &right = *node.children.back();
    if (node.isAssignment()) {
        HostValue value = evaluate(right);
        const Address address = addressOf(left);
        if (node.operation != "=") {
            const CXType type = isReal(right.type) ? right.type : left.type;
            value = converted(
                operated(load(address, left.type), node.operation.substr(0, node.operation.size() - 1), value, type),
                left.type);
        }
        store(address, left.type, value);
        return value;
    }
    HostValue first = evaluate(left);
    if (node.operation == ",")
        return evaluate(right);
    if (const Term &test = first[""].number; test.value && node.operation == (test.is(0) ? "&&" : "||"))
        return first;
    return operated(first, node.operation, evaluate(right), node.type);
}

Address HostReader::variableAt(const CudaNode &variable)
{
    if (!m_variables.contains(&variable)) {
        // A constant of the file means the same wherever it is first met.
        const int rounds = std::exchange(m_rounds, 0);
        const std::vector<CountingLoop> loops = std::exchange(m_loops, {});
        std::vector<LoopAccesses> accesses = std::exchange(m_accesses, {});
        declare(variable);
        m_rounds = rounds;
        m_loops = loops;
        m_accesses = std::move(accesses);
    }
    return m_variables.at(&variable);
}

Address HostReader::addressOf(const CudaNode &node)
{
    const CudaNode &bare = node.bare();
    if (bare.kind == CXCursor_DeclRefExpr)
        return bare.target != nullptr &&
                       (bare.target->kind == CXCursor_VarDecl || bare.target->kind == CXCursor_ParmDecl)
                   ? variableAt(*bare.target)
                   : Address();
    if (bare.children.empty())
        return {};
    const CudaNode &base = *bare.children.front();
    if (bare.kind == CXCursor_ArraySubscriptExpr || bare.name == "operator[]")
        return advanced(pointerOf(base), numberOf(*bare.children.back()), bare.type);
    if (bare.operation == "*" && bare.kind == CXCursor_UnaryOperator)
        return pointerOf(base);
    if (bare.kind != CXCursor_MemberRefExpr)
        return {};
    Address address = base.type.kind == CXType_Pointer ? pointerOf(base) : addressOf(base);
    address.path += '.' + bare.name;
    return address;
}

HostValue HostReader::load(const Address &address, CXType type)
{
    // An array parameter is a variable that holds a pointer.
    const bool isWhole =
        address.memory != nullptr && isArray(type) && (address.memory->isArray || !address.path.empty());
    if (address.memory == nullptr || isWhole)
        return valueOf(address);
    HostValue value = address.memory->load(address, isArray(type) ? std::vector<std::string>{""} : pathsIn(type));
    for (LoopAccesses &accesses : m_accesses)
        accesses.noteLoad(address, value);
    return value;
}

void HostReader::store(const Address &address, CXType type, HostValue value)
{
    if (address.memory == nullptr)
        return;
    Memory &memory = *address.memory;
    if (value.empty())
        value = Memory().load({}, pathsIn(type));
    for (auto &[path, scalar] : value) {
        const std::string name =
            memory.name + replaced(replaced(replaced(address.path + path, ".", "_"), "[", "_"), "]", "");
        if (Memory *target = scalar.pointer.memory; target != nullptr && target->name.empty())
            target->name = memory.isArray ? name + '_' + std::to_string(address.index.integer().value_or(0)) : name;
        if (memory.isArray || scalar.pointer.memory != nullptr || !m_loops.empty() || name.empty() ||
            (path.empty() && !isArithmetic(type)))
            continue;
        const bool isFixed =
            clang_isConstQualifiedType(type) != 0 && m_outline.isKept(m_tree.tokens().at(memory.place.begin));
        if (path.empty() && m_rounds == 0 && (!scalar.number.isKnown() || !m_condition.isKnown())) {
            memory.slots[address.path].number =
                m_plan.guess(name, isReal(type), memory.slots[address.path].number, memory.place);
            return;
        }
        if (m_rounds == 0 && !isFixed && (path.empty() || !scalar.number.is(1)))
            scalar.number = m_plan.name(name, scalar.number);
    }
    for (LoopAccesses &accesses : m_accesses)
        accesses.noteStore(address, value, m_loops.size());
    memory.store(address, value, m_condition, m_loops);
}

} // namespace clatelier
