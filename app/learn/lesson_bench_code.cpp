// How a lesson's workbench keeps the learner's code in step with the stored progress.
#include "learn/lesson_bench.h"

#include "course/program_lesson.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "progress/file_key.h"
#include "progress/progress_store.h"
#include "reader/check_report.h"
#include "translation/embedded_words.h"
#include "ui/banner.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QTabWidget>

namespace clatelier {

namespace {

/// Starters that differ in their comments alone, as in another language, are the same starter.
QString withCommentsBlanked(const QString &source, const QString &path)
{
    return translateComments(source, [](const QString & /*words*/) { return u"-"_s; }, commentMarkerOf(path));
}

} // namespace

std::vector<LessonBench::OwnFile> LessonBench::ownFiles() const
{
    if (m_answer == nullptr)
        return {};
    const LessonTask &task = *m_lesson->task;
    std::vector<OwnFile> files = {
        {m_answer, task.program ? keyOfFile(key(), task.fileName) : key(), task.starter, task.solution}};
    if (m_kernel != nullptr) {
        const LessonProgram &program = *task.program;
        files.push_back({m_kernel, keyOfFile(key(), program.kernel), program.kernelStarter, program.kernelSolution});
    }
    return files;
}

LessonBench::OwnFile LessonBench::ownFileOf(const Document *document) const
{
    const std::vector<OwnFile> files = ownFiles();
    return document == m_kernel ? files.back() : files.front();
}

CheckOrder LessonBench::answerOrder() const
{
    return {.source = m_answer->text(),
            .path = m_answer->path(),
            .kernel = m_kernel == nullptr ? QString() : m_kernel->text()};
}

std::map<QString, QString> LessonBench::ownCode() const
{
    std::map<QString, QString> code;
    for (const OwnFile &file : ownFiles())
        code[QFileInfo(file.document->path()).suffix()] = file.document->text();
    return code;
}

void LessonBench::connectStore()
{
    const auto documentOf = [this](const LessonKey &changed) {
        const std::vector<OwnFile> files = ownFiles();
        const auto found = std::ranges::find(files, changed, &OwnFile::key);
        return found == files.end() ? nullptr : found->document;
    };
    const auto renewCompare = [this] {
        if (m_answer != nullptr && viewTabs().isTabVisible(viewTabs().indexOf(m_compare)))
            fillCompare();
    };
    connect(&editor(), &EditorPane::currentChanged, this, renewCompare);
    connect(&m_store, &ProgressStore::changed, this, [documentOf, renewCompare](const LessonKey &changed) {
        if (documentOf(changed) != nullptr)
            renewCompare();
    });
    connect(&m_store, &ProgressStore::codeChangedElsewhere, this, [this, documentOf](const LessonKey &changed) {
        if (documentOf(changed) != nullptr)
            showStoredCode();
    });
    connect(&m_store, &ProgressStore::conflictKept, this, [this, documentOf](const LessonKey &changed) {
        const Document *document = documentOf(changed);
        if (document == nullptr)
            return;
        m_undoOffer = nullptr;
        editor().bannerOf(document).say(
            "warning", Text::tr("This code was edited in two windows at once. Both versions are kept."),
            {{Text::tr("Compare"), [this] { compareWith(ComparePanel::Rival::Version); }}, {Text::tr("Close")}});
    });
}

void LessonBench::openAnswer()
{
    const LessonTask &task = *m_lesson->task;
    // No such file is made. Outside the lesson's folder it cannot be taken for one of the lesson's own.
    // What grows from someone else's starter is foreign too.
    const QString foreign = foreignFolderOf(m_lesson->folder);
    const QString folder = foreign.isEmpty() ? ProgressStore::defaultFolder() + "/yours/"_L1 : foreign + "/.yours/"_L1;
    const LessonKey stored = task.program ? keyOfFile(key(), task.fileName) : key();
    m_answer =
        editor().lend(folder + task.fileName, m_store.progress(stored).codeOr(task.starter), Document::Custody::Lent);
    if (task.program && !task.program->kernel.isEmpty()) {
        const LessonProgress progress = m_store.progress(keyOfFile(key(), task.program->kernel));
        m_kernel = lendCompanion(m_answer, folder + task.program->kernel, progress.codeOr(task.program->kernelStarter),
                                 Document::Custody::Lent);
    }
    if (task.program)
        showCompanions();
    m_undoOffer = nullptr;
    for (const OwnFile &file : ownFiles())
        connect(file.document, &Document::edited, this, [this, document = file.document] { noteAnswerEdit(document); });
    restoreLaunch();
    tellOfUpdate();
}

void LessonBench::noteAnswerEdit(const Document *document)
{
    m_wantedMoment.reset();
    m_report->setStale(isVerdictStale());
    if (!isRunning())
        announce({});
    if (m_undoOffer == document)
        editor().bannerOf(std::exchange(m_undoOffer, nullptr)).hide();
    if (!m_isShowingStoredCode) {
        const OwnFile file = ownFileOf(document);
        m_store.setCode(file.key, document->text(), file.starter);
    }
}

void LessonBench::showStoredCode()
{
    const QScopedValueRollback guard(m_isShowingStoredCode, true);
    for (const OwnFile &file : ownFiles()) {
        if (const QString code = m_store.progress(file.key).codeOr(file.starter); code != file.document->text())
            file.document->editor().setText(code);
    }
}

void LessonBench::resetAnswer()
{
    showAnswer();
    const OwnFile file = ownFileOf(editor().current());
    if (file.document->text() == file.starter) {
        announce(Text::tr("This is the starter already."));
        return;
    }
    m_store.resetCode(file.key);
    showStoredCode();
    restoreLaunch();
    offerUndo(file.document, Text::tr("The starter is back."));
}

void LessonBench::replaceAnswer(const QString &code)
{
    const OwnFile file = ownFileOf(editor().current());
    showAnswer();
    if (file.document->text() == code)
        return;
    m_store.replaceCode(file.key, code, file.starter);
    showStoredCode();
    offerUndo(file.document, Text::tr("Your code was replaced."));
}

void LessonBench::offerUndo(Document *document, const Text &message)
{
    if (const Document *earlier = std::exchange(m_undoOffer, document))
        editor().bannerOf(earlier).hide();
    if (editor().current() != document)
        editor().showPlace({document->path()});
    editor().bannerOf(document).say(
        "info", message, {{Text::tr("Undo"), [document] { document->editor().undo(); }}, {Text::tr("Close")}});
    document->editor().setFocus();
}

void LessonBench::tellOfUpdate()
{
    const LessonState state = m_store.progress(key()).state(m_lesson->fingerprint);
    if (state == LessonState::PassedBeforeChange) {
        editor().bannerOf(m_answer).say(
            "info", Text::tr("This lesson has changed since you passed it. Your code and your pass are kept."),
            {{Text::tr("Check again"), [this] { checkAnswer(); }}, {Text::tr("Close")}});
        return;
    }
    for (const OwnFile &file : ownFiles()) {
        const LessonProgress progress = m_store.progress(file.key);
        const QString path = file.document->path();
        if (state != LessonState::Passed && progress.code &&
            withCommentsBlanked(progress.starter, path) != withCommentsBlanked(file.starter, path)) {
            editor()
                .bannerOf(file.document)
                .say("info", Text::tr("This lesson has a new starter. Your code is as you left it."),
                     {{Text::tr("Compare"), [this] { compareWith(ComparePanel::Rival::Starter); }},
                      {Text::tr("Close")}});
        }
    }
}

void LessonBench::fillCompare()
{
    const OwnFile file = ownFileOf(editor().current());
    LessonProgress progress = m_store.progress(file.key);
    progress.hasSeenSolution = m_store.progress(key()).hasSeenSolution;
    LessonTask task = *m_lesson->task;
    task.fileName = file.document->title();
    task.starter = file.starter;
    task.solution = file.solution;
    m_compare->setLesson(task, progress);
}

void LessonBench::compareWith(ComparePanel::Rival rival)
{
    if (isPresenting())
        return;
    showAnswer();
    if (rival == ComparePanel::Rival::Solution)
        m_store.markSolutionSeen(key());
    fillCompare();
    m_compare->choose(rival);
    viewTabs().setTabVisible(viewTabs().indexOf(m_compare), true);
    viewTabs().setCurrentWidget(m_compare);
}

} // namespace clatelier
