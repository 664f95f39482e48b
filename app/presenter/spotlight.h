// A veil over an editor that leaves the selected lines, or the cursor's, in the light.
#pragma once

#include <QWidget>

namespace clatelier {

class CodeEditor;

class Spotlight : public QWidget
{
    Q_OBJECT

public:
    /// The editor owns it.
    explicit Spotlight(CodeEditor &editor);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] QRect litArea() const;

    CodeEditor &m_editor;
};

} // namespace clatelier
