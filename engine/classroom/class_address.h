// Where a class is found, and the code that lets one in.
#pragma once

#include <QHostAddress>

#include <vector>

namespace clatelier {

inline constexpr quint16 usualClassPort = 8737;

struct ClassAddress
{
    QString host;
    quint16 port = usualClassPort;
    /// As plainClassCode() gives it.
    QString code;

    /// Such as "192.168.1.7:8737".
    [[nodiscard]] QString hostAndPort() const;
    /// Of the web page. The code follows a #, so a browser does not send it in its request.
    [[nodiscard]] QString link() const;
};

/// `address` is a host, with or without a port, or a link; `code` may be empty if the link has one. Throws a Failure.
ClassAddress parseClassAddress(const QString &address, const QString &code);

/// Six letters and digits, none of which looks like another.
QString newClassCode();
/// In capitals, without spaces and dashes.
QString plainClassCode(const QString &typed);

struct NetworkChoice
{
    QString interfaceName;
    QHostAddress address;
};

/// The IPv4 addresses of the interfaces that are up, loopback last.
std::vector<NetworkChoice> networkChoices();

} // namespace clatelier
