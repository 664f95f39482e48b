// The source and the headers of an exported project, side by side in one folder, and the options that build them.
#pragma once

#include "export/formulas.h"
#include "source/flat_source.h"

namespace clatelier {

/// Text with params in it.
struct TextPattern
{
    /// One more than there are params, which stand between them.
    QStringList pieces;
    std::vector<Formula> params;
};

struct KernelFiles
{
    QString mainFile;
    std::map<QString, QString> texts;
    TextPattern options;
    /// Lines to put before the source, where drivers would split a -D option in different ways. Often without pieces.
    TextPattern defines;
};

KernelFiles gatherKernelFiles(const Evaluator &evaluator, const SourceInput &input, const FlatSource &flat,
                              FileNames &fileNames, Formulas &formulas);

} // namespace clatelier
