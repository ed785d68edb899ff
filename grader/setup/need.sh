#!/bin/sh
# Makes sure that the system packages of some groups of packages.txt are installed: at once
# as root, through sudo after a yes on a terminal, and otherwise by printing the command.
# Usage: need.sh GROUP...
set -eu
groups=" $* "
setup=$(dirname "$0")
# shellcheck source=grader/setup/homebrew.sh
. "$setup/homebrew.sh"

if command -v apt-get >/dev/null; then
    manager=apt install='apt-get update && apt-get install -y --no-install-recommends'
elif command -v dnf >/dev/null; then
    manager=dnf install='dnf install -y'
elif command -v pacman >/dev/null; then
    manager=pacman install='pacman -S --needed --noconfirm'
elif command -v brew >/dev/null; then
    manager=brew install='brew install'
else
    manager=none install=''
fi

missing_packages() {
    while IFS='|' read -r group present apt dnf pacman brew; do
        case $groups in *" $group"*) ;; *) continue ;; esac
        if eval "$present" </dev/null >/dev/null 2>&1; then continue; fi
        case $manager in
        dnf) echo "$dnf" ;;
        pacman) echo "$pacman" ;;
        brew) echo "$brew" ;;
        *) echo "$apt" ;;
        esac
    done <"$setup/packages.txt" | tr ' ' '\n' | sort -u | sed '/^-\{0,1\}$/d' |
        paste -s -d ' ' -
}

# Asks on the terminal itself: standard input belongs to the command being set up.
user_agrees() {
    [ -t 2 ] && printf 'Install them now? [y/N] ' >&2 && read -r reply </dev/tty &&
        case $reply in [yY]*) ;; *) false ;; esac
}

# environment.yml has what these groups need.
offer_conda() {
    case $groups in *' student '* | *' submit '* | *' debug '*) ;; *) return 0 ;; esac
    printf '%s\n' 'Without root, get them from conda-forge (docs/platforms.md has the details):' '' \
        '    micromamba create -y -f grader/setup/environment.yml' \
        '    micromamba activate course' '' >&2
}

missing=$(missing_packages)
[ -n "$missing" ] || exit 0
echo "This command needs system packages that are missing: $missing" >&2
if [ "$manager" = none ]; then
    echo "Those are Debian's names. Install your system's equivalents, and try again." >&2
    offer_conda
    exit 2
fi

command="$install $missing"
if [ "$(id -u)" != 0 ] && [ "$manager" != brew ]; then
    command="sudo $(echo "$command" | sed 's/&& /\&\& sudo /')"
fi
if [ "$(id -u)" = 0 ] || { command -v "${command%% *}" >/dev/null && user_agrees; }; then
    DEBIAN_FRONTEND=noninteractive sh -c "$command" </dev/null >&2 || true
    missing=$(missing_packages)
    [ -n "$missing" ] || exit 0
    echo "Still missing: $missing" >&2
fi
printf 'Install them with:\n\n    %s\n\n' "$command" >&2
[ "$manager" = brew ] || offer_conda
exit 2
