#include "engine/run/toolchain.h"

#include "base/files.h"
#include "base/spawn.h"
#include "engine/run/cache.h"
#include "engine/run/dialect.h"
#include "engine/run/scratch.h"
#include "warden/platform.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SANITIZERS "-fsanitize=address,undefined"
#define BUT_NO_LEAKS " but no leaks"

enum {
    // A runtime that fails at random must not pass the trial by luck.
    SANITIZER_TRIALS = 8,
    // More than the largest program of the course takes, with clang's sanitizers linked in.
    SPARE_BYTES = 4 << 20
};

// What gcc's -Wall -Wextra has, and clang's lacks. Correct programs often draw these from clang.
#define MAYBE_UNSET "-Wconditional-uninitialized"
#define FALLS_THROUGH "-Wimplicit-fallthrough"

// What is remembered of a compiler: a line of flags for each.
enum {
    HAS_SANITIZERS,
    LINK_FLAGS,
    ZERO_FLAGS,
    CUNIT_FLAGS,
    CUNIT_LIBRARIES,
    DOUBT_FLAGS,
    ABILITY_COUNT
};

bool warning_is_doubt(const char *warning)
{
    return ends_with(warning, "[" MAYBE_UNSET "]") || ends_with(warning, "[" FALLS_THROUGH "]");
}

bool toolchain_has(const Toolchain *toolchain, BuildKind build)
{
    return !builds[build].is_sanitized || toolchain->has_sanitizers;
}

void toolchain_add_flags(const Toolchain *toolchain, BuildKind build, List *line)
{
    list_add_all(line, builds[build].flags);
    if (builds[build].fill == FILL_ZEROS)
        list_extend(line, &toolchain->zero_flags);
    else if (builds[build].fill == FILL_GARBAGE && toolchain->zero_flags.count > 0)
        list_add(line, "-ftrivial-auto-var-init=pattern");
}

bool tool_blames_source(const Outcome *outcome)
{
    const char *log = outcome->errors.data;
    // "file:12: error: ", and not "collect2: error: ".
    for (const char *at = log; (at = strstr(at, ": error: ")) != NULL; at++) {
        const char *number = at;
        while (number > log && isdigit((unsigned char)number[-1]))
            number--;
        if (number < at && number > log && number[-1] == ':')
            return true;
    }
    return outcome->report.ending == END_CPU || outcome->report.ending == END_MEMORY;
}

const char *tool_blames_machine(const Outcome *outcome)
{
    static const int errors[] = {ENOSPC, EDQUOT, EIO, EROFS, ENOMEM, EAGAIN, EMFILE, ENFILE};
    static const char *const phrases[] = {"cannot execute", "unable to execute command: Killed",
                                          "Killed signal", "terminated with signal"};
    for (size_t i = 0; i < COUNT_OF(errors) + COUNT_OF(phrases); i++) {
        const char *words =
            i < COUNT_OF(errors) ? strerror(errors[i]) : phrases[i - COUNT_OF(errors)];
        if (strstr(outcome->errors.data, words) != NULL)
            return words;
    }
    return outcome->report.ending == END_SIGNALED ? strsignal(outcome->report.code) : NULL;
}

Outcome toolchain_run(const Toolchain *toolchain, const char *scratch, const List *line,
                      const List *environment)
{
    List settings = {0};
    list_addf(&settings, "TMPDIR=%s", scratch);
    if (environment != NULL)
        list_extend(&settings, environment);
    Command command = {.arguments = line,
                       .environment = &settings,
                       .scratch = scratch,
                       .folder = ".",
                       .limits = {.time_ms = 20000,
                                  .idle_ms = 20000,
                                  .memory_mb = 1024,
                                  .stack_mb = 64,
                                  .output_mb = 256},
                       .is_build = true};
    Outcome outcome = process_run(&toolchain->launcher, &command);
    if (!outcome_succeeded(&outcome) && !tool_blames_source(&outcome) &&
        outcome.report.ending <= END_SIGNALED) {
        outcome_free(&outcome);
        outcome = process_run(&toolchain->launcher, &command);
    }
    list_free(&settings);
    return outcome;
}

// A folder with an empty program, for finding out what works.
typedef struct {
    const Toolchain *toolchain;
    char *scratch;
    char *complaint; // That of the last failure.
    bool looks_for_leaks;
} Tryout;

static Tryout tryout_open(const Toolchain *toolchain)
{
    Tryout tryout = {.toolchain = toolchain, .scratch = scratch_make(toolchain->scratch)};
    char *source = format("%s/empty.c", tryout.scratch);
    // It does just enough to need the sanitizers' runtimes, which may be of another version.
    file_write_text(source, "int main(int count, char **words)\n"
                            "{ return words[count - 1][0] == 0; }\n");
    free(source);
    return tryout;
}

static void tryout_close(Tryout *tryout)
{
    scratch_remove(tryout->scratch);
    free(tryout->complaint);
}

// A full disk must not pass for a compiler that lacks something.
static void need_room(const Tryout *tryout)
{
    char *path = format("%s/spare", tryout->scratch), *zeros = must_alloc(SPARE_BYTES, 1);
    if (!file_try_write(path, zeros, SPARE_BYTES, false))
        fatal("cannot write in %s: %s", tryout->toolchain->scratch, strerror(errno));
    tree_remove(path);
    free(zeros);
    free(path);
}

static bool succeeds(Tryout *tryout, const char *const *words)
{
    List line = {0}, environment = {0};
    list_add_all(&line, words);
    list_addf(&environment, "ASAN_OPTIONS=detect_leaks=%d", tryout->looks_for_leaks);
    Outcome outcome = toolchain_run(tryout->toolchain, tryout->scratch, &line, &environment);
    bool succeeded = outcome_succeeded(&outcome);
    if (!succeeded) {
        need_room(tryout);
        free(tryout->complaint);
        tryout->complaint = printable(outcome.errors.data, outcome.errors.length, 600);
        if (words[1] != NULL && tool_blames_machine(&outcome) != NULL)
            fatal("%s cannot work: %s\n%s", words[0], tool_blames_machine(&outcome),
                  tryout->complaint);
    }
    outcome_free(&outcome);
    list_free(&environment);
    list_free(&line);
    return succeeded;
}

#define COMPILES(tryout, ...)                                                                  \
    succeeds(tryout, (const char *const[]){(tryout)->toolchain->compiler, "empty.c",           \
                                           __VA_ARGS__, NULL})

static bool runs(Tryout *tryout, int times)
{
    while (times > 0 && succeeds(tryout, (const char *const[]){"./empty", NULL}))
        times--;
    return times == 0;
}

void toolchain_check(const Toolchain *toolchain)
{
    Tryout tryout = tryout_open(toolchain);
    need_room(&tryout);
    if (!COMPILES(&tryout, "-o", "empty", toolchain->has_sanitizers ? SANITIZERS : NULL) ||
        !runs(&tryout, 1))
        fatal("%s no longer makes a program that runs. If it was changed, make clean has it "
              "tried afresh.\n%s",
              toolchain->compiler, tryout.complaint);
    tryout_close(&tryout);
}

// Apple's ASan aborts when it is asked for leaks, and so does any other under an emulator.
static const char *sanitizers_on_offer(Tryout *tryout)
{
    tryout->looks_for_leaks = true;
    bool finds_leaks = runs(tryout, 1);
    tryout->looks_for_leaks = false;
    return finds_leaks ? SANITIZERS : SANITIZERS BUT_NO_LEAKS;
}

static char *ask_pkg_config(const char *question)
{
    List line = {0};
    LIST_ADD(&line, "pkg-config", question, "cunit");
    Text answer = {0};
    if (spawn_run(&line, "", &answer) != 0)
        fatal("pkg-config cannot find CUnit; install libcunit1-dev or its like");
    answer.data[strcspn(answer.data, "\n")] = '\0';
    // A library outside the system's folders must also be found when the program starts.
    answer.length = strlen(answer.data);
    List words = list_words(answer.data);
    for (size_t i = 0; i < words.count; i++)
        if (starts_with(words.items[i], "-L"))
            text_addf(&answer, " -Wl,-rpath,%s", words.items[i] + strlen("-L"));
    list_free(&words);
    list_free(&line);
    return answer.data;
}

static char *try_compiler(const Toolchain *toolchain)
{
    // GNU ld takes three times as long over the sanitizers' libraries.
    static const char gold[] = "-fuse-ld=gold";
    static const char zero[] = "-ftrivial-auto-var-init=zero";
    static const char consent[] =
        "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
    Tryout tryout = tryout_open(toolchain);
    bool has_gold =
        COMPILES(&tryout, SANITIZERS, "-o", "empty", gold) && runs(&tryout, SANITIZER_TRIALS);
    bool sanitizes = has_gold || (COMPILES(&tryout, SANITIZERS, "-o", "empty") &&
                                  runs(&tryout, SANITIZER_TRIALS));
    if (!sanitizes && !COMPILES(&tryout, "-o", "empty"))
        fatal("%s cannot compile an empty program\n%s", toolchain->compiler, tryout.complaint);
    const char *sanitizers = sanitizes ? sanitizers_on_offer(&tryout) : "";
    bool fills = COMPILES(&tryout, "-fsyntax-only", zero);
    bool needs_consent = !fills && COMPILES(&tryout, "-fsyntax-only", zero, consent);
    bool doubts = COMPILES(&tryout, "-fsyntax-only", "-Werror", MAYBE_UNSET);
    tryout_close(&tryout);
    char *flags = ask_pkg_config("--cflags"), *libraries = ask_pkg_config("--libs");
    char *abilities = format("%s\n%s\n%s %s\n%s\n%s\n%s\n", sanitizers, has_gold ? gold : "",
                             fills || needs_consent ? zero : "", needs_consent ? consent : "",
                             flags, libraries, doubts ? MAYBE_UNSET " " FALLS_THROUGH : "");
    free(flags);
    free(libraries);
    return abilities;
}

// Those of @p flags that the compiler takes, on one line.
static void try_flags(Tryout *tryout, const char *const *flags, Text *taken)
{
    for (; *flags != NULL; flags++)
        if (COMPILES(tryout, "-fsyntax-only", "-Werror", *flags))
            text_addf(taken, "%s ", *flags);
    text_add(taken, "\n");
}

static void learn_dialect(Toolchain *toolchain)
{
    CacheEntry entry = {toolchain->cache, "compilers", ".dialect", .name = toolchain->identity};
    for (const char *const *flag = dialect_flags; *flag != NULL; flag++)
        digest_add_text(&entry.sources, *flag);
    Text taken = {.data = cache_read(entry, NULL)};
    if (taken.data == NULL) {
        Tryout tryout = tryout_open(toolchain);
        try_flags(&tryout, dialect_flags, &taken);
        try_flags(&tryout, dialect_sanitizer_flags, &taken);
        tryout_close(&tryout);
        cache_write(entry, taken.data, taken.length);
    }
    List lines = list_split(taken.data, '\n');
    toolchain->dialect_flags = list_words(lines.items[0]);
    toolchain->sanitizer_flags = list_words(lines.items[1]);
    list_free(&lines);
    free(taken.data);
}

void digest_add_tool(Digest *digest, const char *path)
{
    digest_add_text(digest, path);
    struct stat status;
    if (path != NULL && stat(path, &status) == 0) {
        long long facts[] = {status.st_size, status.st_mtime, (long long)status.st_ino};
        digest_add(digest, facts, sizeof facts);
    }
}

static Digest identify(const char *compiler)
{
    Digest identity = {0};
    digest_add_tool(&identity, compiler);
    char *linker = path_of_command("ld.gold");
    digest_add_tool(&identity, linker);
    free(linker);
    // A wrapper stays the same file when the compiler behind it changes.
    List line = {0};
    LIST_ADD(&line, compiler, "--version");
    Text version = {0};
    spawn_run(&line, "", &version);
    digest_add_text(&identity, version.data);
    free(version.data);
    list_free(&line);
    return identity;
}

static void learn_abilities(Toolchain *toolchain)
{
    CacheEntry entry = {toolchain->cache, "compilers", ".flags", .name = toolchain->identity};
    char *abilities = cache_read(entry, NULL);
    if (abilities == NULL) {
        abilities = try_compiler(toolchain);
        // A lack is not remembered: the user may install the missing runtime next.
        if (starts_with(abilities, SANITIZERS))
            cache_write(entry, abilities, strlen(abilities));
    }
    List lines = list_split(abilities, '\n');
    List *const flags[ABILITY_COUNT] = {[LINK_FLAGS] = &toolchain->link_flags,
                                        [ZERO_FLAGS] = &toolchain->zero_flags,
                                        [CUNIT_FLAGS] = &toolchain->cunit_flags,
                                        [CUNIT_LIBRARIES] = &toolchain->cunit_libraries,
                                        [DOUBT_FLAGS] = &toolchain->doubt_flags};
    toolchain->has_sanitizers = lines.items[HAS_SANITIZERS][0] != '\0';
    toolchain->finds_leaks = strcmp(lines.items[HAS_SANITIZERS], SANITIZERS) == 0;
    for (int i = LINK_FLAGS; i < ABILITY_COUNT; i++)
        *flags[i] = list_words(lines.items[i]);
    digest_add_text(&toolchain->identity, abilities);
    list_free(&lines);
    free(abilities);
}

Toolchain toolchain_find(const Course *course, const ToolchainOptions *options)
{
    const char *name = options->compiler != NULL ? options->compiler : "cc";
    Toolchain toolchain = {
        .compiler = path_of_command(name),
        .launcher = {course_path(course, "build/warden"), options->jail},
        .scratch = options->scratch != NULL ? must_copy(options->scratch)
                                            : course_path(course, "build/scratch"),
        .cache = course_path(course, "build/cache"),
        .workers = options->workers > 0 ? options->workers : platform_core_count()};
    if (toolchain.compiler == NULL)
        fatal("the C compiler '%s' is not installed", name);
    toolchain.identity = identify(toolchain.compiler);
    learn_dialect(&toolchain);
    learn_abilities(&toolchain);
    return toolchain;
}

void toolchain_free(Toolchain *toolchain)
{
    free(toolchain->compiler);
    free((char *)toolchain->launcher.warden);
    free(toolchain->scratch);
    free(toolchain->cache);
    list_free(&toolchain->dialect_flags);
    list_free(&toolchain->sanitizer_flags);
    list_free(&toolchain->zero_flags);
    list_free(&toolchain->doubt_flags);
    list_free(&toolchain->link_flags);
    list_free(&toolchain->cunit_flags);
    list_free(&toolchain->cunit_libraries);
}
