// Shows what a kernel, a program or a compiler printed.
#pragma once

#include "host/host_order.h"

#include <QStackedWidget>

class QPlainTextEdit;

namespace clatelier {

class Banner;
class EmptyView;

class LogView : public QStackedWidget
{
    Q_OBJECT

public:
    /// The texts are shown while there is nothing else.
    LogView(const Text &emptyTitle, const Text &emptyAdvice, QWidget *parent = nullptr);

    /// For a screen reader.
    void setName(const QString &name);
    /// Of a long one it shows the beginning.
    void setLog(const QString &log);
    /// Of a long one it shows the end, and follows that unless the user has scrolled away.
    void append(const std::vector<OutputPiece> &pieces);
    /// An empty one brings back the first.
    void setEmptyAdvice(const Text &advice);

private:
    void offerAll(const Text &message);

    Text m_emptyTitle;
    Text m_emptyAdvice;
    EmptyView *m_empty;
    QString m_log;
    Banner *m_banner;
    QPlainTextEdit *m_text;
};

} // namespace clatelier
