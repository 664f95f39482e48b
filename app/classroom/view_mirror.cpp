#include "classroom/view_mirror.h"

#include "memory/memory_view.h"
#include "playground/workbench.h"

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
    : m_tabs(bench.findChild<QTabWidget *>(u"views"_s)), m_memory(bench.findChild<MemoryView *>())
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
    return state;
}

void ViewMirror::apply(const QJsonObject &state) const
{
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        if (m_tabs->isTabVisible(tab) && state["tab"_L1] == kindOfPage(m_tabs->widget(tab)))
            m_tabs->setCurrentIndex(tab);
    }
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
