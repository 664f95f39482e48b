#include "ui/live.h"

#include "ui/theme.h"
#include "ui/wrapping_label.h"

#include <QEvent>

#include <array>

namespace clatelier {

namespace {

// Qt's own catalogues lack these in some languages, Slovak among them. Naming them here puts them into ours.
[[maybe_unused]] constexpr std::array standardButtons = {
    QT_TRANSLATE_NOOP("QPlatformTheme", "OK"),   QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "&Yes"), QT_TRANSLATE_NOOP("QPlatformTheme", "&No"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Open"), QT_TRANSLATE_NOOP("QPlatformTheme", "Save"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Close")};

class ChangeWatcher : public QObject
{
public:
    enum class Subject : std::uint8_t { Language, Theme };

    ChangeWatcher(QWidget *widget, Subject subject, std::function<void()> update)
        : QObject(widget), m_subject(subject), m_update(std::move(update))
    {
        widget->installEventFilter(this);
        m_update();
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (m_subject == Subject::Language) {
            if (event->type() == QEvent::LanguageChange)
                m_update();
        } else if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange ||
                   event->type() == QEvent::Polish) {
            // An update may itself change the widget's palette, so the theme is compared, not the events counted.
            if (std::exchange(m_theme, &Theme::current()) != &Theme::current())
                m_update();
        }
        return false;
    }

private:
    Subject m_subject;
    std::function<void()> m_update;
    const Theme *m_theme = &Theme::current();
};

} // namespace

void onLanguageChange(QWidget *widget, std::function<void()> update)
{
    new ChangeWatcher(widget, ChangeWatcher::Subject::Language, std::move(update));
}

void onThemeChange(QWidget *widget, std::function<void()> update)
{
    new ChangeWatcher(widget, ChangeWatcher::Subject::Theme, std::move(update));
}

QString richText(const Text &text)
{
    return text.toHtml().replace("<code>"_L1,
                                 "<code style=\"font-family: '%1'\">"_L1.arg(codeFont().families().first()));
}

void setLiveText(QLabel *label, const Text &text)
{
    const QString name = u"liveText"_s;
    delete label->findChild<QObject *>(name, Qt::FindDirectChildrenOnly);
    label->setTextFormat(Qt::RichText);
    auto *watcher =
        new ChangeWatcher(label, ChangeWatcher::Subject::Language, [label, text] { label->setText(richText(text)); });
    watcher->setObjectName(name);
}

QLabel *makeLabel(const Text &text, const char *role)
{
    auto *label = new WrappingLabel;
    if (role != nullptr)
        setRole(label, role);
    setLiveText(label, text);
    return label;
}

} // namespace clatelier
