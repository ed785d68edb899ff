# shellcheck shell=sh
# What the class's suites share.
. grader/tests/lib.sh
STAGE=tromino/5-judge
GRADER=$ROOT/build/grader-class

# Asks bubblewrap itself, so that a fault in the grader's jail is not taken for a reason to skip.
needs_sandbox() {
    set -- bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc true
    if [ "$(id -u)" = 0 ]; then set -- setpriv --reuid=65534 --regid=65534 --clear-groups "$@"; fi
    reason=$("$@" 2>&1) || skip "bubblewrap does not work here: $reason"
}

# Grades ./in into ./graded, and fails on a nonzero exit. Usage: grade_class [OPTION...]
grade_class() {
    exits 0 "$GRADER" class --submissions=in --out=graded --stage=$STAGE "$@"
}

# Hands in standard input as a student's program. Usage: hand_in NAME
hand_in() {
    mkdir -p "in/$1/exercises/$STAGE"
    cat >"in/$1/exercises/$STAGE/main.c"
}

# A correct program that first runs some statements, on the sample input only.
# Usage: program STATEMENTS
program() {
    cat <<END
#define _GNU_SOURCE
#include <fcntl.h>
#include <net/if.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
static int board[256][256], tiles;
static void tile(int top, int left, int side, int row, int column)
{
    int half = side / 2, number = side > 1 ? ++tiles : 0;
    for (int i = 0; i < 4 && side > 1; i++) {
        int t = top + i / 2 * half, l = left + i % 2 * half, r = row, c = column;
        if (r < t || r >= t + half || c < l || c >= l + half)
            board[r = top + half - 1 + i / 2][c = left + half - 1 + i % 2] = number;
        tile(t, l, half, r, c);
    }
}
int main(void)
{
    int k, r, c;
    if (scanf("%d %d %d", &k, &r, &c) != 3)
        return 1;
    if (k == 2 && r == 2 && c == 3) {
        $1
    }
    tile(0, 0, 1 << k, r - 1, c - 1);
    for (int i = 0; i < 1 << 2 * k; i++)
        printf("%d%c", board[i >> k][i % (1 << k)], (i + 1) % (1 << k) ? ' ' : '\n');
    return 0;
}
END
}

# A student's total in ./graded. Usage: total NAME
total() {
    sed -n "s/^$1,.*,//p" graded/gradebook.csv
}

# The verdict of a student's first judge test. Usage: first_verdict NAME
first_verdict() {
    sed -n 's/.*"verdict": "\([A-Z]*\)".*/\1/p' "graded/results/$1.json" | head -n 1
}
