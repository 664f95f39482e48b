// Joins packs, lessons made from experiments, hand-ins, handouts and grading to the window's pages and commands.
#pragma once

#include "devices/device.h"
#include "findings/text.h"

#include <QObject>

#include <map>
#include <optional>

class QMenu;

namespace clatelier {

class Actions;
class ClassroomPage;
class GradingView;
class LearnPage;
class LiveClass;
class PackView;
class PlaygroundPage;
struct Course;

/// Makes each of its views when it is first asked for.
class TeachingTools : public QObject
{
    Q_OBJECT

public:
    /// Adds commands whose ids begin with "teach.", and its cards to `classroom`.
    TeachingTools(Actions &actions, ClassroomPage &classroom, PlaygroundPage &playground, LearnPage &learn,
                  const LiveClass &liveClass);

    void setDevice(const std::optional<Device> &device);
    /// Lists the built-in course and those that were opened, to switch among. `parent` owns it.
    QMenu *makeCourseMenu(QWidget *parent);

Q_SIGNALS:
    /// For the status bar.
    void told(const clatelier::Text &news);

private:
    PackView &packView();
    GradingView &gradingView();
    void bringUp(QWidget &view);
    /// The folder of the Learn page's; empty for the built-in one.
    [[nodiscard]] QString courseInUse() const;
    void showGrading();
    void askForPack();
    void makeLesson();
    void exportHandIn();
    void exportHandout(const Course &course, const QStringList &ticked);
    void tellOfFile(const QString &path);

    ClassroomPage &m_classroom;
    PlaygroundPage &m_playground;
    LearnPage &m_learn;
    const LiveClass &m_liveClass;
    std::optional<Device> m_device;
    /// The title and the task of each lesson that was begun and not made, by the path of its source.
    std::map<QString, std::pair<QString, QString>> m_begunLessons;
    PackView *m_packs = nullptr;
    GradingView *m_grading = nullptr;
};

} // namespace clatelier
