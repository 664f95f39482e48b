// A field for a size, whose arrows double and halve it.
#pragma once

#include <QSpinBox>

namespace clatelier {

class SizeBox : public QSpinBox
{
public:
    using QSpinBox::QSpinBox;

    void stepBy(int steps) override;
};

} // namespace clatelier
