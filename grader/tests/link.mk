build/programs/tests/skeleton_test: $(call objects,grader/author/listing.c)
