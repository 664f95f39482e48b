// Writes the arguments of a call, and names the objects that it makes, as the program's author would.
#pragma once

#include "host/log_reader.h"

namespace clatelier {

/// `nameOf` gives the name of an object by its handle; empty for an unknown one.
QString briefArguments(const LoggedCall &call, const std::function<QString(std::uint64_t)> &nameOf);

/// The variable that the statement of `call` gives its new object to; empty if the source does not show one.
QString variableMadeBy(const ObservedCall &call, ObjectKind kind, const ProgramFiles &files);

/// Such as "buffer".
QString stemOf(ObjectKind kind);

/// Such as "CL_DEVICE_TYPE_GPU".
QString nameOfDeviceType(std::uint64_t type);

} // namespace clatelier
