#include "teaching/lesson_maker.h"

#include "editor/code_editor.h"
#include "teaching/path_field.h"
#include "ui/banner.h"
#include "ui/buttons.h"
#include "ui/live.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTableWidget>

namespace clatelier {

namespace {

constexpr int paramsColumn = 0;
constexpr int pointsColumn = 1;
constexpr int hiddenColumn = 2;
constexpr int deviceColumn = 3;

} // namespace

LessonMaker::LessonMaker(LessonDraft draft, const QString &courseFolder, std::optional<Device> device, QWidget *parent)
    : Dialog(parent),
      m_draft(std::move(draft)),
      m_device(std::move(device)),
      m_folder(new PathField("maker.folder")),
      m_title(new QLineEdit(m_draft.title)),
      m_task(new QPlainTextEdit(m_draft.task)),
      m_starter(new CodeEditor),
      m_cases(new QTableWidget(0, deviceColumn + 1)),
      m_variesInputs(new QCheckBox),
      m_mostWritten(new QSpinBox),
      m_note(new Banner)
{
    m_folder->setPath(courseFolder);
    m_title->setObjectName(u"maker.title"_s);
    m_task->setObjectName(u"maker.task"_s);
    m_task->setTabChangesFocus(true);
    m_starter->setText(m_draft.starter);
    m_note->setObjectName(u"maker.note"_s);
    m_note->setStacked();
    auto *pages = new QTabWidget;
    for (QWidget *page : std::initializer_list<QWidget *>{m_task, m_starter, makeChecksPage()})
        pages->addTab(page, {});
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &LessonMaker::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &LessonMaker::reject);

    auto *form = new QFormLayout;
    form->addRow(makeLabel(Text::tr("Your code becomes the solution. The lesson is added to the course in this folder, "
                                    "or starts a new one there.")));
    addLabelledRow(form, Text::tr("Course"), m_folder);
    addLabelledRow(form, Text::tr("Title"), m_title);
    auto *column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(pages, 1);
    column->addWidget(m_note);
    column->addWidget(buttons);
    onLanguageChange(this, [this, pages] {
        setWindowTitle(tr("Make a lesson"));
        pages->tabBar()->setAccessibleName(windowTitle());
        pages->setTabText(0, tr("Task"));
        pages->setTabText(1, tr("Starter"));
        pages->setTabText(2, tr("Cases"));
        m_task->setAccessibleName(tr("Task"));
        m_task->setPlaceholderText(tr("Say what to write, and which sizes vary. Markdown works here."));
        m_cases->setAccessibleName(tr("Cases"));
        m_cases->setHorizontalHeaderLabels({tr("Params"), tr("Points"), tr("Hidden"), tr("Full size")});
        m_variesInputs->setText(tr("Each case has random numbers in its floating inputs"));
        m_mostWritten->setSpecialValueText(tr("Any number"));
    });
    resize(760, 560);
    m_title->setFocus();
}

QWidget *LessonMaker::makeChecksPage()
{
    auto *page = new QWidget;
    auto *outputs = new QWidget;
    auto *boxes = new QGridLayout(outputs);
    boxes->setContentsMargins({});
    constexpr int boxesInRow = 4;
    for (const QString &name : m_draft.launch.bufferNames()) {
        auto *box = new QCheckBox(name);
        box->setChecked(m_draft.outputs.contains(name));
        boxes->addWidget(box, static_cast<int>(m_outputs.size() / boxesInRow),
                         static_cast<int>(m_outputs.size() % boxesInRow));
        m_outputs.append(box);
    }
    boxes->setColumnStretch(boxesInRow, 1);
    m_variesInputs->setChecked(m_draft.variesInputs);
    m_mostWritten->setRange(0, 1'000'000);
    m_mostWritten->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_cases->setObjectName(u"maker.cases"_s);
    m_cases->setTabKeyNavigation(false);
    m_cases->verticalHeader()->hide();
    m_cases->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_cases->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_cases->horizontalHeader()->setSectionResizeMode(paramsColumn, QHeaderView::Stretch);
    for (const DraftCase &sample : m_draft.cases)
        addCase(sample);

    auto *row = new QHBoxLayout;
    for (QPushButton *button :
         {makeButton("maker.add", Text::tr("Add a case"),
                     [this] {
                         addCase({});
                         m_cases->setCurrentCell(m_cases->rowCount() - 1, paramsColumn);
                         m_cases->editItem(m_cases->currentItem());
                     }),
          makeButton("maker.remove", Text::tr("Remove"), [this] { m_cases->removeRow(m_cases->currentRow()); })}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->addStretch();
    auto *form = new QFormLayout;
    addLabelledRow(form, Text::tr("Buffers to check"), outputs);
    addLabelledRow(form, Text::tr("Cells that one work-item may write"), m_mostWritten);
    form->addRow(m_variesInputs);
    auto *column = new QVBoxLayout(page);
    column->addLayout(form);
    column->addWidget(makeLabel(Text::tr("The launch as it stands is a case too. Students never get a hidden case. A "
                                         "full-size one runs on a real device."),
                                "muted"));
    column->addWidget(m_cases, 1);
    column->addLayout(row);
    return page;
}

void LessonMaker::addCase(const DraftCase &sample)
{
    const int row = m_cases->rowCount();
    m_cases->insertRow(row);
    m_cases->setItem(row, paramsColumn, new QTableWidgetItem(sample.params));
    m_cases->setItem(row, pointsColumn, new QTableWidgetItem);
    m_cases->item(row, pointsColumn)->setData(Qt::EditRole, sample.points);
    for (const auto &[column, isTicked] :
         {std::pair{hiddenColumn, sample.isHidden}, {deviceColumn, sample.isForDevice}}) {
        auto *box = new QTableWidgetItem;
        box->setFlags(box->flags() & ~Qt::ItemIsEditable);
        box->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        m_cases->setItem(row, column, box);
    }
}

LessonDraft LessonMaker::draft() const
{
    LessonDraft result = m_draft;
    result.title = m_title->text();
    result.task = m_task->toPlainText();
    result.starter = m_starter->text();
    result.variesInputs = m_variesInputs->isChecked();
    result.mostWritten = static_cast<std::uint64_t>(m_mostWritten->value());
    result.outputs.clear();
    for (qsizetype at = 0; at < m_outputs.size(); ++at) {
        if (m_outputs[at]->isChecked())
            result.outputs.append(m_draft.launch.bufferNames().at(at));
    }
    result.cases.clear();
    for (int row = 0; row < m_cases->rowCount(); ++row) {
        result.cases.push_back({m_cases->item(row, paramsColumn)->text(),
                                m_cases->item(row, pointsColumn)->data(Qt::EditRole).toDouble(),
                                m_cases->item(row, hiddenColumn)->checkState() == Qt::Checked,
                                m_cases->item(row, deviceColumn)->checkState() == Qt::Checked});
    }
    return result;
}

void LessonMaker::accept()
{
    const QString folder = m_folder->path();
    if (folder.isEmpty() || m_lane.isBusy()) {
        m_folder->setFocus();
        return;
    }
    using Result = std::variant<QString, Finding>;
    m_note->say("info", Text::tr("Checking…"), {{Text::tr("Stop"), [this] { m_lane.stop(); }}});
    m_lane.start(
        [folder, wanted = draft(), device = m_device](const JobLane::Job &job) -> Result {
            try {
                return addLesson(folder, wanted, device, job.stop());
            } catch (const Failure &failure) {
                return failure.finding();
            }
        },
        [this, folder](const Result &result) {
            if (const auto *fault = std::get_if<Finding>(&result)) {
                m_note->say(*fault);
                return;
            }
            QDialog::accept();
            Q_EMIT made(folder, std::get<QString>(result));
        });
}

void LessonMaker::reject()
{
    m_lane.stop();
    QDialog::reject();
}

} // namespace clatelier
