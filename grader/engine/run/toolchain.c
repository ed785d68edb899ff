#include "engine/run/toolchain.h"

#include "base/files.h"
#include "base/json.h"
#include "engine/run/scratch.h"
#include "warden/platform.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// A runtime that fails at random must not pass the trial by luck.
enum {
    SANITIZER_TRIALS = 8,
    COMPILER_STACK_MB = 64
};

static const Limits compiler_limits = {.time_ms = 20000, .memory_mb = 1024, .output_mb = 256};

void toolchain_add_flags(const Toolchain *toolchain, BuildKind build, List *line)
{
    if (build == BUILD_PLAIN) {
        list_add(line, "-O2");
        return;
    }
    // Unoptimized, so that no faulty access is optimized away before it is seen.
    LIST_ADD(line, "-O0", "-g1");
    if (toolchain->has_sanitizers)
        LIST_ADD(line, "-fsanitize=address,undefined", "-fno-sanitize-recover=all");
    if (build == BUILD_ZEROED)
        list_extend(line, &toolchain->zero_flags);
    else if (toolchain->fills_unset)
        list_add(line, "-ftrivial-auto-var-init=pattern");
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
                       .limits = compiler_limits,
                       .stack_mb = COMPILER_STACK_MB,
                       .is_build = true};
    Outcome outcome = process_run(&toolchain->launcher, &command);
    list_free(&settings);
    return outcome;
}

static bool succeeds(const Toolchain *toolchain, const char *scratch, const char *const *words)
{
    List line = {0}, environment = {0};
    list_add_all(&line, words);
    list_add(&environment, "ASAN_OPTIONS=detect_leaks=0");
    Outcome outcome = toolchain_run(toolchain, scratch, &line, &environment);
    bool succeeded = outcome_succeeded(&outcome);
    outcome_free(&outcome);
    list_free(&environment);
    list_free(&line);
    return succeeded;
}

#define COMPILES(...)                                                                          \
    succeeds(toolchain, scratch,                                                               \
             (const char *const[]){toolchain->compiler, "empty.c", __VA_ARGS__, NULL})

static json_t *ask_pkg_config(const char *question)
{
    List line = {0};
    LIST_ADD(&line, "pkg-config", question, "cunit");
    Text answer = {0};
    if (process_run_free(&line, "", &answer) != 0)
        fatal("pkg-config cannot find CUnit; install libcunit1-dev or its like");
    json_t *words = json_stringn(answer.data, strcspn(answer.data, "\n"));
    free(answer.data);
    list_free(&line);
    return words;
}

static bool sanitizers_work(const Toolchain *toolchain, const char *scratch, const char *linker)
{
    bool works = COMPILES("-fsanitize=address,undefined", "-o", "empty", linker);
    for (int i = 0; i < SANITIZER_TRIALS && works; i++)
        works = succeeds(toolchain, scratch, (const char *const[]){"./empty", NULL});
    return works;
}

static json_t *try_compiler(const Toolchain *toolchain)
{
    // GNU ld takes three times as long over the sanitizers' libraries.
    static const char fast_linker[] = "-fuse-ld=gold";
    static const char zero[] = "-ftrivial-auto-var-init=zero";
    static const char clang_consent[] =
        "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
    char *scratch = scratch_make(toolchain->scratch);
    char *source = format("%s/empty.c", scratch);
    file_write_text(source, "int main(void) { return 0; }\n");
    bool links_fast = sanitizers_work(toolchain, scratch, fast_linker);
    bool sanitizes = links_fast || sanitizers_work(toolchain, scratch, NULL);
    if (!sanitizes && !COMPILES("-o", "empty")) {
        scratch_remove(scratch);
        fatal("%s cannot compile an empty program", toolchain->compiler);
    }
    char *zero_flags = COMPILES("-fsyntax-only", zero) ? must_copy(zero)
                       : COMPILES("-fsyntax-only", zero, clang_consent)
                           ? format("%s %s", zero, clang_consent)
                           : must_copy("");
    json_t *abilities =
        json_pack("{s:b, s:s, s:s, s:o, s:o}", "sanitizers", sanitizes, "zero_flags",
                  zero_flags, "link_flags", links_fast ? fast_linker : "", "cunit_flags",
                  ask_pkg_config("--cflags"), "cunit_libraries", ask_pkg_config("--libs"));
    free(zero_flags);
    free(source);
    scratch_remove(scratch);
    return abilities;
}

static Digest identify(const char *compiler)
{
    Digest identity = {0};
    digest_add_text(&identity, compiler);
    struct stat status;
    if (stat(compiler, &status) == 0) {
        long long facts[] = {status.st_size, status.st_mtime, (long long)status.st_ino};
        digest_add(&identity, facts, sizeof facts);
    }
    char *linker = path_of_command("ld.gold");
    digest_add_text(&identity, linker);
    free(linker);
    // A wrapper stays the same file when the compiler behind it changes.
    List line = {0};
    LIST_ADD(&line, compiler, "--version");
    Text version = {0};
    process_run_free(&line, NULL, &version);
    digest_add_text(&identity, version.data);
    free(version.data);
    list_free(&line);
    return identity;
}

static List words_of(const json_t *abilities, const char *key)
{
    List pieces = list_split(json_text(abilities, key, ""), ' '), words = {0};
    for (size_t i = 0; i < pieces.count; i++)
        if (pieces.items[i][0] != '\0')
            list_add(&words, pieces.items[i]);
    list_free(&pieces);
    return words;
}

static void learn_abilities(Toolchain *toolchain)
{
    char *key = digest_hex(toolchain->identity);
    char *path = format("%s/compilers/%s.json", toolchain->cache, key);
    json_t *abilities = json_load_file(path, 0, NULL);
    if (abilities == NULL) {
        abilities = try_compiler(toolchain);
        // A lack is not remembered: the user may install the missing runtime next.
        if (json_is_true(json_object_get(abilities, "sanitizers")))
            json_save(path, abilities);
    }
    toolchain->has_sanitizers = json_is_true(json_object_get(abilities, "sanitizers"));
    toolchain->zero_flags = words_of(abilities, "zero_flags");
    toolchain->fills_unset = toolchain->zero_flags.count > 0;
    toolchain->link_flags = words_of(abilities, "link_flags");
    toolchain->cunit_flags = words_of(abilities, "cunit_flags");
    toolchain->cunit_libraries = words_of(abilities, "cunit_libraries");
    char *facts = json_pretty(abilities);
    digest_add_text(&toolchain->identity, facts);
    free(facts);
    json_decref(abilities);
    free(path);
    free(key);
}

Toolchain toolchain_find(const Course *course, const GradeOptions *options)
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
    learn_abilities(&toolchain);
    return toolchain;
}

void toolchain_free(Toolchain *toolchain)
{
    free(toolchain->compiler);
    free((char *)toolchain->launcher.warden);
    free(toolchain->scratch);
    free(toolchain->cache);
    list_free(&toolchain->zero_flags);
    list_free(&toolchain->link_flags);
    list_free(&toolchain->cunit_flags);
    list_free(&toolchain->cunit_libraries);
}
