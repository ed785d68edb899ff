#include "tromino/tiling/check.h"

#include "tromino/tiling/floor.h"

Judgement tiling_check(const char *input, const char *output)
{
    TilingTask task;
    Judgement judgement = tiling_task_parse(input, &task);
    if (judgement.verdict != VERDICT_AC)
        return judgement;
    TilingFloor floor = tiling_floor_new(task.side);
    judgement = tiling_floor_read(&floor, output);
    if (judgement.verdict == VERDICT_AC) {
        int pillar = tiling_pillar(task);
        judgement = tiling_explain(&floor, pillar, tiling_find_fault(&floor, pillar, NULL));
    }
    tiling_floor_free(&floor);
    return judgement;
}
