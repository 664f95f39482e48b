// Headless Chromium, driven through its DevTools protocol on loopback.
#pragma once

#include "support/scratch.h"

#include <QJsonObject>
#include <QProcess>
#include <QWebSocket>

namespace clatelier {

/// Throws where it cannot be started, or a call fails.
class Browser
{
public:
    Browser();
    Browser(const Browser &) = delete;
    Browser &operator=(const Browser &) = delete;
    ~Browser();

    QJsonObject call(const QString &method, const QJsonObject &parameters = {});
    /// The value of a JavaScript expression, as a string; empty where it throws.
    QString evaluate(const QString &expression);

private:
    Scratch m_profile;
    QProcess m_process;
    std::map<int, QJsonObject> m_replies;
    QWebSocket m_socket;
    QString m_session;
    int m_lastCall = 0;
};

} // namespace clatelier
