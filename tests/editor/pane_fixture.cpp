#include "pane_fixture.h"

#include "editor/recovery_store.h"
#include "support/widgets.h"
#include "ui/tab_order.h"

namespace clatelier {

bool eventually(const std::function<bool()> &condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

void press(QWidget *parent, const QString &label)
{
    const QList<QPushButton *> buttons = parent->findChildren<QPushButton *>();
    const auto found = std::ranges::find(buttons, label, &QPushButton::text);
    ASSERT_NE(found, buttons.end()) << label.toStdString();
    (*found)->click();
}

PaneTest::PaneTest()
{
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings().clear();
    QDir(RecoveryStore::folder()).removeRecursively();
    restart();
}

void PaneTest::restart()
{
    window.reset();
    window = std::make_unique<InReadingOrder<QWidget>>();
    actions = std::make_unique<Actions>(window.get());
    pane = new EditorPane(*actions);
    field = new QLineEdit;
    auto *layout = new QVBoxLayout(window.get());
    layout->setContentsMargins({});
    layout->addWidget(pane);
    layout->addWidget(field);
    window->resize(480, 480);
    window->show();
    window->activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
}

void PaneTest::start(QString text) const
{
    const qsizetype caret = std::max<qsizetype>(text.indexOf(u'|'), 0);
    pane->create(text.remove(u'|'));
    editor().send(CodeEditor::SCI_GOTOPOS, text.first(caret).toUtf8().size());
}

void PaneTest::key(Qt::Key which, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(window->focusWidget(), which, modifiers);
}

void PaneTest::type(const char *text) const
{
    for (const char character : std::string_view(text)) {
        if (character == '\n')
            key(Qt::Key_Return);
        else
            QTest::keyClick(window->focusWidget(), character);
    }
}

std::string PaneTest::notice() const
{
    const auto *banner = pane->findChild<Banner *>(u"editorBanner"_s);
    return banner->isVisible() ? banner->message().toStdString() : "";
}

Banner *PaneTest::diskBanner() const
{
    return editor().parentWidget()->findChild<Banner *>();
}

std::string PaneTest::diskNotice() const
{
    return diskBanner()->isVisible() ? diskBanner()->message().toStdString() : "";
}

QString PaneTest::tip(const char *name) const
{
    const auto *label = window->findChild<QLabel *>(QString::fromLatin1(name));
    return label != nullptr && label->isVisible() ? plainTextOf(*label) : QString();
}

void PaneTest::answer(QList<QMessageBox::StandardButton> answers) const
{
    auto *timer = new QTimer(window.get());
    QObject::connect(timer, &QTimer::timeout, timer, [timer, left = std::move(answers)]() mutable {
        if (auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
            question->button(left.takeFirst())->click();
        if (left.isEmpty())
            timer->stop();
    });
    timer->start(10);
}

} // namespace clatelier
