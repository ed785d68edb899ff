// The Gradescope autograder: a copy of the course without solutions, and its brief.
#include "export/export.h"

#include "author/copy.h"
#include "author/pack.h"
#include "base/files.h"
#include "base/json.h"
#include "class/gradescope/brief.h"
#include "engine/run/scratch.h"

#include <stdlib.h>
#include <sys/stat.h>

// A stand-in is linked into the student's program, which on Gradescope has no sandbox.
static void warn_of_earlier_stages(Selection graded)
{
    List known = {0};
    for (size_t i = 0; i < graded.count; i++)
        list_add(&known, graded.stages[i]->id);
    for (size_t i = 0; i < graded.count; i++) {
        const Stage *stage = graded.stages[i];
        for (size_t j = 0; j < stage->use_count; j++) {
            if (!list_contains(&known, stage->uses[j]->id))
                fprintf(
                    stderr,
                    "On Gradescope no solution stands in for %s: students need their own.\n",
                    stage->uses[j]->id);
            list_add(&known, stage->uses[j]->id);
        }
    }
    list_free(&known);
}

static const Homework *find_homework(const Syllabus *syllabus, const char *id)
{
    const Homework *homework = id != NULL ? syllabus_find(syllabus, id) : NULL;
    if (homework != NULL)
        return homework;
    List ids = {0};
    for (size_t i = 0; i < syllabus->count; i++)
        list_add(&ids, syllabus->homework[i].id);
    fatal("an autograder grades one assignment. Give ASSIGNMENT= one of: %s",
          list_join(&ids, ", "));
}

ExportChoice export_choose(const Course *course, const Arguments *arguments)
{
    const char *path = argument(arguments, "syllabus", NULL);
    const char *id = argument(arguments, "assignment", NULL);
    const char *stages = argument(arguments, "stage", NULL);
    if (path == NULL && id != NULL)
        fatal("ASSIGNMENT needs SYLLABUS=file");
    if (path != NULL && stages != NULL)
        fatal("the syllabus sets the stages. Leave out STAGE, and name an ASSIGNMENT.");
    ExportChoice choice = {0};
    if (path != NULL) {
        choice.syllabus = syllabus_read(course, path);
        stages = find_homework(&choice.syllabus, id)->stage_names;
    }
    choice.stages = course_select(course, stages);
    choice.tests = (PrivateTests){
        .seed = argument(arguments, "seed", json_text(choice.syllabus.root, "seed", NULL)),
        .folder = argument(arguments, "private", choice.syllabus.private_tests),
        .drop_public =
            argument(arguments, "public", NULL) != NULL && !argument_is_on(arguments, "public"),
        .compiler = "cc"};
    private_tests_check(course, &choice.tests);
    if (path != NULL)
        warn_of_earlier_stages(choice.stages);
    return choice;
}

void export_choice_free(ExportChoice *choice)
{
    free(choice->stages.stages);
    syllabus_free(&choice->syllabus);
}

void export_gradescope(const Course *course, const ExportChoice *choice, const char *zip)
{
    char *parent = course_path(course, "build/scratch"), *draft = scratch_make(parent);
    char *copy = format("%s/course", draft);
    course_copy(course, choice->stages, COPY_FOR_AUTOGRADER, copy);
    brief_write(course, choice->stages, &choice->tests, copy);
    static const char *const scripts[][2] = {{"setup.sh", "setup.sh"},
                                             {"run_autograder.sh", "run_autograder"}};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        char *from = course_path(course, EXPORT_FILES "/%s", scripts[i][0]);
        char *to = format("%s/%s", draft, scripts[i][1]);
        file_copy(from, to);
        chmod(to, 0755);
        free(to);
        free(from);
    }
    pack_folder(draft, "", zip);
    free(copy);
    scratch_remove(draft);
    free(parent);
}
