/**
 * @file
 * The CUnit tests of the four functions on bitsets. `test.c` lists them.
 */
#ifndef COVER_WORD_TESTS_H
#define COVER_WORD_TESTS_H

#include "../given/test_helpers.h"
#include "bitsets.h"

/** The set of one @p number, which is below 64. */
#define BIT(number) ((Word)1 << (number))

/** Sizes. */
enum {
    LOW_BITS = 31, /**< What an int can hold without its sign. */
    LONG_WORDS = 4 /**< The longest set in these tests. */
};

/** Whether @p member is in @p set. */
static inline bool has(const Word *set, int member)
{
    return (set[member / WORD_BITS] & BIT(member % WORD_BITS)) != 0;
}

/** A set of so many @p words, with each run of members cut short, as "{0, 4-9}". */
static inline Words members_of(const Word *set, int words)
{
    Words text = {"{"};
    int end = words * WORD_BITS;
    for (int member = 0, runs = 0; member < end; member++) {
        int first = member;
        if (!has(set, member))
            continue;
        if (++runs > 6) {
            say(&text, ", ...");
            break;
        }
        while (member + 1 < end && has(set, member + 1))
            member++;
        say(&text, "%s%d", runs > 1 ? ", " : "", first);
        if (member > first)
            say(&text, "-%d", member);
    }
    say(&text, "}");
    return text;
}

/** Fails unless bits_add() adds @p member, and only that. */
static inline void check_add(int member, const char *advice)
{
    Word set[LONG_WORDS] = {BIT(0)}, due[LONG_WORDS] = {BIT(0)};
    due[member / WORD_BITS] |= BIT(member % WORD_BITS);
    for (int time = 1; time <= 2; time++) {
        bits_add(set, member);
        if (!has(set, 0) || time == 2)
            advice = "Does it keep what is there, as |= does? That also does no harm when the "
                     "bit is set "
                     "already.";
        EXPECT(memcmp(set, due, sizeof set) == 0,
               "Adding %d%s to {0} with bits_add made %s. %s", member,
               time == 2 ? " twice" : "", members_of(set, LONG_WORDS).text, advice);
    }
}

/** Fails unless bits_fill() writes the words for so many @p members, and no others. */
static inline void check_fill(int members, const char *advice)
{
    const Word litter = 0xa5a5a5a5a5a5a5a5;
    Word set[LONG_WORDS] = {litter, litter, litter, litter};
    bits_fill(set, members);
    for (int word = 0; word < LONG_WORDS; word++) {
        int left = members - word * WORD_BITS;
        Word due = left <= 0 ? litter : left >= WORD_BITS ? ~(Word)0 : BIT(left) - 1;
        EXPECT(left > 0 || set[word] == due,
               "bits_fill of %d members wrote to word %d. The set has only %d words. %s",
               members, word, words_for(members), advice);
        EXPECT(set[word] == due,
               "After bits_fill of %d members, word %d has the bits %s; it should have %s. %s",
               members, word, members_of(&set[word], 1).text, members_of(&due, 1).text,
               set[word] == (litter | due) ? "It keeps what it held before. Is each word "
                                             "assigned whole, with = and not |=?"
                                           : advice);
    }
}

/** Why bits_next() may have returned @p got. */
static inline const char *next_fault(int from, int got, int due)
{
    if (due >= WORD_BITS && got == due % WORD_BITS)
        return "That is the bit's place in its word. Is 64 added for each word before it?";
    if (got != BITS_NONE && got < from)
        return "Are the bits below `from` left out?";
    if (due == from)
        return "`from` itself counts.";
    if (due != BITS_NONE && due / WORD_BITS > from / WORD_BITS)
        return "Does it go on through the later words, and leave out low bits in the first "
               "word only?";
    return "The answer is the lowest member from `from` on. With none left, "
           "return BITS_NONE.";
}

/** Fails unless bits_next() finds two members from every start, up to @p last. */
static inline void check_next(int first, int second, int words, int last)
{
    Word set[LONG_WORDS + 1] = {0};
    set[first / WORD_BITS] |= BIT(first % WORD_BITS);
    set[second / WORD_BITS] |= BIT(second % WORD_BITS);
    set[words] = ~(Word)0; // Not part of the set.
    for (int from = 0; from <= last; from++) {
        int due = from <= first ? first : from <= second ? second : BITS_NONE;
        int got = bits_next(set, words, from);
        EXPECT(got == due,
               "bits_next of the set {%d, %d}, from %d, gave %d; it should give %d. %s", first,
               second, from, got, due,
               got >= words * WORD_BITS ? "That is past the end. `from` may lie there already: "
                                          "is that checked before a word is read?"
                                        : next_fault(from, got, due));
    }
}

/** Fails unless bits_common() gives @p due. */
static inline void check_common(const Word *a, const Word *b, int words, int due,
                                const char *advice)
{
    int got = bits_common(a, b, words);
    EXPECT(got == due, "bits_common of %s and %s gave %d; they share %d. %s",
           members_of(a, words).text, members_of(b, words).text, got, due, advice);
}

/** A test. */
static inline void bits_add_sets_one_bit(void)
{
    for (int member = 1; member < LOW_BITS; member++)
        check_add(member, "The bit of a member m below 64 is (Word)1 << m.");
}

/** A test. */
static inline void bits_fill_makes_the_first_numbers(void)
{
    for (int members = 1; members < LOW_BITS; members++)
        check_fill(members, "For n below 64, the first n numbers are ((Word)1 << n) - 1.");
}

/** A test. */
static inline void bits_next_finds_each_member(void)
{
    check_next(2, 5, 1, 6);
    check_next(0, 29, 1, 30);
}

/** A test. */
static inline void bits_common_counts_shared_members(void)
{
    const char *advice =
        "The members in both are a & b, with one &. Are all 64 bits of that counted?";
    check_common(&(Word){0xf}, &(Word){0x6}, 1, 2, advice);
    check_common(&(Word){0xf0}, &(Word){0x0f}, 1, 0, advice);
    check_common(&(Word){0x7fffffff}, &(Word){0x55555555}, 1, 16, advice);
}

/** A test. */
static inline void the_upper_half_of_a_word_works(void)
{
    const char *advice = "Something may be an int where a Word is due.";
    for (int member = LOW_BITS; member < WORD_BITS - 1; member++) {
        check_add(member, advice);
        check_fill(member, advice);
        check_next(3, member, 1, member + 1);
        check_common(&(Word){BIT(member) | 1}, &(Word){BIT(member) | 3}, 1, 2, advice);
    }
}

/** A test. */
static inline void sets_span_several_words(void)
{
    for (int member = WORD_BITS - 1; member < LONG_WORDS * WORD_BITS; member++)
        check_add(member, "Member m is bit m % 64 of word m / 64.");
    const Word set[LONG_WORDS] = {BIT(63), 0, BIT(2), 0};
    check_common(set, set, 3, 2, "Are the counts of all the words added up?");
    check_common((Word[]){1, 1}, (Word[]){1, 1}, 1, 1,
                 "Might it look at more words than `words` says?");
    const char *advice =
        "First come members / 64 full words, and then one with members % 64 bits.";
    check_fill(65, advice);
    check_fill(191, advice);
    check_next(63, 64, 2, 2 * WORD_BITS);
    check_next(40, 130, LONG_WORDS, LONG_WORDS * WORD_BITS);
    check_next(70, 255, LONG_WORDS, LONG_WORDS * WORD_BITS);
}

/** A test. */
static inline void bits_fill_can_end_with_a_whole_word(void)
{
    const char *advice = "When the number is a multiple of 64, there is no partly filled word.";
    check_fill(WORD_BITS, advice);
    check_fill(2 * WORD_BITS, advice);
    check_fill(0, advice);
}

#endif
