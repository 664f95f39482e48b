// Traces kernels for tests, in the real simulator, with one warm Tracer for the whole test program.
#pragma once

#include "tracing/tracer.h"

namespace clatelier {

/// `toml` is the experiment after its `format` and `source`. The source is called k.cl, and its lines count from 1.
TraceOrder traceOrderOf(const QByteArray &source, const QByteArray &toml);
TraceOutcome traceOf(const TraceOrder &order);
TraceOutcome traceOf(const QByteArray &source, const QByteArray &toml);

} // namespace clatelier
