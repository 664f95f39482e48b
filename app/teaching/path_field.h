// A field for a path, with buttons that open the system's dialog.
#pragma once

#include "findings/text.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;

namespace clatelier {

class PathField : public QWidget
{
    Q_OBJECT

public:
    /// `name` is the object name of the field itself. With a `fileFilter`, a file can be chosen as well as a folder.
    explicit PathField(const char *name, const Text &fileFilter = {});

    /// Absolute, or empty.
    [[nodiscard]] QString path() const;
    void setPath(const QString &path);
    void setPlaceholder(const Text &words);

Q_SIGNALS:
    /// By the user, who has finished typing or chosen it in a dialog.
    void changed();

private:
    QLineEdit *m_edit;
};

void addLabelledRow(QFormLayout *form, const Text &title, QWidget *field);

} // namespace clatelier
