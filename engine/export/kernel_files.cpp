#include "export/kernel_files.h"

#include "experiment/files.h"
#include "source/build_options.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>

namespace clatelier {

namespace {

/// Stands for a param while the options are parsed.
constexpr auto paramMark = "CLATELIER_PARAM_"_L1;

/// The #define and #undef lines, with marks for the params that can follow their constants.
QStringList markedMacros(const Evaluator &evaluator, const QStringList &plain)
{
    const QStringList names = evaluator.experiment().paramNames();
    QString options = evaluator.experiment().options;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Number value = evaluator.params().at(names[index]);
        const bool follows = value.isReal() ? std::isfinite(value.toReal()) : std::abs(value.toReal()) < 0x1p62;
        options.replace(u'{' + names[index] + u'}',
                        follows ? paramMark + QString::number(index) + u'_' : value.toString());
    }
    try {
        return evaluator.experiment().options.contains(paramMark) ? plain : parseBuildOptions(options).macroLines;
    } catch (const Failure &) {
        // A param is part of an option that is no macro.
        return plain;
    }
}

TextPattern patternOf(const QString &marked, const Evaluator &evaluator, Formulas &formulas)
{
    static const QRegularExpression mark(paramMark + uR"((\d+)_)"_s);
    if (evaluator.experiment().options.contains(paramMark))
        return {{marked}};
    TextPattern pattern{marked.split(mark)};
    for (const QRegularExpressionMatch &match : mark.globalMatch(marked)) {
        const QString name = evaluator.experiment().paramNames().at(match.captured(1).toInt());
        pattern.params.push_back(formulas.use(formulas.named(name, evaluator.params().at(name))));
    }
    return pattern;
}

void addOptions(KernelFiles &files, const Evaluator &evaluator, const QString &line, Formulas &formulas)
{
    static const QRegularExpression simple(uR"(^#define (\w+) ([\w.+-]+)$)"_s);
    const BuildOptions parsed = parseBuildOptions(line);
    const QStringList macros = markedMacros(evaluator, parsed.macroLines);
    QStringList options;
    if (files.texts.size() > 1)
        options.append(u"-I ."_s);
    if (macros.filter(simple) == macros)
        options += QStringList(macros).replaceInStrings(simple, u"-D\\1=\\2"_s);
    else
        files.defines = patternOf(macros.join(u'\n') + "\n#line 1\n"_L1, evaluator, formulas);
    files.options = patternOf((options + parsed.forDevice).join(u' '), evaluator, formulas);
}

} // namespace

KernelFiles gatherKernelFiles(const Evaluator &evaluator, const SourceInput &input, const FlatSource &flat,
                              FileNames &fileNames, Formulas &formulas)
{
    static const QRegularExpression included(uR"(\binclude\b.*?("[^"]+"|<[^>]+>))"_s);
    KernelFiles files{fileNames.take(QFileInfo(input.path).completeBaseName(), u".cl"_s)};
    std::map<QString, QString> nameOfPath = {{input.path, files.mainFile}};
    QStringList waiting = {input.path};
    while (!waiting.isEmpty()) {
        const QString path = waiting.takeFirst();
        const auto open = input.openFiles.find(path);
        QString text =
            path == input.path ? input.text : (open == input.openFiles.end() ? readTextFile(path).text : open->second);
        QStringList lines = text.remove(QChar::ByteOrderMark).replace("\r\n"_L1, "\n"_L1).split(u'\n');
        for (int line = 0; line < lines.size(); ++line) {
            const QRegularExpressionMatch match = included.match(lines[line]);
            const QString header = match.hasMatch() ? flat.headerAt({path, line + 1}) : QString();
            if (header.isEmpty())
                continue;
            if (!nameOfPath.contains(header)) {
                const QFileInfo file(header);
                nameOfPath[header] =
                    fileNames.take(file.completeBaseName(), file.suffix() == "cl"_L1 ? u".cl"_s : u".h"_s);
                waiting.append(header);
            }
            lines[line].replace(match.capturedStart(1), match.capturedLength(1), u'"' + nameOfPath[header] + u'"');
        }
        files.texts[nameOfPath[path]] = lines.join(u'\n');
    }
    addOptions(files, evaluator, input.options, formulas);
    return files;
}

} // namespace clatelier
