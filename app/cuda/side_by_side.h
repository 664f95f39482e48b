// A CUDA source and its port, row by row, with what has changed marked in both.
#pragma once

#include "port/cuda_port.h"

#include <QSplitter>

namespace clatelier {

class CodeEditor;

class SideBySide : public QSplitter
{
    Q_OBJECT

public:
    explicit SideBySide(QWidget *parent = nullptr);

    /// Keeps the scroll position.
    void setPort(std::shared_ptr<const CudaPort> port);
    /// Marks a row on both sides, and scrolls to it if it is out of sight or, with `isStart`, what follows it is.
    void showRow(int row, bool isStart = false);
    /// Frames these of the port's changes; with `scrolls`, brings the first into sight.
    void frameChanges(const std::vector<int> &changes, bool scrolls);

Q_SIGNALS:
    /// The user has moved a cursor. `change` is the one under it or else the row's first; -1 if the row has none.
    void cursorMoved(int row, int change);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    CodeEditor *addPane(const char *name, const QString &title);
    void fill(CodeEditor *pane, const QStringList &lines);
    void scrollTo(int top);
    void markRow(int row);
    void markChanges(int indicator, const std::vector<int> &changes);
    [[nodiscard]] const RowSpan &spanIn(const CodeEditor *pane, int change) const;
    /// -1 if there is none.
    [[nodiscard]] int changeAt(const CodeEditor *pane, int position) const;

    std::shared_ptr<const CudaPort> m_port = std::make_shared<CudaPort>();
    /// The first row in sight.
    int m_top = 0;
    CodeEditor *m_cuda;
    CodeEditor *m_openCl;
};

} // namespace clatelier
