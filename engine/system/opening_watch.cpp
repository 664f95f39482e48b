#include "system/opening_watch.h"

#include <poll.h>
#include <sys/inotify.h>

namespace clatelier {

OpeningWatch::OpeningWatch(const std::string &path) : m_events(::inotify_init1(IN_CLOEXEC))
{
    ::inotify_add_watch(m_events.number(), path.c_str(), IN_OPEN);
}

bool OpeningWatch::wasOpened() const
{
    pollfd watched = {m_events.number(), POLLIN, 0};
    return ::poll(&watched, 1, 0) > 0;
}

} // namespace clatelier
