#include "class/marks.h"

#include "base/files.h"
#include "class/sheet.h"

#include <stdlib.h>
#include <string.h>

enum {
    STUDENT,
    STAGE,
    MARK,
    OUT_OF,
    COMMENT,
    COLUMN_COUNT
};

static const char *const headings[COLUMN_COUNT] = {
    "|student|", "|stage|", "|mark|marks|points|score|", "|outof|", "|comment|comments|"};

// Takes a decimal point or a decimal comma.
static double read_mark(const char *text, const Stage *stage, const char *path, size_t row)
{
    char *number = replace_all(text, ",", "."), *end = NULL;
    double mark = strtod(number, &end);
    if (number[strspn(number, "0123456789.eE+")] != '\0' || *end != '\0' ||
        mark > stage->written_points)
        fatal("%s, row %zu: the mark \"%s\" is not a number from 0 to %g", path, row + 1, text,
              stage->written_points);
    free(number);
    return mark;
}

// A sheet's cells come trimmed, and a student's name may not be.
static bool same_name(const char *name, const char *cell)
{
    name += strspn(name, " ");
    return starts_with(name, cell) &&
           name[strlen(cell) + strspn(name + strlen(cell), " ")] == '\0';
}

static Row *find_row(const Gradebook *book, const char *name)
{
    for (Row *row = book->rows; row < book->rows + book->count; row++)
        if (same_name(row->student, name) || same_name(row->header.stem, name))
            return row;
    return NULL;
}

static const Stage *find_written_stage(const Course *course, const char *name, const char *path,
                                       size_t row)
{
    for (const Stage *stage = course->stages; stage < course->stages + course->stage_count;
         stage++) {
        bool is_named = starts_with(stage->id, name) &&
                        (stage->id[strlen(name)] == '\0' || stage->id[strlen(name)] == '-');
        if (is_named && stage->written_file != NULL)
            return stage;
    }
    fatal("%s, row %zu: \"%s\" is not a stage with a written part", path, row + 1, name);
}

static void enter_mark(Gradebook *book, const Sheet *sheet, const char *path, size_t row)
{
    const char *name = sheet_cell(sheet, row, STUDENT), *mark = sheet_cell(sheet, row, MARK);
    const char *comment = sheet_cell(sheet, row, COMMENT);
    if (name[0] == '\0' && mark[0] == '\0')
        return;
    const Stage *stage =
        find_written_stage(book->course, sheet_cell(sheet, row, STAGE), path, row);
    const Row *student = find_row(book, name);
    if (student == NULL) {
        if (mark[0] != '\0')
            list_addf(&book->notes, "%s, row %zu: the mark was not used. No student is \"%s\".",
                      path_name(path), row + 1, name);
        return;
    }
    Grade *grade = gradebook_grade(book, student, stage);
    grade->is_listed = true;
    if (comment[0] != '\0') {
        free(grade->comment);
        grade->comment = must_copy(comment);
    }
    if (mark[0] == '\0')
        return;
    if (grade->is_marked)
        fatal("%s, row %zu: %s already has a mark for %s", path, row + 1, name, stage->id);
    grade->is_marked = true;
    grade->mark = read_mark(mark, stage, path, row);
}

// A row in the file's own order of columns.
static void add_blank_row(Text *csv, const Sheet *sheet, const Row *row, const Stage *stage)
{
    List cells = {0};
    for (int place = 0; place < (int)sheet->rows[sheet->header].count; place++) {
        if (place == sheet->places[OUT_OF])
            list_adopt(&cells, points_text(stage->written_points));
        else if (place == sheet->places[STUDENT])
            list_add(&cells, row->student);
        else
            list_add(&cells, place == sheet->places[STAGE] ? stage->id : "");
    }
    sheet_add_row(csv, &cells, sheet->separator);
}

static void add_blank_rows(const Gradebook *book, const Sheet *sheet, const char *path)
{
    Text rows = {0};
    for (size_t i = 0; i < book->stages.count; i++) {
        for (const Row *row = book->rows; row < book->rows + book->count; row++) {
            const Grade *grade = gradebook_grade(book, row, book->stages.stages[i]);
            if (grade->has_proof && !grade->is_listed)
                add_blank_row(&rows, sheet, row, book->stages.stages[i]);
        }
    }
    if (rows.data == NULL)
        return;
    char *old = file_must_read(path, NULL), *real = realpath(path, NULL);
    char *longer = format("%s%s%s", old, ends_with(old, "\n") ? "" : "\n", rows.data);
    file_write_text(real != NULL ? real : path, longer);
    free(longer);
    free(real);
    free(old);
    free(rows.data);
}

size_t marks_awaited(const Gradebook *book)
{
    size_t count = 0;
    for (const Row *row = book->rows; row < book->rows + book->count; row++)
        for (size_t i = 0; i < book->course->stage_count; i++)
            count += row->grades[i].has_proof && !row->grades[i].is_marked;
    return count;
}

void marks_merge(Gradebook *book, const char *path)
{
    if (!is_file(path)) {
        if (marks_awaited(book) == 0)
            return;
        // Without the byte order mark, Excel garbles names that are not ASCII.
        file_write_text(path, "\xEF\xBB\xBF"
                              "student,stage,mark,out of,comment\n");
    }
    Sheet sheet = sheet_read(path, headings, COLUMN_COUNT);
    if (sheet.places[STUDENT] < 0 || sheet.places[STAGE] < 0 || sheet.places[MARK] < 0)
        fatal("%s needs columns headed student, stage and mark", path);
    for (size_t row = sheet.header + 1; row < sheet.count; row++)
        enter_mark(book, &sheet, path, row);
    add_blank_rows(book, &sheet, path);
    sheet_free(&sheet);
}
