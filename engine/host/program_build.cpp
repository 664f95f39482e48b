#include "host/program_build.h"

#include "devices/host_tools.h"
#include "experiment/files.h"
#include "host/build_cache.h"
#include "host/compiler_output.h"
#include "host/tool_runs.h"
#include "system/machine.h"

#include <QDateTime>
#include <QRegularExpression>

namespace clatelier {

namespace {

/// Headers that tutorials include and today's systems lack. They count only where the system has none of the name.
constexpr auto standInHeaders = std::to_array<std::pair<const char *, const char *>>({
    {"OpenCL/opencl.h", "#include <CL/opencl.h>\n"},
    {"OpenCL/cl.h", "#include <CL/cl.h>\n"},
    {"CL/cl2.hpp", "#include <CL/opencl.hpp>\n"},
    {"CL/cl.hpp",
     "#pragma once\n"
     "#ifdef __CL_ENABLE_EXCEPTIONS\n#define CL_HPP_ENABLE_EXCEPTIONS\n#undef __CL_ENABLE_EXCEPTIONS\n#endif\n"
     "#define CL_HPP_TARGET_OPENCL_VERSION 120\n#define CL_HPP_MINIMUM_OPENCL_VERSION 110\n"
     "#define CL_HPP_CL_1_2_DEFAULT_BUILD\n#define CL_HPP_ENABLE_SIZE_T_COMPATIBILITY\n"
     "#define CL_HPP_ENABLE_PROGRAM_CONSTRUCTION_FROM_ARRAY_COMPATIBILITY\n"
     "#include <CL/opencl.hpp>\n"
     "namespace cl { template <typename... Ts> using make_kernel = KernelFunctor<Ts...>; }\n"},
});

/// The warnings are those that point at a fault rather than at a matter of taste.
QStringList ownOptions()
{
    return u"-g1 -pthread -Wall -Wno-unused -Wno-unused-result -Wno-sign-compare -Wno-deprecated-declarations "
           "-Wno-unknown-pragmas -Wno-ignored-attributes -Wno-misleading-indentation -Wno-comment -Wno-missing-braces "
           "-fdiagnostics-color=never -ftabstop=1"_s.split(u' ');
}

/// The preprocessor lines with which `text` begins, up to CLHPP, if they bring in nothing of the user's. Without the
/// comments between them, so that programs share it.
QString systemPreambleOf(const QString &text, const ProgramText &statements)
{
    static const QRegularExpression clhpp(uR"(<CL/(cl|cl2|opencl)\.hpp>)"_s);
    const QStringList lines = text.split(u'\n');
    QString preamble;
    int depth = 0;
    for (const Statement &statement : statements.statements()) {
        const QString directive = statement.startsWith({"#"}) ? statement.textAt(1) : QString();
        if (directive.isEmpty() || (directive == "include"_L1 && statement.textAt(2) != "<"_L1))
            break;
        depth += directive.startsWith("if"_L1) ? 1 : directive == "endif"_L1 ? -1 : 0;
        const int first = statement.tokens.front().line;
        preamble += lines.mid(first - 1, statement.tokens.back().line - first + 1).join(u'\n') + u'\n';
        if (depth == 0 && preamble.contains(clhpp))
            return preamble;
    }
    return {};
}

/// Whether a function's head or a variable's definition has `name`.
bool definesAtTopLevel(const ProgramText &text, const QString &name)
{
    for (int index = 0; index < text.size(); ++index) {
        const Statement &statement = text[index];
        const bool isTop = statement.parent == noIndex || text[statement.parent].startsWith({"namespace", "extern"});
        if (!isTop || statement.startsWith({"#", "extern", "static"}) || statement.mentionsOf(name).empty())
            continue;
        const bool isPrototype = statement.tokens.back() == ")"_L1 && text.endOf(index) == index + 1;
        if (!isPrototype)
            return true;
    }
    return false;
}

/// The files that a rule of `-MMD` names.
QStringList prerequisitesIn(QString rule)
{
    static const QRegularExpression name(uR"((?:\\[ #]|\S)+)"_s);
    static const QRegularExpression escape(uR"(\\([ #])|\$(\$))"_s);
    QStringList names;
    rule = rule.remove("\\\n"_L1).section(": "_L1, 1);
    for (const QRegularExpressionMatch &match : name.globalMatch(rule))
        names.append(match.captured().replace(escape, u"\\1\\2"_s));
    return names;
}

class ProgramBuilder
{
public:
    ProgramBuilder(const ProgramFiles &files, const QStringList &options, std::stop_token stop)
        : m_files(files), m_stop(std::move(stop)), m_target(files.scratchPath(u"program"_s))
    {
        static const QRegularExpression forLinker(uR"(^-(l|L|Wl,)|\.(a|o|so)$)"_s);
        for (const QString &option : options)
            (option.contains(forLinker) ? m_linkOptions : m_options).append(option);
        if (files.textOf(files.mainFile()).contains("omp.h>"_L1))
            m_options.append(u"-fopenmp"_s);
        m_siblings = QDir(files.workingFolder()).entryList(QDir::Files);
        m_siblings.removeIf([&files](const QString &name) {
            return name == files.mainName() ||
                   programLanguageOf(name).value_or(ProgramLanguage::Python) == ProgramLanguage::Python;
        });
    }

    BuiltProgram build()
    {
        const QString key =
            cacheKeyOf(identityOf(m_files.language()) + m_linkOptions + m_siblings +
                       QStringList{layerPath(), m_files.mainName(), m_files.textOf(m_files.mainFile())});
        if (const auto said = usesCache() ? fetchProgram(key, m_files.workingFolder(), m_target) : std::nullopt)
            return {m_target, *said, findingsInCompilerOutput(*said, false, m_files), true};

        for (const auto &[name, text] : standInHeaders) {
            const QString path = m_files.scratchPath("include/"_L1 + QLatin1StringView(name));
            QDir().mkpath(QFileInfo(path).path());
            writeFile(path, QByteArray(text));
        }
        const bool isBuilt = compile(m_files.mainName()) && link();
        if (isBuilt && usesCache())
            keepProgram(key, m_files.workingFolder(), m_inputs, m_target, m_output);
        return {isBuilt ? m_target : QString(), m_output, findingsInCompilerOutput(m_output, !isBuilt, m_files)};
    }

private:
    /// It could hand what one person's build has read or made to the next.
    [[nodiscard]] bool usesCache() const { return m_files.foreignFolder().isEmpty(); }

    [[nodiscard]] QStringList compilerFor(ProgramLanguage language) const
    {
        QStringList words = findCompiler(language, m_files) + ownOptions() + m_options + carriedCompileOptions();
        if (language == ProgramLanguage::Cpp)
            words.removeIf([](const QString &word) { return word.startsWith("-std="_L1) && !word.contains(u'+'); });
        else
            words.removeIf([](const QString &word) { return word.startsWith("-std="_L1) && word.contains(u'+'); });
        return words;
    }

    /// Changes when the compiler or OpenCL's headers are updated.
    [[nodiscard]] QStringList identityOf(ProgramLanguage language) const
    {
        QStringList identity = compilerFor(language);
        for (const QString &path : {identity.front(), u"/usr/include/CL"_s})
            identity.append(QString::number(QFileInfo(path).lastModified().toSecsSinceEpoch()));
        return identity << qEnvironmentVariable("CPATH");
    }

    /// CLHPP takes seconds to compile, and far less from a precompiled header. Empty where that cannot be used.
    [[nodiscard]] QString precompiledHeaderFor(const QString &source) const
    {
        const QString file = m_files.userPath(source);
        const QString preamble = systemPreambleOf(m_files.textOf(file), m_files.statementsOf(file));
        if (!usesCache() || preamble.isEmpty() || preamble.contains("<CL/cl.hpp>"_L1) ||
            !m_files.list({u"*cl*.hpp"_s}).isEmpty())
            return {};
        const QString key = cacheKeyOf(identityOf(ProgramLanguage::Cpp) << preamble);
        if (const QString kept = fetchPrecompiledHeader(key); !kept.isEmpty())
            return kept;
        const QString header = m_files.scratchPath(key + ".h"_L1);
        writeFile(header, preamble.toUtf8());
        const QStringList words = {u"-x"_s, u"c++-header"_s, header, u"-o"_s, header + ".gch"_L1};
        if (!runTool(compilerFor(ProgramLanguage::Cpp) + words, m_files, m_stop).isSuccess)
            return {};
        // Clang's depends on the header's own path and time, so only GCC's can move to the cache.
        if (QFile made(header + ".gch"_L1); made.open(QIODevice::ReadOnly) && made.read(4) == "gpch")
            keepPrecompiledHeader(key, header, made.fileName());
        return header;
    }

    bool compile(const QString &source)
    {
        const ProgramLanguage language = programLanguageOf(source).value();
        const QString object = m_files.scratchPath(u"%1.o"_s.arg(m_objects.size()));
        QStringList words = compilerFor(language);
        words << u"-I."_s << u"-Iinclude"_s << u"-idirafter"_s << m_files.scratchPath(u"include"_s)
              << u"-fdebug-prefix-map=%1=."_s.arg(m_files.workingFolder());
        // From a stand-in, "../../common/util.h" would lead nowhere.
        if (const QString home = m_files.homeFolder(); !home.isEmpty() && home != m_files.workingFolder())
            words << u"-iquote"_s << home;
        const QString header = language == ProgramLanguage::Cpp ? precompiledHeaderFor(source) : QString();
        if (!header.isEmpty())
            words << u"-include"_s << header;
        if (language == ProgramLanguage::Cpp)
            m_linker = language;
        words << u"-MMD"_s << u"-MT"_s << u"object"_s << u"-MF"_s << object + ".d"_L1 << u"-o"_s << object << u"-c"_s
              << (source.startsWith(u'-') || source.startsWith(u'@') ? "./"_L1 + source : source);
        const ToolReply reply = runTool(words, m_files, m_stop);
        m_output += reply.output;
        if (!reply.isSuccess)
            return false;
        m_objects.append(object);
        for (const QString &input : prerequisitesIn(readTextFile(object + ".d"_L1).text)) {
            if (header.isEmpty() || !input.startsWith(header))
                m_inputs.append(QDir::cleanPath(input));
        }
        m_inputs.removeIf([this](const QString &input) { return input.startsWith(m_files.scratchPath()); });
        return true;
    }

    /// The source beside the program that is most likely to define one of `names`; empty if there is none.
    [[nodiscard]] QString siblingWith(const QStringList &names) const
    {
        QString found;
        for (const QString &sibling : m_siblings) {
            const ProgramText &text = m_files.statementsOf(m_files.userPath(sibling));
            const auto defines = [&text](const QString &name) { return definesAtTopLevel(text, name); };
            if (m_inputs.contains(sibling) || defines(u"main"_s) || std::ranges::none_of(names, defines))
                continue;
            const QString stem = QFileInfo(sibling).completeBaseName();
            if (m_inputs.contains(stem + ".h"_L1) || m_inputs.contains(stem + ".hpp"_L1))
                return sibling;
            if (found.isEmpty())
                found = sibling;
        }
        return found;
    }

    bool link()
    {
        for (;;) {
            // With the layer, which can then place a crash that comes before the first call of OpenCL.
            const QStringList libraries =
                carriedLinkOptions() + QStringList{u"-lOpenCL"_s, u"-lm"_s, u"-Wl,--no-as-needed"_s, layerPath()};
            const ToolReply reply = runTool(
                compilerFor(m_linker) + m_objects + m_linkOptions + libraries << u"-o"_s << m_target, m_files, m_stop);
            const QString sibling = reply.isSuccess ? QString() : siblingWith(undefinedNamesIn(reply.output));
            if (sibling.isEmpty()) {
                m_output += reply.output;
                return reply.isSuccess;
            }
            if (!compile(sibling))
                return false;
        }
    }

    const ProgramFiles &m_files;
    std::stop_token m_stop;
    QString m_target;
    QStringList m_options;
    QStringList m_linkOptions;
    QStringList m_siblings;
    ProgramLanguage m_linker = ProgramLanguage::C;
    QStringList m_objects;
    /// The user's files that have been compiled or included.
    QStringList m_inputs;
    QString m_output;
};

} // namespace

QString layerPath()
{
    const QString path = QFile::decodeName(helperPath("libclatelier-layer.so").c_str());
    if (!QFile::exists(path))
        throw Failure(badInput("layer-missing", Text::tr("A part of Clatelier is missing."),
                               Text::tr("Build or install Clatelier again."))
                          .quoting(path));
    return path;
}

BuiltProgram buildProgram(const ProgramFiles &files, const QStringList &options, const std::stop_token &stop)
{
    return ProgramBuilder(files, options, stop).build();
}

} // namespace clatelier
