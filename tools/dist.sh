#!/usr/bin/env bash
# Gathers the built ROMs, command and editor into the release archive, build/flakehouse-VERSION-MACHINE.tar.gz.
# `make dist` builds them and runs this.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C
cd "$(dirname "$0")/.."

heading() { printf '\n======== %s ========\n\n' "$*"; }

# Prints "NAME VERSION LICENCE" for each crate from the registry that is linked into a ROM, the command or the editor.
linked_crates() {
    local list=(cargo tree --locked --edges 'normal,no-proc-macro' --prefix none --format '{p} {l}')
    { "${list[@]}" --package flakehouse-cli --package editor && "${list[@]}" --package flakehouse --features console --target all; } |
        sed -e '/^$/d' -e 's/ (\*)$//' -e '/ (\//d' -e 's/ v/ /' | sort --unique
}

licences() {
    local crates name version licence texts text
    echo "Flakehouse includes the following work of others."
    heading "libdragon, and its boot code (in the ROMs)"
    echo "By the libdragon contributors, who released it into the public domain under the Unlicense."
    heading "The Rust standard library: MIT OR Apache-2.0"
    echo "Copyright The Rust Project Contributors. Both licences are given in full below."
    heading "idb-keyval (in the editor): Apache-2.0"
    cat tools/editor/page/node_modules/idb-keyval/LICEN[CS]E
    crates=$(linked_crates)
    while read -r name version licence; do
        heading "$name $version: $licence"
        # The depth reaches the licence of the font that the preview is lettered in.
        texts=$(find "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-$version" -maxdepth 3 -type f \
            \( -iname 'licen[cs]e*' -o -path '*/LICENSES/*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \) | sort)
        [[ $texts ]] || { echo "dist: $name $version has no licence file" >&2; return 1; }
        while read -r text; do cat "$text" && echo; done <<<"$texts"
    done <<<"$crates"
}

version=$(build/flakehouse --version)
name=flakehouse-${version##* }
archive=$name-$(uname -m)-$(uname -s | tr '[:upper:]' '[:lower:]').tar.gz
staging=$(mktemp -d build/dist.XXXXXX)
trap 'rm -rf "$staging"' EXIT
release=$staging/$name

mkdir "$release"
cp build/flakehouse build/flakehouse{,-simple64,-selftest}.z64 build/flakehouse-editor.html LICENSE "$release"
cp docs/{guide.md,making-mazes.md,toys.md,cup.md,party.md,command.md,editor.md,editor.png,maze-preview.png} "$release"
cp -R assets/mazes "$release/mazes"
# Not .txt, which `flakehouse pack ROM *.txt` would take for a maze.
licences >"$release/THIRD-PARTY-LICENSES"
sums=$(cd "$release" && find . -type f -printf '%P\0' | sort --zero-terminated | xargs --null sha256sum)
echo "$sums" >"$release/SHA256SUMS"

# Nothing of who built it, or when, goes into the archive.
tar --create --directory "$staging" --sort=name --owner=0 --group=0 --numeric-owner --mode='u=rwX,go=rX' \
    --mtime="@${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}" "$name" |
    gzip --best --no-name >"$staging/$archive"
mv "$staging/$archive" build
(cd build && sha256sum "$archive" >"$archive.sha256")
echo "build/$archive"
