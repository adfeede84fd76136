#!/usr/bin/env bash
# Runs make in a fresh Debian that has nothing but make, in folders with spaces in their names.
# `make check-setup` runs this, and docs/building.md lists its settings. It needs root, and is too slow for CI.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "$0")/.."

suites=${SUITES:-bookworm trixie}
users=${USERS:-root contained sudoer plain}
goals=${GOALS:-run}
step() { echo "check-setup: $*" >&2; }

(($(id --user) == 0)) || { step "only root can enter a fresh root file system: sudo make check-setup"; exit 1; }
if [[ ${KEEP-} ]]; then
    mkdir -p "$KEEP"
    work=$(realpath "$KEEP")
else
    work=$(mktemp -d /var/tmp/check-setup.XXXXXX)
    trap 'rm -rf --one-file-system "$work"' EXIT
fi
chmod go+x "$work"

# make_root ROOT SUITE USER. Of this machine it gets only what it takes to reach the registries.
make_root() {
    local root=$1 packages=make mirror settings
    case $3 in
        root | contained) ;;
        sudoer) packages+=,sudo ;;
        plain) packages+=,ca-certificates ;;
        *) step "USERS are root, contained, sudoer and plain, not $3" && exit 2 ;;
    esac
    # shellcheck disable=SC2016 # apt fills in this field, not the shell.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    settings=$(apt-config dump | sed -n -E '/^Acquire::(Check-|https?::Proxy)/Ip')
    rm -rf --one-file-system "$root.new"
    mmdebstrap --quiet --mode=root --variant=minbase --include="$packages" --aptopt="${settings:-//}" \
        --dpkgopt=force-unsafe-io "$2" "$root.new" ${mirror:+"$mirror"}
    cp /etc/hosts "$root.new/etc"
    [[ ! -d /usr/local/share/ca-certificates ]] || cp -RL /usr/local/share/ca-certificates "$root.new/usr/local/share"
    [[ $3 != plain ]] || chroot "$root.new" update-ca-certificates >/dev/null
    [[ $3 == root || $3 == contained ]] || chroot "$root.new" useradd --create-home "$3"
    [[ $3 != sudoer ]] || echo 'sudoer ALL=(ALL) NOPASSWD: ALL' >"$root.new/etc/sudoers.d/sudoer"
    mv "$root.new" "$root"
}

# inside ROOT COMMAND... It pivots, since a chroot forbids the user namespaces that bubblewrap needs.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount --pid --fork --kill-child bash -euc '
        mount --bind "$0" "$0" && cd "$0"
        mount --types proc proc proc && mount --rbind /dev dev && mount --rbind /sys sys
        pivot_root . mnt && hash -r && umount --lazy /mnt
        "$@"; exit' "$@"
}

for suite in $suites; do
    for user in $users; do
        root=$work/$suite-$user
        step "$suite, as $user: making the root file system"
        [[ -d $root ]] || make_root "$root" "$suite" "$user"
        account=${user/contained/root}
        # A container's root may not mount, so bubblewrap does not work for it.
        become=(setpriv --reuid "$account" --regid "$account" --init-groups)
        [[ $user != contained ]] || become+=(--bounding-set '-sys_admin,-setfcap')
        home=$(chroot "$root" getent passwd "$account" | cut -d: -f6)
        checkout="$home/my projects/flake house"
        mkdir -p "$root$checkout"
        git ls-files -z --cached --others --exclude-standard |
            tar --create --null --ignore-failed-read --files-from - | tar --extract --directory "$root$checkout"
        chroot "$root" chown -R "$account:" "$home/my projects"

        environment=("HOME=$home" PATH=/usr/local/bin:/usr/bin:/bin LANG=C.UTF-8
            "FLAKEHOUSE_TOOLCHAIN=$home/tool chain" "ONLY=${ONLY-}")
        for name in {http,https,no}_proxy {HTTP,HTTPS,NO}_PROXY SSL_CERT_FILE NODE_EXTRA_CA_CERTS PIP_CERT PIP_INDEX_URL; do
            [[ ! -v $name ]] || environment+=("$name=${!name}")
        done
        for goal in $goals; do
            step "$suite, as $user: make $goal"
            rm -f "$root$checkout/build/demo.png"
            inside "$root" "${become[@]}" \
                env --ignore-environment --chdir "$checkout" "${environment[@]}" make "$goal" </dev/null
            if [[ $goal == run ]]; then
                install -D --mode 644 "$root$checkout/build/demo.png" "build/check-setup/$suite-$user.png"
            fi
        done
        [[ $(readlink "$root$checkout/.toolchain") == "$home/tool chain" ]] || { step "FLAKEHOUSE_TOOLCHAIN was not used"; exit 1; }
        [[ ${KEEP-} ]] || rm -rf --one-file-system "$root"
    done
done
step "passed"
