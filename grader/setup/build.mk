# How the grader, its tools, tests and benchmarks are compiled. compile.sh runs this file.
# Each file is written under a draft name and then renamed, so that two builds at once, or an
# interrupted one, never leave half a file.
CC := cc
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
LANGUAGE := -std=c11 -fsigned-char -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE \
    -Igrader -Iexercises -Igrader/harness
PACKAGES := $(shell pkg-config --cflags jansson cunit; \
	for name in libarchive md4c libutf8proc; do pkg-config --silence-errors --cflags $$name; done)
CFLAGS := -O2
# A library outside the system's folders must also be found when the program starts.
RUN_PATH := -Wl,-rpath,
libraries = $(foreach flag,$(shell pkg-config --libs $1),$(flag) \
	$(patsubst -L%,$(RUN_PATH)%,$(filter -L%,$(flag))))
LIBRARIES := $(call libraries,jansson) -lm -ldl -pthread
CLASS_LIBRARIES = $(call libraries,libarchive md4c libutf8proc) -lcsv
CUNIT = $(call libraries,cunit)

# The second wildcard drops the pieces of a stray name with a space, such as "maze copy.c".
objects = $(patsubst %.c,build/obj/%.o,$(wildcard $(wildcard $1)))
drafted = mkdir -p $(@D) && $1 $@.$$$$ && mv -f $@.$$$$ $@
link = $(call drafted,$(CC) $(CFLAGS) $(filter %.o,$^) $(filter %.a,$^) $1 $(LIBRARIES) -o)

# A unit is a folder of grader/ that has judge tests. Each of its problems is a folder with a
# problem.c, and what they share lies beside those folders.
UNITS := $(patsubst %/cases/,%,$(wildcard grader/*/cases/))
UNIT_FOLDERS := $(UNITS) $(patsubst %/problem.c,%,$(wildcard $(UNITS:=/*/problem.c)))
UNIT_SOURCES := $(wildcard grader/stock/*.c $(UNIT_FOLDERS:=/*.c) $(UNIT_FOLDERS:=/mistakes/*.c))
FIGURE_SOURCES := $(wildcard $(UNITS:=/figures/*.c))
CORE := $(call objects,$(foreach d,base draw unit engine engine/* report,grader/$d/*.c) \
	grader/warden/platform.c grader/cli/subcommand.c $(UNIT_SOURCES) \
	exercises/given/*.c $(UNITS:grader/%=exercises/%/given/*.c)) build/obj/registry/units.o
STUDENT_SOURCES := $(filter-out %/subcommand.c,$(wildcard grader/cli/*.c))
CLASS_SOURCES := $(filter-out grader/class/tests/% grader/class/bench/%,$(wildcard grader/class/*.c grader/class/*/*.c))
# Students build this, so it links no library but libarchive. author/copy.c has the same list.
SUBMIT_SOURCES := $(wildcard grader/submit/*.c) grader/author/pack.c $(patsubst %,grader/class/%.c, \
	assignment contents file_kinds headers placement private_tests reference)
AUTHOR_SOURCES := $(wildcard grader/author/*.c grader/export/*.c) $(FIGURE_SOURCES) \
	$(patsubst %,grader/class/%.c,file_kinds gradescope/brief private_tests reference term/moment \
	term/syllabus)

build/grader: $(call objects,$(STUDENT_SOURCES)) build/obj/registry/student.o \
		build/obj/core.a build/warden
	$(call link)
build/warden: $(call objects,grader/warden/*.c)
	$(call drafted,$(CC) $(CFLAGS) $^ -o)
build/grader-class: $(call objects,$(CLASS_SOURCES)) build/obj/registry/class.o build/obj/core.a
	$(call link,$(CLASS_LIBRARIES))
build/grader-author: $(call objects,$(AUTHOR_SOURCES)) build/obj/registry/author.o build/obj/core.a
	$(call link,$(CLASS_LIBRARIES))
build/grader-submit: $(call objects,$(SUBMIT_SOURCES)) build/obj/registry/submit.o build/obj/core.a
	$(call link,$(call libraries,libarchive))
build/obj/core.a: $(CORE)
	mkdir -p $(@D) && $(AR) qcs $@.$$$$ $^ && mv -f $@.$$$$ $@

# Lists of the problems, mistakes, figures and subcommands that the sources define. A folder
# is a prerequisite because deleting a file changes nothing else.
register = $(call drafted,sh grader/setup/registry.sh '$1' $(filter %.c,$^) >)
with_folders = $1 $(sort $(dir $1))
build/obj/registry/units.c: $(call with_folders,$(UNIT_SOURCES))
	$(call register,Problem Mistake)
build/obj/registry/student.c: $(call with_folders,$(STUDENT_SOURCES))
	$(call register,Subcommand)
build/obj/registry/submit.c: $(call with_folders,$(wildcard grader/submit/*.c))
	$(call register,Subcommand)
build/obj/registry/class.c: $(call with_folders,$(CLASS_SOURCES))
	$(call register,Subcommand)
build/obj/registry/author.c: $(call with_folders,$(AUTHOR_SOURCES))
	$(call register,Subcommand Figure)

compile = $(call drafted,$(CC) $(LANGUAGE) $(PACKAGES) $(WARNINGS) $(CFLAGS) $1 \
	-MMD -MP -MT $@ -MF $(@:.o=.d).$$$$ -c $< -o) && mv -f $(@:.o=.d).$$$$ $(@:.o=.d)
build/obj/registry/%.o: build/obj/registry/%.c
	$(call compile)
build/obj/solutions/%.o: solutions/%.c
	$(call compile,-Iexercises/$(*D))
build/obj/%.o: %.c
	$(call compile)

# Each *_test.c and *_bench.c is a program. The other sources beside them are their helpers,
# and a link.mk beside them may add prerequisites, such as the objects of solutions.
TEST_FOLDERS := grader/tests $(wildcard grader/*/tests)
BENCH_FOLDERS := grader/bench $(wildcard grader/*/bench)
programs = $(patsubst grader/%.c,build/programs/%,$(wildcard $1))
HELPERS := $(filter-out %_test.o %_bench.o,$(call objects,$(TEST_FOLDERS:=/*.c) $(BENCH_FOLDERS:=/*.c)))
build/obj/helpers.a: $(HELPERS)
	mkdir -p $(@D) && $(AR) qcs $@.$$$$ $^ && mv -f $@.$$$$ $@
build/programs/%_test: build/obj/grader/%_test.o build/obj/grader/harness/unit_test.o \
		build/obj/helpers.a build/obj/core.a
	$(call link,$(CUNIT) $(CLASS_LIBRARIES))
build/programs/%_bench: build/obj/grader/%_bench.o build/obj/helpers.a build/obj/core.a
	$(call link,$(CLASS_LIBRARIES))

TOOLS := build/grader build/grader-submit \
	$(if $(CLASS_SOURCES),build/grader-class) $(if $(AUTHOR_SOURCES),build/grader-author)
tests: $(TOOLS) $(call programs,$(TEST_FOLDERS:=/*_test.c))
benches: $(TOOLS) $(call programs,$(BENCH_FOLDERS:=/*_bench.c))
flags:
	@echo $(LANGUAGE) $(PACKAGES) $(WARNINGS)

.PHONY: tests benches flags
.SECONDARY:
include $(wildcard $(TEST_FOLDERS:=/link.mk) $(BENCH_FOLDERS:=/link.mk))
include $(shell find build/obj -name '*.d' 2>/dev/null)
