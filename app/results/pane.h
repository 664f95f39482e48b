// One way to show a buffer, such as the table or the histogram.
#pragma once

#include "charts/export_button.h"
#include "results/subject.h"

#include <QVBoxLayout>

namespace clatelier {

class Figure;

class Pane : public QWidget
{
public:
    Pane() : m_layout(new QVBoxLayout(this)) { m_layout->setContentsMargins(0, 0, 0, 0); }

    /// Keeps its zoom or scroll position where that still fits. What it showed stays until the new is ready.
    void present(Subject subject)
    {
        m_subject = std::move(subject);
        refresh();
    }
    /// Lets go of the buffers, which may be large.
    void release()
    {
        m_lane.stop();
        m_subject = {};
        clear();
    }
    [[nodiscard]] bool isBusy() const { return m_lane.isBusy(); }

    /// Null if it draws none.
    [[nodiscard]] virtual Figure *figure() const = 0;
    /// Whether Subject::showsInputs would make a difference.
    [[nodiscard]] virtual bool canShowInputs(const Subject &subject) const { return !subject.inputs().empty(); }
    /// The leaves that it shows.
    [[nodiscard]] virtual Span leavesOf(const Subject &subject) const { return {subject.leaf, 1}; }
    /// What it can export besides its figure and the buffer.
    [[nodiscard]] virtual std::vector<ExportButton::Format> ownFormats() const { return {}; }

    using CellHandler = std::function<void(const QString &buffer, std::uint64_t element)>;
    void setCellHandler(CellHandler handler) { m_cellHandler = std::move(handler); }

protected:
    void chooseCell(const QString &buffer, std::uint64_t element) const { m_cellHandler(buffer, element); }
    void refresh()
    {
        if (m_subject.survey)
            rebuild();
    }
    virtual void rebuild() = 0;
    virtual void clear() = 0;

    [[nodiscard]] const Subject &subject() const { return m_subject; }
    [[nodiscard]] QVBoxLayout *column() const { return m_layout; }
    /// Its jobs must work on copies, since it outlives the members of a subclass.
    [[nodiscard]] JobLane &lane() { return m_lane; }

private:
    QVBoxLayout *m_layout;
    Subject m_subject;
    CellHandler m_cellHandler;
    JobLane m_lane;
};

} // namespace clatelier
