/* Saved counterexamples: ROOT/PROBLEM/PROGRAM/N.in and N.ans, and nothing else that matters.
 * There is no index and no lock, so people may edit the files and judges may run side by side. */
#ifndef SG_JUDGE_STORE_H
#define SG_JUDGE_STORE_H

#include "host/posix/os/files.h"
#include "judge/trial.h"

#define SG_DEFAULT_STORE ".sangeo"

/* The folder of one program's counterexamples, which need not exist. PROGRAM is the source's path
 * from the working folder; if that is long or leads elsewhere, its name and a hash of its place. */
bool sg_store_of_source(char folder[SG_PATH_SIZE], const char *root, const sangeo_problem *problem,
                        const char *source, sg_error *error);
/* PROGRAM is `name`, and a hash of the command's words. */
bool sg_store_of_command(char folder[SG_PATH_SIZE], const char *root, const sangeo_problem *problem,
                         const char *name, char *const *command, sg_error *error);

/* Makes the default root if it is missing, and hides it from Git: one input may be 30 MB. */
void sg_start_default_store(void);

/* Saves the input under a new number, unless the folder has it already, and its answer beside it.
 * `path` names the input's file if there is one, even after a failure; otherwise it is empty. */
bool sg_save_case(const char *folder, const sangeo_problem *problem, const sg_trial *trial,
                  char path[SG_PATH_SIZE], sg_error *error);

#endif
