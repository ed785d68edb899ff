#!/bin/sh
# Every known wrong program is rejected and rightly named, and no correct one is accused.
exec build/grader corpus
