// A strip that tells of something, and offers what to do about it, without standing in the way as a dialog would.
#pragma once

#include "findings/finding.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace clatelier {

class Banner : public QFrame
{
    Q_OBJECT

public:
    struct Choice
    {
        Text label;
        /// May be empty. The banner hides before this is called.
        std::function<void()> command;
    };

    /// Hidden until it has something to say.
    explicit Banner(QWidget *parent = nullptr);

    /// Puts the buttons under the message, for a narrow column.
    void setStacked();

    /// `role` is "info", "warning" or "error". With no choices it can only be closed.
    void say(const char *role, const Text &message, std::vector<Choice> choices = {});
    void say(const Finding &finding);
    [[nodiscard]] QString message() const { return m_message.toString(); }

private:
    Text m_message;
    QLabel *m_label;
    QHBoxLayout *m_buttons;
};

} // namespace clatelier
