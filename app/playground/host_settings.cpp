#include "playground/host_settings.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSettings>

namespace clatelier {

namespace {

QString settingsKeyOf(const QString &path)
{
    return "hostPrograms/"_L1 +
           QString::fromLatin1(QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex());
}

} // namespace

void HostSettings::applyTo(HostOrder &order) const
{
    order.arguments = QProcess::splitCommand(arguments);
    order.compilerOptions = QProcess::splitCommand(compilerOptions);
    // A line that is typed at a terminal has its end.
    order.input = (input.isEmpty() || input.endsWith(u'\n') ? input : input + u'\n').toUtf8();
    for (const QString &word : QProcess::splitCommand(environment)) {
        if (word.indexOf(u'=') < 1) {
            throw Failure(badInput("bad-environment", Text::tr("`%1` sets no environment variable.").args(word),
                                   Text::tr("Write `NAME=value`, with double quotes around a value that has blanks.")));
        }
        order.environment[word.section(u'=', 0, 0)] = word.section(u'=', 1);
    }
}

QString HostSettings::snapshot() const
{
    const QJsonObject fields{{u"arguments"_s, arguments},
                             {u"compilerOptions"_s, compilerOptions},
                             {u"environment"_s, environment},
                             {u"input"_s, input}};
    return QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact));
}

HostSettings HostSettings::fromSnapshot(const QString &snapshot)
{
    const QJsonObject fields = QJsonDocument::fromJson(snapshot.toUtf8()).object();
    return {fields[u"arguments"].toString(), fields[u"compilerOptions"].toString(), fields[u"environment"].toString(),
            fields[u"input"].toString()};
}

void HostSettings::storeFor(const QString &path) const
{
    if (*this == HostSettings())
        QSettings().remove(settingsKeyOf(path));
    else
        QSettings().setValue(settingsKeyOf(path), snapshot());
}

HostSettings HostSettings::storedFor(const QString &path)
{
    return fromSnapshot(QSettings().value(settingsKeyOf(path)).toString());
}

} // namespace clatelier
