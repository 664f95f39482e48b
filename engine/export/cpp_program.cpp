// Writes main.cpp, on Khronos's C++ bindings, whose objects release themselves and whose calls throw.
#include "export/c_family.h"

namespace clatelier {

namespace {

class CppWriter
{
public:
    explicit CppWriter(const Blueprint &blueprint) : m_print(blueprint) {}

    QString write()
    {
        addPreamble(m_out, m_print);
        m_out.open(u"static void run(const Settings &settings)\n{"_s);
        addConstants(m_out, m_print);
        m_out.comment(headingOf(ProgramPart::Inputs));
        for (const HostArray &array : m_print.buffers)
            addHostArray(m_out, array, ProgramLanguage::Cpp);
        for (const HostArray &array : m_print.tables)
            addHostArray(m_out, array, ProgramLanguage::Cpp);
        m_out.comment(headingOf(ProgramPart::Device));
        m_out.add(u"const cl::Device device = choose_device(settings.device);\nconst cl::Context context(device);\n"
                  "const cl::CommandQueue queue(context, device);"_s);
        addBuild();
        m_out.comment(headingOf(ProgramPart::Upload));
        for (const SharedArray &array : m_print.buffers)
            addUpload(array);
        for (const PlannedSampler &sampler : m_print.samplers)
            m_out.add(u"const cl::Sampler %1(context, %2, CL_ADDRESS_%3, CL_FILTER_%4);"_s.arg(
                sampler.variable, sampler.isNormalized ? "CL_TRUE"_L1 : "CL_FALSE"_L1, sampler.addressing,
                sampler.filter));
        for (const ExportedLaunch &launch : m_print.launches)
            addLaunch(launch);
        m_out.comment(headingOf(ProgramPart::Download));
        for (const SharedArray &array : m_print.buffers)
            addDownload(array);
        m_out.add(u"queue.finish();"_s);
        m_out.close(u"}"_s);
        m_out.comment(Text::tr("A call that fails throws, and every object releases itself.").toString());
        m_out.add(uR"(int main(int argc, char **argv)
{
    try {
        run(read_settings(argc, argv));
        return 0;
    } catch (const cl::Error &error) {
        std::fprintf(stderr, "%s failed: %s (%d)\n", error.what(), error_name(error.err()), error.err());
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return 1;
})"_s);
        return m_out.text();
    }

private:
    void addBuild()
    {
        const KernelFiles &files = m_print.sources;
        const bool hasDefines = !files.defines.pieces.isEmpty();
        m_out.comment(headingOf(ProgramPart::Build));
        if (hasDefines)
            addPattern(m_out, u"defines"_s, files.defines, ProgramLanguage::Cpp);
        m_out.add(u"const cl::Program program(context, %1read_text(\"%2\"));"_s.arg(
            hasDefines ? "defines + "_L1 : ""_L1, files.mainFile));
        addPattern(m_out, u"options"_s, files.options, ProgramLanguage::Cpp);
        m_out.add(u"try {\n    program.build({device}, options);\n} catch (const cl::BuildError &) {\n"
                  "    print_build_log(program, device);\n    throw;\n}\nprint_build_log(program, device);"_s);
        for (const auto &[name, variable] : m_print.kernels)
            m_out.add(u"cl::Kernel %1(program, %2);"_s.arg(variable, stringLiteral(name, ProgramLanguage::Cpp)));
    }

    void addTransfer(const SharedArray &array, const QString &verb)
    {
        if (array.imageSizes.isEmpty()) {
            m_out.add(u"queue.enqueue%1Buffer(%2, CL_TRUE, 0, %3, %4.data());"_s.arg(verb, array.onDevice,
                                                                                     bytesOf(array), array.identifier));
            return;
        }
        m_out.add(u"queue.enqueue%1Image(%2, CL_TRUE, {0, 0, 0}, region_of(%3), 0, 0, %4.data());"_s.arg(
            verb, array.onDevice, array.imageSizes.join(", "_L1), array.identifier));
    }

    void addUpload(const SharedArray &array)
    {
        const QString flags = array.isReadOnly ? u"CL_MEM_READ_ONLY"_s : u"CL_MEM_READ_WRITE"_s;
        if (array.imageSizes.isEmpty()) {
            m_out.add(u"cl::Buffer %1(context, %2, %3);"_s.arg(array.onDevice, flags, bytesOf(array)));
        } else {
            m_out.add(u"cl::Image%1D %2(context, %3, cl::ImageFormat(CL_%4, CL_%5), %6);"_s.arg(
                QString::number(array.imageSizes.size()), array.onDevice, flags, array.channelOrder, array.channelType,
                array.imageSizes.join(", "_L1)));
        }
        if (array.contents != HostArray::Contents::Unset)
            addTransfer(array, u"Write"_s);
    }

    void addArguments(const ExportedLaunch &launch, bool changing)
    {
        for (std::size_t index = 0; index < launch.arguments.size(); ++index) {
            const PassedArgument &argument = launch.arguments[index];
            if (argument.changesWithStep != changing)
                continue;
            const QString value = argument.type ? declareValue(m_out, argument) : argument.code;
            m_out.add(u"%1.setArg(%2, %3);"_s.arg(
                launch.kernel, QString::number(index),
                argument.kind == JobArgument::Kind::Local ? u"cl::Local(%1)"_s.arg(value) : value));
        }
    }

    void addLaunch(const ExportedLaunch &launch)
    {
        const auto range = [](const QStringList &sizes) {
            return sizes.isEmpty() ? u"cl::NullRange"_s : u"cl::NDRange(%1)"_s.arg(sizes.join(", "_L1));
        };
        m_out.comment(headingOf(ProgramPart::Launch).arg(launch.kernelName));
        addArguments(launch, false);
        if (!launch.steps.isEmpty())
            m_out.open(u"for (int64_t step = 0; step < %1; ++step) {"_s.arg(launch.steps));
        addArguments(launch, true);
        m_out.add(u"queue.enqueueNDRangeKernel(%1, %2, %3, %4);"_s.arg(launch.kernel, range(launch.offset),
                                                                       range(launch.global), range(launch.local)));
        for (const auto &[first, second] : launch.swaps)
            m_out.add(u"std::swap(%1, %2);"_s.arg(first, second));
        if (launch.hasManySteps)
            m_out.add(u"if (step % 1000 == 999)\n    queue.finish();"_s);
        if (!launch.steps.isEmpty())
            m_out.close(u"}"_s);
    }

    void addDownload(const SharedArray &array)
    {
        if (array.isReadOnly)
            return;
        addTransfer(array, u"Read"_s);
        addSummary(m_out, array, ProgramLanguage::Cpp);
        m_out.add(u"if (settings.saves)\n    save(\"%1\", %2.data(), %3);\n"_s.arg(array.resultFile, array.identifier,
                                                                                   bytesOf(array)));
    }

    const Blueprint &m_print;
    Listing m_out{ProgramLanguage::Cpp};
};

} // namespace

QString cppProgram(const Blueprint &blueprint)
{
    return CppWriter(blueprint).write();
}

} // namespace clatelier
