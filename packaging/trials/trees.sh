# shellcheck shell=bash disable=SC2154
# Clean Debian systems in folders under $work, and running commands in them.
# Whatever is mounted lives in a namespace of its own, so deleting a tree cannot reach anything outside it.

mirror() {
    # shellcheck disable=SC2016
    echo "${CLATELIER_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}"
}

# make_base SUITE: the smallest system, with the user `student`. It is kept for the next time.
make_base() {
    local base=$work/base-$1
    mkdir -p "$work/downloads-$1"
    [[ ! -f $base/.whole ]] || return 0
    [[ -n $(mirror) ]] || fail "this system's apt names no mirror of Debian; set CLATELIER_MIRROR"
    rm -rf --one-file-system "$base"
    unshare --mount debootstrap --variant=minbase --cache-dir="$work/downloads-$1" "$1" "$base" "$(mirror)"
    # No package starts a server.
    install <(printf '#!/bin/sh\nexit 101\n') "$base/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$base/etc/dpkg/dpkg.cfg.d/trial"
    chroot "$base" useradd --create-home --shell /bin/bash student
    touch "$base/.whole"
}

# use_tree NAME SUITE: sets $tree to a fresh system, or with --reuse to the one that the last run left.
use_tree() {
    tree=$work/$1
    suite=$2
    make_base "$suite"
    if [[ ! $reuses || ! -d $tree ]]; then
        rm -rf --one-file-system "$tree"
        cp --archive "$work/base-$suite" "$tree"
    fi
    cp --dereference /etc/resolv.conf /etc/hosts "$tree/etc/"
}

# enter USER COMMAND…: runs it in $tree, in that user's home folder. All that it starts ends with it.
# Not chroot, in which the kernel refuses bubblewrap its user namespace.
enter() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child bash -euc '
        tree=$1 downloads=$2 user=$3 home=$4
        shift 4
        mount --bind "$tree" "$tree"
        mount --types proc proc "$tree/proc"
        mount --rbind /sys "$tree/sys"
        mount --rbind /dev "$tree/dev"
        mount --bind "$downloads" "$tree/var/cache/apt/archives"
        cd "$tree"
        pivot_root . mnt
        hash -r
        umount --lazy /mnt
        cd "$home"
        setpriv --reuid="$user" --regid="$user" --init-groups env --ignore-environment HOME="$home" USER="$user" \
            PATH="/usr/local/bin:/usr/bin:/bin$([[ $user != root ]] || echo :/usr/sbin:/sbin)" LANG=C.UTF-8 \
            DEBIAN_FRONTEND=noninteractive ${http_proxy:+http_proxy="$http_proxy"} "$@"
        exit' - "$tree" "$work/downloads-$suite" "$1" "$([[ $1 == root ]] && echo /root || echo "/home/$1")" "${@:2}"
}

add_packages() {
    enter root apt-get update -qq
    enter root apt-get install --yes -qq --no-install-recommends "$@"
}

# give FILE [NAME]: copies it into the student's home folder.
give() {
    enter student sh -c 'mkdir -p "$(dirname "$0")" && cat >"$0"' "${2:-${1##*/}}" <"$1"
}
