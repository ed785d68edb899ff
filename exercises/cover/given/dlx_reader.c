#include "dlx_reader.h"

#include <stdlib.h>
#include <string.h>

enum {
    NO_SUCH_ITEM = -1
};

typedef struct {
    Instance *instance;
    InputError *error;
    DlxDropped dropped;
    long items_line; // Where the items are declared; 0 until then.
    int *slots;      // A hash table of item numbers, never more than half full.
    size_t slot_count;
    long *seen_on; // For each item, the last line that used it.
    int *option;   // The option being read.
} Reader;

// input_next_word() for the usual word: plain ASCII between single spaces. A large file has
// millions of those, and reads a third faster for this.
static bool next_plain_word(InputLine *line, InputLine *word)
{
    const char *end = line->start + line->length;
    const char *start = line->start + (line->length > 0 && line->start[0] == ' ');
    const char *at = start;
    while (at != end && *at > ' ' && *at <= '~')
        at++;
    if (at == start || (at < end && *at != ' '))
        return false;
    *word = (InputLine){start, (size_t)(at - start), line->number};
    line->start = at;
    line->length = (size_t)(end - at);
    return true;
}

// Takes a word off the front of the line. A word that is just // ends the line.
static bool next_word(InputLine *line, InputLine *word)
{
    return line->length > 0 &&
           (next_plain_word(line, word) || input_next_word(line, "", word)) &&
           !(word->length == 2 && word->start[0] == '/' && word->start[1] == '/');
}

static bool is_skipped(InputLine line)
{
    InputLine first;
    return !next_word(&line, &first) || first.start[0] == '|' ||
           strncmp(first.start, "//", 2) == 0;
}

static bool holds(InputLine word, char c)
{
    return memchr(word.start, c, word.length) != NULL;
}

// The slot that holds this name's item, or the empty one where it belongs.
static int *slot_of(const Reader *reader, InputLine word)
{
    uint64_t hash = 0xCBF29CE484222325U; // FNV-1a.
    for (size_t i = 0; i < word.length; i++)
        hash = (hash ^ (unsigned char)word.start[i]) * 0x100000001B3U;
    size_t mask = reader->slot_count - 1;
    size_t at = (size_t)(hash ^ (hash >> 32)) & mask;
    while (reader->slots[at] != NO_SUCH_ITEM &&
           !input_word_is(word, reader->instance->names[reader->slots[at]]))
        at = (at + 1) & mask;
    return &reader->slots[at];
}

static bool make_tables(Reader *reader, InputLine line)
{
    size_t count = 0;
    for (InputLine word; next_word(&line, &word);)
        if (!input_word_is(word, "|") && ++count > INSTANCE_MAX_ITEMS)
            return input_fail(reader->error, line.number, "there are more than %d items",
                              INSTANCE_MAX_ITEMS);
    reader->slot_count = 2;
    while (reader->slot_count < 2 * count)
        reader->slot_count *= 2;
    reader->slots = cover_alloc(reader->slot_count, sizeof *reader->slots);
    for (size_t i = 0; i < reader->slot_count; i++)
        reader->slots[i] = NO_SUCH_ITEM;
    reader->seen_on = cover_alloc(count, sizeof *reader->seen_on);
    reader->option = cover_alloc(count, sizeof *reader->option);
    return true;
}

static bool declare_item(Reader *reader, InputLine word, bool is_primary)
{
    const char *fault = NULL;
    int *slot = slot_of(reader, word);
    if (holds(word, '|'))
        fault = "holds a '|'; the bar before the secondary items needs a space before it";
    else if (holds(word, ':'))
        fault = "holds a ':'; colors and multiplicities are not supported";
    else if (*slot != NO_SUCH_ITEM)
        fault = "is declared twice";
    if (fault != NULL)
        return input_fail(reader->error, reader->items_line, "the item '%s' %s",
                          input_quote(word).text, fault);
    if (word.length > INSTANCE_MAX_NAME)
        return input_fail(reader->error, reader->items_line,
                          "the name that begins '%s' is past the limit of %d bytes",
                          input_quote(word).text, INSTANCE_MAX_NAME);
    int length = (int)word.length;
    *slot = is_primary ? instance_add_primary(reader->instance, "%.*s", length, word.start)
                       : instance_add_secondary(reader->instance, "%.*s", length, word.start);
    return true;
}

static bool read_items(Reader *reader, InputLine line)
{
    reader->items_line = line.number;
    if (!make_tables(reader, line))
        return false;
    bool is_primary = true;
    for (InputLine word; next_word(&line, &word);) {
        // As in DLX1, the bar may touch the first secondary name.
        if (word.start[0] == '|') {
            if (!is_primary)
                return input_fail(reader->error, line.number, "the items have a second '|'");
            is_primary = false;
            word = (InputLine){word.start + 1, word.length - 1, word.number};
        }
        if (word.length > 0 && !declare_item(reader, word, is_primary))
            return false;
    }
    return true;
}

static bool refuse_unknown(const Reader *reader, long line, InputLine word)
{
    const char *advice = "";
    if (word.start[0] == '#' || reader->instance->names[0][0] == '#')
        advice = "; a comment begins with '|' or '//', not '#'";
    else if (holds(word, ':'))
        advice = "; colors are not supported";
    else if (holds(word, '|'))
        advice = "; an option has no '|'";
    else if (holds(word, ',') || holds(word, ';'))
        advice = "; names are parted by spaces";
    return input_fail(reader->error, line, "unknown item '%s': line %ld does not declare it%s",
                      input_quote(word).text, reader->items_line, advice);
}

static bool read_option(Reader *reader, InputLine line)
{
    Instance *instance = reader->instance;
    int size = 0;
    bool has_primary = false;
    for (InputLine word; next_word(&line, &word);) {
        int item = *slot_of(reader, word);
        if (item == NO_SUCH_ITEM)
            return refuse_unknown(reader, line.number, word);
        if (reader->seen_on[item] == line.number)
            return input_fail(reader->error, line.number,
                              "the item '%s' is in this option twice", input_quote(word).text);
        reader->seen_on[item] = line.number;
        reader->option[size++] = item;
        has_primary |= item < instance->primary_count;
    }
    if (!has_primary) {
        if (reader->dropped.count++ == 0)
            reader->dropped.first_line = line.number;
        return true;
    }
    if (instance->option_count == INSTANCE_MAX_OPTIONS)
        return input_fail(reader->error, line.number, "there are more than %d options",
                          INSTANCE_MAX_OPTIONS);
    if (size > INSTANCE_MAX_ENTRIES - instance->entry_count)
        return input_fail(reader->error, line.number,
                          "the options have more than %d entries in all", INSTANCE_MAX_ENTRIES);
    instance_add_option(instance, reader->option, size);
    return true;
}

bool dlx_parse(const char *text, Instance *instance, DlxDropped *dropped, InputError *error)
{
    *instance = (Instance){0};
    Reader reader = {.instance = instance, .error = error};
    InputLines lines = input_lines(text);
    bool ok = true;
    for (InputLine line; ok && input_next_line(&lines, &line);)
        if (!is_skipped(line))
            ok = reader.slots == NULL ? read_items(&reader, line) : read_option(&reader, line);
    if (ok && reader.slots == NULL)
        ok = input_fail(error, 0, "the input has no items; its first line must name them");

    free(reader.slots);
    free(reader.seen_on);
    free(reader.option);
    if (!ok)
        instance_free(instance);
    if (dropped != NULL)
        *dropped = reader.dropped;
    return ok;
}

void dlx_warn(DlxDropped dropped)
{
    if (dropped.count == 0)
        return;
    fprintf(stderr, "warning: line %ld: this option has no primary item, and is dropped",
            dropped.first_line);
    if (dropped.count > 1)
        fprintf(stderr, " (%ld such options in all)", dropped.count);
    fputs("\n", stderr);
}

bool dlx_read(FILE *stream, Instance *instance, InputError *error)
{
    *instance = (Instance){0};
    char *text = input_read_all(stream, DLX_MAX_BYTES, error);
    DlxDropped dropped;
    bool ok = text != NULL && dlx_parse(text, instance, &dropped, error);
    free(text);
    if (ok)
        dlx_warn(dropped);
    return ok;
}

void dlx_write_option(FILE *stream, const Instance *instance, int option)
{
    Option row = instance_option(instance, option);
    for (int i = 0; i < row.size; i++) {
        if (i > 0)
            fputc(' ', stream);
        fputs(instance->names[row.items[i]], stream);
    }
}

void dlx_write(FILE *stream, const Instance *instance)
{
    for (int item = 0; item < instance->item_count; item++) {
        if (item > 0)
            fputs(item == instance->primary_count ? " | " : " ", stream);
        fputs(instance->names[item], stream);
    }
    fputc('\n', stream);
    for (int option = 0; option < instance->option_count; option++) {
        dlx_write_option(stream, instance, option);
        fputc('\n', stream);
    }
}
