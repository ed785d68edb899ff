#!/bin/sh
# A call that misuses an instance ends the program, and names its own line and the cause.
. grader/tests/lib.sh

# Each misuse is on the line of its number, and the program makes the one that it is asked for.
cat >"$WORK/encoder.c" <<'END'
#include "cover/given/instance.h"
#include <stdlib.h>
#include <string.h>
int main(int argc, char **argv) {
    Instance in = {0}, empty = {0}, garbage;
    memset(&garbage, 0xFE, sizeof garbage);
    instance_add_primary(&in, "a");
    instance_add_secondary(&in, "b");
    switch (atoi(argv[argc - 1])) {
    case 10: return instance_add_option(&in, (int[]){0, 2}, 2);
    case 11: return instance_add_option(&in, (int[]){0, -1}, 2);
    case 12: return instance_add_option(&in, (int[]){1, 0, 1}, 3);
    case 13: return instance_add_option(&in, (int[]){0, -16843010}, 2);
    case 14: return instance_add_option(&in, (int[]){0}, -1);
    case 15: return instance_add_option(&empty, (int[]){0}, 1);
    case 16: return instance_add_primary(&in, "c");
    case 17: return instance_add_secondary(&in, "%s", "");
    case 18: return instance_add_primary(&garbage, "a");
    case 19: return instance_option(&in, 0).size;
    case 20: return instance_option(&in, instance_add_option(&in, (int[]){0}, 1) + 1).size;
    default: return (*instance_add_primary)(&in, "c");
    }
}
END
(cd "$WORK" && cc -I"$ROOT/exercises" -o encoder encoder.c "$ROOT/exercises/given/support.c" \
    "$ROOT/exercises/cover/given/instance.c")

# Usage: stops LINE CAUSE
stops() {
    exits 1 "$WORK/encoder" "$1"
    has err "encoder.c:$1: error: "
    has err "$2"
}

test_a_bad_option_names_its_line() {
    stops 10 'items[1] is 2, but the items added so far are numbered 0 to 1'
    stops 11 'items[1] is -1'
    stops 12 'item 1 (b) is in the option twice, at [0] and [2]'
    stops 13 'never set'
    stops 14 'the size -1'
    stops 15 'no items yet'
}

test_a_bad_item_names_its_line() {
    stops 16 'primary items first'
    stops 17 '1 to 255 bytes'
    stops 18 '= {0}'
}

test_an_option_that_is_not_there_names_its_line() {
    stops 19 'has no options'
    stops 20 'numbered 0 to 0'
}

test_a_call_through_a_pointer_is_not_given_another_line() {
    exits 1 "$WORK/encoder" 0
    has err 'primary items first'
    lacks err 'encoder.c'
}

run_tests
