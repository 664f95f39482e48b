// Completion, call tips, hover help and go to definition for the current document. It never waits for libclang.
#pragma once

#include "editor/code_editor.h"
#include "editor/code_shape.h"
#include "editor/document.h"
#include "editor/tip.h"
#include "source/source_service.h"
#include "ui/job_lane.h"

namespace clatelier {

class CodeAssistant : public QObject
{
    Q_OBJECT

public:
    CodeAssistant();
    CodeAssistant(const CodeAssistant &) = delete;
    CodeAssistant &operator=(const CodeAssistant &) = delete;
    ~CodeAssistant() override;

    void setSourceProvider(std::function<SourceInput(const Document &)> provider) { m_provider = std::move(provider); }
    void setWithholdsFixes(bool withholds) { m_withholdsFixes = withholds; }
    /// May be null.
    void setDocument(Document *document);

    // These work at the caret.
    void complete();
    void showHelp();
    void goToDefinition();
    void say(const Text &message);
    /// Closes the tips, and says whether there were any.
    bool dismiss();

Q_SIGNALS:
    void placeChosen(const clatelier::Place &place);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// The names for the word that begins at `begin`, asked for when `prefix` had been typed.
    struct Candidates
    {
        int begin = -1;
        QString prefix;
        std::optional<QStringList> names;
    };

    [[nodiscard]] CodeEditor &editor() const { return m_document->editor(); }
    [[nodiscard]] bool isHostCode() const { return editor().language() != CodeLanguage::OpenClC; }
    [[nodiscard]] SourceInput sourceInput() const;
    [[nodiscard]] Place placeOf(int position) const;
    [[nodiscard]] ByteSpan typedWord() const;
    void describe(int position, std::function<void(const SymbolHelp &)> done);

    void onTyped(int character);
    void onCaretOrViewMoved(int change);
    void offerCompletions(bool isAskedFor);
    void showCompletions(bool isAskedFor);
    void updateCallTip();
    void hover(const QPoint &point);
    void explain(int position, const Findings &findings, bool isAskedFor);
    void showTip(const QRect &anchor, const QString &html);
    void hideTip();

    QPointer<Document> m_document;
    std::function<SourceInput(const Document &)> m_provider;
    bool m_withholdsFixes = false;
    Candidates m_candidates;
    /// From a typed `(` or `,` until the caret leaves the call.
    bool m_wantsCallTip = false;
    QString m_callName;
    QStringList m_callSignatures;
    Tip m_callTip{"callTip"};
    Tip m_helpTip{"helpTip"};
    /// Where the mouse may move without closing the help.
    QRect m_helpArea;
    /// Counts up whenever help that is on its way is no longer wanted.
    int m_helpNumber = 0;

    SourceService m_service;
    /// Stopping a call costs the helper its warm start, so only the end does that; a stale answer is just dropped.
    std::stop_source m_end;
    JobLane m_lane;
};

} // namespace clatelier
