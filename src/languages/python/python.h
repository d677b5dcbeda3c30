/* What PyPy shares with CPython. */
#ifndef SG_LANGUAGES_PYTHON_PYTHON_H
#define SG_LANGUAGES_PYTHON_PYTHON_H

#include "host/posix/program/program.h"

#define SG_PYTHON_ASSETS "languages/python/assets"
#define SG_TINY_PYTHON "print(int(input()))\n"

bool sg_build_python(sg_program *program, sg_error *error);
bool sg_prepare_python_command(sg_program *program, char *const *command, const char *here,
                               sg_error *error);

extern const sg_syntax sg_python_syntax;
extern const sg_feature sg_python_features[];
extern const char *const sg_python_file_words[];

#endif
