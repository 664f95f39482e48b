// This file alone is compiled with -fno-access-control, so a simulator that has changed these members fails to build.
#include "recorder/simulator_internals.h"

#include "recorder/simulator.h"

#include <llvm/IR/GlobalVariable.h>

namespace clatelier {

void dropBuiltInPlugins(oclgrind::Context &context)
{
    for (const auto &[plugin, isOwned] : context.m_plugins) {
        if (isOwned)
            delete plugin;
    }
    context.m_plugins.clear();
}

void adoptPlugin(oclgrind::Context &context, std::unique_ptr<oclgrind::Plugin> plugin)
{
    context.m_plugins.emplace_back(plugin.release(), true);
}

bool keepOnlyGroups(const oclgrind::KernelInvocation &invocation, std::span<const std::uint64_t> chosen)
{
    std::vector<oclgrind::Size3> &groups = const_cast<oclgrind::KernelInvocation &>(invocation).m_workGroups;
    std::vector<oclgrind::Size3> kept;
    for (const std::uint64_t group : chosen) {
        if (group < groups.size())
            kept.push_back(groups[group]);
    }
    groups.swap(kept);
    return groups.size() != kept.size();
}

void addLocalVariable(const oclgrind::KernelInvocation &invocation, const llvm::GlobalVariable &variable)
{
    const_cast<oclgrind::Kernel *>(invocation.getKernel())
        ->m_values.try_emplace(&variable,
                               oclgrind::TypedValue{oclgrind::getTypeSize(variable.getValueType()), 1, nullptr});
}

} // namespace clatelier
