#include "reader/finding_card.h"

#include "reader/column.h"
#include "reader/text_box.h"
#include "reader/typesetting.h"

#include <QFileInfo>
#include <QPushButton>
#include <QVBoxLayout>

namespace clatelier {

FindingCard::FindingCard(const Finding &finding, bool namesFile)
    : Card("finding", finding.isError() ? Tone::Error : Tone::Warning),
      m_evidence(new QVBoxLayout),
      m_buttons(new FlowLayout)
{
    constexpr qsizetype mostQuoted = 2000;
    const Text severity = finding.isError() ? Text::tr("Error") : Text::tr("Warning");
    const Text atLine =
        namesFile ? (finding.isError() ? Text::tr("Error in %1, line %2") : Text::tr("Warning in %1, line %2"))
                        .args(QFileInfo(finding.place.file).fileName(), finding.place.line)
                  : (finding.isError() ? Text::tr("Error on line %1") : Text::tr("Warning on line %1"))
                        .args(finding.place.line);
    // A fault of the lesson lies in one of its own files, and not in the editor.
    const bool isInCode = finding.place.line > 0 && finding.kind != FindingKind::BadInput;
    const Text inFile = finding.kind == FindingKind::BadInput && finding.place.line > 0
                            ? Text::tr("%1, line %2").args(finding.place.file, finding.place.line)
                            : Text();
    const Text place = Text::joined({isInCode ? atLine : severity, inFile}, u" · "_s);
    setAccessibleName(Text::joined({place, finding.title}, u": "_s).toString());

    QString html = paragraphOf(
        spanOf("<b>"_L1 + finding.title.toHtml() + "</b>"_L1, finding.isError() ? "error" : "warning") + "&nbsp; "_L1 +
        spanOf(place.toHtml().replace(u' ', isInCode ? "&nbsp;"_L1 : " "_L1), "small muted"));
    if (!finding.explanation.isEmpty())
        html += paragraphOf(finding.explanation.toHtml());
    if (!finding.ownWords.isEmpty()) {
        const QString cut = finding.ownWords.size() > mostQuoted ? u"…"_s : QString();
        html += R"(<pre class="small muted">%1</pre>)"_L1.arg(
            finding.ownWords.left(mostQuoted).trimmed().toHtmlEscaped() + cut);
    }
    body().addWidget(new TextBox(html, "findingText"));
    body().addLayout(m_evidence);
    if (!finding.hint.isEmpty()) {
        m_hint = new TextBox(paragraphOf("<b>"_L1 + finding.hint.toHtml() + "</b>"_L1), "wayOut");
        body().addWidget(m_hint);
        m_hint->hide();
    }
    body().addLayout(m_buttons);

    // A cell that was never written has no line, yet its case can be shown.
    if (isInCode || finding.moment || finding.kind == FindingKind::WrongResult)
        m_buttons->addButton("showMe", tr("Show me"), [this] { Q_EMIT showWanted(); });
    if (m_hint != nullptr || finding.fix)
        m_open = m_buttons->addButton("showWayOut", tr("How do I fix it?"), [this] { Q_EMIT wayOutWanted(); });
    if (finding.fix) {
        m_fix = m_buttons->addButton("applyFix", finding.fix->label.toString(),
                                     [this, fix = *finding.fix] { Q_EMIT fixChosen(fix); });
        m_fix->hide();
    }
    // These are not the learner's puzzle.
    if (finding.kind == FindingKind::NotChecked || finding.kind == FindingKind::BadInput)
        showWayOut();
}

void FindingCard::showWayOut()
{
    m_isOpen = true;
    setStale(m_isStale);
    if (m_hint != nullptr)
        m_hint->show();
    if (m_open == nullptr)
        return;
    // Not to the fix, which one more press of the same key would then apply.
    if (m_open->hasFocus())
        (m_hint != nullptr ? m_hint : findChild<TextBox *>())->setFocus();
    m_open->hide();
}

void FindingCard::setStale(bool isStale)
{
    m_isStale = isStale;
    if (m_fix != nullptr)
        m_fix->setVisible(m_isOpen && !isStale);
}

} // namespace clatelier
