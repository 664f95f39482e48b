// The things that the recorder needs of the simulator and that its public interface does not offer.
#pragma once

#include <oclgrind/common.h>

#include <memory>
#include <span>

namespace llvm {
class GlobalVariable;
}

namespace oclgrind {
class Context;
class KernelInvocation;
class Plugin;
} // namespace oclgrind

namespace clatelier {

/// Its own checkers would print a page for each stray access, which takes a thousand times as long as the access.
void dropBuiltInPlugins(oclgrind::Context &context);

/// The context deletes it, as it does its own.
void adoptPlugin(oclgrind::Context &context, std::unique_ptr<oclgrind::Plugin> plugin);

/// `chosen` are counted flat. To be called before the first group runs. Returns whether any was left out.
bool keepOnlyGroups(const oclgrind::KernelInvocation &invocation, std::span<const std::uint64_t> chosen);

/// The simulator gives a group only the local variables that the launched kernel itself declares, and not those of a
/// kernel that it calls. To be called before the first group runs.
void addLocalVariable(const oclgrind::KernelInvocation &invocation, const llvm::GlobalVariable &variable);

} // namespace clatelier
