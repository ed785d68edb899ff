build/programs/bench/grading_bench: $(call objects,grader/author/edit.c)
