// Edits of what is printed and scanned.
#include "engine/locate/edits.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\n\r"

enum {
    LONGEST_WORDING = 200
};

// The length of the conversion that @p at begins with, or 0.
static size_t conversion_at(const char *at)
{
    size_t length = at[0] == '%' ? 1 + strspn(at + 1, "0123456789.-+ #*lhzL") : 0;
    return length > 0 && at[length] != '\0' && strchr("diuxofegcs", at[length]) ? length + 1
                                                                                : 0;
}

static void splice(Editor *editor, int token, const char *at, size_t length, const char *piece)
{
    const char *text = editor->code->tokens[token].text;
    if (strlen(piece) != length || strncmp(at, piece, length) != 0)
        editor_add(editor, EDIT_FORMAT, (Span){token, token + 1}, "%.*s%s%s", (int)(at - text),
                   text, piece, at + length);
}

static void edit_conversion(Editor *editor, int token, const char *at, size_t length,
                            bool scans)
{
    char letter = at[length - 1];
    const char *choices = strchr("feg", letter)
                              ? (scans ? "%f %lf %d" : "%d %f %.0f %.1f %.2f %.3f")
                          : strchr("cs", letter) ? "%c %s %d"
                          : scans                ? "%d %lld %f %lf %c"
                                                 : "%d %lld %f %c %02d";
    List others = list_words(choices);
    for (size_t i = 0; i < others.count; i++)
        splice(editor, token, at, length, others.items[i]);
    list_free(&others);
    if (scans && letter == 'c')
        splice(editor, token, at, 0, " ");
    if (scans && letter == 's')
        splice(editor, token, at, length, " %[^\\n]");
    if (!scans && conversion_at(at + length) > 0)
        splice(editor, token, at + length, 0, " ");
}

// The same conversion is often wrong all along a format.
static void edit_all_conversions(Editor *editor, int token)
{
    static const char *const pairs[][2] = {{"%lld", "%d"}, {"%d", "%lld"}, {"%ld", "%d"},
                                           {"%f", "%lf"},  {"%lf", "%f"},  {"%d", "%f"},
                                           {"%f", "%d"},   {",", " "}};
    const char *text = editor->code->tokens[token].text;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        char *changed = replace_all(text, pairs[i][0], pairs[i][1]);
        splice(editor, token, text, strlen(text), changed);
        free(changed);
    }
}

void edit_string(Editor *editor, int token)
{
    const char *text = editor->code->tokens[token].text, *end = text + strlen(text) - 1;
    bool scans = code_has(editor->code, editor->whole, "scanf fscanf sscanf");
    if (end == text || (!scans && !code_has(editor->code, editor->whole, PRINTERS)))
        return;
    for (const char *at = text + 1; at < end; at += 1 + (*at == '%' || *at == '\\'))
        if (conversion_at(at) > 0)
            edit_conversion(editor, token, at, conversion_at(at), scans);
    edit_all_conversions(editor, token);
    size_t last = ends_with(text, "\\n\"") ? 2 : end[-1] == ' ';
    size_t first = starts_with(text, "\"\\n") ? 2 : text[1] == ' ';
    splice(editor, token, end - last, last, "");
    splice(editor, token, text + 1, first, "");
    if (scans)
        return;
    splice(editor, token, end - last, last, "\\n");
    splice(editor, token, end - last, last, " ");
    splice(editor, token, end, 0, "\\n");
    splice(editor, token, text + 1, 0, "\\n");
}

static void add_escaped(Text *text, const char *bytes, size_t count, bool is_format)
{
    for (size_t i = 0; i < count; i++) {
        const char *escape = bytes[i] == '\n'               ? "\\n"
                             : bytes[i] == '\t'             ? "\\t"
                             : bytes[i] == '\r'             ? ""
                             : bytes[i] == '"'              ? "\\\""
                             : bytes[i] == '\\'             ? "\\\\"
                             : bytes[i] == '%' && is_format ? "%%"
                                                            : NULL;
        text_add_bytes(text, escape != NULL ? escape : bytes + i,
                       escape != NULL ? strlen(escape) : 1);
    }
}

// The next number in @p text, or null. Its length and its decimals come back too.
static const char *find_number(const char *text, size_t *length, size_t *decimals)
{
    const char *digit = strpbrk(text, "0123456789");
    if (digit == NULL)
        return NULL;
    const char *start = digit - (digit > text && digit[-1] == '-');
    const char *end = digit + strspn(digit, "0123456789");
    *decimals = *end == '.' ? strspn(end + 1, "0123456789") : 0;
    *length = (size_t)(end - start) + *decimals + (*decimals > 0);
    return start;
}

// The due text as a format, with the old format's conversions in the places of its numbers.
static bool add_format(Text *text, const char *old, const char *due, bool is_format)
{
    for (const char *at = old; is_format && *at != '\0';
         at += 1 + (*at == '%' && at[1] != '\0')) {
        size_t size = conversion_at(at), length = 0, decimals = 0;
        if (size == 0)
            continue;
        const char *number = find_number(due, &length, &decimals);
        if (number == NULL || strchr("cs", at[size - 1]) != NULL)
            return false;
        add_escaped(text, due, (size_t)(number - due), true);
        if (strchr("feg", at[size - 1]) != NULL)
            text_addf(text, "%%.%zuf", decimals);
        else
            text_add_bytes(text, at, size);
        due = number + length;
    }
    add_escaped(text, due, strlen(due), is_format);
    return true;
}

// Words that the program has elsewhere hint at a wrong branch, and numbers at a wrong sum.
static void add_wording(Editor *editor, int token, const char *literal, const char *due)
{
    const Code *code = editor->code;
    if (strcmp(literal, code->tokens[token].text) == 0)
        return;
    Edit *edit = editor_add(editor, EDIT_TEXT, (Span){token, token + 1}, "%s", literal);
    bool is_elsewhere = false;
    for (int at = 0; at < code->token_count && *due != '\0'; at++)
        is_elsewhere |= at != token && code->tokens[at].kind == C_STRING &&
                        strstr(code->tokens[at].text, due) != NULL;
    if (is_elsewhere ||
        (strchr(literal, '%') == NULL && strpbrk(literal, "0123456789") != NULL))
        edit->prior /= 5;
}

// Only the first word that differs changes. This serves `%s`, `%c` and C++ streams too.
static void edit_word(Editor *editor, int token, const char *printed, const char *due)
{
    size_t same = 0;
    while (printed[same] != '\0' && printed[same] == due[same])
        same++;
    while (same > 0 && isalpha((unsigned char)printed[same - 1]))
        same--;
    char *wrong = format("%.*s", (int)strcspn(printed + same, BLANKS), printed + same);
    char *word = format("%.*s", (int)strcspn(due + same, BLANKS), due + same);
    Text right = {0};
    text_add(&right, "");
    add_escaped(&right, word, strlen(word), false);
    if (*wrong != '\0' && strpbrk(wrong, "\"\\") == NULL) {
        char *literal = replace_all(editor->code->tokens[token].text, wrong, right.data);
        add_wording(editor, token, literal, due);
        free(literal);
    }
    free(right.data);
    free(word);
    free(wrong);
}

void edit_wording(Editor *editor, const char *printed, const char *due)
{
    const Code *code = editor->code;
    if (strlen(due) > LONGEST_WORDING)
        return;
    for (int at = editor->whole.from; at < editor->whole.to; at++) {
        const char *old = code->tokens[at].text;
        if (code->tokens[at].kind != C_STRING)
            continue;
        edit_word(editor, at, printed, due);
        Text literal = {0};
        text_add(&literal, starts_with(old, "\"\\n") ? "\"\\n" : "\"");
        if (add_format(&literal, old, due, code_has(code, editor->whole, "printf fprintf"))) {
            text_add(&literal, ends_with(old, "\\n\"") ? "\\n\""
                               : ends_with(old, " \"") ? " \""
                                                       : "\"");
            add_wording(editor, at, literal.data, due);
        }
        free(literal.data);
    }
}
