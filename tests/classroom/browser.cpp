#include "classroom/browser.h"

#include "classroom/class_fixture.h"
#include "system/machine.h"

#include <QNetworkProxy>
#include <QRegularExpression>

namespace clatelier {

Browser::Browser()
{
    QStringList options = u"--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
                          "--disable-component-update --disable-sync --disable-extensions --disable-dev-shm-usage "
                          "--no-proxy-server --remote-debugging-port=0 about:blank"_s.split(u' ');
    options << u"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"_s
            << "--user-data-dir="_L1 + m_profile.path();
    // Chromium does not start as root otherwise.
    if (currentUserId() == 0)
        options << u"--no-sandbox"_s;
    // Its socket would stay behind in the system's temporary folder.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"TMPDIR"_s, m_profile.path());
    m_process.setProcessEnvironment(environment);
    m_process.start(qEnvironmentVariable("CLATELIER_TEST_BROWSER", u"chromium"_s), options);
    QString said;
    QString link;
    waitUntil([&] {
        said += QString::fromUtf8(m_process.readAllStandardError());
        if (m_process.state() == QProcess::NotRunning)
            throw std::runtime_error("Chromium does not run: " + (m_process.errorString() + said).toStdString());
        link = QRegularExpression(uR"(ws://127\.0\.0\.1:\S+(?=\s))"_s).match(said).captured();
        return !link.isEmpty();
    });
    QObject::connect(&m_socket, &QWebSocket::textMessageReceived, [this](const QString &text) {
        const QJsonObject reply = jsonObject(text);
        m_replies[reply["id"_L1].toInt()] = reply;
    });
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.open(QUrl(link));
    waitUntil([this] { return m_socket.state() == QAbstractSocket::ConnectedState; });
    const QJsonValue page = call(u"Target.createTarget"_s, {{u"url"_s, u"about:blank"_s}}).value("targetId"_L1);
    m_session = call(u"Target.attachToTarget"_s, {{u"targetId"_s, page}, {u"flatten"_s, true}})
                    .value("sessionId"_L1)
                    .toString();
}

Browser::~Browser()
{
    m_process.terminate();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters)
{
    QJsonObject request = {{u"id"_s, ++m_lastCall}, {u"method"_s, method}, {u"params"_s, parameters}};
    if (!m_session.isEmpty())
        request["sessionId"_L1] = m_session;
    m_socket.sendTextMessage(jsonText(request));
    waitUntil([this] { return m_replies.contains(m_lastCall); });
    const QJsonObject reply = m_replies.at(m_lastCall);
    // A page that is being left has nothing to evaluate in.
    if (reply.contains("error"_L1) && method != "Runtime.evaluate"_L1)
        throw std::runtime_error(jsonText(reply).toStdString());
    return reply["result"_L1].toObject();
}

QString Browser::evaluate(const QString &expression)
{
    const QJsonObject reply = call(u"Runtime.evaluate"_s, {{u"expression"_s, u"String(%1)"_s.arg(expression)}});
    return reply["result"_L1]["value"_L1].toString();
}

} // namespace clatelier
