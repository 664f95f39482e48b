#include "results/results_view.h"

#include "charts/figure.h"
#include "experiment/data_file.h"
#include "results/player.h"
#include "results/table_pane.h"
#include "results/view_kinds.h"
#include "ui/banner.h"
#include "ui/empty_view.h"
#include "ui/live.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

namespace clatelier {

namespace {

/// Giving hundreds of megabytes back to the system takes long enough to be felt, so a survey ends on another thread.
std::shared_ptr<Survey> makeSurvey(std::shared_ptr<const RunOutcome> outcome)
{
    return {new Survey(std::move(outcome)), [](Survey *survey) {
                if (QThreadPool *pool = QThreadPool::globalInstance())
                    pool->start([survey] { delete survey; });
                else
                    delete survey;
            }};
}

/// The buffer of that name; else the first output; else the first.
std::size_t indexOfBuffer(const std::vector<BufferResult> &results, const QString &name)
{
    auto found = std::ranges::find(results, name, [](const BufferResult &result) { return result.after.name; });
    if (found == results.end())
        found = std::ranges::find(results, true, &BufferResult::isOutput);
    return found == results.end() ? 0 : static_cast<std::size_t>(found - results.begin());
}

bool namesPicture(const QString &path)
{
    return path.endsWith(".png"_L1, Qt::CaseInsensitive) || path.endsWith(".svg"_L1, Qt::CaseInsensitive);
}

} // namespace

ResultsView::ResultsView(QWidget *parent)
    : QWidget(parent),
      m_pages(new QStackedWidget),
      m_paneStack(new QStackedWidget),
      m_stale(makeLabel(Text::tr("The code or the launch has changed since this run."), "muted")),
      m_buffers(new QComboBox),
      m_fields(new QComboBox),
      m_views(new QTabBar),
      m_inputs(new QCheckBox),
      m_summary(makeLabel({}, "muted")),
      m_oddBar(new QFrame),
      m_oddities(makeLabel({})),
      m_showOdd(new QToolButton),
      m_player(new Player([this] { return !m_pane->isBusy() && !m_summaryLane.isBusy(); }))
{
    setObjectName("resultsView"_L1);
    m_pages->addWidget(new EmptyView(Text::tr("No results yet"),
                                     Text::tr("Press Run. What the kernel writes will appear here as a table, a chart "
                                              "or a picture.")));
    m_pages->addWidget(makeContent());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_pages);
    connectControls();
    onLanguageChange(this, [this] { retranslate(); });
}

QWidget *ResultsView::makeContent()
{
    auto *banner = new Banner;
    m_export = new ExportButton(banner, [this] {
        const auto prepare = std::bind_front(&ResultsView::prepareExport, this);
        const QString name = m_subject.buffer().name;
        std::vector<ExportButton::Format> formats;
        if (m_pane->figure() != nullptr)
            formats = ExportButton::pictureFormats(name, prepare);
        std::ranges::copy(m_pane->ownFormats(), std::back_inserter(formats));
        formats.push_back({Text::tr("All values as CSV…"), name + ".csv"_L1, prepare});
        formats.push_back({Text::tr("All values as NPY…"), name + ".npy"_L1, prepare});
        formats.push_back({Text::tr("All values as raw bytes…"), name + ".bin"_L1, prepare});
        return formats;
    });
    const std::initializer_list<std::pair<QWidget *, const char *>> names = {
        {m_stale, "staleNote"},     {m_buffers, "bufferChoice"}, {m_fields, "fieldChoice"},
        {m_views, "viewChoice"},    {m_inputs, "showInputs"},    {m_summary, "resultsSummary"},
        {m_oddities, "oddSummary"}, {m_showOdd, "showFirstOdd"}, {m_export, "exportResults"}};
    for (const auto &[widget, name] : names)
        widget->setObjectName(name);
    m_buffers->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_buffers->setMinimumContentsLength(12);
    m_fields->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_views->setExpanding(false);
    m_views->setStyleSheet(u"QTabBar::tab { padding-left: 7px; padding-right: 7px; }"_s);
    for (std::size_t count = 0; count < viewKinds().size(); ++count)
        m_views->addTab({});
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_stale->hide();
    m_oddBar->hide();
    setRole(m_oddBar, "warning");

    auto *choices = new QHBoxLayout;
    choices->addWidget(m_buffers, 1);
    choices->addWidget(m_fields);
    choices->addWidget(m_export);
    auto *views = new QHBoxLayout;
    views->addWidget(m_views, 1);
    views->addWidget(m_inputs);
    auto *odd = new QHBoxLayout(m_oddBar);
    odd->setContentsMargins(10, 4, 4, 4);
    odd->addWidget(m_oddities, 1);
    odd->addWidget(m_showOdd);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(6);
    layout->addWidget(banner);
    layout->addLayout(choices);
    layout->addLayout(views);
    layout->addWidget(m_paneStack, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_player, m_summary, m_oddBar, m_stale})
        layout->addWidget(widget);
    return content;
}

void ResultsView::connectControls()
{
    connect(m_buffers, &QComboBox::currentIndexChanged, this,
            [this] { chooseBuffer(m_buffers->currentData().toUInt()); });
    connect(m_fields, &QComboBox::currentIndexChanged, this, [this] {
        m_choices[m_chosenBuffer].field = m_fields->currentText();
        present();
    });
    connect(m_views, &QTabBar::currentChanged, this, [this](int index) { showView(viewKinds().at(index).name); });
    connect(m_inputs, &QCheckBox::toggled, this, [this](bool isChecked) {
        m_showsInputs[m_kind] = isChecked;
        present();
    });
    connect(m_player, &Player::frameChanged, this, &ResultsView::present);
    connect(m_showOdd, &QToolButton::clicked, this, &ResultsView::showFirstOdd);
}

void ResultsView::retranslate()
{
    m_buffers->setAccessibleName(tr("Buffer"));
    m_fields->setAccessibleName(tr("Field"));
    m_fields->setToolTip(tr("The field to show"));
    m_views->setAccessibleName(tr("View"));
    m_inputs->setText(tr("With inputs"));
    m_showOdd->setText(tr("Show"));
    m_showOdd->setToolTip(tr("Go to that cell in the table"));
    for (int index = 0; index < m_views->count(); ++index)
        m_views->setTabText(index, viewKinds().at(index).title.toString());
    if (m_subject.survey) {
        listBuffers();
        summarise();
    }
}

void ResultsView::setOutcome(std::shared_ptr<const RunOutcome> outcome)
{
    const bool hasBuffers = outcome && !outcome->buffers.empty();
    m_summaryLane.stop();
    m_player->pause();
    m_subject = {};
    if (!hasBuffers) {
        if (m_pane != nullptr)
            m_pane->release();
        m_pages->setCurrentIndex(0);
        return;
    }
    takeWishes(*outcome);
    m_pages->setCurrentIndex(1);
    m_player->load(*outcome);
    const std::size_t index = indexOfBuffer(outcome->buffers, m_chosenBuffer);
    m_subject = {makeSurvey(std::move(outcome)), index};
    listBuffers();
    chooseBuffer(index);
}

void ResultsView::takeWishes(const RunOutcome &outcome)
{
    const auto isKnown = [this](const BufferResult &result) { return m_choices.contains(result.after.name); };
    const bool isSameSet = m_choices.size() == outcome.buffers.size() && std::ranges::all_of(outcome.buffers, isKnown);
    std::map<QString, Choice> choices;
    for (const BufferResult &result : outcome.buffers) {
        Choice choice = isSameSet ? m_choices.at(result.after.name) : Choice();
        if (std::exchange(choice.wish, result.view) != result.view && !result.view.isEmpty())
            choice.view = result.view;
        choices.emplace(result.after.name, choice);
    }
    m_choices = std::move(choices);
    if (std::exchange(m_wishedBuffer, outcome.show) != outcome.show || !isSameSet)
        m_chosenBuffer = outcome.show;
}

void ResultsView::listBuffers()
{
    const QSignalBlocker quiet(m_buffers);
    m_buffers->clear();
    const std::vector<BufferResult> &results = m_subject.survey->outcome().buffers;
    for (const bool outputs : {true, false}) {
        for (uint index = 0; index < results.size(); ++index) {
            const Buffer &buffer = results[index].after;
            if (results[index].isOutput != outputs)
                continue;
            const QString pattern = outputs ? tr("%1  ·  output  ·  %2 [%3]") : tr("%1  ·  input  ·  %2 [%3]");
            m_buffers->addItem(pattern.arg(buffer.name, buffer.type.name, formatShape(buffer.shape)), index);
        }
    }
    m_buffers->setCurrentIndex(m_buffers->findData(static_cast<uint>(m_subject.index)));
}

void ResultsView::chooseBuffer(std::size_t index)
{
    m_subject.index = index;
    const Buffer &buffer = m_subject.buffer();
    m_chosenBuffer = buffer.name;
    Choice &choice = m_choices[buffer.name];
    if (fittingView(choice.view, buffer) == nullptr)
        choice.view = (fittingView(choice.wish, buffer) != nullptr ? choice.wish : defaultView(buffer).name);

    const QSignalBlocker quietFields(m_fields);
    QStringList fields;
    for (const DataType::Leaf &leaf : buffer.type.leaves)
        fields.append(leaf.label());
    m_fields->clear();
    m_fields->addItems(fields);
    m_fields->setCurrentIndex(std::max(m_fields->findText(choice.field), 0));
    const QSignalBlocker quietViews(m_views);
    for (int tab = 0; tab < m_views->count(); ++tab) {
        const ViewKind &kind = viewKinds().at(tab);
        m_views->setTabVisible(tab, kind.fits(buffer));
        m_views->setTabEnabled(tab, kind.fits(buffer));
    }
    // Showing or hiding a tab does not lay the bar out again; this does.
    m_views->setTabText(0, m_views->tabText(0));
    present();
}

void ResultsView::showView(const QString &name)
{
    if (!m_subject.survey || fittingView(name, m_subject.buffer()) == nullptr)
        return;
    m_choices[m_chosenBuffer].view = name;
    present();
}

void ResultsView::present()
{
    if (!m_subject.survey)
        return;
    m_subject.frame = m_player->frame();
    m_subject.leaf = static_cast<std::size_t>(m_fields->currentIndex());
    m_kind = fittingView(m_choices[m_chosenBuffer].view, m_subject.buffer());
    m_subject.showsInputs = m_showsInputs.try_emplace(m_kind, m_kind->prefersInputs).first->second;

    Pane *&pane = m_panes[m_kind];
    if (pane == nullptr) {
        pane = m_kind->makePane();
        pane->setCellHandler(
            [this](const QString &buffer, std::uint64_t element) { Q_EMIT cellChosen(buffer, element); });
        if (const Figure *figure = pane->figure()) {
            connect(figure, &Figure::elementChosen, this, [this](std::uint64_t element) {
                // While a new figure is on its way, the element may be one of another buffer.
                if (m_subject.survey && element < m_subject.buffer().count())
                    Q_EMIT cellChosen(m_subject.buffer().name, element);
            });
        }
        m_paneStack->addWidget(pane);
    }
    m_paneStack->setCurrentWidget(pane);
    if (Pane *previous = std::exchange(m_pane, pane); previous != nullptr && previous != pane)
        previous->release();

    const QSignalBlocker quietViews(m_views);
    const QSignalBlocker quietInputs(m_inputs);
    m_views->setCurrentIndex(static_cast<int>(m_kind - viewKinds().data()));
    m_inputs->setChecked(m_subject.showsInputs);
    m_inputs->setVisible(m_pane->canShowInputs(m_subject));
    m_fields->setVisible(m_fields->count() > 1 && m_pane->leavesOf(m_subject).count == 1);
    m_pane->present(m_subject);
    summarise();
}

void ResultsView::summarise()
{
    m_summaryLane.start(
        [subject = m_subject, leaves = m_pane->leavesOf(m_subject)](const JobLane::Job &job) {
            const Buffer &buffer = subject.buffer();
            // A NaN matters in whichever field it is.
            return std::pair(subject.survey->summarise(buffer, leaves, job.stop()),
                             subject.survey->summarise(buffer, {0, buffer.type.leaves.size()}, job.stop()));
        },
        [this](const std::pair<Summary, Summary> &summaries) {
            showSummary(m_subject.buffer(), summaries.first, summaries.second);
        });
}

void ResultsView::showSummary(const Buffer &buffer, const Summary &shown, const Summary &all)
{
    const auto textOf = [&buffer](const ValuePlace &cell) { return cellText(buffer, cell.element, cell.leaf); };
    setLiveText(
        m_summary,
        shown.range.isEmpty()
            ? Text::tr("There is no ordinary number to show.")
            : Text::tr("Min %1  ·  max %2  ·  mean %3").args(textOf(shown.least), textOf(shown.greatest), shown.mean));
    m_firstOdd = all.firstOdd;
    m_oddBar->setVisible(m_firstOdd.has_value());
    if (!m_firstOdd)
        return;
    const auto say = [](std::uint64_t count, const Text &text) { return count == 0 ? Text() : text; };
    const auto nans = static_cast<std::int64_t>(all.countOf(Oddity::NotANumber));
    const auto infinite =
        static_cast<std::int64_t>(all.countOf(Oddity::PlusInfinity) + all.countOf(Oddity::MinusInfinity));
    const auto unwritten = static_cast<std::int64_t>(all.countOf(Oddity::Unwritten));
    setLiveText(
        m_oddities,
        Text::joined({say(nans, Text::tr("%Ln NaN value(s).", nullptr, nans)),
                      say(infinite, Text::tr("%Ln infinite value(s).", nullptr, infinite)),
                      say(unwritten, Text::tr("%Ln unwritten value(s).", nullptr, unwritten)),
                      Text::tr("The first is `%1`.").args(buffer.cellName(m_firstOdd->element, m_firstOdd->leaf))},
                     u" "_s));
}

void ResultsView::showFirstOdd()
{
    // While a new summary is on its way, the cell may be one of another buffer.
    if (!m_firstOdd || m_summaryLane.isBusy())
        return;
    const ValuePlace cell = *m_firstOdd;
    m_player->pause();
    m_fields->setCurrentIndex(static_cast<int>(cell.leaf));
    showView(u"table"_s);
    static_cast<TablePane *>(m_pane)->goTo(cell.element);
}

void ResultsView::setStale(bool isStale)
{
    m_stale->setVisible(isStale);
}

QString ResultsView::currentView() const
{
    return m_subject.survey ? m_kind->name : QString();
}

const AnimationFrame *ResultsView::currentFrame() const
{
    return m_subject.survey && m_subject.frame ? &m_subject.survey->outcome().frames.at(*m_subject.frame) : nullptr;
}

bool ResultsView::isSettled() const
{
    return (m_pane == nullptr || !m_pane->isBusy()) && !m_summaryLane.isBusy() && !m_export->isBusy() &&
           !m_player->isPlaying();
}

std::function<void()> ResultsView::prepareExport(const QString &path)
{
    m_player->pause();
    // Otherwise the file would get the picture of what was shown before.
    while (namesPicture(path) && m_subject.survey && m_pane->isBusy())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    if (!m_subject.survey)
        throw Failure(
            badInput("nothing-to-export", Text::tr("There are no results to export."), Text::tr("Press Run first.")));
    if (Figure *figure = m_pane->figure(); figure != nullptr && namesPicture(path))
        return figure->snapshot(path);
    if (path.endsWith(".svg"_L1, Qt::CaseInsensitive)) {
        throw Failure(badInput("not-a-picture", Text::tr("A table cannot be saved as a picture."),
                               Text::tr("Choose another view, or end the name in `.csv`.")));
    }
    return [buffer = m_subject.buffer(), path] { writeDataFile(path, buffer); };
}

void ResultsView::exportTo(const QString &path)
{
    constexpr std::uint64_t mostValuesAtOnce = 65536;
    const std::function<void()> write = prepareExport(path);
    if ((namesPicture(path) && m_pane->figure() != nullptr) || m_subject.buffer().valueCount() <= mostValuesAtOnce)
        write();
    else
        m_export->writeInBackground(path, write);
}

} // namespace clatelier
