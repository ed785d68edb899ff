// Reads the files of marks into the gradebook.
#include "base/files.h"
#include "base/json.h"
#include "class/marks/desk.h"
#include "class/names.h"
#include "class/student.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const headings[MARKS_COLUMN_COUNT] = {
    "|student|", "|stage|", "|mark|marks|points|score|", "|outof|", "|comment|comments|"};

// One row of a file.
typedef struct {
    const char *path;
    char *place; // The file and the row, for a message.
    const char *comment;
    double mark; // As typed; not a number if it is blank.
    double out_of;
} Entry;

Sheet desk_read_sheet(const char *path)
{
    Sheet sheet = sheet_read(path, headings, MARKS_COLUMN_COUNT);
    if (sheet.places[MARKS_STUDENT] < 0 || sheet.places[MARKS_STAGE] < 0 ||
        sheet.places[MARKS_MARK] < 0)
        fatal("%s, line 1: it needs columns headed student, stage and mark", path);
    return sheet;
}

static Row *row_at(const Desk *desk, const json_t *index, const char *key)
{
    const json_t *place = json_object_get(index, key);
    return place != NULL && json_integer_value(place) >= 0
               ? &desk->book->rows[json_integer_value(place)]
               : NULL;
}

// A name stays with its first owner, so that a namesake neither takes a mark nor undoes it.
Row *desk_find_row(const Desk *desk, const char *name)
{
    const char *first_owner = memory_stem(&desk->memory, name);
    Row *row = first_owner != NULL ? row_at(desk, desk->by_stem, first_owner) : NULL;
    row = row != NULL ? row : row_at(desk, desk->by_stem, name);
    if (row != NULL || first_owner != NULL)
        return row;
    char *key = name_key(name);
    row = row_at(desk, desk->by_name, key);
    free(key);
    return row;
}

static void index_rows(Desk *desk)
{
    for (size_t i = 0; i < desk->book->count; i++) {
        const Row *row = &desk->book->rows[i];
        char *code = blind_code(row);
        json_object_set_new(desk->by_stem, row->header.stem, json_integer((json_int_t)i));
        json_object_set_new(desk->by_stem, code, json_integer((json_int_t)i));
        free(code);
        const char *names[] = {row->header.student, row->header.stem};
        for (size_t j = 0; j < COUNT_OF(names); j++) {
            char *key = name_key(names[j]);
            bool is_shared = json_object_get(desk->by_name, key) != NULL &&
                             row_at(desk, desk->by_name, key) != row;
            json_object_set_new(desk->by_name, key,
                                json_integer(is_shared ? -1 : (json_int_t)i));
            free(key);
        }
    }
}

static const Stage *find_written_stage(const Course *course, const char *name,
                                       const char *place)
{
    for (const Stage *stage = course->stages; stage < course->stages + course->stage_count;
         stage++) {
        bool is_named = starts_with(stage->id, name) &&
                        (stage->id[strlen(name)] == '\0' || stage->id[strlen(name)] == '-');
        if (is_named && stage->written_file != NULL)
            return stage;
    }
    fatal("%s: \"%s\" is not a stage with a written part", place, name);
}

static void read_numbers(Entry *entry, const Stage *stage, const char *mark, const char *out_of)
{
    entry->out_of = out_of[0] != '\0' ? sheet_number(out_of) : stage->written_points;
    if (out_of[0] != '\0' && mark[0] != '\0' && !(entry->out_of > 0))
        fatal("%s: \"%s\", under \"out of\", is not a number above 0", entry->place, out_of);
    entry->mark = sheet_number(mark);
    if (mark[0] != '\0' && !(entry->mark >= 0 && entry->mark <= entry->out_of))
        fatal("%s: the mark \"%s\" is not a number from 0 to %g", entry->place, mark,
              entry->out_of);
}

static void add_comment(Grade *grade, const char *comment)
{
    if (comment[0] == '\0' ||
        (grade->comment != NULL && strstr(grade->comment, comment) != NULL))
        return;
    char *all =
        grade->comment != NULL ? format("%s\n%s", grade->comment, comment) : must_copy(comment);
    free(grade->comment);
    grade->comment = all;
}

static void give_mark(Desk *desk, const Row *row, const Stage *stage, const Entry *entry)
{
    Grade *grade = gradebook_grade(desk->book, row, stage);
    double mark = entry->mark > 0 ? entry->mark / entry->out_of * stage->written_points : 0;
    char *key = format("%s/%s", stage->id, row->header.stem);
    const json_t *source = json_object_get(desk->sources, key);
    double earlier = json_number(source, "mark");
    if (source != NULL && strcmp(json_text(source, "path", ""), entry->path) == 0)
        fatal("%s: %s already has a mark for %s", entry->place, row->student, stage->id);
    if (source != NULL && round(100 * earlier) != round(100 * mark)) {
        list_addf(&desk->book->notes,
                  "%s: the marks for %s conflict, so none counts. %s gives %.4g, and %s gives "
                  "%.4g. Clear or change one.",
                  row->student, stage->id, json_text(source, "place", ""), earlier,
                  entry->place, mark);
        grade->doubt = DOUBT_CONFLICT;
    }
    grade->is_marked = grade->doubt != DOUBT_CONFLICT;
    grade->mark = grade->is_marked ? mark : 0;
    json_object_set_new(desk->sources, key,
                        json_pack("{so so sf}", "path", json_string_nocheck(entry->path),
                                  "place", json_string_nocheck(entry->place), "mark", mark));
    free(key);
}

static void enter_row(Desk *desk, const Sheet *sheet, size_t number, Entry *entry)
{
    const char *name = sheet_cell(sheet, number, MARKS_STUDENT);
    const char *mark = sheet_cell(sheet, number, MARKS_MARK);
    const Stage *stage = find_written_stage(
        desk->book->course, sheet_cell(sheet, number, MARKS_STAGE), entry->place);
    read_numbers(entry, stage, mark, sheet_cell(sheet, number, MARKS_OUT_OF));
    const Row *row = desk_find_row(desk, name);
    if (row == NULL) {
        char *key = name_key(name);
        if (mark[0] != '\0')
            list_addf(&desk->book->notes, "%s: the mark was not used. %s \"%s\".", entry->place,
                      json_object_get(desk->by_name, key) != NULL
                          ? "Add the number in brackets: more than one student has been"
                          : "No student is",
                      name);
        free(key);
        return;
    }
    memory_keep_name(&desk->memory, name, row);
    Grade *grade = gradebook_grade(desk->book, row, stage);
    if (!memory_holds(&desk->memory, row, stage, grade, entry->mark)) {
        grade->doubt = grade->doubt == DOUBT_NONE ? DOUBT_LAPSED : grade->doubt;
        return;
    }
    grade->is_listed = true;
    add_comment(grade, entry->comment);
    if (mark[0] != '\0')
        give_mark(desk, row, stage, entry);
}

static void enter_file(Desk *desk, const char *path)
{
    Sheet sheet = desk_read_sheet(path);
    for (size_t row = sheet.header + 1; row < sheet.count; row++) {
        if (sheet_repeats_headings(&sheet, row) ||
            (sheet_cell(&sheet, row, MARKS_STUDENT)[0] == '\0' &&
             sheet_cell(&sheet, row, MARKS_MARK)[0] == '\0'))
            continue;
        Entry entry = {.path = path,
                       .place = format("%s, line %zu", path, sheet_line(&sheet, row)),
                       .comment = sheet_cell(&sheet, row, MARKS_COMMENT)};
        enter_row(desk, &sheet, row, &entry);
        free(entry.place);
    }
    sheet_free(&sheet);
}

// A lapsed mark is nothing to tell once the new proof has its own.
static void note_lapses(Gradebook *book)
{
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        for (size_t i = 0; i < book->course->stage_count; i++) {
            Grade *grade = &row->grades[i];
            if (grade->doubt == DOUBT_LAPSED && grade->is_marked)
                grade->doubt = DOUBT_NONE;
            if (grade->doubt == DOUBT_LAPSED)
                list_addf(&book->notes,
                          "%s: the mark for %s has lapsed, since the proof has changed. %s",
                          row->student, book->course->stages[i].id,
                          grade->has_proof ? "Mark it again, in its blank row."
                                           : "The submission no longer has one.");
        }
    }
}

List marks_files(const Marking *marking, const char *out)
{
    List paths = {0};
    if (marking->path != NULL && !is_folder(marking->path)) {
        list_add(&paths, marking->path);
        return paths;
    }
    const char *folder = marking->path != NULL ? marking->path : out;
    List names = folder_list(folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        // Excel keeps a lock file beside one that is open.
        if (ends_with(name, ".csv") && !is_litter(name) && !starts_with(name, "~$") &&
            (marking->path != NULL || starts_with(name, "marks")))
            list_addf(&paths, "%s/%s", folder, name);
    }
    list_free(&names);
    return paths;
}

size_t marks_awaited(const Gradebook *book)
{
    json_t *counted = json_object();
    size_t count = 0;
    for (const Row *row = book->rows; row < book->rows + book->count; row++) {
        if (json_object_get(counted, row->path) != NULL)
            continue;
        json_object_set_new_nocheck(counted, row->path, json_true());
        for (size_t i = 0; i < book->course->stage_count; i++)
            count += row->grades[i].has_proof && !row->grades[i].is_marked;
    }
    json_decref(counted);
    return count;
}

void marks_merge(Gradebook *book, const Marking *marking, const char *out)
{
    Desk desk = {book,          marking,       out,          memory_open(out),
                 json_object(), json_object(), json_object()};
    index_rows(&desk);
    List paths = marks_files(marking, out);
    for (size_t i = 0; i < paths.count; i++)
        enter_file(&desk, paths.items[i]);
    note_lapses(book);
    desk_deal(&desk);
    memory_close(&desk.memory, book, out);
    list_free(&paths);
    json_decref(desk.by_stem);
    json_decref(desk.by_name);
    json_decref(desk.sources);
}
