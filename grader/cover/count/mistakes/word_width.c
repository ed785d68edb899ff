// Mistakes of cover/7 with the width of a word. Its unit tests try the same functions on the low
// bits, the high bits and a whole word, so the tests that pass are part of the proof.
#include "cover/count/problem.h"
#include "unit/evidence.h"

static bool low_bits_work(const Probe *probe)
{
    return unit_passed(probe, "bits_add_sets_one_bit") &&
           unit_passed(probe, "bits_fill_makes_the_first_numbers") &&
           unit_passed(probe, "bits_next_finds_each_member") &&
           unit_passed(probe, "bits_common_counts_shared_members");
}

static bool detect_narrow_word(Probe *probe, Finding *finding)
{
    (void)finding;
    return low_bits_work(probe) && unit_failed(probe, "the_upper_half_of_a_word_works");
}

static bool detect_whole_word(Probe *probe, Finding *finding)
{
    (void)finding;
    return low_bits_work(probe) && unit_passed(probe, "the_upper_half_of_a_word_works") &&
           unit_passed(probe, "sets_span_several_words") &&
           unit_failed(probe, "bits_fill_can_end_with_a_whole_word");
}

const Mistake cover_narrow_word = {
    .id = "narrow-word",
    .problems = PROBLEMS(&cover_count),
    .rank = 1,
    .message =
        "Your bitsets work up to bit 30, and not above. Something in them may be an int where "
        "a Word is due: a plain 1 that is shifted, a variable, or a builtin without ll.",
    .lesson = "cover/7-bitsets",
    .section = "Two traps in a word",
    .detect = detect_narrow_word,
};

const Mistake cover_whole_word = {
    .id = "whole-word",
    .problems = PROBLEMS(&cover_count),
    .rank = 1,
    .message = "bits_fill() goes wrong when the number of members is a multiple of 64. Then "
               "there is no partly filled word to write, and a shift by 64 is undefined.",
    .lesson = "cover/7-bitsets",
    .section = "Two traps in a word",
    .detect = detect_whole_word,
};
