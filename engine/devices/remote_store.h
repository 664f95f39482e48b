// The other machines that the user has added, kept in one file for the window and the command line.
#pragma once

#include "devices/remote.h"

namespace clatelier {

QString remotesPath();

/// These throw a Failure that names the file. One that cannot be read is never overwritten.
std::vector<Remote> storedRemotes();
/// Takes the place of the one called `formerName`, or else of any with its own name.
void storeRemote(const Remote &remote, const QString &formerName = {});
/// Also throws if there is none of that name.
Remote storedRemote(const QString &name);
void forgetRemote(const QString &name);

} // namespace clatelier
