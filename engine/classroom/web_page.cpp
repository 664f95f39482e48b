#include "classroom/web_page.h"

#include "classroom/class_messages.h"
#include "experiment/files.h"
#include "findings/language.h"

namespace clatelier {

namespace {

/// By the name that page.js has for each.
constexpr std::array<std::pair<const char *, const char *>, 13> pageWords = {{
    {"title", QT_TRANSLATE_NOOP("ClassPage", "Live class")},
    {"code", QT_TRANSLATE_NOOP("ClassPage", "Class code")},
    {"join", QT_TRANSLATE_NOOP("ClassPage", "Join")},
    {"connecting", QT_TRANSLATE_NOOP("ClassPage", "Connecting…")},
    {"following", QT_TRANSLATE_NOOP("ClassPage", "Connected")},
    {"empty", QT_TRANSLATE_NOOP("ClassPage", "The lecturer's code will appear here.")},
    {"right", QT_TRANSLATE_NOOP("ClassPage", "Right answer")},
    {"wrong-code", QT_TRANSLATE_NOOP("ClassPage", "That is not the code of this class.")},
    {"too-many-guesses", QT_TRANSLATE_NOOP("ClassPage", "Too many wrong codes were tried from this network.")},
    {"class-full", QT_TRANSLATE_NOOP("ClassPage", "The class is full.")},
    {"replaced", QT_TRANSLATE_NOOP("ClassPage", "You have joined this class in another window.")},
    {"class-ended", QT_TRANSLATE_NOOP("ClassPage", "The class has ended.")},
    {"other-version", QT_TRANSLATE_NOOP("ClassPage", "Load this page again.")},
}};

/// All languages at once, whichever the lecturer's window has.
QByteArray wordsScript()
{
    QJsonObject languages;
    for (const QString &language : Language::available()) {
        QTranslator catalogue;
        const bool isLoaded = catalogue.load("clatelier_"_L1 + language, u":/translations"_s);
        QJsonObject words;
        for (const auto &[name, english] : pageWords) {
            const QString translated = isLoaded ? catalogue.translate("ClassPage", english) : QString();
            words[QLatin1StringView(name)] = translated.isEmpty() ? QString::fromUtf8(english) : translated;
        }
        languages[language] = words;
    }
    return u"const protocol = %1;\nconst languages = %2;\n"_s.arg(QString::number(classProtocol), jsonText(languages))
        .toUtf8();
}

} // namespace

std::optional<WebFile> webFileAt(const QByteArray &path)
{
    const auto read = [](const QString &name) { return readFile(":/classroom/"_L1 + name, largestTextFile); };
    static const std::map<QByteArray, WebFile> files = {
        {"/", {"text/html", read(u"index.html"_s)}},
        {"/page.css", {"text/css", read(u"page.css"_s)}},
        {"/page.js", {"text/javascript", wordsScript() + read(u"page.js"_s)}}};
    return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
}

} // namespace clatelier
