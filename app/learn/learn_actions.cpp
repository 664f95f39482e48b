// The commands of the Learn page.
#include "learn/learn_page.h"

#include "course/program_lesson.h"
#include "editor/editor_pane.h"
#include "learn/lesson_bench.h"
#include "progress/file_key.h"
#include "reader/course_map.h"
#include "reader/lesson_header.h"
#include "reader/lesson_view.h"
#include "ui/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedWidget>

namespace clatelier {

void LearnPage::addCommands()
{
    using Rival = ComparePanel::Rival;
    m_actions.add("learn.check", Text::tr("&Check"),
                  {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_Return, Qt::CTRL | Qt::SHIFT | Qt::Key_Enter},
                  [this] { m_bench->checkAnswer(); });
    m_actions.add("learn.hint", Text::tr("Next &hint"), {Qt::CTRL | Qt::Key_I}, [this] { m_text->showNextHint(); });
    m_actions.add("learn.solution", Text::tr("Compare with the s&olution"), {},
                  [this] { m_bench->compareWith(Rival::Solution); });
    m_actions.add("learn.versions", Text::tr("Compare with earlier &versions"), {},
                  [this] { m_bench->compareWith(Rival::Version); });
    m_actions.add("learn.reset", Text::tr("&Reset to the starter"), {}, [this] { m_bench->resetAnswer(); });
    m_actions.add("learn.playground", Text::tr("Open in Pl&ayground"), {}, [this] { openInPlayground(); });
    m_actions.add("learn.next", Text::tr("&Next lesson"), {Qt::ALT | Qt::Key_Right},
                  [this] { openLesson(neighbourOf(*m_course, m_lesson->id, 1)->id); });
    m_actions.add("learn.previous", Text::tr("&Previous lesson"), {Qt::ALT | Qt::Key_Left},
                  [this] { openLesson(neighbourOf(*m_course, m_lesson->id, -1)->id); });
    m_actions.add("learn.map", Text::tr("Course &map"), {Qt::CTRL | Qt::Key_M}, [this] {
        if (m_map->isVisible() && m_lesson != nullptr)
            showInFront(m_bench);
        else
            showMap();
    });
    m_actions.add("learn.back", Text::tr("&Back to the lesson"), {}, [this] { showInFront(m_bench); });
    m_actions.add("learn.search", Text::tr("&Search the course"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, [this] {
        showMap();
        m_map->startSearch();
    });
    m_actions.add("learn.glossary", Text::tr("&Glossary"), {Qt::CTRL | Qt::Key_G}, [this] {
        showMap();
        m_map->showGlossary();
    });
    m_actions.add("learn.export", Text::tr("&Export progress…"), {}, [this] { askWhereToExport(); });
    m_actions.add("learn.import", Text::tr("&Import progress…"), {}, [this] { askWhatToImport(); });
    connect(m_bench, &Workbench::runningChanged, this, [this](bool isRunning) {
        if (isRunning && !m_bench->isVisible())
            showInFront(m_bench);
    });
}

void LearnPage::enableCommands()
{
    const bool showsLesson = m_pages->currentWidget() == m_bench && isVisibleTo(window());
    for (const char *id : {"learn.check", "learn.hint", "learn.versions", "learn.reset", "learn.playground"})
        m_actions.at(id)->setEnabled(showsLesson && m_bench->answer() != nullptr);
    m_actions.at("learn.solution")
        ->setEnabled(showsLesson && m_bench->answer() != nullptr && m_lesson->task->hasSolution);
    m_actions.at("learn.next")->setEnabled(showsLesson && neighbourOf(*m_course, m_lesson->id, 1) != nullptr);
    m_actions.at("learn.previous")->setEnabled(showsLesson && neighbourOf(*m_course, m_lesson->id, -1) != nullptr);
    m_actions.at("learn.back")->setEnabled(m_lesson != nullptr && !showsLesson);
    for (const char *id : {"learn.map", "learn.search", "learn.glossary"})
        m_actions.at(id)->setEnabled(m_course != nullptr);
}

void LearnPage::openInPlayground()
{
    if (m_bench->hasProgram() && m_bench->workspace()->launch.experiment().launches.empty()) {
        const QString folder = QFileDialog::getExistingDirectory(
            this, tr("Where to put a copy of the program and its files"), documentsFolder());
        if (!folder.isEmpty())
            m_bench->copyProgramTo(folder);
        return;
    }
    const Experiment &launch = m_bench->workspace()->launch.experiment();
    Q_EMIT playgroundWanted(m_bench->editor().current()->text(), launch);
}

HandIn LearnPage::work() const
{
    HandIn all{.course = m_course->id};
    for (const Lesson &each : m_course->lessons) {
        if (!each.task)
            continue;
        const LessonKey own{m_course->id, each.id};
        const LessonProgram *program = programOf(each);
        std::map<QString, std::pair<LessonKey, QString>> files = {
            {each.task->fileName,
             {program == nullptr ? own : keyOfFile(own, each.task->fileName), each.task->starter}}};
        if (program != nullptr && !program->kernel.isEmpty())
            files[program->kernel] = {keyOfFile(own, program->kernel), program->kernelStarter};
        AnswerFiles texts;
        bool isBegun = false;
        for (const auto &[name, file] : files) {
            const LessonProgress progress = m_store.progress(file.first);
            texts[name] = progress.codeOr(file.second);
            isBegun = isBegun || progress.code;
        }
        if (isBegun)
            all.answers[each.id] = texts;
    }
    return all;
}

void LearnPage::askWhereToExport()
{
    const QString path =
        askWhereToSave(this, tr("Export progress"), u"clatelier-progress.json"_s, tr("Progress (*.json)"));
    if (!path.isEmpty())
        exportProgress(path);
}

void LearnPage::askWhatToImport()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Import progress"), documentsFolder(),
                                                      tr("Progress (*.json);;All files (*)"));
    if (!path.isEmpty())
        importProgress(path);
}

void LearnPage::exportProgress(const QString &path)
{
    Q_EMIT pageWanted(u"learn"_s);
    try {
        m_store.exportTo(path);
        notify("info",
               Text::tr("Your progress and your code are exported to %1.").args(QDir::toNativeSeparators(path)));
    } catch (const Failure &failure) {
        notify(failure.finding());
    }
}

void LearnPage::importProgress(const QString &path)
{
    Q_EMIT pageWanted(u"learn"_s);
    try {
        const ImportSummary summary = m_store.importFrom(path);
        std::vector<Text> sentences = {
            summary.changed == 0 ? Text::tr("That file holds nothing that is not here already.")
                                 : Text::tr("The import has added to %n lesson(s).", nullptr, summary.changed)};
        if (!summary.conflicts.empty()) {
            sentences.push_back(Text::tr("For %n lesson(s), both sides had code. The newer is in the editor, and the "
                                         "other under Learn ▸ Compare with earlier versions.",
                                         nullptr, std::ssize(summary.conflicts)));
        }
        notify("info", Text::joined(sentences, u" "_s));
    } catch (const Failure &failure) {
        notify(failure.finding());
    }
}

bool LearnPage::mayClose()
{
    if (m_store.flush())
        return true;
    Q_EMIT pageWanted(u"learn"_s);
    QMessageBox question(QMessageBox::Warning, tr("Unsaved progress"),
                         tr("Your latest work on the course could not be saved, and would be lost. To keep it, cancel "
                            "and choose Learn ▸ Export progress."),
                         QMessageBox::Discard | QMessageBox::Cancel, this);
    question.button(QMessageBox::Discard)->setText(tr("Discard"));
    question.button(QMessageBox::Cancel)->setText(tr("Cancel"));
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Discard;
}

} // namespace clatelier
