#include "class/proof.h"

#include "base/files.h"
#include "class/output.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PROOF = 64 << 10,
    PDF_HEADER_ROOM = 1024 // Readers look this far for the signature.
};

// Windows editors save "Unicode" as UTF-16. No compiler reads a proof, so that does no harm.
static char *from_utf16(const Entry *entry)
{
    if (!starts_with(entry->bytes, "\xFF\xFE") && !starts_with(entry->bytes, "\xFE\xFF"))
        return NULL;
    iconv_t decoder = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)decoder == -1)
        return NULL;
    size_t left = entry->size, room = 2 * entry->size;
    char *decoded = must_alloc(room + 1, 1), *from = entry->bytes, *to = decoded;
    char *text =
        iconv(decoder, &from, &left, &to, &room) != (size_t)-1 ? unix_text(decoded) : NULL;
    iconv_close(decoder);
    free(decoded);
    return text;
}

static bool is_utf8(const Entry *entry)
{
    json_t *checked = json_string(entry->bytes);
    json_decref(checked);
    return checked != NULL;
}

// Line ends and final blank lines are no change that a mark should lapse for.
static void digest_add_prose(Digest *digest, const char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\n", text[length - 1]) != NULL)
        length--;
    digest_add(digest, text, length);
}

static char *proof_text(const Entry *entry, Digest *digest, List *notes)
{
    char *text = from_utf16(entry);
    if (text == NULL && strlen(entry->bytes) != entry->size) {
        digest_add(digest, entry->bytes, entry->size);
        list_addf(notes, "%s is not UTF-8 text, and cannot be shown.", entry->shown);
        return must_copy("(This file is not plain text in UTF-8. Open it in the submission.)");
    }
    bool is_readable = text != NULL || is_utf8(entry);
    text = text != NULL ? text : unix_text(entry->bytes);
    digest_add_prose(digest, text);
    if (is_readable)
        return text;
    list_addf(notes,
              "%s is not UTF-8, so some of its letters cannot be shown. Save it as UTF-8.",
              entry->shown);
    char *warned = format("(This file is not UTF-8, so some letters are lost here. Open it in "
                          "the submission.)\n\n%s",
                          text);
    free(text);
    return warned;
}

static bool looks_like_pdf(const Entry *entry)
{
    for (size_t i = 0; i < entry->size && i < PDF_HEADER_ROOM; i++)
        if (starts_with(entry->bytes + i, "%PDF-"))
            return true;
    return false;
}

// Gives the name of the copy, or null. With no entry, a copy from before is removed.
static char *keep_pdf(const Entry *entry, const Stage *stage, const char *path)
{
    const char *file = path_name(path);
    char *step = replace_all(stage->id, "/", "-"), *folder = path_folder(path);
    char *raw = format("%.*s.%s.pdf",
                       (int)(strlen(file) - (ends_with(file, ".json") ? strlen(".json") : 0)),
                       file, step);
    char *name = printable_text(raw, SIZE_MAX), *copy = format("%s/%s", folder, name);
    if (entry != NULL) {
        output_write(folder, name, entry->bytes, entry->size);
    } else {
        tree_remove(copy);
        free(name);
        name = NULL;
    }
    free(copy);
    free(raw);
    free(folder);
    free(step);
    return name;
}

static void add_proof(const Entry *written, const Entry *pdf, const Stage *stage,
                      StageResult *graded, List *notes, const char *path)
{
    if (pdf != NULL && !looks_like_pdf(pdf)) {
        list_addf(notes, "%s is not a PDF, and was not used.", pdf->shown);
        pdf = NULL;
    }
    free(graded->proof);
    free(graded->proof_id);
    free(graded->proof_pdf);
    graded->proof = graded->proof_id = NULL;
    graded->proof_pdf = keep_pdf(pdf, stage, path);
    if (written == NULL && pdf == NULL)
        return;
    Digest digest = {0};
    char *text = written != NULL ? proof_text(written, &digest, notes)
                                 : must_copy("The proof was handed in as a PDF.");
    if (pdf != NULL)
        digest_add(&digest, pdf->bytes, pdf->size);
    graded->proof = printable_text(text, LONGEST_PROOF);
    graded->proof_id = digest_hex(digest);
    free(text);
}

void proofs_add(const Assignment *assignment, const Placement *placement, Result *result,
                const char *path)
{
    for (size_t i = 0; i < assignment->graded.count; i++) {
        const Stage *stage = assignment->graded.stages[i];
        if (stage->written_file == NULL)
            continue;
        const Entry *written = NULL, *pdf = NULL;
        for (size_t j = 0; j < assignment->slot_count; j++) {
            const Slot *slot = &assignment->slots[j];
            const Entry *entry = placement->chosen[j];
            if (slot->stage != stage || entry == NULL)
                continue;
            if (slot->is_pdf)
                pdf = entry;
            else if (strcmp(slot->file, stage->written_file) == 0 &&
                     !slot_is_untouched(slot, entry->bytes))
                written = entry;
        }
        add_proof(written, pdf, stage, &result->stages[i], &result->submission_notes, path);
    }
}
