// Writes main.c, which calls OpenCL's own functions.
#include "export/c_family.h"

namespace clatelier {

namespace {

class CWriter
{
public:
    explicit CWriter(const Blueprint &blueprint) : m_print(blueprint) {}

    QString write()
    {
        addPreamble(m_out, m_print);
        m_out.open(u"int main(int argc, char **argv)\n{"_s);
        m_out.add(u"const Settings settings = read_settings(argc, argv);"_s);
        addConstants(m_out, m_print);
        m_out.comment(headingOf(ProgramPart::Inputs));
        for (const HostArray &array : m_print.buffers)
            addArray(array);
        for (const HostArray &array : m_print.tables)
            addArray(array);
        addDevice();
        addBuild();
        m_out.comment(headingOf(ProgramPart::Upload));
        if (std::ranges::any_of(m_print.buffers, [](const SharedArray &array) {
                return !array.imageSizes.isEmpty() &&
                       (array.contents != HostArray::Contents::Unset || !array.isReadOnly);
            }))
            m_out.add(u"const size_t origin[3] = {0, 0, 0};"_s);
        for (const SharedArray &array : m_print.buffers)
            addUpload(array);
        for (const PlannedSampler &sampler : m_print.samplers)
            create(u"Sampler"_s, u"cl_sampler"_s, sampler.variable,
                   u"clCreateSampler(context, %1, CL_ADDRESS_%2, CL_FILTER_%3"_s.arg(
                       sampler.isNormalized ? "CL_TRUE"_L1 : "CL_FALSE"_L1, sampler.addressing, sampler.filter));
        for (const ExportedLaunch &launch : m_print.launches)
            addLaunch(launch);
        m_out.comment(headingOf(ProgramPart::Download));
        for (const SharedArray &array : m_print.buffers)
            addDownload(array);
        m_out.add(u"CHECK(clFinish(queue));"_s);
        m_out.comment(headingOf(ProgramPart::Release));
        m_out.add(m_releases.join(u'\n') + "\nreturn 0;"_L1);
        m_out.close(u"}"_s);
        return m_out.text();
    }

private:
    void addArray(const HostArray &array)
    {
        addHostArray(m_out, array, ProgramLanguage::C);
        if (array.contents != HostArray::Contents::List)
            m_releases.prepend(u"free(%1);"_s.arg(array.identifier));
    }

    /// `call` lacks its last argument.
    void create(const QString &kind, const QString &type, const QString &variable, const QString &call)
    {
        m_out.add(
            u"%1 %2 = %3, &status);\ncheck(status, \"%4\");"_s.arg(type, variable, call, call.section(u'(', 0, 0)));
        m_releases.prepend(u"CHECK(clRelease%1(%2));"_s.arg(kind, variable));
    }

    void addDevice()
    {
        m_out.comment(headingOf(ProgramPart::Device));
        m_out.add(u"cl_device_id device = choose_device(settings.device);\ncl_int status;"_s);
        create(u"Context"_s, u"cl_context"_s, u"context"_s, u"clCreateContext(NULL, 1, &device, NULL, NULL"_s);
        create(u"CommandQueue"_s, u"cl_command_queue"_s, u"queue"_s, u"clCreateCommandQueue(context, device, 0"_s);
    }

    void addBuild()
    {
        const KernelFiles &files = m_print.sources;
        const bool hasDefines = !files.defines.pieces.isEmpty();
        m_out.comment(headingOf(ProgramPart::Build));
        if (hasDefines)
            addPattern(m_out, u"defines"_s, files.defines, ProgramLanguage::C);
        m_out.add(u"char *source = read_text(\"%1\");\nconst char *sources[] = {%2source};"_s.arg(
            files.mainFile, hasDefines ? "defines, "_L1 : ""_L1));
        m_releases.prepend(u"free(source);"_s);
        create(u"Program"_s, u"cl_program"_s, u"program"_s,
               u"clCreateProgramWithSource(context, %1, sources, NULL"_s.arg(hasDefines ? 2 : 1));
        addPattern(m_out, u"options"_s, files.options, ProgramLanguage::C);
        m_out.add(u"status = clBuildProgram(program, 1, &device, options, NULL, NULL);\n"
                  "print_build_log(program, device);\ncheck(status, \"clBuildProgram\");"_s);
        for (const auto &[name, variable] : m_print.kernels)
            create(u"Kernel"_s, u"cl_kernel"_s, variable,
                   u"clCreateKernel(program, %1"_s.arg(stringLiteral(name, ProgramLanguage::C)));
    }

    void addTransfer(const SharedArray &array, const QString &verb)
    {
        if (array.imageSizes.isEmpty()) {
            m_out.add(u"CHECK(clEnqueue%1Buffer(queue, %2, CL_TRUE, 0, %3, %4, 0, NULL, NULL));"_s.arg(
                verb, array.onDevice, bytesOf(array), array.identifier));
            return;
        }
        m_out.add(
            u"CHECK(clEnqueue%1Image(queue, %2, CL_TRUE, origin, (size_t[]){%3%4}, 0, 0, %5, 0, NULL, NULL));"_s.arg(
                verb, array.onDevice, array.imageSizes.join(", "_L1), array.imageSizes.size() == 2 ? ", 1"_L1 : ""_L1,
                array.identifier));
    }

    void addUpload(const SharedArray &array)
    {
        const QString flags = array.isReadOnly ? u"CL_MEM_READ_ONLY"_s : u"CL_MEM_READ_WRITE"_s;
        const QStringList &sizes = array.imageSizes;
        QString call = u"clCreateBuffer(context, %1, %2, NULL"_s.arg(flags, bytesOf(array));
        if (!sizes.isEmpty()) {
            call =
                u"clCreateImage(context, %1,\n    &(cl_image_format){CL_%2, CL_%3},\n"
                "    &(cl_image_desc){.image_type = CL_MEM_OBJECT_IMAGE%4D, .image_width = %5, .image_height = %6%7},\n"
                "    NULL"_s.arg(flags, array.channelOrder, array.channelType, QString::number(sizes.size()), sizes[0],
                                 sizes[1], sizes.size() == 3 ? ", .image_depth = "_L1 + sizes[2] : QString());
        }
        create(u"MemObject"_s, u"cl_mem"_s, array.onDevice, call);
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
            const QString rest = argument.kind == JobArgument::Kind::Local ? u"%1, NULL"_s : u"sizeof %1, &%1"_s;
            m_out.add(
                u"CHECK(clSetKernelArg(%1, %2, %3));"_s.arg(launch.kernel, QString::number(index), rest.arg(value)));
        }
    }

    void addLaunch(const ExportedLaunch &launch)
    {
        const auto range = [this](const QString &name, const QStringList &sizes) {
            if (!sizes.isEmpty())
                m_out.add(u"const size_t %1[] = {%2};"_s.arg(name, sizes.join(", "_L1)));
            return sizes.isEmpty() ? u"NULL"_s : name;
        };
        m_out.comment(headingOf(ProgramPart::Launch).arg(launch.kernelName));
        m_out.open(u"{"_s);
        const QString global = range(u"global_size"_s, launch.global);
        const QString local = range(u"local_size"_s, launch.local);
        const QString offset = range(u"global_offset"_s, launch.offset);
        addArguments(launch, false);
        if (!launch.steps.isEmpty())
            m_out.open(u"for (int64_t step = 0; step < %1; ++step) {"_s.arg(launch.steps));
        addArguments(launch, true);
        m_out.add(u"CHECK(clEnqueueNDRangeKernel(queue, %1, %2, %3, %4, %5, 0, NULL, NULL));"_s.arg(
            launch.kernel, QString::number(launch.global.size()), offset, global, local));
        for (const auto &[first, second] : launch.swaps)
            m_out.add(u"swap_memory(&%1, &%2);"_s.arg(first, second));
        if (launch.hasManySteps)
            m_out.add(u"if (step % 1000 == 999)\n    CHECK(clFinish(queue));"_s);
        if (!launch.steps.isEmpty())
            m_out.close(u"}"_s);
        m_out.close(u"}"_s);
    }

    void addDownload(const SharedArray &array)
    {
        if (array.isReadOnly)
            return;
        addTransfer(array, u"Read"_s);
        addSummary(m_out, array, ProgramLanguage::C);
        m_out.add(u"if (settings.saves)\n    save(\"%1\", %2, %3);\n"_s.arg(array.resultFile, array.identifier,
                                                                            bytesOf(array)));
    }

    const Blueprint &m_print;
    Listing m_out{ProgramLanguage::C};
    QStringList m_releases;
};

} // namespace

QString cProgram(const Blueprint &blueprint)
{
    return CWriter(blueprint).write();
}

} // namespace clatelier
