// Two sources, one laid over the other line by line, with the words that differ marked.
#pragma once

#include "editor/code_language.h"
#include "findings/text.h"

#include <QFrame>

namespace clatelier {

class DiffText;
class TextBox;

/// Read-only, in one column that wraps, so it fits where an editor fits.
class DiffView : public QFrame
{
    Q_OBJECT

public:
    explicit DiffView(QWidget *parent = nullptr);

    /// For the colours of the sources that are set next.
    void setLanguage(CodeLanguage language);
    /// Lines only in `before` get a minus, those only in `after` a plus.
    void setSources(const Text &beforeTitle, const QString &before, const Text &afterTitle, const QString &after);
    /// One source, with nothing to compare it with.
    void setSource(const Text &title, const QString &code) { setSources({}, code, title, code); }
    /// Scrolls to it.
    void showFirstChange();

private:
    void showLegend();

    Text m_beforeTitle;
    Text m_afterTitle;
    TextBox *m_legend;
    DiffText *m_text;
};

} // namespace clatelier
