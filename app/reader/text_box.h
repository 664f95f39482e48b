// Rich text that is as tall as its width makes it, can be selected, and has links that the keyboard reaches.
#pragma once

#include <QTextBrowser>

#include <functional>
#include <map>
#include <memory>

namespace clatelier {

class TextBox : public QTextBrowser
{
    Q_OBJECT

public:
    using Writer = std::function<void(QTextDocument &)>;

    /// `html` is as typeset() takes it.
    explicit TextBox(const QString &html = {}, const char *name = "text");

    void setWords(const QString &html);
    /// It is called again after a change of theme.
    void setWriter(Writer writer);
    /// Gives the tool tip of a link, or nothing.
    void setLinkTips(std::function<QString(const QString &link)> tipOf) { m_tipOf = std::move(tipOf); }

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, 1}; }

Q_SIGNALS:
    void linkChosen(const QString &link);

protected:
    void focusInEvent(QFocusEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void write();
    void chooseFocusPolicy();

    Writer m_writer;
    std::function<QString(const QString &)> m_tipOf;
    bool m_hasLinks = false;
    /// A layout tries several widths, which must not disturb what is shown.
    std::unique_ptr<QTextDocument> m_measure;
    mutable std::map<int, int> m_heights;
};

} // namespace clatelier
