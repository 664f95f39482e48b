// Turns what a compiler said into findings: each explained by the catalogue, and one for each fault.
#pragma once

#include "protocol/source_messages.h"
#include "source/flat_source.h"

#include <QStringList>

namespace clatelier {

struct Complaint
{
    CompilerDiagnostic diagnostic;
    /// Of a lint, which has no message and names its mistake itself.
    std::string lintId;
    QStringList arguments;
    /// The lines of a build log; empty where the message is all there is.
    QString ownWords;
};

std::vector<Complaint> complaintsOf(const SourceAnalysis &analysis);

/// Errors come first, each in the order of the source.
Findings explain(const std::vector<Complaint> &complaints, const FlatSource &source);

} // namespace clatelier
