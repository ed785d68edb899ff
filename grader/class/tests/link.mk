build/programs/class/tests/placement_test: \
	$(call objects,$(addprefix grader/class/,assignment.c contents.c placement.c private_tests.c \
		file_kinds.c headers.c reference.c student.c))
build/programs/class/tests/workspace_test: $(call objects,grader/class/workspace.c)
