# The front door. `make help` lists the commands; build/grader does the work.
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := help

# Variables count only when typed on make's command line, and are passed on unexpanded.
TYPED := $(foreach v,$(.VARIABLES),$(if $(filter command,$(firstword $(origin $v))),$v))
KNOWN := STAGE FROM FILE CC FORMAT STRICT SANITIZE ARGS SVG YES UNITS ONLY PEER SUBMISSIONS OUT \
	ROSTER HEADINGS MARKS SEED PRIVATE PUBLIC SANDBOX JOBS FULL LADDER TESTS COMPARE REFERENCE TIME_MS \
	MEMORY_MB LOCATE TEST DEBUGGER SYLLABUS ASSIGNMENT MARKERS BLIND
unexport $(KNOWN)
MAKEOVERRIDES :=
quote = '$(subst ','\'',$1)'
typed = $(if $(filter $1,$(TYPED)),$(value $1))
option = $(if $(call typed,$1),--$2=$(call quote,$(value $1)))
options = $(foreach p,$1,$(call option,$(word 1,$(subst :, ,$p)),$(word 2,$(subst :, ,$p))))
PROGRAM = $(call options,STAGE:stage FROM:from FILE:file CC:cc)
REPORT = $(call options,FORMAT:format STRICT:strict LOCATE:locate)
FOLDER = $(call options,TESTS:tests COMPARE:compare REFERENCE:reference TIME_MS:time-ms \
	MEMORY_MB:memory-mb)
CLASS = $(call options,SUBMISSIONS:submissions OUT:out STAGE:stage ROSTER:roster MARKS:marks \
	HEADINGS:headings SEED:seed PRIVATE:private PUBLIC:public SANDBOX:sandbox JOBS:jobs CC:cc \
	LOCATE:locate SYLLABUS:syllabus ASSIGNMENT:assignment MARKERS:markers BLIND:blind)

# A typing error must not reset the wrong stage, or grade a class on the wrong tests.
COMMANDS := grade watch hint run debug show judge solution reset submit pdf docs new handout class export \
	test lint generate bench dist clean help
$(foreach goal,$(filter-out $(COMMANDS) build/grader,$(MAKECMDGOALS)), \
	$(error There is no command $(goal). Name a stage as in STAGE=tromino/3, or see make help))
$(foreach name,$(filter-out $(KNOWN) NO_COLOR,$(TYPED)), \
	$(call $(if $(filter reset submit class new export,$(MAKECMDGOALS)),error,warning),There is no variable $(name)))

# A handout's zip holds no file that a student edits. This lays out those that are missing.
ifneq ($(wildcard grader/edition/id.txt),)
$(if $(shell sh grader/setup/settle.sh </dev/null >&2 || echo failed), \
	$(error The handout could not be set up, for the reason above. Your work is as you left it))
endif

# Set-up keeps off standard input and output: they belong to the command that follows.
need = sh grader/setup/need.sh $1 </dev/null >&2
compile = sh grader/setup/compile.sh $(if $(call typed,CC),CC=$(call quote,$(value CC))) $1 \
	</dev/null >&2
whole_course = test -d solutions || \
	{ echo 'make $@ needs the solutions, and this copy has none.' >&2; exit 2; }
# The second wildcard drops the pieces of a stray name with a space, such as "maze copy.c".
SOURCES := $(wildcard $(wildcard grader/*/*.[ch] grader/*/*/*.[ch] grader/*/*/*/*.[ch] \
	exercises/given/*.[ch] exercises/*/given/*.[ch]))

build/grader: $(SOURCES) grader/setup/build.mk
	@$(call need,student)
	@$(call compile,$@)
	@touch $@

##@ For students
grade: build/grader ## grade your work [STAGE=id or unit] [FORMAT=text|json|junit] [STRICT=1]
	@build/grader grade $(PROGRAM) $(REPORT)
watch: build/grader ## grade again each time you save [STAGE=id]
	@build/grader watch $(PROGRAM) $(call options,LOCATE:locate)
hint: build/grader ## open one more hint [STAGE=id] [LADDER=number or word]
	@build/grader hint $(call options,STAGE:stage LADDER:ladder FROM:from LOCATE:locate CC:cc)
run: build/grader ## run on standard input [STAGE=id] [FILE=program] [ARGS=words] [SANITIZE=1]
	@build/grader run $(PROGRAM) $(call options,SANITIZE:sanitize ARGS:args TEST:test)
debug: build/grader ## open gdb or lldb on the failure that the report shows [STAGE=id] [FILE=program]
	@$(call need,debug)
	@build/grader debug $(PROGRAM) $(FOLDER) $(call options,LOCATE:locate DEBUGGER:debugger)
show: build/grader ## the same, drawn [STAGE=id] [FILE=program] [SVG=file]
	@build/grader show $(PROGRAM) $(call options,SVG:svg)
judge: build/grader ## judge a C, C++, Python or Go program: FILE=program [STAGE=id or TESTS=folder]
	@build/grader judge $(PROGRAM) $(REPORT) $(FOLDER)
solution: build/grader ## show the reference solution, after asking [STAGE=id] [YES=1]
	@build/grader solution $(call options,STAGE:stage YES:yes)
reset: build/grader ## back up your files and restore the skeleton [STAGE=id]
	@build/grader reset $(call options,STAGE:stage)
submit: build/grader ## pack your work as build/submission.zip, and grade that [STAGE=id or unit]
	@build/grader submit $(call options,STAGE:stage CC:cc)
pdf: build/grader ## make the lessons as PDFs, in build/pdf/
	@$(call need,pdf)
	@$(MAKE) -f grader/book/book.mk pdf >&2

##@ For instructors
docs: build/grader ## make the PDFs, and the site with its code reference in build/site/
	@$(call need,pdf docs)
	@$(MAKE) -f grader/book/book.mk docs >&2
new: build/grader ## lay out an exercise of your own: STAGE=unit/name [COMPARE=tokens|exact|1e-6]
	@$(whole_course)
	@build/grader new $(call options,STAGE:stage COMPARE:compare)
handout: build/grader ## make the students' copy [UNITS=tromino,turtle]
	@$(whole_course)
	@build/grader handout $(call options,UNITS:units)
class: build/grader ## grade a class: SUBMISSIONS=folder OUT=folder [SYLLABUS=json] [SEED=text]
	@$(whole_course)
	@build/grader class $(CLASS)
export: build/grader ## make packages for Gradescope, ICPC judges and testlib, in build/export/
	@$(whole_course)
	@build/grader export $(call options,STAGE:stage SEED:seed PRIVATE:private PUBLIC:public \
		SYLLABUS:syllabus ASSIGNMENT:assignment)

##@ For authors
test: build/grader ## test the grader and the course [ONLY=part of a suite's name] [FULL=1]
	@$(whole_course)
	@$(call need,class)
	@$(call compile,tests)
	@FULL=$(call quote,$(call typed,FULL)) sh grader/setup/built_in.sh \
		sh grader/tests/run.sh $(call quote,$(call typed,ONLY)) </dev/null
lint: build/grader ## check format, warnings, scripts and generated files
	@$(whole_course)
	@$(call need,class lint)
	@sh grader/setup/built_in.sh sh grader/setup/lint.sh </dev/null
generate: build/grader ## rewrite skeletons, figures and the lessons' listings
	@$(whole_course)
	@build/grader generate
bench: build/grader ## measure speed [ONLY=part of a name] [PEER=command of a DLX solver]
	@$(whole_course)
	@$(call need,class)
	@$(call compile,benches)
	@sh grader/bench/run.sh $(call quote,$(call typed,ONLY)) $(call quote,$(call typed,PEER))
dist: build/grader ## make the source archive, in build/dist/
	@$(whole_course)
	@build/grader dist
clean: ## delete build/; your work, hints and backups stay
	@rm -rf build
help: ## list these commands
	@awk -F ':.*## ' '/^##@/ { printf "%s%s\n", gap, substr($$0, 5); gap = "\n" } \
		/^[a-z]+:.*## / { printf "  make %-9s %s\n", $$1, $$2 }' Makefile
	@printf '%s\n' '' \
		'make run TEST=name runs one CUnit test alone, and shows all that it prints.' \
		'make judge FILE=program TESTS=folder uses your own X.in and X.out files. It takes' \
		'  COMPARE=tokens|exact|1e-6, REFERENCE=program, TIME_MS=2000 and MEMORY_MB=256.' \
		'LOCATE=off skips the search for the faulty line.' \
		'FROM=solutions makes grade, run and show use the reference solutions.'

.PHONY: $(COMMANDS)
