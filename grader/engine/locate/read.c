#include "engine/locate/read.h"

#include "edit_server.h"
#include "engine/locate/parser.h"

#include <stdlib.h>

enum {
    MOST_TOKENS_IN_A_FILE = 30000,
    LONGEST_TEMPLATE = 40
};

static bool match_brackets(Code *code, Span file)
{
    int *open = must_alloc((size_t)(file.to - file.from) + 1, sizeof *open), depth = 0;
    for (int at = file.from; at < file.to && depth >= 0; at++) {
        if (code_is(code, at, "( [ {"))
            open[depth++] = at;
        else if (code_is(code, at, ") ] }") && --depth >= 0)
            code->tokens[open[depth]].closer = at;
    }
    free(open);
    return depth == 0;
}

// Angles count as brackets when nothing but types and numbers stands between them.
static void match_angles(Code *code, int opener)
{
    int depth = 0;
    for (int at = opener; at < opener + LONGEST_TEMPLATE && depth >= 0; at++) {
        depth += code_is(code, at, "<") - code_is(code, at, ">") - 2 * code_is(code, at, ">>");
        if (depth == 0) {
            code->tokens[opener].closer = at;
            return;
        }
        CTokenKind kind = code->tokens[at].kind;
        if (kind != C_WORD && kind != C_NUMBER && !code_is(code, at, "< > >> , :: *"))
            return;
    }
}

static void read_file(Code *code, int index, bool is_cpp)
{
    const SourceFile *file = &code->snapshot->files[index];
    Span span = {code->token_count, code->token_count};
    for (CToken token = c_token_first(file->text);; token = c_token_next(token)) {
        size_t start = (size_t)(token.start - file->text);
        APPEND(code->tokens, code->token_count,
               (Token){format("%.*s", (int)token.length, token.start), token.kind, index,
                       token.line, start, start + token.length, code->token_count});
        if (token.kind == C_END || ++span.to - span.from > MOST_TOKENS_IN_A_FILE)
            break;
    }
    if (span.to - span.from > MOST_TOKENS_IN_A_FILE || !match_brackets(code, span))
        return;
    for (int at = span.from + 1; is_cpp && at < span.to; at++)
        if (code_is(code, at, "<") && code->tokens[at - 1].kind == C_WORD)
            match_angles(code, at);
    int sites = code->site_count, functions = code->function_count, names = code->name_count;
    parse_declarations((Parser){code,
                                {.function = NONE, .name = NONE, .chain = NONE},
                                file->parts == 0 ? INT32_MAX : span.to,
                                NONE,
                                .has_sites = file->owner != OWNER_COURSE},
                       span);
    if (code->site_count > EDIT_MOST_SITES) {
        code->site_count = sites;
        code->function_count = functions;
        code->name_count = names;
    }
}

Code code_read(const Snapshot *snapshot, bool is_cpp)
{
    Code code = {.snapshot = snapshot};
    for (size_t i = 0; i < snapshot->count; i++)
        if (ends_with(snapshot->files[i].path, ".h") &&
            !starts_with(snapshot->files[i].path, "grader/"))
            read_file(&code, (int)i, is_cpp);
    for (size_t i = 0; i < snapshot->count; i++)
        if (snapshot->files[i].parts != 0 && snapshot->files[i].owner != OWNER_COURSE)
            read_file(&code, (int)i, is_cpp);
    // A variable's new start is switched on at the first gap after its declaration.
    for (Name *name = code.names; name < code.names + code.name_count; name++) {
        int end = name->gap;
        name->gap = NONE;
        for (int i = 0; end != NONE && i < code.site_count && name->gap == NONE; i++)
            if (code.sites[i].span.from == end &&
                code.sites[i].kind == (name->is_local ? SITE_GAP : SITE_START))
                name->gap = i;
    }
    return code;
}

void code_free(Code *code)
{
    for (int i = 0; i < code->token_count; i++)
        free(code->tokens[i].text);
    free(code->tokens);
    free(code->names);
    free(code->sites);
    free(code->functions);
    list_free(&code->spellings);
}
