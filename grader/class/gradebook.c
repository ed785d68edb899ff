#include "class/gradebook.h"

#include "base/files.h"
#include "base/json.h"
#include "class/result.h"
#include "class/sheet.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// What the results read so far agree on.
typedef struct {
    json_t *settings; // By stage: the `setting`, and the first file that had it.
    json_t *students; // By stem: a fingerprint of the result, and its file.
} Agreement;

Grade *gradebook_grade(const Gradebook *book, const Row *row, const Stage *stage)
{
    return &row->grades[stage - book->course->stages];
}

// Null if `value` is the first for `key`, or the same as the first; else the first's file.
static const char *disagrees_with(json_t *firsts, const char *key, const char *value,
                                  const char *path)
{
    const json_t *first = json_object_get(firsts, key);
    if (first != NULL)
        return strcmp(json_text(first, "value", ""), value) != 0 ? json_text(first, "path", "")
                                                                 : NULL;
    json_object_set_new(
        firsts, key, json_pack("{ss so}", "value", value, "path", json_string_nocheck(path)));
    return NULL;
}

static char *first_failed_test(const StageResult *graded)
{
    if (graded->failure != NULL && graded->failure->kind == FAILURE_COMPILE)
        return must_copy("does not compile");
    for (size_t i = 0; i < graded->unit_test_count; i++)
        if (!graded->unit_tests[i].passed)
            return replace_all(graded->unit_tests[i].name, "_", " ");
    for (size_t i = 0; i < graded->test_count; i++)
        if (!test_passed(&graded->tests[i]))
            return format("%s on test %s", verdict_code(graded->tests[i].verdict),
                          graded->tests[i].name);
    return NULL;
}

// A result from before proofs had fingerprints has only the text.
static char *proof_id(const StageResult *graded)
{
    Digest digest = {0};
    digest_add_text(&digest, graded->proof);
    return graded->proof_id != NULL ? must_copy(graded->proof_id) : digest_hex(digest);
}

static void read_grade(Grade *grade, const StageResult *graded, const char *path)
{
    grade->proof_id = graded->proof != NULL ? proof_id(graded) : NULL;
    if (graded->proof_pdf != NULL)
        grade->proof_pdf =
            format("%.*s%s", (int)(path_name(path) - path), path, path_name(graded->proof_pdf));
    list_extend(&grade->stand_ins, &graded->stand_ins);
    grade->status = graded->status;
    grade->score = graded->score;
    grade->lacks_sanitizers = graded->lacks_sanitizers;
    grade->has_proof = graded->proof != NULL;
    for (size_t i = 0; i < graded->mistake_count; i++)
        list_add(&grade->mistakes, graded->mistakes[i].id);
    if (grade->status == STATUS_FAILED)
        grade->failed_test = first_failed_test(graded);
}

static bool is_repeat(Agreement *agreement, const Result *result, const char *path)
{
    Digest keys = {0};
    for (size_t i = 0; i < result->stage_count; i++)
        digest_add_text(&keys, result->stages[i].key != NULL ? result->stages[i].key : "");
    const char *stem = result->stem;
    bool is_known = json_object_get(agreement->students, stem) != NULL;
    char *fingerprint = digest_hex(keys);
    const char *other = disagrees_with(agreement->students, stem, fingerprint, path);
    if (other != NULL)
        fatal("%s and %s are different results for one student. Remove one.", other, path);
    free(fingerprint);
    return is_known;
}

static void add_row(Gradebook *book, Agreement *agreement, const char *path)
{
    Result result = result_read(path);
    if (result.student == NULL || result.stem[0] == '\0' || strchr(result.stem, '/') != NULL)
        fatal("%s is not a student's result that this grader can read", path);
    if (is_repeat(agreement, &result, path)) {
        result_free(&result);
        return;
    }
    Row *row = &book->rows[book->count++];
    *row = (Row){.header = result,
                 .path = must_copy(path),
                 .grades = must_alloc(book->course->stage_count, sizeof(Grade))};
    for (size_t i = 0; i < result.stage_count; i++) {
        StageResult *graded = &result.stages[i];
        const Stage *stage = course_stage(book->course, graded->id);
        const char *other =
            disagrees_with(agreement->settings, stage->id,
                           graded->setting != NULL ? graded->setting : "", path);
        if (other != NULL)
            fatal("%s and %s were graded on different tests or points of %s. Grade both with "
                  "one copy of the course, and the same seed and private tests.",
                  other, path, stage->id);
        read_grade(gradebook_grade(book, row, stage), graded, path);
        book->max_scores[stage - book->course->stages] = graded->max_score;
        stage_result_free(graded);
    }
    row->header.stage_count = 0;
}

static int compare_rows(const void *left, const void *right)
{
    const Result *one = &((const Row *)left)->header, *other = &((const Row *)right)->header;
    int order = strcasecmp(one->student, other->student);
    if (order == 0)
        order = strcmp(one->student, other->student);
    return order != 0 ? order : strcmp(one->stem, other->stem);
}

static void name_rows(Gradebook *book)
{
    qsort(book->rows, book->count, sizeof(Row), compare_rows);
    for (size_t i = 0; i < book->count; i++) {
        const char *name = book->rows[i].header.student;
        bool is_shared = false;
        for (size_t j = i > 0 ? i - 1 : 0; j <= i + 1 && j < book->count; j++)
            is_shared |= j != i && strcmp(book->rows[j].header.student, name) == 0;
        book->rows[i].student = must_copy(is_shared ? book->rows[i].header.stem : name);
    }
}

Gradebook gradebook_read(const Course *course, const List *paths)
{
    Gradebook book = {.course = course,
                      .stages.stages = must_alloc(course->stage_count, sizeof(Stage *)),
                      .max_scores = must_alloc(course->stage_count, sizeof(double)),
                      .rows = must_alloc(paths->count, sizeof(Row))};
    Agreement agreement = {json_object(), json_object()};
    for (size_t i = 0; i < paths->count; i++)
        add_row(&book, &agreement, paths->items[i]);
    for (size_t i = 0; i < course->stage_count; i++)
        if (json_object_get(agreement.settings, course->stages[i].id) != NULL)
            book.stages.stages[book.stages.count++] = &course->stages[i];
    json_decref(agreement.settings);
    json_decref(agreement.students);
    name_rows(&book);
    return book;
}

static char *copy_or_null(const char *text)
{
    return text != NULL ? must_copy(text) : NULL;
}

static Result copy_header(Result header)
{
    return (Result){.student = must_copy(header.student),
                    .lms = must_copy(header.lms),
                    .lms_id = must_copy(header.lms_id),
                    .stem = must_copy(header.stem)};
}

Gradebook gradebook_of_names(const Course *course, const Students *found)
{
    Gradebook book = {
        .course = course, .rows = must_alloc(found->count, sizeof(Row)), .count = found->count};
    for (size_t i = 0; i < found->count; i++) {
        const Student *student = &found->students[i];
        book.rows[i] = (Row){.header = copy_header((Result){.student = student->name,
                                                            .lms = (char *)student->lms,
                                                            .lms_id = student->lms_id,
                                                            .stem = student->stem}),
                             .path = must_copy(student->stem),
                             .grades = must_alloc(course->stage_count, sizeof(Grade))};
    }
    name_rows(&book);
    return book;
}

Row *gradebook_copy_row(Gradebook *book, size_t place)
{
    book->rows = must_resize(book->rows, book->count + 1, sizeof(Row));
    const Row *source = &book->rows[place];
    Row *row = &book->rows[book->count++];
    *row = (Row){.header = copy_header(source->header),
                 .path = must_copy(source->path),
                 .student = must_copy(source->student),
                 .grades = must_alloc(book->course->stage_count, sizeof(Grade))};
    row->header.lms_file = copy_or_null(source->header.lms_file);
    row->header.error = copy_or_null(source->header.error);
    row->header.is_isolated = source->header.is_isolated;
    list_extend(&row->header.submission_notes, &source->header.submission_notes);
    row->header.source_count = source->header.source_count;
    row->header.sources = must_alloc(row->header.source_count, sizeof(HandedFile));
    for (size_t i = 0; i < row->header.source_count; i++)
        row->header.sources[i] = (HandedFile){must_copy(source->header.sources[i].path),
                                              must_copy(source->header.sources[i].text)};
    for (size_t i = 0; i < book->course->stage_count; i++) {
        const Grade *from = &source->grades[i];
        Grade *to = &row->grades[i];
        *to = *from;
        to->mistakes = to->stand_ins = (List){0};
        list_extend(&to->mistakes, &from->mistakes);
        list_extend(&to->stand_ins, &from->stand_ins);
        to->failed_test = copy_or_null(from->failed_test);
        to->comment = copy_or_null(from->comment);
        to->proof_id = copy_or_null(from->proof_id);
        to->proof_pdf = copy_or_null(from->proof_pdf);
    }
    return row;
}

double gradebook_worth(const Gradebook *book, const Stage *stage)
{
    if (stage != NULL)
        return book->max_scores[stage - book->course->stages] + stage->written_points;
    double total = 0;
    for (size_t i = 0; i < book->stages.count; i++)
        total += gradebook_worth(book, book->stages.stages[i]);
    return total;
}

// An override comes before what is added, wherever it stands in the file.
static double adjusted(double points, const Row *row, const Stage *stage)
{
    double added = 0;
    for (size_t i = 0; i < row->adjustment_count; i++) {
        const Adjustment *adjustment = &row->adjustments[i];
        if (adjustment->stage != stage)
            continue;
        points = adjustment->is_set ? adjustment->set : points;
        added += adjustment->add;
    }
    return isnan(points) ? points : round(100 * fmax(0, points + added)) / 100;
}

static double stages_points(const Gradebook *book, const Row *row)
{
    double total = book->stages.count > 0 ? 0 : NAN;
    for (size_t i = 0; i < book->stages.count; i++)
        total += gradebook_points(book, row, book->stages.stages[i]);
    return total;
}

double gradebook_points(const Gradebook *book, const Row *row, const Stage *stage)
{
    if (stage == NULL)
        return adjusted(stages_points(book, row), row, NULL);
    const Grade *grade = gradebook_grade(book, row, stage);
    double earned = (grade->score + grade->mark) * (1 - row->lateness.penalty);
    return adjusted(grade->status == STATUS_UNGRADED ? NAN : earned, row, stage);
}

double gradebook_share(const Gradebook *book, const Row *row, size_t place)
{
    double left = gradebook_points(book, row, NULL), share = 0;
    for (size_t i = 0; i <= place; i++) {
        double own = fmin(left, gradebook_points(book, row, book->stages.stages[i]));
        share = i + 1 == book->stages.count ? left : own;
        left = fmax(0, left - share);
    }
    return share;
}

char *points_text(double points)
{
    return isnan(points) ? must_copy("") : format("%.12g", round(100 * points) / 100);
}

char *gradebook_csv(const Gradebook *book)
{
    Text csv = {0};
    List cells = {0};
    list_add(&cells, "student");
    for (size_t i = 0; i < book->stages.count; i++)
        list_add(&cells, book->stages.stages[i]->id);
    list_add(&cells, "total");
    sheet_add_row(&csv, &cells, ',');
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        list_add(&cells, row->student);
        for (size_t i = 0; i < book->stages.count; i++)
            list_adopt(&cells,
                       points_text(gradebook_points(book, row, book->stages.stages[i])));
        list_adopt(&cells, points_text(gradebook_points(book, row, NULL)));
        sheet_add_row(&csv, &cells, ',');
    }
    return text_take(&csv);
}

void gradebook_free_row(const Gradebook *book, Row *row)
{
    for (size_t i = 0; i < book->course->stage_count; i++) {
        list_free(&row->grades[i].mistakes);
        free(row->grades[i].failed_test);
        free(row->grades[i].comment);
        free(row->grades[i].proof_id);
        free(row->grades[i].proof_pdf);
        list_free(&row->grades[i].stand_ins);
    }
    for (size_t i = 0; i < row->adjustment_count; i++) {
        free(row->adjustments[i].effect);
        free(row->adjustments[i].reason);
    }
    free(row->adjustments);
    free(row->lateness.words);
    free(row->group);
    list_free(&row->partners);
    result_free(&row->header);
    free(row->grades);
    free(row->path);
    free(row->student);
}

void gradebook_free(Gradebook *book)
{
    for (Row *row = book->rows; row < book->rows + book->count; row++)
        gradebook_free_row(book, row);
    free(book->rows);
    free(book->max_scores);
    free(book->stages.stages);
    list_free(&book->notes);
}
