#include "ladders/size_box.h"

#include <algorithm>
#include <cmath>

namespace clatelier {

void SizeBox::stepBy(int steps)
{
    interpretText();
    setValue(static_cast<int>(std::clamp<double>(std::ldexp(value(), steps), minimum(), maximum())));
}

} // namespace clatelier
