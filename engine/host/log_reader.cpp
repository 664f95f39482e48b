#include "host/log_reader.h"

#include <unordered_map>

namespace clatelier {

namespace {

class LogReader
{
public:
    LogReader(const QString &program, int signal, const ProgramFiles &files)
        : m_files(files),
          m_lines(program, files),
          m_program(QFile::encodeName(QFileInfo(program).fileName())),
          m_signal(signal)
    {
    }

    void read(const QString &path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return;
        const auto header = valueIn<LogHeader>(file.peek(sizeof(LogHeader)));
        const QByteArray bytes =
            file.read(static_cast<qint64>(std::min<std::uint64_t>(header.used, logCapacityWithContents)));
        m_logs.isCutOff = m_logs.isCutOff || header.isCutOff != 0;
        m_isProgram =
            m_program == QByteArray(header.program.data(), qstrnlen(header.program.data(), header.program.size()));
        if (header.signal == m_signal && m_signal != 0 && m_logs.signalPlace.file.isEmpty()) {
            const LoggedStack stack = nativeStack(header.signalStack);
            m_logs.signalPlace = stack.places.empty() ? Place() : stack.places.front();
            m_logs.signalThread = header.signalThread;
        }
        m_stacks.clear();
        m_calls.clear();
        for (qsizetype at = sizeof(LogHeader); at < bytes.size();) {
            const auto head = valueIn<RecordHead>(QByteArrayView(bytes).sliced(at));
            if (head.size < sizeof head || head.size > bytes.size() - at)
                break;
            take(static_cast<RecordId>(at), head, QByteArrayView(bytes).sliced(at, head.size).sliced(sizeof head));
            at += (qsizetype{head.size} + 7) / 8 * 8;
        }
        ++m_process;
    }

    ProgramLogs finish()
    {
        const auto began = [](const LoggedCall &call) { return call.record.began; };
        if (!std::ranges::is_sorted(m_logs.calls, {}, began))
            std::ranges::stable_sort(m_logs.calls, {}, began);
        return std::move(m_logs);
    }

private:
    void take(RecordId id, const RecordHead &head, QByteArrayView body)
    {
        if (head.kind == RecordKind::NativeFrames) {
            m_stacks[id] = std::make_shared<LoggedStack>(nativeStack(valueIn<NativeStack>(body)));
        } else if (head.kind == RecordKind::PythonFrames) {
            m_stacks[id] = std::make_shared<LoggedStack>(pythonStack(body.toByteArray()));
        } else if (head.kind == RecordKind::Call) {
            LoggedCall call = {m_process, id, valueIn<CallRecord>(body)};
            if (std::cmp_less(body.size(), sizeof call.record) || call.record.function >= functionFacts.size())
                return;
            body = body.sliced(sizeof call.record);
            call.arguments.function = static_cast<ApiFunction>(call.record.function);
            std::memcpy(call.arguments.values.data(), body.data(),
                        std::min<std::size_t>(body.size(), sizeof call.arguments.values));
            call.stack = m_stacks[call.record.stack];
            m_calls[id] = m_logs.calls.size();
            m_logs.calls.push_back(std::move(call));
        } else if (const auto call = m_calls.find(head.call); call != m_calls.end()) {
            m_logs.calls[call->second].notes.emplace_back(head.kind, body.toByteArray());
        }
    }

    LoggedStack nativeStack(const NativeStack &frames)
    {
        LoggedStack stack = {{}, frames.isIndirect != 0};
        for (std::size_t index = 0; m_isProgram && index < frames.depth && index < frames.addresses.size(); ++index) {
            for (const Place &place : m_lines.placesAt(frames.addresses[index])) {
                if (!place.file.isEmpty())
                    stack.places.push_back(place);
                stack.isIndirect = stack.isIndirect || stack.places.empty();
            }
        }
        return stack;
    }

    [[nodiscard]] LoggedStack pythonStack(const QByteArray &frames) const
    {
        LoggedStack stack = {{}, true};
        for (const QByteArray &bytes : frames.split('\0')) {
            const QString frame = QFile::decodeName(bytes);
            if (const QString file = frame.section(u' ', 1); m_files.isUsers(file))
                stack.places.push_back({m_files.userPath(file), frame.section(u' ', 0, 0).toInt()});
        }
        return stack;
    }

    const ProgramFiles &m_files;
    DebugLines m_lines;
    QByteArray m_program;
    int m_signal;
    ProgramLogs m_logs;
    // Of the log that is being read.
    int m_process = 0;
    bool m_isProgram = false;
    std::unordered_map<RecordId, std::shared_ptr<const LoggedStack>> m_stacks;
    std::unordered_map<RecordId, std::size_t> m_calls;
};

} // namespace

const QByteArray *LoggedCall::find(RecordKind kind) const
{
    const auto found = std::ranges::find(notes, kind, &std::pair<RecordKind, QByteArray>::first);
    return found == notes.end() ? nullptr : &found->second;
}

QByteArray LoggedCall::note(RecordKind kind) const
{
    const QByteArray *found = find(kind);
    return found != nullptr ? *found : QByteArray();
}

std::vector<std::uint64_t> LoggedCall::numbersAt(std::size_t argument) const
{
    const QByteArray bytes = argument < mostCallArguments ? note(static_cast<RecordKind>(argument)) : QByteArray();
    std::vector<std::uint64_t> numbers(static_cast<std::size_t>(bytes.size()) / sizeof(std::uint64_t));
    std::copy_n(bytes.data(), numbers.size() * sizeof(std::uint64_t), reinterpret_cast<char *>(numbers.data()));
    return numbers;
}

ProgramLogs readLogs(const QString &folder, const QString &program, int signal, const ProgramFiles &files)
{
    constexpr qsizetype mostProcesses = 256;
    LogReader reader(program, signal, files);
    for (const QFileInfo &log : QDir(folder).entryInfoList(QDir::Files | QDir::NoSymLinks).mid(0, mostProcesses))
        reader.read(log.filePath());
    return reader.finish();
}

} // namespace clatelier
