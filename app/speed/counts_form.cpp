#include "speed/counts_form.h"

#include "experiment/params.h"
#include "speed/work_counts.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <cmath>

namespace clatelier {

namespace {

bool lacksACount(const LaunchSpec &launch)
{
    return launch.bytes.isMissing() || launch.operations.isMissing();
}

} // namespace

CountsForm::CountsForm(QWidget *parent)
    : QFrame(parent),
      m_title(makeLabel({}, "heading")),
      m_launches(new QComboBox),
      m_bytes(new QLineEdit),
      m_bytesNote(makeLabel({}, "muted")),
      m_operations(new QLineEdit),
      m_operationsNote(makeLabel({}, "muted")),
      m_fault(makeLabel({}, "heading"))
{
    setRole(this, "card");
    auto *apply = new QPushButton;
    const std::initializer_list<std::pair<QWidget *, const char *>> names = {
        {this, "countsForm"},     {m_launches, "countedLaunch"}, {m_bytes, "countedBytes"},
        {m_fault, "countsFault"}, {apply, "applyCounts"},        {m_operations, "countedOperations"}};
    for (const auto &[widget, name] : names)
        widget->setObjectName(name);
    m_launches->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_launches->setMinimumContentsLength(12);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(10, 8, 10, 8);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    auto *top = new QHBoxLayout;
    grid->addLayout(top, 0, 0, 1, 3);
    top->addWidget(m_title, 1);
    top->addWidget(m_launches);
    for (const auto &[title, field, note] : {std::tuple(Text::tr("Bytes"), m_bytes, m_bytesNote),
                                             std::tuple(Text::tr("Operations"), m_operations, m_operationsNote)}) {
        const int row = grid->rowCount();
        QLabel *label = makeLabel(title);
        label->setWordWrap(false);
        field->setFont(codeFont());
        grid->addWidget(label, row, 0);
        grid->addWidget(field, row, 1, 1, field == m_bytes ? 2 : 1);
        grid->addWidget(note, row + 1, 0, 1, 3);
        onLanguageChange(field, [line = field, name = title] { line->setAccessibleName(name.toString()); });
        connect(field, &QLineEdit::returnPressed, this, &CountsForm::enter);
    }
    grid->addWidget(apply, grid->rowCount() - 2, 2);
    grid->addWidget(m_fault, grid->rowCount(), 0, 1, 3);
    m_fault->hide();

    connect(apply, &QPushButton::clicked, this, &CountsForm::enter);
    connect(m_launches, &QComboBox::currentIndexChanged, this, [this] { showLaunch(false); });
    onThemeChange(this, [this] { m_fault->setStyleSheet("color: "_L1 + Theme::current().error.ink.name()); });
    onLanguageChange(this, [this, apply] {
        apply->setText(tr("Apply and run"));
        m_launches->setAccessibleName(Text::tr("Launch").toString());
    });
}

bool CountsForm::setLaunch(Experiment experiment, const Signatures &kernels, const std::vector<TypeLayout> &types)
{
    QStringList proposals;
    for (const LaunchSpec &launch : experiment.launches)
        proposals.append(proposeBytes(experiment, launch, kernels, types));
    if (experiment == m_experiment && proposals == m_proposals)
        return false;
    const bool isSameSource = experiment.sourcePath() == m_experiment.sourcePath();
    m_experiment = std::move(experiment);
    m_proposals = proposals;

    const std::vector<LaunchSpec> &launches = m_experiment.launches;
    const int before = isSameSource ? m_launches->currentIndex() : -1;
    const QSignalBlocker blocker(m_launches);
    m_launches->clear();
    for (const LaunchSpec &launch : launches)
        m_launches->addItem(u"%1 · %2"_s.arg(QString::number(m_launches->count() + 1), launch.kernel));
    m_launches->setVisible(launches.size() > 1);
    int shown = std::max(0, std::min(before, m_launches->count() - 1));
    if (isWanted() && !lacksACount(launches[static_cast<std::size_t>(shown)]))
        shown = static_cast<int>(std::ranges::find_if(launches, lacksACount) - launches.begin());
    m_launches->setCurrentIndex(shown);
    showLaunch(shown == before);
    return true;
}

bool CountsForm::isWanted() const
{
    return std::ranges::any_of(m_experiment.launches, lacksACount);
}

void CountsForm::showLaunch(bool keepsTyping)
{
    if (!hasLaunch())
        return;
    const LaunchSpec &launch = m_experiment.launches.at(static_cast<std::size_t>(m_launches->currentIndex()));
    const QString &proposal = m_proposals.at(m_launches->currentIndex());
    const bool isProposed = launch.bytes.isMissing() && !proposal.isEmpty();
    for (const auto &[field, text] : {std::pair(m_bytes, isProposed ? proposal : launch.bytes.toText()),
                                      std::pair(m_operations, launch.operations.toText())}) {
        if (!keepsTyping || !field->isModified())
            field->setText(text);
        setRole(field, "");
    }
    m_fault->hide();
    setLiveText(m_title, Text::tr("How much work does one step of `%1` do?").args(launch.kernel));
    setLiveText(
        m_bytesNote,
        Text::joined({Text::tr("What it must read from and write to global memory."),
                      isProposed ? Text::tr("The proposal counts each buffer once for each of the two.") : Text()},
                     u" "_s));
    const QString example = "2 * "_L1 + countOfWorkItems(launch);
    m_operations->setPlaceholderText(example);
    setLiveText(m_operationsNote,
                Text::tr("Count `+`, `-`, `*` and `/` on your data, not on indices. If each work-item does "
                         "`a * x + y`, enter `%1`.")
                    .args(example));
}

void CountsForm::enter()
{
    Experiment counted = m_experiment;
    LaunchSpec &launch = counted.launches.at(static_cast<std::size_t>(m_launches->currentIndex()));
    m_fault->hide();
    for (QLineEdit *field : {m_bytes, m_operations})
        setRole(field, "");
    for (const auto &[field, count] :
         {std::pair(m_bytes, &launch.bytes), std::pair(m_operations, &launch.operations)}) {
        try {
            const QString text = field->text().trimmed();
            *count = Value::expression(text);
            const double amount = text.isEmpty() ? -1 : Evaluator(counted).number(*count).toReal();
            if (!std::isfinite(amount) || amount < 0)
                throw Failure(badInput("bad-count", Text::tr("Enter a number or an expression that is not negative.")));
        } catch (const Failure &failure) {
            setLiveText(m_fault, Text::joined({failure.finding().title, failure.finding().hint}, u" "_s));
            m_fault->show();
            setRole(field, "error");
            field->setFocus();
            return;
        }
    }
    for (QLineEdit *field : {m_bytes, m_operations})
        field->setModified(false);
    Q_EMIT entered(counted);
}

} // namespace clatelier
