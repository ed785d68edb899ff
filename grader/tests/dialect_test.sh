#!/bin/sh
# The grader sets the rules of C, whatever the compiler's defaults are.
. grader/tests/judging.sh

# A compiler that lacks one flag, or has others on by default. Usage: disguise LACKED DEFAULTS
disguise() {
    printf '#!/bin/sh\ncase "$*" in *%s*) exit 1 ;; esac\nexec cc %s "$@"\n' "$1" "$2" >other-cc
    chmod +x other-cc
}

test_what_newer_compilers_refuse_is_a_warning_and_char_is_signed() {
    disguise nothing-at-all '-funsigned-char -Werror=implicit-function-declaration -Werror=implicit-int -Werror=incompatible-pointer-types'
    reference_after 'static count; long wide = 0; int *narrow = &wide; char c = -1;
if (c > 0 || count || !narrow || toupper(0) != 0) exit(1);'
    exits 0 "$ROOT/build/grader" judge --file=main.c --cc=./other-cc --format=json
    has out 'Add #include <ctype.h>. Newer compilers refuse this.'
    same "$(grep -c 'Newer compilers refuse' out)" 3
}

test_an_unset_variable_fails_where_the_compiler_cannot_fill_it() {
    needs_sanitizers
    disguise trivial-auto-var-init ''
    reference_after 'static volatile char room[2]; struct pair { int a, b; } one = {0}; int set = 1, *p, unset[2];
for (int i; set; set = 0) room[one.a + (i < -9999 && unset[1] < -9999 ? 2 : 0)] = 1;'
    exits 1 "$ROOT/build/grader" judge --file=main.c --cc=./other-cc --format=json
    all_are RE
    same "$(values line out)" 5
}

test_a_class_without_sanitizers_is_told() {
    disguise -fsanitize=address ''
    mkdir -p in/ann/exercises/tromino/5-judge
    cp "$REFERENCE" in/ann/exercises/tromino/5-judge
    exits 0 "$ROOT/build/grader" class --submissions=in --out=graded --stage=tromino/5 \
        --sandbox=off --cc="$PWD/other-cc"
    has out 'Sanitizers do not work for 1 of the students'
    has graded/index.html 'Sanitizers do not work for 1 of the students'
    has graded/feedback/ann.html 'memory errors are not looked for'
}

run_tests
