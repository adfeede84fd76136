#!/usr/bin/env bash
# Provides the named parts of the toolchain, each as a program in .toolchain/bin or a folder beside it.
# It first works out all that is lacking (plan_PART), then gets Debian's packages in one go, then the rest
# (provide_PART). .toolchain links to a cache folder, so every clone shares one set-up. See docs/building.md.
set -euo pipefail
shopt -s inherit_errexit

RUST=1.95.0
CLANG=22.1.0
NODE=22
OLDEST_NODE=20.19
RATTLER=0.28.0
NUST64=0.4.1
LIBDRAGON=4.1.1
LIBDRAGON_SHA256=bbe9af5144a235a039e8a43f20a25e48c1c37c5c77f9d58bf20a86c48a9d2e86
OLDEST_ARES=148
ARES_SUITE=forky
ACTIONLINT=1.7.12

say() { echo "set-up: $*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
    say "$*"
    exit 1
}

# todo PART notes that provide_PART must run, after the parts noted so far.
todo() { [[ " ${steps[*]} " == *" $1 "* ]] || steps+=("$1"); }

plan_downloads() {
    installed ca-certificates || lack /certificates "to download from the registries" ca-certificates
}

# plan_conda_forge FOLDER
plan_conda_forge() {
    [[ -e $home/$1.complete ]] && return
    plan_downloads
    has micromamba || python3 -m pip --version &>/dev/null ||
        lack helpers/python3 "to fetch compilers and tools from conda-forge" python3-pip
}

# from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
    local prefix=$home/$1 rattler=$home/rattler-$RATTLER
    shift
    [[ -e $prefix.complete ]] && return
    say "installing $* from conda-forge"
    rm -rf "$prefix"
    if has micromamba; then
        micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    else
        # Debian packages no client for conda-forge, but the conda project publishes this one on PyPI.
        [[ -d $rattler ]] || {
            rm -rf "$home/unfinished"
            PIP_ROOT_USER_ACTION=ignore PIP_USER=0 python3 -m pip install --quiet --only-binary :all: \
                --target "$home/unfinished" "py-rattler==$RATTLER" >&2
            mv "$home/unfinished" "$rattler"
        }
        PYTHONPATH=$rattler RATTLER_CACHE_DIR=$home/rattler-cache python3 - "$prefix" "$@" >&2 <<'PYTHON'
import asyncio, sys
from rattler import VirtualPackage, install, solve
async def main() -> None:
    await install(await solve(["conda-forge"], sys.argv[2:], virtual_packages=VirtualPackage.detect()), sys.argv[1])
asyncio.run(main())
PYTHON
    fi
    touch "$prefix.complete"
}

rust_fits() {
    [[ -d $1/lib/rustlib/src/rust/library && $("$1/bin/rustc" --version 2>/dev/null) == "rustc $RUST "* ]]
}

# Prints the folder of a Rust that the user already has, and that fits.
own_rust() {
    local root
    for root in "$(rustc --print sysroot 2>/dev/null)" "${RUSTUP_HOME:-$HOME/.rustup}/toolchains/$RUST"-*; do
        rust_fits "$root" && [[ -x $root/bin/cargo-clippy && -x $root/bin/rustfmt ]] && echo "$root" && return
    done
    return 1
}

plan_linker() { need bin/cc "to link Rust programs" gcc libc6-dev; }

plan_rust() {
    plan_linker
    rust_fits "$home/rust" && return
    plan_downloads
    own_rust >/dev/null || plan_conda_forge "rust-$RUST"
    todo rust
}

provide_rust() {
    local root program
    if root=$(own_rust); then
        say "using the Rust in $root"
    else
        from_conda_forge "rust-$RUST" "rust=$RUST" "rust-src=$RUST"
        root=$home/rust-$RUST
    fi
    for program in cargo rustc rustdoc rustfmt cargo-fmt cargo-clippy clippy-driver; do
        ln -sfn "$root/bin/$program" "$home/bin/$program"
    done
    ln -sfn "$root" "$home/rust"
}

# Programs for the host build with any Rust that is at least as new as ours.
plan_host_rust() {
    local version
    if [[ ! -e $home/bin/cargo ]] && version=$(cargo --version 2>/dev/null) &&
        printf '%s\n' "cargo $RUST" "$version" | sort --version-sort --check=quiet; then
        plan_linker
    else
        plan_rust
    fi
}

# Prints the folder of the libclang beside a clang, if that clang can compile for the console.
libclang_of() {
    local folder
    "$1" --target=mips64-unknown-elf -mabi=n32 -march=mips3 -mfix4300 -Werror -c -xc /dev/null -o /dev/null \
        2>/dev/null || return 1
    folder=$(dirname "$(realpath "$1")")
    for folder in "$folder/../lib" "$folder/../lib64"; do
        compgen -G "$folder/libclang.so*" >/dev/null && realpath "$folder" && return
    done
    return 1
}

own_clang() { has clang && libclang_of "$(command -v clang)" >/dev/null; }

plan_clang() {
    need bin/ar "to archive libdragon's C" binutils
    [[ -x $home/bin/clang && -d $home/libclang ]] && return
    own_clang || plan_conda_forge "clang-$CLANG"
    todo clang
}

provide_clang() {
    local clang libclang
    if own_clang; then
        clang=$(command -v clang)
        say "using $clang"
    else
        from_conda_forge "clang-$CLANG" "clang=$CLANG" "libclang=$CLANG"
        clang=$home/clang-$CLANG/bin/clang
    fi
    libclang=$(libclang_of "$clang") || fail "$clang cannot compile for the console"
    ln -sfn "$libclang" "$home/libclang"
    ln -sfn "$clang" "$home/bin/clang"
}

plan_libdragon() {
    [[ -d $home/libdragon-$LIBDRAGON ]] && return
    plan_downloads
    has npm || plan_conda_forge "node-$NODE"
    todo libdragon
}

provide_libdragon() {
    local work=$home/unfinished archive=libdragon-$LIBDRAGON.tgz
    # Debian's npm would bring hundreds of packages.
    has npm || from_conda_forge "node-$NODE" "nodejs=$NODE"
    say "fetching libdragon $LIBDRAGON from npm"
    rm -rf "$work"
    mkdir "$work"
    (
        cd "$work"
        PATH=$PATH:$home/node-$NODE/bin \
            npm pack --ignore-scripts --no-update-notifier --loglevel warn "libdragon@$LIBDRAGON" >&2
        echo "$LIBDRAGON_SHA256  $archive" | sha256sum --check --quiet
        # Only these two folders: the package also holds Nintendo's boot code.
        tar --extract --no-same-owner --file "$archive" package/libdragon-source/{src,include}
    )
    mv "$work/package/libdragon-source" "$home/libdragon-$LIBDRAGON"
    rm -rf "$work"
}

plan_nust64() {
    [[ $home/bin/nust64 -ef $home/nust64-$NUST64/bin/nust64 ]] && return
    plan_rust
    todo nust64
}

provide_nust64() {
    say "building nust64 $NUST64, which holds the open boot code"
    PATH=$home/bin:$home/nust64-$NUST64/bin:$PATH \
        cargo install nust64 --version "$NUST64" --locked --debug --root "$home/nust64-$NUST64"
    ln -sfn "$home/nust64-$NUST64/bin/nust64" "$home/bin/nust64"
}

ares_fits() {
    [[ $(timeout 20 "$1" --version 2>/dev/null) =~ [0-9]{3} ]] && ((10#${BASH_REMATCH[0]} >= OLDEST_ARES))
}

own_ares() { has ares && ares_fits "$(command -v ares)"; }

plan_ares() {
    [[ -x $home/bin/ares ]] && return
    todo ares
    own_ares && return
    if ! has apt-get; then
        lack /ares "version $OLDEST_ARES or later, the emulator" ares
        return
    fi
    if can_wrap; then need helpers/bwrap "to run ares with its own libraries" bubblewrap; fi
    [[ -d $home/ares-$ARES_SUITE ]] && return
    need helpers/mmdebstrap "to unpack ares from Debian $ARES_SUITE" mmdebstrap
    installed debian-archive-keyring || lack /keys "to check that ares comes from Debian" debian-archive-keyring
}

# Unpacks Debian's ares with all its libraries. Nothing is installed and no package's script runs.
unpack_ares() {
    say "unpacking ares from Debian $ARES_SUITE (about 700 MB)"
    local mirror work valid_until=true
    # shellcheck disable=SC2016 # apt fills in this field, not the shell.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    eval "$(apt-config shell valid_until Acquire::Check-Valid-Until)"
    work=$home/unfinished
    rm -rf "$work"
    mmdebstrap --mode=chrootless --variant=extract --skip=check/chrootless \
        --aptopt="Acquire::Check-Valid-Until \"$valid_until\"" \
        --include=ares,base-files,bash,coreutils,grep,mesa-vulkan-drivers,libgl1-mesa-dri,libglx-mesa0,libegl-mesa0 \
        "$ARES_SUITE" "$work" ${mirror:+"$mirror"}
    mv "$work" "$1"
}

# Where bubblewrap cannot work, as in a container, ares is started through its own loader, and told where its files are.
load_ares() {
    local usr=$2/usr loaders program
    loaders=("$usr"/lib/*-linux-gnu/ld-linux*)
    local lib=${loaders[0]%/*}
    # On x86, /usr/bin/ares is a script that looks for this under the machine's /usr.
    program=$usr/libexec/ares/ares-simd
    [[ -e $program ]] || program=$usr/bin/ares
    launcher "$1" stdbuf -oL env "XDG_DATA_DIRS=$usr/share" "LIBGL_DRIVERS_PATH=$lib/dri" \
        "__EGL_VENDOR_LIBRARY_DIRS=$usr/share/glvnd/egl_vendor.d" \
        "${loaders[0]}" --library-path "$lib:$lib/pulseaudio" "$program"
}

provide_ares() {
    local root=$home/ares-$ARES_SUITE
    if own_ares; then
        say "using $(command -v ares)"
        ln -sfn "$(command -v ares)" "$home/bin/ares"
        return
    fi
    [[ -d $root ]] || unpack_ares "$root"
    if has bwrap && can_wrap; then
        wrap "$home/ares.new" "$root" /usr/bin/stdbuf -oL /usr/bin/ares
    else
        load_ares "$home/ares.new" "$root"
    fi
    ares_fits "$home/ares.new" || fail "the unpacked ares does not start, or is older than $OLDEST_ARES: try $home/ares.new --version"
    mv "$home/ares.new" "$home/bin/ares"
}

plan_screenless() {
    need bin/Xvfb "a display that nobody sees, for the emulators" xvfb
    need bin/xdotool "to press keys in the emulators" xdotool
}

plan_mupen64plus() {
    [[ -x $home/bin/mupen64plus ]] && return
    PATH=$PATH:/usr/games need bin/mupen64plus "the second emulator of the tests" \
        mupen64plus-{ui-console,rsp-hle,rsp-z64,input-sdl,video-rice} libgl1-mesa-dri
    todo mupen64plus
}

# /usr/games is not on everyone's PATH.
provide_mupen64plus() {
    [[ -x $home/bin/mupen64plus ]] || ln -sfn "$(PATH=$PATH:/usr/games command -v mupen64plus)" "$home/bin/mupen64plus"
}

# Debian 12's own is too old for the editor's tools.
own_node() {
    has node && has npm && printf '%s\n' "v$OLDEST_NODE" "$(node --version)" | sort --version-sort --check=quiet
}

plan_node() {
    [[ -x $home/bin/node ]] || own_node || { plan_conda_forge "node-$NODE" && todo node; }
}

provide_node() {
    from_conda_forge "node-$NODE" "nodejs=$NODE"
    ln -sfn "$home/node-$NODE/bin/npm" "$home/bin/npm"
    ln -sfn "$home/node-$NODE/bin/node" "$home/bin/node"
}

plan_browser() { need bin/chromium "to test the editor" chromium; }

plan_linters() {
    need bin/shellcheck "to check the shell scripts" shellcheck
    [[ -x $home/bin/actionlint ]] || has actionlint || { plan_conda_forge "actionlint-$ACTIONLINT" && todo actionlint; }
}

provide_actionlint() {
    from_conda_forge "actionlint-$ACTIONLINT" "actionlint=$ACTIONLINT"
    ln -sfn "$home/actionlint-$ACTIONLINT/bin/actionlint" "$home/bin/actionlint"
}

plan_release_check() {
    has git || lack /git "to clone the project" git
    { has xvfb-run && has xauth; } || lack /xvfb-run "to open a window with no screen" xvfb xauth
}

plan_fresh_root() {
    need helpers/mmdebstrap "to make a fresh Debian" mmdebstrap
    installed debian-archive-keyring || lack /keys "to check that it comes from Debian" debian-archive-keyring
    has git || lack /git "to list the project's files" git
}

plan() {
    local part
    steps=() lacking=() packages_for=() reason_for=()
    for part in "$@"; do
        declare -F "plan_$part" >/dev/null || fail "no such part: $part"
        "plan_$part"
    done
}

cd "$(dirname "$0")/.."
# shellcheck source=tools/setup-debian.sh
source tools/setup-debian.sh

if [[ ${FLAKEHOUSE_TOOLCHAIN-} || ! -d .toolchain ]]; then
    cache=$(realpath --canonicalize-missing -- "${FLAKEHOUSE_TOOLCHAIN:-${XDG_CACHE_HOME:-$HOME/.cache}/flakehouse}")
    mkdir -p "$cache"
    [[ .toolchain -ef $cache ]] || ln -sfT "$cache" .toolchain
fi
home=$(realpath .toolchain)

# Our programs may be on PATH already; the search for the user's own must not find them.
IFS=: read -ra folders <<<"$PATH"
search=$home/helpers
for folder in "${folders[@]}"; do
    [[ $folder == "$PWD/.toolchain/bin" || $folder -ef $home/bin ]] || search+=:$folder
done
PATH=$search

plan "$@"
((${#steps[@]} + ${#lacking[@]})) || exit 0

mkdir -p "$home"/{bin,helpers}
exec 9>"$home/lock"
flock --nonblock 9 || { say "waiting for another set-up in $home" && flock 9 && plan "$@"; }

provide_packages
for step in "${steps[@]}"; do "provide_$step"; done
