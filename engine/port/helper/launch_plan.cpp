#include "port/helper/launch_plan.h"

#include "port/helper/cuda_types.h"
#include "port/helper/word_lists.h"

#include <algorithm>

namespace clatelier {

namespace {

constexpr std::size_t mostCalls = 5000;
constexpr std::size_t mostLaunches = 200;
constexpr std::int64_t mostValues = 8192;

std::string finalText(const Term &term, CXType type)
{
    // A buffer converts anyway.
    const std::string cast = '(' + openClName(type) + ')';
    const bool isNeedless = isReal(type) && term.binding == Term::tightest - 1 && term.text.starts_with(cast);
    return replaced(term.text.substr(isNeedless ? cast.size() : 0), "$", "i");
}

std::optional<std::int64_t> wholeIn(const std::string &text)
{
    constexpr std::size_t mostDigits = 18;
    const bool isWhole =
        !text.empty() && text.size() < mostDigits && text.find_first_not_of("0123456789") == std::string::npos;
    return isWhole ? std::optional(std::stoll(text)) : std::nullopt;
}

/// How the launches of a loop differ from each to the next: by trading buffers, and by counting up.
class Repetition
{
public:
    Repetition(const HostLaunch &first, const HostLaunch &second, const std::vector<HostBuffer> &buffers)
        : m_first(first)
    {
        const auto bufferCalled = [&](const std::string &name) {
            return std::ranges::find(buffers, name, &HostBuffer::name);
        };
        for (std::size_t index = 0; first.kernel == second.kernel && index < first.arguments.size(); ++index) {
            const std::string &one = first.arguments[index].text;
            const std::string &other = second.arguments[index].text;
            const auto from = bufferCalled(one);
            const auto to = bufferCalled(other);
            if (wholeIn(one) && wholeIn(other) && one != other)
                m_strides[index] = *wholeIn(other) - *wholeIn(one);
            else if (from != to && from != buffers.end() && to != buffers.end() && from->type == to->type &&
                     from->count == to->count &&
                     std::ranges::count(m_swap, one) + std::ranges::count(m_swap, other) == 0)
                m_swap.insert(m_swap.end(), {one, other});
        }
    }

    [[nodiscard]] bool gives(const HostLaunch &launch, std::int64_t step) const
    {
        std::vector<Binding> arguments = m_first.arguments;
        for (const auto &[index, stride] : m_strides)
            arguments[index].text = std::to_string(*wholeIn(arguments[index].text) + (stride * step));
        for (Binding &argument : arguments) {
            if (const auto found = std::ranges::find(m_swap, argument.text); found != m_swap.end() && step % 2 == 1)
                argument.text = m_swap[static_cast<std::size_t>(found - m_swap.begin()) ^ 1U];
        }
        return launch.kernel == m_first.kernel && launch.global == m_first.global && launch.local == m_first.local &&
               launch.arguments == arguments;
    }

    [[nodiscard]] bool swaps() const { return !m_swap.empty(); }

    [[nodiscard]] HostLaunch folded(const std::string &steps) const
    {
        HostLaunch launch = m_first;
        launch.steps = steps;
        launch.swap = m_swap;
        for (const auto &[index, stride] : m_strides) {
            std::string &text = launch.arguments[index].text;
            text =
                combine(Term::whole(*wholeIn(text)), "+", combine(Term::whole(stride), "*", Term::symbol("step"))).text;
        }
        return launch;
    }

private:
    const HostLaunch &m_first;
    std::map<std::size_t, std::int64_t> m_strides;
    std::vector<std::string> m_swap;
};

} // namespace

LaunchPlan::LaunchPlan(const CudaTree &tree, const DeviceCode &code, const Rewritten &rewritten, PortReply &reply)
    : m_tree(tree), m_code(code), m_rewritten(rewritten), m_reply(reply)
{
    for (const std::string &name :
         wordsOf("i x y z step pi M_PI M_E abs min max clamp round floor ceil random uint uchar half"))
        m_names.insert(name);
    const Tokens &tokens = tree.tokens();
    for (int piece = 1; piece < tokens.pieceCount(); ++piece) {
        if (tokens.pieceText(piece) != "<<<" || tokens.pieceText(piece - 1) == "operator")
            continue;
        int first = piece - 1;
        int last = piece;
        if (tokens.pieceText(first) == ">") {
            while (first > 1 && tokens.pieceText(first + 1) != "<")
                --first;
        }
        while (last + 1 < tokens.pieceCount() && !isAmong(tokens.pieceText(last), ">>> ;"))
            ++last;
        const ByteRange written = tokens.rangeOf(tokens.writtenAs({first, last}));
        m_sitePieces.push_back(piece);
        reply.sites.push_back({tokens.rangeOf({tokens.rootOf(first).first, tokens.rootOf(last).last}),
                               std::string(tokens.source().substr(written.begin, written.end - written.begin))});
    }
}

const std::vector<KernelInput> *LaunchPlan::inputsOf(const CudaNode *kernel) const
{
    const auto found = m_rewritten.inputs.find(kernel);
    return found == m_rewritten.inputs.end() ? nullptr : &found->second;
}

std::int64_t LaunchPlan::siteOf(int piece) const
{
    return std::ranges::lower_bound(m_sitePieces, piece) - m_sitePieces.begin();
}

bool LaunchPlan::hasReached(int piece) const
{
    return std::ranges::count(m_reply.launches, siteOf(piece), &HostLaunch::site) > 0;
}

std::string LaunchPlan::freeName(const std::string &wanted)
{
    std::string name = wanted;
    for (int number = 2; !m_names.insert(name).second; ++number)
        name = wanted + '_' + std::to_string(number);
    return name;
}

Term LaunchPlan::name(const std::string &wanted, const Term &term)
{
    if (!term.value || term.isName() || term.unit != 0)
        return term;
    if (!m_names.contains(wanted))
        m_reply.params.push_back({freeName(wanted), term.text});
    return std::ranges::count(m_reply.params, Binding{wanted, term.text}) > 0 ? term.called(wanted) : term;
}

Term LaunchPlan::guess(const std::string &wanted, bool isReal, const Term &likely, ByteRange place)
{
    std::string lower = wanted;
    std::ranges::transform(lower, lower.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    const bool isSmall =
        std::ranges::any_of(wordsOf("block thread tile grid iter step radius"),
                            [&](const std::string &word) { return lower.find(word) != std::string::npos; });
    Term term = likely.value && !likely.is(0) ? likely : isReal ? Term::real(1) : Term::whole(isSmall ? 16 : 256);
    if (term.text != wanted) {
        m_reply.params.push_back({freeName(wanted), term.text});
        term = term.called(m_reply.params.back().name);
    }
    note("cuda-guessed-param", place, term.text);
    term.isDoubtful = true;
    return term;
}

void LaunchPlan::note(const char *id, ByteRange place, const std::string &subject)
{
    m_reply.flags.push_back({id, place, subject});
}

bool LaunchPlan::add(const LaunchCall &call)
{
    const std::int64_t site = siteOf(call.piece);
    const ByteRange place = m_reply.sites.at(site).range;
    HostLaunch launch{site, m_code.functionOf(call.kernel)->name};
    const auto known = [&](const HostValue &value, const std::string &path, const std::string &name, CXType type) {
        const Term term = value.contains(path) ? value.at(path).number : Term();
        return term.isKnown()
                   ? term
                   : guess(name, isReal(type), path == ".y" || path == ".z" ? Term::whole(1) : Term(), place);
    };
    Term items = Term::whole(1);
    for (const std::string axis : {"x", "y", "z"}) {
        const Term block = known(call.block, '.' + axis, "block_" + axis, {});
        const Term global = combine(known(call.grid, '.' + axis, "grid_" + axis, {}), "*", block);
        launch.global.push_back(global.text);
        launch.local.push_back(block.text);
        items = combine(items, "*", global);
    }
    while (launch.global.size() > 1 && launch.global.back() == "1") {
        launch.global.pop_back();
        launch.local.pop_back();
    }
    for (const KernelInput &input : *inputsOf(call.kernel)) {
        const std::string field = input.field.empty() ? "" : '.' + input.field;
        HostValue value = input.argument < call.arguments.size() ? call.arguments[input.argument] : HostValue();
        if (Memory *symbol = input.symbol != nullptr ? call.symbols.at(input.symbol) : nullptr)
            value = input.kind == KernelInput::Kind::Buffer ? HostValue{{"", {{}, {symbol}}}}
                                                            : symbol->load({}, pathsIn(input.type));
        std::string text;
        if (input.kind == KernelInput::Kind::Buffer) {
            text = bufferFor(input, value[field].pointer, items, place);
        } else if (input.kind == KernelInput::Kind::Local) {
            const std::int64_t size = std::max<std::int64_t>(sizeOf(input.type), 1);
            const Term bytes = call.sharedBytes.unit == size ? call.sharedBytes
                                                             : combine(call.sharedBytes, "+", Term::whole(size - 1));
            const Term count = call.sharedBytes.is(0) ? Term::whole(1) : bytes.elements(size);
            text = "{local = " + (count.isKnown() ? count : guess(input.name + "_count", false, {}, place)).text + '}';
        } else {
            text = composed(input.type, field, [&](const std::string &path, CXType type) {
                return finalText(known(value, path, input.name, type), type);
            });
        }
        launch.arguments.push_back({input.name, text});
    }
    m_reply.launches.push_back(std::move(launch));
    m_repeats.push_back(call.repeats);
    if (m_repeats.size() == mostCalls)
        note("cuda-many-launches", place);
    return m_repeats.size() < mostCalls;
}

std::string LaunchPlan::bufferFor(const KernelInput &input, const Address &address, const Term &items, ByteRange place)
{
    Memory unknown{input.name, place, true};
    unknown.rest = Term();
    Memory &memory = address.memory != nullptr && address.memory->isArray ? *address.memory : unknown;
    if (!address.index.is(0) || !address.path.empty())
        note("cuda-offset", place, input.name);
    if (std::exchange(memory.isStale, false))
        note("cuda-changed-between", place, m_reply.buffers.at(memory.buffer).name);
    if (memory.buffer >= 0)
        return m_reply.buffers.at(memory.buffer).name;

    // The kernel may see floats as float4, but a buffer must hold the same kind of number as the parameter.
    const auto scalarOf = [](CXType type) {
        return openClName(lanesOf(type) == 2 || lanesOf(type) == 4
                              ? clang_getCanonicalType(clang_getCursorType(fieldsIn(type).front()))
                              : type);
    };
    const bool isOtherSign =
        isInteger(memory.element) && isInteger(input.type) && sizeOf(memory.element) == sizeOf(input.type);
    if (sizeOf(memory.element) == 0 || (scalarOf(memory.element) != scalarOf(input.type) && !isOtherSign)) {
        if (!memory.columns.empty())
            memory.fill({});
        memory.element = input.type;
    }
    HostBuffer buffer{freeName(memory.name.empty() ? input.name : memory.name), m_code.typeNameOf(memory.element),
                      memory.count().text};
    if (buffer.count.empty()) {
        buffer.count = items.text;
        note("cuda-guessed-size", memory.place, buffer.name);
    }
    describeContents(memory, buffer);
    memory.buffer = static_cast<int>(m_reply.buffers.size());
    m_reply.buffers.push_back(buffer);
    return buffer.name;
}

void LaunchPlan::describeContents(const Memory &memory, HostBuffer &buffer)
{
    if (memory.columns.empty() && !memory.rest)
        return;
    const std::vector<std::string> paths = pathsIn(memory.element);
    const std::int64_t count = memory.count().integer().value_or(0);
    const auto isListed = [count](const auto &column) {
        return std::ssize(column.second.cells) > std::min<std::int64_t>(count - 1, 8);
    };
    if (count > 0 && count * std::ssize(paths) <= mostValues && std::ranges::any_of(memory.columns, isListed)) {
        for (std::int64_t index = 0; index < count; ++index) {
            const HostValue element = memory.load({nullptr, Term::whole(index)}, paths);
            for (const std::string &path : paths)
                buffer.values.push_back(element.at(path).number.isKnown() || memory.columns.contains(path)
                                            ? element.at(path).number.text
                                            : "0");
        }
        if (std::ranges::count(buffer.values, "") > 0)
            buffer.values.clear();
    }
    bool isGuessed = false;
    if (buffer.values.empty()) {
        buffer.fill = composed(memory.element, {}, [&](const std::string &path, CXType type) {
            const Term term = memory.columnAt(path).everywhere();
            isGuessed = isGuessed || !term.isKnown();
            return term.isKnown() ? finalText(term, type) : isReal(type) ? "random()" : "i % 10";
        });
    }
    if (isGuessed)
        note("cuda-guessed-contents", memory.place, buffer.name);
    else if ((buffer.fill + joined(buffer.values)).find("random(") != std::string::npos)
        note("cuda-random", memory.place, buffer.name);
}

std::string LaunchPlan::composed(CXType type, const std::string &path,
                                 const std::function<std::string(const std::string &, CXType)> &leaf) const
{
    std::vector<std::string> parts;
    for (const CXCursor &field : fieldsIn(type)) {
        const std::string name = textOf(clang_getCursorSpelling(field));
        parts.push_back((lanesOf(type) > 0 ? "" : m_code.nameOf(name) + " = ") +
                        composed(clang_getCanonicalType(clang_getCursorType(field)), joined({path, name}, "."), leaf));
    }
    for (long long index = 0; isArray(type) && index < clang_getArraySize(type); ++index)
        parts.push_back(composed(innerOf(type), path + '[' + std::to_string(index) + ']', leaf));
    if (parts.empty())
        return leaf(path, type);
    return isArray(type) || lanesOf(type) > 0 ? '[' + joined(parts) + ']' : '{' + joined(parts) + '}';
}

void LaunchPlan::finish()
{
    for (std::size_t site = 0; site < m_sitePieces.size(); ++site) {
        const std::string_view kernel = m_tree.tokens().pieceText(m_sitePieces[site] - 1);
        const bool isPorted =
            std::ranges::any_of(m_rewritten.inputs, [&](const auto &entry) { return entry.first->name == kernel; });
        const bool isInKernel = std::ranges::count_if(m_reply.flags, [&](const PortFlag &flag) {
                                    return flag.isBlocking && flag.range.begin >= m_reply.sites[site].range.begin &&
                                           flag.range.begin < m_reply.sites[site].range.end;
                                }) > 0;
        if (isPorted && !isInKernel && !hasReached(m_sitePieces[site]))
            note("cuda-launch-not-reached", m_reply.sites[site].range);
    }
    const std::vector<HostLaunch> calls = std::exchange(m_reply.launches, {});
    for (std::size_t first = 0; first < calls.size();) {
        if (m_reply.launches.size() == mostLaunches) {
            note("cuda-many-launches", m_reply.sites.at(calls[first].site).range);
            return;
        }
        const Repetition repetition(calls[first], calls[std::min(first + 1, calls.size() - 1)], m_reply.buffers);
        std::size_t steps = 1;
        while (first + steps < calls.size() && calls[first + steps].site == calls[first].site &&
               repetition.gives(calls[first + steps], static_cast<std::int64_t>(steps)))
            ++steps;
        // After an even number of swaps, every name means what it means to the host.
        steps = steps < 3 ? 1 : steps - (repetition.swaps() ? steps % 2 : 0);
        m_reply.launches.push_back(
            steps == 1 ? calls[first]
                       : repetition.folded(m_repeats[first].is(steps) ? m_repeats[first].text : std::to_string(steps)));
        first += steps;
    }
}

} // namespace clatelier
