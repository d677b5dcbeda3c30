/* The names by which a Java or Kotlin source must be saved and started. */
#ifndef SG_HOST_POSIX_RUN_JVM_NAMES_H
#define SG_HOST_POSIX_RUN_JVM_NAMES_H

#include "host/posix/run/language.h"

enum { SG_JVM_NAME_SIZE = 200 };

/* Only letters, digits, dots, _ and $ are in these, so they are safe in a path and a command. */
typedef struct {
    char package[SG_JVM_NAME_SIZE];    /* or empty */
    char file_stem[SG_JVM_NAME_SIZE];  /* the public class, else "Main" */
    char main_class[SG_JVM_NAME_SIZE]; /* without the package: "Main", "Outer$Inner", "MainKt" */
} sg_jvm_names;

void sg_find_jvm_names(const char *text, sg_language language, sg_jvm_names *names);

#endif
