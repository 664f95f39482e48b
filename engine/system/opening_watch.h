// Tells whether any process has opened a file.
#pragma once

#include "system/descriptor.h"

#include <string>

namespace clatelier {

class OpeningWatch
{
public:
    /// Where the system gives no watch, it never sees anything.
    explicit OpeningWatch(const std::string &path);

    /// Since it was made. Never waits.
    [[nodiscard]] bool wasOpened() const;

private:
    Descriptor m_events;
};

} // namespace clatelier
