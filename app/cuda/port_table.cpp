#include "cuda/port_table.h"

#include "ui/live.h"
#include "ui/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace clatelier {

namespace {

enum PortColumn : std::uint8_t { LineColumn, CudaColumn, OpenClColumn, WhyColumn };

/// Draws the rich text in Qt::UserRole, wrapped to its column. The display role keeps the plain words for screen
/// readers.
class RichCells : public QStyledItemDelegate
{
public:
    explicit RichCells(QTableView *table) : QStyledItemDelegate(table), m_table(table) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = Theme::current();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->fillRect(option.rect, isSelected ? theme.accent.wash : theme.surface);
        if (isSelected && index.column() == LineColumn && m_table->hasFocus())
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme.accent.ink);
        painter->setPen(theme.border);
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, index.column() == LineColumn ? theme.mutedText : theme.text);
        painter->setClipRect(option.rect);
        painter->translate(option.rect.topLeft());
        laidOut(index).documentLayout()->draw(painter, context);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        return laidOut(index).size().toSize();
    }

private:
    QTextDocument &laidOut(const QModelIndex &index) const
    {
        QFont font = m_table->font();
        // Or `<<<` would be drawn as one sign.
        font.setStyleStrategy(QFont::PreferNoShaping);
        m_document.setDefaultFont(font);
        m_document.setDocumentMargin(5);
        m_document.setHtml(index.data(Qt::UserRole).toString());
        m_document.setTextWidth(m_table->columnWidth(index.column()));
        return m_document;
    }

    QTableView *m_table;
    mutable QTextDocument m_document;
};

QString firstLineOf(const QString &code)
{
    return code.contains(u'\n') ? code.section(u'\n', 0, 0).trimmed() + u" …"_s : code;
}

PortEntry &enter(std::vector<PortEntry> &entries, const CudaPort &port, const Place &place, const PortEntry &wanted)
{
    auto entry = std::ranges::find_if(entries, [&wanted](const PortEntry &known) {
        return known.cuda == wanted.cuda && known.openCl == wanted.openCl &&
               known.explanation.toString() == wanted.explanation.toString();
    });
    if (entry == entries.end())
        entry = entries.insert(entry, wanted);
    const QString line =
        (place.file == port.path ? QString() : QFileInfo(place.file).fileName() + u':') + QString::number(place.line);
    if (place.line > 0 && !entry->lines.contains(line))
        entry->lines.append(line);
    entry->rows.push_back(port.rowOf(place));
    return *entry;
}

} // namespace

std::vector<PortEntry> changeEntriesOf(const CudaPort &port)
{
    std::vector<PortEntry> entries;
    for (int index = 0; index < std::ssize(port.changes); ++index) {
        const PortChange &change = port.changes[index];
        if (!change.rule.isEmpty())
            enter(entries, port, change.place,
                  {{},
                   firstLineOf(change.cuda),
                   firstLineOf(change.openCl.mid(change.openCl.startsWith(", "_L1) ? 2 : 0)),
                   change.explanation})
                .changes.push_back(index);
    }
    return entries;
}

std::vector<PortEntry> launchEntriesOf(const CudaPort &port)
{
    std::vector<PortEntry> entries;
    for (const PortedLaunch &launch : port.launches) {
        if (launch.kernel.isEmpty()) {
            enter(entries, port, launch.place,
                  {{}, launch.cuda, {}, Text::tr("This launch is left out of the experiment.")});
            continue;
        }
        std::vector<Text> words = {
            Text::tr("The global size is the grid times the block, `%1`. The local size is the block, `%2`.")
                .args(launch.globalExpressions.join(", "_L1), launch.localExpressions.join(", "_L1))};
        if (launch.times > 1)
            words.push_back(
                Text::tr("Launches from this line: %1. These are the sizes of the first.").args(launch.times));
        enter(entries, port, launch.place, {{}, launch.cuda, launch.sizesText(), Text::joined(words, u" "_s)});
    }
    return entries;
}

std::vector<PortEntry> callEntriesOf(const CudaPort &port)
{
    std::vector<PortEntry> entries;
    for (const RuntimeCall &call : port.calls)
        enter(entries, port, call.place, {{}, call.cuda, call.openCl, call.note});
    return entries;
}

PortTable::PortTable(const char *name, const Text &absence, QWidget *parent)
    : QTableWidget(0, WhyColumn + 1, parent), m_absence(absence)
{
    setObjectName(name);
    setItemDelegate(new RichCells(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Or its coming and going would change the wrapping, and that its coming and going.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    const auto choose = [this] {
        if (selectionModel()->hasSelection() && currentRow() >= 0)
            Q_EMIT chosen(m_entries.at(selectionModel()->selectedRows().first().row()));
    };
    connect(this, &QTableWidget::itemSelectionChanged, this, choose);
    connect(this, &QTableWidget::cellClicked, this, choose);
    onLanguageChange(this, [this] { translate(); });
}

void PortTable::setEntries(std::vector<PortEntry> entries)
{
    const QSignalBlocker blocker(this);
    setRowCount(0);
    m_entries = std::move(entries);
    setRowCount(static_cast<int>(m_entries.size()));
    translate();
}

const PortEntry *PortTable::select(const std::function<bool(const PortEntry &)> &fits)
{
    const QSignalBlocker blocker(this);
    const auto found = std::ranges::find_if(m_entries, fits);
    if (found == m_entries.end()) {
        clearSelection();
        return nullptr;
    }
    setCurrentCell(static_cast<int>(found - m_entries.begin()), LineColumn);
    return &*found;
}

void PortTable::translate()
{
    constexpr qsizetype mostLines = 6;
    setHorizontalHeaderLabels({tr("Lines"), u"CUDA"_s, u"OpenCL"_s, tr("Explanation")});
    const auto put = [this](int row, int column, const QString &plain, const QString &html) {
        auto *cell = new QTableWidgetItem(plain);
        cell->setData(Qt::UserRole, html);
        setItem(row, column, cell);
    };
    const auto code = [](const QString &text) {
        return text.isEmpty() ? u"—"_s
                              : "<span style=\"font-family: '%1'\">%2</span>"_L1.arg(codeFont().families().first(),
                                                                                     text.toHtmlEscaped());
    };
    for (int row = 0; row < rowCount(); ++row) {
        const PortEntry &entry = m_entries[row];
        const QString lines =
            entry.lines.mid(0, mostLines).join(", "_L1) + (entry.lines.size() > mostLines ? u", …"_s : QString());
        put(row, LineColumn, lines, lines.toHtmlEscaped());
        put(row, CudaColumn, entry.cuda, code(entry.cuda));
        put(row, OpenClColumn, entry.openCl, code(entry.openCl));
        put(row, WhyColumn, entry.explanation.toString(), richText(entry.explanation));
    }
    fitCells();
}

void PortTable::fitCells()
{
    const int width = viewport()->width();
    setColumnWidth(LineColumn, width * 10 / 100);
    setColumnWidth(CudaColumn, width * 22 / 100);
    setColumnWidth(OpenClColumn, width * 24 / 100);
    setColumnWidth(WhyColumn, width - columnViewportPosition(WhyColumn));
    resizeRowsToContents();
}

void PortTable::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitCells();
}

void PortTable::paintEvent(QPaintEvent *event)
{
    QTableWidget::paintEvent(event);
    if (!m_entries.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().mutedText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_absence.toString());
}

} // namespace clatelier
