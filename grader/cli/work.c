#include "cli/work.h"

#include "base/files.h"
#include "cli/folder.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static bool shows_progress(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && terminal != NULL && strcmp(terminal, "dumb") != 0;
}

static void show_progress(void *context, const Stage *stage)
{
    (void)context;
    fprintf(stderr, CLEAR_LINE "Grading %s…", stage->id);
}

GradeOptions work_options(const Course *course, const Arguments *arguments)
{
    const char *from = argument(arguments, "from", "exercises");
    bool is_solutions = strcmp(from, "solutions") == 0;
    if (is_solutions && !course_has_solutions(course))
        fatal("this copy of the course has no solutions");
    char *work = is_solutions || strcmp(from, "exercises") == 0
                     ? course_path(course, "%s", from)
                     : must_copy(from);
    if (!is_folder(work))
        fatal("FROM must be solutions, or a folder laid out like exercises; there is no '%s'",
              from);
    return (GradeOptions){.work = work,
                          .work_label = from,
                          .tools.compiler = argument(arguments, "cc", NULL),
                          // A score that a program reads comes from every test.
                          .exam.extent =
                              strcmp(argument(arguments, "format", "text"), "text") == 0
                                  ? EXAM_UNTIL_TIME_OUT
                                  : EXAM_WHOLE,
                          .remember = argument(arguments, "file", NULL) == NULL,
                          .on_stage = shows_progress() ? show_progress : NULL};
}

void work_free(GradeOptions *options)
{
    if (options->on_stage != NULL)
        fputs(CLEAR_LINE, stderr);
    free((char *)options->work);
}

const Stage *work_stage(const Course *course, const Arguments *arguments)
{
    Selection selection = course_select(course, argument(arguments, "stage", NULL));
    const Stage *stage = selection.stages[selection.count - 1];
    if (selection.count > 1) {
        GradeOptions options = work_options(course, arguments);
        options.takes_any_result = true;
        Result result = grade_stages(course, selection, &options);
        work_free(&options);
        const StageResult *current = report_current_stage(&result);
        if (current != NULL)
            stage = course_stage(course, current->blocked_by != NULL ? current->blocked_by
                                                                     : current->id);
        result_free(&result);
    }
    free(selection.stages);
    return stage;
}

const Stage *work_standalone_stage(const Course *course, const Arguments *arguments)
{
    const char *name = argument(arguments, "stage", NULL);
    // Adding a plain stage must not change what a command without STAGE means.
    const Stage *first = NULL;
    for (size_t i = 0; name == NULL && i < course->stage_count; i++)
        if (list_contains(&course->stages[i].edit, "main.c") &&
            (first == NULL || (first->is_plain && !course->stages[i].is_plain)))
            first = &course->stages[i];
    return first != NULL ? first : course_stage(course, name);
}

void work_widen_stack(const Stage *stage)
{
    struct rlimit limit;
    rlim_t wanted = (rlim_t)(stage != NULL ? stage->limits.memory_mb : DEFAULT_MEMORY_MB) << 20;
    if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(RLIMIT_STACK, &limit);
    }
}
