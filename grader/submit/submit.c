// make submit: packs the work, reads the archive back as a class run does, and grades that.
#include "submit/submit.h"

#include "author/pack.h"
#include "base/files.h"
#include "class/placement.h"
#include "cli/subcommand.h"
#include "engine/course/skeleton.h"
#include "engine/grade.h"
#include "engine/run/scratch.h"
#include "engine/run/snapshot.h"
#include "report/report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ARCHIVE "build/submission.zip"

static void write_archive(const Submission *submission, const char *zip)
{
    char *folder = format("%s/packed", submission->scratch);
    for (size_t i = 0; i < submission->packed.count; i++) {
        const char *path = submission->packed.items[i];
        char *from = course_path(submission->home, "exercises/%s", path);
        char *to = format("%s/%s", folder, path);
        file_copy(from, to);
        free(to);
        free(from);
    }
    pack_folder(folder, "exercises/", zip);
    free(folder);
}

// Lays the archive out in @p work, and adds the class run's own notes to the remarks.
static void unpack(Submission *submission, const char *zip, const char *work)
{
    Student student = {0};
    list_add(&student.paths, zip);
    list_add(&student.labels, path_name(zip));
    Contents contents = contents_read(&student, &submission->assignment.file_names);
    Placement placement = placement_make(&submission->assignment, &contents);
    placement_write(&submission->assignment, &placement, work);
    list_extend(&submission->remarks, &placement.notes);
    placement_free(&placement);
    contents_free(&contents);
    list_free(&student.labels);
    list_free(&student.paths);
}

static void add_files(Page *page, const Submission *submission, const char *work)
{
    page_add(page, TONE_STRONG, ARCHIVE " holds");
    text_add(&page->text, "\n");
    const Assignment *assignment = &submission->assignment;
    size_t untouched = 0;
    for (size_t i = 0; i < submission->packed.count; i++) {
        const char *path = submission->packed.items[i];
        bool is_idle = false;
        for (size_t j = 0; j < assignment->slot_count; j++)
            if (strcmp(assignment->slots[j].path, path) == 0 && !ends_with(path, ".pdf"))
                is_idle =
                    stage_is_untouched(submission->home, assignment->slots[j].stage, work);
        untouched += is_idle;
        char *shown = printable_text(path, (size_t)-1);
        if (!is_idle)
            page_add(page, TONE_PLAIN, "  exercises/%s\n", shown);
        free(shown);
    }
    if (untouched > 0)
        page_add(page, TONE_PLAIN, "  %zu untouched skeleton%s\n", untouched,
                 plural(untouched));
}

// Rounded down, so that less than full marks never reads as full.
static double shown_points(double points)
{
    return floor(points * 100 + 1e-6) / 100;
}

static void add_stage(Page *page, const Submission *submission, const StageResult *graded)
{
    bool passed = graded->status == STATUS_PASSED;
    page_add(page,
             passed                                 ? TONE_GOOD
             : graded->status == STATUS_NOT_STARTED ? TONE_FAINT
                                                    : TONE_BAD,
             "  %-27s %-12s", graded->id, status_name(graded->status));
    page_add(page, TONE_PLAIN, "%g of %g points", shown_points(graded->score),
             graded->max_score);
    if (graded->blocked_by != NULL)
        page_add(page, TONE_PLAIN, ", until %s passes", graded->blocked_by);
    text_add(&page->text, "\n");
    // The student may never have seen this error at home.
    const Failure *failure = graded->failure;
    if (failure != NULL && failure->kind == FAILURE_COMPILE && failure->log != NULL) {
        List lines = list_split(failure->log, '\n');
        size_t first = 0;
        while (first < lines.count && strstr(lines.items[first], "error") == NULL)
            first++;
        if (lines.count > 0)
            page_add(page, TONE_PLAIN, "      It does not compile: %s\n",
                     lines.items[first < lines.count ? first : 0]);
        list_free(&lines);
    }
    const Stage *stage = course_stage(submission->original, graded->id);
    char *exercises = course_path(submission->home, "exercises");
    if (stage_awaits_writing(submission->original, stage, exercises))
        page_add(page, TONE_PLAIN, "      Its proof, %s, is not started (%g more points).\n",
                 stage->written_file, stage->written_points);
    else if (stage->written_file != NULL)
        page_add(page, TONE_PLAIN, "      An instructor marks its proof (%g more points).\n",
                 stage->written_points);
    free(exercises);
}

static void print_outcome(const Submission *submission, const Result *result)
{
    Page page = {.screen = screen_of_output()};
    char *exercises = course_path(submission->home, "exercises");
    add_files(&page, submission, exercises);
    free(exercises);
    if (submission->remarks.count > 0)
        page_add(&page, TONE_WARNING, "\nBefore you hand it in");
    for (size_t i = 0; i < submission->remarks.count; i++) {
        char *remark = printable_text(submission->remarks.items[i], (size_t)-1);
        text_add(&page.text, "\n");
        page_paragraph(&page, INDENT, remark);
        free(remark);
    }
    page_add(&page, TONE_STRONG, "\nOn the public tests it gets");
    text_add(&page.text, "\n");
    for (size_t i = 0; i < result->stage_count; i++)
        add_stage(&page, submission, &result->stages[i]);
    page_add(&page, TONE_PLAIN, "In all: %g of %g points\n", shown_points(result->score),
             result->max_score);
    if (!course_has_originals(submission->home))
        text_add(&page.text,
                 "\nThis is the whole course, which keeps no originals of its tests "
                 "and headers.\nIf you have changed one, the class's grade may differ.\n");
    text_add(&page.text,
             "\nNothing has been sent. Hand in " ARCHIVE " as your instructor asks.\n");
    fputs(page.text.data, stdout);
    free(page.text.data);
}

static int submit(const Course *course, const Arguments *arguments)
{
    const char *stages = argument(arguments, "stage", NULL);
    const char *compiler = argument(arguments, "cc", "cc");
    char *zip = course_path(course, ARCHIVE), *parent = course_path(course, "build/scratch");
    // A run that fails must not leave last week's archive to be handed in.
    tree_remove(zip);
    free(course_select(course, stages).stages);
    Submission submission = {.home = course, .scratch = scratch_make(parent)};
    char *root = format("%s/course", submission.scratch);
    char *work = format("%s/work", submission.scratch);
    submission.original = original_course(course, root);
    submission.assignment =
        assignment_make(submission.original, stages, compiler, &(PrivateTests){0});
    submission_gather(&submission);
    submission_survey(&submission);
    write_archive(&submission, zip);
    unpack(&submission, zip, work);
    submission_confine(&submission, work);

    // From a deeper scratch folder, a path with .. misses what it finds under make grade.
    char *deeper = format("%s/builds/of/class", submission.scratch);
    GradeOptions options = {.work = work,
                            .work_label = "exercises",
                            .tools = {.compiler = compiler, .scratch = deeper},
                            .exam.extent = EXAM_WHOLE};
    Result result = grade_stages(submission.original, submission.assignment.graded, &options);
    print_outcome(&submission, &result);

    result_free(&result);
    list_free(&submission.packed);
    list_free(&submission.named);
    list_free(&submission.remarks);
    assignment_free(&submission.assignment);
    course_free(submission.original);
    scratch_remove(submission.scratch);
    free(deeper);
    free(work);
    free(root);
    free(parent);
    free(zip);
    return EXIT_SUCCESS;
}

const Subcommand submit_subcommand = {
    .name = "submit",
    .summary = "Write " ARCHIVE ", and grade it as a class would.",
    .options = OPTIONS({"stage", "IDS", "stages or units, parted by commas; all if not given"},
                       {"cc", "COMMAND", "the C compiler; cc if not given"}),
    .run = submit};
