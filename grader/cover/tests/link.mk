# The solutions that the tests of this unit call.
COVER_LINKS := $(call objects,solutions/cover/3-dancing-links/*.c)
COVER_BITSETS := $(call objects,solutions/cover/7-bitsets/*.c) $(COVER_LINKS)

build/programs/cover/tests/agreement_test: $(COVER_BITSETS) \
	$(call objects,solutions/cover/1-model/*.c solutions/cover/2-algorithm-x/*.c)
build/programs/cover/tests/solver_test: $(COVER_BITSETS)

# The reference of cover/7 as a program, for solver_flags_test.sh and the benchmark.
build/programs/cover/solver: $(call objects,exercises/cover/7-bitsets/main.c) $(COVER_BITSETS) \
		build/obj/core.a
	$(call link)
tests benches: build/programs/cover/solver
