# Grades every push. The run fails when a stage that you have started does not pass.
name: Grade
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Install make
        run: apt-get update && apt-get install -y --no-install-recommends make
      - name: Grade
        shell: bash
        run: |
          mkdir -p build
          make grade | tee build/report.txt
      - name: Put the report on the summary page
        if: ${{ !cancelled() }}
        run: sed 's/^/    /' build/report.txt >>"$GITHUB_STEP_SUMMARY"
