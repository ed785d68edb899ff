// A stock comparison, for other judges. It is given the jury's answer in place of the input.
#include "export/files/checker.h"

#include "base/text.h"
#include "stock/compare.h"

// The export defines the stage's.
#ifndef COMPARISON
#define COMPARISON "tokens"
#endif

Judgement exported_check(const char *input, const char *output)
{
    Case test = {.answer = unix_text(input)};
    Judgement judgement = stock_comparison(COMPARISON, &test.tolerance)->check(&test, output);
    free(test.answer);
    return judgement;
}

const char *exported_summary(Verdict verdict)
{
    return verdict == VERDICT_AC   ? "The output matches the answer."
           : verdict == VERDICT_PE ? "The output differs in spaces or line breaks."
                                   : "The output differs from the answer.";
}
