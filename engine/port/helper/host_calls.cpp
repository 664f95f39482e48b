// The host's calls: of its own functions, of CUDA's runtime, of the C and C++ libraries, and of kernels.
#include "port/helper/cuda_types.h"
#include "port/helper/host_reader.h"
#include "port/helper/word_lists.h"

#include <algorithm>
#include <ranges>

namespace clatelier {

namespace {

/// Without the casts to `void **` that the runtime wants.
const CudaNode &uncast(const CudaNode &node)
{
    return node.bare().isWrittenCast() ? uncast(*node.bare().children.back()) : node.bare();
}

/// What a buffer of `type` holds when all its bytes are `byte`.
Term repeatedByte(const Term &byte, CXType type)
{
    if (byte.is(0) || (sizeOf(type) == 1 && byte.value))
        return Term::whole(*byte.value).castTo(isInteger(type) ? replaced(openClName(type), "bool", "uchar") : "int");
    if (!byte.value || !isInteger(type) || type.kind == CXType_Enum)
        return {};
    return Term::whole(static_cast<long double>(UINT64_MAX / UINT8_MAX * static_cast<std::uint8_t>(*byte.integer())))
        .castTo(openClName(type));
}

} // namespace

HostValue HostReader::call(const CudaNode &node)
{
    const auto configuration = std::ranges::find_if(node.children, [](const CudaNode *child) {
        return isAmong(child->name, "cudaConfigureCall __cudaPushCallConfiguration");
    });
    if (configuration != node.children.end()) {
        launch(node, **configuration);
        return {};
    }
    if (node.isConstruction())
        return construct(node);
    const std::vector<const CudaNode *> arguments = node.arguments();
    const bool isMember = !node.children.empty() && node.children.front()->kind == CXCursor_MemberRefExpr &&
                          !node.children.front()->children.empty();
    if (isMember && isContainer(clang_getCanonicalType(baseOf(node.children.front()->children.front()->type))))
        return callVector(node, arguments);
    if (node.target != nullptr && node.target->body() != nullptr && !isMember)
        return callOwn(*node.target, arguments);
    if (std::optional<HostValue> result = callRuntime(node, arguments))
        return *result;
    if (std::optional<HostValue> result = callLibrary(node, arguments))
        return *result;
    std::vector<Term> numbers;
    const CXType callee = clang_getCursorType(clang_getCursorReferenced(node.cursor));
    const bool onlyReads =
        isAmong(node.name, "printf fprintf operator<< free assert strlen") || node.name.starts_with("cuda");
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const CXType pointee = innerOf(clang_getCanonicalType(clang_getArgType(callee, static_cast<unsigned>(index))));
        if (onlyReads || isArithmetic(arguments[index]->type) ||
            (pointee.kind != CXType_Invalid && clang_isConstQualifiedType(pointee) != 0))
            numbers.push_back(numberOf(*arguments[index]));
        else
            forget(*arguments[index]);
    }
    return valueOf(node.name.starts_with("cuda") ? Term::whole(0) : called(node.name, numbers));
}

HostValue HostReader::callOwn(const CudaNode &function, const std::vector<const CudaNode *> &arguments)
{
    constexpr int deepestCall = 24;
    if (m_calls == deepestCall)
        return {};
    const std::vector<const CudaNode *> parameters = function.childrenOf(CXCursor_ParmDecl);
    std::map<const CudaNode *, Address> bound;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const CudaNode &parameter = *parameters[index];
        const CudaNode *argument = index < arguments.size() ? arguments[index] : parameter.initialiser();
        Address &address = bound[&parameter] =
            argument != nullptr && isReference(parameter.type) ? addressOf(*argument) : Address();
        if (address.memory != nullptr)
            continue;
        address.memory =
            &m_memories.emplace_back(Memory{parameter.name, m_tree.placeOf(parameter), false, {}, parameter.type});
        for (LoopAccesses &accesses : m_accesses)
            accesses.noteFresh(*address.memory);
        if (argument != nullptr)
            address.memory->slots = evaluate(*argument);
    }
    // A function that calls itself must find its own variables again afterwards.
    std::map<const CudaNode *, Address> outer;
    for (const auto &[variable, address] : m_variables) {
        if (variable->enclosing(CXCursor_FunctionDecl) == &function)
            outer.emplace(variable, address);
    }
    for (const auto &[parameter, address] : bound)
        m_variables[parameter] = address;
    const Term condition = m_condition;
    ++m_calls;
    const bool hasResult = execute(*function.body()) == Flow::Return && m_condition.text == condition.text;
    --m_calls;
    m_condition = condition;
    for (const auto &[variable, address] : outer)
        m_variables[variable] = address;
    return hasResult ? m_result : HostValue();
}

std::optional<HostValue> HostReader::callRuntime(const CudaNode &node, const std::vector<const CudaNode *> &arguments)
{
    const std::string name = replaced(node.name, "Async", "");
    const auto symbolAt = [this](const CudaNode &symbol) {
        return addressOf(uncast(symbol).operation == "&" ? *uncast(symbol).children.front() : uncast(symbol));
    };
    if (isAmong(name, "cudaMalloc cudaMallocManaged cudaMallocHost cudaHostAlloc cudaMallocPitch") &&
        arguments.size() >= 2) {
        Term bytes = numberOf(*arguments[1]);
        // Rows without padding are a pitch too.
        if (name == "cudaMallocPitch" && arguments.size() == 4) {
            store(pointerOf(*arguments[1]), innerOf(arguments[1]->type), evaluate(*arguments[2]));
            bytes = combine(numberOf(*arguments[2]), "*", numberOf(*arguments[3]));
        }
        const CXType pointer = innerOf(uncast(*arguments[0]).type);
        Memory &memory = allocate(node, bytes, pointer.kind == CXType_Pointer ? elementOf(innerOf(pointer)) : CXType());
        const Address variable = pointerOf(*arguments[0]);
        if (variable.memory != nullptr && sizeOf(memory.element) == 0 && variable.path.empty() &&
            variable.memory->element.kind == CXType_Pointer)
            memory.element = elementOf(innerOf(variable.memory->element));
        store(variable, pointer, valueOf(Address{&memory}));
    } else if (isAmong(name, "cudaMemcpy memcpy cudaMemcpyToSymbol cudaMemcpyFromSymbol") && arguments.size() >= 3) {
        Address to = name == "cudaMemcpyToSymbol" ? symbolAt(*arguments[0]) : pointerOf(*arguments[0]);
        const Address from = name == "cudaMemcpyFromSymbol" ? symbolAt(*arguments[1]) : pointerOf(*arguments[1]);
        if (to.memory != nullptr && name == "cudaMemcpyToSymbol" && arguments.size() > 3)
            to.index = numberOf(*arguments[3]).elements(std::max<std::int64_t>(sizeOf(to.memory->element), 1));
        if (to.memory != nullptr && from.memory != nullptr && sizeOf(to.memory->element) == 0)
            to.memory->element = from.memory->element;
        if (to.memory != nullptr)
            to.memory->copy(to.index, from, numberOf(*arguments[2]));
    } else if (isAmong(name, "cudaMemset memset") && arguments.size() >= 3) {
        if (const Address to = pointerOf(*arguments[0]); to.memory != nullptr) {
            const bool isAll =
                to.index.is(0) && (numberOf(*arguments[2]).value >= to.memory->bytes.value || !to.memory->rest);
            to.memory->fill(isAll ? repeatedByte(numberOf(*arguments[1]), to.memory->element) : Term());
        }
    } else if (name == "cudaMemcpy2D" && arguments.size() >= 6) {
        const Term width = numberOf(*arguments[4]);
        const bool isDense =
            width.value && numberOf(*arguments[1]).value == width.value && numberOf(*arguments[3]).value == width.value;
        if (const Address to = pointerOf(*arguments[0]); to.memory != nullptr)
            to.memory->copy(to.index, isDense ? pointerOf(*arguments[2]) : Address(),
                            combine(width, "*", numberOf(*arguments[5])));
    } else {
        return std::nullopt;
    }
    return valueOf(Term::whole(0));
}

std::optional<HostValue> HostReader::callLibrary(const CudaNode &node, const std::vector<const CudaNode *> &arguments)
{
    const std::string &name = node.name;
    if (isAmong(name, "exit abort") && m_condition.is(1))
        throw Ended();
    if (name == "rand")
        return valueOf(combine(Term::symbol("random()", true), "*", Term::whole(INT32_MAX)).castTo("int"));
    if (name == "drand48")
        return valueOf(Term::symbol("random()", true));
    // A function of the source, defined elsewhere, may well have one of these names.
    if (node.target != nullptr && (name.starts_with("make_") || isAmong(name, "swap fill iota")))
        return std::nullopt;
    if (name.starts_with("make_"))
        return construct(node);
    if (arguments.empty())
        return std::nullopt;
    const CudaNode &first = *arguments.front();
    const CudaNode &last = *arguments.back();
    if (isAmong(name, "malloc calloc")) {
        Memory &memory =
            allocate(node, name == "malloc" ? numberOf(first) : combine(numberOf(first), "*", numberOf(last)), {});
        memory.rest = name == "malloc" ? std::nullopt : std::optional(Term::whole(0));
        return valueOf(Address{&memory});
    }
    if (name == "raw_pointer_cast")
        return evaluate(first);
    if (name == "operator[]")
        return load(addressOf(node), node.type);
    if (name == "swap") {
        const HostValue kept = evaluate(first);
        store(addressOf(first), first.type, evaluate(last));
        store(addressOf(last), last.type, kept);
    } else if (name == "operator=" || name == "operator>>") {
        if (name == "operator>>")
            evaluate(first);
        const CudaNode &target = name == "operator=" ? first : last;
        store(addressOf(target), target.type, name == "operator=" ? evaluate(last) : HostValue());
    } else if (Memory *memory =
                   isAmong(name, "fill iota") && arguments.size() == 3 ? pointerOf(first).memory : nullptr) {
        const bool isAll =
            pointerOf(first).index.is(0) && pointerOf(*arguments[1]).index.value == memory->count().value;
        memory->fill(isAll ? Term::whole(0) : Term());
        if (isAll)
            memory->columns[""] = {combine(numberOf(last), "+", name == "iota" ? Term::symbol("$") : Term::whole(0))};
    } else {
        return std::nullopt;
    }
    return HostValue();
}

HostValue HostReader::callVector(const CudaNode &node, const std::vector<const CudaNode *> &arguments)
{
    Address address = pointerOf(*node.children.front()->children.front());
    if (address.memory == nullptr)
        return {};
    Memory &memory = *address.memory;
    const Term size = Term::size(sizeOf(memory.element));
    if (node.name == "size")
        return valueOf(memory.count());
    if (node.name == "end" || node.name == "push_back")
        address.index = memory.count();
    if (node.name == "resize" && !arguments.empty()) {
        memory.bytes = combine(numberOf(*arguments.front()), "*", size);
    } else if (node.name == "push_back" && !arguments.empty()) {
        memory.bytes = m_loops.empty() ? combine(memory.bytes, "+", size) : Term();
        store(address, memory.element, evaluate(*arguments.front()));
    }
    return valueOf(address);
}

HostValue HostReader::construct(const CudaNode &node)
{
    std::vector<const CudaNode *> arguments = node.kind == CXCursor_CallExpr ? node.arguments() : node.children;
    const auto isOwnType = [&](CXType type) {
        return clang_equalCursors(clang_getTypeDeclaration(type), clang_getTypeDeclaration(node.type)) != 0;
    };
    const bool isCopy = arguments.size() == 1 && node.type.kind == CXType_Record && isOwnType(arguments.front()->type);
    if (isContainer(node.type)) {
        const CXType element = clang_getCanonicalType(clang_Type_getTemplateArgumentAsType(node.type, 0));
        const Term size = Term::size(sizeOf(element));
        const CudaNode *list = arguments.size() == 1 && arguments.front()->bare().kind == CXCursor_InitListExpr
                                   ? &arguments.front()->bare()
                                   : nullptr;
        Scalar given = list != nullptr     ? Scalar{Term::whole(list->children.size())}
                       : arguments.empty() ? Scalar{Term::whole(0)}
                                           : evaluate(*arguments.front())[""];
        Memory &memory = allocate(node, combine(given.number, "*", size), element);
        memory.rest = arguments.size() > 1 ? numberOf(*arguments.back()) : Term::whole(0);
        if (given.pointer.memory != nullptr) {
            memory.bytes = given.pointer.memory->bytes;
            memory.copy(Term::whole(0), given.pointer, memory.bytes);
        }
        for (std::size_t index = 0; list != nullptr && index < list->children.size(); ++index)
            store({&memory, Term::whole(index)}, element, evaluate(*list->children[index]));
        return valueOf(Address{&memory});
    }
    if (isCopy)
        return evaluate(*arguments.front());
    HostValue value;
    if (node.isConstruction() && node.name != "dim3")
        return value;
    // The numbers of the arguments, in order, are those of the result.
    std::vector<Scalar> given;
    for (const CudaNode *argument : arguments) {
        HostValue part = evaluate(*argument);
        for (const std::string &path : pathsIn(argument->type))
            given.push_back(part[path]);
    }
    for (const std::string &path : pathsIn(node.type))
        value.emplace(path, value.size() < given.size() ? given[value.size()]
                                                        : Scalar{Term::whole(node.name == "dim3" ? 1 : 0)});
    return value;
}

void HostReader::launch(const CudaNode &node, const CudaNode &configuration)
{
    const std::vector<KernelInput> *inputs = m_plan.inputsOf(node.target);
    const std::vector<const CudaNode *> sizes = configuration.arguments();
    if (inputs == nullptr || sizes.size() < 2)
        return;
    int piece = node.pieces.first;
    while (piece < node.pieces.last && m_tree.tokens().pieceText(piece) != "<<<")
        ++piece;
    LaunchCall made{node.target, piece, evaluate(*sizes[0]), evaluate(*sizes[1]),
                    sizes.size() > 2 ? numberOf(*sizes[2]) : Term::whole(0)};
    for (const CudaNode *argument : node.arguments())
        made.arguments.push_back(evaluate(*argument));
    for (const CudaNode *parameter :
         node.target->childrenOf(CXCursor_ParmDecl) | std::views::drop(made.arguments.size()))
        made.arguments.push_back(parameter->initialiser() != nullptr ? evaluate(*parameter->initialiser())
                                                                     : HostValue());
    for (const KernelInput &input : *inputs) {
        if (input.symbol != nullptr)
            made.symbols[input.symbol] = variableAt(*input.symbol).memory;
    }
    made.repeats = m_repeats;
    if (m_loops.empty() && !m_plan.add(made))
        throw Ended();
}

void HostReader::forget(const CudaNode &argument)
{
    forget(pointerOf(argument), innerOf(uncast(argument).type));
}

void HostReader::forget(const Address &address, CXType type)
{
    if (address.memory == nullptr || (address.memory->isArray && address.memory->buffer >= 0))
        return;
    if (address.memory->isArray)
        address.memory->fill({});
    else if (isArithmetic(type))
        store(address, type, {});
}

} // namespace clatelier
