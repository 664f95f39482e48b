// Adds, changes and removes the other machines whose devices appear in the list.
#pragma once

#include "devices/remote.h"
#include "ui/dialog.h"
#include "ui/job_lane.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace clatelier {

class Banner;

class RemotesDialog : public Dialog
{
    Q_OBJECT

public:
    explicit RemotesDialog(QWidget *parent = nullptr);

Q_SIGNALS:
    /// The stored machines are no longer those of the list of devices.
    void remotesChanged();

private:
    QWidget *makeForm();
    void retranslate();
    void load(const QString &current);
    void showChosen();
    [[nodiscard]] Remote typed() const;
    void connectOrStop();
    void removeChosen();
    void updateControls();

    std::vector<Remote> m_remotes;
    QComboBox *m_choice;
    QLineEdit *m_name;
    QLineEdit *m_host;
    QLineEdit *m_sshOptions;
    QCheckBox *m_usesSlurm;
    QLineEdit *m_slurmOptions;
    QLineEdit *m_worker;
    QWidget *m_form;
    Banner *m_banner;
    QPushButton *m_connect;
    QPushButton *m_remove;
    JobLane m_lane;
};

} // namespace clatelier
