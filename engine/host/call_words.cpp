#include "host/call_words.h"

#include "runtime/opencl_constants.h"

namespace clatelier {

namespace {

struct NamedValue
{
    std::uint64_t value;
    const char *name;
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): two initialisers
#define NAMED(name)                                                                                                    \
    NamedValue                                                                                                         \
    {                                                                                                                  \
        name, #name                                                                                                    \
    }
constexpr std::array memoryFlags = {
    NAMED(CL_MEM_READ_WRITE),      NAMED(CL_MEM_WRITE_ONLY),     NAMED(CL_MEM_READ_ONLY),
    NAMED(CL_MEM_USE_HOST_PTR),    NAMED(CL_MEM_ALLOC_HOST_PTR), NAMED(CL_MEM_COPY_HOST_PTR),
    NAMED(CL_MEM_HOST_WRITE_ONLY), NAMED(CL_MEM_HOST_READ_ONLY), NAMED(CL_MEM_HOST_NO_ACCESS)};
constexpr std::array mapFlags = {NAMED(CL_MAP_READ), NAMED(CL_MAP_WRITE), NAMED(CL_MAP_WRITE_INVALIDATE_REGION)};
constexpr std::array deviceTypes = {NAMED(CL_DEVICE_TYPE_ALL), NAMED(CL_DEVICE_TYPE_DEFAULT), NAMED(CL_DEVICE_TYPE_CPU),
                                    NAMED(CL_DEVICE_TYPE_GPU), NAMED(CL_DEVICE_TYPE_ACCELERATOR)};
constexpr std::array commonQueries = {NAMED(CL_PLATFORM_VERSION),
                                      NAMED(CL_PLATFORM_NAME),
                                      NAMED(CL_PLATFORM_VENDOR),
                                      NAMED(CL_DEVICE_TYPE),
                                      NAMED(CL_DEVICE_MAX_COMPUTE_UNITS),
                                      NAMED(CL_DEVICE_MAX_WORK_GROUP_SIZE),
                                      NAMED(CL_DEVICE_MAX_WORK_ITEM_SIZES),
                                      NAMED(CL_DEVICE_MAX_MEM_ALLOC_SIZE),
                                      NAMED(CL_DEVICE_GLOBAL_MEM_SIZE),
                                      NAMED(CL_DEVICE_LOCAL_MEM_SIZE),
                                      NAMED(CL_DEVICE_IMAGE_SUPPORT),
                                      NAMED(CL_DEVICE_NAME),
                                      NAMED(CL_DEVICE_VENDOR),
                                      NAMED(CL_DEVICE_VERSION),
                                      NAMED(CL_DEVICE_EXTENSIONS),
                                      NAMED(CL_DEVICE_PLATFORM),
                                      NAMED(CL_DEVICE_DOUBLE_FP_CONFIG),
                                      NAMED(CL_CONTEXT_DEVICES),
                                      NAMED(CL_QUEUE_CONTEXT),
                                      NAMED(CL_QUEUE_DEVICE),
                                      NAMED(CL_QUEUE_PROPERTIES),
                                      NAMED(CL_MEM_TYPE),
                                      NAMED(CL_MEM_SIZE),
                                      NAMED(CL_PROGRAM_DEVICES),
                                      NAMED(CL_PROGRAM_BUILD_STATUS),
                                      NAMED(CL_PROGRAM_BUILD_LOG),
                                      NAMED(CL_KERNEL_FUNCTION_NAME),
                                      NAMED(CL_KERNEL_NUM_ARGS),
                                      NAMED(CL_KERNEL_WORK_GROUP_SIZE),
                                      NAMED(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE),
                                      NAMED(CL_EVENT_COMMAND_EXECUTION_STATUS),
                                      NAMED(CL_PROFILING_COMMAND_QUEUED),
                                      NAMED(CL_PROFILING_COMMAND_SUBMIT),
                                      NAMED(CL_PROFILING_COMMAND_START),
                                      NAMED(CL_PROFILING_COMMAND_END)};
#undef NAMED

QString inHex(std::uint64_t value)
{
    return "0x"_L1 + QString::number(value, 16);
}

QString namesOfFlags(std::uint64_t flags, std::span<const NamedValue> known)
{
    QStringList names;
    for (const NamedValue &flag : known) {
        if ((flags & flag.value) == flag.value) {
            names.append(QLatin1StringView(flag.name));
            flags &= ~flag.value;
        }
    }
    if (flags != 0)
        names.append(inHex(flags));
    return names.isEmpty() ? u"0"_s : names.join(" | "_L1);
}

QString inBraces(const std::vector<std::uint64_t> &numbers, const std::function<QString(std::uint64_t)> &word)
{
    constexpr std::size_t mostShown = 6;
    QStringList words;
    for (std::size_t index = 0; index < numbers.size() && index <= mostShown; ++index)
        words.append(index < mostShown ? word(numbers[index]) : u"…"_s);
    return u'{' + words.join(", "_L1) + u'}';
}

QString briefArgument(const LoggedCall &call, std::size_t index, const std::function<QString(std::uint64_t)> &nameOf)
{
    const std::uint64_t value = call.arguments.values[index];
    const auto number = [](std::uint64_t whole) { return QString::number(static_cast<std::int64_t>(whole)); };
    const auto object = [&nameOf](std::uint64_t handle) {
        const QString name = nameOf(handle);
        return !name.isEmpty() ? name : handle == 0 ? u"NULL"_s : inHex(handle);
    };
    const char letter = factsOf(call.arguments.function).signature[index];
    switch (letter) {
    case 'n':
    case 'w':
    case 'O':
    case 'B':
        return number(value);
    case 'o':
        return object(value);
    case 'b':
        return value != 0 ? u"CL_TRUE"_s : u"CL_FALSE"_s;
    case 'm':
        return namesOfFlags(value, memoryFlags);
    case 'M':
        return namesOfFlags(value, mapFlags);
    case 'T':
        return nameOfDeviceType(value);
    case 'q': {
        const auto *const query = std::ranges::find(commonQueries, value, &NamedValue::value);
        return query == commonQueries.end() ? inHex(value) : QString::fromLatin1(query->name);
    }
    default:
        break;
    }
    if (value == 0)
        return u"NULL"_s;
    if (letter == 't')
        return u'"' + QString::fromUtf8(call.note(static_cast<RecordKind>(index)).left(200)) + u'"';
    if (letter == 'g' || letter == 'R')
        return inBraces(call.numbersAt(index), number);
    if (letter == 'l')
        return inBraces(call.numbersAt(index), object);
    std::uint64_t pointee = letter == 'e' ? call.record.event : 0;
    if (call.arguments.function == ApiFunction::clSetKernelArg && call.numbersAt(index).size() == 1)
        pointee = call.numbersAt(index).front();
    const QString name = nameOf(pointee);
    return name.isEmpty() ? u"…"_s : u'&' + name;
}

} // namespace

QString nameOfDeviceType(std::uint64_t type)
{
    return namesOfFlags(type, deviceTypes);
}

QString briefArguments(const LoggedCall &call, const std::function<QString(std::uint64_t)> &nameOf)
{
    QStringList words;
    for (std::size_t index = 0; index < factsOf(call.arguments.function).signature.size(); ++index)
        words.append(briefArgument(call, index, nameOf));
    return words.join(", "_L1);
}

QString stemOf(ObjectKind kind)
{
    static constexpr std::array stems = {"context"_L1, "queue"_L1,  "buffer"_L1, "image"_L1, "sampler"_L1,
                                         "program"_L1, "kernel"_L1, "event"_L1,  "svm"_L1};
    return stems.at(static_cast<std::size_t>(kind));
}

QString variableMadeBy(const ObservedCall &call, ObjectKind kind, const ProgramFiles &files)
{
    const ProgramText &text = files.statementsOf(call.place.file);
    const int index = text.statementAt(call.place);
    if (index == noIndex)
        return {};
    const Statement &statement = text[index];
    if (kind == ObjectKind::Event && call.command != noIndex && files.language() != ProgramLanguage::Python) {
        const std::size_t count = statement.tokens.size();
        for (std::size_t at = count - 1; at > 0 && count - at < 4; --at) {
            if (statement.textAt(at - 1) == "&"_L1 && statement.textAt(at + 1) == ")"_L1)
                return statement.textAt(at);
        }
        return {};
    }
    // A library makes objects in passing too, such as a default queue: the statement must name the kind.
    const auto namesKind = [kind](const ProgramToken &token) {
        return token.text.contains(stemOf(kind), Qt::CaseInsensitive);
    };
    if (call.isIndirect && kind != ObjectKind::Event && std::ranges::none_of(statement.tokens, namesKind))
        return {};
    if (statement.startsWith({"return"}) && !call.callers.empty()) {
        const ProgramText &outer = files.statementsOf(call.callers.front().file);
        const int caller = outer.statementAt(call.callers.front());
        return caller == noIndex ? QString() : outer[caller].assigned();
    }
    if (const QString assigned = statement.assigned(); !assigned.isEmpty())
        return assigned;
    // `cl::Buffer a(…), b(…)`: the last name with a bracket that begins at or before the call's column.
    QString declared;
    int depth = 0;
    for (std::size_t at = 1; call.isIndirect && at + 1 < statement.tokens.size(); ++at) {
        const ProgramToken &token = statement.tokens[at];
        depth += token == "("_L1 ? 1 : token == ")"_L1 ? -1 : 0;
        const bool isDeclared = namesKind(statement.tokens[at - 1]) || statement.textAt(at - 1) == ","_L1;
        if (depth == 0 && isDeclared && token.kind == ProgramToken::Kind::Word && statement.textAt(at + 1) == "("_L1 &&
            std::pair(token.line, token.column) <= std::pair(call.place.line, call.place.column))
            declared = token.text;
    }
    return declared;
}

} // namespace clatelier
