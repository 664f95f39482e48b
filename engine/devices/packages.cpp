#include "devices/packages.h"

#include "findings/text.h"

#include <QDir>

#include <array>

namespace clatelier {

namespace {

/// In the order of Distribution, without Other.
using PerDistribution = std::array<const char *, 5>;

struct PackageNames
{
    Package package;
    /// Null where there is no package.
    PerDistribution names;
};

constexpr PerDistribution installers = {"sudo apt install", "sudo apt install", "sudo dnf install",
                                        "sudo pacman -S --needed", "sudo zypper install"};
constexpr PerDistribution reinstallers = {"sudo apt install --reinstall", "sudo apt install --reinstall",
                                          "sudo dnf reinstall", "sudo pacman -S", "sudo zypper install --force"};

constexpr auto packageNames = std::to_array<PackageNames>({
    {Package::Pocl, {"pocl-opencl-icd", "pocl-opencl-icd", "pocl", "pocl", "pocl"}},
    {Package::Linker,
     {"binutils gcc libc6-dev", "binutils gcc libc6-dev", "binutils gcc glibc-devel", "binutils gcc",
      "binutils gcc glibc-devel"}},
    {Package::Simulator,
     {"oclgrind liboclgrind-dev llvm-14-dev", "oclgrind liboclgrind-dev", nullptr, nullptr, nullptr}},
    {Package::NvidiaDriver,
     {"nvidia-driver nvidia-opencl-icd", nullptr, "akmod-nvidia xorg-x11-drv-nvidia-cuda", "opencl-nvidia",
      "nvidia-driver-G06-kmp-default nvidia-compute-G06"}},
    {Package::AmdDriver,
     {"mesa-opencl-icd", "mesa-opencl-icd", "rocm-opencl", "rocm-opencl-runtime", "Mesa-libRusticlOpenCL"}},
    {Package::IntelDriver,
     {"intel-opencl-icd", "intel-opencl-icd", "intel-compute-runtime", "intel-compute-runtime", "intel-opencl"}},
    {Package::CCompiler, {"gcc libc6-dev", "gcc libc6-dev", "gcc", "gcc", "gcc"}},
    {Package::CppCompiler, {"g++", "g++", "gcc-c++", "gcc", "gcc-c++"}},
    {Package::CHeaders, {"opencl-c-headers", "opencl-c-headers", "opencl-headers", "opencl-headers", "opencl-headers"}},
    {Package::CppHeaders,
     {"opencl-clhpp-headers", "opencl-clhpp-headers", "opencl-headers", "opencl-clhpp", "opencl-cpp-headers"}},
    {Package::LoaderForLinking,
     {"ocl-icd-opencl-dev", "ocl-icd-opencl-dev", "ocl-icd-devel", "ocl-icd", "ocl-icd-devel"}},
    {Package::Python, {"python3", "python3", "python3", "python", "python3"}},
    {Package::PyOpenCl, {"python3-pyopencl", "python3-pyopencl", "python3-pyopencl", "python-pyopencl", nullptr}},
    {Package::NumPy, {"python3-numpy", "python3-numpy", "python3-numpy", "python-numpy", "python3-numpy"}},
    {Package::Bubblewrap, {"bubblewrap", "bubblewrap", "bubblewrap", "bubblewrap", "bubblewrap"}},
});

/// Without their quotes.
QList<QByteArray> releaseLines(const QString &root)
{
    QFile file(QDir(root).filePath(u"etc/os-release"_s));
    if (!file.exists())
        file.setFileName(QDir(root).filePath(u"usr/lib/os-release"_s));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return file.readAll().replace('"', "").replace('\'', "").split('\n');
}

/// ID, and then the words of ID_LIKE.
QList<QByteArray> systemIds(const QString &root)
{
    QList<QByteArray> ids;
    for (const QByteArray &line : releaseLines(root)) {
        const QByteArray value = line.mid(line.indexOf('=') + 1).trimmed();
        if (line.startsWith("ID="))
            ids.prepend(value);
        else if (line.startsWith("ID_LIKE="))
            ids.append(value.split(' '));
    }
    return ids;
}

QString commandWith(const PerDistribution &tools, Distribution distribution, const std::vector<Package> &packages)
{
    if (distribution == Distribution::Other || packages.empty())
        return {};
    // Ubuntu's package names hold a driver version, which its own tool picks to suit the card.
    if (distribution == Distribution::Ubuntu && packages == std::vector{Package::NvidiaDriver})
        return u"sudo ubuntu-drivers install"_s;
    const auto column = static_cast<std::size_t>(distribution);
    QStringList words = {QString::fromLatin1(tools.at(column))};
    for (const Package package : packages) {
        const char *names = std::ranges::find(packageNames, package, &PackageNames::package)->names.at(column);
        if (names == nullptr)
            return {};
        words += QString::fromLatin1(names).split(u' ');
    }
    words.removeDuplicates();
    return words.join(u' ');
}

} // namespace

Distribution distributionOf(const QString &root)
{
    for (const QByteArray &id : systemIds(root)) {
        if (id == "debian")
            return Distribution::Debian;
        if (id == "ubuntu")
            return Distribution::Ubuntu;
        if (id == "fedora")
            return Distribution::Fedora;
        if (id == "arch")
            return Distribution::Arch;
        if (id == "suse" || id.startsWith("opensuse"))
            return Distribution::OpenSuse;
    }
    return Distribution::Other;
}

QString installCommand(Distribution distribution, const std::vector<Package> &packages, const QString &root)
{
    if (distribution == Distribution::Debian && std::ranges::count(packages, Package::Simulator) > 0 &&
        releaseLines(root).contains(QByteArray("VERSION_ID=13")))
        return {};
    return commandWith(installers, distribution, packages);
}

QString reinstallCommand(Distribution distribution, Package package)
{
    return commandWith(reinstallers, distribution, {package});
}

} // namespace clatelier
