// What the lecturer's and the student's part in a class use of the window.
#pragma once

class QLabel;

namespace clatelier {

class Actions;
class Banner;
class ClassroomPage;
class LearnPage;
class PlaygroundPage;

struct ClassContext
{
    const Actions &actions;
    ClassroomPage &page;
    PlaygroundPage &playground;
    LearnPage &learn;
    /// These two are seen on every page.
    Banner &notice;
    QLabel &status;
};

} // namespace clatelier
