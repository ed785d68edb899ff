#!/bin/sh
# Programs that go wrong in every way get a clear verdict. Each ends by itself in the end.
. grader/tests/judging.sh

test_code_that_does_not_compile() {
    judge_main 'return 0'
    all_are CE
    exits 1 "$ROOT/build/grader" judge --file=main.c
    has out 'main.c:9:'
    has out 'expected'
}

test_an_endless_loop() {
    slow
    judge_main 'while (clock() < 20 * CLOCKS_PER_SEC) {}'
    all_are TLE
    has out 'still computing'
}

test_a_sleep() {
    judge_main 'sleep(30);'
    all_are TLE
    has out 'sleeps or waits'
}

test_a_wait_for_more_input_meets_its_end() {
    judge_main 'int n; while (scanf("%d", &n) == 1) {}'
    all_are PE
}

test_endless_output() {
    judge_main 'for (int i = 0; i < 9000000; i++) puts("1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1");'
    all_are OLE
}

test_endless_recursion() {
    judge_main 'return deeper(0);' \
        'int deeper(int n) { volatile char a[4000]; a[0] = 1; return n > 200000 ? 0 : deeper(n + 1) + a[0]; }'
    all_are MLE
    needs_sanitizers
    has out 'does not reach its base case'
}

test_a_memory_hog() {
    judge_main 'volatile char *p = malloc(600 << 20); for (int i = 0; i < 600 << 20; i += 4096) p[i] = 1;'
    all_are MLE
}

test_a_request_that_no_machine_can_meet_is_not_a_crash() {
    judge_main 'volatile char *p = malloc((size_t)1 << 50); p[0] = 1;'
    needs_sanitizers
    all_are MLE
}

test_an_early_exit() {
    judge_main 'exit(0);'
    all_are PE
    has out '"mistakes": []'
}

test_binary_output_never_reaches_the_terminal() {
    judge_main 'printf("\033[2J\377\376 1 1 1"); for (int i = 1; i < 256; i++) putchar(i);'
    all_are PE
    for format in text junit; do
        exits 1 "$ROOT/build/grader" judge --file=main.c --format=$format
        same "$(LC_ALL=C tr -d '\t\n -~\200-\375' <out | wc -c | tr -d ' ')" 0
    done
    judge_main 'putchar(0);'
    has out 'not text'
}

test_a_crash_names_its_line_and_cause() {
    judge_main 'int *volatile nowhere = NULL;
return *nowhere;'
    all_are RE
    needs_sanitizers
    same "$(values file out) $(values line out)" 'main.c 10'
    has out 'null pointer'
}

test_a_crash_lists_its_callers() {
    judge_main 'return deeper(4);' 'int deeper(int n) { char *volatile p = malloc(4);
return p[n]; }'
    "$ROOT/build/grader" judge --file=main.c >out || true
    needs_sanitizers
    has out 'Your calls, innermost first: main.c:12, main.c:9'
    lacks out main.c:11
}

test_a_leak_is_not_called_free_when_memory_runs_out() {
    slow
    reference_after 'int k; if (scanf("%d", &k) != 1) exit(1); rewind(stdin);
for (int i = 0; i < (k < 8 ? 9 : 80000); i++) { volatile char *p = malloc(4096); p[0] = 1; }'
    exits 1 "$ROOT/build/grader" judge --file=main.c
    needs_leak_reports
    has out 'never freed'
    has out 'may be why memory runs out'
}

test_a_memory_error_fails_a_right_answer() {
    reference_after 'char *volatile p = malloc(8); volatile char c = p[8]; (void)c; free(p);'
    "$ROOT/build/grader" judge --file=main.c --format=json >out || true
    needs_sanitizers
    all_are RE
    same "$(values score out) $(values line out)" '0 0 4'
}

test_leaks_warnings_and_standard_error_cost_nothing() {
    reference_after 'int unused; for (int i = 0; i < 9; i++) { void *volatile p = malloc(9); (void)p; }
fputs("x.c:1:1: runtime error: ERROR: AddressSanitizer: SEGV\n", stderr);'
    exits 0 "$ROOT/build/grader" judge --file=main.c
    has out '12 of 12 points'
    has out 'unused variable'
}

test_a_bug_at_any_cell_beside_the_center_is_caught() {
    slow
    for cell in '0 0' '0 1' '1 0' '1 1'; do
        reference_after "int k, r, c;
if (scanf(\"%d %d %d\", &k, &r, &c) != 3 || (k > 1 && r == (1 << k) / 2 + ${cell% *} && c == (1 << k) / 2 + ${cell#* })) exit(1);
rewind(stdin);"
        exits 1 "$ROOT/build/grader" judge --file=main.c --format=json
        has out '"AC"'
    done
}

test_a_time_out_gets_a_second_run() {
    slow
    reference_after "unsigned sleep(unsigned); if (remove(\"$PWD/once\") == 0) sleep(9);"
    touch once
    exits 0 "$ROOT/build/grader" judge --file=main.c
    [ ! -e once ] || fail 'it never slept'
}

test_line_ends_and_a_byte_order_mark_change_nothing() {
    { printf '\357\273\277' && sed 's/$/\r/' "$REFERENCE"; } >"my \$HOME's -file.c"
    exits 0 make -s -C "$ROOT" judge FILE="$PWD/my \$HOME's -file.c"
    has out '12 of 12 points'
}

test_files_that_cannot_be_judged() {
    exits 2 "$ROOT/build/grader" judge --file=absent.c --format=json
    has out '"error": "there is no file absent.c"'
    touch notes.txt
    exits 2 "$ROOT/build/grader" judge --file=notes.txt
    has err 'cannot tell the language'
    printf '\377\376i\0n\0t\0' >wide.c
    exits 1 "$ROOT/build/grader" judge --file=wide.c
    has out 'save it as UTF-8'
    head -c 2000000 /dev/zero | tr '\0' ' ' >huge.c
    exits 1 "$ROOT/build/grader" judge --file=huge.c
    has out 'over the limit'
}

test_a_missing_toolchain_is_named() {
    mkdir bin
    for tool in cc as ld pkg-config; do ln -s "$(command -v $tool)" bin; done
    touch main.go
    exits 2 env PATH="$PWD/bin" "$ROOT/build/grader" judge --file=main.go
    has err "Go programs need 'go', which is not installed"
}

test_a_python_exception_names_its_line() {
    command -v python3 >/dev/null || skip 'python3 is not installed'
    printf 'def f():\n    return [][1]\nf()\n' >main.py
    exits 1 "$ROOT/build/grader" judge --file=main.py
    has out 'outside its list'
    has out 'main.py:2'
    echo 'def f(:' >main.py
    exits 1 "$ROOT/build/grader" judge --file=main.py --format=json
    all_are CE
}

test_without_sanitizers_it_says_so_and_grades() {
    printf '#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1 ;; esac\nexec cc "$@"\n' >plain-cc
    chmod +x plain-cc
    exits 0 "$ROOT/build/grader" grade --stage=tromino/2 --from=solutions --cc=./plain-cc
    has out 'Sanitizers do not work'
}

test_the_usual_greedy_fails_test_4_and_is_named() {
    exits 1 "$ROOT/build/grader" judge --format=json \
        --file="$ROOT/grader/tromino/corpus/5-judge/greedy.usual.c"
    same "$(values verdict out | cut -d ' ' -f 1-4)" 'AC AC AC WA'
    same "$(values id out)" 'tromino/5-judge greedy'
}

run_tests
