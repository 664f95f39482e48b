#include "playground/host_form.h"

#include "ui/live.h"
#include "ui/theme.h"

#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace clatelier {

HostForm::HostForm(QWidget *parent)
    : ScrollArea(parent),
      m_note(makeLabel({}, "muted")),
      m_filesTitle(makeLabel(Text::tr("Kernel files"))),
      m_files(new QLabel),
      m_alone(new QPushButton),
      m_arguments(new QLineEdit),
      m_options(new QLineEdit),
      m_environment(new QLineEdit),
      m_input(new QPlainTextEdit)
{
    setObjectName(u"hostForm"_s);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 4, 10, 10);
    layout->setSpacing(4);
    layout->addWidget(makeLabel(Text::tr("Host program"), "heading"));
    layout->addWidget(m_note);
    const auto addField = [&](QLabel *title, QWidget *field, const char *name) {
        title->setContentsMargins(0, 8, 0, 0);
        title->setBuddy(field);
        field->setObjectName(name);
        field->setFont(codeFont());
        layout->addWidget(title);
        layout->addWidget(field);
        return title;
    };
    addField(m_filesTitle, m_files, "hostKernelFiles");
    layout->addWidget(m_alone, 0, Qt::AlignLeft);
    addField(makeLabel(Text::tr("Arguments")), m_arguments, "hostArguments");
    addField(makeLabel(Text::tr("Standard input")), m_input, "hostInput");
    m_optionsTitle = addField(makeLabel(Text::tr("Further compiler flags")), m_options, "hostOptions");
    addField(makeLabel(Text::tr("Environment variables")), m_environment, "hostEnvironment");
    layout->addStretch(1);
    setWidget(content);

    m_files->setTextFormat(Qt::RichText);
    m_files->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_alone->setObjectName(u"hostAlone"_s);
    m_options->setPlaceholderText(u"-O2 -DN=1024"_s);
    m_input->setTabChangesFocus(true);
    m_input->setFixedHeight(5 * fontMetrics().lineSpacing());
    onLanguageChange(this, [this] {
        m_environment->setPlaceholderText(tr("NAME=value"));
        m_alone->setText(tr("Launch it alone"));
        m_alone->setToolTip(tr("Gives the kernel in front a launch form of its own, without the host program."));
    });

    // A label keeps the colour that its links had when it got its text.
    onThemeChange(this, [this] {
        const QString links = m_files->text();
        m_files->clear();
        m_files->setText(links);
    });

    const auto tell = [this] { Q_EMIT edited(settings()); };
    for (QLineEdit *field : {m_arguments, m_options, m_environment})
        connect(field, &QLineEdit::textEdited, this, tell);
    connect(m_input, &QPlainTextEdit::textChanged, this, tell);
    connect(m_files, &QLabel::linkActivated, this, &HostForm::fileChosen);
    connect(m_alone, &QPushButton::clicked, this, &HostForm::aloneWanted);
}

HostSettings HostForm::settings() const
{
    return {m_arguments->text(), m_options->text(), m_environment->text(), m_input->toPlainText()};
}

void HostForm::setProgram(const QString &path, const HostSettings &shown)
{
    setLiveText(m_note, Text::tr("Run starts `%1` on the chosen device, with the text that the tabs hold now.")
                            .args(QFileInfo(path).fileName()));
    for (QWidget *ofCompiler : std::initializer_list<QWidget *>{m_optionsTitle, m_options})
        ofCompiler->setVisible(programLanguageOf(path) != ProgramLanguage::Python);
    if (shown == settings())
        return;
    const QSignalBlocker quiet(this);
    m_arguments->setText(shown.arguments);
    m_options->setText(shown.compilerOptions);
    m_environment->setText(shown.environment);
    m_input->setPlainText(shown.input);
}

void HostForm::setKernelFiles(const QStringList &paths, const QString &inFront)
{
    QStringList links;
    for (const QString &path : paths)
        links.append(uR"(<a href="%1">%2</a>)"_s.arg(path.toHtmlEscaped(), QFileInfo(path).fileName().toHtmlEscaped()));
    m_files->setText(links.join("<br>"_L1));
    for (QLabel *label : {m_filesTitle, m_files})
        label->setVisible(!paths.isEmpty());
    m_alone->setVisible(!inFront.isEmpty());
}

} // namespace clatelier
