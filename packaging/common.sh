# shellcheck shell=bash
# What make-deb and make-archive share.

source_folder=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# prepare_package [--fast] [BUILD]: sets $is_fast, $build and the empty folder $stage, and goes to the source's folder.
# shellcheck disable=SC2034
prepare_package() {
    is_fast=
    if [[ ${1:-} == --fast ]]; then
        is_fast=yes
        shift
    fi
    [[ $# -le 1 && ${1:-} != -* ]] || fail "the arguments are [--fast] [BUILD]"
    command -v dpkg-query >/dev/null || fail "this needs Debian's packages"
    (($# > 0)) || "$source_folder/tools/build" >&2
    build=$(realpath --canonicalize-missing "${1:-$source_folder/build/release}")
    [[ -x $build/bin/clatelier && -x $build/bin/clatelier-cli ]] || fail "$build holds no built programs"
    mkdir -p "$build/packages"
    stage=$(mktemp --directory "$build/packages/stage-XXXXXX")
    trap 'rm -rf "$stage"' EXIT
    cd "$source_folder" || exit
    # shellcheck source=tools/packages.sh
    source tools/packages.sh
}

# deliver FILE: moves it out of the stage, and prints its path.
deliver() {
    mv "$1" "$build/packages/"
    echo "$build/packages/${1##*/}"
}
