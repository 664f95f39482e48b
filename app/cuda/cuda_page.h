// The page that shows a CUDA file beside its port to OpenCL, and follows the file as it changes on disk.
#pragma once

#include "editor/file_watch.h"
#include "port/cuda_port.h"
#include "ui/job_lane.h"

#include <QDateTime>
#include <QWidget>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QStackedLayout;
class QTabWidget;

namespace clatelier {

class Actions;
class EmptyView;
class PortTable;
class ProblemsView;
class SideBySide;

class CudaPage : public QWidget
{
    Q_OBJECT

public:
    /// Adds the actions "cuda.open" and "cuda.run".
    explicit CudaPage(Actions &actions, QWidget *parent = nullptr);

    void open(const QString &path);
    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] bool isBusy() const { return m_lane.isBusy(); }
    /// Empty until a file has been ported.
    [[nodiscard]] const CudaPort &port() const { return *m_port; }

Q_SIGNALS:
    /// A file was opened.
    void wanted();
    void runWanted(const QString &source, const clatelier::Experiment &experiment);

private:
    QWidget *makeHeader();
    void connectViews();
    void chooseFile();
    void start();
    void stop();
    void finish(std::shared_ptr<const CudaPort> port);
    void followCursor(int row, int change);
    void showState();
    void translate();
    /// The times at which the file and its headers last changed.
    [[nodiscard]] std::map<QString, QDateTime> stamps() const;

    QString m_path;
    std::shared_ptr<const CudaPort> m_port = std::make_shared<CudaPort>();
    std::map<QString, QDateTime> m_stamps;
    QAction *m_run;
    QPushButton *m_stop;
    QLabel *m_title;
    QLabel *m_summary;
    QProgressBar *m_progress;
    QLineEdit *m_options;
    QPushButton *m_copy;
    QStackedLayout *m_states;
    EmptyView *m_empty;
    SideBySide *m_sources;
    QTabWidget *m_tabs;
    PortTable *m_changes;
    PortTable *m_launches;
    PortTable *m_calls;
    ProblemsView *m_problems;
    FileWatch m_watch;
    JobLane m_lane;
};

} // namespace clatelier
