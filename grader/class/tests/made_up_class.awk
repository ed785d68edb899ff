# Writes the results of 300 made-up students in results/. Standard input lists the stages.
# Student n passes the first n % 7 stages of each unit, and fails the next.
function stage(n, id, place,    status, score, more) {
    status = place < n % 7 ? "passed" : place == n % 7 ? "failed" : "not-started"
    score = status == "passed" ? 10 : status == "failed" ? n / 100 : 0
    if (status == "failed") {
        # No stage has more of the first mistake than of the second, but the class has.
        more = sprintf(", \"mistakes\": [{\"id\": \"%s\", \"message\": \"One line.\\nAnother.\"}]",
            n % 7 == 0 ? "greedy" : "row-col-swapped")
        more = more ", \"mend\": \"return b;\", \"suspects\": [{\"file\": \"exercises/" id \
            "/main.c\", \"line\": 90, \"source\": \"return a;\", \"reason\": \"it is wrong\"}]" \
            ", \"failure\": {\"kind\": \"test\", \"verdict\": \"WA\", \"message\": \"Top.\\nBottom.\"}" \
            ", \"tests\": [{\"name\": \"01\", \"verdict\": \"WA\"}]"
        sources = sources (sources ? ", " : "") \
            "{\"path\": \"exercises/" id "/main.c\", \"text\": \"" code "\"}"
    }
    if (id == "tromino/4-induction" && status != "not-started")
        more = more ", \"proof\": \"## Step\\nCut it **in four**:\\n   /\\\\\\n  /__\\\\\\n" \
            " /\\\\  /\\\\\\n/__\\\\/__\\\\\\n<b>Done</b> ![x](https://example.org/x.png)\""
    return sprintf("{\"id\": \"%s\", \"status\": \"%s\", \"score\": %s, \"max_score\": 10%s}",
        id, status, score, more)
}

{ ids[NR] = $1 }

END {
    split("Ada Bo Chen Dara Émile Farid Grace Hana Иван Zoë", given, " ")
    for (line = 1; line <= 120; line++)
        code = code (line == 90 ? "    return a;" : \
            "    total += weight_of(board[row][column]) * weight_of(board[column][row]);") "\\n"
    for (n = 1; n <= 300; n++) {
        name = given[n % 10 + 1] " " (n == 7 ? "Wolfeschlegelsteinhausenbergerdorff" : "No" n)
        stages = sources = ""
        for (i = 1; i <= NR; i++) {
            split(ids[i], parts, "/")
            place = parts[1] == unit && i > 1 ? place + 1 : 0
            unit = parts[1]
            stages = stages (i > 1 ? ", " : "") stage(n, ids[i], place)
        }
        file = "results/" n ".json"
        printf "{\"format\": 1, \"student\": \"%s\", \"stem\": \"%s\", \"stages\": [%s], " \
            "\"sources\": [%s]}\n", name, n, stages, sources >file
        close(file)
    }
}
