// The commands of clatelier-cli. Each adds to a report, and may throw a Failure.
#pragma once

#include "cli/report.h"
#include "trace/cost_model.h"

namespace clatelier {

struct ExperimentArguments
{
    std::string file;
    std::string kernel;
    /// name=expression
    std::vector<std::string> assignments;
    std::optional<double> timeoutSeconds;
};

struct RunArguments : ExperimentArguments
{
    std::string device;
    /// buffer=file
    std::vector<std::string> saves;
    std::optional<std::uint32_t> repeats;
};

struct TraceArguments : ExperimentArguments
{
    bool usesSmallSize = false;
    std::vector<std::uint64_t> groups;
    GpuModel model;
};

struct SweepArguments : ExperimentArguments
{
    /// In place of `file`.
    std::vector<std::string> files;
    /// name=value,value,…
    std::vector<std::string> axes;
    std::vector<std::string> devices;
    std::optional<std::uint32_t> repeats;
    bool wantsSameResults = false;
    std::string csv;
};

/// It has one file, and at most one axis and one device.
struct BreakEvenArguments : SweepArguments
{
    std::string serial;
    std::string serialDevice;
};

/// `file` may be empty.
struct LimitsArguments : ExperimentArguments
{
    std::string device;
};

struct ExportArguments : ExperimentArguments
{
    std::string language;
    std::string folder;
    bool mayReplace = false;
};

struct CourseArguments
{
    /// Empty for the built-in course.
    std::string folder;
    std::string lesson;
    std::string file;
    std::string device;
    /// For `verify` and `record`; empty for all.
    std::vector<std::string> lessons;
    bool recordsOnlyStale = false;
};

void listDevices(Report &report);
void diagnose(Report &report);
void runExperiment(Report &report, const RunArguments &arguments);
void traceExperiment(Report &report, const TraceArguments &arguments);
void sweepExperiments(Report &report, const SweepArguments &arguments);
void findBreakEven(Report &report, const BreakEvenArguments &arguments);
void measureDevice(Report &report, const LimitsArguments &arguments);
void exportExperiment(Report &report, const ExportArguments &arguments);
void listLessons(Report &report, const CourseArguments &arguments);
void checkAnswer(Report &report, const CourseArguments &arguments);
void recordCourse(Report &report, const CourseArguments &arguments);
void verifyCourse(Report &report, const CourseArguments &arguments);

} // namespace clatelier
