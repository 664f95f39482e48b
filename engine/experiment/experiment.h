// An experiment as written: a source, its buffers and its launches, with expressions not yet worked out.
#pragma once

#include "experiment/value.h"
#include "findings/finding.h"

namespace clatelier {

inline constexpr int experimentFormat = 1;

/// A line of the experiment's file, which plays no part in comparing experiments.
struct SourceLine
{
    int number = 0;

    bool operator==(const SourceLine & /*other*/) const { return true; }
};

struct BufferSpec
{
    QString name;
    QString type;
    Value shape;
    /// At most one of these three is given; with none, the buffer is unset.
    Value fill;
    Value values;
    QString file;
    /// Of a CSV file: the name or number of the one column to take, and "." or ",".
    QString column;
    QString decimal;
    /// For an image of 8- or 16-bit integers: "normalized" or "integer". Empty follows the kernel.
    QString channels;
    Value expect;
    Value tolerance;
    /// One of viewNames(), or empty.
    QString view;
    SourceLine line;

    [[nodiscard]] bool isUnset() const { return fill.isMissing() && values.isMissing() && file.isEmpty(); }
    bool operator==(const BufferSpec &) const = default;
};

struct LaunchSpec
{
    QString kernel;
    Value global;
    Value local;
    Value offset;
    Value args;
    Value steps;
    /// Names of buffers, two by two.
    Value swap;
    Value bytes;
    Value operations;
    SourceLine line;

    bool operator==(const LaunchSpec &) const = default;
};

struct Experiment
{
    /// The file that it came from or, for a guess, the source. Paths are relative to this.
    QString path;
    QString source;
    QString options;
    Value seed;
    /// The buffer that the window shows first.
    QString show;
    Value params;
    std::vector<BufferSpec> buffers;
    std::vector<LaunchSpec> launches;
    /// Made from the kernel's signature, not by a person.
    bool isGuessed = false;
    /// Other values for some params, which make it small enough to simulate.
    Value small;

    [[nodiscard]] QString sourcePath() const;
    [[nodiscard]] const BufferSpec *findBuffer(const QString &name) const;
    [[nodiscard]] QStringList bufferNames() const;
    [[nodiscard]] QStringList paramNames() const;
    /// Where to report a fault on `line`; nowhere for what has no line, or no file.
    [[nodiscard]] Place placeOf(int line) const { return line == 0 || isGuessed ? Place() : Place{path, line}; }
    bool operator==(const Experiment &) const = default;
};

const QStringList &viewNames();

/// Throws a Failure for a reserved or malformed name, or one that both a param and a buffer have.
void checkNames(const Experiment &experiment);

/// These throw a Failure that gives the line.
Experiment parseExperiment(const QString &toml, const QString &path);
Experiment readExperiment(const QString &path);

/// The comments of `previousToml` stay with their keys.
QString formatExperiment(const Experiment &experiment, const QString &previousToml = {});

} // namespace clatelier
