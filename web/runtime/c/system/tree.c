/* Folders and names. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "host.h"

#define BUCKETS 4096
#define SHIPPED_DATE 1e12 /* canvas_arcade/runtime/inside/compiler.py writes this into each .pyc */

Node root = {.parent = &root, .name = "", .mode = S_IFDIR | 0755, .uses = 2};
static Node *working_folder = &root, *second_folder, *buckets[BUCKETS];

static Node **bucket_of(const Node *folder, const char *name) {
    unsigned hash = (unsigned)folder >> 4;
    while (*name) {
        hash = hash * 31 + *name++;
    }
    return &buckets[hash % BUCKETS];
}

static int is_ascii(const char *name) {
    while (*name > 0) {
        name++;
    }
    return !*name;
}

static Node *child_of(Node *folder, const char *name) {
    if (!strcmp(name, ".") || !strcmp(name, "..")) {
        return name[1] ? folder->parent : folder;
    }
    for (Node *node = *bucket_of(folder, name); node; node = node->next_in_bucket) {
        if (node->parent == folder && !strcmp(node->name, name)) {
            return node;
        }
    }
    return NULL;
}

static Node *forgiven_child_of(Node *folder, const char *name) {
    for (Node *node = folder->forgiving ? folder->first : NULL; node; node = node->next) {
        const int plain = is_ascii(name) || is_ascii(node->name);
        if (node->forgiving &&
            (plain ? !strcasecmp(node->name, name) : host_sameName(node->name, name))) {
            return node;
        }
    }
    return NULL;
}

static int walk(Node *start, const char *path, Place *place) {
    if (!*path) {
        return FAIL(ENOENT, 0);
    }
    place->folder = place->node = start;
    strcpy(place->name, ".");
    for (size_t length; *path; path += length) {
        if (!place->node || !S_ISDIR(place->node->mode)) {
            const int ends_here = !place->node && !path[strspn(path, "/")];
            return ends_here || FAIL(place->node ? ENOTDIR : ENOENT, 0);
        }
        const char *const separators = place->node->forgiving ? "/\\" : "/";
        path += strspn(path, separators);
        if ((length = strcspn(path, separators)) >= sizeof place->name) {
            return FAIL(ENAMETOOLONG, 0);
        }
        if (length) {
            *stpncpy(place->name, path, length) = '\0';
            place->folder = place->node;
            place->node = child_of(place->folder, place->name)
                              ?: forgiven_child_of(place->folder, place->name);
        }
    }
    return 1;
}

/* Games are written to be started either from their script's folder or from their project's. */
void also_look_in(const char *folder) {
    if ((second_folder = find_node(folder))) {
        second_folder->uses++;
    }
}

int find_place(const char *path, Place *place) {
    const int has_folder = walk(*path == '/' ? &root : working_folder, path, place), error = errno;
    Place other;
    if (second_folder && *path != '/' && !(has_folder && place->node) &&
        walk(second_folder, path, &other) && (!has_folder || (other.node && other.node->forgiving))) {
        *place = other;
        return 1;
    }
    return has_folder || FAIL(error, 0);
}

Node *find_node(const char *path) {
    Place place;
    return find_place(path, &place) ? place.node ?: FAIL(ENOENT, NULL) : NULL;
}

void attach_node(Node *node, Node *folder, char *name) {
    Node **bucket = bucket_of(folder, name);
    node->name = name;
    node->parent = folder;
    node->previous = folder->last;
    node->next = NULL;
    *(folder->last ? &folder->last->next : &folder->first) = node;
    folder->last = node;
    node->next_in_bucket = *bucket;
    *bucket = node;
}

void detach_node(Node *node) {
    Node **link = bucket_of(node->parent, node->name);
    while (*link != node) {
        link = &(*link)->next_in_bucket;
    }
    *link = node->next_in_bucket;
    *(node->previous ? &node->previous->next : &node->parent->first) = node->next;
    *(node->next ? &node->next->previous : &node->parent->last) = node->previous;
    free(node->name);
    node->parent = NULL;
}

Node *add_node(Node *folder, const char *name, mode_t mode) {
    if (!folder->parent) {
        return FAIL(ENOENT, NULL);
    }
    Node *node = malloc(sizeof *node);
    char *own_name = strdup(name);
    if (!node || !own_name) {
        free(node);
        return FAIL(ENOSPC, NULL);
    }
    *node = (Node){.mode = mode, .date = SHIPPED_DATE, .shipped = NOT_SHIPPED, .uses = 1};
    attach_node(node, folder, own_name);
    return node;
}

/* Makes the folders on the way too, unless a file is in the way. Takes each name as it is spelt. */
Node *make_path(const char *path, mode_t mode) {
    char *copy = strdup(path), *rest = copy + 1;
    Node *node = &root;
    for (char *name; node && (name = strsep(&rest, "/"));) {
        const mode_t wanted = rest ? S_IFDIR | 0755 : mode;
        Node *const folder = node;
        node = child_of(folder, name) ?: add_node(folder, name, wanted);
        if (node && S_ISDIR(node->mode) != S_ISDIR(wanted)) {
            node = FAIL(EEXIST, NULL);
        }
    }
    free(copy);
    return node;
}

void release_node(Node *node) {
    if (!--node->uses) {
        free(node->data);
        free(node);
    }
}

void remove_node(Node *node) {
    detach_node(node);
    release_node(node);
}

char *path_of(const Node *node) {
    size_t length = 0;
    for (const Node *part = node; part != &root; part = part->parent) {
        if (!part->parent) {
            return FAIL(ENOENT, NULL);
        }
        length += 1 + strlen(part->name);
    }
    char *path = length ? calloc(length + 1, 1) : strdup("/");
    for (; path && node != &root; node = node->parent) {
        length -= strlen(node->name);
        memcpy(path + length, node->name, strlen(node->name));
        path[--length] = '/';
    }
    return path;
}

/* The site's files: for each, "SIZE PATH" and a zero. They are numbered in this order, and
 * one with no path only takes up its number. */
void EXPORTED(files_mount)(char *list) {
    make_path("/dev/null", S_IFCHR | 0666);
    make_path("/tmp", S_IFDIR | 0777);
    make_path("/home/player", S_IFDIR | 0755);
    for (int count = 0; *list; list += strlen(list) + 1, count++) {
        const size_t size = strtoul(list, &list, 10);
        Node *node = *++list ? make_path(list, S_IFREG | 0644) : NULL;
        if (node) {
            node->shipped = count;
            node->size = size;
        }
        for (; node && node != &root && !strncmp(list, "/app/", 5); node = node->parent) {
            node->forgiving = 1;
        }
    }
}

int chdir(const char *path) {
    Node *node = find_node(path);
    if (!node || !S_ISDIR(node->mode)) {
        return node ? FAIL(ENOTDIR, -1) : -1;
    }
    node->uses++;
    release_node(working_folder);
    working_folder = node;
    second_folder = NULL;
    return 0;
}

char *getcwd(char *out, size_t room) {
    char *path = path_of(working_folder);
    if (!path || !out) {
        return path;
    }
    const int fits = strlcpy(out, path, room) < room;
    free(path);
    return fits ? out : FAIL(ERANGE, NULL);
}
