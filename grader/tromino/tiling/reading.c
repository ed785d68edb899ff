#include "tromino/tiling/reading.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_OUTPUT = 1 << 22,
    WIDEST_FIELD = 6,
    WINDOWS_TRIED = 24
};

int tiling_count_tiles(const TilingFloor *floor)
{
    uint16_t *order = tiling_floor_sort(floor);
    int total = floor->side * floor->side, count = 0;
    for (int start = 0, end = 0; start < total; start = end) {
        while (end < total && floor->cells[order[end]] == floor->cells[order[start]])
            end++;
        count += end - start == 3 &&
                 tiling_is_l(floor->side, order[start], order[start + 1], order[start + 2]);
    }
    free(order);
    return count;
}

// Each of these parts two words, as a blank does.
static const char punctuation[] = ",:;|[](){}=>?";

// One line of output that has a word on it.
typedef struct {
    size_t end;   // The index after its last word.
    size_t count; // How many words.
} Line;

// Output as words: numbers, and TILING_SYMBOL for anything else.
typedef struct {
    int64_t *words;
    size_t word_count;
    Line *lines;
    size_t line_count;
    size_t symbol_count;
    bool is_decorated; // It has punctuation, or letters stuck to a number.
} Page;

static bool parts_words(char c)
{
    return !isdigit((unsigned char)c) &&
           (isspace((unsigned char)c) || strchr(punctuation, c) != NULL);
}

// A prompt with no blank after it sticks to the first number, so a word's last digits count.
static void add_word(Page *page, const char *start, const char *end)
{
    const char *digits = end;
    while (digits > start && isdigit((unsigned char)digits[-1]))
        digits--;
    bool is_number = digits < end && end - digits <= 18;
    if (is_number && digits > start && digits[-1] == '-')
        digits--;
    page->is_decorated |= is_number && digits > start;
    page->symbol_count += !is_number;
    page->words[page->word_count++] = is_number ? strtoll(digits, NULL, 10) : TILING_SYMBOL;
}

static Page page_of(const char *text)
{
    size_t room = strlen(text) / 2 + 1, line_start = 0;
    Page page = {.words = must_alloc(room, sizeof(int64_t)),
                 .lines = must_alloc(room, sizeof(Line))};
    for (const char *at = text;; at++) {
        const char *start = at;
        while (!parts_words(*at))
            at++;
        if (at > start)
            add_word(&page, start, at);
        if ((*at == '\n' || *at == '\0') && page.word_count > line_start) {
            page.lines[page.line_count++] =
                (Line){page.word_count, page.word_count - line_start};
            line_start = page.word_count;
        }
        if (*at == '\0')
            return page;
        page.is_decorated |= !isspace((unsigned char)*at);
    }
}

// Whether a line ends in a row of the floor, with at most a prompt or a label before it.
static bool ends_in_row(const Page *page, Line line, size_t side)
{
    if (line.count < side)
        return false;
    size_t inside = 0, before = 0;
    for (size_t i = line.end - line.count; i < line.end; i++)
        *(i < line.end - side ? &before : &inside) += page->words[i] == TILING_SYMBOL;
    return inside <= 1 &&
           (line.count == side || before > 0 || (page->is_decorated && line.count == side + 1));
}

static void copy_rows(TilingFloor *floor, const Page *page, const Line *rows)
{
    size_t side = (size_t)floor->side;
    for (size_t row = 0; row < side; row++)
        memcpy(floor->cells + row * side, page->words + rows[row].end - side,
               side * sizeof *floor->cells);
}

// Of the runs of lines that could be the floor, takes the one that is most like a tiling.
static bool find_rows(TilingFloor *floor, const Page *page)
{
    size_t side = (size_t)floor->side, count = 0;
    Line *rows = must_alloc(page->line_count + 1, sizeof *rows);
    for (size_t i = 0; i < page->line_count; i++)
        if (ends_in_row(page, page->lines[i], side))
            rows[count++] = page->lines[i];
    // A row too many, and nothing else, is a loop's bound and no message.
    bool is_overrun = count == side + 1 && page->line_count == count && page->symbol_count <= 1;
    bool is_found = count >= side && !is_overrun;
    if (is_found) {
        size_t last = count - side, best = last;
        int best_score = -1;
        for (size_t tried = 0; tried <= last && tried < WINDOWS_TRIED; tried++) {
            size_t first = tried % 2 == 0 ? last - tried / 2 : tried / 2;
            copy_rows(floor, page, rows + first);
            int score = tiling_count_tiles(floor);
            if (score > best_score) {
                best_score = score;
                best = first;
            }
        }
        copy_rows(floor, page, rows + best);
    }
    free(rows);
    return is_found;
}

// For a floor that is printed on one long line.
static bool find_run(TilingFloor *floor, const Page *page)
{
    size_t total = (size_t)floor->side * floor->side;
    for (size_t i = page->line_count; i-- > 0;) {
        if (ends_in_row(page, page->lines[i], total)) {
            memcpy(floor->cells, page->words + page->lines[i].end - total,
                   total * sizeof *floor->cells);
            return true;
        }
    }
    return false;
}

// For a pillar that was left blank: one line is a word short.
static bool fill_gap(TilingFloor *floor, const Page *page, size_t pillar)
{
    size_t side = (size_t)floor->side, total = side * side, row = 0;
    if (page->word_count != total - 1 || page->line_count != side || page->symbol_count > 0)
        return false;
    while (row < side - 1 && page->lines[row].count == side)
        row++;
    for (size_t i = 0; i < side; i++) {
        size_t gap = row * side + (pillar + i) % side;
        for (size_t cell = 0; cell < total; cell++)
            floor->cells[cell] = cell == gap ? TILING_SYMBOL : page->words[cell - (cell > gap)];
        if (tiling_count_tiles(floor) == (int)(total / 3))
            return true;
    }
    return false;
}

static bool read_words(TilingFloor *floor, const char *text, int pillar, unsigned *slips)
{
    Page page = page_of(text);
    size_t total = (size_t)floor->side * floor->side;
    bool is_exact = page.word_count == total &&
                    (page.symbol_count <= 1 || page.line_count == (size_t)floor->side);
    bool is_read = true;
    if (is_exact)
        memcpy(floor->cells, page.words, total * sizeof *floor->cells);
    else if (page.word_count > total)
        is_read = find_rows(floor, &page) || find_run(floor, &page);
    else
        is_read = floor->side <= 16 && fill_gap(floor, &page, (size_t)pillar);
    *slips = page.is_decorated || page.word_count > total ? SLIP_EXTRA_TEXT : 0;
    free(page.words);
    free(page.lines);
    return is_read;
}

// Puts a blank between the fields of each line that is as long as a row of them.
static char *part_fields(const char *text, size_t side, size_t width)
{
    Text parted = {0};
    while (*text != '\0') {
        size_t length = strcspn(text, "\r\n"), row = side * width, prompt = 0;
        bool is_bare = strspn(text, "-0123456789 ") >= length;
        bool is_row = length + width > row;
        // A bare line is cut from its start, since a last field may have lost its padding.
        if (is_row && !is_bare && length >= row)
            prompt = length - row;
        for (size_t i = 0; i < length; i++) {
            if (is_row && i >= prompt && (i - prompt) % width == 0)
                text_add_bytes(&parted, " ", 1);
            text_add_bytes(&parted, text + i, 1);
        }
        text_add(&parted, "\n");
        text += length + (text[length] != '\0');
    }
    return text_take(&parted);
}

// Cutting at the wrong places also gives numbers, but not ones that lie in tiles.
static bool read_fields(TilingFloor *floor, const char *output, unsigned *slips)
{
    size_t side = (size_t)floor->side, total = side * side, length = strlen(output);
    for (size_t width = WIDEST_FIELD; width >= 1; width--) {
        if (length + side * width < total * width)
            continue;
        char *parted = part_fields(output, side, width);
        bool is_read = read_words(floor, parted, 0, slips);
        free(parted);
        if (is_read && (size_t)tiling_count_tiles(floor) * 4 >= total) {
            *slips |= SLIP_GLUED;
            return true;
        }
    }
    return false;
}

bool tiling_read_leniently(TilingFloor *floor, const char *output, int pillar, unsigned *slips)
{
    *slips = 0;
    if (tiling_floor_read(floor, output).verdict == VERDICT_AC)
        return true;
    floor->text = NULL;
    return strlen(output) <= LONGEST_OUTPUT &&
           (read_words(floor, output, pillar, slips) || read_fields(floor, output, slips));
}
