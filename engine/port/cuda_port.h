// Ports the kernels of a CUDA program to OpenCL C, and works out its launches.
#pragma once

#include "experiment/experiment.h"
#include "source/source_service.h"

namespace clatelier {

/// A line of each source, side by side. Either may be missing.
struct PortRow
{
    /// Without a column.
    Place place;
    QString cuda;
    /// In the OpenCL source; 0 for none.
    int line = 0;
    QString openCl;
    /// The host's code, which has no place in the OpenCL source.
    bool isLeftOut = false;
};

/// A stretch of one side of the rows. Rows count from 0, and so do columns, in UTF-8 bytes.
struct RowSpan
{
    int firstRow = 0;
    int firstColumn = 0;
    int lastRow = 0;
    int lastColumn = 0;
};

struct PortChange
{
    /// Never translated. Empty for the second half of a change, such as a closing bracket.
    QString rule;
    Text explanation;
    Place place;
    QString cuda;
    QString openCl;
    RowSpan cudaSpan;
    RowSpan openClSpan;
};

/// A `<<<…>>>`, with the sizes that it has the first time.
struct PortedLaunch
{
    Place place;
    QString cuda;
    /// All the rest is empty if it was not reached, or its kernel was not ported.
    QString kernel;
    std::vector<std::uint64_t> global;
    std::vector<std::uint64_t> local;
    /// In terms of the experiment's params.
    QStringList globalExpressions;
    QStringList localExpressions;
    /// The parameter that stands for `extern __shared__`, and its elements.
    QString localParameter;
    std::uint64_t localCount = 0;
    std::uint64_t times = 0;

    /// As an experiment file has them: "global = [30], local = [3]".
    [[nodiscard]] QString sizesText() const;
};

struct RuntimeCall
{
    Place place;
    QString cuda;
    /// Empty where OpenCL has nothing like it.
    QString openCl;
    /// May be empty.
    Text note;
};

struct CudaPort
{
    /// Of the CUDA file.
    QString path;
    /// It builds: what could not be ported stands inside `#if 0`.
    QString source;
    QStringList kernels;
    std::vector<PortRow> rows;
    std::vector<PortChange> changes;
    std::vector<PortedLaunch> launches;
    std::vector<RuntimeCall> calls;
    /// Errors for what was not ported, warnings for what was guessed or may behave otherwise.
    Findings findings;
    /// For NAME.cl beside NAME.cu. It has no launch if no kernel was ported.
    Experiment experiment;

    /// -1 for a place that is not shown.
    [[nodiscard]] int rowOf(const Place &place) const;
};

/// By its name.
bool isCudaFile(const QString &path);

/// Blocks. A foreign file is parsed in the sandbox. Throws a Failure for a source that cannot be read at all, and
/// Stopped.
CudaPort portCuda(const SourceInput &input, const std::stop_token &stop = {});

/// NAME.cl and, if there is a launch, NAME.toml, with their contents.
std::map<QString, QByteArray> filesOf(const CudaPort &port);

} // namespace clatelier
