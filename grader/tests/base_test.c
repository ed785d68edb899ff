#include "base/digest.h"
#include "base/files.h"
#include "base/parallel.h"
#include "base/text.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Takes over @p actual.
static void expect_text(char *actual, const char *expected)
{
    EXPECT(strcmp(actual, expected) == 0, "got \"%s\", not \"%s\"", actual, expected);
    free(actual);
}

static void printable_masks_what_could_steer_a_terminal(void)
{
    static const char bytes[] = "a\033[2J\0b\xFF\xC2\x9B\r\n";
    expect_text(printable(bytes, sizeof bytes - 1, 100), "a\uFFFD[2J\uFFFDb\uFFFD\uFFFD\n");
}

static void printable_keeps_letters_and_cuts_between_them(void)
{
    expect_text(printable("пол ┌─┐\t", strlen("пол ┌─┐\t"), 100), "пол ┌─┐\t");
    expect_text(printable("плитка", strlen("плитка"), 3), "пл…");
}

static void every_line_ending_becomes_a_line_feed(void)
{
    expect_text(unix_text("\xEF\xBB\xBFone\r\ntwo\rthree\n"), "one\ntwo\nthree\n");
}

static void markup_and_shell_words_stay_text(void)
{
    Text text = {0};
    text_add_markup(&text, "<a b=\"c\">&'\001");
    expect_text(text_take(&text), "&lt;a b=&quot;c&quot;&gt;&amp;&#39;\uFFFD");
    text_add_shell_word(&text, "it's $HOME");
    expect_text(text_take(&text), "'it'\\''s $HOME'");
}

static void split_and_join_are_inverses(void)
{
    List list = list_split("a,,b,c,d,e,", ',');
    EXPECT(list.count == 6 && list.items[6] == NULL, "%zu pieces", list.count);
    expect_text(list_join(&list, ","), "a,,b,c,d,e");
    list_free(&list);
}

static bool same_digest(Digest one, Digest other)
{
    return one.high == other.high && one.low == other.low;
}

static void a_digest_tells_pieces_and_bits_apart(void)
{
    Digest left = {0}, right = {0};
    digest_add(&left, "ab", 2);
    digest_add(&left, "c", 1);
    digest_add(&right, "a", 1);
    digest_add(&right, "bc", 2);
    EXPECT(!same_digest(left, right), "the border between pieces does not count");

    unsigned char bytes[41] = {0};
    Digest plain = {0};
    digest_add(&plain, bytes, sizeof bytes);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        Digest flipped = {0};
        bytes[bit / 8] ^= 1U << bit % 8;
        digest_add(&flipped, bytes, sizeof bytes);
        bytes[bit / 8] ^= 1U << bit % 8;
        EXPECT(!same_digest(plain, flipped), "bit %zu does not count", bit);
    }
}

static void removing_a_tree_does_not_follow_links(void)
{
    char *root = folder_make_unique("build/scratch", "files-");
    char *kept = format("%s/kept/file", root), *inner = format("%s/gone/a/b", root);
    char *link = format("%s/gone/link", root), *gone = format("%s/gone", root);
    file_write_text(kept, "stays");
    file_write_text(inner, "goes");
    EXPECT(symlink("../kept", link) == 0, "no link");
    List files = tree_list(root);
    expect_text(list_join(&files, " "), "gone/a/b kept/file");
    tree_remove(gone);
    EXPECT(!is_folder(gone), "the tree is still there");
    expect_text(file_must_read(kept, NULL), "stays");
    tree_remove(root);
    list_free(&files);
    free(gone);
    free(link);
    free(inner);
    free(kept);
    free(root);
}

static void count_visit(void *context, size_t index)
{
    ((int *)context)[index]++;
}

static void each_parallel_job_runs_once(void)
{
    int visits[1000] = {0};
    parallel_for(COUNT_OF(visits), 7, count_visit, visits);
    for (size_t i = 0; i < COUNT_OF(visits); i++)
        EXPECT(visits[i] == 1, "job %zu ran %d times", i, visits[i]);
}

const UnitTest unit_tests[] = {UNIT_TEST(printable_masks_what_could_steer_a_terminal),
                               UNIT_TEST(printable_keeps_letters_and_cuts_between_them),
                               UNIT_TEST(every_line_ending_becomes_a_line_feed),
                               UNIT_TEST(markup_and_shell_words_stay_text),
                               UNIT_TEST(split_and_join_are_inverses),
                               UNIT_TEST(a_digest_tells_pieces_and_bits_apart),
                               UNIT_TEST(removing_a_tree_does_not_follow_links),
                               UNIT_TEST(each_parallel_job_runs_once),
                               {0}};
