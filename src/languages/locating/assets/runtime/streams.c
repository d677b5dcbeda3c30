#include "streams.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

/* For a program that wants files: see host/posix/run/supplied_files.h. */
#define SUPPLIED_INPUT ".supplied/input"
#define WRITTEN_FOLDER ".supplied/written/"

enum { CHUNK = 1 << 16 };

static sg_bytes output;
static bool has_written_folder;

void sg_read_all(int file, sg_bytes *bytes)
{
    bytes->count = 0;
    for (ssize_t size = 1; size != 0;) {
        size = readv(file, &(struct iovec){SG_RESERVE(*bytes, CHUNK) + bytes->count, CHUNK}, 1);
        sg_check(size >= 0 || errno == EINTR);
        bytes->count += size > 0 ? (size_t)size : 0;
    }
    bytes->items[bytes->count] = '\0';
}

void sg_write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = writev(file, &(struct iovec){(void *)bytes, size}, 1);
        sg_check(written >= 0 || errno == EINTR);
        bytes += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
}

static void replace_with_nameless_file(int stream)
{
#ifdef __linux__
    int file = memfd_create("stream", 0);
#else
    char name[] = "stream-XXXXXX";
    int file = mkstemp(name);
    sg_check(file >= 0 && unlink(name) == 0);
#endif
    sg_check(file >= 0 && dup2(file, stream) == stream);
}

int sg_take_streams(void)
{
    int kept = fileno(sg_need(fopen("/dev/null", "w")));
    sg_check(dup2(kept, STDERR_FILENO) >= 0 && dup2(STDOUT_FILENO, kept) >= 0);
    replace_with_nameless_file(STDIN_FILENO);
    replace_with_nameless_file(STDOUT_FILENO);
    if (unlink(SUPPLIED_INPUT) == 0)
        sg_check(symlink("/dev/stdin", SUPPLIED_INPUT) == 0);
    has_written_folder = faccessat(AT_FDCWD, WRITTEN_FOLDER, F_OK, 0) == 0;
    return kept;
}

static void visit_written_files(void (*visit)(const char *path))
{
    glob_t found;
    if (!has_written_folder || glob(WRITTEN_FOLDER "*", 0, NULL, &found) != 0)
        return;
    for (size_t i = 0; i < found.gl_pathc; i++)
        visit(found.gl_pathv[i]);
    globfree(&found);
}

static void remove_file(const char *path)
{
    sg_check(unlink(path) == 0);
}

static void rewind_stream(int stream)
{
    sg_check(lseek(stream, 0, SEEK_SET) == 0);
}

static void fill_stream(int stream, sg_text contents)
{
    rewind_stream(stream);
    sg_write_all(stream, contents.text, contents.size);
    sg_check(ftruncate(stream, (off_t)contents.size) == 0);
    rewind_stream(stream);
}

void sg_reset_streams(sg_text input)
{
    fill_stream(STDIN_FILENO, input);
    fill_stream(STDOUT_FILENO, (sg_text){"", 0});
    visit_written_files(remove_file);
}

static void read_if_nothing_was_printed(const char *path)
{
    if (output.count > 0 || strstr(path, "log"))
        return;
    int file = openat(AT_FDCWD, path, O_RDONLY);
    sg_check(file >= 0);
    sg_read_all(file, &output);
    sg_check(fclose(sg_need(fdopen(file, "r"))) == 0);
}

sg_text sg_run_output(void)
{
    rewind_stream(STDOUT_FILENO);
    sg_read_all(STDOUT_FILENO, &output);
    visit_written_files(read_if_nothing_was_printed);
    return (sg_text){output.items, output.count};
}
