# shellcheck shell=bash
# The half of setup.sh that finds which of Debian's packages are lacking, and gets them all in one go.

declare home # The cache folder, which setup.sh chooses.
declare -A packages_for reason_for
lacking=()

# Where there is no dpkg to ask, a program is trusted to have come with what it needs.
installed() {
    (($#)) && has dpkg-query || return 0
    local states
    states=$(dpkg-query --show --showformat '${db:Status-Status}\n' "$@" 2>/dev/null) &&
        ! grep --quiet --invert-match --line-regexp installed <<<"$states"
}

# lack PLACE REASON PACKAGE...
# PLACE is where in the cache the program goes if it is unpacked, or starts with / if it can only be installed.
lack() {
    [[ ${reason_for[$1]-} ]] || lacking+=("$1")
    reason_for[$1]=$2
    packages_for[$1]=${*:3}
}

# need PLACE REASON PACKAGE [PACKAGE THAT MUST BE THERE TOO...]
need() {
    [[ -x $home/$1 ]] || { has "${1#*/}" && installed "${@:4}"; } || lack "$@"
}

lacking_packages() { tr ' ' '\n' <<<"${packages_for[*]}" | sort --unique; }

stop_with_command() {
    say "$1"
    say "this one command covers everything (the names are Debian's):"
    echo "    sudo apt-get update && sudo apt-get install --no-install-recommends $(lacking_packages | paste -sd " ")" >&2
    exit 1
}

# A password is asked only of those who are likely to be allowed, since sudo reports the others.
may_sudo() {
    [[ ${FLAKEHOUSE_SUDO-} != no ]] && has sudo || return 1
    sudo --non-interactive true 2>/dev/null && return
    [[ " $(id --name --groups) " =~ \ (sudo|wheel|admin)\  ]] && (: </dev/tty) 2>/dev/null || return 1
    say "sudo asks for your password to install them; press Ctrl-D to try without root"
    sudo --validate
}

# install_packages [sudo]
install_packages() {
    local packages apt=("$@" env DEBIAN_FRONTEND=noninteractive apt-get --quiet --option DPkg::Lock::Timeout=300)
    mapfile -t packages < <(lacking_packages)
    say "installing them with ${1:+$1 }apt-get"
    # One unreachable source must not stop the run; the install fails if ours is the one.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --yes --no-remove --no-install-recommends "${packages[@]}" >&2 ||
        stop_with_command "apt-get could not install them"
}

# launcher FILE COMMAND... writes a script that runs the command with the script's own arguments.
launcher() {
    printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${@:2}")" >"$home/launcher"
    chmod +x "$home/launcher"
    mv "$home/launcher" "$1"
}

# Runs a program on the machine as it is, but for /usr: paths, the display and the sound server stay where they are.
# wrap FILE ROOT COMMAND...
wrap() {
    launcher "$1" "$(command -v bwrap)" --dev-bind / / --ro-bind "$2/usr" /usr \
        --setenv PATH /usr/bin:/usr/sbin --die-with-parent "${@:3}"
}

can_wrap() {
    if has bwrap; then bwrap --dev-bind / / true; else unshare --map-root-user --mount true; fi 2>/dev/null
}

# Unpacks the packages of this machine's own release, with all that they depend on. No package's script runs.
unpack_packages() {
    local packages place program archive library root work=$home/unfinished
    mapfile -t packages < <(lacking_packages)
    say "unpacking them into $home, which needs no root"
    rm -rf "$work"
    mkdir -p "$work"/{lists/partial,archives/partial,root/usr/{bin,sbin,lib,lib64}}
    ln -s usr/{bin,sbin,lib,lib64} "$work/root"
    touch "$work/status"
    # The machine's sources and proxies, but none of its hooks, which expect root.
    printf '#clear %s;\n' APT::Update::{Pre-Invoke,Post-Invoke,Post-Invoke-Success} >"$work/apt.conf"
    local apt=(apt-get --quiet --config-file "$work/apt.conf" --option "Dir::State=$work" --option "Dir::Cache=$work"
        --option "Dir::State::status=$work/status" --option Debug::NoLocking=true)
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --yes --download-only --no-install-recommends \
        "?essential" bubblewrap "${packages[@]}" >&2 || stop_with_command "apt-get could not fetch them"
    for archive in "$work"/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$archive" | tar --extract --keep-directory-symlink --directory "$work/root"
    done
    # The links that the packages' scripts would make: cc, and two libraries that mupen64plus needs by way of OpenCV.
    ln -sfn gcc "$work/root/usr/bin/cc"
    for library in "$work"/root/usr/lib/*/{blas/libblas,lapack/liblapack}.so.3; do
        [[ ! -e $library ]] || ln --symbolic --force --relative "$library" "${library%/*/*}/${library##*/}"
    done
    root=$(mktemp -d "$home/debian.XXXXXX")
    mv "$work/root/usr" "$root"
    rm -rf "$work"

    has bwrap || ln -sfn "$root/usr/bin/bwrap" "$home/helpers/bwrap"
    for place in "${lacking[@]}"; do
        program=/usr/bin/${place#*/}
        [[ -e $root$program ]] || program=/usr/games/${place#*/}
        [[ $place == helpers/bwrap ]] || wrap "$home/$place" "$root" "$program"
    done
}

provide_packages() {
    ((${#lacking[@]})) || return 0
    local place
    say "these packages are lacking:"
    for place in "${lacking[@]}"; do say "  ${packages_for[$place]}: ${reason_for[$place]}"; done
    if ! has apt-get; then
        stop_with_command "there is no apt-get here to install them with"
    elif (($(id --user) == 0)); then
        # A root who came through plain `su` lacks the folders that dpkg insists on.
        PATH=$PATH:/usr/sbin:/sbin install_packages
    elif may_sudo; then
        install_packages sudo
    elif [[ " ${lacking[*]}" == *" /"* ]]; then
        stop_with_command "not all of them work unless root installs them"
    elif can_wrap; then
        unpack_packages
    else
        stop_with_command "without root they would run under bubblewrap, but user namespaces are forbidden here"
    fi
    hash -r
}
