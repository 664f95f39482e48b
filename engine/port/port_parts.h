// The steps between the helper's reply and a CudaPort.
#pragma once

#include "port/cuda_port.h"
#include "port/port_messages.h"

namespace clatelier {

/// The text that edits make of a source, with the way back.
class EditedText
{
public:
    EditedText(const std::string &source, const std::vector<PortEdit> &edits);

    [[nodiscard]] const std::string &text() const { return m_text; }
    /// Where the new text of an edit begins.
    [[nodiscard]] std::int64_t startOf(std::size_t edit) const { return m_starts.at(edit); }
    /// For new text, the start of what it replaces.
    [[nodiscard]] std::int64_t originOf(std::int64_t offset) const { return m_origins.at(offset).offset; }
    /// It takes the place of nothing.
    [[nodiscard]] bool isInserted(std::int64_t offset) const { return m_origins.at(offset).isInserted; }

private:
    struct Origin
    {
        std::int64_t offset = 0;
        bool isInserted = false;
    };

    std::string m_text;
    std::vector<std::int64_t> m_starts;
    std::vector<Origin> m_origins;
};

/// Fills in the rows and the changes.
void addRows(CudaPort &port, const SourceInput &input, const FlatSource &flat, const std::vector<PortEdit> &edits,
             const EditedText &edited);
/// Fills in the experiment and the launches.
void addExperiment(CudaPort &port, const FlatSource &flat, const PortReply &reply,
                   const std::vector<KernelSignature> &kernels);
std::vector<RuntimeCall> runtimeCallsIn(const FlatSource &flat);

Text explanationOf(const std::string &rule);
/// Without a place.
Finding findingOf(const PortFlag &flag);

} // namespace clatelier
