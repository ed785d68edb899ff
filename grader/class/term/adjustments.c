#include "class/term/adjustments.h"

#include "base/files.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    STUDENT,
    ASSIGNMENT,
    STAGE,
    ADD,
    SET,
    DUE,
    COMMENT,
    COLUMN_COUNT
};

enum {
    MOST_POINTS = 1000000
};

static const char *const headings[COLUMN_COUNT] = {"|student|",
                                                   "|assignment|",
                                                   "|stage|",
                                                   "|add|",
                                                   "|set|",
                                                   "|due|",
                                                   "|comment|comments|reason|"};

static const Stage *read_stage(const Homework *homework, const char *name, const char *place)
{
    if (name[0] == '\0')
        return NULL;
    const Stage *found = NULL;
    size_t count = 0;
    for (size_t i = 0; i < homework->stages.count; i++) {
        if (stage_is_called(homework->stages.stages[i], name)) {
            found = homework->stages.stages[i];
            count++;
        }
    }
    if (count != 1)
        fatal(
            "%s: \"%s\" is not one stage of %s, as %s is. A blank means the whole assignment.",
            place, name, homework->id, homework->stages.stages[0]->id);
    return found;
}

// Not a number for a blank.
static double read_points(const char *text, const char *column, double least, const char *place)
{
    double points = sheet_number(text);
    if (text[0] != '\0' && !(points >= least && points <= MOST_POINTS))
        fatal("%s: \"%s\", under %s, is not a number of points%s", place, text, column,
              least == 0 ? " from 0 up" : "");
    return points;
}

static Correction read_row(const Syllabus *syllabus, const Sheet *sheet, size_t row)
{
    char *place = format("%s, line %zu", syllabus->adjustments, sheet_line(sheet, row));
    const char *id = sheet_cell(sheet, row, ASSIGNMENT), *due = sheet_cell(sheet, row, DUE);
    Correction correction = {.line = sheet_line(sheet, row),
                             .student = sheet_cell(sheet, row, STUDENT),
                             .homework = syllabus_find(syllabus, id),
                             .comment = sheet_cell(sheet, row, COMMENT)};
    if (correction.student[0] == '\0')
        fatal("%s: the student is missing", place);
    if (correction.homework == NULL)
        fatal("%s: %s has no assignment \"%s\"", place, syllabus->path, id);
    correction.stage = read_stage(correction.homework, sheet_cell(sheet, row, STAGE), place);
    double add = read_points(sheet_cell(sheet, row, ADD), "add", -MOST_POINTS, place);
    correction.add = isnan(add) ? 0 : add;
    correction.set = read_points(sheet_cell(sheet, row, SET), "set", 0, place);
    const char *fault =
        due[0] != '\0' ? moment_read(due, correction.homework->clock, &correction.due) : NULL;
    if (fault != NULL)
        fatal("%s: the deadline \"%s\" %s", place, due, fault);
    free(place);
    return correction;
}

// A misspelled heading would otherwise drop a whole column of bonuses without a word.
static void check_headings(const Sheet *sheet, const char *path)
{
    static const char *const names[COLUMN_COUNT] = {"student", "assignment", "stage",  "add",
                                                    "set",     "due",        "comment"};
    size_t found = 0, headed = 0;
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        found += sheet->places[i] >= 0;
    for (size_t i = 0; i < sheet->rows[sheet->header].count; i++)
        headed += sheet->rows[sheet->header].items[i][0] != '\0';
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        if (sheet->places[i] < 0 && (i <= ASSIGNMENT || headed > found))
            fatal("%s, line %zu: no column is headed %s. The headings are "
                  "student,assignment,stage,add,set,due,comment.",
                  path, sheet_line(sheet, sheet->header), names[i]);
}

static bool is_blank(const Sheet *sheet, size_t row)
{
    for (size_t i = 0; i < sheet->rows[row].count; i++)
        if (sheet->rows[row].items[i][0] != '\0')
            return false;
    return true;
}

Corrections corrections_read(const Syllabus *syllabus)
{
    Corrections corrections = {.path = syllabus->adjustments};
    if (!is_file(corrections.path))
        return corrections;
    corrections.sheet = sheet_read(corrections.path, headings, COLUMN_COUNT);
    const Sheet *sheet = &corrections.sheet;
    corrections.rows = must_alloc(sheet->count, sizeof(Correction));
    bool is_checked = false;
    for (size_t row = sheet->header; row < sheet->count; row++) {
        if (is_blank(sheet, row))
            continue;
        if (!is_checked)
            check_headings(sheet, corrections.path);
        is_checked = true;
        if (!sheet_repeats_headings(sheet, row))
            corrections.rows[corrections.count++] = read_row(syllabus, sheet, row);
    }
    return corrections;
}

void corrections_digest(const Corrections *corrections, const Homework *homework,
                        Digest *digest)
{
    for (const Correction *one = corrections->rows;
         one < corrections->rows + corrections->count; one++) {
        if (one->homework != homework)
            continue;
        char *numbers =
            format("%a %a %a %ld", one->add, one->set, one->due.seconds, one->due.offset);
        digest_add_text(digest, one->student);
        digest_add_text(digest, one->stage != NULL ? one->stage->id : NULL);
        digest_add_text(digest, numbers);
        digest_add_text(digest, one->comment);
        free(numbers);
    }
}

bool correction_has_points(const Correction *correction)
{
    return correction->add != 0 || !isnan(correction->set);
}

static char *effect_of(const Correction *correction)
{
    List sentences = {0};
    double size = fabs(correction->add);
    if (!isnan(correction->set))
        list_addf(&sentences, "Set to %.10g point%s.", correction->set,
                  correction->set == 1 ? "" : "s");
    if (size > 0)
        list_addf(&sentences, "%.10g point%s %s.", size, size == 1 ? "" : "s",
                  correction->add > 0 ? "added" : "taken off");
    if (correction->due.seconds > 0) {
        char *due = moment_text(correction->due, correction->due.offset);
        list_addf(&sentences, "The deadline is moved to %s.", due);
        free(due);
    }
    char *effect = list_join(&sentences, " ");
    list_free(&sentences);
    return effect;
}

static void adjust(Row *row, const Correction *correction, const char *path)
{
    bool is_set = !isnan(correction->set);
    for (size_t i = 0; i < row->adjustment_count; i++)
        if (is_set && row->adjustments[i].is_set &&
            row->adjustments[i].stage == correction->stage)
            fatal("%s, line %zu: an earlier line sets these points of %s too. Keep one.", path,
                  correction->line, row->student);
    row->adjustments =
        must_resize(row->adjustments, row->adjustment_count + 1, sizeof(Adjustment));
    row->adjustments[row->adjustment_count++] =
        (Adjustment){.stage = correction->stage,
                     .add = correction->add,
                     .is_set = is_set,
                     .set = is_set ? correction->set : 0,
                     .effect = effect_of(correction),
                     .reason = must_copy(correction->comment)};
}

void corrections_apply(const Corrections *corrections, const Homework *homework,
                       const People *people, Moment *deadlines)
{
    Gradebook *book = people->book;
    for (const Correction *one = corrections->rows;
         one < corrections->rows + corrections->count; one++) {
        if (one->homework != homework)
            continue;
        Meaning who = people_find(people, one->student);
        if (who.is_ambiguous)
            fatal("%s, line %zu: more than one student is \"%s\". Give a login, an address, or "
                  "the name that the gradebook has.",
                  corrections->path, one->line, one->student);
        if (who.places == NULL && who.member != NULL && who.member->is_in_doubt)
            list_addf(
                &book->notes,
                "%s, line %zu: the adjustment waits until it is clear which submission is "
                "that of %s.",
                corrections->path, one->line, one->student);
        Row *row = NULL;
        for (size_t i = 0; (row = people_row(people, who, i)) != NULL; i++) {
            adjust(row, one, corrections->path);
            if (one->due.seconds > 0)
                deadlines[row - book->rows] = one->due;
        }
    }
}

void corrections_free(Corrections *corrections)
{
    sheet_free(&corrections->sheet);
    free(corrections->rows);
}
