/* What solutions that were written in Visual Studio use of its _s functions. For C and C++. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef int errno_t;

#define printf_s printf
#define fprintf_s fprintf
#define scanf_s(...) fscanf_s(stdin, __VA_ARGS__)

static inline errno_t fopen_s(FILE **file, const char *path, const char *mode)
{
    *file = fopen(path, mode);
    return *file ? 0 : errno;
}

static inline errno_t freopen_s(FILE **file, const char *path, const char *mode, FILE *stream)
{
    *file = freopen(path, mode, stream);
    return *file ? 0 : errno;
}

/* The letter, or the opening bracket, of the next conversion that stores a value; or the end. */
static inline const char *sangeo_next_conversion(const char *at)
{
    while ((at = at + strcspn(at, "%"), *at) && (at[1] == '%' || at[1] == '*'))
        at += 2;
    return *at ? at + 1 + strspn(at + 1, "0123456789hljztL") : at;
}

/* A size follows each argument for %c, %s and %[, so the format is read a conversion at a time. */
static inline int fscanf_s(FILE *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int stored = 0;
    for (int got = 1; *format && got == 1;) {
        char piece[256];
        const char *letter = sangeo_next_conversion(format);
        const char *end = letter + (*letter != '\0');
        if (*letter == '[') {
            end += *end == '^';
            end += *end == ']';
            end += strcspn(end, "]");
            end += *end == ']';
        }
        size_t size = (size_t)(end - format) < sizeof piece ? (size_t)(end - format) : 0;
        memcpy(piece, format, size);
        piece[size] = '\0';
        got = fscanf(file, piece, *letter ? va_arg(arguments, void *) : NULL);
        if (*letter && strchr("cs[", *letter))
            (void)va_arg(arguments, unsigned);
        stored = got == EOF && stored == 0 ? EOF : stored + (got == 1);
        format = end;
    }
    va_end(arguments);
    return stored;
}
