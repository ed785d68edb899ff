#!/bin/sh
# Builds targets of build.mk on every core. Usage: compile.sh [VARIABLE=value...] TARGET...
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL
[ -d build/obj ] || echo 'Building the grader. This happens once.'
exec make -s -r -j "$(getconf _NPROCESSORS_ONLN)" -f grader/setup/build.mk "$@"
