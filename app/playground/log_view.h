// Shows what a kernel or a compiler printed.
#pragma once

#include "findings/text.h"

#include <QStackedWidget>

class QPlainTextEdit;

namespace clatelier {

class Banner;

class LogView : public QStackedWidget
{
    Q_OBJECT

public:
    /// The texts are shown while there is nothing else.
    LogView(const Text &emptyTitle, const Text &emptyAdvice, QWidget *parent = nullptr);

    void setLog(const QString &log);

private:
    QString m_log;
    Banner *m_banner;
    QPlainTextEdit *m_text;
};

} // namespace clatelier
