#include "tracing/trace_fixture.h"

#include <QDir>

namespace clatelier {

TraceOrder traceOrderOf(const QByteArray &source, const QByteArray &toml)
{
    TraceOrder order{{parseExperiment("format = 1\nsource = 'k.cl'\n"_L1 + QString::fromUtf8(toml),
                                      QDir::temp().filePath(u"k.toml"_s))}};
    order.run.openFiles[order.run.experiment.sourcePath()] = QString::fromUtf8(source);
    order.run.settings.timeLimit = std::chrono::seconds(120);
    return order;
}

TraceOutcome traceOf(const TraceOrder &order)
{
    static Tracer tracer;
    return tracer.trace(order);
}

TraceOutcome traceOf(const QByteArray &source, const QByteArray &toml)
{
    return traceOf(traceOrderOf(source, toml));
}

} // namespace clatelier
