// Asks for a language and a folder, and exports an experiment there in the background.
#pragma once

#include "export/project.h"
#include "ui/dialog.h"
#include "ui/job_lane.h"

class QButtonGroup;
class QCheckBox;
class QLineEdit;

namespace clatelier {

class Banner;

class ExportDialog : public Dialog
{
    Q_OBJECT

public:
    /// Fits the launch to the kernels as they are now, on another thread.
    using Fitter = std::function<Experiment(const std::vector<KernelSignature> &kernels)>;

    ExportDialog(ExportOrder order, Fitter fit, QWidget *parent);

    void accept() override { start(false); }
    void reject() override;

Q_SIGNALS:
    void exported(const QString &folder);
    /// Comes first, unless the user has declined.
    void programWanted(const QString &path);

private:
    struct Result;

    [[nodiscard]] ProgramLanguage language() const;
    void suggestFolder();
    void chooseFolder();
    void start(bool mayReplace);
    void finish(const QString &folder, const Result &result);

    ExportOrder m_order;
    Fitter m_fit;
    QButtonGroup *m_languages;
    QLineEdit *m_folder;
    QCheckBox *m_opens;
    Banner *m_note;
    JobLane m_lane;
};

} // namespace clatelier
