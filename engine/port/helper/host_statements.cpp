// The host's functions, branches, loops and declarations.
#include "port/helper/cuda_types.h"
#include "port/helper/host_reader.h"
#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

/// As the branches do that report a failure.
bool leaves(const CudaNode &statement)
{
    if (statement.kind == CXCursor_CompoundStmt)
        return std::ranges::any_of(statement.children, [](const CudaNode *inner) { return leaves(*inner); });
    return statement.kind == CXCursor_ReturnStmt || statement.kind == CXCursor_GotoStmt ||
           statement.kind == CXCursor_BreakStmt || statement.kind == CXCursor_CXXThrowExpr ||
           isAmong(statement.name, "exit abort");
}

/// The variables from outside `loop` that are assigned inside.
std::set<const CudaNode *> changedBy(const CudaNode &loop)
{
    std::set<const CudaNode *> changed;
    for (const CudaNode *node : loop.all()) {
        if (!node->isAssignment() && !isAmong(node->operation, "++ --"))
            continue;
        const CudaNode &place = node->children.front()->bare();
        if (place.kind == CXCursor_DeclRefExpr && place.target != nullptr &&
            place.target->pieces.first < loop.pieces.first)
            changed.insert(place.target);
    }
    return changed;
}

/// The piece after its closing brace.
int endOf(const CudaNode &block, const Tokens &tokens)
{
    int piece = std::max(block.pieces.first, 0) + 1;
    for (int depth = 1; depth > 0 && piece < tokens.pieceCount(); ++piece)
        depth += static_cast<int>(tokens.pieceText(piece) == "{") - static_cast<int>(tokens.pieceText(piece) == "}");
    return piece;
}

const CudaNode &bodyOf(const CudaNode &loop)
{
    return loop.kind == CXCursor_DoStmt ? *loop.children.front() : *loop.children.back();
}

} // namespace

HostReader::HostReader(const CudaTree &tree, const Outline &outline, LaunchPlan &plan)
    : m_tree(tree), m_outline(outline), m_plan(plan)
{
}

void HostReader::read()
{
    std::vector<const CudaNode *> functions = m_tree.declarations();
    for (const CudaNode *function : functions) {
        if (function->body() != nullptr && !m_outline.isPorted(*function))
            findDroppedChanges(*function);
    }
    std::erase_if(functions, [this](const CudaNode *node) {
        return node->body() == nullptr || node->isKernel() || !launches(*node);
    });
    // Callers come after what they call.
    std::ranges::reverse(functions);
    std::ranges::stable_partition(functions, [](const CudaNode *node) { return node->name == "main"; });
    std::set<const CudaNode *> called;
    for (const CudaNode *function : functions) {
        for (const CudaNode *node : function->body()->all())
            called.insert(node->target);
    }
    for (const CudaNode *function : functions) {
        if (!called.contains(function))
            enter(*function);
    }
    m_plan.finish();
}

void HostReader::enter(const CudaNode &function)
{
    m_loops.clear();
    m_accesses.clear();
    m_condition = Term::whole(1);
    m_calls = m_rounds = 0;
    try {
        for (const CudaNode *parameter : function.childrenOf(CXCursor_ParmDecl)) {
            const Address address = variableAt(*parameter);
            Term count = Term::whole(1);
            count.isDoubtful = true;
            if (function.name == "main") {
                address.memory->slots = valueOf(count);
            } else if (parameter->type.kind == CXType_Pointer || isContainer(baseOf(parameter->type))) {
                Memory &given = allocate(*parameter, {}, clang_getCanonicalType(baseOf(parameter->type)));
                given.rest = Term();
                store(address, parameter->type, valueOf(Address{&given}));
            } else if (isArithmetic(parameter->type)) {
                store(address, parameter->type, valueOf(Term()));
            }
        }
        execute(*function.body());
    } catch (const Ended &) { // NOLINT(bugprone-empty-catch): the launches so far stand, and the others are flagged
    }
}

bool HostReader::launches(const CudaNode &node)
{
    if (const auto [known, isNew] = m_launches.try_emplace(&node, false); !isNew)
        return known->second;
    return m_launches[&node] = std::ranges::any_of(node.all(), [this](const CudaNode *part) {
               const CudaNode *callee = part->kind == CXCursor_DeclRefExpr ? part->target : nullptr;
               return callee != nullptr && (callee->isKernel() || (callee->body() != nullptr && launches(*callee)));
           });
}

HostReader::Flow HostReader::execute(const CudaNode &statement)
{
    if (--m_statementsLeft < 0)
        throw Ended();
    switch (statement.kind) {
    case CXCursor_VarDecl:
        if (clang_Cursor_getStorageClass(statement.cursor) == CX_SC_Static)
            variableAt(statement);
        else
            declare(statement);
        return Flow::Next;
    case CXCursor_CompoundStmt:
        return executeBlock(statement);
    case CXCursor_IfStmt:
        return branch(statement);
    case CXCursor_SwitchStmt:
        return select(statement);
    case CXCursor_ForStmt:
    case CXCursor_WhileStmt:
    case CXCursor_DoStmt:
    case CXCursor_CXXForRangeStmt:
        return loop(statement);
    case CXCursor_BreakStmt:
        return Flow::Break;
    case CXCursor_ContinueStmt:
        return Flow::Continue;
    case CXCursor_GotoStmt:
    case CXCursor_ReturnStmt:
        m_result = statement.children.empty() ? HostValue() : evaluate(*statement.children.front());
        return Flow::Return;
    case CXCursor_CXXCatchStmt:
        return Flow::Next;
    default:
        break;
    }
    if (statement.isExpression()) {
        evaluate(statement);
        return Flow::Next;
    }
    for (const CudaNode *inner :
         clang_isStatement(statement.kind) != 0 ? statement.children : std::vector<const CudaNode *>()) {
        if (const Flow flow = execute(*inner); flow != Flow::Next)
            return flow;
    }
    return Flow::Next;
}

void HostReader::findDroppedChanges(const CudaNode &function)
{
    const Tokens &tokens = m_tree.tokens();
    std::set<int> understood;
    std::multimap<std::string_view, const CudaNode *> variables;
    std::vector<const CudaNode *> nodes = m_tree.declarations();
    std::ranges::copy(function.all(), std::back_inserter(nodes));
    for (const CudaNode *node : nodes) {
        understood.insert(node->namePiece);
        if (node->kind == CXCursor_VarDecl || node->kind == CXCursor_ParmDecl)
            variables.emplace(node->name, node);
    }
    for (int piece = function.body()->pieces.first, end = endOf(*function.body(), tokens); piece < end; ++piece) {
        const CudaNode *variable = nullptr;
        for (auto [named, last] = variables.equal_range(tokens.pieceText(piece)); named != last; ++named)
            variable = named->second->namePiece < piece ? named->second : variable;
        if (variable == nullptr || understood.contains(piece) || isAmong(tokens.pieceText(piece - 1), ". -> :: <<"))
            continue;
        if (!isArithmetic(variable->type) || isAmong(tokens.pieceText(piece - 1), "& >>") ||
            isAmong(tokens.pieceText(piece + 1), "= += -= *= /="))
            m_dropped[piece] = variable;
    }
}

HostReader::Flow HostReader::executeBlock(const CudaNode &block)
{
    int done = block.pieces.first;
    const auto forgetUpTo = [&](int end) {
        for (auto entry = m_dropped.lower_bound(done); entry != m_dropped.end() && entry->first < end; ++entry) {
            const CXType type = entry->second->type;
            const Address address = variableAt(*entry->second);
            forget(isArithmetic(type) ? address : load(address, type)[""].pointer, type);
        }
        done = std::max(done, end);
    };
    for (const CudaNode *inner : block.children) {
        forgetUpTo(inner->pieces.first);
        if (const Flow flow = execute(*inner); flow != Flow::Next)
            return flow;
    }
    forgetUpTo(m_dropped.empty() ? 0 : endOf(block, m_tree.tokens()));
    return Flow::Next;
}

HostReader::Flow HostReader::under(const Term &condition, const CudaNode &statement)
{
    const Term outer = m_condition;
    m_condition = outer.is(1) ? condition : combine(outer, "&&", condition);
    const Flow flow = execute(statement);
    // What follows a jump that is taken only now and then runs under the opposite condition.
    const Term opposite = prefixed("!", condition);
    m_condition = flow == Flow::Next || m_loops.empty() ? outer
                  : flow != Flow::Continue              ? Term()
                  : outer.is(1)                         ? opposite
                                                        : combine(outer, "&&", opposite);
    return Flow::Next;
}

HostReader::Flow HostReader::branch(const CudaNode &statement)
{
    if (statement.children.size() < 2 || !statement.children.front()->isExpression())
        return Flow::Next;
    const Term condition = numberOf(*statement.children.front());
    const CudaNode &then = *statement.children[1];
    const CudaNode *otherwise = statement.children.size() > 2 ? statement.children[2] : nullptr;
    const auto take = [this](const CudaNode *chosen) { return chosen != nullptr ? execute(*chosen) : Flow::Next; };
    if (condition.value && !condition.isDoubtful)
        return take(condition.is(0) ? otherwise : &then);
    if (m_loops.empty()) {
        const bool isSecondLaunching = otherwise != nullptr && launches(*otherwise);
        if (launches(then) != isSecondLaunching)
            return take(isSecondLaunching ? otherwise : &then);
        if (leaves(then) || (otherwise != nullptr && leaves(*otherwise)))
            return take(leaves(then) && !isSecondLaunching ? otherwise : &then);
        if (condition.value || isSecondLaunching)
            return take(condition.is(0) ? otherwise : &then);
    }
    under(condition, then);
    return otherwise != nullptr ? under(prefixed("!", condition), *otherwise) : Flow::Next;
}

HostReader::Flow HostReader::select(const CudaNode &statement)
{
    const Term chosen = numberOf(*statement.children.front());
    const std::vector<const CudaNode *> &cases = statement.children.back()->children;
    auto start = std::ranges::find_if(cases, [&](const CudaNode *label) {
        while (label->kind == CXCursor_CaseStmt && chosen.value &&
               numberOf(*label->children.front()).value != chosen.value)
            label = label->children.back();
        return label->kind == CXCursor_CaseStmt;
    });
    if (start == cases.end())
        start = std::ranges::find(cases, CXCursor_DefaultStmt, &CudaNode::kind);
    for (; start != cases.end(); ++start) {
        if (const Flow flow = chosen.value || launches(statement) ? execute(**start) : under({}, **start);
            flow != Flow::Next)
            return flow == Flow::Break ? Flow::Next : flow;
    }
    return Flow::Next;
}

HostReader::Counting HostReader::countingOf(const CudaNode &statement)
{
    const auto [start, condition, step] = m_tree.headOf(statement);
    if (condition == nullptr || step == nullptr || !isAmong(condition->bare().operation, "< <= !=") ||
        (step->operation != "++" && (step->operation != "+=" || !numberOf(*step->children.back()).is(1))))
        return {};
    const CudaNode &test = condition->bare();
    const CudaNode *counter = step->children.front()->bare().target;
    if (counter == nullptr || test.children.front()->bare().target != counter || !isInteger(counter->type) ||
        changedBy(bodyOf(statement)).contains(counter))
        return {};
    const Term end = combine(numberOf(*test.children.back()), "+", Term::whole(test.operation == "<=" ? 1 : 0));
    const CountingLoop range{numberOf(*test.children.front()), end};
    return range.first.value && range.end.value ? Counting{counter, range} : Counting();
}

HostReader::Flow HostReader::loop(const CudaNode &statement)
{
    if (statement.children.empty())
        return Flow::Next;
    std::array<const CudaNode *, 3> head = {};
    Counting counting;
    if (statement.kind == CXCursor_ForStmt) {
        head = m_tree.headOf(statement);
        ++m_rounds;
        if (head[0] != nullptr)
            execute(*head[0]);
        --m_rounds;
        counting = countingOf(statement);
    } else if (statement.kind != CXCursor_CXXForRangeStmt) {
        head[1] = statement.kind == CXCursor_DoStmt ? statement.children.back() : statement.children.front();
    }
    if (statement.kind == CXCursor_DoStmt && constantOf(*head[1]) == "0")
        return execute(bodyOf(statement)) == Flow::Return ? Flow::Return : Flow::Next;
    std::set<const CudaNode *> changed = changedBy(statement);
    // The counters of inner loops, where C has them declared above.
    std::erase_if(changed, [&](const CudaNode *variable) {
        return std::ranges::any_of(statement.all(), [variable](const CudaNode *node) {
            return node->operation == "++" && node->parent->kind == CXCursor_ForStmt &&
                   node->children.front()->bare().target == variable;
        });
    });
    const bool allocates = std::ranges::any_of(statement.all(), [](const CudaNode *node) {
        return node->name.starts_with("cudaM") || node->name == "push_back";
    });
    const bool isPlain = counting.counter != nullptr && changed.empty() && !launches(statement) && !allocates;
    if (m_loops.empty() && !isPlain && statement.kind != CXCursor_CXXForRangeStmt) {
        const Term repeats = std::exchange(m_repeats, combine(counting.range.end, "-", counting.range.first));
        ++m_rounds;
        const std::optional<Flow> flow = iterate(statement, head[1], head[2]);
        --m_rounds;
        m_repeats = repeats;
        if (flow)
            return *flow;
    }
    summarise(statement, counting);
    return Flow::Next;
}

std::optional<HostReader::Flow> HostReader::iterate(const CudaNode &statement, const CudaNode *condition,
                                                    const CudaNode *step)
{
    const bool hasLaunch = launches(statement);
    if (!hasLaunch && m_repeats.value > m_roundsLeft)
        return std::nullopt;
    for (bool isFirst = true;; isFirst = false) {
        const bool isTested = !isFirst || statement.kind != CXCursor_DoStmt;
        const Term goesOn = !isTested ? Term::whole(1) : condition != nullptr ? numberOf(*condition) : Term();
        // A guess may say how often a `for` runs, but not when a result is good enough.
        const bool isSure = goesOn.value && (step != nullptr || !goesOn.isDoubtful);
        if (!hasLaunch && (!isSure || --m_roundsLeft < 0))
            return std::nullopt;
        if (isSure && goesOn.is(0))
            return Flow::Next;
        if (!isSure && !isFirst) {
            m_plan.note("cuda-open-loop", m_tree.placeOf(statement));
            return Flow::Next;
        }
        if (const Flow flow = execute(bodyOf(statement)); flow == Flow::Break || flow == Flow::Return)
            return flow == Flow::Break ? Flow::Next : flow;
        if (step != nullptr)
            evaluate(*step);
    }
}

void HostReader::summarise(const CudaNode &statement, const Counting &counting)
{
    const auto forgetChanged = [&] {
        for (const CudaNode *variable : changedBy(statement)) {
            if (Memory *memory = variableAt(*variable).memory; memory != nullptr && isArithmetic(variable->type))
                memory->slots.clear();
        }
    };
    forgetChanged();
    const Term outer = m_condition;
    const bool isCounting = counting.counter != nullptr && m_loops.size() < deepestLoop;
    if (isCounting)
        variableAt(*counting.counter).memory->slots = valueOf(Term::counter(m_loops.size()));
    else
        m_condition = {};
    if (statement.kind == CXCursor_CXXForRangeStmt && statement.children.size() > 2 &&
        isReference(statement.children.front()->type) &&
        clang_isConstQualifiedType(innerOf(statement.children.front()->type)) == 0)
        forget(*statement.children[1]);
    if (m_loops.size() < deepestLoop && (!isCounting || counting.range.end.value > counting.range.first.value)) {
        m_loops.push_back(counting.range);
        m_accesses.emplace_back();
        execute(bodyOf(statement));
        m_accesses.back().forgetWhatWasCarried();
        m_accesses.pop_back();
        m_loops.pop_back();
    }
    m_condition = outer;
    forgetChanged();
}

void HostReader::declare(const CudaNode &variable)
{
    const CudaNode *value = variable.initialiser();
    m_variables.erase(&variable);
    if (isReference(variable.type) && value != nullptr) {
        m_variables[&variable] = addressOf(*value);
        if (m_variables[&variable].memory != nullptr)
            return;
    }
    const bool isDevices = variable.has(CXCursor_CUDAConstantAttr) || variable.has(CXCursor_CUDADeviceAttr);
    Memory &memory = allocate(variable, Term::size(sizeOf(variable.type)), elementOf(variable.type));
    memory.name = variable.name;
    memory.isArray = isArray(variable.type) || (isDevices && clang_isConstQualifiedType(variable.type) == 0);
    m_variables[&variable] = {&memory};
    if (isArray(variable.type)) {
        Term bytes = Term::size(sizeOf(memory.element));
        for (const CudaNode *bound : variable.children) {
            if (bound != value && bound->isExpression() && isInteger(bound->type))
                bytes = combine(numberOf(*bound), "*", bytes);
        }
        memory.bytes =
            bytes.value == memory.bytes.value || memory.bytes.is(0)
                ? bytes
                : combine(Term::whole(countIn(variable.type, memory.element)), "*", Term::size(sizeOf(memory.element)));
    }
    if (memory.isArray && (value != nullptr || variable.enclosing(CXCursor_FunctionDecl) == nullptr))
        memory.rest = Term::whole(0);
    // A variable that is declared under a condition has its value wherever it can be seen.
    const Term condition = std::exchange(m_condition, Term::whole(1));
    if (value != nullptr)
        initialise({&memory}, variable.type, *value);
    else if (!variable.children.empty() && variable.children.back()->isConstruction())
        store({&memory}, variable.type, construct(*variable.children.back()));
    m_condition = condition;
}

void HostReader::initialise(const Address &address, CXType type, const CudaNode &value)
{
    const CudaNode &list = value.bare();
    if (list.kind == CXCursor_StringLiteral && isArray(type)) {
        const bool isPlain = list.name.find('\\') == std::string::npos;
        for (std::size_t index = 1; index + 1 < list.name.size(); ++index)
            store({address.memory, Term::whole(index - 1)}, innerOf(type),
                  valueOf(isPlain ? Term::whole(list.name[index]) : Term()));
    } else if (list.kind != CXCursor_InitListExpr || !isArray(type) || !address.path.empty()) {
        store(address, type, evaluate(value));
    } else {
        Address next = address;
        for (const CudaNode *item : list.children) {
            // The braces of inner rows may be left out.
            const CXType inner = item->kind == CXCursor_InitListExpr ? innerOf(type) : elementOf(type);
            initialise(next, inner, *item);
            next.index = combine(next.index, "+", Term::whole(countIn(inner, elementOf(type))));
        }
    }
}

} // namespace clatelier
