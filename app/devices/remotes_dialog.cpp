#include "devices/remotes_dialog.h"

#include "devices/remote_store.h"
#include "ui/banner.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>

namespace clatelier {

namespace {

/// As QProcess::splitCommand() reads them back.
QString typedWords(QStringList words)
{
    for (QString &word : words) {
        word.replace(u'"', R"(""")"_L1);
        if (word.contains(u' '))
            word = u'"' + word + u'"';
    }
    return words.join(u' ');
}

Text offerOf(const Remote &remote)
{
    QStringList names;
    for (const Device &device : devicesOf(remote))
        names.append(device.name);
    return Text::tr("In the list of devices: %1.").args(names.join(", "_L1));
}

} // namespace

RemotesDialog::RemotesDialog(QWidget *parent)
    : Dialog(parent),
      m_choice(new QComboBox),
      m_name(new QLineEdit),
      m_host(new QLineEdit),
      m_sshOptions(new QLineEdit),
      m_usesSlurm(new QCheckBox),
      m_slurmOptions(new QLineEdit),
      m_worker(new QLineEdit),
      m_form(makeForm()),
      m_banner(new Banner),
      m_connect(new QPushButton),
      m_remove(new QPushButton)
{
    setObjectName("remotesDialog");
    m_connect->setObjectName("connect");
    m_remove->setObjectName("remove");
    setRole(m_connect, "primary");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_connect, QDialogButtonBox::ActionRole);
    buttons->addButton(m_remove, QDialogButtonBox::ResetRole);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(Text::tr("Run kernels on a GPU that you reach with `ssh` or through Slurm. The machine "
                                         "needs `clatelier-worker`, and `ssh` must work without a password."),
                                "muted"));
    layout->addWidget(m_form);
    layout->addWidget(m_banner);
    layout->addStretch();
    layout->addWidget(buttons);
    m_connect->setDefault(true);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_choice, &QComboBox::activated, this, &RemotesDialog::showChosen);
    connect(m_usesSlurm, &QCheckBox::toggled, m_slurmOptions, &QWidget::setEnabled);
    connect(m_connect, &QPushButton::clicked, this, &RemotesDialog::connectOrStop);
    connect(m_remove, &QPushButton::clicked, this, &RemotesDialog::removeChosen);
    load({});
    onLanguageChange(this, [this] { retranslate(); });
    resize(38 * fontMetrics().height(), 24 * fontMetrics().height());
}

QWidget *RemotesDialog::makeForm()
{
    auto *form = new QWidget;
    auto *layout = new QFormLayout(form);
    layout->setContentsMargins({});
    const auto addRow = [layout](const char *id, const Text &title, QWidget *field) {
        field->setObjectName(id);
        QLabel *label = makeLabel(title);
        label->setWordWrap(false);
        label->setBuddy(field);
        // Or it would be named by the label's markup.
        onLanguageChange(field, [field, title] { field->setAccessibleName(title.toString().remove(u'`')); });
        layout->addRow(label, field);
    };
    addRow("machine", Text::tr("Machine"), m_choice);
    addRow("name", Text::tr("Name", "of a machine"), m_name);
    addRow("host", Text::tr("Host for `ssh`"), m_host);
    addRow("sshOptions", Text::tr("Options for `ssh`"), m_sshOptions);
    addRow("usesSlurm", {}, m_usesSlurm);
    addRow("slurmOptions", Text::tr("Options for `srun`"), m_slurmOptions);
    addRow("worker", Text::tr("Path of `clatelier-worker` there"), m_worker);
    m_host->setPlaceholderText(u"user@gpu.example.org"_s);
    m_worker->setPlaceholderText(Remote().worker);
    return form;
}

void RemotesDialog::retranslate()
{
    setWindowTitle(tr("Other machines"));
    m_choice->setItemText(m_choice->count() - 1, tr("Add a machine"));
    m_usesSlurm->setText(Text::tr("Start a job through Slurm").toString());
    m_remove->setText(Text::tr("Forget the machine").toString());
    updateControls();
}

void RemotesDialog::load(const QString &current)
{
    std::optional<Finding> fault;
    try {
        m_remotes = storedRemotes();
    } catch (const Failure &failure) {
        fault = failure.finding();
    }
    m_choice->clear();
    for (const Remote &remote : m_remotes)
        m_choice->addItem(remote.name);
    m_choice->addItem(tr("Add a machine"));
    m_choice->setCurrentIndex(std::max(m_choice->findText(current), 0));
    showChosen();
    if (fault)
        m_banner->say(*fault);
}

void RemotesDialog::showChosen()
{
    const auto index = static_cast<std::size_t>(m_choice->currentIndex());
    const Remote remote = index < m_remotes.size() ? m_remotes[index] : Remote{.worker = {}};
    m_name->setText(remote.name);
    m_host->setText(remote.sshHost);
    m_sshOptions->setText(typedWords(remote.sshOptions));
    m_usesSlurm->setChecked(remote.usesSlurm);
    m_slurmOptions->setText(remote.usesSlurm ? typedWords(remote.slurmOptions) : u"--gres=gpu:1 --time=30"_s);
    m_slurmOptions->setEnabled(remote.usesSlurm);
    m_worker->setText(remote.worker);
    if (remote.name.isEmpty())
        m_banner->hide();
    else
        m_banner->say("info", offerOf(remote));
    updateControls();
}

Remote RemotesDialog::typed() const
{
    const bool usesSlurm = m_usesSlurm->isChecked();
    Remote remote{m_name->text().trimmed(),
                  m_host->text().trimmed(),
                  QProcess::splitCommand(m_sshOptions->text()),
                  usesSlurm,
                  usesSlurm ? QProcess::splitCommand(m_slurmOptions->text()) : QStringList(),
                  m_worker->text().trimmed()};
    if (remote.name.isEmpty())
        remote.name = remote.sshHost.isEmpty() ? u"Slurm"_s : remote.sshHost.section(u'@', -1).section(u'.', 0, 0);
    return remote;
}

void RemotesDialog::connectOrStop()
{
    if (m_lane.isBusy()) {
        m_lane.stop();
        m_banner->hide();
        updateControls();
        return;
    }
    const Remote wanted = typed();
    // A new machine takes the place of none, not even of a namesake.
    const QString formerName = m_choice->currentIndex() < std::ssize(m_remotes) ? m_choice->currentText() : u"?"_s;
    m_lane.start(
        [this, wanted, formerName](const JobLane::Job &job) -> std::optional<Finding> {
            try {
                Remote remote = wanted;
                remote.offer = askRemote(remote, job.stop(), [this, &job](const Text &activity) {
                    job.post([this, activity] { m_banner->say("info", activity); });
                });
                storeRemote(remote, formerName);
                return std::nullopt;
            } catch (const Failure &failure) {
                return failure.finding();
            }
        },
        [this, name = wanted.name](const std::optional<Finding> &fault) {
            if (fault) {
                m_banner->say(*fault);
                updateControls();
                return;
            }
            load(name);
            Q_EMIT remotesChanged();
        });
    updateControls();
}

void RemotesDialog::removeChosen()
{
    try {
        forgetRemote(m_choice->currentText());
        load({});
        Q_EMIT remotesChanged();
    } catch (const Failure &failure) {
        m_banner->say(failure.finding());
    }
}

void RemotesDialog::updateControls()
{
    m_form->setEnabled(!m_lane.isBusy());
    m_remove->setEnabled(!m_lane.isBusy() && m_choice->currentIndex() < std::ssize(m_remotes));
    m_connect->setText(m_lane.isBusy() ? tr("Stop") : tr("Connect and keep"));
}

} // namespace clatelier
