#include "teaching/teaching_tools.h"

#include "classroom/classroom_page.h"
#include "classroom/lecture.h"
#include "classroom/live_class.h"
#include "editor/editor_pane.h"
#include "learn/known_courses.h"
#include "learn/learn_page.h"
#include "playground/playground_page.h"
#include "teaching/grading_view.h"
#include "teaching/hand_in_dialog.h"
#include "teaching/handout_dialog.h"
#include "teaching/lesson_maker.h"
#include "teaching/pack_view.h"
#include "ui/file_dialogs.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace clatelier {

namespace {

constexpr auto ownCourseKey = "teaching/course"_L1;

QString ownCourseFolder()
{
    return QSettings()
        .value(ownCourseKey, documentsFolder() + u'/' + Text::tr("My course", "name of a folder").toString())
        .toString();
}

template <typename Dialog>
Dialog *opened(Dialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace

TeachingTools::TeachingTools(Actions &actions, ClassroomPage &classroom, PlaygroundPage &playground, LearnPage &learn,
                             const LiveClass &liveClass)
    : QObject(&classroom), m_classroom(classroom), m_playground(playground), m_learn(learn), m_liveClass(liveClass)
{
    QAction *open = actions.add("teach.openPack", Text::tr("Open a pac&k…"), {}, [this] { askForPack(); });
    QAction *handIn = actions.add("teach.handIn", Text::tr("Export a han&d-in…"), {}, [this] { exportHandIn(); });
    QAction *handout = actions.add("teach.handout", Text::tr("Export a handou&t…"), {}, [this] {
        if (const Course *course = m_learn.course())
            exportHandout(*course, m_learn.lesson() == nullptr ? QStringList() : QStringList(m_learn.lesson()->id));
    });
    actions.add("teach.makeLesson", Text::tr("Ma&ke a lesson…"), {}, [this] { makeLesson(); });
    QAction *packs = actions.add("teach.packs", Text::tr("&Make a pack"), {}, [this] { bringUp(packView()); });
    QAction *grade = actions.add("teach.grade", Text::tr("&Grade hand-ins"), {}, [this] { showGrading(); });
    classroom.addCard(
        Text::tr("Packs and grading"),
        Text::tr(
            "Put your own lessons and built-in ones into one file, and give points for what your students send back."),
        {packs, grade, handout});
    classroom.addCard(Text::tr("Homework"),
                      Text::tr("Open the pack that your lecturer gave you, solve it in Learn, and hand in one file."),
                      {open, handIn});
}

void TeachingTools::setDevice(const std::optional<Device> &device)
{
    m_device = device;
    if (m_packs != nullptr)
        m_packs->setDevice(device);
    if (m_grading != nullptr)
        m_grading->setDevice(device);
}

PackView &TeachingTools::packView()
{
    if (m_packs != nullptr)
        return *m_packs;
    m_packs = new PackView;
    m_packs->setDevice(m_device);
    m_packs->openFolder(ownCourseFolder());
    connect(m_packs, &PackView::closeWanted, &m_classroom, &ClassroomPage::showStart);
    connect(m_packs, &PackView::folderChanged, this,
            [](const QString &folder) { QSettings().setValue(ownCourseKey, folder); });
    connect(m_packs, &PackView::previewWanted, this,
            [this](const QString &folder, const QString &lessonId) { m_learn.openCourse({folder, lessonId}); });
    connect(m_packs, &PackView::handoutWanted, this, &TeachingTools::exportHandout);
    connect(m_packs, &PackView::placeChosen, this, [this](const Place &place) {
        if (m_playground.editor().open(place.file) != nullptr)
            m_playground.editor().showPlace(place);
        Q_EMIT m_playground.wanted();
    });
    return *m_packs;
}

GradingView &TeachingTools::gradingView()
{
    if (m_grading != nullptr)
        return *m_grading;
    m_grading = new GradingView;
    m_grading->setDevice(m_device);
    m_grading->setPaths({}, holdsCourse(ownCourseFolder()) ? ownCourseFolder() : courseInUse());
    connect(m_grading, &GradingView::closeWanted, &m_classroom, &ClassroomPage::showStart);
    return *m_grading;
}

void TeachingTools::bringUp(QWidget &view)
{
    m_classroom.showView(&view);
    view.setFocus();
}

QString TeachingTools::courseInUse() const
{
    const Course *course = m_learn.course();
    return course == nullptr || course->folder == builtInCourseFolder() ? QString() : course->folder;
}

void TeachingTools::showGrading()
{
    if (Lecture *lecture = m_liveClass.lecture())
        gradingView().setPaths(handInFolderOf(lecture->server().folder()), courseInUse());
    bringUp(gradingView());
}

QMenu *TeachingTools::makeCourseMenu(QWidget *parent)
{
    auto *menu = new QMenu(parent);
    menu->setObjectName(u"courses"_s);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        std::vector<KnownCourse> courses = knownCourses();
        courses.insert(courses.begin(), {builtInCourseFolder(), {}, Text::tr("The built-in course").toString()});
        for (const KnownCourse &course : courses) {
            const bool isFolder = !course.id.isEmpty() && !course.folder.startsWith(packsFolder());
            const QString title = isFolder ? QDir::toNativeSeparators(course.folder) : course.title;
            QAction *action = menu->addAction(QString(title).replace(u'&', "&&"_L1), this,
                                              [this, folder = course.folder] { m_learn.openCourse({folder}); });
            action->setCheckable(true);
            action->setChecked(m_learn.course() != nullptr && m_learn.course()->folder == course.folder);
        }
    });
    return menu;
}

void TeachingTools::askForPack()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_classroom, Text::tr("Open a pack").toString(), documentsFolder(),
                                     Text::tr("Packs of lessons (*.clpack)").toString());
    if (!path.isEmpty())
        m_learn.openCourse({path});
}

void TeachingTools::makeLesson()
{
    const Workspace *space = m_playground.workspace();
    if (space == nullptr || space->launch.experiment().launches.empty()) {
        QMessageBox::information(
            m_classroom.window(), LessonMaker::tr("Make a lesson"),
            tr("A lesson is made of a kernel that runs. Open or write one in the Playground first."));
        return;
    }
    const Experiment &experiment = space->launch.experiment();
    const std::map<QString, QString> openFiles = m_playground.editor().openFiles();
    QStringList written;
    for (const BufferResult &buffer : space->outcome ? space->outcome->buffers : std::vector<BufferResult>()) {
        if (buffer.isOutput && experiment.findBuffer(buffer.after.name) != nullptr)
            written.append(buffer.after.name);
    }
    LessonDraft draft = draftOf(experiment, openFiles.at(experiment.sourcePath()), written);
    draft.openFiles = openFiles;
    if (const auto begun = m_begunLessons.extract(experiment.sourcePath()))
        std::tie(draft.title, draft.task) = begun.mapped();
    auto *maker = opened(new LessonMaker(draft, ownCourseFolder(), m_device, m_classroom.window()));
    connect(maker, &QDialog::rejected, this, [this, maker, path = experiment.sourcePath()] {
        const LessonDraft begun = maker->draft();
        m_begunLessons[path] = {begun.title, begun.task};
    });
    connect(maker, &LessonMaker::made, this, [this](const QString &folder, const QString &lessonId) {
        packView().openFolder(folder, lessonId);
        bringUp(*m_packs);
    });
}

void TeachingTools::exportHandIn()
{
    if (const Course *course = m_learn.course()) {
        connect(opened(new HandInDialog(*course, m_learn.work(), m_classroom.window())), &HandInDialog::saved, this,
                &TeachingTools::tellOfFile);
    }
}

void TeachingTools::exportHandout(const Course &course, const QStringList &ticked)
{
    connect(opened(new HandoutDialog(course, ticked, m_classroom.window())), &HandoutDialog::saved, this,
            &TeachingTools::tellOfFile);
}

void TeachingTools::tellOfFile(const QString &path)
{
    Q_EMIT told(Text::tr("Saved: %1").args(QDir::toNativeSeparators(path)));
}

} // namespace clatelier
