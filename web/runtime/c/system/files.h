/* The file system: a tree in memory, whose shipped files keep their bytes with the host. */
#ifndef FILES_H
#define FILES_H

#include <stddef.h>
#include <sys/stat.h>

#define NOT_SHIPPED -1

typedef struct Node {
    struct Node *parent, *first, *last, *previous, *next, *next_in_bucket;
    char *name, *data;
    size_t size, room;
    double date;
    mode_t mode;
    int shipped; /* the host's number for the file, until it is written to */
    int uses;    /* by its folder, by open files, and as the working folder */
    int writers;
    int forgiving; /* it came with the app, so it may be named as on Windows and macOS */
    int changed;
} Node;

/* Where a path leads. `node` is NULL if nothing has that name in `folder`. */
typedef struct {
    Node *folder, *node;
    char name[256];
} Place;

/* tree.c. A function that fails sets errno, and returns 0 or NULL. */
extern Node root;
int find_place(const char *path, Place *place);
Node *find_node(const char *path);
Node *add_node(Node *folder, const char *name, mode_t mode);
void attach_node(Node *node, Node *folder, char *name);
void detach_node(Node *node);
Node *make_path(const char *path, mode_t mode);
void remove_node(Node *node);
void release_node(Node *node);
char *path_of(const Node *node);

/* paths.c */
Node *create_node(const Place *place, mode_t mode);
void describe_node(const Node *node, struct stat *status);

/* contents.c */
int open_contents(Node *node);
void close_contents(Node *node);
int own_contents(Node *node);
int resize_contents(Node *node, size_t size);
size_t read_contents(Node *node, size_t offset, void *out, size_t size);

/* saves.c */
void note_change(Node *node);

#define FAIL(code, result) (errno = (code), (result))

#endif
