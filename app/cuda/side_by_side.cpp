#include "cuda/side_by_side.h"

#include "editor/code_editor.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QHelpEvent>
#include <QLabel>
#include <QToolTip>
#include <QVBoxLayout>

#include <numeric>

namespace clatelier {

namespace {

constexpr int changedIndicator = CodeEditor::LoneBrace + 1;
constexpr int framedIndicator = changedIndicator + 1;
// The later marker is painted over the earlier.
constexpr int leftOutMarker = 1;
constexpr int chosenMarker = 2;
constexpr int numberMargin = 1;

/// Nothing is typed here, so Copy is its own and not that of the Playground's editor.
class ReadingPane : public CodeEditor
{
protected:
    bool event(QEvent *event) override
    {
        const auto *key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
        if (key == nullptr || !(key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)))
            return CodeEditor::event(event);
        event->accept();
        return true;
    }
};

void colourMarks(CodeEditor &pane)
{
    const Theme &theme = Theme::current();
    const QColor wash = QColor::fromHsv(theme.warning.ink.hue(), 255, 255, theme.isDark ? 40 : 60);
    pane.indicatorDefine(CodeEditor::StraightBoxIndicator, changedIndicator);
    pane.setIndicatorForegroundColor(wash, changedIndicator);
    pane.setIndicatorDrawUnder(true, changedIndicator);
    // A line along the bottom of the letters would hide their underscores.
    QColor frame = theme.accent.ink;
    frame.setAlpha(45);
    pane.indicatorDefine(CodeEditor::FullBoxIndicator, framedIndicator);
    pane.setIndicatorForegroundColor(frame, framedIndicator);
    pane.setIndicatorDrawUnder(true, framedIndicator);
    pane.SendScintilla(CodeEditor::SCI_MARKERSETBACK, static_cast<unsigned long>(leftOutMarker), theme.window);
    pane.SendScintilla(CodeEditor::SCI_MARKERSETBACK, static_cast<unsigned long>(chosenMarker), theme.accent.wash);
}

ByteSpan bytesOf(const CodeEditor &pane, const RowSpan &span)
{
    const auto at = [&pane](int row, int column) {
        return std::min(pane.send(CodeEditor::SCI_POSITIONFROMLINE, row) + column,
                        pane.send(CodeEditor::SCI_GETLINEENDPOSITION, row));
    };
    return {at(span.firstRow, span.firstColumn), at(span.lastRow, span.lastColumn)};
}

/// What an OpenCL host does in place of a row of the CUDA host, by row.
std::map<int, QStringList> hostCommentsOf(const CudaPort &port)
{
    std::map<int, QStringList> comments;
    for (const RuntimeCall &call : port.calls) {
        if (!call.openCl.isEmpty())
            comments[port.rowOf(call.place)].append(call.openCl);
    }
    for (const PortedLaunch &launch : port.launches) {
        if (!launch.kernel.isEmpty())
            comments[port.rowOf(launch.place)].append("clEnqueueNDRangeKernel: "_L1 + launch.sizesText());
    }
    return comments;
}

} // namespace

SideBySide::SideBySide(QWidget *parent)
    : QSplitter(parent), m_cuda(addPane("cudaSource", u"CUDA"_s)), m_openCl(addPane("portedSource", u"OpenCL C"_s))
{
    setChildrenCollapsible(false);
    setHandleWidth(1);
    m_cuda->setLanguage(CodeLanguage::Cpp);
}

CodeEditor *SideBySide::addPane(const char *name, const QString &title)
{
    auto *column = new QFrame(this);
    setRole(column, "panel");
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto *heading = new QLabel(title);
    setRole(heading, "heading");
    heading->setContentsMargins(12, 5, 12, 3);
    CodeEditor *pane = new ReadingPane;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(heading);
    layout->addWidget(pane, 1);
    setStretchFactor(count() - 1, 1);

    pane->setObjectName(name);
    pane->setReadOnly(true);
    pane->send(CodeEditor::SCI_SETUNDOCOLLECTION, 0);
    pane->setCaretLineVisible(false);
    // Folding, or a scroll bar on one side alone, would put the rows out of step.
    pane->setFolding(CodeEditor::NoFoldStyle);
    pane->setMarginWidth(numberMargin + 1, 8);
    pane->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    pane->setCornerWidget(new QWidget);
    pane->setMarginType(numberMargin, CodeEditor::TextMarginRightJustified);
    for (const int margin : {0, numberMargin, numberMargin + 1})
        pane->setMarginSensitivity(margin, false);
    pane->setMarginMarkerMask(numberMargin + 1, 0);
    for (const int marker : {leftOutMarker, chosenMarker})
        pane->send(CodeEditor::SCI_MARKERDEFINE, marker, CodeEditor::SC_MARK_BACKGROUND);
    pane->viewport()->installEventFilter(this);
    onThemeChange(pane, [pane] { colourMarks(*pane); });
    // A filter that is installed later is called earlier, so the editor's own would have the last word.
    onLanguageChange(column, [pane, title] {
        QMetaObject::invokeMethod(
            pane,
            [pane, title] {
                pane->setAccessibleName(title);
                pane->setAccessibleDescription({});
            },
            Qt::QueuedConnection);
    });
    // The scroll bar is silent where Scintilla itself has scrolled.
    connect(pane, &CodeEditor::SCN_UPDATEUI, this, [this, pane] {
        if (pane->firstVisibleLine() != m_top)
            scrollTo(pane->firstVisibleLine());
    });
    connect(pane, &CodeEditor::SCN_ZOOM, this,
            [this, pane] { (pane == m_cuda ? m_openCl : m_cuda)->zoomTo(pane->send(CodeEditor::SCI_GETZOOM)); });
    connect(pane, &CodeEditor::cursorPositionChanged, this, [this, pane](int row) {
        if (!pane->hasFocus())
            return;
        int change = changeAt(pane, pane->caret());
        for (int index = 0; change < 0 && index < std::ssize(m_port->changes); ++index) {
            const PortChange &each = m_port->changes[index];
            const bool isInPort =
                each.openClSpan.firstRow <= row && row <= each.openClSpan.lastRow && !each.openCl.isEmpty();
            if ((isInPort || (each.cudaSpan.firstRow == row && !each.cuda.isEmpty())) && !each.rule.isEmpty())
                change = index;
        }
        markRow(row);
        Q_EMIT cursorMoved(row, change);
    });
    return pane;
}

void SideBySide::setPort(std::shared_ptr<const CudaPort> port)
{
    m_port = std::move(port);
    const std::map<int, QStringList> comments = hostCommentsOf(*m_port);
    QStringList cuda;
    QStringList openCl;
    for (const PortRow &row : m_port->rows) {
        const auto comment = row.isLeftOut ? comments.find(static_cast<int>(cuda.size())) : comments.end();
        const QString indent = row.cuda.left(row.cuda.indexOf(row.cuda.trimmed()));
        openCl.append(comment == comments.end() ? row.openCl : indent + "// "_L1 + comment->second.join(", "_L1));
        cuda.append(row.cuda);
    }
    const int top = m_top;
    fill(m_cuda, cuda);
    fill(m_openCl, openCl);
    scrollTo(top);

    std::vector<int> all(m_port->changes.size());
    std::iota(all.begin(), all.end(), 0);
    markChanges(changedIndicator, all);
    Findings findings = m_port->findings;
    for (Finding &finding : findings)
        finding.place.line = m_port->rowOf(finding.place) + 1;
    m_cuda->setFindings(findings);
}

void SideBySide::fill(CodeEditor *pane, const QStringList &lines)
{
    pane->setReadOnly(false);
    pane->send(CodeEditor::SCI_CLEARALL);
    pane->setScrollWidth(1);
    pane->replaceSpan({}, lines.join(u'\n'));
    pane->setReadOnly(true);
    pane->send(CodeEditor::SCI_MARKERDELETEALL, -1);
    pane->send(CodeEditor::SCI_MARGINTEXTCLEARALL);
    for (int index = 0; index < std::ssize(m_port->rows); ++index) {
        const PortRow &row = m_port->rows[index];
        const int number = pane == m_cuda ? row.place.line : row.line;
        if (number > 0) {
            pane->sendText(CodeEditor::SCI_MARGINSETTEXT, index, QByteArray::number(number));
            pane->send(CodeEditor::SCI_MARGINSETSTYLE, index, CodeEditor::STYLE_LINENUMBER);
        }
        if (number == 0 || row.isLeftOut)
            pane->send(CodeEditor::SCI_MARKERADD, index, leftOutMarker);
    }
}

void SideBySide::scrollTo(int top)
{
    m_cuda->setFirstVisibleLine(top);
    m_openCl->setFirstVisibleLine(top);
    m_top = m_cuda->firstVisibleLine();
}

void SideBySide::markRow(int row)
{
    for (CodeEditor *pane : {m_cuda, m_openCl}) {
        pane->send(CodeEditor::SCI_MARKERDELETEALL, chosenMarker);
        pane->send(CodeEditor::SCI_MARKERADD, row, chosenMarker);
    }
}

void SideBySide::showRow(int row, bool isStart)
{
    if (row < 0)
        return;
    markRow(row);
    const int height = m_cuda->send(CodeEditor::SCI_LINESONSCREEN);
    if (row < m_top || row >= m_top + (isStart ? height / 2 : height))
        scrollTo(std::max(row - (isStart ? 2 : height / 3), 0));
    for (CodeEditor *pane : {m_cuda, m_openCl}) {
        if (!pane->hasFocus())
            pane->send(CodeEditor::SCI_SETEMPTYSELECTION, pane->send(CodeEditor::SCI_POSITIONFROMLINE, row));
        pane->send(CodeEditor::SCI_SETXOFFSET, 0);
    }
}

void SideBySide::frameChanges(const std::vector<int> &changes, bool scrolls)
{
    markChanges(framedIndicator, changes);
    if (changes.empty() || !scrolls)
        return;
    const bool isNew = m_port->changes[changes.front()].cuda.isEmpty();
    showRow(spanIn(isNew ? m_openCl : m_cuda, changes.front()).firstRow);
    for (CodeEditor *pane : {m_cuda, m_openCl}) {
        const QRect rect = pane->rectOf(bytesOf(*pane, spanIn(pane, changes.front())));
        if (rect.right() > pane->viewport()->width())
            pane->send(CodeEditor::SCI_SETXOFFSET, std::max(rect.left() - (pane->viewport()->width() / 3), 0));
    }
}

void SideBySide::markChanges(int indicator, const std::vector<int> &changes)
{
    for (CodeEditor *pane : {m_cuda, m_openCl}) {
        std::vector<ByteSpan> spans;
        spans.reserve(changes.size());
        for (const int change : changes)
            spans.push_back(bytesOf(*pane, spanIn(pane, change)));
        pane->setIndicated(static_cast<CodeEditor::Indicator>(indicator), spans);
    }
}

const RowSpan &SideBySide::spanIn(const CodeEditor *pane, int change) const
{
    return pane == m_cuda ? m_port->changes[change].cudaSpan : m_port->changes[change].openClSpan;
}

int SideBySide::changeAt(const CodeEditor *pane, int position) const
{
    for (int index = 0; index < std::ssize(m_port->changes); ++index) {
        const ByteSpan span = bytesOf(*pane, spanIn(pane, index));
        if (span.begin <= position && position < span.end && !m_port->changes[index].rule.isEmpty())
            return index;
    }
    return -1;
}

bool SideBySide::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QSplitter::eventFilter(watched, event);
    CodeEditor *pane = watched == m_cuda->viewport() ? m_cuda : m_openCl;
    const auto *help = static_cast<QHelpEvent *>(event);
    const int position = pane->send(CodeEditor::SCI_CHARPOSITIONFROMPOINTCLOSE, help->x(), help->y());
    QString html;
    for (const Finding &finding : pane->findingsAt(position))
        html += "<p><b>"_L1 + richText(finding.title) + "</b> "_L1 + richText(finding.explanation) + "</p>"_L1;
    if (const int change = changeAt(pane, position); change >= 0)
        html += "<p>"_L1 + richText(m_port->changes[change].explanation) + "</p>"_L1;
    QToolTip::showText(help->globalPos(), html, pane);
    return true;
}

} // namespace clatelier
