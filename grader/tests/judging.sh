# shellcheck shell=sh
# What the suites that judge made-up programs share.
. grader/tests/lib.sh

REFERENCE=$ROOT/solutions/tromino/5-judge/main.c

# Judges a program whose main has this body, and leaves the JSON in ./out.
judge_main() {
    printf '#include <%s.h>\n' stdio stdlib string time unistd >main.c
    printf 'int deeper(int n);\nint main(void)\n{\n%s\n}\n%s\n' "$1" "${2:-}" >>main.c
    exits 1 "$ROOT/build/grader" judge --file=main.c --format=json
}

# Writes the reference with some statements run before it, on line 4 of main.c.
reference_after() {
    printf '#include <stdio.h>\n#include <stdlib.h>\nstatic void before(void) {\n%s\n}\n' "$1" >main.c
    printf '#define main reference\n#include "reference.c"\n#undef main\n' >>main.c
    echo 'int main(void) { before(); return reference(); }' >>main.c
    cp "$REFERENCE" reference.c
}

all_are() {
    same "$(values verdict out | tr ' ' '\n' | sort -u)" "$1"
}
