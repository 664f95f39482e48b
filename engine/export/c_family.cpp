#include "export/c_family.h"

namespace clatelier {

namespace {

QString openLoop(const HostArray &array)
{
    return u"for (int64_t i = 0; i < %1; ++i)"_s.arg(array.count);
}

void addFillLoop(Listing &listing, const HostArray &array)
{
    QStringList body;
    for (const auto &[name, value] : array.positions)
        body.append(u"const int64_t %1 = %2;"_s.arg(name, value));
    for (qsizetype leaf = 0; leaf < array.leaves.size(); ++leaf)
        body.append(u"%1 = %2;"_s.arg(array.type->access(array.identifier, u"i"_s, static_cast<std::size_t>(leaf)),
                                      array.leaves[leaf]));
    listing.open(openLoop(array) + (body.size() > 1 ? " {"_L1 : ""_L1));
    listing.add(body.join(u'\n'));
    listing.close(body.size() > 1 ? u"}"_s : QString());
}

QString printfName(ProgramLanguage language, const QString &name)
{
    return language == ProgramLanguage::C ? name : "std::"_L1 + name;
}

} // namespace

void addPreamble(Listing &listing, const Blueprint &blueprint)
{
    // In the main file, where the workbench finds them and can use a precompiled header.
    if (blueprint.language == ProgramLanguage::Cpp) {
        for (const QString &line :
             {u"#define CL_HPP_ENABLE_EXCEPTIONS"_s, u"#define CL_HPP_MINIMUM_OPENCL_VERSION 120"_s,
              u"#define CL_HPP_TARGET_OPENCL_VERSION 120"_s, u"#include <CL/opencl.hpp>"_s, QString()})
            listing.add(line);
    }
    listing.add(blueprint.language == ProgramLanguage::C ? u"#include \"support.h\""_s : u"#include \"support.hpp\""_s);
    if (std::ranges::any_of(blueprint.buffers, [](const SharedArray &array) {
            return std::ranges::count(array.type->data().leaves, Scalar::Half, &DataType::Leaf::scalar) > 0;
        }))
        listing.add(u"\n#include <CL/cl_half.h>"_s);
    for (const auto &type : blueprint.types)
        type->declare(listing);
    listing.pause();
}

void addConstants(Listing &listing, const Blueprint &blueprint)
{
    if (!blueprint.constants.empty())
        listing.comment(headingOf(ProgramPart::Constants));
    for (const auto &[identifier, value] : blueprint.constants) {
        const QString type =
            value.isReal ? u"double"_s : (value.literal && value.text.endsWith(u'u') ? u"uint64_t"_s : u"int64_t"_s);
        listing.add(u"const %1 %2 = %3;"_s.arg(type, identifier, value.text));
    }
}

void addHostArray(Listing &listing, const HostArray &array, ProgramLanguage language)
{
    const bool isC = language == ProgramLanguage::C;
    const QString &type = array.type->name();
    listing.add(u"const int64_t %1 = %2;"_s.arg(array.count, array.countValue));
    if (array.contents == HostArray::Contents::List) {
        listing.open(isC ? u"%1 %2[] = {"_s.arg(type, array.identifier)
                         : u"std::array<%1, %2> %3 = {{"_s.arg(type, array.count, array.identifier));
        listing.addItems(array.elements);
        listing.close(isC ? u"};"_s : u"}};"_s);
    } else {
        listing.add((isC ? u"%1 *%2 = allocate(%3, sizeof(%1));"_s : u"std::vector<%1> %2(%3);"_s)
                        .arg(type, array.identifier, array.count));
    }
    if (array.contents == HostArray::Contents::Fill)
        addFillLoop(listing, array);
    if (array.contents == HostArray::Contents::File)
        listing.add(
            u"load(\"%1\", %2%3, %4);"_s.arg(array.file, array.identifier, isC ? ""_L1 : ".data()"_L1, bytesOf(array)));
    listing.pause();
}

void addPattern(Listing &listing, const QString &variable, const TextPattern &pattern, ProgramLanguage language)
{
    constexpr qsizetype roomForANumber = 32;
    if (pattern.params.empty()) {
        listing.add(u"const char *%1 = %2;"_s.arg(variable, stringLiteral(pattern.pieces.first(), language)));
        return;
    }
    QString format = QString(pattern.pieces.first()).replace(u'%', "%%"_L1);
    QString values;
    qsizetype piece = 0;
    for (const Formula &param : pattern.params) {
        format += (param.isReal ? "%#.17g"_L1 : "%lld"_L1) + QString(pattern.pieces[++piece]).replace(u'%', "%%"_L1);
        values += ", "_L1 + (param.isReal ? ""_L1 : "(long long)"_L1) + param.text;
    }
    listing.add(u"char %1[%2];"_s.arg(variable).arg(format.toUtf8().size() + (roomForANumber * piece)));
    listing.add(u"%1(%2, sizeof %2, %3%4);"_s.arg(printfName(language, u"snprintf"_s), variable,
                                                  stringLiteral(format, language), values));
}

QString declareValue(Listing &listing, const PassedArgument &argument)
{
    if (argument.variable.isEmpty())
        return argument.code;
    listing.add(u"const %1 %2 = %3;"_s.arg(argument.type->name(), argument.variable, argument.code));
    return argument.variable;
}

void addSummary(Listing &listing, const SharedArray &array, ProgramLanguage language)
{
    constexpr std::size_t mostLeaves = 8;
    const std::vector<DataType::Leaf> &leaves = array.type->data().leaves;
    QStringList formats;
    QString values;
    for (std::size_t leaf = 0; leaf < std::min(leaves.size(), mostLeaves); ++leaf) {
        const Scalar scalar = leaves[leaf].scalar;
        QString value = array.type->access(array.identifier, u"i"_s, leaf);
        if (scalar == Scalar::Half)
            value = u"cl_half_to_float(%1)"_s.arg(value);
        else if (sizeOf(scalar) == 8 && !isFloating(scalar))
            value.prepend(isSigned(scalar) ? "(long long)"_L1 : "(unsigned long long)"_L1);
        formats.append(isFloating(scalar)
                           ? u"%g"_s
                           : (sizeOf(scalar) == 8 ? "%ll"_L1 : "%"_L1) + (isSigned(scalar) ? u"d"_s : u"u"_s));
        values += ", "_L1 + value;
    }
    if (leaves.size() > mostLeaves)
        formats.append(u"..."_s);
    const QString format = QString(array.name).replace(u'%', "%%"_L1) + "[%d] = "_L1 + formats.join(u' ') + u'\n';
    listing.open(u"for (int i = 0; i < %1 && i < 5; ++i)"_s.arg(array.count));
    listing.add(u"%1(%2, i%3);"_s.arg(printfName(language, u"printf"_s), stringLiteral(format, language), values));
    listing.close();
}

QString bytesOf(const HostArray &array)
{
    return u"%1 * sizeof(%2)"_s.arg(array.count, array.type->name());
}

} // namespace clatelier
