/* What the C library does with a path: looking, making, moving, deleting and listing. */
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "files.h"
#include "host.h"

void describe_node(const Node *node, struct stat *status) {
    const long long microseconds = node->date * 1e3;
    const struct timespec date = {microseconds / 1000000, microseconds % 1000000 * 1000};
    *status = (struct stat){.st_dev = 1, .st_ino = (size_t)node, .st_nlink = !!node->parent,
                            .st_mode = node->mode, .st_size = node->size, .st_blksize = 4096,
                            .st_blocks = (node->size + 511) / 512, .st_atim = date,
                            .st_mtim = date, .st_ctim = date};
}

int stat(const char *path, struct stat *status) {
    const Node *node = find_node(path);
    return node ? describe_node(node, status), 0 : -1;
}

int lstat(const char *path, struct stat *status) { return stat(path, status); }

int access(const char *path, int how) {
    const Node *node = find_node(path);
    return !node ? -1 : (node->mode >> 6 & how) == how ? 0 : FAIL(EACCES, -1);
}

int chmod(const char *path, mode_t mode) {
    Node *node = find_node(path);
    return node ? node->mode = (node->mode & S_IFMT) | (mode & ~S_IFMT), 0 : -1;
}

int utimes(const char *path, const struct timeval times[2]) {
    Node *node = find_node(path);
    if (node) {
        node->date = times ? times[1].tv_sec * 1e3 + times[1].tv_usec / 1e3 : host_date();
    }
    return node ? 0 : -1;
}

/* A folder's date must move at each change, because `import` trusts it to. */
static void touch(Node *folder) { folder->date = __builtin_fmax(host_date(), folder->date + 1); }

Node *create_node(const Place *place, mode_t mode) {
    Node *node = add_node(place->folder, place->name, mode);
    if (node) {
        touch(node);
        touch(place->folder);
        note_change(node);
    }
    return node;
}

int mkdir(const char *path, mode_t mode) {
    Place place;
    if (!find_place(path, &place)) {
        return -1;
    }
    return place.node ? FAIL(EEXIST, -1) : create_node(&place, S_IFDIR | (mode & 0755)) ? 0 : -1;
}

static int delete(Node *node, int is_folder) {
    if (!node) {
        return -1;
    }
    if (S_ISDIR(node->mode) != is_folder) {
        return FAIL(is_folder ? ENOTDIR : EISDIR, -1);
    }
    if (node->first || !node->parent) {
        return FAIL(node->first ? ENOTEMPTY : ENOENT, -1);
    }
    note_change(node);
    touch(node->parent);
    remove_node(node);
    return 0;
}

int rmdir(const char *path) { return delete(find_node(path), 1); }

int unlink(const char *path) { return delete(find_node(path), 0); }

/* What moves is saved under its new path, so it can no longer be left with the host. */
static int note_move(Node *node) {
    note_change(node);
    node->changed = 0;
    for (Node *child = node->first; child; child = child->next) {
        if (!note_move(child)) {
            return 0;
        }
    }
    return own_contents(node);
}

int rename(const char *from, const char *to) {
    Node *const node = find_node(from);
    Place place;
    if (!node || !note_move(node) || !find_place(to, &place)) {
        return -1;
    }
    for (Node *above = place.folder; above != &root; above = above->parent) {
        if (above == node || !above->parent) {
            return FAIL(above == node ? EINVAL : ENOENT, -1);
        }
    }
    if (place.node == node || node == &root) {
        return node == &root ? FAIL(EBUSY, -1) : 0;
    }
    /* A shipped file that is replaced under another spelling keeps its own. */
    const int forgiving = place.node && place.node->forgiving;
    char *const name = strdup(forgiving ? place.node->name : place.name);
    if (place.node && delete(place.node, S_ISDIR(node->mode)) < 0) {
        free(name);
        return -1;
    }
    touch(node->parent);
    detach_node(node);
    attach_node(node, place.folder, name);
    node->forgiving |= forgiving;
    touch(place.folder);
    return note_move(node) ? 0 : -1;
}

/* A listing is a copy, so that the folder may change while it is read. */
struct _DIR {
    char *next, *end;
    _Alignas(struct dirent) char entries[];
};

static size_t entry_size(const char *name) {
    return (offsetof(struct dirent, d_name) + strlen(name) + 8) & ~7;
}

DIR *opendir(const char *path) {
    const Node *folder = find_node(path);
    if (!folder || !S_ISDIR(folder->mode)) {
        return folder ? FAIL(ENOTDIR, NULL) : NULL;
    }
    size_t size = 0;
    for (const Node *node = folder->first; node; node = node->next) {
        size += entry_size(node->name);
    }
    DIR *listing = malloc(sizeof *listing + size);
    if (!listing) {
        return FAIL(ENOMEM, NULL);
    }
    listing->next = listing->end = listing->entries;
    for (const Node *node = folder->first; node; node = node->next) {
        struct dirent *entry = (struct dirent *)listing->end;
        entry->d_ino = (size_t)node;
        entry->d_type = S_ISDIR(node->mode) ? DT_DIR : S_ISREG(node->mode) ? DT_REG : DT_CHR;
        strcpy(entry->d_name, node->name);
        listing->end += entry_size(node->name);
    }
    return listing;
}

struct dirent *readdir(DIR *listing) {
    struct dirent *entry = (struct dirent *)listing->next;
    return listing->next < listing->end ? listing->next += entry_size(entry->d_name), entry : NULL;
}

int closedir(DIR *listing) { return free(listing), 0; }
