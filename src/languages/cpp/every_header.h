/* GCC's <bits/stdc++.h>, which many solutions include. */
#ifndef SG_LANGUAGES_CPP_EVERY_HEADER_H
#define SG_LANGUAGES_CPP_EVERY_HEADER_H

#include "host/posix/program/program.h"

#define SG_EVERY_HEADER "bits/stdc++.h"
/* The one that it is precompiled for. */
#define SG_FIRST_CPP_STANDARD "-std=gnu++17"

/* Includes it by its usual name, where the source has the path of its author's own copy. */
void sg_mend_every_header_path(sg_program *program);
/* Puts ours in the program's folder for a compiler that has none. */
bool sg_write_every_header(const sg_program *program, sg_error *error);
/* Puts it there precompiled, where that saves time. `flags` are those of its build. */
void sg_fetch_precompiled_header(const sg_program *program, const char *const *flags);
bool sg_has_precompiled_header(const sg_program *program);
/* Whether the source has a directive that includes it. */
bool sg_includes_every_header(const sg_program *program);

#endif
