#!/bin/sh
# The course on systems other than this one; docs/platforms.md says what each check proves.
# It runs as root on Debian, after `make test`, and installs what it needs.
# Usage: [TOOLS=folder] sh .ci/platforms.sh [TEST...]. Tools in that folder are used again.
. grader/tests/lib.sh
unset MAKEFLAGS MFLAGS MAKELEVEL FULL
TOOLS=${TOOLS:-$WORK/tools}
NOBODY='setpriv --reuid=65534 --regid=65534 --clear-groups'
CORPUS=grader/tromino/corpus/5-judge
mkdir -p "$TOOLS"
chmod go+rx "$WORK" "$TOOLS"

# Usage: from_conda FOLDER ARGUMENT...
from_conda() {
    [ ! -d "$TOOLS/$1/conda-meta" ] || return 0
    prefix=$TOOLS/$1
    shift
    micromamba create --yes --quiet --prefix "$prefix" "$@" >conda.log 2>&1 ||
        fail "$(cat conda.log)"
}

unbuilt_course() {
    for part in Makefile README.md LICENSE docs lessons exercises solutions grader; do
        cp -Rp "$ROOT/$part" .
    done
}

# Writes standard input as a shell script. Usage: script PATH
script() {
    mkdir -p "$(dirname "$1")"
    { echo '#!/bin/sh' && cat; } >"$1"
    chmod 755 "$1"
}

# Writes what pkg-config knows of a library. Usage: describe FOLDER NAME CFLAGS LIBS
describe() {
    mkdir -p "$1"
    printf 'Name: %s\nDescription:\nVersion: 1\nCflags: %s\nLibs: %s\n' "$2" "$3" "$4" >"$1/$2.pc"
}

# Grades a stage with CUnit tests, and a wrong program. Usage: students_loop GRADER...
students_loop() {
    exits 0 "$@" grade --stage=tromino/3 --from=solutions --format=json
    same "$(values status out)" passed
    exits 1 "$@" judge --stage=tromino/5 --file=$CORPUS/greedy.usual.c
    has out '3 of 12 tests'
    has out 'smallest failing input found: 2 1 1'
    has out 'Likely mistake: greedy'
}

# A program that runs some statements, and a folder with one test, which it passes by ending.
# Usage: small_program STATEMENTS
small_program() {
    mkdir -p one
    echo 1 >one/1.in
    echo 1 >one/1.out
    printf '#include <%s.h>\n' stdio stdlib unistd >small.c
    printf 'int main(void) {\n%s\nputs("1"); }\n' "$1" >>small.c
}

# macOS

# A library for Apple's linker, as the list of what the Linux one exports.
mac_library() {
    {
        printf '%s\n' '--- !tapi-tbd' 'tbd-version: 4' 'targets: [ x86_64-macos, arm64-macos ]' \
            "install-name: '/usr/local/lib/lib$1.dylib'" 'exports:' \
            '  - targets: [ x86_64-macos, arm64-macos ]'
        names=$(nm -D -P --defined-only "$(cc -print-file-name="lib$1.so")" |
            sed -n 's/^\([A-Za-z][A-Za-z0-9_]*\)[^ ]* [TDBR] .*/_\1/p' | paste -s -d , -)
        printf '    symbols: [ %s ]\n...\n' "$names"
    } >"mac/lib$1.tbd"
}

# Usage: builds_for_mac ARCHITECTURE CPU_TYPE
builds_for_mac() {
    # This zig has the headers of macOS 14, in which locale.h lacks newlocale().
    from_conda zig --override-channels --channel conda-forge zig=0.13
    unbuilt_course
    mkdir mac
    for header in jansson.h jansson_config.h archive.h archive_entry.h CUnit; do
        cp -R "/usr/include/$header" mac
    done
    for pair in jansson:jansson cunit:cunit libarchive:archive; do
        mac_library "${pair#*:}"
        describe mac "${pair%:*}" "-I$PWD/mac" "-L$PWD/mac -l${pair#*:}"
    done
    export PKG_CONFIG_LIBDIR="$PWD/mac" ZIG_GLOBAL_CACHE_DIR="$TOOLS/zig-cache"
    script mac/cc <<END
exec "$TOOLS/zig/bin/zig" cc -target $1-macos.11.0 -g0 -fno-sanitize=undefined "\$@"
END
    exits 0 sh grader/setup/compile.sh CC="$PWD/mac/cc" AR="$TOOLS/zig/bin/zig ar" \
        CFLAGS='-O0 -Werror' build/grader build/grader-submit
    # Apple's runtime library has these for __builtin_cpu_supports(), and zig's lacks them.
    echo 'unsigned __cpu_model[4], __cpu_features2[4]; void __cpu_indicator_init(void) {}' >mac/cpu.c
    # These stages have the weak symbols and the processor's own instructions.
    programs='build/grader build/grader-submit build/warden'
    solve turtle/1-walk turtle/2-routes turtle/3-shrink turtle/4-shortest \
        cover/3-dancing-links cover/7-bitsets
    link_for_mac turtle/4-shortest exercises/turtle/[123]-*/*.c
    link_for_mac cover/7-bitsets exercises/cover/3-*/*.c
    # shellcheck disable=SC2086 # The programs are words.
    for program in $programs; do
        same "$program $(od -A n -t x4 -N 8 "$program" | xargs)" "$program feedfacf $2"
    done
}

# Links a stage's program, and its CUnit program as the search for a faulty line does.
# Usage: link_for_mac STAGE [SOURCE_THAT_IT_USES...]
link_for_mac() {
    stage=exercises/$1 name=mac/${1#*/}
    shift
    sources=$(printf '%s\n' "$@" "$stage"/*.c "${stage%/*}"/given/*.c exercises/given/*.c \
        grader/harness/startup.c mac/cpu.c | grep -Ev '/(main|test)\.c$|\*')
    flags='-std=gnu11 -pthread -Igrader/harness -Imac -Lmac -lm'
    # shellcheck disable=SC2086 # These are lists of words.
    exits 0 mac/cc $flags $sources "$stage/main.c" -o "$name"
    # shellcheck disable=SC2086
    exits 0 mac/cc $flags $sources "$stage/test.c" grader/harness/unit_test.c \
        grader/harness/edit_server.c -lcunit -o "$name-tests"
    programs="$programs $name $name-tests"
}

test_all_that_a_student_needs_links_for_intel_macs() {
    builds_for_mac x86_64 01000007
}

test_all_that_a_student_needs_links_for_apple_silicon() {
    builds_for_mac aarch64 0100000c
}

test_homebrews_keg_only_packages_are_found() {
    echo "echo '$PWD/brew'" | script bin/brew
    describe brew/opt/libarchive/lib/pkgconfig libarchive '' -larchive
    for tool in sh dirname tr sort sed paste id pkg-config; do ln -s "$(command -v $tool)" bin; done
    set -- env PATH="$PWD/bin" PKG_CONFIG_LIBDIR="$PWD/bin" sh "$ROOT/grader/setup/need.sh" submit
    exits 0 "$@"
    rm -r brew
    exits 2 "$@"
    has err 'brew install libarchive'
}

test_weak_symbols_hold_where_nm_does_not_mark_them() {
    fresh_course
    echo "$(command -v nm) \"\$@\" | sed 's/ W / T /; s/ V / S /'" | script bin/nm
    exits 0 env PATH="$PWD/bin:$PATH" build/grader grade --stage=cover/4 --from=solutions --format=json
    same "$(values status out)" passed
}

test_a_sanitizer_that_aborts_when_asked_for_leaks_costs_nothing() {
    fresh_course
    cat >apple.c <<'END'
#include <stdlib.h>
#include <string.h>
__attribute__((constructor)) static void refuse(void)
{
    const char *options = getenv("ASAN_OPTIONS");
    if (options != NULL && strstr(options, "detect_leaks=1") != NULL)
        abort();
}
END
    cc -c apple.c
    script bin/apple-cc <<END
case " \$* " in *' -c '* | *' -fsyntax-only '* | *' --version '*) exec cc "\$@" ;; esac
exec cc "\$@" "$PWD/apple.o"
END
    small_program 'for (int i = 0; i < 9; i++) { void *volatile p = malloc(9); (void)p; }'
    exits 0 build/grader judge --file=small.c --tests=one
    has out 'never freed'
    exits 0 build/grader judge --file=small.c --tests=one --cc="$PWD/bin/apple-cc"
    has out 'Leaks cannot be looked for'
    lacks out 'never freed'
}

# Usage: without_proc STATUS STATEMENTS
without_proc() {
    small_program "$2"
    exits "$1" bwrap --dev-bind / / --tmpfs /proc build/grader judge --file=small.c --tests=one \
        --time-ms=400 --memory-mb=32 --format=json
}

test_limits_hold_without_proc() {
    fresh_course
    rm -rf build/cache # Sanitizers need /proc.
    without_proc 0 'usleep(100000); for (volatile int i = 0; i < 20000000; i++) {}'
    # It would go on to sleep, so only a warden that watches ends it for its memory, and early.
    without_proc 1 'for (int i = 0; i < 400; i++) { volatile char *p = malloc(1 << 20);
        for (int j = 0; j < 1 << 20; j += 4096) p[j] = 1; usleep(1000); } sleep(9);'
    same "$(values verdict out | cut -d ' ' -f 1)" MLE
    [ "$(values memory_kb out | cut -d ' ' -f 1)" -lt 200000 ] || fail "stopped late: $(cat out)"
    without_proc 1 'for (volatile long i = 0; i < 20000000000; i++) {}'
    same "$(values verdict out | cut -d ' ' -f 1)" TLE
    [ "$(values time_ms out | cut -d ' ' -f 1)" -lt 900 ] || fail "stopped late: $(cat out)"
    # This ends before the clock alone would end it.
    without_proc 1 'sleep(20);'
    same "$(values verdict out | cut -d ' ' -f 1)" TLE
}

# ARM

# Debian's libraries for ARM, unpacked beside the system and not into it.
arm_libraries() {
    [ ! -d "$TOOLS/arm" ] || return 0
    mkdir -p apt/partial
    set -- apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
        -o APT::Sandbox::User=root -o Dir::State::Lists="$PWD/apt" -o Dir::Cache="$PWD/apt" \
        -o Dir::State::Status=/dev/null -o Acquire::Languages=none
    { "$@" update && "$@" download libjansson4 libjansson-dev libcunit1 libcunit1-dev; } \
        >apt.log 2>&1 || fail "$(cat apt.log)"
    for package in *.deb; do dpkg-deb -x "$package" "$TOOLS/arm"; done
}

test_the_students_loop_runs_on_arm() {
    DEBIAN_FRONTEND=noninteractive exits 0 apt-get install -y -qq --no-install-recommends \
        qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    arm_libraries
    unbuilt_course
    for name in jansson cunit; do
        describe arm $name "-I$TOOLS/arm/usr/include" "-L$TOOLS/arm/usr/lib/aarch64-linux-gnu -l$name"
    done
    export PKG_CONFIG_LIBDIR="$PWD/arm"
    # The kernel is not asked to start ARM programs. Each link gives a script that starts qemu.
    # Under qemu, ASan takes seconds to start, so this compiler has none.
    script arm/cc <<END
case " \$* " in
*-fsanitize=address*) exit 1 ;;
*' -c '* | *' -fsyntax-only '* | *' --version '*) exec aarch64-linux-gnu-gcc "\$@" ;;
esac
aarch64-linux-gnu-gcc "\$@" || exit
while [ "\$1" != -o ]; do shift; done
program=\$(mktemp "$PWD/build/arm.XXXXXX")
mv "\$2" "\$program"
printf '#!/bin/sh\nexec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "\$0" %s "\$@"\n' "\$program" >"\$2"
chmod +x "\$2"
END
    exits 0 sh grader/setup/compile.sh CC="$PWD/arm/cc" AR=aarch64-linux-gnu-ar \
        CFLAGS='-O0 -Werror' build/grader
    has build/warden qemu-aarch64
    ln -s cc arm/gcc
    students_loop env PATH="$PWD/arm:$PATH" build/grader
}

# No root

test_an_ordinary_user_needs_nothing_but_the_conda_environment() {
    from_conda course --file "$ROOT/grader/setup/environment.yml"
    unbuilt_course
    chown -R 65534:65534 .
    # The system's compiler, headers and libraries for the course are out of sight.
    set -- bwrap --dev-bind / / --tmpfs /usr/include --tmpfs /usr/lib/gcc
    for file in /usr/lib/*/libcunit.so.* /usr/lib/*/libjansson.so.* /usr/lib/*/libasan.so.* \
        /usr/bin/cc /usr/bin/make /usr/bin/nm /usr/bin/ld /usr/bin/ar /usr/bin/pkg-config; do
        set -- "$@" --ro-bind /dev/null "$(realpath "$file")"
    done
    # shellcheck disable=SC2086 # NOBODY is words.
    set -- $NOBODY "$@" env -i HOME="$PWD" COURSE_LOCATE=off
    exits 2 "$@" PATH=/usr/bin:/bin sh grader/setup/need.sh student
    has err 'micromamba create -y -f grader/setup/environment.yml'
    set -- "$@" PATH="$TOOLS/course/bin:/usr/bin:/bin"
    exits 0 "$@" sh grader/setup/need.sh student submit
    exits 0 "$@" sh grader/setup/compile.sh CFLAGS=-O0 build/grader build/grader-submit
    exits 0 "$@" make grade
    students_loop "$@" build/grader
    small_program 'volatile char *p = malloc(9); p[9] = 1;'
    exits 1 "$@" build/grader judge --file=small.c --tests=one
    has out 'outside a block from malloc'
    solve tromino/2-quadrants
    chown -R 65534:65534 exercises
    exits 0 "$@" build/grader submit --stage=tromino/2
    exits 0 "$@" gdb -batch -ex 'break main' -ex run build/warden
    has out 'Breakpoint 1, '
}

# Ubuntu

test_the_sandbox_holds_with_the_bubblewrap_of_ubuntu_22_04() {
    script bin/bwrap <<END
for word; do
    case \$word in
    --help) $(command -v bwrap) --help | grep -Ev -e '--(size|disable-userns|assert-userns)'; exit ;;
    --size | --disable-userns) echo "bwrap: Unknown option \$word" >&2; exit 1 ;;
    esac
done
exec $(command -v bwrap) "\$@"
END
    exits 1 bin/bwrap --disable-userns true
    here=$PWD
    (cd "$ROOT" && PATH=$here/bin:$PATH sh grader/class/tests/sandbox_test.sh) >log 2>&1
    has log 'ok a_program_reaches_nothing_outside_its_folder'
    has log 'ok processes_and_disk_are_limited'
    lacks log FAIL
}

test_apparmor_is_named_with_its_remedy_on_ubuntu_24_04() {
    echo 'echo "bwrap: setting up uid map: Permission denied" >&2; exit 1' | script bin/bwrap
    mkdir -p in/ann kernel
    cp "$ROOT/solutions/tromino/5-judge/main.c" in/ann
    # shellcheck disable=SC2016 # The inner shell expands it.
    set -- unshare --mount sh -ec 'mount -n --bind kernel /proc/sys/kernel; exec "$@"' - \
        env PATH="$PWD/bin:$PATH" "$ROOT/build/grader-class" class --submissions=in --out=graded \
        --stage=tromino/5
    echo 1 >kernel/apparmor_restrict_unprivileged_userns
    exits 2 "$@"
    has err 'sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict'
    has err 'Nothing was graded'
    echo 0 >kernel/apparmor_restrict_unprivileged_userns
    exits 2 "$@"
    has err 'the sandbox does not start here, for the reason above'
}

if [ $# -gt 0 ]; then
    SUITE=$WORK/chosen
    for part; do grep "^test_.*$part" "$0"; done >"$SUITE"
fi
run_tests | tee "$WORK/results"
passed=$(grep -c '^ok ' "$WORK/results")
failed=$(grep -Ec '^(FAIL|skip) ' "$WORK/results")
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
