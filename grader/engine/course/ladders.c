#include "engine/course/ladders.h"

#include "base/files.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LADDER_HEADING "## Ladder:"
#define TESTS_COMMENT "<!-- tests:"
#define BLANKS " \t"

enum {
    LETTER_COUNT = 26
};

typedef struct {
    Ladders ladders;
    Text passage;  // The preface or the rung that is being read.
    bool in_rung;  // Which of the two.
    bool in_tests; // Within the comment that names the tests, which may take several lines.
    bool in_code;
} Reader;

static Ladder *last_ladder(const Reader *reader)
{
    return &reader->ladders.items[reader->ladders.count - 1];
}

static char *trimmed(const char *text)
{
    text += strspn(text, BLANKS "\n");
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;
    return format("%.*s", (int)length, text);
}

static void end_passage(Reader *reader)
{
    char *passage = text_take(&reader->passage);
    if (reader->in_rung)
        list_adopt(&last_ladder(reader)->rungs, trimmed(passage));
    else if (reader->ladders.count > 0)
        last_ladder(reader)->preface = trimmed(passage);
    free(passage);
}

static void begin_ladder(Reader *reader, const char *title)
{
    end_passage(reader);
    Ladders *ladders = &reader->ladders;
    ladders->items = must_resize(ladders->items, ladders->count + 1, sizeof *ladders->items);
    ladders->items[ladders->count++] = (Ladder){.title = trimmed(title)};
    reader->in_rung = false;
}

static void read_tests(Reader *reader, const char *line)
{
    const char *end = strstr(line, "-->");
    char *names =
        format("%.*s", (int)(end != NULL ? (size_t)(end - line) : strlen(line)), line);
    char *rest = NULL;
    for (const char *name = strtok_r(names, BLANKS ",", &rest); name != NULL;
         name = strtok_r(NULL, BLANKS ",", &rest))
        list_add(&last_ladder(reader)->tests, name);
    reader->in_tests = end == NULL;
    free(names);
}

static void read_line(Reader *reader, const char *line)
{
    reader->in_code ^= starts_with(line + strspn(line, BLANKS), "```");
    const char *markup = reader->in_code ? "" : line;
    if (reader->in_tests) {
        read_tests(reader, line);
    } else if (starts_with(markup, LADDER_HEADING)) {
        begin_ladder(reader, line + strlen(LADDER_HEADING));
    } else if (starts_with(markup, TESTS_COMMENT) && reader->ladders.count > 0) {
        read_tests(reader, line + strlen(TESTS_COMMENT));
    } else if (starts_with(markup, "## Hint ") || starts_with(markup, "### Hint ")) {
        if (reader->ladders.count == 0)
            begin_ladder(reader, "");
        end_passage(reader);
        reader->in_rung = true;
        text_addf(&reader->passage, "%s\n", strstr(line, "Hint "));
    } else {
        text_addf(&reader->passage, "%s\n", line);
    }
}

static char *hints_path(const Course *course, const Stage *stage)
{
    return course_path(course, "lessons/%s.hints.md", stage->id);
}

bool stage_has_hints(const Course *course, const Stage *stage)
{
    char *path = hints_path(course, stage);
    bool has_hints = is_file(path);
    free(path);
    return has_hints;
}

Ladders ladders_read(const Course *course, const Stage *stage)
{
    char *path = hints_path(course, stage);
    char *bytes = file_must_read(path, NULL), *text = unix_text(bytes);
    List lines = list_split(text, '\n');
    Reader reader = {0};
    for (size_t i = 0; i < lines.count; i++)
        read_line(&reader, lines.items[i]);
    end_passage(&reader);
    if (reader.ladders.count == 0)
        fatal("%s has no hint. Each begins with a line such as \"## Hint 1: Title\".", path);
    for (size_t i = 0; i < reader.ladders.count; i++)
        if (reader.ladders.items[i].rungs.count == 0)
            fatal("%s: the ladder \"%s\" has no \"### Hint 1: Title\"", path,
                  reader.ladders.items[i].title);
    list_free(&lines);
    free(text);
    free(bytes);
    free(path);
    return reader.ladders;
}

const Ladder *ladder_of_test(const Ladders *ladders, const char *test)
{
    for (size_t i = 0; i < ladders->count; i++)
        if (list_contains(&ladders->items[i].tests, test))
            return &ladders->items[i];
    return NULL;
}

// In lower case, with a space for each sign that is no part of a name in C, and at both ends.
static char *as_words(const char *text)
{
    Text words = {0};
    text_add(&words, " ");
    for (; *text != '\0'; text++) {
        unsigned char byte = (unsigned char)*text;
        if (isalnum(byte) || byte == '_' || byte > 127)
            text_addf(&words, "%c", tolower(byte));
        else if (!ends_with(words.data, " "))
            text_add(&words, " ");
    }
    text_add(&words, ends_with(words.data, " ") ? "" : " ");
    return text_take(&words);
}

// 4 for one of its tests, 3 for its title, 2 for words of that, 1 for a part of a word, or 0.
static int closeness(const Ladder *ladder, const char *name)
{
    if (list_contains(&ladder->tests, name))
        return 4;
    char *title = as_words(ladder->title), *words = as_words(name), *part = trimmed(words);
    int score = part[0] == '\0' ? 0
                                : (strcmp(title, words) == 0) + (strstr(title, words) != NULL) +
                                      (strstr(title, part) != NULL);
    free(part);
    free(words);
    free(title);
    return score;
}

// Whether the title begins as "Step 8" or "Steps 1 and 8" does. Any step will do for 0.
static bool is_of_step(const Ladder *ladder, unsigned long step)
{
    char *spaced = as_words(ladder->title);
    List words = list_words(spaced);
    bool goes_on = starts_with(spaced, " step ") || starts_with(spaced, " steps "),
         is_it = false;
    for (size_t i = 1; i < words.count && goes_on && !is_it; i++) {
        unsigned long number = strtoul(words.items[i], NULL, 10);
        is_it = number > 0 && (step == 0 || number == step);
        goes_on = number > 0 || strcmp(words.items[i], "and") == 0;
    }
    list_free(&words);
    free(spaced);
    return is_it;
}

bool ladders_go_by_letter(const Ladders *ladders)
{
    for (size_t i = 0; i < ladders->count && ladders->count <= LETTER_COUNT; i++)
        if (is_of_step(&ladders->items[i], 0))
            return true;
    return false;
}

LadderKey ladder_key(const Ladders *ladders, const Ladder *ladder)
{
    LadderKey key = {0};
    size_t place = (size_t)(ladder - ladders->items);
    if (ladders_go_by_letter(ladders))
        key.text[0] = (char)('A' + place);
    else
        snprintf(key.text, sizeof key.text, "%zu", place + 1);
    return key;
}

static _Noreturn void refuse_name(const Ladders *ladders, const char *name, const char *fault)
{
    Text choices = {0};
    for (size_t i = 0; i < ladders->count; i++)
        text_addf(&choices, "\n  %s  %s", ladder_key(ladders, &ladders->items[i]).text,
                  ladders->items[i].title[0] != '\0' ? ladders->items[i].title : "All hints");
    fatal("LADDER=%s fits %s. Give one of these %s:%s", name, fault,
          ladders_go_by_letter(ladders) ? "letters" : "numbers", choices.data);
}

const Ladder *ladder_named(const Ladders *ladders, const char *name)
{
    bool is_number = name[strspn(name, "0123456789")] == '\0';
    unsigned long number = is_number ? strtoul(name, NULL, 10) : 0;
    bool is_step = number > 0 && ladders_go_by_letter(ladders);
    for (size_t i = 0; i < ladders->count; i++) {
        const Ladder *ladder = &ladders->items[i];
        if (is_step
                ? is_of_step(ladder, number)
                : number == i + 1 || strcasecmp(name, ladder_key(ladders, ladder).text) == 0)
            return ladder;
    }
    if (is_number)
        refuse_name(ladders, name, "no ladder");
    size_t best = 0;
    int best_score = 0, ties = 0;
    for (size_t i = 0; i < ladders->count; i++) {
        int score = closeness(&ladders->items[i], name);
        ties += score == best_score;
        if (score > best_score) {
            best = i;
            best_score = score;
            ties = 0;
        }
    }
    if (best_score == 0 || ties > 0)
        refuse_name(ladders, name, best_score == 0 ? "no ladder" : "several ladders");
    return &ladders->items[best];
}

void ladders_free(Ladders *ladders)
{
    for (size_t i = 0; i < ladders->count; i++) {
        free(ladders->items[i].title);
        free(ladders->items[i].preface);
        list_free(&ladders->items[i].tests);
        list_free(&ladders->items[i].rungs);
    }
    free(ladders->items);
    *ladders = (Ladders){0};
}
