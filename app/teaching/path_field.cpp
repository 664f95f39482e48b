#include "teaching/path_field.h"

#include "ui/buttons.h"
#include "ui/file_dialogs.h"
#include "ui/live.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace clatelier {

PathField::PathField(const char *name, const Text &fileFilter) : m_edit(new QLineEdit)
{
    m_edit->setObjectName(QLatin1StringView(name));
    setFocusProxy(m_edit);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_edit, 1);
    const auto offer = [this, row](const char *button, const Text &label,
                                   const std::function<QString(const QString &)> &ask) {
        QPushButton *choose = makeButton(button, label, [this, ask] {
            if (const QString chosen = ask(path().isEmpty() ? documentsFolder() : QFileInfo(path()).path());
                !chosen.isEmpty()) {
                setPath(chosen);
                Q_EMIT changed();
            }
        });
        choose->setAutoDefault(false);
        row->addWidget(choose);
    };
    offer("chooseFolder", Text::tr("Folder…"),
          [this](const QString &start) { return QFileDialog::getExistingDirectory(this, {}, start); });
    if (!fileFilter.isEmpty()) {
        offer("chooseFile", Text::tr("File…"), [this, fileFilter](const QString &start) {
            return QFileDialog::getOpenFileName(this, {}, start, fileFilter.toString());
        });
    }
    connect(m_edit, &QLineEdit::editingFinished, this, &PathField::changed);
}

QString PathField::path() const
{
    QString typed = QDir::fromNativeSeparators(m_edit->text().trimmed());
    if (typed.startsWith("~/"_L1))
        typed.replace(0, 1, QDir::homePath());
    return typed.isEmpty() ? typed : QDir::cleanPath(QDir(documentsFolder()).absoluteFilePath(typed));
}

void PathField::setPath(const QString &path)
{
    m_edit->setText(QDir::toNativeSeparators(path));
}

void PathField::setPlaceholder(const Text &words)
{
    onLanguageChange(m_edit, [edit = m_edit, words] { edit->setPlaceholderText(words.toString()); });
}

void addLabelledRow(QFormLayout *form, const Text &title, QWidget *field)
{
    QLabel *label = makeLabel(title);
    label->setWordWrap(false);
    QWidget *control = field->focusProxy() != nullptr ? field->focusProxy() : field;
    label->setBuddy(control);
    // A label names only a buddy that has the same parent.
    onLanguageChange(control, [control, title] { control->setAccessibleName(title.toString()); });
    form->addRow(label, field);
}

} // namespace clatelier
