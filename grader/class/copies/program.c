// Discounting goes by windows of tokens in which all names are alike, so that a renamed copy
// loses just what its original loses.
#include "class/copies/program.h"

#include "base/c_tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    SKELETON_WINDOW = 12,
    LARGEST_RING = 5, // So many may always share code without making it common,
    COMMON_PART = 20  // and so may one in this many.
};

// One window, in one program.
typedef struct {
    uint64_t hash;
    size_t owner;
} Window;

void program_add_file(Program *program, const char *name, const char *text)
{
    if (!ends_with(name, ".c") && !ends_with(name, ".h"))
        return;
    list_add(&program->names, name);
    list_adopt(&program->texts, unix_text(text));
}

const char *program_owner(const Program *program)
{
    return program->row->group != NULL ? program->row->group : program->row->student;
}

static bool is_one_of(CToken token, const char *const *spellings)
{
    while (*spellings != NULL && !c_token_is(token, *spellings))
        spellings++;
    return *spellings != NULL;
}

static void read_tokens(Program *program)
{
    // What comes and goes when code is tidied.
    static const char *const idle[] = {"{", "}", ";", "static", "const", "inline", NULL};
    static const char *const keywords[] = {
        "break",  "case",   "char",    "continue", "default", "do",   "double", "else",
        "enum",   "for",    "goto",    "if",       "int",     "long", "return", "sizeof",
        "struct", "switch", "typedef", "void",     "while",   NULL};
    size_t capacity = 0;
    for (size_t file = 0; file < program->texts.count; file++) {
        for (CToken token = c_token_first(program->texts.items[file]);
             token.kind != C_END && program->count < MOST_TOKENS; token = c_token_next(token)) {
            if (token.kind == C_DIRECTIVE || is_one_of(token, idle))
                continue;
            if (program->count == capacity) {
                capacity = 2 * capacity + 256;
                program->tokens = must_resize(program->tokens, capacity, sizeof(CopyToken));
            }
            bool is_spelled = token.kind == C_SIGN
                                  ? ispunct((unsigned char)token.start[0])
                                  : token.kind == C_WORD && is_one_of(token, keywords);
            program->tokens[program->count++] =
                (CopyToken){token.start, token.length, file, .is_name = !is_spelled};
        }
    }
    program->own_count = program->count;
}

static uint64_t mix(uint64_t hash, const CopyToken *token)
{
    const uint64_t prime = 0x100000001B3;
    for (size_t i = 0; i < token->length && !token->is_name; i++)
        hash = (hash ^ (unsigned char)token->start[i]) * prime;
    return (hash ^ ' ') * prime;
}

static uint64_t window_hash(const CopyToken *first, size_t width)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < width; i++)
        hash = mix(hash, &first[i]);
    return hash;
}

static int compare_hashes(const void *left, const void *right)
{
    uint64_t one = ((const Window *)left)->hash, other = ((const Window *)right)->hash;
    return (one > other) - (one < other);
}

static int compare_windows(const void *left, const void *right)
{
    size_t one = ((const Window *)left)->owner, other = ((const Window *)right)->owner;
    int order = compare_hashes(left, right);
    return order != 0 ? order : (one > other) - (one < other);
}

// The windows that more than `limit` of the programs hold, sorted.
static Window *shared_windows(const Program *programs, size_t count, size_t width, size_t limit,
                              size_t *kept)
{
    size_t room = 1, total = 0;
    for (size_t i = 0; i < count; i++)
        room += programs[i].count;
    Window *windows = must_alloc(room, sizeof(Window));
    for (size_t i = 0; i < count; i++)
        for (size_t at = 0; at + width <= programs[i].count; at++)
            windows[total++] = (Window){window_hash(&programs[i].tokens[at], width), i};
    qsort(windows, total, sizeof(Window), compare_windows);
    *kept = 0;
    for (size_t first = 0, end = 1; first < total; first = end++) {
        size_t owners = 1;
        for (; end < total && windows[end].hash == windows[first].hash; end++)
            owners += windows[end].owner != windows[end - 1].owner;
        if (owners > limit)
            windows[(*kept)++] = windows[first];
    }
    return windows;
}

static void discount(Program *program, const Window *windows, size_t count, size_t width)
{
    for (size_t at = 0; at + width <= program->count; at++) {
        Window window = {.hash = window_hash(&program->tokens[at], width)};
        if (bsearch(&window, windows, count, sizeof(Window), compare_hashes) == NULL)
            continue;
        for (CopyToken *token = &program->tokens[at]; token < &program->tokens[at + width];
             token++) {
            program->own_count -= !token->is_discounted;
            token->is_discounted = true;
        }
    }
}

size_t programs_common_limit(const StagePrograms *stage)
{
    size_t part = stage->count / COMMON_PART;
    return part > LARGEST_RING ? part : LARGEST_RING;
}

void programs_discount(StagePrograms *stage)
{
    size_t count = 0;
    read_tokens(&stage->skeleton);
    Window *windows = shared_windows(&stage->skeleton, 1, SKELETON_WINDOW, 0, &count);
    for (Program *one = stage->programs; one < stage->programs + stage->count; one++) {
        read_tokens(one);
        discount(one, windows, count, SKELETON_WINDOW);
        char *code = program_own_code(one);
        digest_add_text(&one->shape, code);
        one->added = one->own_count;
        free(code);
    }
    free(windows);
    windows = shared_windows(stage->programs, stage->count, SHORTEST_RUN,
                             programs_common_limit(stage), &count);
    for (Program *one = stage->programs; one < stage->programs + stage->count; one++)
        discount(one, windows, count, SHORTEST_RUN);
    free(windows);
}

char *program_own_code(const Program *program)
{
    Text code = {0};
    for (size_t i = 0; i < program->count; i++) {
        const CopyToken *token = &program->tokens[i];
        if (token->is_discounted)
            continue;
        text_add_bytes(&code, token->is_name ? "x" : token->start,
                       token->is_name ? 1 : token->length);
        text_add(&code, "\n");
    }
    return text_take(&code);
}

static void program_free(Program *program)
{
    list_free(&program->names);
    list_free(&program->texts);
    free(program->tokens);
}

void programs_free(StagePrograms *stage)
{
    program_free(&stage->skeleton);
    for (size_t i = 0; i < stage->count; i++)
        program_free(&stage->programs[i]);
    free(stage->programs);
}
