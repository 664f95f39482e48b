// The row above the Memory and Cost views of a host program: which launch they show, and how much of it.
#pragma once

#include "findings/finding.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace clatelier {

class ProgramTraces;

/// It hides itself while there are no launches.
class LaunchRow : public QWidget
{
    Q_OBJECT

public:
    explicit LaunchRow(ProgramTraces &traces);

Q_SIGNALS:
    /// The line that queued the launch.
    void placeChosen(const clatelier::Place &place);

private:
    void refresh();

    ProgramTraces &m_traces;
    QComboBox *m_launches;
    QLineEdit *m_groups;
    QToolButton *m_line;
    QLabel *m_summary;
};

/// For the numbers of work-groups, with commas or spaces between them.
QLineEdit *makeGroupsField();
std::vector<std::uint64_t> groupsIn(const QLineEdit &field);

} // namespace clatelier
