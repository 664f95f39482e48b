#include "host/program_record.h"

#include "host/call_words.h"
#include "runtime/opencl_constants.h"

#include <numeric>

namespace clatelier {

namespace {

template <typename Kind>
Kind kindAfter(FunctionRole first, FunctionRole role)
{
    return static_cast<Kind>(static_cast<int>(role) - static_cast<int>(first));
}

class RecordAssembler
{
public:
    RecordAssembler(ProgramRecord &record, Duration start, const ProgramFiles &files)
        : m_record(record), m_seen(record.observation), m_start(start), m_files(files)
    {
    }

    void assemble()
    {
        m_seen.calls.reserve(m_record.logged.size());
        for (const LoggedCall &logged : m_record.logged) {
            m_logged = &logged;
            m_call = static_cast<int>(m_seen.calls.size());
            addCall();
        }
        placeCommandsInTime();
    }

private:
    /// What is known of an object while the calls go by.
    struct Life
    {
        int references = 1;
        /// The command of an event, or the index of a queue.
        int owner = noIndex;
        std::uint64_t elementBytes = 1;
        std::vector<ObservedArgument> arguments;
        QString source;
    };

    struct QueueState
    {
        /// The command that all later ones follow, and those since it.
        int gate = noIndex;
        std::vector<int> since;
    };

    ObservedCall &call() { return m_seen.calls.back(); }
    [[nodiscard]] const CallArguments &arguments() const { return m_logged->arguments; }

    [[nodiscard]] int objectAt(std::uint64_t handle) const
    {
        const auto found = m_handles.find({m_logged->process, handle});
        return found == m_handles.end() ? noIndex : found->second;
    }

    [[nodiscard]] int objectAt(std::uint64_t handle, ObjectKind kind) const
    {
        const int object = objectAt(handle);
        return object != noIndex && m_record.object(object).kind == kind ? object : noIndex;
    }

    [[nodiscard]] int ownerOf(std::uint64_t handle, ObjectKind kind) const
    {
        const int object = objectAt(handle, kind);
        return object == noIndex ? noIndex : m_lives[object].owner;
    }

    [[nodiscard]] Duration sinceStart(std::int64_t time) const
    {
        return Duration(std::clamp(time, m_start.count(), (m_start + m_seen.length).count())) - m_start;
    }

    void addCall()
    {
        const FunctionFacts &facts = factsOf(arguments().function);
        const CallRecord &record = m_logged->record;
        ObservedCall &made = m_seen.calls.emplace_back();
        QString &name = m_names[static_cast<std::size_t>(arguments().function)];
        if (name.isEmpty())
            name = QString::fromLatin1(QByteArrayView(facts.name));
        made.name = name;
        made.status = record.status;
        made.thread = m_threads.try_emplace(record.thread, static_cast<int>(m_threads.size())).first->second;
        made.hasReturned = record.ended != 0;
        made.began = sinceStart(record.began);
        made.ended = made.hasReturned ? std::max(made.began, sinceStart(record.ended)) : m_seen.length;
        if (const LoggedStack *stack = m_logged->stack.get(); stack != nullptr && !stack->places.empty()) {
            made.place = stack->places.front();
            made.callers.assign(stack->places.begin() + 1, stack->places.end());
        }
        made.isIndirect = !m_logged->stack || m_logged->stack->isIndirect;
        for (std::size_t index = 0; index < facts.signature.size(); ++index) {
            const int object = facts.signature[index] == 'o' ? objectAt(arguments().values[index]) : noIndex;
            if (object == noIndex)
                continue;
            made.objects.push_back(object);
            if (m_lives[object].references == 0)
                m_record.released.emplace(m_call, object);
        }
        if (facts.isCommand())
            addCommand();
        else if (facts.role == FunctionRole::Build)
            addBuild();
        else if (made.status == CL_SUCCESS && made.hasReturned)
            follow(facts);
        made.arguments = briefArguments(*m_logged, [this](std::uint64_t handle) {
            const int object = objectAt(handle);
            return object == noIndex ? QString() : m_record.object(object).name;
        });
    }

    /// Unique, so that the objects of a loop or of a helper function can be told apart.
    QString nameFor(ObjectKind kind)
    {
        const auto [variable, isNew] = m_variables.try_emplace({m_logged->stack.get(), kind});
        if (isNew && !call().place.file.isEmpty())
            variable->second = variableMadeBy(call(), kind, m_files);
        const int number = ++m_counts[stemOf(kind) + u'#'];
        if (variable->second.isEmpty())
            return stemOf(kind) + QString::number(number);
        const int uses = ++m_counts[variable->second];
        return uses == 1 ? variable->second : u"%1#%2"_s.arg(variable->second).arg(uses);
    }

    int addObject(ObjectKind kind, std::uint64_t handle)
    {
        const int index = static_cast<int>(m_seen.objects.size());
        m_seen.objects.push_back({.kind = kind, .name = nameFor(kind), .createdBy = m_call});
        m_lives.emplace_back();
        m_handles[{m_logged->process, handle}] = index;
        call().created = index;
        return index;
    }

    void follow(const FunctionFacts &facts)
    {
        const int subject = objectAt(arguments()['o']);
        for (const auto &[kind, note] : m_logged->notes) {
            if (kind == RecordKind::Kernel)
                addKernel(note, subject);
        }
        if (facts.makesObject() && facts.role != FunctionRole::MakeKernel && m_logged->record.result != 0)
            describe(addObject(kindAfter<ObjectKind>(FunctionRole::MakeContext, facts.role), m_logged->record.result));
        switch (arguments().function) {
        case ApiFunction::clSetKernelArg:
        case ApiFunction::clSetKernelArgSVMPointer:
            return setArgument(subject);
        case ApiFunction::clSVMFree:
            return count(objectAt(arguments()['p'], ObjectKind::SharedMemory), -1);
        case ApiFunction::clFinish:
            if (const int queue = ownerOf(arguments()['o'], ObjectKind::Queue); queue != noIndex)
                await(everythingIn(queue));
            return;
        case ApiFunction::clWaitForEvents:
            return await(waitList());
        // A callback is the program's own way of waiting, and what it does then cannot be seen.
        case ApiFunction::clSetEventCallback:
        case ApiFunction::clGetEventInfo:
            if (facts.role != FunctionRole::Query || m_logged->find(RecordKind::SawComplete) != nullptr)
                await({ownerOf(arguments()['o'], ObjectKind::Event)});
            return;
        case ApiFunction::clGetProgramBuildInfo:
            return noteLogRead(subject);
        default:
            return count(subject, facts.role == FunctionRole::Retain    ? 1
                                  : facts.role == FunctionRole::Release ? -1
                                                                        : 0);
        }
    }

    void count(int object, int change)
    {
        if (object == noIndex || change == 0 || m_lives[object].references + change < 0)
            return;
        m_lives[object].references += change;
        m_seen.objects[object].releasedBy = m_lives[object].references == 0 ? m_call : noIndex;
    }

    void addKernel(const QByteArray &note, int origin)
    {
        const int index = addObject(ObjectKind::Kernel, valueIn<std::uint64_t>(note));
        ObservedObject &kernel = m_seen.objects.back();
        kernel.name = QString::fromUtf8(note.mid(sizeof(std::uint64_t)));
        kernel.parent = origin;
        if (origin != noIndex && arguments().function == ApiFunction::clCloneKernel) {
            kernel.parent = m_record.object(origin).parent;
            m_lives[index].arguments = m_lives[origin].arguments;
        }
    }

    void describe(int index)
    {
        ObservedObject &object = m_seen.objects[index];
        Life &life = m_lives[index];
        life.source = QString::fromUtf8(m_logged->note(RecordKind::Source));
        const auto memory = valueIn<MemoryFacts>(m_logged->note(RecordKind::Memory));
        object.bytes = std::max(memory.bytes, arguments()['B']);
        life.elementBytes = memory.elementBytes;
        object.flags = arguments()['m'];
        object.startsFilled = arguments()['H'] != 0;
        object.contents = m_logged->note(RecordKind::Contents);
        if (arguments().function == ApiFunction::clCreateSubBuffer)
            object.parent = objectAt(arguments()['o']);
        if (object.kind != ObjectKind::Queue)
            return;
        const std::uint64_t properties = valueIn<QueueFacts>(m_logged->note(RecordKind::Queue)).properties;
        life.owner = static_cast<int>(m_seen.queues.size());
        const auto device =
            m_devices.try_emplace({m_logged->process, arguments()['d']}, static_cast<int>(m_devices.size()));
        m_seen.queues.push_back({index, QString::fromUtf8(m_logged->note(RecordKind::DeviceName)).trimmed(),
                                 device.first->second, (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0,
                                 (properties & CL_QUEUE_PROFILING_ENABLE) != 0});
        m_queues.emplace_back();
    }

    void setArgument(int kernel)
    {
        constexpr std::uint64_t mostArguments = 1024;
        const std::uint64_t index = arguments().values[1];
        if (kernel == noIndex || index >= mostArguments)
            return;
        ObservedArgument argument = {ObservedArgument::Kind::Value, noIndex, arguments()['B'],
                                     m_logged->note(RecordKind{3}), m_call};
        if (arguments().function == ApiFunction::clSetKernelArgSVMPointer)
            argument.object = objectAt(arguments()['p']);
        else if (arguments()['p'] == 0)
            argument.kind = ObservedArgument::Kind::Local;
        else if (argument.bytes == sizeof(std::uint64_t))
            argument.object = objectAt(valueIn<std::uint64_t>(argument.value));
        if (argument.object != noIndex) {
            argument = {ObservedArgument::Kind::Object, argument.object, 0, {}, m_call};
            call().objects.push_back(argument.object);
        }
        std::vector<ObservedArgument> &all = m_lives[kernel].arguments;
        all.resize(std::max<std::size_t>(all.size(), index + 1));
        all[index] = std::move(argument);
    }

    void addBuild()
    {
        const int program = objectAt(arguments()['o'], ObjectKind::Program);
        if (program == noIndex)
            return;
        m_seen.builds.push_back({m_call, program, m_lives[program].source,
                                 QString::fromUtf8(m_logged->note(static_cast<RecordKind>(arguments().indexOf('t')))),
                                 QString::fromUtf8(m_logged->note(RecordKind::BuildLog))});
    }

    void noteLogRead(int program)
    {
        if (arguments()['q'] != CL_PROGRAM_BUILD_LOG || arguments().values[4] == 0)
            return;
        for (ObservedBuild &build : m_seen.builds) {
            // CLHPP and pyopencl fetch the log as part of the build, whether or not the program looks at it.
            if (build.program == program && (!call().isIndirect || call().place != m_record.call(build.call).place))
                build.wasLogRead = true;
        }
    }

    [[nodiscard]] std::vector<int> waitList() const
    {
        std::vector<int> commands;
        for (const std::uint64_t event : m_logged->numbersAt(arguments().indexOf('l'))) {
            if (const int command = ownerOf(event, ObjectKind::Event); command != noIndex)
                commands.push_back(command);
        }
        return commands;
    }

    [[nodiscard]] std::vector<int> everythingIn(int queue) const
    {
        std::vector<int> commands = m_queues[queue].since;
        if (m_queues[queue].gate != noIndex)
            commands.push_back(m_queues[queue].gate);
        return commands;
    }

    void await(std::vector<int> commands)
    {
        while (!commands.empty()) {
            const int index = commands.back();
            commands.pop_back();
            if (index == noIndex || m_seen.commands[index].awaitedBy != noIndex)
                continue;
            m_seen.commands[index].awaitedBy = m_call;
            commands.insert(commands.end(), m_record.predecessors[index].begin(), m_record.predecessors[index].end());
        }
    }

    void describeLaunch(ObservedCommand &command)
    {
        command.global = arguments().has('g') ? m_logged->numbersAt(4) : std::vector<std::uint64_t>{1};
        command.local = arguments().has('g') ? m_logged->numbersAt(5) : std::vector<std::uint64_t>{1};
        command.kernelObject = objectAt(arguments().values[1], ObjectKind::Kernel);
        if (command.kernelObject == noIndex)
            return;
        command.kernel = m_record.object(command.kernelObject).name;
        command.arguments = m_lives[command.kernelObject].arguments;
        for (const ObservedArgument &argument : command.arguments) {
            if (argument.object != noIndex && m_record.object(argument.object).kind != ObjectKind::Sampler &&
                std::ranges::count(command.buffers, argument.object) == 0)
                command.buffers.push_back(argument.object);
        }
    }

    void describeTransfer(ObservedCommand &command)
    {
        std::uint64_t elementBytes = 1;
        for (const int object : call().objects) {
            if (m_record.object(object).kind != ObjectKind::Queue) {
                command.buffers.push_back(object);
                elementBytes = std::max(elementBytes, m_lives[object].elementBytes);
            }
        }
        command.offset = arguments()['O'];
        command.bytes = arguments()['B'];
        if (const std::vector<std::uint64_t> region = m_logged->numbersAt(arguments().indexOf('R')); !region.empty())
            command.bytes = std::accumulate(region.begin(), region.end(), elementBytes, std::multiplies());
        command.hostAddress = arguments().has('H') ? arguments()['H'] : m_logged->record.result;
        command.contents = m_logged->note(RecordKind::Contents);
        command.isMappedForReading = (arguments()['M'] & CL_MAP_READ) != 0;
        command.isMappedForWriting = (arguments()['M'] & (CL_MAP_WRITE | CL_MAP_WRITE_INVALIDATE_REGION)) != 0;
        if (command.kind == CommandKind::Map)
            m_mappedBytes[command.hostAddress] = command.bytes;
        if (command.kind == CommandKind::Unmap)
            command.bytes = m_mappedBytes[command.hostAddress];
    }

    void addCommand()
    {
        ObservedCommand command = {.kind =
                                       kindAfter<CommandKind>(FunctionRole::Launch, factsOf(arguments().function).role),
                                   .call = m_call,
                                   .queue = ownerOf(arguments().values[0], ObjectKind::Queue),
                                   .isBlocking = arguments()['b'] != 0,
                                   .waitsFor = waitList()};
        if (command.kind == CommandKind::Kernel)
            describeLaunch(command);
        else
            describeTransfer(command);
        if (call().status != CL_SUCCESS || command.queue == noIndex) {
            m_record.refused[m_call] = std::move(command);
            return;
        }
        const int index = m_record.commandCount();
        call().command = index;
        m_record.predecessors.push_back(orderInQueue(command, index));
        m_seen.commands.push_back(std::move(command));
        if (m_logged->record.event != 0)
            m_lives[addObject(ObjectKind::Event, m_logged->record.event)].owner = index;
        if (m_seen.commands.back().isBlocking && call().hasReturned)
            await({index});
        if (const QByteArray *changed = m_logged->find(RecordKind::HostMemoryChanged)) {
            const auto noticed =
                std::find_if(m_record.logged.begin() + m_call, m_record.logged.end(), [&](const LoggedCall &other) {
                    return other.process == m_logged->process && other.id == valueIn<RecordId>(*changed);
                });
            m_record.changedSources[index] = static_cast<int>(noticed - m_record.logged.begin());
        }
    }

    /// Gives its predecessors.
    std::vector<int> orderInQueue(const ObservedCommand &command, int index)
    {
        QueueState &queue = m_queues[command.queue];
        const bool isMarker = command.kind == CommandKind::Marker || command.kind == CommandKind::Barrier;
        const bool followsAll = isMarker && arguments()['w'] == 0;
        std::vector<int> before = command.waitsFor;
        if (queue.gate != noIndex)
            before.push_back(queue.gate);
        if (followsAll) {
            before.insert(before.end(), queue.since.begin(), queue.since.end());
            queue.since.clear();
        }
        if (!m_seen.queues[command.queue].isOutOfOrder || command.kind == CommandKind::Barrier)
            queue.gate = index;
        else
            queue.since.push_back(index);
        return before;
    }

    /// A device has a clock of its own. Each command was queued during its call, which ties the two together.
    void placeCommandsInTime()
    {
        std::map<int, std::int64_t> offsets;
        for (const bool isPlacing : {false, true}) {
            for (ObservedCommand &command : m_seen.commands) {
                const auto completion = valueIn<Completion>(m_record.log(command.call).note(RecordKind::Completed));
                command.status = std::min(completion.status, 0);
                if (completion.hasTimes == 0)
                    continue;
                const auto onDevice = [&completion](std::size_t index) {
                    return static_cast<std::int64_t>(completion.times[index] & (UINT64_MAX >> 2U));
                };
                const ObservedCall &queuing = m_record.call(command.call);
                const std::int64_t least = queuing.began.count() - onDevice(0);
                std::int64_t &offset = offsets.try_emplace(m_seen.queues[command.queue].device, least).first->second;
                offset = std::max(offset, least);
                if (!isPlacing)
                    continue;
                // The clocks may drift apart.
                offset = std::min(offset, queuing.ended.count() - onDevice(0));
                CommandTimes &times = command.times.emplace();
                times.queued = Duration(onDevice(0) + offset);
                times.submitted = std::max(times.queued, Duration(onDevice(1) + offset));
                times.started = std::max(times.submitted, Duration(onDevice(2) + offset));
                times.ended = std::max(times.started, Duration(onDevice(3) + offset));
            }
        }
    }

    ProgramRecord &m_record;
    Observation &m_seen;
    Duration m_start;
    const ProgramFiles &m_files;
    const LoggedCall *m_logged = nullptr;
    int m_call = noIndex;
    /// In step with the objects and with the queues.
    std::vector<Life> m_lives;
    std::vector<QueueState> m_queues;
    /// By process and handle. A released object stays until its handle is given out again.
    std::map<std::pair<int, std::uint64_t>, int> m_handles;
    std::map<std::pair<int, std::uint64_t>, int> m_devices;
    std::map<std::uint32_t, int> m_threads;
    std::map<std::uint64_t, std::uint64_t> m_mappedBytes;
    std::map<std::pair<const LoggedStack *, ObjectKind>, QString> m_variables;
    std::map<QString, int> m_counts;
    std::array<QString, functionFacts.size()> m_names;
};

} // namespace

const ObservedBuild *ProgramRecord::buildOf(int program) const
{
    const auto found = std::find_if(observation.builds.rbegin(), observation.builds.rend(),
                                    [program](const ObservedBuild &build) { return build.program == program; });
    return found == observation.builds.rend() ? nullptr : &*found;
}

ProgramRecord assembleRecord(ProgramLogs logs, std::chrono::steady_clock::time_point start, Duration length,
                             const ProgramFiles &files)
{
    ProgramRecord record = {.observation = {.length = length, .isCutOff = logs.isCutOff},
                            .logged = std::move(logs.calls),
                            .signalPlace = logs.signalPlace,
                            .signalThread = logs.signalThread};
    RecordAssembler(record, start.time_since_epoch(), files).assemble();
    return record;
}

} // namespace clatelier
