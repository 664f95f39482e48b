#include "cuda/cuda_page.h"

#include "cuda/port_table.h"
#include "cuda/side_by_side.h"
#include "editor/problems_view.h"
#include "experiment/files.h"
#include "experiment/foreign_code.h"
#include "ui/actions.h"
#include "ui/consent.h"
#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedLayout>
#include <QTabBar>
#include <QTabWidget>

namespace clatelier {

CudaPage::CudaPage(Actions &actions, QWidget *parent)
    : QWidget(parent),
      m_run(actions.add("cuda.run", Text::tr("Run in the Playground"), {},
                        [this] { Q_EMIT runWanted(m_port->source, m_port->experiment); })),
      m_stop(new QPushButton),
      m_title(new QLabel),
      m_summary(makeLabel({}, "muted")),
      m_progress(new QProgressBar),
      m_options(new QLineEdit),
      m_copy(new QPushButton),
      m_states(new QStackedLayout),
      m_empty(new EmptyView({}, {})),
      m_sources(new SideBySide),
      m_tabs(new QTabWidget),
      m_changes(new PortTable("portChanges", Text::tr("Each change to the source appears here, with its reason."))),
      m_launches(new PortTable("portLaunches", Text::tr("This file launches no kernel."))),
      m_calls(new PortTable("portCalls", Text::tr("This file does not call the CUDA runtime."))),
      m_problems(new ProblemsView),
      m_watch([this] {
          if (stamps() != m_stamps && !needsConsent(foreignFolderOf(m_path)))
              start();
      })
{
    setObjectName("cudaPage");
    actions.add("cuda.open", Text::tr("Port from C&UDA…"), {}, [this] { chooseFile(); });
    m_tabs->setObjectName("portTabs");
    for (QWidget *view : std::initializer_list<QWidget *>{m_changes, m_launches, m_calls, m_problems})
        m_tabs->addTab(view, {});
    m_problems->setEmptyTexts(Text::tr("No problems to show"), {});
    auto *content = new QSplitter(Qt::Vertical);
    content->setChildrenCollapsible(false);
    content->setHandleWidth(1);
    content->addWidget(m_sources);
    content->addWidget(m_tabs);
    content->setStretchFactor(0, 1);
    content->setSizes({340, 230});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    layout->addLayout(m_states, 1);
    m_states->addWidget(m_empty);
    m_states->addWidget(content);
    connectViews();
    onLanguageChange(this, [this] { translate(); });
    showState();
}

QWidget *CudaPage::makeHeader()
{
    auto *header = new QFrame;
    setRole(header, "bar");
    setRole(m_title, "heading");
    m_title->setTextFormat(Qt::PlainText);
    m_summary->setObjectName("portSummary");
    m_progress->setRange(0, 0);
    m_progress->setFixedSize(110, 10);
    m_options->setObjectName("portOptions");
    m_options->setPlaceholderText(u"-DN=256 -I../common"_s);
    m_options->setFixedWidth(190);
    m_stop->setObjectName("stopPort");
    m_copy->setObjectName("copyPort");
    QLabel *optionsLabel = makeLabel(Text::tr("Build options"));
    optionsLabel->setWordWrap(false);
    optionsLabel->setBuddy(m_options);
    auto *row = new QHBoxLayout(header);
    row->setContentsMargins(12, 6, 12, 7);
    row->setSpacing(10);
    row->addWidget(m_title);
    row->addWidget(m_summary, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_progress, m_stop, optionsLabel, m_options, m_copy})
        row->addWidget(widget);
    return header;
}

void CudaPage::connectViews()
{
    connect(m_options, &QLineEdit::editingFinished, this, [this] {
        if (!m_options->isModified() || m_path.isEmpty())
            return;
        m_options->setModified(false);
        start();
    });
    connect(m_stop, &QPushButton::clicked, this, &CudaPage::stop);
    connect(m_copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_port->source); });
    connect(m_sources, &SideBySide::cursorMoved, this, &CudaPage::followCursor);
    for (PortTable *table : {m_changes, m_launches, m_calls}) {
        connect(table, &PortTable::chosen, this, [this](const PortEntry &entry) {
            m_sources->frameChanges(entry.changes, true);
            if (entry.changes.empty())
                m_sources->showRow(entry.rows.front());
        });
    }
    connect(m_problems, &ProblemsView::placeChosen, this,
            [this](const Place &place) { m_sources->showRow(m_port->rowOf(place)); });
}

void CudaPage::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Port from CUDA"), m_path,
                                                      "CUDA (*.cu *.cuh);;"_L1 + tr("All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void CudaPage::open(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (std::exchange(m_path, absolute) != absolute) {
        m_options->clear();
        m_port = std::make_shared<CudaPort>();
        m_sources->setPort(m_port);
    }
    Q_EMIT wanted();
    // Without the user's word the port fails, and says why.
    mayRunForeignCode(this, foreignFolderOf(m_path));
    start();
}

std::map<QString, QDateTime> CudaPage::stamps() const
{
    std::map<QString, QDateTime> times = {{m_path, {}}};
    for (const PortRow &row : m_port->rows)
        times.try_emplace(row.place.file);
    times.erase(QString());
    for (auto &[file, time] : times)
        time = QFileInfo(file).lastModified();
    return times;
}

void CudaPage::start()
{
    m_stamps = stamps();
    const auto work = [path = m_path, options = m_options->text()](const JobLane::Job &job) {
        try {
            return std::make_shared<const CudaPort>(portCuda({path, readTextFile(path).text, options}, job.stop()));
        } catch (const Failure &failure) {
            return std::make_shared<const CudaPort>(CudaPort{.path = path, .findings = {failure.finding()}});
        }
    };
    m_lane.start(work, [this](const std::shared_ptr<const CudaPort> &port) { finish(port); });
    showState();
}

void CudaPage::stop()
{
    m_lane.stop();
    showState();
}

void CudaPage::finish(std::shared_ptr<const CudaPort> port)
{
    const bool isFirst = m_port->path.isEmpty();
    m_port = std::move(port);
    // A file that has changed meanwhile keeps its older time, and so is read again.
    m_stamps.merge(stamps());
    std::erase_if(m_stamps, [now = stamps()](const auto &stamp) { return !now.contains(stamp.first); });
    QStringList files;
    for (const auto &[file, time] : m_stamps)
        files.append(file);
    m_watch.setFiles(files);

    m_sources->setPort(m_port);
    m_changes->setEntries(changeEntriesOf(*m_port));
    m_launches->setEntries(launchEntriesOf(*m_port));
    m_calls->setEntries(callEntriesOf(*m_port));
    m_problems->setFindings(m_port->findings);
    showState();
    const bool isFlawed = hasError(m_port->findings);
    if (isFlawed || isFirst || (m_port->findings.empty() && m_tabs->currentWidget() == m_problems))
        m_tabs->setCurrentWidget(isFlawed ? static_cast<QWidget *>(m_problems) : m_changes);
    const auto kernel = std::ranges::find(m_port->changes, u"kernel"_s, &PortChange::rule);
    if (isFirst && isFlawed)
        m_sources->showRow(m_port->rowOf(m_port->findings.front().place));
    else if (isFirst && kernel != m_port->changes.end())
        m_sources->showRow(kernel->cudaSpan.firstRow, true);
}

void CudaPage::followCursor(int row, int change)
{
    const auto holds = [](const std::vector<int> &list, int wanted) { return std::ranges::count(list, wanted) > 0; };
    const auto isOnRow = [&](const PortEntry &entry) { return holds(entry.rows, row); };
    const PortEntry *changed = m_changes->select([&](const PortEntry &entry) { return holds(entry.changes, change); });
    const PortEntry *launch = m_launches->select(isOnRow);
    const PortEntry *call = m_calls->select(isOnRow);
    m_sources->frameChanges(changed != nullptr ? changed->changes : std::vector<int>(), false);
    if (std::ranges::any_of(m_port->findings, [&](const Finding &finding) {
            return finding.isError() && m_port->rowOf(finding.place) == row;
        }))
        m_tabs->setCurrentWidget(m_problems);
    else if (changed != nullptr || launch != nullptr || call != nullptr)
        m_tabs->setCurrentWidget(changed != nullptr ? m_changes : launch != nullptr ? m_launches : m_calls);
}

void CudaPage::showState()
{
    const bool hasPort = !m_port->path.isEmpty();
    m_title->setText(QFileInfo(m_path).fileName());
    m_title->setToolTip(QDir::toNativeSeparators(m_path));
    m_progress->setVisible(isBusy());
    m_stop->setVisible(isBusy());
    m_run->setEnabled(!isBusy() && !m_port->experiment.launches.empty());
    m_copy->setEnabled(!m_port->source.trimmed().isEmpty());
    m_states->setCurrentIndex(hasPort ? 1 : 0);
    m_empty->setTexts(isBusy() ? Text::tr("Porting…") : Text::tr("Stopped."),
                      Text::tr("A CUDA file that you open appears here, beside its kernels in OpenCL C."));
    constexpr qsizetype mostNames = 6;
    const QString names =
        m_port->kernels.mid(0, mostNames).join(", "_L1) + (m_port->kernels.size() > mostNames ? u", …"_s : QString());
    const Text kernels =
        m_port->kernels.isEmpty() ? Text::tr("No kernel was ported.") : Text::tr("Ported: `%1`.").args(names);
    const bool isPartial = hasError(m_port->findings) && !m_port->kernels.isEmpty();
    setLiveText(m_summary, !hasPort    ? Text()
                           : isPartial ? Text::joined({kernels, Text::tr("Some parts could not be ported.")}, u" "_s)
                                       : kernels);
    translate();
}

void CudaPage::translate()
{
    const QStringList titles = {tr("Changes"), tr("Launches"), tr("Runtime calls"), tr("Problems")};
    const std::array counts = {m_changes->entries().size(), m_launches->entries().size(), m_calls->entries().size(),
                               m_port->findings.size()};
    for (int tab = 0; tab < titles.size(); ++tab) {
        m_tabs->setTabText(tab, counts.at(tab) == 0 ? titles[tab] : u"%1 (%2)"_s.arg(titles[tab]).arg(counts.at(tab)));
        m_tabs->widget(tab)->setAccessibleName(titles[tab]);
    }
    m_tabs->tabBar()->setAccessibleName(Text::tr("Details").toString());
    m_options->setAccessibleName(Text::tr("Build options").toString());
    m_options->setToolTip(richText(Text::tr("The `-D` and `-I` options that it is built with")));
    m_stop->setText(Text::tr("&Stop").toString().remove(u'&'));
    m_copy->setText(tr("Copy the OpenCL source"));
}

} // namespace clatelier
