// Keeps a program that runs for hours from hoarding the memory that it has freed.
#pragma once

namespace clatelier {

/// Call it before any thread starts. glibc would give each new thread a heap of its own, up to eight a core, and let
/// each keep the largest trace that it has ever held.
void keepHeapLean();
/// Call it now and then. By itself, glibc gives back only what lies at the end of the heap.
void returnFreedMemory();

} // namespace clatelier
