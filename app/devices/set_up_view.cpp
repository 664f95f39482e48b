#include "devices/set_up_view.h"

#include "ui/empty_view.h"
#include "ui/live.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace clatelier {

namespace {

QLabel *stateMark(DoctorCheck::State state)
{
    struct Look
    {
        QString glyph;
        Text name;
        Tint Theme::*tint;
    };
    const std::array<Look, 3> looks = {{{u"✓"_s, Text::tr("Fine", "the state of a check"), &Theme::success},
                                        {u"!"_s, Text::tr("Note", "the state of a check"), &Theme::warning},
                                        {u"✕"_s, Text::tr("Problem", "the state of a check"), &Theme::error}}};
    const Look &look = looks.at(static_cast<std::size_t>(state));
    auto *mark = new QLabel(look.glyph);
    mark->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    mark->setFixedWidth(mark->fontMetrics().height());
    onLanguageChange(mark, [mark, name = look.name] { mark->setAccessibleName(name.toString()); });
    onThemeChange(mark, [mark, tint = look.tint] {
        mark->setStyleSheet("font-weight: 700; color: "_L1 + (Theme::current().*tint).ink.name());
    });
    return mark;
}

QLayout *commandRow(const QString &command)
{
    auto *field = new QLineEdit(command);
    field->setObjectName("command");
    field->setReadOnly(true);
    field->setFont(codeFont());
    field->setCursorPosition(0);
    auto *copy = new QPushButton;
    copy->setObjectName("copyCommand");
    const auto retranslate = [field, copy] {
        field->setAccessibleName(Text::tr("Command to run in a terminal").toString());
        copy->setText(Text::tr("Copy").toString());
    };
    onLanguageChange(copy, retranslate);
    QObject::connect(copy, &QPushButton::clicked, copy, [command, copy, retranslate] {
        QGuiApplication::clipboard()->setText(command);
        copy->setText(Text::tr("Copied").toString());
        QTimer::singleShot(std::chrono::seconds(2), copy, retranslate);
    });
    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(field, 1);
    row->addWidget(copy);
    return row;
}

QWidget *checkCard(const DoctorCheck &check)
{
    const bool isFine = check.state == DoctorCheck::State::Fine;
    auto *card = new QFrame;
    card->setObjectName(check.id);
    if (!isFine)
        setRole(card, check.state == DoctorCheck::State::Problem ? "error" : "card");
    auto *words = new QVBoxLayout;
    words->setSpacing(isFine ? 1 : 5);
    words->addWidget(makeLabel(check.title, isFine ? nullptr : "heading"));
    if (!check.detail.isEmpty()) {
        QLabel *detail = makeLabel(check.detail, isFine ? "muted" : nullptr);
        detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
        words->addWidget(detail);
    }
    if (!check.command.isEmpty())
        words->addLayout(commandRow(check.command));
    auto *layout = new QHBoxLayout(card);
    layout->setContentsMargins(12, isFine ? 0 : 10, 12, isFine ? 0 : 10);
    layout->addWidget(stateMark(check.state));
    layout->addLayout(words, 1);
    return card;
}

} // namespace

SetUpView::SetUpView(QWidget *parent) : ScrollArea(parent)
{
    setObjectName("setUp");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    onLanguageChange(this, [this] { setAccessibleName(tr("Checks of the set-up")); });
}

void SetUpView::setDevices(const DeviceList &list)
{
    m_lane.stop();
    m_unchecked = list;
    setWidget(new EmptyView(Text::tr("Checking the set-up…"),
                            Text::tr("A small kernel is being built and run on each device. Whatever is missing will "
                                     "appear here, with the command that installs it.")));
    if (isVisible())
        diagnose();
}

void SetUpView::showEvent(QShowEvent *event)
{
    ScrollArea::showEvent(event);
    diagnose();
}

void SetUpView::diagnose()
{
    if (!m_unchecked)
        return;
    m_lane.start([list = *std::exchange(m_unchecked, std::nullopt)](
                     const JobLane::Job &job) { return diagnoseSetUp(list, job.stop()); },
                 [this](const std::vector<DoctorCheck> &checks) { showChecks(checks); });
}

void SetUpView::showChecks(std::vector<DoctorCheck> checks)
{
    std::ranges::stable_sort(checks, std::greater(), &DoctorCheck::state);
    auto *list = new QWidget;
    auto *layout = new QVBoxLayout(list);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(8);
    QLabel *verdict =
        makeLabel(canRunKernels(checks) ? Text::tr("This computer can run kernels.")
                                        : Text::tr("This computer cannot run kernels on a real device yet."),
                  "heading");
    verdict->setObjectName("verdict");
    layout->addWidget(verdict);
    if (std::ranges::any_of(checks, [](const DoctorCheck &check) { return !check.command.isEmpty(); }))
        layout->addWidget(
            makeLabel(Text::tr("Paste a command into a terminal. When it has finished, press Look again."), "muted"));
    for (const DoctorCheck &check : checks)
        layout->addWidget(checkCard(check));
    layout->addStretch();
    setWidget(list);
}

} // namespace clatelier
