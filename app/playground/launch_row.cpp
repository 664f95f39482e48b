#include "playground/launch_row.h"

#include "playground/program_traces.h"
#include "tracing/trace_notes.h"
#include "ui/live.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpressionValidator>
#include <QToolButton>
#include <QVBoxLayout>

namespace clatelier {

namespace {

/// Empty where the views show all of a launch that the run has checked.
Text remarkOnLaunch(const SimulatedLaunch &launch, const TraceOutcome &outcome)
{
    if (!outcome.trace)
        return {};
    const Trace &trace = *outcome.trace;
    std::vector<Text> remarks;
    if (trace.skipsGroups || trace.end != TraceEnd::Complete) {
        remarks.push_back(Text::tr("Work-groups shown: %1 of %2.")
                              .args(Text::grouped(trace.groups.size()), Text::grouped(launch.groupCount())));
    }
    const Findings &found = outcome.run.findings;
    if (launch.checkedGroups < launch.groupCount() && hasError(found))
        remarks.push_back(found.front().title);
    return remarks.empty() ? Text() : Text::joined(std::move(remarks), u" "_s);
}

} // namespace

QLineEdit *makeGroupsField()
{
    auto *field = new QLineEdit;
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"((\d{1,15}[, ]+)*\d{0,15})"_s), field));
    field->setMaximumWidth(110);
    onLanguageChange(field, [field] {
        field->setAccessibleName(
            Text::tr("Numbers of the work-groups to simulate, with commas between them").toString());
        field->setToolTip(field->accessibleName());
    });
    return field;
}

std::vector<std::uint64_t> groupsIn(const QLineEdit &field)
{
    std::vector<std::uint64_t> groups;
    for (const QString &number : field.text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
        groups.push_back(number.toULongLong());
    return groups;
}

LaunchRow::LaunchRow(ProgramTraces &traces)
    : m_traces(traces),
      m_launches(new QComboBox),
      m_groups(makeGroupsField()),
      m_line(new QToolButton),
      m_summary(makeLabel({}, "muted"))
{
    m_launches->setObjectName(u"launchChoice"_s);
    // Neither may measure each of many thousands.
    m_launches->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    qobject_cast<QListView *>(m_launches->view())->setUniformItemSizes(true);
    m_launches->setMinimumContentsLength(12);
    m_launches->setModel(&traces);
    m_groups->setObjectName(u"launchGroups"_s);
    m_line->setObjectName(u"launchLine"_s);
    m_summary->setObjectName(u"launchSummary"_s);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 0);
    layout->setSpacing(4);
    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_launches, 1);
    row->addWidget(m_groups);
    row->addWidget(m_line);
    layout->addLayout(row);
    layout->addWidget(m_summary);

    connect(m_launches, &QComboBox::activated, this, [this](int index) { m_traces.choose(index); });
    connect(m_groups, &QLineEdit::textEdited, this,
            [this] { m_traces.choose(m_traces.chosen(), groupsIn(*m_groups)); });
    connect(m_line, &QToolButton::clicked, this, [this] { Q_EMIT placeChosen(Place(m_traces.launch()->place)); });
    connect(&traces, &ProgramTraces::changed, this, &LaunchRow::refresh);
    onLanguageChange(this, [this] {
        m_launches->setAccessibleName(tr("The launch to show"));
        m_groups->setPlaceholderText(tr("Groups"));
        m_line->setToolTip(tr("Go to the line that queued this launch"));
        m_line->setAccessibleDescription(m_line->toolTip());
        m_launches->update();
    });
    hide();
}

void LaunchRow::refresh()
{
    const SimulatedLaunch *launch = m_traces.launch();
    setVisible(launch != nullptr);
    if (launch == nullptr)
        return;
    m_launches->setCurrentIndex(static_cast<int>(m_traces.chosen()));
    m_groups->setVisible(launch->groupCount() > 1);
    if (!m_groups->hasFocus()) {
        QStringList numbers;
        for (const std::uint64_t group : m_traces.scope().groups)
            numbers.append(QString::number(group));
        m_groups->setText(m_traces.scope().groups == launch->usualScope().groups ? QString() : numbers.join(", "_L1));
    }
    m_line->setVisible(launch->place.line > 0);
    const QString file = fontMetrics().elidedText(QFileInfo(launch->place.file).fileName(), Qt::ElideMiddle, 110);
    m_line->setText(QString(file).replace(u'&', "&&"_L1) + u':' + QString::number(launch->place.line));
    const Text remark = m_traces.outcome() ? remarkOnLaunch(*launch, *m_traces.outcome()) : Text::tr("Simulating…");
    setLiveText(m_summary, remark);
    // A small launch is there at once, and the picture must not jump for that moment.
    constexpr std::uint64_t itemsOfSmallLaunch = 4096;
    if (m_traces.outcome() || productOf(launch->captured.job.global) > itemsOfSmallLaunch)
        m_summary->setVisible(!remark.isEmpty());
}

} // namespace clatelier
