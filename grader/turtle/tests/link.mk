build/programs/turtle/tests/solver_test build/programs/turtle/tests/records_test \
build/programs/turtle/bench/lengths_bench: \
	$(filter-out %/main.o,$(call objects,solutions/turtle/*/*.c))
