// The tables under the two sources: of the changes, the launches and the runtime's calls.
#pragma once

#include "port/cuda_port.h"

#include <QTableWidget>

namespace clatelier {

/// Things that read the same share an entry.
struct PortEntry
{
    /// Those of the user's files, as text.
    QStringList lines;
    QString cuda;
    QString openCl;
    Text explanation;
    /// Of the two sources.
    std::vector<int> rows;
    /// Indices of the port's changes.
    std::vector<int> changes;
};

std::vector<PortEntry> changeEntriesOf(const CudaPort &port);
std::vector<PortEntry> launchEntriesOf(const CudaPort &port);
std::vector<PortEntry> callEntriesOf(const CudaPort &port);

class PortTable : public QTableWidget
{
    Q_OBJECT

public:
    /// `absence` stands in the place of an empty table.
    PortTable(const char *name, const Text &absence, QWidget *parent = nullptr);

    void setEntries(std::vector<PortEntry> entries);
    [[nodiscard]] const std::vector<PortEntry> &entries() const { return m_entries; }
    /// Selects the first that fits, without chosen(). Null if there is none.
    const PortEntry *select(const std::function<bool(const PortEntry &)> &fits);

Q_SIGNALS:
    void chosen(const clatelier::PortEntry &entry);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void translate();
    void fitCells();

    std::vector<PortEntry> m_entries;
    Text m_absence;
};

} // namespace clatelier
