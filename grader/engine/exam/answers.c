#include "engine/exam/answers.h"

#include "engine/exam/exam.h"
#include "engine/run/languages.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOG_LIMIT = 1500
};

// Returns why the reference cannot be trusted, or null.
static char *run_reference(const Exam *exam, JudgeTests *tests, List *notes)
{
    const Program *program = exam->program;
    const char *label = program->snapshot->files[0].label;
    if (program->error_log != NULL)
        return format("the reference %s does not compile:\n%s", label, program->error_log);
    bool is_contradicted = false;
    for (JudgeTest *test = tests->tests; test < tests->tests + tests->count; test++) {
        Trial *trial = trial_run(program, exam->stage->problem, &test->test,
                                 (RunOrder){.limits = exam_limits(exam, test->time_ms)});
        Judgement judgement = trial->judgement;
        bool lacks_answer = test->test.answer == NULL;
        if (lacks_answer)
            test->test.answer = unix_text(trial->output);
        trial_free(trial);
        if (judgement.verdict == VERDICT_AC || judgement.verdict == VERDICT_BAD_INPUT)
            continue;
        if (lacks_answer ||
            (judgement.verdict != VERDICT_WA && judgement.verdict != VERDICT_PE))
            return format("the reference %s fails on test %s. %s", label, test->name,
                          judgement.message);
        if (!is_contradicted)
            list_addf(notes,
                      "The reference %s contradicts the stored answer of test %s, so the "
                      "answers that it supplies may be wrong.",
                      label, test->name);
        is_contradicted = true;
    }
    return NULL;
}

void answers_supply(const Course *course, const Stage *stage, const char *path,
                    const ToolchainOptions *tools, JudgeTests *tests, List *notes)
{
    Snapshot snapshot = snapshot_file(course, path);
    Toolchain toolchain = toolchain_find(course, tools);
    Program program = program_open(&toolchain, &snapshot, language_of(&snapshot));
    program_build(&program, 1U << BUILD_PLAIN);
    char *trouble = run_reference(&(Exam){.program = &program, .stage = stage}, tests, notes);
    program_close(&program);
    toolchain_free(&toolchain);
    snapshot_free(&snapshot);
    if (trouble != NULL)
        fatal("%s", printable_text(trouble, LOG_LIMIT));
}
