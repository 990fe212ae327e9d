# shellcheck shell=bash
# What the scripts share. Each works from the repository's root and builds in build/NAME.
set -euo pipefail
script=scripts/$(basename "$0")
cd "$(dirname "${BASH_SOURCE[0]}")/.."
PATH=$PATH:/usr/sbin:/sbin

say() { echo "$script: $*" >&2; }
die() { say "$@" && exit 1; }
has() { command -v "$1" >/dev/null; }

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        has sudo || die "there is no sudo; run this as root: $*"
        sudo "$@"
    fi
}

links() { "$@" -x c - -o /dev/null &>/dev/null <<<'int main(void) { return 0; }'; }

# For a library that has no pkg-config file.
has_header() { links "${CC:-cc}" -include "$1"; }

# Looks for what a Debian package provides, so that a copy from anywhere else counts too.
provided() {
    case $1 in
    gcc | libc6-dev) links "${CC:-cc}" ;;
    libgmp-dev) pkg-config --exists gmp ;;
    libcjson-dev) pkg-config --exists libcjson ;;
    libmicrohttpd-dev) pkg-config --exists libmicrohttpd ;;
    libcsv-dev) has_header csv.h ;;
    libunistring-dev) has_header unistr.h ;;
    check) pkg-config --exists check ;;
    libclang-rt-dev) links clang -fsanitize=address ;;
    chromium-headless-shell)
        has "${CHROMIUM:-$1}" || has chromium || has chromium-browser || has google-chrome
        ;;
    dpkg-dev) has dpkg-shlibdeps ;;
    groff-base) has groff ;;
    iproute2) has ip ;;
    nodejs) has node ;;
    procps) has pgrep ;;
    prometheus) has promtool ;;
    time) [[ -x /usr/bin/time ]] ;; # not the shell's keyword
    webkit2gtk-driver) has WebKitWebDriver ;;
    xvfb) has Xvfb ;;
    *) has "$1" ;;
    esac 2>/dev/null
}

# Runs a command while no other script is installing anything. What the command starts does not
# inherit the lock, since it could be a service that runs on.
exclusively() { { flock 9 && "$@" 9<&-; } 9<scripts/common.sh; }

# Installs those of the named Debian packages that are missing.
need() { exclusively install_missing "$@"; }

install_missing() {
    local package missing=()
    for package; do
        provided "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    has apt-get || die "install what Debian calls ${missing[*]}, then run this again"
    say "installing ${missing[*]}"
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
    for package in "${missing[@]}"; do
        case $package in nginx | prometheus) switch_off "$package" ;; esac
    done
}

update_package_lists() {
    [[ ${has_lists:-} ]] || as_root apt-get update -qq >&2 ||
        say "some package lists are out of date; trying anyway"
    has_lists=yes
}

# Whether a package is here, or else apt has it.
obtainable() {
    provided "$1" || {
        has apt-get && exclusively update_package_lists &&
            [[ $(LC_ALL=C apt-cache policy "$1") == *"Candidate: "[0-9]* ]]
    }
}

# Debian starts a server when it is installed, and at each boot. The tests only want its programs.
switch_off() {
    as_root invoke-rc.d --quiet "$1" stop >&2
    as_root update-rc.d "$1" disable >&2
}

need_build_tools() {
    need gcc libc6-dev make cmake pkg-config libgmp-dev libcjson-dev libmicrohttpd-dev \
        libcsv-dev libunistring-dev "$@"
}

need_node_modules() {
    need nodejs npm
    exclusively install_node_modules
}

install_node_modules() {
    # No package needs its install script, and one of Swagger UI's would report the installation.
    [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
        npm ci --ignore-scripts --no-audit --no-fund
}

# configure NAME [CMAKE_OPTION...]. Warnings are errors in CI only.
configure() {
    cmake -S . -B "build/$1" --log-level=WARNING -DRONDO_TESTS=ON -DRONDO_WERROR="${CI:-OFF}" "${@:2}"
}

# build NAME TARGET...
build() {
    cmake --build "build/$1" --parallel "$(nproc)" --target "${@:2}"
}

# run_stages "ALL STAGES" [CHOSEN... | all [but STAGE]] calls stage_NAME for each chosen stage, or
# else for all.
run_stages() {
    local stage stages=("${@:2}")
    case ${stages[*]} in
    '' | all) read -ra stages <<<"$1" ;;
    'all but '*)
        [[ $# == 4 && " $1 " == *" $4 "* ]] || die "'${*:4}' is not one of: $1"
        read -ra stages <<<"${1/$4/}"
        ;;
    esac
    for stage in "${stages[@]}"; do
        [[ $(type -t "stage_$stage") == function ]] || die "'$stage' is not one of: $1"
    done
    for stage in "${stages[@]}"; do
        say "$stage, after $SECONDS s"
        "stage_$stage"
    done
    say "passed in $SECONDS s: ${stages[*]}"
}
