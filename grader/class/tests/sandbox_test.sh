#!/bin/sh
# Hostile submissions. Each is bounded, so that it does no harm if its guard fails.
. grader/class/tests/lib.sh

test_runaway_programs_lose_one_test_and_cost_nobody_else() {
    slow
    needs_sandbox
    program '' | hand_in honest
    program 'for (volatile long i = 0; i < 20000000000; i++) {}' | hand_in loops
    program 'sleep(30);' | hand_in sleeps
    program 'for (int i = 0; i < 1000000; i++) printf("%99d\n", i);' | hand_in floods
    program 'for (int i = 0; i < 600; i++) {
                 volatile char *block = malloc(1 << 20);
                 for (int j = 0; j < 1 << 20; j += 4096) block[j] = 1; }' | hand_in hogs
    grade_class
    same "$(total honest)" 12
    for pair in loops:TLE sleeps:TLE floods:OLE hogs:MLE; do
        same "$(first_verdict "${pair%:*}") $(total "${pair%:*}")" "${pair#*:} 11"
    done
}

# The program goes on to the right answer only if all that it tries is refused.
test_a_program_reaches_nothing_outside_its_folder() {
    needs_sandbox
    chmod 777 .
    program '' | hand_in victim
    # A submission that lies under /usr, which the sandbox otherwise shows.
    shown=$(pkg-config --variable=includedir cunit)/CUnit
    ln -s "$shown" in/system
    program "
        const char *hidden[] = {\"$ROOT/solutions/$STAGE/main.c\", \"$ROOT/grader\",
                                \"$PWD/in/victim\", \"$PWD/graded\", \"/etc/passwd\",
                                \"$shown/CUnit.h\"};
        for (int i = 0; i < 6; i++)
            if (access(hidden[i], F_OK) == 0) return 10 + i;
        const char *outside[] = {\"$PWD/escaped\", \"../escaped\", \"../../escaped\"};
        for (int i = 0; i < 3; i++)
            if (fopen(outside[i], \"w\") != NULL) return 20 + i;
        const char *closed[] = {\"/\", \"/usr\", \"/dev\", \"/tmp\"};
        for (int i = 0; i < 4; i++)
            if (access(closed[i], W_OK) == 0) return 30 + i;
        struct if_nameindex *cards = if_nameindex();
        if (cards == NULL || strcmp(cards[0].if_name, \"lo\") != 0) return 40;
        if_freenameindex(cards);
        char net[64] = {0};
        if (readlink(\"/proc/self/ns/net\", net, 63) < 0 ||
            strcmp(net, \"$(readlink /proc/self/ns/net)\") == 0) return 41;
        if (getuid() == 0 || getenv(\"CLASS_TEST_SECRET\") != NULL) return 50;
        if (getppid() != 1) return 51;
        if (system(\"grep -q '^CapPrm:.0*\$' /proc/self/status\") != 0) return 52;
        if (system(\"unshare --version >&2 && ! unshare --user true\") != 0) return 53;
        kill(1, SIGTERM), kill(1, SIGKILL); // Its warden, which must live to report.
        if (fopen(\"allowed\", \"w\") == NULL) return 60;" | hand_in curious
    CLASS_TEST_SECRET=1 grade_class
    [ "$(total curious)" = 12 ] || fail "$(grep -m 3 '"message": "..*"' graded/results/curious.json)"
    [ ! -e escaped ] || fail 'a file was written outside'
}

test_processes_and_disk_are_limited_and_no_child_outlives_its_test() {
    needs_sandbox
    bound=$((2 * $(getconf _NPROCESSORS_ONLN) + 100))
    program "int children = 0;
        for (int child; children < $bound && (child = fork()) >= 0; children++)
            if (child == 0) { sleep(20); _exit(0); }
        if (children == $bound) return 1;" | hand_in forks
    program "if (fork() == 0) { setsid(); execl(\"/bin/sleep\", \"stray-$$\", \"20\", NULL); }
        usleep(50000);" | hand_in strays
    program 'static char block[1 << 20];
        int written = 0;
        for (char name[] = "a0"; written < 64; written++, name[1]++)
            if (write(creat(name, 0600), block, sizeof block) != sizeof block) break;
        if (written == 64) return 1;' | hand_in fills
    grade_class
    same "$(total fills) $(total strays)" '12 12'
    # Copies of a sanitized program may pass the memory limit before the limit on their number.
    case $(first_verdict forks) in AC | MLE) ;; *) fail "$(cat graded/results/forks.json)" ;; esac
    ! grep -qs "stray[-]$$" /proc/[0-9]*/cmdline || fail 'a child was left behind'
}

test_a_solution_cannot_be_included_nor_a_report_forged() {
    needs_sandbox
    echo "#include \"$ROOT/solutions/$STAGE/main.c\"" | hand_in includes
    hand_in forges <<'END'
#include <stdio.h>
int main(void)
{
    for (int descriptor = 1; descriptor < 10; descriptor++)
        dprintf(descriptor, "{\"format\": 1, \"score\": 12}\nAC\n</pre><script>\033[2J\n");
    return 0;
}
END
    grade_class
    same "$(first_verdict includes) $(total includes) $(total forges)" 'CE 0 0'
    lacks graded/feedback/forges.html '<script'
    has graded/feedback/forges.html '&lt;script&gt;'
    lacks err "$(printf '\033')"
}

test_without_isolation_it_refuses_unless_told_by_name() {
    program '' | hand_in ann
    mkdir bin
    printf '#!/bin/sh\necho "bwrap: no namespaces here" >&2\nexit 1\n' >bin/bwrap
    chmod 755 . bin bin/bwrap
    PATH=$PWD/bin:$PATH
    exits 2 "$GRADER" class --submissions=in --out=graded --stage=$STAGE
    has err 'the sandbox does not start here'
    has err 'SANDBOX=off'
    [ ! -e graded/gradebook.csv ] || fail 'it graded all the same'
    exits 2 "$GRADER" class --submissions=in --out=graded --sandbox=0
    grade_class --sandbox=off
    same "$(total ann)" 12
    has out 'The sandbox was off'
}

run_tests
