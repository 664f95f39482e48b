#include "classroom/view_mirror.h"

#include "memory/memory_view.h"
#include "playground/workbench.h"
#include "timeline/lane_figure.h"
#include "timeline/timeline_view.h"

#include <QComboBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>

namespace clatelier {

namespace {

/// By object name, each after those that fill it.
constexpr std::array mirroredControls = {"traceScope"_L1,       "traceGroups"_L1,  "orderChoice"_L1,  "pictureTabs"_L1,
                                         "bufferChoice"_L1,     "viewChoice"_L1,   "fieldChoice"_L1,  "frameSlider"_L1,
                                         "timingsTopic"_L1,     "speedMode"_L1,    "sweepMeasure"_L1, "sweepLook"_L1,
                                         "breakEvenMeasure"_L1, "breakEvenLook"_L1};

/// A lesson has more tabs than the Playground, so their numbers differ.
QLatin1StringView kindOfPage(const QWidget *page)
{
    return QLatin1StringView(page->metaObject()->className());
}

QString nameOfMessages(const QWidget *page)
{
    return QString(kindOfPage(page)) + u'/' + page->objectName();
}

QJsonValue settingOf(const QWidget *control)
{
    if (const auto *field = qobject_cast<const QLineEdit *>(control))
        return field->text();
    return control->property(control->inherits("QSlider") ? "value" : "currentIndex").toInt();
}

void turn(QWidget *control, const QJsonValue &setting)
{
    const int index = setting.toInt(-1);
    if (auto *box = qobject_cast<QComboBox *>(control)) {
        if (index >= 0 && index < box->count() && box->model()->index(index, 0).flags().testFlag(Qt::ItemIsEnabled)) {
            box->setCurrentIndex(index);
            Q_EMIT box->activated(index);
        }
    } else if (auto *bar = qobject_cast<QTabBar *>(control)) {
        if (bar->isTabEnabled(index))
            bar->setCurrentIndex(index);
    } else if (auto *slider = qobject_cast<QSlider *>(control)) {
        slider->setValue(index);
    } else if (auto *field = qobject_cast<QLineEdit *>(control)) {
        QString text = setting.toString().left(200);
        int cursor = 0;
        if (text != field->text() &&
            (field->validator() == nullptr || field->validator()->validate(text, cursor) != QValidator::Invalid)) {
            field->setText(text);
            Q_EMIT field->textEdited(text);
        }
    }
}

} // namespace

ViewMirror::ViewMirror(const Workbench &bench)
    : m_tabs(bench.findChild<QTabWidget *>(u"views"_s)),
      m_messages(bench.findChild<QTabWidget *>(u"messages"_s)),
      m_memory(bench.findChild<MemoryView *>()),
      m_timeline(bench.findChild<TimelineView *>())
{
    for (const QLatin1StringView name : mirroredControls) {
        if (auto *control = m_tabs->findChild<QWidget *>(name))
            m_controls.append(control);
    }
}

QJsonObject ViewMirror::read() const
{
    QJsonObject state = {{u"tab"_s, kindOfPage(m_tabs->currentWidget())}};
    for (const QWidget *control : m_controls)
        state[control->objectName()] = settingOf(control);
    const MemoryView::Bearing bearing = m_memory->bearing();
    state["bearing"_L1] = QJsonArray{qint64{bearing.position}, qint64{bearing.lane},       bearing.isInspecting,
                                     qint64{bearing.region},   qint64{bearing.cellOffset}, qint64{bearing.cellSize}};
    const LaneFigure &lanes = m_timeline->figure();
    state["timeline"_L1] = QJsonArray{lanes.view().low, lanes.view().high, lanes.chosen().call, lanes.chosen().command};
    state["messages"_L1] = nameOfMessages(m_messages->currentWidget());
    return state;
}

void ViewMirror::turnTimeline(const QJsonValue &state) const
{
    LaneFigure &lanes = m_timeline->figure();
    const TimelineSubject &subject = lanes.subject();
    if (!subject.observation)
        return;
    const int call = state[2].toInt(noIndex);
    const int command = state[3].toInt(noIndex);
    if (command >= 0 && command < std::ssize(subject.observation->commands))
        m_timeline->select(subject.itemOfCommand(command));
    else if (call >= 0 && call < std::ssize(subject.observation->calls))
        m_timeline->select(subject.itemOfCall(call));
    else
        m_timeline->select({});
    lanes.setView({std::clamp(state[0].toDouble(), 0.0, 1.0), std::clamp(state[1].toDouble(), 0.0, 1.0)});
}

void ViewMirror::apply(const QJsonObject &state) const
{
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        if (state["tab"_L1] == kindOfPage(m_tabs->widget(tab))) {
            // A lesson may show its sweep beside a host program.
            m_tabs->setTabVisible(tab, true);
            m_tabs->setCurrentIndex(tab);
        }
    }
    for (int tab = 0; tab < m_messages->count(); ++tab) {
        if (state["messages"_L1] == nameOfMessages(m_messages->widget(tab)))
            m_messages->setCurrentIndex(tab);
    }
    if (const QJsonValue timeline = state["timeline"_L1]; timeline.isArray())
        turnTimeline(timeline);
    for (QWidget *control : m_controls) {
        if (const QJsonValue setting = state[control->objectName()];
            !setting.isUndefined() && setting != settingOf(control))
            turn(control, setting);
    }
    if (const QJsonValue bearing = state["bearing"_L1]; bearing.isArray()) {
        const auto number = [&bearing](int index) { return static_cast<std::uint32_t>(bearing[index].toInteger()); };
        m_memory->setBearing({number(0), number(1), bearing[2].toBool(), number(3), bearing[4].toInteger(), number(5)});
    }
}

} // namespace clatelier
