// What a view shows while it has nothing: what will appear there, and how to get it.
#pragma once

#include "findings/text.h"

#include <QWidget>

class QLabel;

namespace clatelier {

class EmptyView : public QWidget
{
    Q_OBJECT

public:
    EmptyView(const Text &title, const Text &advice, QWidget *parent = nullptr);

    void setTexts(const Text &title, const Text &advice);

private:
    QLabel *m_title;
    QLabel *m_advice;
};

} // namespace clatelier
