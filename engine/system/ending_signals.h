// Lets a program clear up when it is told to end (SIGTERM, SIGINT, SIGHUP), and then end by that signal all the same.
#pragma once

namespace clatelier {

/// For a program with an event loop. Returns a descriptor that becomes readable on such a signal. A second signal
/// ends the program at once, and so does taking longer than ten seconds.
int watchEndingSignals();
/// Returns only if no such signal has come.
void endIfSignalled();

/// For a program that blocks. Call it first in main(). On such a signal the program is replaced by a fresh copy of
/// itself, which stops all its threads in one step, and that copy removes what they have left.
void clearUpOnEndingSignals(int argc, char **argv);

} // namespace clatelier
