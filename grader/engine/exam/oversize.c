// Only the compiler knows what `int board[SIDE][SIDE]` takes. So each declaration of an array is
// followed by a line that is wrong on purpose, and the complaint spells the size out in a type.
#include "engine/exam/oversize.h"

#include "base/c_tokens.h"
#include "base/files.h"

#include <stdlib.h>
#include <string.h>

#define MEGABYTE (1024.0 * 1024.0)
// Beyond this, addresses in a program's code do not reach its static data.
#define REACH (2048 * MEGABYTE)

typedef struct {
    const SourceFile *file;
    CToken name;
    double bytes;
} Array;

// The source with a question after each array. Question n is about `(*names)[n - 1]`.
static char *with_questions(const char *source, CToken **names, size_t *count)
{
    Text text = {0};
    size_t asked = 0;
    CToken before = {0}, token = c_token_first(source);
    for (CToken next; token.kind != C_END; before = token, token = next) {
        next = c_token_next(token);
        bool follows_type = c_token_is(before, "*") || c_token_is(before, ",") ||
                            c_token_is(before, ">") || c_token_is(before, "}") ||
                            (before.kind == C_WORD && !c_token_is(before, "return") &&
                             !c_token_is(before, "else"));
        if (token.kind == C_WORD && token.parentheses == 0 && follows_type &&
            c_token_is(next, "[")) {
            *names = must_resize(*names, *count + 1, sizeof **names);
            (*names)[(*count)++] = token;
        }
        if (!c_token_is(token, ";") || token.parentheses > 0)
            continue;
        text_add_bytes(&text, source, (size_t)(token.start + 1 - source));
        source = token.start + 1;
        for (; asked < *count; asked++)
            text_addf(&text, " char (*size_%zu)[%zu][sizeof(%.*s)] = 1.0;", asked, asked + 1,
                      (int)(*names)[asked].length, (*names)[asked].start);
    }
    text_add(&text, source);
    return text_take(&text);
}

static void measure_file(const Program *program, const SourceFile *file, Array *largest)
{
    CToken *names = NULL;
    size_t count = 0;
    char *text = with_questions(file->text, &names, &count), *folder = path_folder(file->path);
    char *path = format("%s/%s/sizes.%s", program->scratch, folder, path_name(file->path));
    List line = {0};
    LIST_ADD(&line, program->tool, program->language->standard, "-fsyntax-only", "-w", path);
    if (program->snapshot->home != NULL)
        LIST_ADD(&line, "-iquote", program->snapshot->home);
    if (count > 0) {
        file_write_text(path, text);
        Outcome outcome = toolchain_run(program->toolchain, program->scratch, &line, NULL);
        static const char type[] = "char (*)[";
        for (char *at = outcome.errors.data; (at = strstr(at, type)) != NULL;) {
            size_t number = strtoul(at + strlen(type), &at, 10);
            double bytes = starts_with(at, "][") ? strtod(at + 2, NULL) : 0;
            if (number - 1 < count && bytes > largest->bytes)
                *largest = (Array){file, names[number - 1], bytes};
        }
        outcome_free(&outcome);
    }
    list_free(&line);
    free(path);
    free(folder);
    free(text);
    free(names);
}

static Crash describe(const Array *array, long limit_mb)
{
    static const char *const units[] = {"MB", "GB", "TB", "PB"};
    double size = array->bytes / MEGABYTE;
    size_t unit = 0;
    for (; size >= 1024 && unit + 1 < COUNT_OF(units); unit++)
        size /= 1024;
    const char *cause = message_of("The array %.*s on line %d is too large: it takes %.4g %s, "
                                   "and the limit is %ld MB. Size "
                                   "it for the largest legal input.",
                                   (int)array->name.length, array->name.start, array->name.line,
                                   size, units[unit], limit_mb);
    return (Crash){.kind = CRASH_OUT_OF_MEMORY,
                   .cause = cause,
                   .file = array->file->label,
                   .line = array->name.line};
}

// The least size at which an array would explain a failure; 0 if none would. Pages that are
// never touched cost nothing, so a program with a large array can also just have a bug.
static double size_to_blame(Verdict verdict, CrashKind crash, double limit)
{
    if (verdict == VERDICT_MLE || (verdict == VERDICT_RE && (crash == CRASH_STACK_OVERFLOW ||
                                                             crash == CRASH_OUT_OF_MEMORY)))
        return limit;
    return verdict == VERDICT_RE && (crash == CRASH_NONE || crash == CRASH_BAD_POINTER) ? REACH
                                                                                        : 0;
}

// Finds the largest array the first time that it could matter.
static bool is_to_blame(const Exam *exam, double least, Array *array)
{
    const Snapshot *snapshot = exam->program->snapshot;
    if (least > 0 && array->bytes == 0) {
        array->bytes = 1;
        for (size_t i = 0; i < snapshot->count; i++)
            if (snapshot->files[i].owner != OWNER_COURSE && snapshot->files[i].parts != 0)
                measure_file(exam->program, &snapshot->files[i], array);
    }
    return least > 0 && array->bytes >= least;
}

void oversize_explain(Exam *exam)
{
    Program *program = exam->program;
    if (program->language->standard == NULL)
        return;
    long limit_mb = exam->stage->limits.memory_mb;
    double limit = (double)limit_mb * MEGABYTE;
    Array array = {0};
    // Whether it links depends on the linker, so that must not decide the verdict.
    bool cannot_link = program->error_log != NULL &&
                       strstr(program->error_log, "reloc") != NULL &&
                       is_to_blame(exam, limit, &array);
    if (cannot_link) {
        free(program->error_log);
        program->error_log = NULL;
    }
    for (size_t i = 0; i < exam->tests->count; i++) {
        JudgeRun *run = &exam->runs[i];
        CrashKind kind = run->sanitized != NULL ? run->sanitized->crash.kind : CRASH_NONE;
        if (cannot_link)
            run->plain = trial_new(&exam->tests->tests[i].test);
        else if (!is_to_blame(exam, size_to_blame(run->judgement.verdict, kind, limit), &array))
            continue;
        run->plain->crash = describe(&array, limit_mb);
        run->judgement = rejected(VERDICT_MLE, "%s", run->plain->crash.cause);
        run->plain->judgement = run->judgement;
    }
    for (UnitEvidence *run = exam->unit_runs; run < exam->unit_runs + exam->unit_count; run++) {
        if (!cannot_link &&
            !is_to_blame(exam, size_to_blame(run->ending, run->crash.kind, limit), &array))
            continue;
        run->crash = describe(&array, limit_mb);
        free(run->message);
        run->message = must_copy(run->crash.cause);
    }
}
