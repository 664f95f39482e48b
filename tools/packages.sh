# shellcheck shell=bash
# The Debian packages that the project needs, and install_missing, which installs those that are not there.

build_packages=(
    g++ cmake ninja-build ccache mold
    qt6-base-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins qt6-translations-l10n libqscintilla2-qt6-dev qt6-websockets-dev libqrcodegencpp-dev
    opencl-clhpp-headers ocl-icd-opencl-dev pocl-opencl-icd
    "libclang-15-dev|libclang-19-dev" "libclang-common-15-dev|libclang-common-19-dev"
    libtomlplusplus-dev libcli11-dev nlohmann-json3-dev libpng-dev libmd4c-dev libmd4c-html0-dev libdw-dev
    libzip-dev bubblewrap openssh-client fonts-inter fonts-jetbrains-mono
)
# Not every release of Debian has these: Qt is split up differently, and without Oclgrind there is no simulator.
optional_packages=(libqt6opengl6-dev qt6-svg-plugins oclgrind liboclgrind-dev llvm-14-dev)
test_packages=(make poppler-utils libgtest-dev libgmock-dev clinfo python3-numpy python3-pyopencl po4a gettext locales
    openssh-server slurmctld slurmd slurm-client iproute2 chromium
    appstream desktop-file-utils groff-base shared-mime-info)
screenshot_packages=(pngquant)
lint_packages=(git clang-format-19 clang-tidy-22 python3-polib hunspell)
# The first line of a language's word list names its dictionary, and the package that holds that.
mapfile -t -O "${#lint_packages[@]}" lint_packages < <(awk 'FNR == 1 { print $3 }' translations/words/*.txt)
fuzz_packages=(clang-22 libclang-rt-22-dev llvm-14)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

is_on_offer() {
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) =~ Candidate:\ [0-9] ]]
}

# first_that TEST "a|b": prints the first of the alternatives that passes TEST.
first_that() {
    local name
    for name in ${2//|/ }; do
        if "$1" "$name"; then
            echo "$name"
            return 0
        fi
    done
    return 1
}

is_optional() {
    [[ " ${optional_packages[*]} " == *" $1 "* ]]
}

# offered_among PACKAGE…: prints their names on this system. Fails if it lacks one that is not optional.
offered_among() {
    local package name names=()
    for package in "$@"; do
        if name=$(first_that is_on_offer "$package"); then
            names+=("$name")
        elif ! is_optional "$package"; then
            echo "This system's apt sources do not offer the package $package." >&2
            return 1
        fi
    done
    echo "${names[*]}"
}

# install_missing PACKAGE…: "a|b" stands for either.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Install what matches these Debian packages if the build fails: $*" >&2
        return 0
    fi
    local package missing=()
    for package in "$@"; do
        first_that is_installed "$package" >/dev/null || missing+=("$package")
    done
    for package in "${optional_packages[@]}"; do
        if ! is_installed "$package" && { ((${#missing[@]} > 0)) || is_on_offer "$package"; }; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=() wanted
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            # Before the first `apt-get update`, nothing is on offer.
            wanted=$(offered_among "${missing[@]}" 2>/dev/null) || wanted=${missing[*]%%|*}
            echo "Packages are missing, and there is no sudo. Ask an administrator to run:" >&2
            echo "  apt-get install --no-install-recommends $wanted" >&2
            for package in "${missing[@]}"; do
                is_optional "$package" || return 1
            done
            return 0
        fi
        as_root=(sudo)
    fi
    echo "Packages are missing. Updating apt's lists${as_root:+ through sudo}." >&2
    "${as_root[@]}" apt-get update -qq
    wanted=$(offered_among "${missing[@]}") || return 1
    echo "Installing: $wanted" >&2
    # shellcheck disable=SC2086
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $wanted
}
