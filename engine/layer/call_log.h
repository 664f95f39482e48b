// Appends records to this process's log, from any thread and without a lock.
#pragma once

#include "layer/log_format.h"

#include <string>

namespace clatelier {

class CallLog
{
public:
    /// A log that cannot be made stays closed, and takes no records.
    CallLog(const std::string &folder, std::size_t capacity);
    CallLog(const CallLog &) = delete;
    CallLog &operator=(const CallLog &) = delete;
    /// The mapping stays until the process ends, since a program may release its objects at the very last.
    ~CallLog() = default;

    /// Null if it is closed.
    [[nodiscard]] LogHeader *header() const { return reinterpret_cast<LogHeader *>(m_bytes); }

    /// A record that holds `first` and then `second`. Gives 0 once the log is full.
    RecordId add(RecordKind kind, RecordId call, std::string_view first, std::string_view second = {});
    [[nodiscard]] CallRecord &callAt(RecordId id) const;

private:
    char *m_bytes = nullptr;
    std::size_t m_capacity;
};

template <typename Value>
std::string_view bytesOf(const Value &value)
{
    return {reinterpret_cast<const char *>(&value), sizeof(Value)}; // NOLINT(bugprone-sizeof-expression): handles too
}

} // namespace clatelier
