#!/bin/sh
# Prints the reference of tromino/5 with the lesson's fast printer pasted in, as a student would
# paste it. Run it from the course's root.
set -eu
cat lessons/tromino/examples/fast_printer.c
sed -e '/^static void print_floor/,/^}/d' \
    -e 's/print_floor(&floor)/print_numbers(floor.side, floor.number)/' \
    solutions/tromino/5-judge/main.c
