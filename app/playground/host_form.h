// Stands in the place of the launch form for a host program: its settings, and the kernel files that it loads.
#pragma once

#include "playground/host_settings.h"
#include "ui/scroll_area.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace clatelier {

class HostForm : public ScrollArea
{
    Q_OBJECT

public:
    explicit HostForm(QWidget *parent = nullptr);

    void setProgram(const QString &path, const HostSettings &settings);
    /// `inFront` is the kernel file whose tab is current, or empty.
    void setKernelFiles(const QStringList &paths, const QString &inFront);

Q_SIGNALS:
    void edited(const clatelier::HostSettings &settings);
    void fileChosen(const QString &path);
    /// The kernel file in front is wanted with a launch of its own.
    void aloneWanted();

private:
    [[nodiscard]] HostSettings settings() const;

    QLabel *m_note;
    QLabel *m_filesTitle;
    QLabel *m_files;
    QPushButton *m_alone;
    QLineEdit *m_arguments;
    QLabel *m_optionsTitle = nullptr;
    QLineEdit *m_options;
    QLineEdit *m_environment;
    QPlainTextEdit *m_input;
};

} // namespace clatelier
