#include "ui/style.h"

#include "findings/text.h"
#include "ui/motion.h"
#include "ui/theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QFocusEvent>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>
#include <QToolButton>

namespace clatelier {

namespace {

/// Lies over the edge of its parent. QFocusFrame would lie outside, where a pane has no room.
class FocusRing : public QWidget
{
public:
    explicit FocusRing(QWidget *parent) : QWidget(parent)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        parent->installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            fit();
        return false;
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const double radius = parentWidget()->inherits("QAbstractScrollArea") ? 0 : 4;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(parentWidget()->property("role") == "primary"_L1 ? theme.text : theme.accent.ink, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), radius, radius);
    }

private:
    void fit()
    {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(4, 4, -4, -4));
    }
};

bool needsFocusRing(const QWidget *widget)
{
    return (qobject_cast<const QAbstractScrollArea *>(widget) != nullptr ||
            qobject_cast<const QPushButton *>(widget) != nullptr ||
            qobject_cast<const QToolButton *>(widget) != nullptr ||
            qobject_cast<const QComboBox *>(widget) != nullptr) &&
           widget->window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
           !widget->property(showsFocusProperty).toBool();
}

void paintChoiceMark(QPainter &painter, const QStyleOption &option, bool isRound)
{
    const Theme &theme = Theme::current();
    const bool isSet = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor ink = option.state.testFlag(QStyle::State_Enabled) ? theme.accent.ink : theme.mutedText;
    // What follows is for a square of 14 about the origin.
    const double scale = std::min(option.rect.width(), option.rect.height()) / 14.0;
    painter.translate(QRectF(option.rect).center());
    painter.scale(scale, scale);
    painter.setPen(isSet ? ink : theme.mutedText);
    painter.setBrush(isSet ? ink : theme.surface);
    painter.drawRoundedRect(QRectF(-6.5, -6.5, 13, 13), isRound ? 6.5 : 2.5, isRound ? 6.5 : 2.5);
    if (!isSet)
        return;
    painter.setPen(QPen(theme.onAccent, isRound ? 5 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (isRound)
        painter.drawPoint(QPointF());
    else if (option.state.testFlag(QStyle::State_NoChange))
        painter.drawLine(QLineF(-3, 0, 3, 0));
    else
        painter.drawPolyline(QPolygonF({{-3.2, 0.3}, {-0.9, 2.6}, {3.2, -2.4}}));
}

/// It points down for a `direction` of 1, and up for -1.
void paintArrowhead(QPainter &painter, QPointF centre, double direction, bool isEnabled)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(isEnabled ? Theme::current().text : Theme::current().mutedText);
    painter.drawPolygon(
        QPolygonF({{-4.5, -2 * direction}, {3.5, -2 * direction}, {-0.5, 2.5 * direction}}).translated(centre));
}

/// As the buttons and fields beside it.
void paintFieldFrame(QPainter &painter, const QStyleOption &option, const QColor &fill)
{
    const Theme &theme = Theme::current();
    painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? theme.accent.ink : theme.border);
    painter.setBrush(option.state.testFlag(QStyle::State_Enabled) ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4.5, 4.5);
}

void paintSlider(QPainter &painter, const QStyleOption &option, const QRectF &handle)
{
    const Theme &theme = Theme::current();
    const QColor ink = option.state.testFlag(QStyle::State_Enabled) ? theme.accent.ink : theme.mutedText;
    const QPointF knob = handle.center();
    const double radius = (std::min(handle.width(), handle.height()) / 2) - 1;
    const QPointF start(option.rect.left() + radius, knob.y());
    painter.setPen(QPen(theme.border, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, QPointF(option.rect.right() - radius, knob.y()));
    painter.setPen(QPen(ink, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, knob);
    painter.setPen(QPen(option.state.testFlag(QStyle::State_HasFocus) ? theme.text : ink, 2));
    painter.setBrush(ink);
    painter.drawEllipse(knob, radius, radius);
}

QIcon arrowOf(QStyle::StandardPixmap icon)
{
    QPixmap arrow(64, 64);
    arrow.fill(Qt::transparent);
    QPainter painter(&arrow);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(32, 32);
    painter.rotate(icon == QStyle::SP_ArrowBack ? -90 : icon == QStyle::SP_ArrowForward ? 90 : 0);
    painter.setPen(QPen(Theme::current().text, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(0, 22, 0, -22);
    painter.drawPolyline(QPolygon({{-18, -4}, {0, -22}, {18, -4}}));
    painter.end();
    return arrow;
}

} // namespace

Style::Style() : QProxyStyle(u"Fusion"_s) {}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    m_sweeper.watch(widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *returned) const
{
    return hint == SH_Widget_Animation_Duration && !isAnimated()
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, returned);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    // Fusion outlines these in a darker shade of the window, which is lost on a dark one.
    painter->save();
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        painter->setRenderHint(QPainter::Antialiasing);
        paintChoiceMark(*painter, *option, element == PE_IndicatorRadioButton);
    } else if (element == PE_PanelMenu) {
        painter->fillRect(option->rect, Theme::current().border);
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), Theme::current().surface);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    painter->restore();
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    const Theme &theme = Theme::current();
    const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option);
    const auto *spin = qstyleoption_cast<const QStyleOptionSpinBox *>(option);
    const auto *slider = qstyleoption_cast<const QStyleOptionSlider *>(option);
    const auto areaOf = [&](SubControl part) { return QRectF(subControlRect(control, option, part, widget)); };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (control == CC_ComboBox && box != nullptr && !box->editable) {
        paintFieldFrame(*painter, *box, box->state.testFlag(State_MouseOver) ? theme.accent.wash : theme.surface);
        paintArrowhead(*painter, areaOf(SC_ComboBoxArrow).center(), 1, box->state.testFlag(State_Enabled));
    } else if (control == CC_SpinBox && spin != nullptr) {
        paintFieldFrame(*painter, *spin, theme.surface);
        paintArrowhead(*painter, areaOf(SC_SpinBoxUp).center(), -1,
                       spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        paintArrowhead(*painter, areaOf(SC_SpinBoxDown).center(), 1,
                       spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else if (control == CC_Slider && slider != nullptr && slider->orientation == Qt::Horizontal) {
        paintSlider(*painter, *slider, areaOf(SC_SliderHandle));
    } else {
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
    painter->restore();
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    const auto *section = qstyleoption_cast<const QStyleOptionHeader *>(option);
    const auto *header = qobject_cast<const QHeaderView *>(widget);
    const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
    if (element == CE_MenuItem && item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator &&
        item->text.isEmpty()) {
        painter->fillRect(item->rect.x() + 5, item->rect.center().y(), item->rect.width() - 10, 1,
                          Theme::current().border);
    } else if (element == CE_HeaderLabel && section != nullptr && header != nullptr &&
               header->textElideMode() != Qt::ElideNone) {
        // The style sheet loses that mode on the way here.
        QStyleOptionHeader elided = *section;
        elided.text = section->fontMetrics.elidedText(section->text, header->textElideMode(), section->rect.width());
        QProxyStyle::drawControl(element, &elided, painter, widget);
    } else if (element == CE_ProgressBarContents && bar != nullptr && bar->maximum == bar->minimum && !isAnimated()) {
        // Drawing it as an empty bar is what ends Fusion's animation.
        QStyleOptionProgressBar empty = *bar;
        empty.progress = empty.minimum;
        empty.maximum = empty.minimum + 1;
        QProxyStyle::drawControl(element, &empty, painter, widget);
        painter->fillRect(bar->rect.adjusted(1, 1, -1, -1), QBrush(Theme::current().accent.ink, Qt::BDiagPattern));
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    const auto [known, isNew] = m_icons.try_emplace({icon, &Theme::current()});
    if (isNew) {
        // Qt's own arrows for its file dialog are dark green on dark grey.
        const bool isArrow = icon == SP_ArrowBack || icon == SP_ArrowForward || icon == SP_FileDialogToParent;
        known->second = isArrow ? arrowOf(icon) : QProxyStyle::standardIcon(icon, option, widget);
    }
    return known->second;
}

// The style hears of every change of the focus.
bool Style::event(QEvent *event)
{
    if (event->type() != QEvent::FocusIn && event->type() != QEvent::FocusOut)
        return QProxyStyle::event(event);
    const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
    // After a menu or another window, the focus is where it was.
    if (reason == Qt::ActiveWindowFocusReason || reason == Qt::PopupFocusReason)
        return QProxyStyle::event(event);
    delete m_ring;
    if (QWidget *focused = QApplication::focusWidget();
        event->type() == QEvent::FocusIn && reason != Qt::MouseFocusReason && needsFocusRing(focused))
        m_ring = new FocusRing(focused);
    return QProxyStyle::event(event);
}

} // namespace clatelier
