#include "class/sheet.h"

#include "base/files.h"
#include "class/names.h"

#include <csv.h>
#include <ctype.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_SHEET = 32 << 20,
    TITLE_ROWS = 20,
    LONGEST_CELL = 4000
};

// What a spreadsheet takes for the start of a formula.
static const char formula_starts[] = "=+-@";

typedef struct {
    Sheet sheet;
    List row;
    size_t line;    // Where that row begins.
    size_t breaks;  // The line feeds in its cells.
    bool is_broken; // The rows end where a quote is out of place.
    int known;      // How many of the columns asked for it has.
} Reading;

static bool guards_formula(const char *text)
{
    return text[0] == '\'' && text[1] != '\0' && strchr(formula_starts, text[1]) != NULL;
}

static void add_cell(void *bytes, size_t size, void *context)
{
    Reading *reading = context;
    for (size_t i = 0; i < size; i++)
        reading->breaks += ((const char *)bytes)[i] == '\n';
    char *shown = printable(bytes != NULL ? bytes : "", size, LONGEST_CELL);
    char *cell = replace_all(shown, "\u00A0", " ");
    size_t length = strlen(cell);
    while (length > 0 && isspace((unsigned char)cell[length - 1]))
        cell[--length] = '\0';
    const char *start = cell + strspn(cell, " \t\n");
    list_add(&reading->row, start + guards_formula(start));
    free(cell);
    free(shown);
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    Reading *reading = context;
    Sheet *sheet = &reading->sheet;
    if ((sheet->count & (sheet->count + 1)) == 0) {
        sheet->rows = must_resize(sheet->rows, 2 * sheet->count + 1, sizeof(List));
        sheet->lines = must_resize(sheet->lines, 2 * sheet->count + 1, sizeof(size_t));
    }
    sheet->lines[sheet->count] = reading->line;
    reading->line += 1 + reading->breaks;
    reading->breaks = 0;
    sheet->rows[sheet->count++] = reading->row;
    reading->row = (List){0};
}

// Where in the row the column stands; the earliest heading in its list wins.
static int find_column(const List *row, const char *headings, bool *is_twice)
{
    int place = -1;
    const char *best = NULL;
    for (size_t i = 0; i < row->count; i++) {
        char *letters = name_letters(row->items[i]), *key = format("|%s|", letters);
        const char *found = letters[0] != '\0' ? strstr(headings, key) : NULL;
        free(key);
        free(letters);
        if (found != NULL && (best == NULL || found <= best)) {
            *is_twice = found == best;
            best = found;
            place = (int)i;
        }
    }
    return place;
}

static Reading parse(const char *text, char separator, const char *const *columns, size_t count)
{
    Reading reading = {.sheet.separator = separator, .line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, 1 << 16);
    reading.is_broken =
        csv_parse(&parser, text, strlen(text), add_cell, end_row, &reading) != strlen(text) ||
        csv_fini(&parser, add_cell, end_row, &reading) != 0;
    csv_free(&parser);
    list_free(&reading.row);

    for (size_t row = 0; row < reading.sheet.count && row < TITLE_ROWS; row++) {
        int known = 0;
        for (size_t i = 0; i < count; i++)
            known += find_column(&reading.sheet.rows[row], columns[i], &(bool){false}) >= 0;
        if (known > reading.known) {
            reading.known = known;
            reading.sheet.header = row;
        }
    }
    return reading;
}

static char *read_text(const char *path)
{
    size_t size = 0;
    char *bytes = file_must_read(path, &size);
    if (size > LARGEST_SHEET)
        fatal("%s is larger than 32 MB", path);
    json_t *checked = strlen(bytes) == size ? json_string(bytes) : NULL;
    if (checked == NULL)
        fatal("%s is not UTF-8 text. Save it from the spreadsheet as \"CSV UTF-8\".", path);
    json_decref(checked);
    char *text = unix_text(bytes);
    free(bytes);
    return text;
}

static void check_widths(const Sheet *sheet, const char *path)
{
    size_t width = sheet->rows[sheet->header].count;
    for (size_t row = sheet->header + 1; row < sheet->count; row++)
        for (size_t i = width; i < sheet->rows[row].count; i++)
            if (sheet->rows[row].items[i][0] != '\0')
                fatal("%s, line %zu: \"%s\" stands under no heading. A cell that holds '%c' "
                      "needs double quotes around it.",
                      path, sheet_line(sheet, row), sheet->rows[row].items[i],
                      sheet->separator);
}

Sheet sheet_read(const char *path, const char *const *columns, size_t count)
{
    char *text = read_text(path);
    Reading best = parse(text, ',', columns, count);
    for (const char *separator = ";\t"; *separator != '\0'; separator++) {
        Reading other = parse(text, *separator, columns, count);
        Reading worse = other.known > best.known ? best : other;
        best = other.known > best.known ? other : best;
        sheet_free(&worse.sheet);
    }
    free(text);
    Sheet sheet = best.sheet;
    if (best.is_broken)
        fatal("%s, line %zu: a double quote is out of place, or is never closed", path,
              best.line);
    for (size_t i = 0; i < count; i++) {
        bool is_twice = false;
        sheet.places[i] =
            best.known > 0 ? find_column(&sheet.rows[sheet.header], columns[i], &is_twice) : -1;
        if (is_twice)
            fatal("%s has two columns headed \"%s\"", path,
                  sheet_cell(&sheet, sheet.header, (int)i));
    }
    if (best.known > 0)
        check_widths(&sheet, path);
    return sheet;
}

const char *sheet_cell(const Sheet *sheet, size_t row, int column)
{
    int place = sheet->places[column];
    const List *cells = &sheet->rows[row];
    return place >= 0 && (size_t)place < cells->count ? cells->items[place] : "";
}

size_t sheet_line(const Sheet *sheet, size_t row)
{
    return sheet->lines[row];
}

bool sheet_repeats_headings(const Sheet *sheet, size_t row)
{
    char *cells = list_join(&sheet->rows[row], "\n");
    char *headings = list_join(&sheet->rows[sheet->header], "\n");
    bool are_same = strcmp(cells, headings) == 0;
    free(headings);
    free(cells);
    return are_same;
}

double sheet_number(const char *cell)
{
    char *pointed = replace_all(cell, ",", "."), *end = NULL;
    char *text = replace_all(pointed, "\u2212", "-");
    double number = strtod(text, &end);
    bool is_plain =
        end != text && *end == '\0' && text[strspn(text, "0123456789.eE+-")] == '\0';
    free(text);
    free(pointed);
    return is_plain && isfinite(number) ? number : NAN;
}

void sheet_free(Sheet *sheet)
{
    for (size_t i = 0; i < sheet->count; i++)
        list_free(&sheet->rows[i]);
    free(sheet->rows);
    free(sheet->lines);
    *sheet = (Sheet){0};
}

void sheet_add_row(Text *csv, List *cells, char separator)
{
    for (size_t i = 0; i < cells->count; i++) {
        const char *text = cells->items[i];
        char first = text[strspn(text, " \t\n")];
        char *cell = format("%s%s", first && strchr(formula_starts, first) ? "'" : "", text);
        if (i > 0)
            text_addf(csv, "%c", separator);
        if (strpbrk(cell, ",;\t\"\n") != NULL) {
            size_t size = csv_write(NULL, 0, cell, strlen(cell));
            char *quoted = must_alloc(size, 1);
            text_add_bytes(csv, quoted, csv_write(quoted, size, cell, strlen(cell)));
            free(quoted);
        } else {
            text_add(csv, cell);
        }
        free(cell);
    }
    text_add(csv, "\n");
    list_free(cells);
}
