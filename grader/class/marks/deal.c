// Hands each unmarked proof to a marker, by adding a blank row to their file.
#include "base/files.h"
#include "class/marks/desk.h"
#include "class/output.h"
#include "class/pages/html.h"
#include "class/result.h"

#include <stdlib.h>
#include <string.h>

// Without the byte order mark, Excel garbles names that are not ASCII.
static const char new_file[] = "\xEF\xBB\xBF"
                               "student,stage,mark,out of,comment\n";

// One marker's file.
typedef struct {
    Sheet sheet; // Without rows, if there is no such file yet.
    size_t load; // Its rows, with the new ones.
    Text added;
} Pile;

char *blind_code(const Row *row)
{
    Digest digest = {0};
    digest_add_text(&digest, row->header.stem);
    char *hex = digest_hex(digest), *code = format("proof-%.10s", hex);
    free(hex);
    return code;
}

static List pile_paths(const Desk *desk)
{
    const char *path = desk->marking->path, *folder = path != NULL ? path : desk->out;
    List names = list_split(desk->marking->markers ? desk->marking->markers : "", ',');
    List paths = {0};
    if (path != NULL && !is_folder(path)) {
        if (names.count > 0)
            fatal("each marker needs a file of their own, so %s must be a folder", path);
        list_add(&paths, path);
    }
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i] + strspn(names.items[i], " ");
        if (name[0] == '\0' || strchr(name, '/') != NULL)
            fatal("the marker \"%s\" cannot be part of a file's name", name);
        char *file = format("%s/marks-%s.csv", folder, name);
        list_add_once(&paths, file);
        free(file);
    }
    if (paths.count == 0)
        list_addf(&paths, "%s/marks.csv", folder);
    list_free(&names);
    return paths;
}

// The plainest name that means this student and no other.
static char *label_of(Desk *desk, const Row *row)
{
    const char *names[] = {row->student, row->header.stem};
    for (size_t i = 0; i < COUNT_OF(names) && !desk->marking->is_blind; i++) {
        if (desk_find_row(desk, names[i]) == row) {
            memory_keep_name(&desk->memory, names[i], row);
            return must_copy(names[i]);
        }
    }
    return blind_code(row);
}

// A row in the file's own order of columns.
static void add_blank_row(Pile *pile, const char *label, const Stage *stage)
{
    const Sheet *sheet = &pile->sheet;
    int width = sheet->count > 0 ? (int)sheet->rows[sheet->header].count : MARKS_COLUMN_COUNT;
    List cells = {0};
    for (int place = 0; place < width; place++) {
        if (place == sheet->places[MARKS_OUT_OF])
            list_adopt(&cells, points_text(stage->written_points));
        else if (place == sheet->places[MARKS_STUDENT])
            list_add(&cells, label);
        else
            list_add(&cells, place == sheet->places[MARKS_STAGE] ? stage->id : "");
    }
    sheet_add_row(&pile->added, &cells, sheet->separator);
    pile->load++;
}

static void deal_stage(Desk *desk, const Stage *stage, Pile *piles, size_t pile_count)
{
    List labels = {0};
    for (const Row *row = desk->book->rows; row < desk->book->rows + desk->book->count; row++) {
        const Grade *grade = gradebook_grade(desk->book, row, stage);
        if (grade->has_proof && !grade->is_listed)
            list_adopt(&labels, label_of(desk, row));
    }
    // The order of the names would give the students away.
    if (desk->marking->is_blind)
        list_sort(&labels);
    for (size_t i = 0; i < labels.count; i++) {
        Pile *lightest = piles;
        for (Pile *pile = piles; pile < piles + pile_count; pile++)
            lightest = pile->load < lightest->load ? pile : lightest;
        add_blank_row(lightest, labels.items[i], stage);
    }
    list_free(&labels);
}

static Pile pile_open(const char *path)
{
    if (!is_file(path))
        return (Pile){.sheet = {.places = {MARKS_STUDENT, MARKS_STAGE, MARKS_MARK, MARKS_OUT_OF,
                                           MARKS_COMMENT},
                                .separator = ','}};
    Sheet sheet = desk_read_sheet(path);
    return (Pile){.sheet = sheet, .load = sheet.count - sheet.header - 1};
}

static void pile_close(Pile *pile, const char *path)
{
    if (pile->added.data != NULL) {
        char *old = is_file(path) ? file_must_read(path, NULL) : must_copy(new_file);
        char *longer =
            format("%s%s%s", old, ends_with(old, "\n") ? "" : "\n", pile->added.data);
        char *real = realpath(path, NULL);
        file_write_text(real != NULL ? real : path, longer);
        free(real);
        free(longer);
        free(old);
    }
    free(pile->added.data);
    sheet_free(&pile->sheet);
}

static void add_blind_proof(const Desk *desk, const Row *row, const StageResult *graded,
                            Text *page, List *written)
{
    const Stage *stage = course_stage(desk->book->course, graded->id);
    const char *pdf = gradebook_grade(desk->book, row, stage)->proof_pdf;
    html(page, "<h2>%s</h2>\n<div class=\"proof\">\n", stage->id);
    html_add_markdown(page, graded->proof);
    html(page, "</div>\n");
    if (pdf != NULL) {
        size_t size = 0;
        char *code = blind_code(row), *bytes = file_must_read(pdf, &size);
        char *name =
            format("%s-%zu.pdf", code, (size_t)(stage - desk->book->course->stages) + 1);
        char *folder = format("%s/" BLIND_FOLDER, desk->out);
        output_write(folder, name, bytes, size);
        html(page, "<p><a href=\"%s\">Open the PDF</a></p>\n", name);
        list_adopt(written, name);
        free(folder);
        free(bytes);
        free(code);
    }
    char *path =
        course_path(desk->book->course, "exercises/%s/%s", stage->id, stage->rubric_file);
    char *rubric = file_must_read(path, NULL);
    html(page, "<h3>Rubric</h3>\n");
    html_add_markdown(page, rubric);
    free(rubric);
    free(path);
}

static void write_blind_page(const Desk *desk, const Row *row, List *written)
{
    Result result = result_read(row->path);
    char *code = blind_code(row);
    Text page = {0};
    for (size_t i = 0; i < result.stage_count; i++) {
        if (result.stages[i].proof == NULL)
            continue;
        if (page.data == NULL)
            html_begin(&page, desk->book->course, code);
        add_blind_proof(desk, row, &result.stages[i], &page, written);
    }
    if (page.data != NULL) {
        char *path = format("%s/" BLIND_FOLDER "/%s.html", desk->out, code);
        html_finish(&page, path);
        list_add(written, path_name(path));
        free(path);
    }
    free(code);
    result_free(&result);
}

// A page that is left from a withdrawn proof would be marked in good faith.
static void write_blind_pages(const Desk *desk)
{
    List written = {0};
    for (size_t i = 0; i < desk->book->count && desk->marking->is_blind; i++)
        write_blind_page(desk, &desk->book->rows[i], &written);
    char *folder = format("%s/" BLIND_FOLDER, desk->out);
    List names = folder_list(folder);
    for (size_t i = 0; i < names.count; i++) {
        char *path = format("%s/%s", folder, names.items[i]);
        if (starts_with(names.items[i], "proof-") && !list_contains(&written, names.items[i]))
            tree_remove(path);
        free(path);
    }
    list_free(&names);
    list_free(&written);
    free(folder);
}

void desk_deal(Desk *desk)
{
    List paths = pile_paths(desk);
    Pile *piles = must_alloc(paths.count, sizeof *piles);
    for (size_t i = 0; i < paths.count; i++)
        piles[i] = pile_open(paths.items[i]);
    for (size_t i = 0; i < desk->book->stages.count; i++)
        deal_stage(desk, desk->book->stages.stages[i], piles, paths.count);
    for (size_t i = 0; i < paths.count; i++)
        pile_close(&piles[i], paths.items[i]);
    write_blind_pages(desk);
    free(piles);
    list_free(&paths);
}
