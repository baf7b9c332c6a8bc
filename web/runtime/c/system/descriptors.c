/* Open files. */
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/uio.h>
#include <unistd.h>

#include "files.h"
#include "turns.h"

#define DESCRIPTORS 4096

typedef struct {
    Node *node;
    off_t offset;
    int flags, uses;
    int console; /* the host's descriptor, or 0 */
} File;

static Node console = {.mode = S_IFCHR | 0666, .shipped = NOT_SHIPPED, .uses = 4};
static File standard[] = {
    {&console, 0, O_RDONLY, 2, 0}, {&console, 0, O_WRONLY, 2, 1}, {&console, 0, O_WRONLY, 2, 2}};
static File *files[DESCRIPTORS] = {&standard[0], &standard[1], &standard[2]};

static File *file_of(int descriptor, int access) {
    File *file = (unsigned)descriptor < DESCRIPTORS ? files[descriptor] : NULL;
    return file && (file->flags & access) == access ? file : FAIL(EBADF, NULL);
}

static void release(File *file) {
    if (!--file->uses) {
        file->node->writers -= !!(file->flags & O_WRONLY);
        close_contents(file->node);
        release_node(file->node);
        free(file);
    }
}

static int add_descriptor(File *file) {
    for (int descriptor = 0; descriptor < DESCRIPTORS; descriptor++) {
        if (!files[descriptor]) {
            (files[descriptor] = file)->uses++;
            return descriptor;
        }
    }
    return FAIL(EMFILE, -1);
}

static Node *node_to_open(const char *path, int flags, mode_t mode) {
    Place place;
    if (!find_place(path, &place)) {
        return NULL;
    }
    if (!place.node) {
        const int makes_file = flags & O_CREAT && path[strlen(path) - 1] != '/';
        return makes_file ? create_node(&place, S_IFREG | (mode & 0755)) : FAIL(ENOENT, NULL);
    }
    const int is_folder = S_ISDIR(place.node->mode), writes = flags & O_WRONLY;
    const int error = flags & O_CREAT && flags & O_EXCL           ? EEXIST
                      : is_folder && writes                       ? EISDIR
                      : !is_folder && flags & O_DIRECTORY         ? ENOTDIR
                      : writes && !(place.node->mode & S_IWUSR)   ? EACCES
                                                                  : 0;
    return error ? FAIL(error, NULL) : place.node;
}

static int open_with_mode(const char *path, int flags, mode_t mode) {
    give_way_after(LONGEST_TASK_MS, 0); /* A game that loads for long opens file after file. */
    Node *node = node_to_open(path, flags, mode);
    File *file = node ? malloc(sizeof *file) : NULL;
    if (!file) {
        return node ? FAIL(ENOMEM, -1) : -1;
    }
    *file = (File){node, 0, flags, 1};
    node->uses++;
    node->writers += !!(flags & O_WRONLY);
    const int empties = flags & O_TRUNC && S_ISREG(node->mode);
    const int ready = empties ? resize_contents(node, 0) : open_contents(node);
    const int descriptor = ready ? add_descriptor(file) : -1;
    release(file);
    return descriptor;
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    return open_with_mode(path, flags, flags & O_CREAT ? va_arg(rest, mode_t) : 0);
}

int __wasilibc_open_nomode(const char *path, int flags) {
    return open_with_mode(path, flags, 0666);
}

int close(int descriptor) {
    File *file = file_of(descriptor, 0);
    return file ? files[descriptor] = NULL, release(file), 0 : -1;
}

int dup(int descriptor) {
    File *file = file_of(descriptor, 0);
    return file ? add_descriptor(file) : -1;
}

int dup2(int descriptor, int copy) {
    File *file = file_of(descriptor, 0);
    if (!file || (unsigned)copy >= DESCRIPTORS) {
        return FAIL(EBADF, -1);
    }
    file->uses++;
    close(copy);
    files[copy] = file;
    return copy;
}

ssize_t read(int descriptor, void *out, size_t size) {
    File *file = file_of(descriptor, O_RDONLY);
    if (!file || S_ISDIR(file->node->mode)) {
        return file ? FAIL(EISDIR, -1) : -1;
    }
    size = file->offset > SIZE_MAX ? 0 : read_contents(file->node, file->offset, out, size);
    file->offset += size;
    return size;
}

ssize_t write(int descriptor, const void *data, size_t size) {
    File *file = file_of(descriptor, O_WRONLY);
    if (!file) {
        return -1;
    }
    Node *const node = file->node;
    if (file->console) {
        host_print(file->console, data, size);
    } else if (size && S_ISREG(node->mode)) {
        const off_t start = file->flags & O_APPEND ? node->size : file->offset, end = start + size;
        if (end > INT32_MAX) {
            return FAIL(EFBIG, -1);
        }
        if (!resize_contents(node, end > node->size ? end : node->size)) {
            return -1;
        }
        memcpy(node->data + start, data, size);
        file->offset = end;
    }
    return size;
}

static ssize_t in_parts(int descriptor, const struct iovec *parts, int count, int writes) {
    ssize_t total = 0;
    for (; count--; parts++) {
        const ssize_t size = writes ? write(descriptor, parts->iov_base, parts->iov_len)
                                    : read(descriptor, parts->iov_base, parts->iov_len);
        if (size < 0) {
            return total ?: -1;
        }
        total += size;
    }
    return total;
}

ssize_t readv(int descriptor, const struct iovec *parts, int count) {
    return in_parts(descriptor, parts, count, 0);
}

ssize_t writev(int descriptor, const struct iovec *parts, int count) {
    return in_parts(descriptor, parts, count, 1);
}

off_t __lseek(int descriptor, off_t offset, int whence) {
    File *file = file_of(descriptor, 0);
    if (!file || file->node == &console) {
        return file ? FAIL(ESPIPE, -1) : -1;
    }
    offset += whence == SEEK_CUR ? file->offset : whence == SEEK_END ? file->node->size : 0;
    return offset < 0 || (unsigned)whence > SEEK_END ? FAIL(EINVAL, -1) : (file->offset = offset);
}

off_t(lseek)(int descriptor, off_t offset, int whence) { return __lseek(descriptor, offset, whence); }

off_t __wasilibc_tell(int descriptor) { return __lseek(descriptor, 0, SEEK_CUR); }

int fstat(int descriptor, struct stat *status) {
    const File *file = file_of(descriptor, 0);
    return file ? describe_node(file->node, status), 0 : -1;
}

int ftruncate(int descriptor, off_t size) {
    File *file = file_of(descriptor, 0);
    if (file && (size < 0 || size > INT32_MAX || !(file->flags & O_WRONLY))) {
        return FAIL(size > INT32_MAX ? EFBIG : EINVAL, -1);
    }
    return file && resize_contents(file->node, size) ? 0 : -1;
}

int truncate(const char *path, off_t size) {
    const int descriptor = open(path, O_WRONLY);
    if (descriptor < 0) {
        return -1;
    }
    const int result = ftruncate(descriptor, size);
    close(descriptor);
    return result;
}

int fsync(int descriptor) { return file_of(descriptor, 0) ? 0 : -1; }

int fcntl(int descriptor, int command, ...) {
    const File *file = file_of(descriptor, 0);
    return !file ? -1 : command == F_GETFL ? file->flags : command == F_GETFD ? FD_CLOEXEC : 0;
}

int __isatty(int descriptor) { return file_of(descriptor, 0) ? FAIL(ENOTTY, 0) : 0; }

int isatty(int descriptor) { return __isatty(descriptor); }

/* A file is always ready, so this only ever waits when it is given none. */
int select(int limit, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *timeout) {
    if (errors) {
        FD_ZERO(errors);
    }
    const int ready = (reads ? reads->__nfds : 0) + (writes ? writes->__nfds : 0);
    if (!ready) {
        sleep_until(timeout ? host_now() + timeout->tv_sec * 1e3 + timeout->tv_usec / 1e3
                            : __builtin_inf());
    }
    return ready;
}
