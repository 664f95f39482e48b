#include "teaching/pack_view.h"

#include "course/course_translation.h"
#include "course/verify.h"
#include "editor/problems_view.h"
#include "experiment/foreign_code.h"
#include "teaching/lesson_picker.h"
#include "teaching/path_field.h"
#include "ui/banner.h"
#include "ui/buttons.h"
#include "ui/consent.h"
#include "ui/dialog.h"
#include "ui/file_dialogs.h"
#include "ui/live.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QUrl>

namespace clatelier {

namespace {

QString idOfEntry(const QString &entry)
{
    return entry.mid(entry.startsWith(builtInPrefix) ? builtInPrefix.size() : 0);
}

Findings verifyFolder(const QString &folder, const std::optional<Device> &device, const std::stop_token &stop,
                      const PackProgress &progress)
{
    Findings faults;
    const Course course = readCourse(folder, &faults);
    if (!faults.empty())
        return faults;
    const auto tell = [&progress](std::size_t done, std::size_t total, const Lesson &lesson,
                                  const Findings & /*faults*/) { progress(done, total, lesson.id); };
    faults = verifyLessons(course, {}, device, tell, stop);
    putErrorsFirst(faults);
    return faults;
}

} // namespace

PackView::PackView()
    : m_folder(new PathField("pack.folder")),
      m_lessons(new QListWidget),
      m_progress(new QProgressBar),
      m_note(new Banner),
      m_findings(new ProblemsView)
{
    setObjectName(u"packView"_s);
    auto *head = new QHBoxLayout;
    head->addWidget(makeLabel(Text::tr("Packs"), "title"), 1);
    head->addWidget(makeButton("pack.close", Text::tr("Close"), [this] { Q_EMIT closeWanted(); }));
    auto *form = new QFormLayout;
    addLabelledRow(form, Text::tr("Course"), m_folder);
    auto *columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addWidget(makeOutlineColumn(), 2);
    columns->addWidget(makeStepsColumn(), 3);
    auto *page = new QVBoxLayout(this);
    page->setContentsMargins(20, 14, 20, 14);
    page->addLayout(head);
    page->addLayout(form);
    page->addLayout(columns, 1);
    setFocusProxy(m_lessons);
    connect(m_folder, &PathField::changed, this, [this] { openFolder(folder()); });
    connect(m_lessons, &QListWidget::currentRowChanged, this, &PackView::enableButtons);
    connect(m_findings, &ProblemsView::placeChosen, this, &PackView::placeChosen);
    onLanguageChange(this, [this] {
        m_lessons->setAccessibleName(tr("Lessons"));
        showOutline(idOfEntry(chosenEntry()));
    });
}

QWidget *PackView::makeOutlineColumn()
{
    m_lessons->setObjectName(u"pack.lessons"_s);
    m_lessons->setSpacing(2);
    m_add = makeButton("pack.add", Text::tr("Add built-in lessons…"), [this] { askForBuiltIn(); });
    m_up = makeButton("pack.up", Text::tr("Earlier", "move a lesson"), [this] { moveChosen(-1); });
    m_down = makeButton("pack.down", Text::tr("Later", "move a lesson"), [this] { moveChosen(1); });
    m_remove = makeButton("pack.remove", Text::tr("Remove"), [this] {
        const auto remove = [entry = chosenEntry()](Outline &outline) {
            for (QStringList &chapter : outline)
                chapter.removeAll(entry);
        };
        changeOutline(remove, {});
    });
    auto *panel = new QWidget;
    auto *grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->addWidget(m_lessons, 0, 0, 1, 3);
    grid->addWidget(m_up, 1, 0);
    grid->addWidget(m_down, 1, 1);
    grid->addWidget(m_remove, 1, 2);
    grid->addWidget(m_add, 2, 0, 1, 3);
    grid->addWidget(
        makeLabel(
            Text::tr(
                "For a lesson of your own, write its solution in the Playground, and choose File ▸ Make a lesson."),
            "muted"),
        3, 0, 1, 3);
    return panel;
}

QWidget *PackView::makeStepsColumn()
{
    m_steps = {makeButton("pack.preview", Text::tr("Preview"),
                          [this] { Q_EMIT previewWanted(folder(), idOfEntry(chosenEntry())); }),
               makeButton("pack.verify", Text::tr("Verify"), [this] { verify(); }),
               makeButton("pack.files", Text::tr("Show the files"),
                          [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder())); }),
               makeButton("pack.export", Text::tr("Export for students…"), [this] { askWhereToExport(false); }),
               makeButton("pack.exportAll", Text::tr("Export with solutions…"), [this] { askWhereToExport(true); }),
               makeButton("pack.handout", Text::tr("Export a handout…"),
                          [this] { Q_EMIT handoutWanted(m_course.value(), m_course.value().numbered()); })};
    m_stop = makeButton("pack.stop", Text::tr("Stop"), [this] {
        m_lane.stop();
        m_note->say("info", Text::tr("Stopped."));
        enableButtons();
    });
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(10);
    m_note->setObjectName(u"pack.note"_s);
    m_findings->setEmptyTexts(Text::tr("No problems so far"),
                              Text::tr("Verify runs every answer of your own lessons, and lists here what is wrong."));
    auto *panel = new QWidget;
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    for (const QList<QPushButton *> &buttons : {m_steps.first(3), m_steps.sliced(3)}) {
        auto *row = new QHBoxLayout;
        for (QPushButton *button : buttons)
            row->addWidget(button);
        column->addLayout(row);
    }
    auto *busy = new QHBoxLayout;
    busy->addWidget(m_progress, 1);
    busy->addWidget(m_stop);
    column->addLayout(busy);
    column->addWidget(m_note);
    column->addWidget(m_findings, 1);
    return panel;
}

QString PackView::folder() const
{
    return m_folder->path();
}

void PackView::openFolder(const QString &folder, const QString &lessonId)
{
    m_lane.stop();
    m_folder->setPath(folder);
    m_note->hide();
    m_findings->setFindings({});
    showOutline(lessonId);
    Q_EMIT folderChanged(folder);
}

void PackView::showOutline(const QString &lessonId)
{
    m_course.reset();
    m_outline.clear();
    m_lessons->clear();
    Findings faults;
    try {
        if (holdsCourse(folder())) {
            m_course = translated(readCourse(folder(), &faults), currentLanguage());
            m_outline = readOutline(folder());
        } else if (!folder().isEmpty()) {
            checkRoomForCourse(folder());
        }
    } catch (const Failure &failure) {
        faults = {failure.finding()};
    }
    if (!faults.empty())
        showFindings(faults);
    for (std::size_t chapter = 0; m_course && chapter < m_outline.size(); ++chapter) {
        auto *heading = new QListWidgetItem(m_course->chapters.at(chapter).title, m_lessons);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setFlags(Qt::ItemIsEnabled);
        for (const QString &entry : m_outline[chapter]) {
            const Lesson *lesson = m_course->find(idOfEntry(entry));
            const QString title = lesson == nullptr ? entry : plainTitleOf(*lesson);
            auto *item = new QListWidgetItem(
                "    "_L1 + (entry.startsWith(builtInPrefix) ? tr("%1 (built in)").arg(title) : title), m_lessons);
            item->setData(Qt::UserRole, entry);
            if (idOfEntry(entry) == lessonId)
                m_lessons->setCurrentItem(item);
        }
    }
    enableButtons();
}

void PackView::showFindings(Findings findings)
{
    // The files of all lessons have the same names.
    for (Finding &finding : findings) {
        if (const QString inner = QFileInfo(finding.place.file).path(); inner.startsWith(folder() + u'/'))
            finding.title = Text::verbatim(u"%1: %2"_s).args(inner.mid(folder().size() + 1), finding.title);
    }
    m_findings->setFindings(findings);
}

QString PackView::chosenEntry() const
{
    return m_lessons->currentItem() == nullptr ? QString() : m_lessons->currentItem()->data(Qt::UserRole).toString();
}

void PackView::enableButtons()
{
    const bool isIdle = !isBusy();
    // First, so that it takes over the focus of the button that began the work.
    if (!isIdle)
        m_stop->show();
    const QString entry = isIdle ? chosenEntry() : QString();
    // A chapter cannot be left empty.
    const bool mayLeave = std::ranges::any_of(
        m_outline, [&entry](const QStringList &chapter) { return chapter.contains(entry) && chapter.size() > 1; });
    m_up->setEnabled(mayLeave && m_outline.front().front() != entry);
    m_down->setEnabled(mayLeave && m_outline.back().back() != entry);
    m_remove->setEnabled(mayLeave && entry.startsWith(builtInPrefix));
    m_add->setEnabled(isIdle && !folder().isEmpty());
    for (QPushButton *step : m_steps)
        step->setEnabled(isIdle && m_course);
    m_progress->setVisible(!isIdle);
    if (isIdle && window()->focusWidget() == m_stop)
        m_lessons->setFocus();
    m_stop->setVisible(!isIdle);
}

void PackView::changeOutline(const std::function<void(Outline &)> &change, const QString &lessonId)
{
    try {
        if (!holdsCourse(folder()))
            checkRoomForCourse(folder());
        Outline outline = holdsCourse(folder()) ? readOutline(folder()) : Outline(1);
        change(outline);
        holdsCourse(folder()) ? writeOutline(folder(), outline) : startCourse(folder(), outline.front());
        m_note->hide();
    } catch (const Failure &failure) {
        m_note->say(failure.finding());
    }
    showOutline(lessonId);
}

void PackView::moveChosen(int step)
{
    const QString entry = chosenEntry();
    const auto move = [&](Outline &outline) {
        const auto chapter =
            std::ranges::find_if(outline, [&](const QStringList &each) { return each.contains(entry); });
        if (chapter == outline.end())
            return;
        const qsizetype from = chapter->indexOf(entry);
        if (from + step >= 0 && from + step < chapter->size()) {
            chapter->move(from, from + step);
        } else if (const auto next = chapter - outline.begin() + step; next >= 0 && next < std::ssize(outline)) {
            QStringList &other = outline[static_cast<std::size_t>(next)];
            other.insert(step < 0 ? other.size() : 0, chapter->takeAt(from));
        }
    };
    QPushButton *pressed = step < 0 ? m_up : m_down;
    changeOutline(move, idOfEntry(entry));
    (pressed->isEnabled() ? static_cast<QWidget *>(pressed) : m_lessons)->setFocus();
}

void PackView::addBuiltIn(const QStringList &lessons)
{
    const auto add = [&lessons](Outline &outline) {
        for (const QString &id : lessons)
            outline.back().append(builtInPrefix + id);
    };
    if (!lessons.isEmpty())
        changeOutline(add, lessons.front());
}

void PackView::askForBuiltIn()
{
    const Course builtIn = translated(readCourse(builtInCourseFolder()), currentLanguage());
    QStringList offered = builtIn.numbered();
    offered.removeIf([this](const QString &id) { return m_course && m_course->find(id) != nullptr; });
    auto *dialog = new Dialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Built-in lessons"));
    auto *picker = new LessonPicker(builtIn, offered, {});
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(picker);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, picker] { addBuiltIn(picker->ticked()); });
    dialog->resize(480, 520);
    dialog->open();
}

void PackView::askWhereToExport(bool keepsSolutions)
{
    const QString name = folder() +
                         (keepsSolutions ? u'-' + idOfTitle(tr("solutions", "part of a file's name")) : QString()) +
                         packEnding;
    if (const QString path =
            askWhereToSave(this, tr("Export a pack"), name, Text::tr("Packs of lessons (*.clpack)").toString());
        !path.isEmpty())
        exportTo(path, keepsSolutions);
}

void PackView::exportTo(const QString &path, bool keepsSolutions)
{
    const PackOrder order{folder(), keepsSolutions, m_device};
    start([order, path](const std::stop_token &stop,
                        const PackProgress &progress) { return exportPack(order, path, stop, progress); },
          exportedPackNote(QDir::toNativeSeparators(path), keepsSolutions));
}

void PackView::verify()
{
    start(std::bind_front(verifyFolder, folder(), m_device),
          Text::tr("The course is sound. Any warnings below do not keep it from being exported."));
}

void PackView::start(const Work &work, const Text &success)
{
    if (!mayRunForeignCode(this, foreignFolderOf(folder())))
        return;
    m_note->hide();
    m_findings->setFindings({});
    m_progress->setRange(0, 0);
    m_lane.start(
        [this, work](const JobLane::Job &job) -> Findings {
            try {
                return work(job.stop(),
                            [this, &job](std::size_t done, std::size_t total, const QString & /*lessonId*/) {
                                job.post([this, done, total] {
                                    m_progress->setMaximum(static_cast<int>(total) + 1);
                                    m_progress->setValue(static_cast<int>(done) + 1);
                                });
                            });
            } catch (const Failure &failure) {
                return {failure.finding()};
            }
        },
        [this, success](const Findings &findings) {
            showOutline(idOfEntry(chosenEntry()));
            showFindings(findings);
            m_note->say(hasError(findings) ? "error" : "info",
                        hasError(findings) ? Text::tr("The course has errors. Mend them first.") : success);
        });
    enableButtons();
}

} // namespace clatelier
