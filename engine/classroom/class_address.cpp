#include "classroom/class_address.h"

#include "findings/finding.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QUrl>

namespace clatelier {

namespace {

constexpr auto codeLetters = "23456789ACDEFHJKMNPQRTUVWXY"_L1;
constexpr qsizetype codeLength = 6;

} // namespace

QString ClassAddress::hostAndPort() const
{
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

QString ClassAddress::link() const
{
    return u"http://%1/#%2"_s.arg(hostAndPort(), code);
}

ClassAddress parseClassAddress(const QString &address, const QString &code)
{
    const QString typed = address.trimmed();
    const QUrl url(typed.contains("://"_L1) ? typed : "http://"_L1 + typed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0) {
        throw Failure(badInput("bad-class-address",
                               Text::tr("Type the address as the lecturer shows it, such as `192.168.1.7:8737`.")));
    }
    ClassAddress parsed{url.host(), static_cast<quint16>(url.port(usualClassPort)),
                        plainClassCode(url.fragment().isEmpty() ? code : url.fragment())};
    if (parsed.code.size() != codeLength)
        throw Failure(badInput("bad-class-code", Text::tr("A class code has six letters and digits.")));
    return parsed;
}

QString newClassCode()
{
    QString code;
    while (code.size() < codeLength)
        code += codeLetters.at(QRandomGenerator::system()->bounded(codeLetters.size()));
    return code;
}

QString plainClassCode(const QString &typed)
{
    return typed.toUpper().removeIf([](QChar letter) { return letter.isSpace() || letter == u'-'; });
}

std::vector<NetworkChoice> networkChoices()
{
    std::vector<NetworkChoice> choices;
    for (const QNetworkInterface &network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry &entry : network.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                choices.push_back({network.humanReadableName(), entry.ip()});
        }
    }
    std::ranges::stable_sort(choices, {}, [](const NetworkChoice &choice) { return choice.address.isLoopback(); });
    return choices;
}

} // namespace clatelier
