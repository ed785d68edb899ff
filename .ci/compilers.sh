#!/bin/sh
# The oldest and newest gcc and clang that can be installed give the same verdicts as cc.
# It runs as root on Debian, after the grader is built.
set -eu
cd "$(dirname "$0")/.."
tools=${COMPILERS:-$(mktemp -d)}
[ -n "${COMPILERS:-}" ] || trap 'rm -rf "$tools"' EXIT

# A conda-forge compiler, made to use this system's C library and linker, as CUnit does.
# Usage: install NAME COMMAND PACKAGE...
install() {
    name=$1 command=$2
    shift 2
    [ -d "$tools/$name" ] ||
        micromamba create --yes --quiet --prefix "$tools/$name" --override-channels \
            --channel conda-forge "$@"
    system=$(cc -dumpmachine)
    cat >"$tools/$name.sh" <<END
#!/bin/sh
case " \$* " in *" -c "* | *" -fsyntax-only "*) ;; *)
    set -- "\$@" -B/usr/bin -L/usr/lib/$system -L"$tools/$name/lib" -Wl,-rpath,"$tools/$name/lib" ;;
esac
exec "$tools/$name/bin/$command" --sysroot=/ -B/usr/lib/$system \\
    -isystem /usr/include/$system "\$@"
END
    chmod +x "$tools/$name.sh"
}

# All that counts in a report, without the times.
verdicts() {
    build/grader "$@" --format=json --locate=off |
        grep -E '^ *"(status|verdict|passed|unsanitized|error)"' || echo 'no report'
}

# The solutions, then one program of every tenth in the corpus, and those that compilers dispute.
grade_with() {
    verdicts grade --from=solutions --cc="$1"
    for program in $(find grader/tromino/corpus/5-judge -name '*.c' ! -name 'too-slow.*' |
        LC_ALL=C sort | awk 'NR % 10 == 1 || /\.dialect-/'); do
        echo "$program"
        verdicts judge --file="$program" --cc="$1"
    done
}

# The packages of gcc 7.3 bring the sanitizers of another version.
install gcc-7 x86_64-conda-linux-gnu-gcc gcc_impl_linux-64=7.5 libgcc-ng=7.5
install gcc-16 x86_64-conda-linux-gnu-gcc gcc_impl_linux-64=16
install clang-9 clang clang=9.0.0 compiler-rt=9.0.0
install clang-23 clang clang=23 compiler-rt=23

grade_with cc >"$tools/due"
grep -q '"passed"' "$tools/due"
passed=0 failed=0
for compiler in "$tools"/*.sh; do
    grade_with "$compiler" >"$tools/got"
    if diff -U 20 "$tools/due" "$tools/got"; then
        passed=$((passed + 1)) && echo "ok $(basename "$compiler" .sh)"
    else
        failed=$((failed + 1)) && echo "FAIL $(basename "$compiler" .sh)"
    fi
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
