#include "devices/fact_browser.h"

#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>
#include <QTextBrowser>
#include <QTreeWidget>

namespace clatelier {

namespace {

bool holdsEveryWord(const DeviceFact &fact, const QString &group, const QStringList &words)
{
    if (words.isEmpty())
        return true;
    const QString text =
        (QStringList{group, fact.title, fact.name, fact.meaning.toString()} + fact.fullValues).join(u' ');
    return std::ranges::all_of(words,
                               [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString captionHtml(const QString &words)
{
    return u"<p style=\"color: %1; margin-top: 12px; margin-bottom: 2px\">%2</p>"_s.arg(
        Theme::current().mutedText.name(), words.toHtmlEscaped());
}

QString paragraphHtml(const Text &text)
{
    return u"<p style=\"margin-top: 0; margin-bottom: 0; line-height: 115%\">"_s + richText(text) + u"</p>"_s;
}

} // namespace

FactBrowser::FactBrowser(QWidget *parent)
    : QWidget(parent),
      m_search(new QLineEdit),
      m_keyOnly(new QCheckBox),
      m_differencesOnly(new QCheckBox),
      m_count(new QLabel),
      m_stack(new QStackedWidget),
      m_table(new QTreeWidget),
      m_meaning(new QTextBrowser),
      m_copy(new QAction(this))
{
    m_search->setObjectName("search");
    m_search->setClearButtonEnabled(true);
    m_keyOnly->setObjectName("keyOnly");
    m_differencesOnly->setObjectName("differencesOnly");
    m_count->setObjectName("count");
    setRole(m_count, "muted");
    m_table->setObjectName("facts");
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setIndentation(14);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->header()->setTextElideMode(Qt::ElideRight);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_copy->setShortcut(QKeySequence::Copy);
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    m_table->addAction(m_copy);
    // The interface font would turn the x of 0x10DE into a multiplication sign.
    QFont literal = font();
    literal.setStyleStrategy(QFont::PreferNoShaping);
    m_table->setFont(literal);
    m_meaning->setFont(literal);
    m_meaning->setObjectName("meaning");
    m_meaning->setFrameShape(QFrame::NoFrame);
    m_meaning->document()->setDocumentMargin(12);
    m_stack->addWidget(m_table);
    m_stack->addWidget(new EmptyView(Text::tr("Nothing matches"),
                                     Text::tr("Try fewer words, or clear the boxes beside the search field.")));

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(16, 8, 16, 8);
    bar->setSpacing(12);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_keyOnly);
    bar->addWidget(m_differencesOnly);
    bar->addWidget(m_count);
    auto *splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_stack);
    splitter->addWidget(m_meaning);
    splitter->setSizes({6800, 3200});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(splitter, 1);

    connect(m_search, &QLineEdit::textChanged, this, &FactBrowser::filter);
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_keyOnly, &QCheckBox::toggled, this, &FactBrowser::filter);
    connect(m_differencesOnly, &QCheckBox::toggled, this, &FactBrowser::filter);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &FactBrowser::explain);
    connect(m_copy, &QAction::triggered, this, &FactBrowser::copyRow);
    onLanguageChange(this, [this] { retranslate(); });
    onThemeChange(this, [this] { fill(); });
}

void FactBrowser::setDevices(std::vector<Device> devices)
{
    m_devices = std::move(devices);
    fill();
}

void FactBrowser::setLimitsStore(const LimitsStore *store)
{
    m_limits = store;
    connect(store, &LimitsStore::limitsChanged, this, &FactBrowser::fill);
    fill();
}

void FactBrowser::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void FactBrowser::retranslate()
{
    m_search->setPlaceholderText(tr("Search properties, extensions and image formats"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_keyOnly->setText(tr("Key properties only"));
    m_differencesOnly->setText(tr("Differences only"));
    m_table->setAccessibleName(tr("Properties, extensions and image formats"));
    m_meaning->setAccessibleName(tr("What the current row means"));
    m_copy->setText(tr("Copy"));
    fill();
}

void FactBrowser::fill()
{
    const DeviceFact *current = factOf(m_table->currentItem());
    const QString currentName = current != nullptr ? current->name : u"CL_DEVICE_TYPE"_s;
    m_table->clear();
    m_groups = factsOf(m_devices);
    if (const std::optional<FactGroup> limits = m_limits != nullptr ? limitFactsOf(m_devices, *m_limits) : std::nullopt)
        m_groups.insert(m_groups.begin(), *limits);
    m_differencesOnly->setVisible(isComparing());

    QStringList headers = {tr("Property")};
    for (std::size_t device = 0; device < m_devices.size(); ++device)
        headers.append(columnTitle(device));
    m_table->setColumnCount(static_cast<int>(headers.size()));
    m_table->setHeaderLabels(headers);
    for (int column = 1; column < headers.size(); ++column)
        m_table->headerItem()->setToolTip(column, headers[column]);
    // A value may be cut short, since the pane beside has it whole. Two names that are cut short look alike.
    m_table->header()->setSectionResizeMode(0, QHeaderView::Interactive);
    m_table->header()->resizeSection(0, 22 * m_table->fontMetrics().height());
    const QSize rowSize(0, fontMetrics().height() + 6);
    QFont bold = m_table->font();
    bold.setWeight(QFont::Bold);
    for (const FactGroup &group : m_groups) {
        auto *heading = new QTreeWidgetItem(m_table, {group.title});
        heading->setFont(0, bold);
        heading->setSizeHint(0, rowSize);
        heading->setForeground(0, Theme::current().accent.ink);
        heading->setFirstColumnSpanned(true);
        heading->setExpanded(true);
        for (const DeviceFact &fact : group.facts) {
            QTreeWidgetItem *row = addRow(heading, fact);
            row->setSizeHint(0, rowSize);
            if (fact.name == currentName)
                m_table->setCurrentItem(row);
        }
    }
    filter();
}

QTreeWidgetItem *FactBrowser::addRow(QTreeWidgetItem *group, const DeviceFact &fact)
{
    auto *row = new QTreeWidgetItem(group, QStringList(fact.differs ? u"≠ "_s + fact.title : fact.title) + fact.values);
    row->setData(0, Qt::UserRole, fact.name);
    row->setToolTip(0, fact.name);
    if (fact.isKey) {
        QFont strong = m_table->font();
        strong.setWeight(QFont::DemiBold);
        row->setFont(0, strong);
    }
    if (fact.differs) {
        row->setData(0, Qt::AccessibleTextRole, tr("%1, differs").arg(fact.title));
        for (int column = 0; column < m_table->columnCount(); ++column)
            row->setBackground(column, Theme::current().warning.wash);
    }
    return row;
}

void FactBrowser::filter()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    const bool differencesOnly = isComparing() && m_differencesOnly->isChecked();
    QTreeWidgetItem *firstShown = nullptr;
    int shown = 0;
    int differences = 0;
    for (int groupIndex = 0; groupIndex < m_table->topLevelItemCount(); ++groupIndex) {
        QTreeWidgetItem *group = m_table->topLevelItem(groupIndex);
        const int shownBefore = shown;
        for (int index = 0; index < group->childCount(); ++index) {
            QTreeWidgetItem *row = group->child(index);
            const DeviceFact &fact = *factOf(row);
            const bool isShown = (fact.isKey || !m_keyOnly->isChecked()) && (fact.differs || !differencesOnly) &&
                                 holdsEveryWord(fact, group->text(0), words);
            row->setHidden(!isShown);
            if (isShown && shown++ == 0)
                firstShown = row;
            differences += isShown && fact.differs ? 1 : 0;
        }
        group->setHidden(shown == shownBefore);
        if (!words.isEmpty())
            group->setExpanded(true);
    }
    m_count->setText(isComparing() ? tr("%n difference(s)", nullptr, differences) : tr("%n row(s)", nullptr, shown));
    m_stack->setCurrentIndex(shown == 0 ? 1 : 0);
    if (m_table->currentItem() == nullptr || m_table->currentItem()->isHidden())
        m_table->setCurrentItem(firstShown);
    m_table->scrollToItem(m_table->currentItem());
    explain();
}

void FactBrowser::explain()
{
    const DeviceFact *fact = factOf(m_table->currentItem());
    m_copy->setEnabled(fact != nullptr);
    if (fact == nullptr) {
        m_meaning->setHtml(
            captionHtml(tr("Choose a row to see its whole value. Those in bold matter most, and are explained here.")));
        return;
    }
    QString html = u"<p style=\"font-size: large; font-weight: 600; margin-bottom: 2px\">%1</p>"_s.arg(
        fact->title.toHtmlEscaped());
    if (fact->name != fact->title)
        html += paragraphHtml(Text::verbatim(u"`%1`"_s.arg(fact->name)));
    QString values;
    for (std::size_t device = 0; device < m_devices.size(); ++device)
        values += captionHtml(columnTitle(device)) +
                  paragraphHtml(Text::verbatim(fact->fullValues.at(static_cast<qsizetype>(device))));
    QString meaning;
    if (!fact->meaning.isEmpty()) {
        meaning = captionHtml(isComparing() ? tr("What it means for a kernel on device %1").arg(m_devices.front().index)
                                            : tr("What it means for a kernel")) +
                  paragraphHtml(fact->meaning);
    }
    // A long list would push the meaning out of sight.
    const bool isList = fact->fullValues.join(u' ').contains(u'\n');
    m_meaning->setHtml(html + (isList ? meaning + values : values + meaning));
}

void FactBrowser::copyRow()
{
    if (const DeviceFact *fact = factOf(m_table->currentItem()))
        QGuiApplication::clipboard()->setText((QStringList(fact->name) + fact->values).join(u'\t'));
}

const DeviceFact *FactBrowser::factOf(const QTreeWidgetItem *item) const
{
    if (item == nullptr || item->parent() == nullptr)
        return nullptr;
    const QModelIndex index = m_table->indexFromItem(item);
    return index.isValid() ? &m_groups.at(index.parent().row()).facts.at(index.row()) : nullptr;
}

QString FactBrowser::columnTitle(std::size_t device) const
{
    return isComparing() ? labelOf(m_devices[device]) : tr("Value");
}

} // namespace clatelier
