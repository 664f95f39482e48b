// Lets the user pick one of the examples.
#pragma once

#include "ui/dialog.h"

namespace clatelier {

class GalleryDialog : public Dialog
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
