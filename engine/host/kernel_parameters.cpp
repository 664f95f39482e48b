#include "host/kernel_parameters.h"

#include "experiment/data_type.h"
#include "host/program_text.h"

#include <QRegularExpression>

namespace clatelier {

namespace {

WrittenParameter parameterOf(ProgramTokens tokens)
{
    WrittenParameter parameter;
    for (const ProgramToken &token : tokens) {
        const bool isJoined = parameter.declaration.isEmpty() || parameter.declaration.endsWith(u'*');
        parameter.declaration += isJoined ? token.text : u' ' + token.text;
        if (token.kind == ProgramToken::Kind::Word)
            parameter.name = token.text;
        if (!parameter.isPointer && (token == "const"_L1 || token == "constant"_L1 || token == "__constant"_L1))
            parameter.isConst = true;
        parameter.isPointer = parameter.isPointer || token == "*"_L1;
    }
    static const QRegularExpression builtIn(
        uR"(\b(unsigned )?(u?(?:char|short|int|long)|float|double)(2|3|4|8|16)?\b(?=[\w ]*\*))"_s);
    if (const QRegularExpressionMatch match = builtIn.match(parameter.declaration); match.hasMatch()) {
        parameter.elementType = match.captured();
        parameter.elementBytes = DataType::named(match.captured(2) + match.captured(3)).size;
    }
    return parameter;
}

} // namespace

std::map<QString, std::vector<WrittenParameter>> writtenKernelsIn(const QString &source)
{
    std::map<QString, std::vector<WrittenParameter>> kernels;
    QStringList doubled;
    const ProgramText text(source, false);
    for (int index = 0; index < text.size(); ++index) {
        const Statement &head = text[index];
        const std::vector<std::size_t> voids = head.mentionsOf(u"void"_s);
        if (head.parent != noIndex || voids.empty() ||
            (head.mentionsOf(u"kernel"_s).empty() && head.mentionsOf(u"__kernel"_s).empty()))
            continue;
        const QString name = head.textAt(voids.front() + 1);
        if (kernels.contains(name))
            doubled.append(name);
        std::ranges::transform(head.argumentsOf(name), std::back_inserter(kernels[name]), parameterOf);
    }
    for (const QString &name : doubled)
        kernels.erase(name);
    return kernels;
}

} // namespace clatelier
