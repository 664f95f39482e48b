// Asks how many bytes a launch moves and how many operations it does, and proposes the bytes.
#pragma once

#include "experiment/launch_guess.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;

namespace clatelier {

class CountsForm : public QFrame
{
    Q_OBJECT

public:
    explicit CountsForm(QWidget *parent = nullptr);

    /// What is being typed stays. False if nothing that matters here has changed.
    bool setLaunch(Experiment experiment, const Signatures &kernels, const std::vector<TypeLayout> &types);
    [[nodiscard]] bool hasLaunch() const { return !m_experiment.launches.empty(); }
    /// A launch lacks one of its counts.
    [[nodiscard]] bool isWanted() const;

Q_SIGNALS:
    void entered(const clatelier::Experiment &experiment);

private:
    void showLaunch(bool keepsTyping);
    void enter();

    Experiment m_experiment;
    /// The proposed bytes of each launch.
    QStringList m_proposals;
    QLabel *m_title;
    QComboBox *m_launches;
    QLineEdit *m_bytes;
    QLabel *m_bytesNote;
    QLineEdit *m_operations;
    QLabel *m_operationsNote;
    QLabel *m_fault;
};

} // namespace clatelier
