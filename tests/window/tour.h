// Leads the real window through every page, tab, menu and dialog, with real content, in any language.
#pragma once

#include "window/window_fixture.h"

namespace clatelier {

/// If CLATELIER_SCREENSHOTS names a folder, each stop is saved there as LANGUAGE/STOP.png.
class Tour : public WindowFixture
{
protected:
    /// The window, a menu or a dialog, at rest.
    virtual void look(const QString & /*stop*/, QWidget & /*shown*/) {}
    /// As the user does it, and waits for the course to follow.
    virtual void speak(const QString &language);

    /// Each scene is made in English, and then seen in each of `languages`.
    void takeTour(const QStringList &languages, const CourseChoice &course = {});

    // The scenes, in their order.
    void begin(const CourseChoice &course = {});
    /// A failed Check with a hint and an answer, and a Playground with findings and results.
    void makeMistakes();
    void mendMistakes();
    /// One with a failed call and a leak.
    void runHostProgram();

    void trigger(const char *command) const;
    /// Until nothing is being worked out or laid out.
    void settle() const;
    void stopAt(const QString &stop, QWidget &shown);
    void replaceCode(const QString &code) const;
    void checkAndWait() const;

private:
    using InEachLanguage = std::function<void(const std::function<void()> &see)>;

    /// Stops at each tab of each bar that is in sight within `area`, and at those that come into sight thereby.
    void seeTabs(const QString &stop, const QWidget &area, QList<QWidget *> seen = {});
    void seeMenu(const QString &stop, QMenu &menu);
    void seeDialog(const QString &stop, const std::function<void()> &open);
    void seeBenches(const QString &scene);
    void seeClassroom(const InEachLanguage &inEachLanguage);
    void seeSweeps();
    void seeCourse();
    void seeCuda();
    void beginPresenting();
    void seeMenusAndDialogs();
    void seeResults();

    QString m_language;
    int m_editions = 0;
};

} // namespace clatelier
