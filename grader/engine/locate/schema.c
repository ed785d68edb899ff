// Each variant stands under a `#line` that names it, so the compiler's log tells which to drop.
#include "engine/locate/schema.h"

#include <stdlib.h>
#include <string.h>

#define EDIT_MARK "edit-"
#define SITE_MARK "site-"

static const char prelude[] = "#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
                              "int edit_at(int), edit_at_print(int);\n"
                              "#ifdef __cplusplus\n}\n#endif\n";

typedef struct {
    const Code *code;
    Edits edits;
    Text text;
    int site;    // The one being written.
    int *chosen; // Its edits, in order.
    int count;   // How many.
} Writer;

static void mark(Writer *writer, const char *kind, int number)
{
    text_addf(&writer->text, "\n#line 1 \"%s%d\"\n", kind, number);
}

static void add_asking(Writer *writer)
{
    const Code *code = writer->code;
    bool prints = code_has(code, code->sites[writer->site].span, PRINTERS);
    text_addf(&writer->text, "(edit_on = edit_at%s(%d))", prints ? "_print" : "", writer->site);
}

static bool leaves_switch(const char *variant)
{
    return strstr(variant, "break") != NULL;
}

static void add_statement(Writer *writer, const char *original)
{
    Text *text = &writer->text;
    text_add(text, "{ switch ");
    add_asking(writer);
    text_add(text, " {");
    for (int outside = 0; outside <= 1; outside++) {
        for (int i = 0; i < writer->count; i++) {
            const char *variant = writer->edits.items[writer->chosen[i]].variant;
            if (leaves_switch(variant) != outside)
                continue;
            mark(writer, EDIT_MARK, writer->chosen[i]);
            text_addf(text, outside ? "if (edit_on == %d) { %s }" : "case %d: { %s } break;",
                      writer->chosen[i] + 1, variant);
        }
        mark(writer, SITE_MARK, writer->site);
        text_add(text, outside ? "" : "}");
    }
    if (*original != '\0')
        text_addf(text, "if (!edit_on) { %s }", original);
    text_add(text, " }");
}

// Every variant must have the original's type, or the choice between them would change it.
static void add_operand(Writer *writer, const char *expression, const char *original)
{
    const Site *site = &writer->code->sites[writer->site];
    const Name *name = site->name != NONE ? &writer->code->names[site->name] : NULL;
    if (site->kind == SITE_EFFECT)
        text_addf(&writer->text, "(void)(%s)", expression);
    else if (site->kind != SITE_VALUE)
        text_addf(&writer->text, "!!(%s)", expression);
    else if (name != NULL && type_is_number(name->type) &&
             !code_is(writer->code, name->token - 1, "&"))
        text_addf(&writer->text, "(__typeof__(%s))(%s)", name->text, expression);
    else
        text_addf(&writer->text, "(0 ? (%s) : (%s))", original, expression);
}

// A binary search, so that an edit in a hot loop runs nearly as fast as the original.
static void add_choice(Writer *writer, int from, int to, const char *original)
{
    if (to == from + 1) {
        mark(writer, EDIT_MARK, writer->chosen[from]);
        add_operand(writer, writer->edits.items[writer->chosen[from]].variant, original);
        mark(writer, SITE_MARK, writer->site);
        return;
    }
    int middle = (from + to) / 2;
    text_addf(&writer->text, "(edit_on <= %d ? ", writer->chosen[middle]);
    add_choice(writer, from, middle, original);
    text_add(&writer->text, " : ");
    add_choice(writer, middle, to, original);
    text_add(&writer->text, ")");
}

static void add_expression(Writer *writer, const char *original)
{
    text_add(&writer->text, "(");
    add_asking(writer);
    text_add(&writer->text, writer->count > 0 ? " ? " : ", ");
    if (writer->count > 0) {
        add_choice(writer, 0, writer->count, original);
        text_add(&writer->text, " : ");
    }
    add_operand(writer, original, original);
    text_add(&writer->text, ")");
}

// What a function gives without a `return` would depend on the switches. It is made garbage.
static bool lacks_return(const Code *code, const Site *gap)
{
    const Function *function = &code->functions[gap->function];
    const Name *name = &code->names[function->name];
    return gap->span.from == function->body.to - 1 && !gap->is_bare &&
           type_is_number(name->type) && strcmp(name->text, "main") != 0 &&
           code_is(code, name->token - 1, "int long short char bool float double") &&
           !code_has(code, name->specifiers, "void");
}

static void add_site(Writer *writer, const Site *site)
{
    Text *text = &writer->text, original = {0};
    code_spell(writer->code, site->span, &original);
    bool is_first = site->previous.from == site->previous.to;
    mark(writer, SITE_MARK, writer->site);
    if (site->kind == SITE_GAP) {
        text_add(text, site->is_bare && is_first ? "{" : "");
        if (!site->is_plain)
            add_statement(writer, "");
        if (lacks_return(writer->code, site))
            text_add(text, "return -1414812757;");
        if (site->chain != NONE)
            text_addf(text, "edit_chain = %d;", site->chain);
        text_add(text, site->is_bare && !is_first ? "}" : "");
    } else if (site->is_plain) {
        text_add(text, original.data);
    } else if (site->kind == SITE_STATEMENT) {
        add_statement(writer, original.data);
    } else if (site->kind == SITE_START) {
        text_addf(text,
                  "__attribute__((constructor)) static void edit_start_%d(void) "
                  "{ int edit_on; ",
                  writer->site);
        add_statement(writer, "");
        text_add(text, "}");
    } else if (site->kind == SITE_SKIP) {
        text_add(text, "if ");
        add_expression(writer, "0");
        text_add(text, " {} else ");
    } else {
        add_expression(writer, original.length > 0 ? original.data : "1");
    }
    free(original.data);
}

// A table that an edit fills anew cannot be constant.
static bool is_tables_const(const Code *code, int token)
{
    for (const Name *name = code->names; name < code->names + code->name_count; name++)
        if (name->gap != NONE && name->specifiers.from <= token && token < name->token &&
            code_is(code, name->value.from, "{") &&
            code_find(code, (Span){token + 1, name->token}, "* ,") == name->token)
            return true;
    return false;
}

static void choose(Writer *writer)
{
    writer->count = 0;
    for (int i = 0; i < writer->edits.count; i++)
        if (writer->edits.items[i].site == writer->site && !writer->edits.items[i].is_broken)
            writer->chosen[writer->count++] = i;
}

char *schema_write(const Code *code, int file, Edits edits)
{
    Writer writer = {code, edits, .chosen = must_alloc((size_t)edits.count + 1, sizeof(int))};
    const char *source = code->snapshot->files[file].text;
    size_t done = 0;
    int function = 0;
    text_add(&writer.text, prelude);
    for (int at = 0; at < code->token_count; at++) {
        const Token *token = &code->tokens[at];
        while (writer.site < code->site_count && code->sites[writer.site].span.from < at)
            writer.site++;
        while (function < code->function_count && code->functions[function].body.from < at)
            function++;
        if (token->file != file || token->start < done)
            continue;
        text_add_bytes(&writer.text, source + done, token->start - done);
        done = token->start;
        for (; writer.site < code->site_count && code->sites[writer.site].span.from == at;
             writer.site++) {
            const Site *site = &code->sites[writer.site];
            choose(&writer);
            add_site(&writer, site);
            text_add(&writer.text, token->kind == C_DIRECTIVE ? "\n" : "");
            done = site->span.to > at ? code->tokens[site->span.to - 1].end : done;
        }
        if (function < code->function_count && code->functions[function].body.from == at) {
            text_add(&writer.text, "{ int edit_on, edit_chain = 0;");
            done = token->end;
        } else if (done == token->start && code_is(code, at, "const") &&
                   is_tables_const(code, at)) {
            done = token->end;
        }
    }
    text_add(&writer.text, source + done);
    free(writer.chosen);
    return writer.text.data;
}

bool schema_strike(Code *code, Edits edits, const char *log)
{
    const char *kind = edits.count > 0 ? EDIT_MARK : SITE_MARK;
    long count = edits.count > 0 ? edits.count : code->site_count;
    bool has_struck = false;
    for (const char *at = log; (at = strstr(at, kind)) != NULL;) {
        bool begins_line = at == log || at[-1] == '\n';
        char *end = NULL;
        long index = strtol(at + strlen(kind), &end, 10);
        at = end;
        if (!begins_line || end[0] != ':' || end[1] == ' ' || index < 0 || index >= count)
            continue;
        bool *is_struck =
            edits.count > 0 ? &edits.items[index].is_broken : &code->sites[index].is_plain;
        has_struck |= !*is_struck;
        *is_struck = true;
    }
    return has_struck;
}
