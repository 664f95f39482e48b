// What to install on this system to get each part of an OpenCL set-up.
#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace clatelier {

enum class Distribution : std::uint8_t { Debian, Ubuntu, Fedora, Arch, OpenSuse, Other };

enum class Package : std::uint8_t {
    Pocl,
    Linker,
    Simulator,
    NvidiaDriver,
    AmdDriver,
    IntelDriver,
    CCompiler,
    CppCompiler,
    CHeaders,
    CppHeaders,
    LoaderForLinking,
    Python,
    PyOpenCl,
    NumPy,
    Bubblewrap,
};

/// By ID and ID_LIKE in os-release, so that Linux Mint counts as Ubuntu. `root` is where the file system begins.
Distribution distributionOf(const QString &root = QStringLiteral("/"));

/// A line for a shell. Empty if the distribution is unknown or lacks one of the packages.
QString installCommand(Distribution distribution, const std::vector<Package> &packages,
                       const QString &root = QStringLiteral("/"));
/// The same for a package that is installed but damaged.
QString reinstallCommand(Distribution distribution, Package package);

} // namespace clatelier
