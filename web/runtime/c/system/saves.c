/* Which paths the game has changed, for the host to keep until the next visit. */
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "host.h"

static const char *const NOT_KEPT[] = {"/tmp/", "/lib/", "/bytecode/", "/dev/"};

typedef struct Change {
    struct Change *next;
    char *path;
} Change;

static Change *changes;

static int is_kept(const char *path) {
    for (size_t i = 0; i < sizeof NOT_KEPT / sizeof *NOT_KEPT; i++) {
        if (!strncmp(path, NOT_KEPT[i], strlen(NOT_KEPT[i]))) {
            return 0;
        }
    }
    return 1;
}

void note_change(Node *node) {
    char *path = node->changed ? NULL : path_of(node);
    Change *change = path && is_kept(path) ? malloc(sizeof *change) : NULL;
    node->changed = 1;
    if (change) {
        *change = (Change){changes, path};
        changes = change;
        host_filesChanged();
    } else {
        free(path);
    }
}

/* Hands over each change. A file that is being written waits, unless `open_too` is set. */
void EXPORTED(saves_collect)(int open_too) {
    for (Change **link = &changes, *change; (change = *link);) {
        Node *node = find_node(change->path);
        if (node && strcmp(node->name, strrchr(change->path, '/') + 1)) {
            node = NULL; /* Another file, which was found by forgiving the spelling. */
        }
        if (node && node->writers && !open_too) {
            host_filesChanged();
            link = &change->next;
            continue;
        }
        if (node) {
            const enum saved kind = S_ISDIR(node->mode) ? SAVED_FOLDER : SAVED_FILE;
            host_save(change->path, kind, node->data, node->size, node->date);
            node->changed = 0;
        } else {
            host_save(change->path, SAVED_NOTHING, NULL, 0, 0);
        }
        *link = change->next;
        free(change->path);
        free(change);
    }
}

/* Takes over `data`. Deeper paths must come first, so that a folder is empty by its turn to go. */
void EXPORTED(saves_restore)(const char *path, enum saved kind, char *data, size_t size,
                             double date) {
    Node *node = kind == SAVED_NOTHING ? find_node(path)
                 : make_path(path, kind == SAVED_FILE ? S_IFREG | 0644 : S_IFDIR | 0755);
    if (node && kind == SAVED_FILE) {
        node->shipped = NOT_SHIPPED;
        node->data = data;
        node->size = node->room = size;
        node->date = date;
        return;
    }
    if (node && kind == SAVED_NOTHING && !node->first &&
        !strcmp(node->name, strrchr(path, '/') + 1)) {
        remove_node(node);
    }
    free(data);
}
