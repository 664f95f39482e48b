// The tour in a made-up language, which shows any word that bypasses the catalogues.
#include "classroom/class_address.h"
#include "course/course_translation.h"
#include "cuda/cuda_page.h"
#include "devices/device_json.h"
#include "editor/code_editor.h"
#include "editor/editor_pane.h"
#include "learn/lesson_bench.h"
#include "ui/file_dialogs.h"
#include "window/access.h"
#include "window/painting.h"
#include "window/tour.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QTextEdit>

#include <mutex>
#include <set>

namespace clatelier {

namespace {

QStringList latinWordsOf(const QString &text)
{
    // Words with a digit or an underscore, or in capitals, are names in any language.
    static const QRegularExpression word(uR"(\b[A-Za-z][a-z]+\b)"_s);
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text))
        words.append(match.captured());
    return words;
}

/// Writes every message in Cyrillic letters, so that any Latin word that is shown has bypassed the catalogues.
class PseudoLanguage : public QTranslator
{
public:
    static QString marked(const QString &words)
    {
        static const QRegularExpression letterOrKept(uR"(`[^`]*`|\]\([^)]*\)|%L?[n\d]|&\w+;|([A-Za-z]))"_s);
        QString result = words;
        for (const QRegularExpressionMatch &match : letterOrKept.globalMatch(words)) {
            if (match.capturedLength(1) > 0) {
                const char16_t letter = words[match.capturedStart()].unicode();
                result[match.capturedStart()] = QChar(letter >= u'a' ? u'а' + (letter - u'a') : u'А' + (letter - u'A'));
            }
        }
        return result;
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char * /*disambiguation*/,
                      int /*count*/) const override
    {
        if (*context == 0 || QByteArrayView(source).startsWith("QT_"))
            return {};
        const QString words = marked(QString::fromUtf8(source));
        const std::scoped_lock lock(m_inUse);
        if (words.contains(u'`'))
            m_withCode.insert(words);
        return words;
    }

    /// Those so far that quote code.
    [[nodiscard]] QSet<QString> takeMessages() const
    {
        const std::scoped_lock lock(m_inUse);
        return std::exchange(m_withCode, {});
    }

private:
    mutable std::mutex m_inUse;
    mutable QSet<QString> m_withCode;
};

void addTextsOf(const QAbstractItemModel &model, const QModelIndex &parent, QStringList &texts)
{
    constexpr int mostRows = 200;
    for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole}) {
        // A list's model has no columns to ask for.
        const int columns = model.inherits("QAbstractListModel") ? 1 : model.columnCount(parent);
        for (int column = 0; column < columns; ++column) {
            texts << model.headerData(column, Qt::Horizontal, role).toString();
            for (int row = 0; row < std::min(model.rowCount(parent), mostRows); ++row)
                texts << model.index(row, column, parent).data(role).toString();
        }
    }
    for (int row = 0; row < std::min(model.rowCount(parent), mostRows); ++row) {
        if (model.hasChildren(model.index(row, 0, parent)))
            addTextsOf(model, model.index(row, 0, parent), texts);
    }
}

QStringList textsOf(const QWidget &widget)
{
    QStringList texts = {widget.toolTip(), widget.accessibleName(), widget.accessibleDescription(),
                         widget.windowTitle()};
    texts << widget.property("placeholderText").toString() << widget.property("specialValueText").toString();
    if (widget.inherits("QLabel") || widget.inherits("QAbstractButton"))
        texts << widget.property("text").toString();
    if (const auto *text = qobject_cast<const QTextEdit *>(&widget); text != nullptr && text->objectName() != "code"_L1)
        texts << text->toPlainText();
    if (const auto *bar = qobject_cast<const QTabBar *>(&widget)) {
        for (int tab = 0; tab < bar->count(); ++tab)
            texts << bar->tabText(tab) << bar->tabToolTip(tab) << bar->accessibleTabName(tab);
    }
    if (const auto *box = qobject_cast<const QComboBox *>(&widget))
        addTextsOf(*box->model(), {}, texts);
    if (const auto *view = qobject_cast<const QAbstractItemView *>(&widget);
        view != nullptr && view->model() != nullptr)
        addTextsOf(*view->model(), {}, texts);
    for (const QAction *action : widget.actions())
        texts << action->text() << action->toolTip();
    for (QString &text : texts) {
        if (text.contains(u'<') && text.contains(u'>'))
            text = QTextDocumentFragment::fromHtml(text).toPlainText();
        text.replace("&nbsp;"_L1, " "_L1).replace("&quot;"_L1, " "_L1).remove(QChar(0x200b));
    }
    return texts;
}

class PseudoTour : public Tour
{
protected:
    /// The course in a folder of its own, with a catalogue for Esperanto, which stands in for the pseudo-language.
    QString writeCourse()
    {
        const QDir original(builtInCourseFolder());
        for (QDirIterator files(original.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString name = original.relativeFilePath(files.next());
            if (QFile file(files.filePath()); !name.startsWith("translations/"_L1) && file.open(QIODevice::ReadOnly))
                scratch().write("course/"_L1 + name, file.readAll());
        }
        std::map<QString, std::set<QString>> paragraphs;
        translated(readCourse(original.path()), [&paragraphs](const QString &name) {
            return [&paragraphs, name](const QString &words) { return *paragraphs[name].insert(words).first; };
        });
        const auto quoted = [](QString words) {
            return u'"' + words.replace(u'\\', "\\\\"_L1).replace(u'"', "\\\""_L1).replace(u'\n', "\\n"_L1) + u'"';
        };
        for (const auto &[name, texts] : paragraphs) {
            QString catalogue;
            for (const QString &text : texts)
                catalogue += "msgid %1\nmsgstr %2\n\n"_L1.arg(quoted(text), quoted(PseudoLanguage::marked(text)));
            scratch().write("course/translations/eo/%1.po"_L1.arg(name), catalogue.toUtf8());
            m_courseCode[name] = PseudoLanguage::marked(QStringList(texts.begin(), texts.end()).join(u'\n'));
        }
        return scratch().path(u"course"_s);
    }

    void speak(const QString &language) override
    {
        const bool isPseudo = language != "en"_L1;
        const QSignalSpy editions(&window().learn(), &LearnPage::courseChanged);
        QLocale::setDefault(QLocale(isPseudo ? QLocale::Esperanto : QLocale::English));
        isPseudo ? QApplication::installTranslator(&m_pseudo) : QApplication::removeTranslator(&m_pseudo);
        waitFor([&editions] { return !editions.isEmpty(); });
    }

    void look(const QString &stop, QWidget &shown) override
    {
        std::vector<std::pair<QString, QString>> texts;
        for (const QWidget *widget : shown.findChildren<QWidget *>() + QWidgetList{&shown}) {
            for (const QString &text : widget->isVisible() ? textsOf(*widget) : QStringList())
                texts.emplace_back(QString::fromLatin1(widget->metaObject()->className()) + u' ' + widget->objectName(),
                                   text);
        }
        Painting painting(shown.size());
        shown.render(&painting);
        EXPECT_FALSE(painting.words.empty()) << qPrintable(stop);
        for (const Painting::Words &words : painting.words)
            texts.emplace_back(u"painted"_s, words.isCode ? QString() : words.text);

        const QSet<QString> names = namesInSight(stop);
        for (const auto &[where, text] : texts) {
            QStringList words = latinWordsOf(text);
            words.removeIf([&, whole = text](const QString &word) {
                // A long name, such as a processor's, may be elided in the middle of a word.
                const auto beginsWithIt = [&word](const QString &name) { return name.startsWith(word); };
                return names.contains(word) || m_reported.contains(word) ||
                       (whole.contains(word + u'…') && std::ranges::any_of(names, beginsWithIt));
            });
            m_reported.unite({words.begin(), words.end()});
            EXPECT_TRUE(words.isEmpty()) << qPrintable(
                u"%1, %2: [%3] in \"%4\""_s.arg(stop, where, words.join(u' '), text.left(200)));
        }
        // A tour of its own would take as long again.
        for (const QString &fault : m_access.faultsOf(shown))
            ADD_FAILURE() << qPrintable(stop + ": "_L1 + fault);
    }

private:
    /// The words that no language translates: code, paths, and what drivers and compilers say.
    QSet<QString> namesInSight(const QString &stop)
    {
        for (const QString &message : m_pseudo.takeMessages())
            m_quoted += message + u' ';
        QString names = m_quoted + " Clatelier Python Aa ab private "_L1 + scratch().path() + u' ';
        for (const QAction *action : window().findChildren<QAction *>(QRegularExpression(u"^language\\."_s)))
            names += action->text() + u' ';
        static const QRegularExpression digit(u"\\d"_s);
        for (const Device &device : m_devices.devices) {
            // Elided before its digits, "avx512" becomes a word.
            names +=
                device.name + u' ' + QString(device.name).replace(digit, u" "_s) + u' ' + device.platformName + u' ';
        }
        if (stop == "dialog-file.export"_L1)
            names += child<QLineEdit>("export.folder").text() + u' ';
        if (stop == "dialog-devices.remotes"_L1)
            names += child<QLineEdit>("host").placeholderText() + u' ' + child<QLineEdit>("slurmOptions").text() + u' ';
        if (stop.contains("teach."_L1))
            names += documentsFolder() + " course "_L1;
        if (stop.startsWith("devices"_L1))
            names += QString::fromUtf8(devicesToJson(m_devices.devices));
        if (stop.startsWith("class"_L1)) {
            names += " data classes taught hand-ins "_L1 + QCoreApplication::applicationName() + u' ';
            for (const NetworkChoice &network : networkChoices())
                names += network.interfaceName + u' ';
        }
        if (stop == "dialog-class-poll"_L1)
            names += m_courseCode[window().learn().lesson()->id];
        if (const auto &cuda = child<CudaPage>(); cuda.isVisible()) {
            names += cuda.path() + u' ' + child<QLineEdit>("portOptions").placeholderText() + u' ';
            for (const PortRow &row : cuda.port().rows)
                names += row.cuda + u' ' + row.openCl + u' ';
        }
        if (window().learn().isVisible()) {
            const QString id = window().learn().lesson()->id;
            for (const auto &[name, code] : m_courseCode)
                names += name == id || name == "course"_L1 || stop == "search"_L1 ? code + u' ' : QString();
        }
        // The gallery's catalogues are built in, so its comments have none for the pseudo-language.
        if (stop == "dialog-ladders"_L1)
            names += child<QLabel>("rungIdea").text() + u' ' +
                     child<QLabel>("rungIdea").window()->findChild<QTextEdit *>(u"diffText"_s)->toPlainText() + u' ';
        if (const Document *document = bench().editor().current()) {
            const QRegularExpression comment(document->path().startsWith(":/kernels/"_L1) ? u"^$"_s : u"//.*"_s);
            names += document->text().remove(comment) + space().launch.experiment().paramNames().join(u' ');
        }
        for (const Document *document : bench().editor().documents())
            names += u' ' + document->path();
        for (const Finding &finding : bench().findings())
            names += u' ' + finding.ownWords;
        if (const Workspace *shown = bench().workspace(); shown != nullptr && shown->hostOutcome) {
            names += " CL_INVALID_ARG_INDEX -DN "_L1;
            // A short bar has the name without its prefix.
            for (const ObservedCall &call : shown->hostOutcome->observation.calls)
                names += u" %1 %2 %3"_s.arg(call.name, call.name.mid(2), call.name.section("clEnqueue"_L1, 1));
        }
        const QStringList words = latinWordsOf(names);
        return {words.begin(), words.end()};
    }

    PseudoLanguage m_pseudo;
    AccessCheck m_access;
    DeviceList m_devices = discoverDevices();
    std::map<QString, QString> m_courseCode;
    QString m_quoted;
    QSet<QString> m_reported;
};

TEST_F(PseudoTour, NoWordBypassesTheCataloguesAndEveryControlIsNamedAndReachedByTab)
{
    takeTour({u"eo"_s}, {writeCourse(), {}});
}

} // namespace

} // namespace clatelier
