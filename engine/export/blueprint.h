// All that an exported program does, decided once for the three writers, with its expressions already in its language.
#pragma once

#include "export/host_type.h"
#include "export/kernel_files.h"
#include "runtime/job_plan.h"

namespace clatelier {

/// An array on the host.
struct HostArray
{
    enum class Contents : std::uint8_t { Unset, Fill, List, File };

    std::shared_ptr<const HostType> type;
    QString identifier;
    /// The constant that counts its elements, and its value.
    QString count;
    QString countValue;
    Contents contents = Contents::Unset;
    /// Of a fill: the code for each leaf, and the name and value of each of `x`, `y` and `z` that it needs.
    QStringList leaves;
    std::vector<std::pair<QString, QString>> positions;
    bool usesIndex = false;
    /// As in Formula.
    bool suitsArrays = true;
    /// Of a list.
    QStringList elements;
    QString file;
};

/// One that has a copy on the device.
struct SharedArray : HostArray
{
    /// As the experiment calls it.
    QString name;
    QString onDevice;
    bool isReadOnly = false;
    /// Empty unless it is read back.
    QString resultFile;
    /// Of an image; the names are those of OpenCL without `CL_`.
    QStringList imageSizes;
    QString channelOrder;
    QString channelType;
};

struct PassedArgument
{
    JobArgument::Kind kind = JobArgument::Kind::Value;
    /// Of a buffer or a sampler: its variable. Of local memory: its bytes. Of a value: an element, as HostType has it.
    QString code;
    /// Of a value. `variable` is empty where `code` is an element of an array.
    std::shared_ptr<const HostType> type;
    QString variable;
    bool changesWithStep = false;
};

struct PlannedSampler
{
    QString variable;
    bool isNormalized = false;
    /// Without `CL_ADDRESS_` and `CL_FILTER_`.
    QString addressing;
    QString filter;
};

struct ExportedLaunch
{
    QString kernelName;
    QString kernel;
    QStringList global;
    QStringList local;
    QStringList offset;
    std::vector<PassedArgument> arguments;
    /// Empty for a single one.
    QString steps;
    /// So many would fill the queue, unless the program waits now and then.
    bool hasManySteps = false;
    /// Of SharedArray::onDevice.
    std::vector<std::pair<QString, QString>> swaps;
};

struct Blueprint
{
    ProgramLanguage language = ProgramLanguage::C;
    KernelFiles sources;
    std::vector<NamedConstant> constants;
    std::vector<std::shared_ptr<const HostType>> types;
    std::vector<SharedArray> buffers;
    /// The values of arguments for each step, where no formula gives them.
    std::vector<HostArray> tables;
    std::vector<PlannedSampler> samplers;
    /// The name and the variable of each.
    std::vector<std::pair<QString, QString>> kernels;
    std::vector<ExportedLaunch> launches;
    std::map<QString, QByteArray> dataFiles;
};

Blueprint drawBlueprint(const Evaluator &evaluator, const SourceInput &input, const FlatSource &flat,
                        const JobPlan &plan, ProgramLanguage language);

/// The parts of every program, in order.
enum class ProgramPart : std::uint8_t { Constants, Inputs, Device, Build, Upload, Launch, Download, Release };
/// The comment above it.
QString headingOf(ProgramPart part);

/// The texts of main.c, main.cpp and main.py.
QString cProgram(const Blueprint &blueprint);
QString cppProgram(const Blueprint &blueprint);
QString pythonProgram(const Blueprint &blueprint);

} // namespace clatelier
