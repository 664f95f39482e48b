#include "learn/learn_page.h"

#include "course/course_translation.h"
#include "course/program_lesson.h"
#include "editor/editor_pane.h"
#include "experiment/foreign_code.h"
#include "learn/known_courses.h"
#include "learn/lesson_bench.h"
#include "packs/pack.h"
#include "progress/file_key.h"
#include "reader/course_map.h"
#include "reader/lesson_view.h"
#include "ui/banner.h"
#include "ui/consent.h"
#include "ui/empty_view.h"
#include "ui/live.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>
#include <QUrl>

namespace clatelier {

namespace {

constexpr auto programLanguageKey = "learn/programLanguage"_L1;

Text accountOf(const Finding &finding)
{
    const QString file = QDir::toNativeSeparators(finding.place.file);
    Text words =
        Text::joined({finding.title, finding.explanation, Text::verbatim(finding.ownWords), finding.hint}, u" "_s);
    if (finding.place.line > 0)
        return Text::tr("%1, line %2: %3").args(file, finding.place.line, words);
    return file.isEmpty() ? words : Text::tr("%1: %2").args(file, words);
}

} // namespace

/// The course in one language.
struct LearnPage::Edition
{
    Edition(const Course &original, const QString &language)
        : course(std::make_shared<const Course>(translated(original, language, &faults)))
    {
    }

    Findings faults;
    std::shared_ptr<const Course> course;
};

LearnPage::LearnPage(CourseChoice choice, QWidget *parent)
    : QWidget(parent),
      m_choice(std::move(choice)),
      m_programLanguage(
          programLanguageNamed(QSettings().value(programLanguageKey).toString()).value_or(ProgramLanguage::C)),
      m_noticeBanner(new Banner),
      m_savingBanner(new Banner),
      m_wayBack(new Banner),
      m_pages(new QStackedWidget(this)),
      m_fault(new EmptyView({}, {})),
      m_map(new CourseMap(m_pages)),
      m_text(new LessonView),
      m_bench(new LessonBench(m_actions, m_store, m_text, m_pages))
{
    m_noticeBanner->setObjectName(u"learnNotice"_s);
    m_savingBanner->setObjectName(u"savingProblem"_s);
    m_wayBack->setObjectName(u"wayBack"_s);
    for (QWidget *page : std::initializer_list<QWidget *>{makeFaultPage(), m_map, m_bench})
        m_pages->addWidget(page);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_noticeBanner);
    layout->addWidget(m_savingBanner);
    layout->addWidget(m_wayBack);
    layout->addWidget(m_pages, 1);

    addCommands();
    connectText();
    connectProgress();
    connect(m_map, &CourseMap::lessonChosen, this, &LearnPage::openLesson);
    connect(m_map, &CourseMap::linkChosen, this, &LearnPage::followLink);
    connect(m_bench, &LessonBench::lessonChosen, this, &LearnPage::lookUpLesson);
    connect(m_bench, &LessonBench::linkChosen, this, &LearnPage::followLink);
    m_bench->setLessonFinder([this](const Finding &finding) {
        const std::optional<LessonLink> link = lessonExplaining(finding);
        return link && m_lesson != nullptr && link->id == m_lesson->id ? std::nullopt : link;
    });
    loadCourse();
    onLanguageChange(this, [this] { followLanguage(); });
    enableCommands();
}

LearnPage::~LearnPage()
{
    // It uses the actions and the store, which would otherwise go first.
    m_store.disconnect(this);
    delete m_bench;
}

QWidget *LearnPage::makeFaultPage()
{
    auto *again = new QPushButton;
    again->setObjectName(u"readCourseAgain"_s);
    onLanguageChange(again, [again] { again->setText(tr("Read it again")); });
    connect(again, &QPushButton::clicked, this, [this] {
        loadCourse();
        resume();
    });
    m_fault->setObjectName(u"courseFault"_s);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(m_fault);
    layout->addWidget(again, 0, Qt::AlignHCenter);
    layout->addStretch();
    return page;
}

void LearnPage::connectText()
{
    connect(m_text, &LessonView::lessonChosen, this, [this](const QString &id) { openLesson(QString(id)); });
    connect(m_text, &LessonView::mapWanted, this, &LearnPage::showMap);
    connect(m_text, &LessonView::linkChosen, this, &LearnPage::followLink);
    connect(m_text, &LessonView::answered, this, [this](const QString &question, const QString &value, bool isRight) {
        m_store.setAnswer(key(), question, value, isRight);
    });
    connect(m_text, &LessonView::questionsPassed, this,
            [this] { m_store.recordPass(key(), {}, m_lesson->fingerprint, true); });
    connect(m_text, &LessonView::hintsShown, this, [this](int count) { m_store.setHintsShown(key(), count); });
    connect(m_text, &LessonView::programLanguageChosen, this, &LearnPage::chooseProgramLanguage);
    connect(m_text, &LessonView::resetWanted, m_actions.at("learn.reset"), &QAction::trigger);
    connect(m_text, &LessonView::solutionWanted, m_actions.at("learn.solution"), &QAction::trigger);
    connect(m_text, &LessonView::playgroundWanted, m_actions.at("learn.playground"), &QAction::trigger);
}

void LearnPage::connectProgress()
{
    connect(&m_store, &ProgressStore::changed, this, [this](const LessonKey &changed) {
        const Lesson *its = m_course && changed.course == m_course->id ? m_course->find(lessonIdOf(changed)) : nullptr;
        if (its == nullptr)
            return;
        if (stateIn(m_states, its->id) != stateOf(*its))
            showStates();
        if (its == m_lesson)
            m_text->setProgress(m_store.progress(key()));
    });
    connect(&m_store, &ProgressStore::noticed, this, [this](const Finding &finding) { notify(finding); });
    connect(&m_store, &ProgressStore::savingProblemChanged, this, [this] {
        if (const std::optional<Finding> problem = m_store.savingProblem()) {
            m_savingBanner->say("error", accountOf(problem->at({})),
                                {{Text::tr("Export progress…"), [this] { askWhereToExport(); }}, {Text::tr("Close")}});
        } else {
            m_savingBanner->hide();
        }
    });
}

void LearnPage::loadCourse()
{
    try {
        switchCourse(m_choice.folder);
    } catch (const Failure &failure) {
        const QString folder = QDir::toNativeSeparators(QDir(m_choice.folder).absolutePath());
        m_fault->setTexts(Text::tr("The course in %1 cannot be read").args(folder), accountOf(failure.finding()));
    }
}

void LearnPage::openCourse(const CourseChoice &choice)
{
    m_noticeBanner->hide();
    try {
        switchCourse(choice.folder);
    } catch (const Failure &failure) {
        Q_EMIT pageWanted(u"learn"_s);
        notify("warning", accountOf(failure.finding()));
        return;
    }
    m_choice = choice;
    rememberCourse(*m_course);
    mayRunForeignCode(this, foreignFolderOf(m_course->folder));
    // A course that is new to the learner first says what it is about.
    const bool isNew = m_course->folder != builtInCourseFolder() && m_store.lastVisited(m_course->id).isEmpty();
    if (isNew && choice.lesson.isEmpty())
        showMap();
    else
        resume();
}

void LearnPage::switchCourse(const QString &folderOrPack)
{
    Findings faults;
    m_original = std::make_shared<const Course>(readCourse(QDir(courseFolderOf(folderOrPack)).absolutePath(), &faults));
    m_translating.stop();
    if (std::exchange(m_lesson, nullptr) != nullptr) {
        m_pages->setCurrentWidget(m_map);
        m_bench->closeLesson();
    }
    m_states.clear();
    m_wayBack->hide();
    if (!faults.empty()) {
        notify("warning", Text::tr("%n lesson(s) could not be read. `clatelier-cli verify` lists every fault; this is "
                                   "the first. %1",
                                   nullptr, std::ssize(faults))
                              .args(accountOf(faults.front())));
    }
    m_language = currentLanguage();
    takeCourse({*m_original, m_language});
}

void LearnPage::followLanguage()
{
    if (!m_original || std::exchange(m_language, currentLanguage()) == currentLanguage())
        return;
    m_translating.start([original = m_original,
                         language = m_language](const JobLane::Job & /*job*/) { return Edition(*original, language); },
                        [this](const Edition &edition) { takeCourse(edition); });
}

void LearnPage::narrowCourse()
{
    const auto course = std::make_shared<Course>(*m_translated);
    for (Lesson &each : course->lessons)
        each = narrowedTo(std::move(each), m_programLanguage);
    if (m_lesson != nullptr)
        m_lesson = &course->at(m_lesson->id);
    m_course = course;
}

void LearnPage::chooseProgramLanguage(ProgramLanguage language)
{
    QSettings().setValue(programLanguageKey, QString(nameOf(language)));
    m_programLanguage = language;
    const QString before = m_lesson->task->fileName;
    narrowCourse();
    m_map->setCourse(m_course);
    m_text->setLesson(m_course, m_lesson->id, m_store.progress(key()));
    // The arrow keys go on through the choice.
    const QPointer<QWidget> focused = QApplication::focusWidget();
    if (m_lesson->task->fileName != before)
        m_bench->setLesson(m_course, m_lesson->id);
    if (focused)
        focused->setFocus();
}

void LearnPage::takeCourse(const Edition &edition)
{
    m_translated = edition.course;
    narrowCourse();
    if (!edition.faults.empty())
        notify("warning", accountOf(edition.faults.front()));
    m_map->setCourse(m_course);
    showStates();
    if (m_lesson != nullptr) {
        m_text->setLesson(m_course, m_lesson->id, m_store.progress(key()));
        m_bench->setTranslation(m_course);
    }
    Q_EMIT courseChanged();
    Q_EMIT titleChanged();
}

void LearnPage::resume()
{
    m_hasBegun = true;
    if (!m_course)
        return;
    if (!m_choice.lesson.isEmpty()) {
        openLesson(m_choice.lesson);
        return;
    }
    for (const QString &id : {m_store.lastVisited(m_course->id), m_course->start, m_course->numbered().value(0)}) {
        if (m_course->find(id) != nullptr) {
            openLesson(id);
            return;
        }
    }
    showMap();
}

void LearnPage::openLesson(const QString &lessonId)
{
    if (!m_course)
        return;
    m_hasBegun = true;
    if (!hasLesson(lessonId) && m_course->borrowsLessons() && isBuiltInLesson(lessonId)) {
        const CourseChoice origin{m_course->folder, m_lesson == nullptr ? QString() : m_lesson->id};
        const Text note = Text::tr("You came here from “%1”.").args(m_course->text.title);
        openCourse({{}, QString(lessonId)});
        m_wayBack->say("info", note,
                       {{Text::tr("Go back"), [this, origin] { openCourse(origin); }}, {Text::tr("Close")}});
        return;
    }
    try {
        const Lesson *chosen = &m_course->at(lessonId);
        if (std::exchange(m_lesson, chosen) != chosen) {
            m_wayBack->hide();
            m_text->setLesson(m_course, chosen->id, m_store.progress(key()));
            m_bench->setLesson(m_course, chosen->id);
            m_map->setCurrentLesson(chosen->id);
            m_store.visit(key());
        }
        showInFront(m_bench);
    } catch (const Failure &failure) {
        notify(failure.finding());
        if (m_lesson == nullptr)
            showMap();
    }
}

void LearnPage::lookUpLesson(const QString &lessonId)
{
    const Lesson *origin = hasLesson(lessonId) ? m_lesson : nullptr;
    openLesson(lessonId);
    if (origin == nullptr || origin == m_lesson)
        return;
    m_wayBack->say("info", Text::tr("You came here from “%1”.").args(origin->title()),
                   {{Text::tr("Go back"), [this, id = origin->id] { openLesson(id); }}, {Text::tr("Close")}});
}

void LearnPage::showMap()
{
    if (!m_course)
        return;
    m_hasBegun = true;
    if (m_lesson == nullptr)
        m_map->setCurrentLesson(m_store.lastVisited(m_course->id));
    showInFront(m_map);
    m_map->showLessons();
}

void LearnPage::showInFront(QWidget *page)
{
    m_pages->setCurrentWidget(page);
    Q_EMIT pageWanted(u"learn"_s);
    enableCommands();
    if (page == m_bench)
        (m_bench->answer() == nullptr ? static_cast<QWidget *>(m_text) : &m_bench->editor())->setFocus();
    Q_EMIT titleChanged();
}

QString LearnPage::title() const
{
    if (m_pages->currentWidget() == m_bench)
        return m_lesson->title();
    return m_course ? m_course->text.title : QString();
}

std::optional<LessonLink> LearnPage::lessonExplaining(const Finding &finding) const
{
    const Lesson *found = m_course ? m_course->lessonExplaining(finding) : nullptr;
    return found == nullptr ? std::nullopt : std::optional(LessonLink{found->id, found->title()});
}

LessonState LearnPage::stateOf(const Lesson &lesson) const
{
    const LessonKey own{m_course->id, lesson.id};
    const LessonState state = m_store.progress(own).state(lesson.fingerprint);
    const LessonProgram *program = programOf(lesson);
    if (state != LessonState::New || program == nullptr)
        return state;
    const auto isBegun = [&](const QString &file) { return m_store.progress(keyOfFile(own, file)).code.has_value(); };
    const auto isBegunIn = [&](const ProgramCode &code) { return isBegun(fileNameOf(*program, code.language)); };
    return isBegun(program->kernel) || std::ranges::any_of(program->codes, isBegunIn) ? LessonState::Begun : state;
}

void LearnPage::showStates()
{
    for (const Lesson &each : m_course->lessons)
        m_states[each.id] = stateOf(each);
    m_map->setStates(m_states);
    m_text->setStates(m_states);
}

void LearnPage::followLink(const QString &link)
{
    const QString scheme = link.section(u':', 0, 0);
    const QString target = link.section(u':', 1);
    if (scheme == "moment"_L1 && m_pages->currentWidget() == m_bench)
        m_bench->showMoment(target);
    else if (scheme == "page"_L1)
        Q_EMIT pageWanted(target);
    else if (scheme != "https"_L1 || !QDesktopServices::openUrl(QUrl(link)))
        notify("warning", Text::tr("The link `%1` cannot be opened.").args(link));
}

void LearnPage::notify(const char *role, const Text &message)
{
    // A warning stays until it is closed, whatever follows it.
    if (m_noticeBanner->isHidden() || m_noticeBanner->property("role") == "info"_L1)
        m_notices.clear();
    else
        role = "warning";
    m_notices.push_back(message);
    m_noticeBanner->say(role, Text::joined(m_notices, u"\n"_s));
}

void LearnPage::notify(const Finding &finding)
{
    notify("warning", accountOf(finding.at({})));
}

void LearnPage::setDevice(const Device &device)
{
    m_text->setDevice(device);
    m_bench->setDevice(device);
}

void LearnPage::setNoDevice(const Finding &why)
{
    m_text->setDevice(std::nullopt);
    m_bench->setNoDevice(why);
}

void LearnPage::showEvent(QShowEvent * /*event*/)
{
    if (!m_hasBegun)
        resume();
    enableCommands();
}

void LearnPage::hideEvent(QHideEvent * /*event*/)
{
    enableCommands();
}

} // namespace clatelier
