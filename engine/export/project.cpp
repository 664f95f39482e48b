#include "export/project.h"

#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "experiment/saving.h"
#include "export/blueprint.h"
#include "runtime/launch_checks.h"
#include "runtime/run_stages.h"

#include <QDir>

namespace clatelier {

namespace {

struct Toolchain
{
    QString main;
    QString support;
    /// What the program needs, as Debian calls it.
    QString packages;
    /// Empty where nothing is built.
    QString makefile;
    QString (*write)(const Blueprint &);
};

Toolchain toolchainOf(ProgramLanguage language)
{
    // A fused multiply-add would change the last bit of some inputs.
    const auto makefile = [](const QString &compiler, const QString &flags, const QString &standard,
                             const QString &sources) {
        return u"%2 ?= -O2 -Wall -Wextra\nLDLIBS ?= -lOpenCL -lm\n\nmain: %4\n"
               "\t$(%1) -std=%3 -ffp-contract=off $(CPPFLAGS) $(%2) -o $@ $< $(LDFLAGS) $(LDLIBS)\n\n"
               "run: main\n\t./main\n\nclean:\n\trm -f main\n\n.PHONY: run clean\n"_s.arg(compiler, flags, standard,
                                                                                          sources);
    };
    if (language == ProgramLanguage::C)
        return {u"main.c"_s, u"support.h"_s, u"gcc make ocl-icd-opencl-dev"_s,
                makefile(u"CC"_s, u"CFLAGS"_s, u"c11"_s, u"main.c support.h"_s), cProgram};
    if (language == ProgramLanguage::Cpp)
        return {u"main.cpp"_s, u"support.hpp"_s, u"g++ make ocl-icd-opencl-dev opencl-clhpp-headers"_s,
                makefile(u"CXX"_s, u"CXXFLAGS"_s, u"c++17"_s, u"main.cpp support.hpp"_s), cppProgram};
    return {u"main.py"_s, u"support.py"_s, u"python3-pyopencl"_s, {}, pythonProgram};
}

QString readmeOf(const Blueprint &blueprint, const Toolchain &tools)
{
    const QString command = tools.makefile.isEmpty() ? u"python3 main.py"_s : u"./main"_s;
    QStringList parts = {
        "# "_L1 + blueprint.sources.mainFile.chopped(3),
        Text::tr("`%1` is the host program for the kernels in `%2`, and `%3` holds its helpers. Run it in this folder:")
            .args(tools.main, blueprint.sources.mainFile, tools.support)
            .toString(),
        u"```sh\n%1%2\n```"_s.arg(tools.makefile.isEmpty() ? ""_L1 : "make\n"_L1, command),
        Text::tr("It needs an OpenCL driver and, on Debian or Ubuntu, the packages `%1`.")
            .args(tools.packages)
            .toString(),
        Text::tr("It takes the first GPU, or else the first device. `--list` lists the devices, and `--device` chooses "
                 "one by its number, by part of its name, or as `cpu` or `gpu`. `--save` writes each result to a file "
                 "`NAME.out.bin`, as the bytes that the device holds.")
            .toString()};
    if (!blueprint.dataFiles.empty()) {
        parts.append(Text::tr("The `.bin` files hold inputs as the bytes that the device gets. They do not follow a "
                              "change of the params.")
                         .toString());
    }
    return parts.join("\n\n"_L1) + u'\n';
}

} // namespace

std::pair<QString, QString> supportFileOf(ProgramLanguage language)
{
    const auto resource = [](const QString &file) { return readTextFile(u":/export/support/%1.in"_s.arg(file)).text; };
    const QString name = toolchainOf(language).support;
    return {name, resource(name).replace("@SHARED@\n"_L1, resource(u"shared.h"_s))};
}

Project exportProject(const ExportOrder &order, SourceService &sources, const std::stop_token &stop)
{
    const Evaluator evaluator(order.experiment);
    const SourceInput input = sourceOf(order.experiment, order.openFiles);
    const CheckedSource source = sources.check(input, stop);
    if (const auto error = std::ranges::find_if(source.findings, &Finding::isError); error != source.findings.end())
        throw Failure(*error);
    requireKernels(source, order.experiment);
    const JobPlan plan = planJob(evaluator, source, BufferMaker().make(evaluator, source.types, {}, stop));
    for (std::size_t index = 0; index < plan.launches.size(); ++index)
        blaming(plan.launches[index].place, [&] { checkDimensions(plan.request.launches[index]); });

    const Blueprint blueprint = drawBlueprint(evaluator, input, source.flat, plan, order.language);
    const Toolchain tools = toolchainOf(order.language);
    Project project = blueprint.dataFiles;
    for (const auto &[name, text] : blueprint.sources.texts)
        project[name] = text.toUtf8();
    project[tools.main] = tools.write(blueprint).toUtf8();
    project[tools.support] = supportFileOf(order.language).second.toUtf8();
    project[u"README.md"_s] = readmeOf(blueprint, tools).toUtf8();
    if (!tools.makefile.isEmpty())
        project[u"Makefile"_s] = tools.makefile.toUtf8();
    return project;
}

QStringList clashesIn(const QString &folder, const Project &project)
{
    QStringList names;
    for (const auto &[name, bytes] : project) {
        const QFileInfo info(QDir(folder), name);
        QFile file(info.filePath());
        const bool isSame =
            info.isFile() && info.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
        if (!isSame && (info.exists() || info.isSymLink()))
            names.append(name);
    }
    return names;
}

Text clashNote(const QString &folder, const QStringList &clashes)
{
    return Text::tr("%1 already holds other files of these names: %2.").args(folder, clashes.join(", "_L1));
}

Text exportedNote(const QString &folder)
{
    return Text::tr("The project is in %1. Its README.md says how to run it.").args(folder);
}

void writeProject(const QString &folder, const Project &project, bool mayReplace, bool isForeign)
{
    const bool needsMark = isForeign && foreignFolderOf(folder).isEmpty();
    if (needsMark && !QDir(folder).isEmpty())
        throw Failure(
            badInput("folder-in-use", Text::tr("Code from someone else goes only into a new or empty folder.")));
    const QStringList clashes = clashesIn(folder, project);
    if (!clashes.isEmpty() && !mayReplace) {
        throw Failure(badInput("would-overwrite", clashNote(folder, clashes),
                               Text::tr("Choose another folder, or add `--force` to replace them.")));
    }
    makeFolder(folder);
    if (needsMark)
        markAsForeign(folder);
    std::map<QString, QByteArray> changed;
    for (const auto &[name, bytes] : project) {
        const QString path = QDir(folder).filePath(name);
        if (clashes.contains(name) || !QFileInfo::exists(path))
            changed[path] = bytes;
    }
    saveFiles(changed);
}

} // namespace clatelier
