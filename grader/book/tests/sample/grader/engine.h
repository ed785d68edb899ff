/**
 * @file
 * The grader.
 */
