#!/bin/sh
# Copies stand out from programs that were written apart, and from what everybody writes alike.
. grader/class/tests/lib.sh
CORPUS=$ROOT/grader/tromino/corpus/5-judge

needs_tester() {
    command -v sim_c >/dev/null || skip 'sim_c is not installed'
}

# A result with standard input as its source. Usage: wrote NAME [STAGE FILE]
wrote() {
    mkdir -p results
    text=$(sed 's/[\\"]/\\&/g; s/$/\\n/' | tr -d '\n' | tr '\t' ' ')
    cat >"results/$1.json" <<END
{"format": 1, "student": "$1", "stem": "$1", "lms": "", "lms_id": "", "stages": [
 {"id": "${2:-$STAGE}", "status": "passed", "score": 1, "max_score": 1, "key": "k", "setting": "s"}],
 "sources": [{"path": "exercises/${2:-$STAGE}/${3:-main.c}", "text": "$text"}]}
END
}

# Renames every variable and function, and breaks the lines in other places.
disguised() {
    grep -v '^#' | sed -E 's|//.*||; s/\b([a-z_][a-z_0-9]*)\b/my_\1/g; s/[;{,] /&\n/g
        s/my_(int|void|char|long|if|else|for|while|return|static|const|struct|typedef|enum)\b/\1/g
        s/my_(continue|break|sizeof|do)\b/\1/g'
}

independent_class() {
    for file in "$CORPUS"/correct.*.c; do
        name=${file##*/}
        # These are one program with different faults of dialect.
        case $name in *.dialect-*) continue ;; esac
        wrote "${name%.c}" <"$file"
    done
}

# Merges, and prints the listed pairs with their shares. Usage: pairs [OPTION...]
pairs() {
    exits 0 "$GRADER" merge --out=graded results "$@"
    sed -n 's|^<tr><td><a href="#pair-[0-9]*">\([^<]*\)<.*>\([0-9]*%\)<.*|\1 \2|p' graded/copies.html
}

test_only_the_disguised_copy_is_listed() {
    needs_tester
    independent_class
    is_empty "$(pairs)"
    { echo '// <b>Mine</b>' && disguised <"$CORPUS/correct.scan.c"; } | wrote zed
    same "$(pairs)" 'correct.scan and zed 100%'
    has graded/copies.html 'data-run="1">int grid'
    has graded/copies.html 'data-run="1">int my_grid'
    has graded/copies.html '&lt;b&gt;Mine'
    has graded/index.html 'href="copies.html"'
    lacks graded/feedback/zed.html copies
    lacks graded/feedback/zed.html correct.scan
}

test_partners_are_no_pair_but_members_of_a_tutorial_are() {
    needs_tester
    wrote ann <"$CORPUS/correct.scan.c"
    wrote bo <"$CORPUS/correct.scan.c"
    printf '%s\n' Name,Group ann,A bo,A >list
    is_empty "$(pairs --roster=list)"
    printf '%s,A\n' c d e f g >>list
    same "$(pairs --roster=list)" 'ann and bo 100%'
}

test_the_skeleton_is_discounted_even_when_renamed() {
    needs_tester
    stage=cover/3-dancing-links
    for name in ann bo; do
        disguised <"$ROOT/exercises/$stage/links.c" | wrote $name $stage links.c
    done
    is_empty "$(pairs)"
    for name in ann bo; do
        wrote $name $stage links.c <"$ROOT/solutions/$stage/links.c"
    done
    same "$(pairs)" 'ann and bo 100%'
}

test_what_many_write_alike_is_one_line_and_no_pairs() {
    needs_tester
    for name in a b c d e f g h; do wrote $name <"$CORPUS/correct.levels.c"; done
    wrote y <"$CORPUS/correct.cases.c"
    disguised <"$CORPUS/correct.cases.c" | wrote z
    same "$(pairs)" 'y and z 100%'
    has graded/copies.html '8 submissions are one program'
}

test_nothing_is_compared_again_until_some_code_changes() {
    mkdir bin
    printf '#!/bin/sh\necho run >>"%s/runs"\n' "$PWD" >bin/sim_c
    chmod +x bin/sim_c
    PATH=$PWD/bin:$PATH
    independent_class
    pairs && pairs
    same "$(cat runs)" run
    echo 'exit 1' >>bin/sim_c
    wrote late <"$CORPUS/correct.scan.c"
    pairs && pairs
    has out 'sim_c failed'
    same "$(grep -c run runs)" 3
}

test_without_the_tester_grading_goes_on_and_other_tools_get_their_folders() {
    wrote ann <"$CORPUS/correct.scan.c"
    wrote bo <"$CORPUS/correct.cases.c"
    exits 0 env PATH=/nowhere "$GRADER" merge --out=graded results
    has out 'not looked for. That needs the package similarity-tester'
    folder=graded/copies/$STAGE
    same "$(cat $folder/jplag/submissions/ann/main.c)" "$(cat "$CORPUS/correct.scan.c")"
    has $folder/jplag/base/main.c TODO
    rm results/ann.json
    exits 0 env PATH=/nowhere "$GRADER" merge --out=graded results
    same "$(ls $folder/jplag/submissions) $(ls $folder/dolos/submissions)" 'bo bo.c'
    same "$(cat $folder/dolos/info.csv)" 'filename,full_name,labels,ignored
base.c,,,true
submissions/bo.c,bo,,false'
}

run_tests
