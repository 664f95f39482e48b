#include "classroom/class_forms.h"

#include "classroom/class_client.h"
#include "classroom/class_store.h"
#include "ui/buttons.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace clatelier {

namespace {

constexpr auto studentNameKey = "classroom/name"_L1;
constexpr auto classAddressKey = "classroom/address"_L1;
constexpr auto classCodeKey = "classroom/code"_L1;
constexpr auto studentSecretKey = "classroom/secret"_L1;
constexpr int hostOfClassRole = Qt::UserRole + 1;

void addField(QFormLayout *form, const Text &title, QWidget *field, const char *name)
{
    auto *label = new QLabel;
    label->setBuddy(field);
    field->setObjectName(QLatin1StringView(name));
    onLanguageChange(label, [label, field, title] {
        label->setText(title.toString());
        field->setAccessibleName(title.toString());
    });
    form->addRow(label, field);
}

void addLastRow(QFormLayout *form, const QList<QPushButton *> &buttons, QLabel *message)
{
    auto *row = new QHBoxLayout;
    for (QPushButton *button : buttons)
        row->addWidget(button, 0, Qt::AlignTop);
    row->addWidget(message, 1);
    setRole(buttons.first(), "primary");
    form->addRow(row);
    form->setContentsMargins(0, 4, 0, 0);
}

} // namespace

QString classesFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/classes"_L1;
}

StartForm::StartForm(QWidget *parent)
    : QWidget(parent), m_networks(new QComboBox), m_classes(new QComboBox), m_message(makeLabel({}))
{
    m_message->setObjectName(u"startMessage"_s);
    auto *form = new QFormLayout(this);
    addField(form, Text::tr("Network"), m_networks, "classNetwork");
    addField(form, Text::tr("Class"), m_classes, "classToStart");
    for (QComboBox *box : {m_networks, m_classes}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    const auto start = [this] {
        QString folder = m_classes->currentData().toString();
        if (folder.isEmpty())
            folder =
                classesFolder() + "/taught/"_L1 + QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss-zzz"_s);
        Q_EMIT startWanted(folder, QHostAddress(m_networks->currentData().toString()));
    };
    // Its students look for it where it was.
    connect(m_classes, &QComboBox::activated, this, [this] {
        if (const int network = m_networks->findData(m_classes->currentData(hostOfClassRole).toString()); network >= 0)
            m_networks->setCurrentIndex(network);
    });
    addLastRow(form, {makeButton("startClass", Text::tr("Start", "a live class"), start)}, m_message);
    onLanguageChange(this, [this] {
        if (isVisible())
            list();
    });
}

void StartForm::say(const Text &message)
{
    setLiveText(m_message, message);
}

void StartForm::showEvent(QShowEvent * /*event*/)
{
    list();
}

void StartForm::list()
{
    const QVariant network = m_networks->currentData();
    const QVariant chosen = m_classes->currentData();
    m_networks->clear();
    for (const NetworkChoice &choice : networkChoices()) {
        const QString address = choice.address.toString();
        m_networks->addItem(
            u"%1 · %2"_s.arg(address, choice.address.isLoopback() ? tr("This computer only") : choice.interfaceName),
            address);
    }
    m_networks->setCurrentIndex(std::max(m_networks->findData(network), 0));
    m_classes->clear();
    m_classes->addItem(tr("A new class"));
    const QDir taught(classesFolder() + "/taught"_L1);
    for (const QFileInfo &folder :
         taught.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        // One that cannot be read is listed too, and says why when it is started.
        QString title = folder.fileName();
        QString host;
        try {
            const ClassRecord record = readClassRecord(folder.filePath());
            title = u"%1 · %2"_s.arg(QLocale().toString(record.started.toLocalTime(), QLocale::ShortFormat),
                                     record.address.code);
            host = record.address.host;
        } catch (const Failure &failure) {
            if (failure.finding().id == "missing-file"_L1)
                continue;
        }
        m_classes->addItem(tr("Resume: %1").arg(title), folder.filePath());
        m_classes->setItemData(m_classes->count() - 1, host, hostOfClassRole);
    }
    m_classes->setCurrentIndex(std::max(m_classes->findData(chosen), 0));
}

JoinForm::JoinForm(QWidget *parent)
    : QWidget(parent),
      m_name(new QLineEdit),
      m_address(new QLineEdit),
      m_code(new QLineEdit),
      m_join(makeButton("joinClass", Text::tr("Join"), [this] { submit(); })),
      m_stop(makeButton("stopJoining", Text::tr("Stop"), [this] { Q_EMIT stopWanted(); })),
      m_message(makeLabel({}))
{
    const QSettings settings;
    m_name->setText(settings.value(studentNameKey).toString());
    m_name->setMaxLength(longestStudentName);
    m_address->setText(settings.value(classAddressKey).toString());
    m_address->setPlaceholderText(u"192.168.1.7:8737"_s);
    m_code->setText(settings.value(classCodeKey).toString());
    m_message->setObjectName(u"joinMessage"_s);
    auto *form = new QFormLayout(this);
    addField(form, Text::tr("Your name"), m_name, "studentName");
    addField(form, Text::tr("Address"), m_address, "classAddress");
    addField(form, Text::tr("Class code"), m_code, "classCode");
    addLastRow(form, {m_join, m_stop}, m_message);
    for (const QLineEdit *field : {m_name, m_address, m_code})
        connect(field, &QLineEdit::returnPressed, this, &JoinForm::submit);
    say({});
}

void JoinForm::say(const Text &message, bool isBusy)
{
    setLiveText(m_message, message);
    m_stop->setVisible(isBusy);
}

void JoinForm::submit()
{
    try {
        const ClassAddress address = parseClassAddress(m_address->text(), m_code->text());
        QSettings settings;
        if (!settings.contains(studentSecretKey))
            settings.setValue(studentSecretKey, QString::fromLatin1(newStudentSecret()));
        settings.setValue(studentNameKey, m_name->text());
        settings.setValue(classAddressKey, address.hostAndPort());
        settings.setValue(classCodeKey, address.code);
        // With the name, so that two who share an account in a lab do not replace each other's work.
        const QString secret =
            settings.value(studentSecretKey).toString() + plainStudentName(m_name->text()).toCaseFolded();
        Q_EMIT joinWanted(address, m_name->text(), secret.toUtf8());
    } catch (const Failure &failure) {
        say(failure.finding().title);
    }
}

} // namespace clatelier
