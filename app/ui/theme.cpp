#include "ui/theme.h"

#include "findings/text.h"
#include "ui/live.h"
#include "ui/projector.h"
#include "ui/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QStyle>
#include <QWidget>

#include <map>

namespace clatelier {

namespace {

// Style draws everything that has a glyph of its own (arrows, ticks); the rest is flat, with round corners.
constexpr auto styleSheet = R"(
QToolTip { color: @text; background: @surface; border: 1px solid @border; padding: 6px; }
QSplitter::handle { background: @border; }
QTabWidget::pane { border: none; border-top: 1px solid @border; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { color: @muted; background: transparent; padding: 8px 12px; border-bottom: 2px solid transparent; }
QTabWidget#views > QTabBar::tab { padding: 8px 8px; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @accent; border-bottom-color: @accent; }
QTabBar::tab:selected:focus { background: @accentWash; }
QPushButton, QToolButton { color: @text; background: @surface; border: 1px solid @border; border-radius: 5px; }
QPushButton { padding: 5px 14px; }
QToolButton { padding: 4px 7px; }
QToolButton[autoRaise="true"] { background: transparent; border-color: transparent; }
QPushButton:hover, QToolButton:hover, QPushButton:checked, QToolButton:checked { background: @accentWash; }
QPushButton:focus, QToolButton:focus { border-color: @accent; outline: none; }
QPushButton:disabled, QToolButton:disabled { color: @muted; background: transparent; }
QPushButton[role="primary"]:enabled { color: @onAccent; background: @accent; border-color: @accent; }
QPushButton[role="primary"]:focus { border-color: @text; }
QTabBar QToolButton { padding: 0; }
QFileDialog QToolButton { padding: 2px; }
QsciSciListBox { border: 1px solid @grip; }
QToolButton::menu-indicator { image: none; }
QLineEdit, #hostInput { background: @surface; border: 1px solid @border; border-radius: 4px; padding: 3px 4px; }
QLineEdit:focus, #hostInput:focus { border-color: @accent; }
QLineEdit[role="error"] { border-color: @error; background: @errorWash; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="heading"] { font-weight: 600; }
QLabel[role="title"] { font-weight: 700; font-size: @titleSizept; }
QFrame[role="bar"] { border: none; border-bottom: 1px solid @border; }
QFrame[role="bar"] QTabBar::tab { padding: 12px 12px; font-weight: 600; }
QFrame[role="panel"] { background: @surface; }
QFrame[role="card"] { background: @surface; border: 1px solid @border; border-radius: 7px; }
QFrame[role="info"] { background: @accentWash; border: 1px solid @border; border-radius: 7px; }
QFrame[role="warning"] { background: @warningWash; border: 1px solid @warningEdge; border-radius: 7px; }
QFrame[role="error"] { background: @errorWash; border: 1px solid @errorEdge; border-radius: 7px; }
QFrame#editorBanner, QFrame#diskBanner, QFrame#launchBanner { border-radius: 0; border-left: none; border-right: none; }
QHeaderView::section { color: @muted; background: @window; border: none; border-bottom: 1px solid @border;
                       padding: 4px 6px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 11px; }
QScrollBar:horizontal { height: 11px; }
QScrollBar::handle { background: @grip; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: @muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QStatusBar { color: @muted; border-top: 1px solid @border; }
QStatusBar::item { border: none; }
)";

/// Like the palette and the font, it belongs to the application as a whole.
struct Projection
{
    const Theme *theme = nullptr;
    double scale = 1;
    /// Of the application's font at the scale 1.
    double pointSize = 0;
};

Projection &projection()
{
    static Projection present;
    return present;
}

class TypeScaleFollower : public QObject
{
public:
    explicit TypeScaleFollower(QWidget *widget)
        : QObject(widget), m_widget(widget), m_size(widget->font().pointSizeF() / typeScale())
    {
        onThemeChange(widget, [this] { follow(); });
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        // Each new style sheet gives a widget back the font that it had first.
        if (event->type() == QEvent::FontChange)
            follow();
        return false;
    }

private:
    void follow()
    {
        QFont font = m_widget->font();
        if (std::abs(font.pointSizeF() - (m_size * typeScale())) < 0.01)
            return;
        font.setPointSizeF(m_size * typeScale());
        m_widget->setFont(font);
    }

    QWidget *m_widget;
    double m_size;
};

QColor halfway(const Tint &tint)
{
    const auto mix = [](int ink, int wash) { return (ink + (2 * wash)) / 3; };
    return {mix(tint.ink.red(), tint.wash.red()), mix(tint.ink.green(), tint.wash.green()),
            mix(tint.ink.blue(), tint.wash.blue())};
}

QString styleSheetOf(const Theme &theme)
{
    // A longer name comes before the name that it begins with.
    const std::initializer_list<std::pair<const char *, QColor>> colours = {
        {"@text", theme.text},
        {"@muted", theme.mutedText},
        {"@window", theme.window},
        {"@surface", theme.surface},
        {"@border", theme.border},
        {"@grip", halfway({theme.mutedText, theme.border})},
        {"@onAccent", theme.onAccent},
        {"@accentWash", theme.accent.wash},
        {"@accent", theme.accent.ink},
        {"@warningWash", theme.warning.wash},
        {"@warningEdge", halfway(theme.warning)},
        {"@errorWash", theme.error.wash},
        {"@errorEdge", halfway(theme.error)},
        {"@error", theme.error.ink}};
    QString sheet = QString::fromLatin1(styleSheet);
    for (const auto &[name, colour] : colours)
        sheet.replace(QLatin1StringView(name), colour.name());
    return sheet.replace("@titleSize"_L1, QString::number(qRound(13 * typeScale())));
}

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.surface, theme.window);
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::Highlight, theme.accent.ink);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent.ink);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.mutedText);
    }
    return palette;
}

/// A lit room washes out greys and pale inks.
Theme strengthened(Theme theme)
{
    theme.window = theme.surface = theme.isDark ? Qt::black : Qt::white;
    theme.text = theme.isDark ? Qt::white : Qt::black;
    theme.mutedText = QColor::fromRgb(theme.isDark ? 0xCCD3E0 : 0x39414F);
    theme.border = QColor::fromRgb(theme.isDark ? 0x7A8499 : 0x8790A0);
    const auto strengthen = [&theme](Tint &tint) {
        tint.ink = theme.isDark ? tint.ink.lighter(115) : tint.ink.darker(135);
        tint.wash = theme.isDark ? tint.wash.lighter(115) : tint.wash.darker(104);
    };
    for (Tint *tint : {&theme.accent, &theme.error, &theme.warning, &theme.success})
        strengthen(*tint);
    std::ranges::for_each(theme.spaces, strengthen);
    for (QColor &colour : theme.series)
        colour = theme.isDark ? colour : colour.darker(120);
    return theme;
}

/// A part that Qt makes for a widget, such as its bar of tabs, copies the widget's font when it gets a new style sheet.
/// They get that in no order, so some copy the old size.
void renewFontsOfParts()
{
    for (const QWidget *window : QApplication::topLevelWidgets()) {
        for (QWidget *part : window->findChildren<QWidget *>()) {
            if (part->objectName().startsWith("qt_"_L1) && part->font() != part->parentWidget()->font()) {
                part->style()->unpolish(part);
                part->style()->polish(part);
            }
        }
    }
}

void dress(const Theme &theme, const Theme *projected, double scale)
{
    Projection &present = projection();
    const bool isResized = present.theme != nullptr || projected != nullptr;
    if (isResized) {
        // Replacing one sheet by another restyles each widget once for each of its ancestors.
        qApp->setStyleSheet({});
        QFont font = QApplication::font();
        if (present.theme == nullptr)
            present.pointSize = font.pointSizeF();
        present = {projected, scale, present.pointSize};
        font.setPointSizeF(present.pointSize * scale);
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
    if (isResized)
        renewFontsOfParts();
}

} // namespace

const Theme &Theme::light()
{
    static const Theme theme{
        .isDark = false,
        .window = 0xF4F5F8,
        .surface = 0xFFFFFF,
        .border = 0xD9DDE5,
        .text = 0x1B2230,
        .mutedText = 0x5F6B82,
        .accent = {0x2D5BE8, 0xE6ECFD},
        .onAccent = 0xFFFFFF,
        .error = {0xAD3E00, 0xFDF0E9},
        .warning = {0x855F00, 0xFDF7E2},
        .success = {0x00785A, 0xE0F4EC},
        .spaces = {{{0x0072B2, 0xE2EFF7}, {0xA3467F, 0xF8E9F2}, {0x007F5D, 0xDFF4EC}, {0x9A6700, 0xFDF1DB}}},
        .series = {0x2D5BE8, 0xD55E00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xB8860B}};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{
        .isDark = true,
        .window = 0x15181F,
        .surface = 0x1D212B,
        .border = 0x363D4D,
        .text = 0xE4E8F0,
        .mutedText = 0x9AA4B8,
        .accent = {0x82A2FF, 0x27314F},
        .onAccent = 0x10131A,
        .error = {0xFF9B66, 0x3A261D},
        .warning = {0xE8C357, 0x342E1A},
        .success = {0x4CD3A8, 0x17332B},
        .spaces = {{{0x56B4E9, 0x182F40}, {0xE59BC6, 0x382433}, {0x3CCB9F, 0x15332B}, {0xF0B53C, 0x382D17}}},
        .series = {0x82A2FF, 0xFF8C42, 0x3CCB9F, 0xE59BC6, 0x8FD4F7, 0xF0E442}};
    return theme;
}

const Theme &Theme::current()
{
    if (isProjecting())
        return *projection().theme;
    return QApplication::palette().color(QPalette::Window) == dark().window ? dark() : light();
}

void applyTheme(const Theme &theme)
{
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new Style);
        QFont font = QApplication::font();
        font.setFamilies({u"Inter"_s, font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    dress(theme, nullptr, 1);
}

void applyProjectorTheme(bool isDark, double scale)
{
    // One for each size, since onThemeChange() tells themes apart by their addresses.
    static std::map<std::pair<bool, double>, Theme> themes;
    const Theme &theme =
        themes.try_emplace({isDark, scale}, strengthened(isDark ? Theme::dark() : Theme::light())).first->second;
    if (projection().theme != &theme)
        dress(theme, &theme, scale);
}

bool isProjecting()
{
    return projection().theme != nullptr;
}

double typeScale()
{
    return projection().scale;
}

void followTypeScale(QWidget *widget)
{
    new TypeScaleFollower(widget);
}

void setRole(QWidget *widget, const char *role)
{
    const QString name = QString::fromLatin1(role);
    if (widget->property("role") == name)
        return;
    widget->setProperty("role", name);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QFont codeFont()
{
    // It has the application's size without being set to it, so a widget that takes it still follows that.
    QFont font;
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setFamilies({u"JetBrains Mono"_s, fixed.family()});
    font.setStyleHint(fixed.styleHint());
    font.setWeight(QFont::Normal);
    // No ligatures: a learner must see `<=` and `!=` as they are typed.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace clatelier
