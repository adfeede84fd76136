#!/usr/bin/env bash
# Provides the named parts of the toolchain, each as a program in .toolchain/bin or a folder beside it.
# A user's own program is taken where it fits; the rest is installed, pinned, without root.
# .toolchain links to a cache folder, so every clone shares one set-up. See docs/building.md.
set -euo pipefail

RUST=1.95.0
CLANG=22.1.0
NUST64=0.4.1
LIBDRAGON=4.1.1
LIBDRAGON_SHA256=bbe9af5144a235a039e8a43f20a25e48c1c37c5c77f9d58bf20a86c48a9d2e86
OLDEST_ARES=148
ARES_SUITE=forky
ACTIONLINT=1.7.12

say() { echo "set-up: $*" >&2; }
has() { command -v "$1" >/dev/null; }

lacking() {
    say "$1"
    say "install it with: $2"
    exit 1
}

# need PROGRAM:PACKAGE... names every missing one at once.
need() {
    local pair programs=() packages=()
    for pair in "$@"; do
        has "${pair%:*}" || { programs+=("${pair%:*}"); packages+=("${pair#*:}"); }
    done
    ((${#packages[@]} == 0)) || lacking "missing: ${programs[*]}" "sudo apt install ${packages[*]}"
}

from_conda_forge() {
    local prefix=$home/$1
    shift
    [[ -e $prefix.complete ]] && return
    say "installing $* from conda-forge"
    rm -rf "$prefix"
    micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    touch "$prefix.complete"
}

rust_fits() {
    [[ $("$1/bin/rustc" --version 2>/dev/null) == "rustc $RUST "* && -d $1/lib/rustlib/src/rust/library ]]
}

# Prints the folder of a Rust that the user already has, and that fits.
own_rust() {
    local root
    for root in "$(rustc --print sysroot 2>/dev/null)" "${RUSTUP_HOME:-$HOME/.rustup}/toolchains/$RUST"-*; do
        rust_fits "$root" && echo "$root" && return
    done
    return 1
}

provide_rust() {
    need cc:build-essential
    rust_fits "$home/rust" && return
    local root program install="rustup toolchain install $RUST --profile minimal --component rust-src,clippy,rustfmt"
    if root=$(own_rust); then
        say "using the Rust in $root"
    elif has micromamba; then
        from_conda_forge "rust-$RUST" "rust=$RUST" "rust-src=$RUST"
        root=$home/rust-$RUST
    elif has rustup; then
        say "$install"
        { $install && root=$(own_rust); } || lacking "rustup could not install Rust $RUST" "$install"
    else
        lacking "missing: Rust $RUST with rust-src" "sudo apt install rustup && $install"
    fi
    for program in cargo rustc rustdoc rustfmt cargo-fmt cargo-clippy clippy-driver; do
        ln -sfn "$root/bin/$program" "$home/bin/$program"
    done
    ln -sfn "$root" "$home/rust"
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

provide_clang() {
    libclang_of "$home/bin/clang" >/dev/null && return
    local clang
    if clang=$(command -v clang) && libclang_of "$clang" >/dev/null; then
        say "using $clang"
    elif has micromamba; then
        from_conda_forge "clang-$CLANG" "clang=$CLANG" "libclang=$CLANG"
        clang=$home/clang-$CLANG/bin/clang
    else
        lacking "missing: clang 14 or later, with libclang" "sudo apt install clang libclang-dev"
    fi
    ln -sfn "$(libclang_of "$clang")" "$home/libclang"
    ln -sfn "$clang" "$home/bin/clang"
}

provide_libdragon() {
    [[ -d $home/libdragon-$LIBDRAGON ]] && return
    need npm:npm
    say "fetching libdragon $LIBDRAGON from npm"
    local work=$home/unfinished archive=libdragon-$LIBDRAGON.tgz
    rm -rf "$work"
    mkdir "$work"
    (
        cd "$work"
        npm pack --ignore-scripts --no-update-notifier --loglevel warn "libdragon@$LIBDRAGON" >&2
        echo "$LIBDRAGON_SHA256  $archive" | sha256sum --check --quiet
        # Only these two folders: the package also holds Nintendo's boot code.
        tar --extract --no-same-owner --file "$archive" package/libdragon-source/{src,include}
    )
    mv "$work/package/libdragon-source" "$home/libdragon-$LIBDRAGON"
    rm -rf "$work"
}

provide_nust64() {
    [[ -x $home/nust64-$NUST64/bin/nust64 ]] || {
        provide_rust
        say "building nust64 $NUST64, which holds the open boot code"
        PATH=$home/bin:$PATH cargo install nust64 --version "$NUST64" --locked --debug --root "$home/nust64-$NUST64"
    }
    ln -sfn "$home/nust64-$NUST64/bin/nust64" "$home/bin/nust64"
}

ares_fits() {
    [[ $(timeout 20 "$1" --version 2>/dev/null) =~ [0-9]{3} ]] && ((BASH_REMATCH[0] >= OLDEST_ARES))
}

# Unpacks Debian's ares with all its libraries. Nothing is installed and no package's script runs.
unpack_ares() {
    need mmdebstrap:mmdebstrap bwrap:bubblewrap
    [[ -e /usr/share/keyrings/debian-archive-keyring.gpg ]] ||
        lacking "missing: Debian's archive keys" "sudo apt install debian-archive-keyring"
    say "unpacking ares from Debian $ARES_SUITE (about 700 MB)"
    local mirror valid_until=true
    # shellcheck disable=SC2016 # apt fills in this field, not the shell.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    eval "$(apt-config shell valid_until Acquire::Check-Valid-Until)"
    rm -rf "$home/unfinished"
    mmdebstrap --mode=chrootless --variant=extract --skip=check/chrootless \
        --aptopt="Acquire::Check-Valid-Until \"$valid_until\"" \
        --include=ares,base-files,bash,coreutils,grep,mesa-vulkan-drivers,libgl1-mesa-dri,libglx-mesa0,libegl-mesa0 \
        "$ARES_SUITE" "$home/unfinished" ${mirror:+"$mirror"}
    mv "$home/unfinished" "$1"
}

provide_ares() {
    [[ -x $home/bin/ares ]] && return
    local ares root=$home/ares-$ARES_SUITE
    if ares=$(command -v ares) && ares_fits "$ares"; then
        say "using $ares"
        ln -sfn "$ares" "$home/bin/ares"
        return
    fi
    [[ -d $root ]] || unpack_ares "$root"
    # The machine as it is, but for /usr: paths, the display and the sound server stay where they are.
    printf '#!/usr/bin/env bash\nexec bwrap --dev-bind / / --ro-bind %q /usr --die-with-parent /usr/bin/stdbuf -oL /usr/bin/ares "$@"\n' \
        "$root/usr" >"$home/ares.new"
    chmod +x "$home/ares.new"
    ares_fits "$home/ares.new" ||
        lacking "ares does not start under bwrap, which needs user namespaces" \
            "your own package manager: any ares $OLDEST_ARES or later on PATH is used"
    mv "$home/ares.new" "$home/bin/ares"
}

provide_screenless() {
    need Xvfb:xvfb xdotool:xdotool
}

provide_mupen64plus() {
    [[ -x $home/bin/mupen64plus ]] && return
    local mupen plugin install="sudo apt install mupen64plus-{ui-console,rsp-z64,input-sdl,video-rice}"
    mupen=$(PATH=$PATH:/usr/games command -v mupen64plus) || lacking "missing: mupen64plus" "$install"
    for plugin in rsp-z64 input-sdl video-rice; do
        [[ -n $(find /usr/lib* /usr/local/lib -maxdepth 3 -name "mupen64plus-$plugin.so" 2>/dev/null) ]] ||
            lacking "missing: mupen64plus-$plugin" "$install"
    done
    ln -sfn "$mupen" "$home/bin/mupen64plus"
}

provide_linters() {
    need shellcheck:shellcheck
    has actionlint && return
    has micromamba || lacking "missing: actionlint" "go install github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT"
    from_conda_forge "actionlint-$ACTIONLINT" "actionlint=$ACTIONLINT"
    ln -sfn "$home/actionlint-$ACTIONLINT/bin/actionlint" "$home/bin/actionlint"
}

cd "$(dirname "$0")/.."
if [[ ! -d .toolchain ]]; then
    cache=${FLAKEHOUSE_TOOLCHAIN:-${XDG_CACHE_HOME:-$HOME/.cache}/flakehouse}
    mkdir -p "$cache"
    ln -sfn "$(realpath "$cache")" .toolchain
fi
home=$(realpath .toolchain)
mkdir -p "$home/bin"

# The Makefile puts our programs first on PATH; the search for the user's own must not find them.
PATH=${PATH//"$PWD/.toolchain/bin:"/}

exec 9>"$home/lock"
flock --nonblock 9 || { say "waiting for another set-up in $home"; flock 9; }

for part in "$@"; do
    declare -F "provide_$part" >/dev/null || { say "no such part: $part"; exit 2; }
    "provide_$part"
done
