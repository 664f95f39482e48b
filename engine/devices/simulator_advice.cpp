#include "devices/simulator_advice.h"

#include "devices/packages.h"

namespace clatelier {

Text adviceOnSimulator(const QString &root)
{
    const QString command = installCommand(distributionOf(root), {Package::Simulator}, root);
    if (command.isEmpty()) {
        return Text::tr("Use Clatelier's self-contained archive, which carries the simulator. Or install Oclgrind with "
                        "its headers and those of its LLVM, and build Clatelier again.");
    }
    return Text::joined(
        {Text::tr("Install Oclgrind and its headers with `%1`, and build Clatelier again.").args(command),
         Text::tr("Or use Clatelier's self-contained archive, which carries the simulator.")},
        u" "_s);
}

} // namespace clatelier
