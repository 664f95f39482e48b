// The forms on the Classroom page that start a class and that join one, and where classes are kept.
#pragma once

#include "classroom/class_address.h"
#include "findings/finding.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace clatelier {

/// Holds `taught`, with a folder for each class given, and `followed`, with one for each class joined.
QString classesFolder();

class StartForm : public QWidget
{
    Q_OBJECT

public:
    explicit StartForm(QWidget *parent = nullptr);

    /// Empty clears it.
    void say(const Text &message);

Q_SIGNALS:
    /// `folder` is not there yet for a new class.
    void startWanted(const QString &folder, const QHostAddress &network);

protected:
    /// It looks for networks and classes only when it is shown.
    void showEvent(QShowEvent *event) override;

private:
    void list();

    QComboBox *m_networks;
    QComboBox *m_classes;
    QLabel *m_message;
};

class JoinForm : public QWidget
{
    Q_OBJECT

public:
    explicit JoinForm(QWidget *parent = nullptr);

    /// While it is busy, its button stops the attempt.
    void say(const Text &message, bool isBusy = false);

Q_SIGNALS:
    void joinWanted(const clatelier::ClassAddress &address, const QString &name, const QByteArray &secret);
    void stopWanted();

private:
    void submit();

    QLineEdit *m_name;
    QLineEdit *m_address;
    QLineEdit *m_code;
    QPushButton *m_join;
    QPushButton *m_stop;
    QLabel *m_message;
};

} // namespace clatelier
