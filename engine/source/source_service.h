// Asks the libclang helper about a source: its mistakes, its kernels, and what the editor offers at a place.
#pragma once

#include "protocol/source_messages.h"
#include "source/flat_source.h"

#include <QStringList>

#include <memory>
#include <stop_token>

namespace clatelier {

class HelperProcess;

struct CheckedSource
{
    FlatSource flat;
    /// Root cause first, one for each mistake.
    Findings findings;
    /// As far as they can be told, even where there are errors.
    std::vector<KernelSignature> kernels;
    std::vector<TypeLayout> types;
};

struct SymbolHelp
{
    /// Empty where there is nothing to say.
    QString name;
    /// The declaration in the source, or those of a built-in.
    QStringList signatures;
    /// Of a built-in.
    Text help;
    /// Empty for a built-in.
    Place definition;
};

struct SourceHelper
{
    /// Empty for clatelier-source, beside the running program.
    std::vector<std::string> command;
    Duration timeLimit = std::chrono::seconds(20);
};

/// Blocks, and serves one thread at a time. A helper that crashes or hangs is replaced. Every call throws Stopped
/// once its token is triggered.
class SourceService
{
public:
    SourceService();
    explicit SourceService(SourceHelper helper);
    SourceService(const SourceService &) = delete;
    SourceService &operator=(const SourceService &) = delete;
    ~SourceService();

    /// Throws no Failure: whatever goes wrong is among the findings.
    CheckedSource check(const SourceInput &input, const std::stop_token &stop = {});
    /// The names that fit at `cursor`, which is at the end of a half-typed word or after `.` or `->`.
    QStringList complete(const SourceInput &input, const Place &cursor, const std::stop_token &stop = {});
    /// About the word that `place` lies in.
    SymbolHelp describe(const SourceInput &input, const Place &place, const std::stop_token &stop = {});

private:
    /// Throws a Failure of kind NotChecked if the helper gives no answer.
    template <typename Reply>
    Reply ask(const SourceRequest &request, const std::stop_token &stop);
    /// Once a helper has had to be in a sandbox, all are: the user's own code needs nothing outside it either.
    FlatSource flattened(const SourceInput &input);
    QStringList swizzlesAt(SourceRequest request, const std::stop_token &stop);

    SourceHelper m_settings;
    std::unique_ptr<HelperProcess> m_helper;
    bool m_isSandboxed = false;
};

} // namespace clatelier
