#include "teaching/grading_view.h"

#include "course/course_translation.h"
#include "experiment/foreign_code.h"
#include "experiment/temporary_folder.h"
#include "grading/grade_sheets.h"
#include "packs/pack.h"
#include "teaching/grade_model.h"
#include "teaching/lesson_picker.h"
#include "teaching/path_field.h"
#include "ui/banner.h"
#include "ui/buttons.h"
#include "ui/consent.h"
#include "ui/empty_view.h"
#include "ui/file_dialogs.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableView>
#include <QTextBrowser>

#include <variant>

namespace clatelier {

GradingView::GradingView()
    : m_handIns(new PathField("grading.handIns", Text::tr("Hand-ins (*.zip *.clwork)"))),
      m_courseField(new PathField("grading.course", Text::tr("Packs of lessons (*.clpack)"))),
      m_lesson(new QComboBox),
      m_progress(new QProgressBar),
      m_summary(makeLabel({})),
      m_note(new Banner),
      m_pages(new QStackedWidget),
      m_model(new GradeModel(this)),
      m_sorted(new QSortFilterProxyModel(this)),
      m_table(new QTableView),
      m_report(new QTextBrowser)
{
    setObjectName(u"gradingView"_s);
    m_handIns->setPlaceholder(Text::tr("A folder or a zip archive of hand-ins"));
    m_courseField->setPlaceholder(Text::tr("The built-in course"));
    m_lesson->setObjectName(u"grading.lesson"_s);
    m_lesson->addItem({});
    m_note->setObjectName(u"grading.note"_s);
    m_summary->setObjectName(u"grading.summary"_s);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(220, 10);
    m_start = makeButton("grading.start", Text::tr("Grade", "verb"), [this] { grade(); });
    setRole(m_start, "primary");
    m_stop = makeButton("grading.stop", Text::tr("Stop"), [this] {
        m_lane.stop();
        m_note->say("warning", Text::tr("Stopped. Only the hand-ins that have a result would be saved."));
        showState();
    });
    m_save = makeButton("grading.save", Text::tr("Save gradebook and reports…"), [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Where to save the grades"), documentsFolder());
            !folder.isEmpty())
            saveReportsTo(folder);
    });

    auto *head = new QHBoxLayout;
    head->addWidget(makeLabel(Text::tr("Grading"), "title"), 1);
    head->addWidget(makeButton("grading.close", Text::tr("Close"), [this] { Q_EMIT closeWanted(); }));
    auto *form = new QFormLayout;
    addLabelledRow(form, Text::tr("Hand-ins"), m_handIns);
    addLabelledRow(form, Text::tr("Course"), m_courseField);
    addLabelledRow(form, Text::tr("Lesson"), m_lesson);
    auto *row = new QHBoxLayout;
    for (QWidget *part : std::initializer_list<QWidget *>{m_start, m_stop, m_progress, m_summary, m_save})
        row->addWidget(part, part == m_summary ? 1 : 0);
    m_pages->addWidget(
        new EmptyView(Text::tr("No grades yet"), Text::tr("Choose the archive as it comes from Moodle, or a folder "
                                                          "with a folder for each student. Then press Grade.")));
    m_pages->addWidget(makeResults());
    auto *page = new QVBoxLayout(this);
    page->setContentsMargins(20, 14, 20, 14);
    page->addLayout(head);
    page->addLayout(form);
    page->addLayout(row);
    page->addWidget(m_note);
    page->addWidget(m_pages, 1);
    setFocusProxy(m_handIns);
    connect(m_courseField, &PathField::changed, this, [this] {
        m_note->hide();
        listLessons();
    });
    onLanguageChange(this, [this] {
        m_table->setAccessibleName(tr("Grades"));
        m_report->setAccessibleName(tr("Report"));
        m_report->setPlaceholderText(tr("Choose a row to see that student's report."));
        m_model->retranslate();
        listLessons();
        showState();
        showReport();
    });
}

QWidget *GradingView::makeResults()
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(GradeModel::sortRole);
    m_table->setObjectName(u"grading.table"_s);
    m_table->setModel(m_sorted);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(GradeModel::Name, Qt::AscendingOrder);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setShowGrid(false);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setColumnWidth(GradeModel::Name, 170);
    m_table->setColumnWidth(GradeModel::LessonId, 130);
    m_table->setColumnWidth(GradeModel::Points, 80);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &GradingView::showReport);
    m_report->setObjectName(u"grading.report"_s);
    m_report->setOpenLinks(false);
    // It is shown as the student will get it, on white.
    m_report->setStyleSheet(u"QTextBrowser { background: white; color: %1 }"_s.arg(Theme::light().text.name()));
    auto *halves = new QSplitter;
    halves->addWidget(m_table);
    halves->addWidget(m_report);
    halves->setSizes({660, 560});
    return halves;
}

void GradingView::setPaths(const QString &handIns, const QString &course)
{
    if (isBusy())
        return;
    m_handIns->setPath(handIns);
    m_courseField->setPath(course);
    listLessons();
}

void GradingView::listLessons()
{
    using Titles = std::vector<std::pair<QString, QString>>;
    const auto work = [path = m_courseField->path(),
                       language = currentLanguage()](const JobLane::Job & /*job*/) -> std::variant<Titles, Finding> {
        try {
            const Course course = translated(readCourse(courseFolderOf(path)), language);
            Titles titles;
            for (const Lesson &lesson : course.lessons) {
                if (lesson.task)
                    titles.emplace_back(lesson.id, plainTitleOf(lesson));
            }
            return titles;
        } catch (const Failure &failure) {
            return failure.finding();
        }
    };
    m_lesson->setItemText(0, Text::tr("All lessons").toString());
    m_listLane.start(work, [this](const std::variant<Titles, Finding> &listed) {
        const QVariant chosen = m_lesson->currentData();
        m_lesson->model()->removeRows(1, m_lesson->count() - 1);
        if (const auto *titles = std::get_if<Titles>(&listed)) {
            for (const auto &[id, title] : *titles)
                m_lesson->addItem(title, id);
        } else {
            m_note->say(std::get<Finding>(listed));
        }
        m_lesson->setCurrentIndex(std::max(m_lesson->findData(chosen), 0));
    });
}

bool GradingView::mayDoWithoutSandbox()
{
    const TemporaryFolder sample;
    markAsForeign(sample.path());
    return needsConsent(sample.path()) && mayRunForeignCode(this, sample.path());
}

void GradingView::grade()
{
    if (m_handIns->path().isEmpty()) {
        m_handIns->setFocus();
        return;
    }
    m_note->hide();
    GradingOrder order{m_device};
    try {
        order.mayRunUnconfined = mayDoWithoutSandbox();
    } catch (const Failure &failure) {
        m_note->say(failure.finding());
        return;
    }
    m_progress->setRange(0, 0);
    m_lane.start(
        [this, order, handIns = m_handIns->path(), coursePath = m_courseField->path(), language = currentLanguage(),
         lessonId = m_lesson->currentData().toString()](const JobLane::Job &job) -> std::optional<Finding> {
            try {
                const Course written = readCourse(courseFolderOf(coursePath));
                const Course course = translated(written, language);
                const std::vector<Submission> submissions = findSubmissions(handIns, course, lessonId);
                job.post([this, written, course, language, submissions] {
                    m_course = written;
                    m_shownCourse = course;
                    m_shownLanguage = language;
                    takeSubmissions(submissions);
                });
                gradeAll(course, submissions, order, job.stop(), [this, &job](std::size_t index, const Grade &done) {
                    job.post([this, index, done] {
                        m_model->setGrade(index, done);
                        m_progress->setValue(++m_done);
                        showState();
                        if (std::cmp_equal(m_sorted->mapToSource(m_table->currentIndex()).row(), index))
                            showReport();
                    });
                });
                return std::nullopt;
            } catch (const Failure &failure) {
                return failure.finding();
            }
        },
        [this](const std::optional<Finding> &fault) { finish(fault); });
    showState();
}

void GradingView::takeSubmissions(const std::vector<Submission> &submissions)
{
    m_done = 0;
    m_model->setSubmissions(submissions);
    m_progress->setRange(0, static_cast<int>(submissions.size()));
    m_progress->setValue(0);
    m_pages->setCurrentIndex(1);
    m_table->selectRow(0);
    showState();
}

void GradingView::finish(const std::optional<Finding> &fault)
{
    showState();
    showReport();
    if (fault) {
        m_note->say(*fault);
        return;
    }
    std::vector<Text> caveats;
    for (const Finding &caveat : caveatsOf(m_course, m_model->grades()))
        caveats.push_back(Text::joined({caveat.title, caveat.explanation, caveat.hint}, u" "_s));
    if (!caveats.empty())
        m_note->say("warning", Text::joined(caveats, u"\n"_s));
}

void GradingView::showState()
{
    // The two hand the focus to each other, or it would leave this view.
    const bool hadFocus = m_start->hasFocus() || m_stop->hasFocus();
    m_start->setEnabled(!isBusy());
    m_stop->setVisible(isBusy());
    if (hadFocus)
        (isBusy() ? m_stop : m_start)->setFocus();
    m_progress->setVisible(isBusy());
    m_save->setEnabled(!isBusy() && m_done > 0);
    const int all = m_model->rowCount({});
    setLiveText(m_summary, all == 0       ? Text()
                           : m_done < all ? Text::tr("Graded: %1 of %2").args(m_done, all)
                                          : summaryOf(m_model->grades()));
}

const Course &GradingView::shownCourse()
{
    if (m_shownLanguage != currentLanguage()) {
        m_shownLanguage = currentLanguage();
        m_shownCourse = translated(m_course, m_shownLanguage);
    }
    return m_shownCourse;
}

void GradingView::showReport()
{
    const QModelIndex chosen = m_sorted->mapToSource(m_table->currentIndex());
    const std::vector<Grade> grades = chosen.isValid() ? m_model->gradesOfStudent(chosen.row()) : std::vector<Grade>();
    m_report->setHtml(grades.empty() ? QString() : studentReport(shownCourse(), grades));
}

void GradingView::saveReportsTo(const QString &folder)
{
    try {
        writeReports(folder, shownCourse(), m_model->grades());
        m_note->say("info", Text::tr("Saved: %1").args(QDir::toNativeSeparators(folder)));
    } catch (const Failure &failure) {
        m_note->say(failure.finding());
    }
}

} // namespace clatelier
