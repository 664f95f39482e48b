// Asks what a sweep or a break-even chart varies, and what it compares with. It starts with a proposal.
#pragma once

#include "speed/sweep.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QToolButton;

namespace clatelier {

struct SweepWish
{
    SpeedMode mode = SpeedMode::Sweep;
    /// As --vary takes them.
    QStringList axes;
    /// Further series or, for a break-even chart, at most one that is the serial side.
    QStringList files;
    /// Besides the chosen one.
    std::vector<Device> devices;
    bool wantsSameResults = false;
};

class SweepForm : public QWidget
{
    Q_OBJECT

public:
    SweepForm(SpeedMode mode, QWidget *parent = nullptr);

    /// What was chosen and typed stays, unless the source is another file.
    void setLaunch(const Experiment &experiment, const QString &source);
    /// What the menu offers: the other open sources, and the other devices.
    void setOpenFiles(QStringList paths) { m_openFiles = std::move(paths); }
    void setOtherDevices(std::vector<Device> devices);
    /// As if chosen in the menu.
    void addFile(const QString &path);

    [[nodiscard]] SweepWish wish();

Q_SIGNALS:
    void entered();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct AxisRow
    {
        QLabel *label = nullptr;
        QComboBox *name = nullptr;
        QLineEdit *values = nullptr;
    };

    void propose();
    void showValues(const AxisRow &row);
    void fillMenu(QMenu &menu);
    void askForFile();
    void showWords();

    SpeedMode m_mode;
    Experiment m_experiment;
    QString m_source;
    /// The proposal waits until it is seen, since the launch changes with every key.
    bool m_isProposalDue = false;
    bool m_startsAfresh = true;
    /// By the axis's name, as --vary takes it.
    std::map<QString, QString> m_proposed;
    std::map<QString, QString> m_typed;
    QStringList m_openFiles;
    std::vector<Device> m_otherDevices;
    QStringList m_files;
    QStringList m_deviceNames;

    std::vector<AxisRow> m_rows;
    QLabel *m_rivalsLabel;
    QToolButton *m_rivals;
    QCheckBox *m_sameResults;
};

} // namespace clatelier
