// A port of the test's own on loopback, for showing who can reach it.
#pragma once

#include "system/descriptor.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include <stdexcept>

namespace clatelier {

class LoopbackListener
{
public:
    LoopbackListener()
    {
        socklen_t size = sizeof m_address;
        auto *general = reinterpret_cast<sockaddr *>(&m_address);
        if (::bind(m_socket.number(), general, size) != 0 || ::listen(m_socket.number(), 2) != 0 ||
            ::getsockname(m_socket.number(), general, &size) != 0)
            throw std::runtime_error("no port on loopback");
    }

    [[nodiscard]] int port() const { return ntohs(m_address.sin_port); }

private:
    Descriptor m_socket{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    sockaddr_in m_address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
};

} // namespace clatelier
