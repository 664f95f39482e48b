#include "speed/sweep_form.h"

#include "speed/sweep_proposal.h"
#include "ui/live.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace clatelier {

namespace {

QString withoutMnemonics(QString name)
{
    return name.replace(u'&', "&&"_L1);
}

} // namespace

SweepForm::SweepForm(SpeedMode mode, QWidget *parent)
    : QWidget(parent), m_mode(mode), m_rivalsLabel(new QLabel), m_rivals(new QToolButton), m_sameResults(new QCheckBox)
{
    const QString prefix = mode == SpeedMode::Sweep ? u"sweep"_s : u"breakEven"_s;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(2, 1);
    for (int index = 0; index < (mode == SpeedMode::Sweep ? 2 : 1); ++index) {
        const AxisRow row = m_rows.emplace_back(AxisRow{new QLabel, new QComboBox, new QLineEdit});
        row.name->setObjectName(u"%1Axis%2"_s.arg(prefix).arg(index));
        row.name->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        row.name->setMinimumContentsLength(8);
        row.values->setObjectName(u"%1Values%2"_s.arg(prefix).arg(index));
        row.label->setBuddy(row.name);
        grid->addWidget(row.label, index, 0);
        grid->addWidget(row.name, index, 1);
        grid->addWidget(row.values, index, 2);
        connect(row.name, &QComboBox::currentIndexChanged, this, [this, row] { showValues(row); });
        connect(row.values, &QLineEdit::textEdited, this,
                [this, row](const QString &text) { m_typed[row.name->currentData().toString()] = text; });
        connect(row.values, &QLineEdit::returnPressed, this, &SweepForm::entered);
    }
    auto *menu = new QMenu(m_rivals);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    m_rivals->setObjectName(prefix + "Rivals"_L1);
    m_rivals->setMenu(menu);
    m_rivals->setPopupMode(QToolButton::InstantPopup);
    m_rivals->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_rivalsLabel->setBuddy(m_rivals);
    m_sameResults->setObjectName(prefix + "SameResults"_L1);
    auto *rivals = new QHBoxLayout;
    grid->addWidget(m_rivalsLabel, 2, 0);
    grid->addLayout(rivals, 2, 1, 1, 2);
    rivals->addWidget(m_rivals, 1);
    rivals->addWidget(m_sameResults);
    m_sameResults->setVisible(mode == SpeedMode::Sweep);
    onLanguageChange(this, [this] { showWords(); });
}

void SweepForm::showWords()
{
    const bool isSweep = m_mode == SpeedMode::Sweep;
    for (const AxisRow &row : m_rows) {
        row.label->setText(&row == m_rows.data() ? tr("Vary") : tr("and", "Vary one thing, and another"));
        row.name->setAccessibleName(tr("What to vary"));
        row.name->setItemText(row.name->findData(QString()), tr("nothing", "to vary"));
        row.values->setAccessibleName(tr("Values, separated by commas"));
        row.values->setToolTip(row.values->accessibleName());
    }
    m_rivalsLabel->setText(isSweep ? tr("Compare") : tr("Serial"));
    QStringList names;
    for (const QString &path : std::as_const(m_files))
        names.append(QFileInfo(path).fileName());
    names += m_deviceNames;
    const QString none = isSweep ? tr("Add files or devices") : tr("One work-item does the work of all");
    m_rivals->setText((names.isEmpty() ? none : withoutMnemonics(names.join(", "_L1))) + u" ▾"_s);
    m_rivals->setToolTip(names.join(u'\n'));
    m_sameResults->setText(tr("Same results"));
    m_sameResults->setToolTip(tr("All points of one size must give the same result, whatever their file and values."));
}

void SweepForm::setLaunch(const Experiment &experiment, const QString &source)
{
    if (experiment.sourcePath() != m_experiment.sourcePath()) {
        m_startsAfresh = true;
        m_typed.clear();
        m_files.clear();
        showWords();
    }
    m_isProposalDue |= experiment != m_experiment || source != m_source;
    m_experiment = experiment;
    m_source = source;
    if (isVisible())
        propose();
}

void SweepForm::showEvent(QShowEvent *event)
{
    propose();
    QWidget::showEvent(event);
}

void SweepForm::propose()
{
    if (!std::exchange(m_isProposalDue, false))
        return;
    QStringList names;
    m_proposed.clear();
    for (const SweepAxis &axis : proposeAxes(m_experiment, m_source)) {
        if (m_mode == SpeedMode::BreakEven && axis.kind != SweepAxis::Kind::Param)
            continue;
        names.append(axis.kind == SweepAxis::Kind::Macro ? u"-D%1"_s.arg(axis.name) : axis.name);
        m_proposed[names.last()] = axis.values.join(", "_L1);
    }
    for (const AxisRow &row : m_rows) {
        const QSignalBlocker blocker(row.name);
        const QString chosen = row.name->currentData().toString();
        row.name->clear();
        for (const QString &name : std::as_const(names))
            row.name->addItem(name, name);
        if (m_mode == SpeedMode::Sweep || names.isEmpty())
            row.name->addItem(tr("nothing", "to vary"), QString());
        // A macro that was applied has become a param.
        int index =
            std::max(row.name->findData(chosen), chosen.startsWith("-D"_L1) ? row.name->findData(chosen.mid(2)) : -1);
        if (m_startsAfresh || index < 0)
            index = &row == m_rows.data() ? 0 : row.name->count() - 1;
        row.name->setCurrentIndex(index);
        showValues(row);
    }
    m_startsAfresh = m_startsAfresh && names.isEmpty();
}

void SweepForm::showValues(const AxisRow &row)
{
    const QString name = row.name->currentData().toString();
    const QString values = m_typed.contains(name) ? m_typed[name] : m_proposed[name];
    row.values->setEnabled(!name.isEmpty());
    if (row.values->text() != values) {
        row.values->setText(values);
        row.values->setCursorPosition(0);
    }
}

void SweepForm::setOtherDevices(std::vector<Device> devices)
{
    m_otherDevices = std::move(devices);
    m_deviceNames.removeIf(
        [this](const QString &name) { return std::ranges::count(m_otherDevices, name, &Device::name) == 0; });
    showWords();
}

void SweepForm::addFile(const QString &path)
{
    if (m_mode == SpeedMode::BreakEven)
        m_files.clear();
    if (!m_files.contains(path))
        m_files.append(path);
    showWords();
}

void SweepForm::fillMenu(QMenu &menu)
{
    menu.clear();
    const auto addChoice = [&](const QString &title, bool isChosen, const std::function<void(bool)> &choose) {
        QAction *action = menu.addAction(withoutMnemonics(title), this, [this, choose](bool isOn) {
            choose(isOn);
            showWords();
        });
        action->setCheckable(true);
        action->setChecked(isChosen);
    };
    if (m_mode == SpeedMode::BreakEven)
        addChoice(tr("One work-item does the work of all"), m_files.isEmpty(), [this](bool) { m_files.clear(); });
    QStringList paths = m_openFiles + m_files;
    paths.removeDuplicates();
    for (const QString &path : std::as_const(paths)) {
        addChoice(QFileInfo(path).fileName(), m_files.contains(path), [this, path](bool isOn) {
            m_files.removeAll(path);
            if (isOn)
                addFile(path);
        });
    }
    menu.addAction(tr("Another file…"), this, &SweepForm::askForFile);
    if (m_mode == SpeedMode::BreakEven)
        return;
    menu.addSeparator();
    for (const Device &device : m_otherDevices) {
        addChoice(device.name, m_deviceNames.contains(device.name), [this, name = device.name](bool isOn) {
            m_deviceNames.removeAll(name);
            if (isOn)
                m_deviceNames.append(name);
        });
    }
}

void SweepForm::askForFile()
{
    const QString folder = m_experiment.path.startsWith(u':') ? QString() : QFileInfo(m_experiment.path).path();
    auto *dialog = new QFileDialog(this, tr("Compare"), folder, tr("Kernels and experiments (*.cl *.toml)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(m_mode == SpeedMode::Sweep ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList &paths) {
        for (const QString &path : paths)
            addFile(path);
    });
    dialog->open();
}

SweepWish SweepForm::wish()
{
    propose();
    SweepWish wish{.mode = m_mode, .files = m_files, .wantsSameResults = m_sameResults->isChecked()};
    for (const AxisRow &row : m_rows) {
        if (const QString name = row.name->currentData().toString(); !name.isEmpty())
            wish.axes.append(name + u'=' + row.values->text());
    }
    std::ranges::copy_if(m_otherDevices, std::back_inserter(wish.devices),
                         [this](const Device &device) { return m_deviceNames.contains(device.name); });
    return wish;
}

} // namespace clatelier
