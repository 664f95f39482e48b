// A box of rich text beside some code, which takes neither the focus nor clicks.
#pragma once

#include <QPointer>
#include <QRect>

class QLabel;

namespace clatelier {

class CodeEditor;

/// It lies inside the editor's window, so unlike a tool tip it stays while one types and moves with the window.
class Tip
{
public:
    explicit Tip(const char *name) : m_name(name) {}
    Tip(const Tip &) = delete;
    Tip &operator=(const Tip &) = delete;
    ~Tip();

    /// `anchor` is in the editor's viewport. The other side is taken where the wanted one has no room.
    void show(CodeEditor &editor, const QRect &anchor, const QString &html, Qt::Edge side);
    void hide();
    [[nodiscard]] bool isShown() const;

private:
    const char *m_name;
    QPointer<QLabel> m_label;
};

} // namespace clatelier
