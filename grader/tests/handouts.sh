# shellcheck shell=sh
# For tests in which a student gets handouts. The current folder is the instructor's course, and
# the student's is ./home.

# Makes a handout, and unzips it over home. Usage: hand_out [UNITS=ids]
hand_out() {
    command -v unzip >/dev/null || skip 'unzip is not installed'
    exits 0 make -s handout "$@"
    mkdir -p home
    rm -rf fresh && unzip -q build/handout.zip -d fresh
    cp -Rp fresh/tromino-course/. home
}

# Settles the handout, and spares the test the building of its grader.
lend_programs() {
    make -s -C home >/dev/null 2>&1
    cp build/warden build/grader home/build
    cp build/grader-submit home/build
    if [ -d build/cache ]; then cp -R build/cache home/build; fi
}
