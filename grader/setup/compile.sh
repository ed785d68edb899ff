#!/bin/sh
# Builds targets of build.mk on every core. Usage: compile.sh [VARIABLE=value...] TARGET...
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL
. grader/setup/homebrew.sh
[ -d build/obj ] || echo 'Building the grader. This happens once.'
make -s -r -j "$(getconf _NPROCESSORS_ONLN)" -f grader/setup/build.mk "$@" || {
    echo 'The grader does not build. If a file named above is in a folder called given, it is'
    echo 'ready-made: take it from a fresh copy of the course.'
    exit 2
}
