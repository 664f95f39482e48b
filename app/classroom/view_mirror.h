// What a workbench's views are turned to: the tab, the step of the diagram, the buffer and so on. It holds no words
// and no pictures, so another workbench can be turned the same way in any language.
#pragma once

#include <QJsonObject>

class QTabWidget;
class QWidget;

namespace clatelier {

class MemoryView;
class TimelineView;
class Workbench;

class ViewMirror
{
public:
    explicit ViewMirror(const Workbench &bench);

    [[nodiscard]] QJsonObject read() const;
    /// Passes over whatever these views do not offer.
    void apply(const QJsonObject &state) const;

private:
    void turnTimeline(const QJsonValue &state) const;

    QTabWidget *m_tabs;
    QTabWidget *m_messages;
    MemoryView *m_memory;
    TimelineView *m_timeline;
    QList<QWidget *> m_controls;
};

} // namespace clatelier
