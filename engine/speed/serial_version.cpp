#include "speed/serial_version.h"

#include "experiment/launch_guess.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace clatelier {

namespace {

/// The constant stands in for the parameter of that name in kernels that are not launched.
constexpr auto serialPrelude = uR"(typedef struct { size_t id[3], size[3], group[3], first[3]; uint rank; } SerialItem;
constant SerialItem serial_item = {{0, 0, 0}, {1, 1, 1}, {1, 1, 1}, {0, 0, 0}, 1};
#define get_work_dim() serial_item.rank
#define get_global_id(d) (serial_item.first[d] + serial_item.id[d])
#define get_global_size(d) serial_item.size[d]
#define get_global_offset(d) serial_item.first[d]
#define get_local_id(d) (serial_item.id[d] % serial_item.group[d])
#define get_local_size(d) serial_item.group[d]
#define get_group_id(d) (serial_item.id[d] / serial_item.group[d])
#define get_num_groups(d) (serial_item.size[d] / serial_item.group[d])
)";

/// Expands after `kernel void` in the kernel's own heading, and turns the body that follows into a function.
/// %1 is the kernel, %2 the macro's parameters, %3 the same with a comma, and %4 the kernel's arguments with a comma.
constexpr auto serialWrapper =
    u"#define %1(%2) serial_heading_of_%1(void) {} "
    "static void serial_body_of_%1(%3 SerialItem serial_item); "
    "kernel void %1(%3 ulong4 serial_size, ulong4 serial_group, ulong4 serial_first) { "
    "SerialItem serial = {{0, 0, 0}, {serial_size.x, serial_size.y, serial_size.z}, "
    "{serial_group.x, serial_group.y, serial_group.z}, {serial_first.x, serial_first.y, serial_first.z}, "
    "(uint)serial_size.w}; "
    "for (serial.id[2] = 0; serial.id[2] < serial_size.z; ++serial.id[2]) "
    "for (serial.id[1] = 0; serial.id[1] < serial_size.y; ++serial.id[1]) "
    "for (serial.id[0] = 0; serial.id[0] < serial_size.x; ++serial.id[0]) serial_body_of_%1(%4 serial); } "
    "static void serial_body_of_%1(%3 SerialItem serial_item)\n";

QString wrapperOf(const KernelSignature &kernel)
{
    QStringList declarations;
    QString arguments;
    for (const KernelParameter &parameter : kernel.parameters) {
        declarations.append(u"serial_p%1"_s.arg(declarations.size()));
        arguments += QString::fromStdString(parameter.name) + u',';
    }
    const QString list = declarations.join(u',');
    return QString::fromUtf16(serialWrapper)
        .arg(QString::fromStdString(kernel.name), list.isEmpty() ? u"serial_none"_s : list,
             list.isEmpty() ? list : list + u',', arguments);
}

/// Three sizes, and then how many were given.
Value paddedSizes(const Value &sizes, const QString &otherwise)
{
    QStringList items;
    for (const Value &size : sizes.items)
        items.append(size.toText());
    const QString count = QString::number(items.size());
    items.resize(3, otherwise);
    return Value::list(items << count);
}

[[noreturn]] void refuseSerial(const Text &why, const Place &place)
{
    throw Failure(badInput("no-serial-version", why, Text::tr("Write a serial kernel, and name it as the serial one."))
                      .at(place));
}

/// A character for each byte, with spaces for comments and strings.
QString codeOnly(const std::string &source)
{
    static const QRegularExpression prose(uR"(//[^\n]*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')"_s);
    const QString text = QString::fromLatin1(source.data(), std::ssize(source));
    QString code = text;
    for (const QRegularExpressionMatch &match : prose.globalMatch(text))
        code.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
    return code;
}

void checkIndependence(const CheckedSource &source, const std::set<QString> &launched)
{
    static const QRegularExpression token(
        uR"([{}]|\b(?:(barrier|\w*work_group_\w+|\w*sub_group_\w+)|(get_(?:global|local|group|num|work)_\w+))\s*\()"_s);
    const QString code = codeOnly(source.flat.text());
    const KernelSignature *within = nullptr;
    qsizetype lastEnd = 0;
    int depth = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(code)) {
        const qsizetype offset = match.capturedStart();
        if (code[offset] == u'{' && depth++ == 0) {
            const auto found = std::ranges::find_if(source.kernels, [&](const KernelSignature &kernel) {
                return kernel.range.begin >= lastEnd && kernel.range.begin < offset;
            });
            within = found == source.kernels.end() ? nullptr : &*found;
        } else if (code[offset] == u'}' && --depth == 0) {
            lastEnd = offset;
        } else if (depth == 0 || (within != nullptr && !launched.contains(QString::fromStdString(within->name)))) {
            continue;
        } else if (match.hasCaptured(1)) {
            refuseSerial(Text::tr("One work-item cannot do the work of all in turn, since they meet at `%1`.")
                             .args(match.captured(1)),
                         source.flat.placeOf(offset));
        } else if (match.hasCaptured(2) && within == nullptr) {
            refuseSerial(Text::tr("One work-item cannot do the work of all in turn, since `%1` is called outside the "
                                  "kernel.")
                             .args(match.captured(2)),
                         source.flat.placeOf(offset));
        }
    }
}

} // namespace

Experiment onOneWorkItem(Experiment experiment)
{
    for (LaunchSpec &launch : experiment.launches) {
        launch.global = launch.local = Value::list({u"1"_s});
        launch.offset = {};
    }
    return experiment;
}

Experiment serialVersionOf(Experiment experiment, std::map<QString, QString> &openFiles, const std::stop_token &stop)
{
    const CheckedSource source = SourceService().check(sourceOf(experiment, openFiles), stop);
    if (hasError(source.findings))
        throw Failure(*std::ranges::find_if(source.findings, &Finding::isError));
    std::set<QString> launched;
    for (LaunchSpec &launch : experiment.launches) {
        launched.insert(launch.kernel);
        launch.args.set(u"serial_size"_s, paddedSizes(launch.global, u"1"_s));
        launch.args.set(u"serial_group"_s, paddedSizes(launch.local, u"1"_s));
        launch.args.set(u"serial_first"_s, paddedSizes(launch.offset, u"0"_s));
    }
    checkIndependence(source, launched);
    QString text = QString::fromUtf16(serialPrelude);
    for (const KernelSignature &kernel : source.kernels) {
        if (!launched.contains(QString::fromStdString(kernel.name)))
            continue;
        if (!kernel.localVariables.empty() ||
            std::ranges::count(kernel.parameters, KernelParameter::Kind::Local, &KernelParameter::kind) > 0) {
            refuseSerial(Text::tr("One work-item cannot do the work of all in turn, since they share local memory."),
                         source.flat.placeOf(kernel.range.begin));
        }
        text += wrapperOf(kernel);
    }
    const QString original = experiment.sourcePath();
    experiment.source = original + ".serial"_L1;
    openFiles[experiment.sourcePath()] = text + "#include \"%1\"\n"_L1.arg(QFileInfo(original).fileName());
    return onOneWorkItem(std::move(experiment));
}

} // namespace clatelier
