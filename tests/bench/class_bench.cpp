// class_bench [CLIENTS [SECONDS]]: how soon a class on loopback sees the lecturer's edits, at ten a second. Its peer is
// a bare QWebSocketServer that sends a message of the same size to as many bare sockets.
#include "classroom/class_client.h"
#include "classroom/class_server.h"

#include <QCoreApplication>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThread>
#include <QWebSocket>

#include <iostream>

namespace clatelier {

namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

void runEventsUntil(const std::function<bool()> &condition, milliseconds patience = milliseconds(60'000))
{
    QEventLoop loop;
    QTimer tick;
    const QDeadlineTimer deadline(patience);
    QObject::connect(&tick, &QTimer::timeout, [&] {
        if (condition() || deadline.hasExpired())
            loop.quit();
    });
    tick.start(10);
    loop.exec();
}

/// When each edit was made, and when each client had it or a later one.
class Sightings
{
public:
    Sightings(int clients, int edits) : m_made(edits), m_seen(clients) {}

    /// Edits keep to a timetable, so that a lecturer's side that falls behind counts as late.
    void makeEdits(const std::function<void(int)> &edit)
    {
        const Clock::time_point start = Clock::now();
        for (int number = 0; number < std::ssize(m_made); ++number) {
            m_made[number] = start + (number * milliseconds(100));
            QEventLoop loop;
            QTimer::singleShot(
                std::max(std::chrono::ceil<milliseconds>(m_made[number] - Clock::now()), milliseconds(0)),
                Qt::PreciseTimer, &loop, &QEventLoop::quit);
            loop.exec();
            edit(number);
        }
    }

    void see(int client, int edit)
    {
        if (edit >= std::ssize(m_seen[client]))
            m_seen[client].resize(edit + 1, Clock::now());
    }

    /// Every edit counts for every client, also one that was away. Returns the 95th percentile.
    double print(const char *title) const
    {
        std::vector<double> delays;
        for (const std::vector<Clock::time_point> &seen : m_seen) {
            for (std::size_t edit = 0; edit < m_made.size(); ++edit) {
                delays.push_back(edit < seen.size()
                                     ? std::chrono::duration<double, std::milli>(seen[edit] - m_made[edit]).count()
                                     : std::numeric_limits<double>::infinity());
            }
        }
        std::ranges::sort(delays);
        const auto inTime = static_cast<double>(std::ranges::upper_bound(delays, 100.0) - delays.begin());
        const double late = delays[delays.size() * 95 / 100];
        std::cout << title << ": median " << delays[delays.size() / 2] << " ms, 95% within " << late << " ms, "
                  << 100 * inTime / static_cast<double>(delays.size()) << "% within 100 ms\n";
        return late;
    }

private:
    std::vector<Clock::time_point> m_made;
    std::vector<std::vector<Clock::time_point>> m_seen;
};

/// The students have a thread of their own, as they would have computers of their own.
class Hall
{
public:
    Hall()
    {
        m_seat.moveToThread(&m_thread);
        m_thread.start();
    }
    Hall(const Hall &) = delete;
    Hall &operator=(const Hall &) = delete;
    ~Hall()
    {
        m_thread.quit();
        m_thread.wait();
    }

    void post(const std::function<void()> &work) { QMetaObject::invokeMethod(&m_seat, work, Qt::QueuedConnection); }
    void run(const std::function<void()> &work)
    {
        QMetaObject::invokeMethod(&m_seat, work, Qt::BlockingQueuedConnection);
    }

private:
    QThread m_thread;
    QObject m_seat;
};

double measurePeer(int count, int edits)
{
    QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
    server.setMaxPendingConnections(count);
    server.listen(QHostAddress::LocalHost);
    std::vector<std::unique_ptr<QWebSocket>> served;
    QObject::connect(&server, &QWebSocketServer::newConnection,
                     [&] { served.emplace_back(server.nextPendingConnection()); });
    Sightings sightings(count, edits);
    std::vector<std::unique_ptr<QWebSocket>> clients;
    Hall hall;
    for (int index = 0; index < count; ++index) {
        hall.run([&, url = server.serverUrl()] {
            QWebSocket &client = *clients.emplace_back(std::make_unique<QWebSocket>());
            QObject::connect(&client, &QWebSocket::textMessageReceived,
                             [&sightings, index](const QString &text) { sightings.see(index, text.toInt()); });
            client.open(url);
        });
        if (index % 25 == 24 || index + 1 == count)
            runEventsUntil([&] { return std::ssize(served) > index; });
    }
    sightings.makeEdits([&](int edit) {
        for (const auto &socket : served)
            socket->sendTextMessage(QString::number(edit).leftJustified(64));
    });
    runEventsUntil([] { return false; }, milliseconds(500));
    hall.run([&] { clients.clear(); });
    return sightings.print("bare WebSockets");
}

void setReading(ClassClient &client, bool isReading)
{
    auto *wire = client.findChild<QTcpSocket *>();
    // After a long silence it has hung up, and is about to dial again.
    if (wire == nullptr)
        return;
    wire->blockSignals(!isReading);
    wire->setReadBufferSize(isReading ? 0 : 1);
}

bool measureClass(int count, int edits, bool isTroubled, double peer)
{
    const QTemporaryDir folder;
    ClassServer server(folder.path(), QHostAddress::LocalHost, 0);
    QString code = u"    out[get_global_id(0)] = tile[get_local_id(0)];\n"_s.repeated(60);
    server.show({{BoardPart::Code, code}});
    Sightings sightings(count, edits);
    std::vector<std::unique_ptr<ClassClient>> clients;
    Hall hall;
    hall.run([&] {
        for (int index = 0; index < count; ++index) {
            ClassClient *client = clients
                                      .emplace_back(std::make_unique<ClassClient>(
                                          server.address(), QString::number(index), newStudentSecret()))
                                      .get();
            QObject::connect(client, &ClassClient::boardChanged, [&sightings, client, index] {
                if (const QString &edit = client->board()[BoardPart::Line]; !edit.isEmpty())
                    sightings.see(index, edit.toInt());
            });
        }
    });
    runEventsUntil([&] {
        bool areAllIn = false;
        hall.run(
            [&] { areAllIn = std::ranges::count(clients, ClassClient::State::Present, &ClassClient::state) == count; });
        return areAllIn;
    });
    if (isTroubled)
        hall.run([&] { setReading(*clients.back(), false); });
    QRandomGenerator chance(1);
    sightings.makeEdits([&](int edit) {
        code.insert(chance.bounded(code.size()), u'x');
        server.show({{BoardPart::Code, code}, {BoardPart::Line, QString::number(edit)}});
        if (isTroubled && edit == edits / 2) {
            hall.post([&] {
                for (int index = 0; index < count / 3; ++index)
                    clients[index]->reconnect();
            });
        }
    });
    hall.run([&] { setReading(*clients.back(), true); });
    std::ptrdiff_t equal = 0;
    runEventsUntil([&] {
        hall.run([&] {
            equal = std::ranges::count(clients, server.board(), [](const auto &each) { return each->board(); });
        });
        return equal == count;
    });
    hall.run([&] { clients.clear(); });
    const double late = sightings.print(isTroubled ? "a third reconnect at once, one stops reading" : "calm");
    std::cout << "    " << late / peer << " times the peer's; " << equal << " of " << count << " equal at the end\n";
    return late <= 100 && equal == count;
}

} // namespace

} // namespace clatelier

int main(int argc, char **argv)
{
    using namespace clatelier;
    const QCoreApplication application(argc, argv);
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    const int count = std::max(QCoreApplication::arguments().value(1, u"300"_s).toInt(), 2);
    const int edits = 10 * std::max(QCoreApplication::arguments().value(2, u"20"_s).toInt(), 1);
    std::cout.precision(4);
    const double peer = measurePeer(count, edits);
    const bool isCalmInTime = measureClass(count, edits, false, peer);
    return measureClass(count, edits, true, peer) && isCalmInTime ? 0 : 1;
}
