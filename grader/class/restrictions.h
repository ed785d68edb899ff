/**
 * @file
 * The settings by which Linux systems withhold the user namespaces that the sandbox needs.
 */
#ifndef CLASS_RESTRICTIONS_H
#define CLASS_RESTRICTIONS_H

/** For a sandbox that has failed: the setting at fault, if one is, and the command to mend it. */
const char *why_sandbox_does_not_start(void);

#endif
