// Writes main.py, on pyopencl and NumPy.
#include "export/blueprint.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

QString pythonTuple(const QStringList &items)
{
    return items.isEmpty() ? u"None"_s : u"(%1%2)"_s.arg(items.join(", "_L1), items.size() == 1 ? ","_L1 : ""_L1);
}

QString pythonString(const TextPattern &pattern)
{
    QStringList pieces = pattern.pieces;
    if (pattern.params.empty())
        return stringLiteral(pieces.first(), ProgramLanguage::Python);
    pieces.replaceInStrings(u"{"_s, u"{{"_s).replaceInStrings(u"}"_s, u"}}"_s);
    QString text = pieces.takeFirst();
    for (const Formula &param : pattern.params)
        text += u'{' + param.text + u'}' + pieces.takeFirst();
    return u'f' + stringLiteral(text, ProgramLanguage::Python);
}

class PythonWriter
{
public:
    explicit PythonWriter(const Blueprint &blueprint) : m_print(blueprint) {}

    QString write()
    {
        if (!m_print.constants.empty())
            m_out.comment(headingOf(ProgramPart::Constants));
        for (const auto &[identifier, value] : m_print.constants)
            m_out.add(identifier + " = "_L1 + value.text);
        for (const auto &type : m_print.types)
            type->declare(m_out);
        m_out.open(u"\n\ndef run(settings):"_s);
        m_out.comment(headingOf(ProgramPart::Inputs));
        for (const HostArray &array : m_print.buffers)
            addArray(array);
        for (const HostArray &array : m_print.tables)
            addArray(array);
        m_out.comment(headingOf(ProgramPart::Device));
        m_out.add(u"device = support.choose_device(settings.device)\ncontext = cl.Context([device])\n"
                  "queue = cl.CommandQueue(context, device)"_s);
        addBuild();
        m_out.comment(headingOf(ProgramPart::Upload));
        for (const SharedArray &array : m_print.buffers)
            addUpload(array);
        for (const PlannedSampler &sampler : m_print.samplers)
            m_out.add(u"%1 = cl.Sampler(context, %2, cl.addressing_mode.%3, cl.filter_mode.%4)"_s.arg(
                sampler.variable, sampler.isNormalized ? "True"_L1 : "False"_L1, sampler.addressing, sampler.filter));
        for (const ExportedLaunch &launch : m_print.launches)
            addLaunch(launch);
        m_out.comment(headingOf(ProgramPart::Download));
        for (const SharedArray &array : m_print.buffers)
            addDownload(array);
        m_out.add(u"queue.finish()"_s);
        m_out.close();
        m_out.add(u"\n"_s);
        m_out.comment(Text::tr("A call that fails throws, and every object releases itself.").toString());
        m_out.add(u"if __name__ == \"__main__\":\n    try:\n        run(support.read_settings())\n"
                  "    except (cl.Error, OSError, MemoryError) as error:\n        raise SystemExit(str(error))"_s);
        return imports() + (m_out.text().startsWith(u'\n') ? ""_L1 : "\n"_L1) + m_out.text();
    }

private:
    [[nodiscard]] QString imports() const
    {
        const auto mentions = [this](const QString &pattern) {
            return m_out.text().contains(QRegularExpression(u"\\b"_s + pattern));
        };
        QStringList helpers = {u"quotient"_s, u"random_number"_s, u"remainder"_s, u"round_up"_s};
        helpers.removeIf([&](const QString &name) { return !mentions(name + "\\("_L1); });
        return (mentions(u"math\\."_s) ? "import math\n\n"_L1 : ""_L1) +
               u"import numpy as np\nimport pyopencl as cl\n\nimport support\n"_s +
               (helpers.isEmpty() ? QString() : u"from support import %1\n"_s.arg(helpers.join(", "_L1)));
    }

    void addFill(const HostArray &array)
    {
        const bool loops = array.usesIndex && !array.suitsArrays;
        if (loops)
            m_out.open(u"for i in range(%1):"_s.arg(array.count));
        else if (array.usesIndex)
            m_out.add(u"i = np.arange(%1, dtype=np.int64)"_s.arg(array.count));
        for (const auto &[name, value] : array.positions)
            m_out.add(name + " = "_L1 + value);
        for (qsizetype leaf = 0; leaf < array.leaves.size(); ++leaf)
            m_out.add(array.type->access(array.identifier, loops ? u"i"_s : u":"_s, static_cast<std::size_t>(leaf)) +
                      " = "_L1 + array.leaves[leaf]);
        if (loops)
            m_out.close();
    }

    void addArray(const HostArray &array)
    {
        const HostType &type = *array.type;
        const QString shape =
            type.isScalar() || type.isStruct() ? array.count : u"(%1, %2)"_s.arg(array.count).arg(type.storedLanes());
        m_out.add(u"%1 = %2\n%3 = np.zeros(%4, %5)"_s.arg(array.count, array.countValue, array.identifier, shape,
                                                          type.name()));
        if (array.contents == HostArray::Contents::Fill) {
            addFill(array);
        } else if (array.contents == HostArray::Contents::File) {
            m_out.add(u"support.load(\"%1\", %2)"_s.arg(array.file, array.identifier));
        } else if (array.contents == HostArray::Contents::List) {
            m_out.open(array.identifier + "[:] = ["_L1);
            m_out.addItems(array.elements);
            m_out.close(u"]"_s);
        }
        m_out.pause();
    }

    void addBuild()
    {
        const KernelFiles &files = m_print.sources;
        m_out.comment(headingOf(ProgramPart::Build));
        m_out.add(u"source = %1support.read_text(\"%2\")"_s.arg(
            files.defines.pieces.isEmpty() ? QString() : pythonString(files.defines) + " + "_L1, files.mainFile));
        m_out.add(u"program = cl.Program(context, source).build(%1)\nsupport.print_build_log(program, device)"_s.arg(
            files.options.pieces == QStringList{QString()} ? QString() : pythonString(files.options)));
        for (const auto &[name, variable] : m_print.kernels)
            m_out.add(u"%1 = cl.Kernel(program, %2)"_s.arg(variable, stringLiteral(name, ProgramLanguage::Python)));
    }

    void addCopy(const SharedArray &array, const QString &to, const QString &from)
    {
        const QStringList &sizes = array.imageSizes;
        const QString region =
            sizes.isEmpty()
                ? QString()
                : u", origin=%1, region=%2"_s.arg(pythonTuple(QStringList(sizes.size(), u"0"_s)), pythonTuple(sizes));
        m_out.add(u"cl.enqueue_copy(queue, %1, %2%3)"_s.arg(to, from, region));
    }

    void addUpload(const SharedArray &array)
    {
        const QString flags = array.isReadOnly ? u"cl.mem_flags.READ_ONLY"_s : u"cl.mem_flags.READ_WRITE"_s;
        if (array.imageSizes.isEmpty()) {
            m_out.add(u"%1 = cl.Buffer(context, %2, %3.nbytes)"_s.arg(array.onDevice, flags, array.identifier));
        } else {
            m_out.add(
                u"%1 = cl.Image(context, %2,\n    cl.ImageFormat(cl.channel_order.%3, cl.channel_type.%4), %5)"_s.arg(
                    array.onDevice, flags, array.channelOrder, array.channelType, pythonTuple(array.imageSizes)));
        }
        if (array.contents != HostArray::Contents::Unset)
            addCopy(array, array.onDevice, array.identifier);
    }

    static QString valueOf(const PassedArgument &argument)
    {
        if (argument.kind == JobArgument::Kind::Local)
            return u"cl.LocalMemory(%1)"_s.arg(argument.code);
        if (!argument.type)
            return argument.code;
        if (argument.variable.isEmpty())
            return argument.code + ".tobytes()"_L1;
        const HostType &type = *argument.type;
        const QString pattern = type.isScalar()
                                    ? u"%2(%1)"_s
                                    : (type.isStruct() ? u"np.array([%1], %2).tobytes()"_s : u"np.array(%1, %2)"_s);
        return pattern.arg(argument.code, type.name());
    }

    void addArguments(const ExportedLaunch &launch, bool changing)
    {
        for (std::size_t index = 0; index < launch.arguments.size(); ++index) {
            if (launch.arguments[index].changesWithStep == changing)
                m_out.add(u"%1.set_arg(%2, %3)"_s.arg(launch.kernel, QString::number(index),
                                                      valueOf(launch.arguments[index])));
        }
    }

    void addLaunch(const ExportedLaunch &launch)
    {
        m_out.comment(headingOf(ProgramPart::Launch).arg(launch.kernelName));
        addArguments(launch, false);
        if (!launch.steps.isEmpty())
            m_out.open(u"for step in range(%1):"_s.arg(launch.steps));
        addArguments(launch, true);
        m_out.add(u"cl.enqueue_nd_range_kernel(queue, %1, %2, %3%4)"_s.arg(
            launch.kernel, pythonTuple(launch.global), pythonTuple(launch.local),
            launch.offset.isEmpty() ? QString() : ", "_L1 + pythonTuple(launch.offset)));
        for (const auto &[first, second] : launch.swaps)
            m_out.add(u"%1, %2 = %2, %1"_s.arg(first, second));
        if (launch.hasManySteps)
            m_out.add(u"if step % 1000 == 999:\n    queue.finish()"_s);
        if (!launch.steps.isEmpty())
            m_out.close();
    }

    void addDownload(const SharedArray &array)
    {
        if (array.isReadOnly)
            return;
        addCopy(array, array.identifier, array.onDevice);
        const bool isPadded = !array.type->isStruct() && array.type->data().leaves.size() == 3;
        m_out.add(u"support.show(%1, %2%3)\nif settings.save:\n    %2.tofile(\"%4\")\n"_s.arg(
            stringLiteral(array.name, ProgramLanguage::Python), array.identifier, isPadded ? "[:, :3]"_L1 : ""_L1,
            array.resultFile));
    }

    const Blueprint &m_print;
    Listing m_out{ProgramLanguage::Python};
};

} // namespace

QString pythonProgram(const Blueprint &blueprint)
{
    return PythonWriter(blueprint).write();
}

} // namespace clatelier
