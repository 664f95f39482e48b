// Lets the user pick one of the examples.
#pragma once

#include <QDialog>

namespace clatelier {

class GalleryDialog : public QDialog
{
    Q_OBJECT

public:
    explicit GalleryDialog(QWidget *parent = nullptr);

Q_SIGNALS:
    void chosen(const QString &experimentPath);
    void hostChosen(const QString &programPath);
    void laddersWanted();
};

} // namespace clatelier
