/* A file's bytes. A shipped file is read straight from the host, so nothing is held twice. One that
 * is compressed there is unpacked while it is open, and one that is written to moves in for good. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "files.h"
#include "turns.h"

static int unpack(Node *node, size_t packed_size) {
    unsigned long size = node->size;
    Bytef *packed = malloc(packed_size), *data = malloc(size);
    int error = ENOMEM;
    if (packed && data) {
        host_readFile(node->shipped, 0, packed, packed_size);
        error = uncompress(data, &size, packed, packed_size) == Z_OK ? 0 : EIO;
    }
    free(packed);
    if (error) {
        free(data);
        return FAIL(error, 0);
    }
    node->data = (char *)data;
    node->room = size;
    return 1;
}

/* Other threads may run meanwhile, so the caller holds a use of the node. */
int open_contents(Node *node) {
    while (node->shipped != NOT_SHIPPED && node->size && !node->data) {
        const int answer = host_openFile(node->shipped);
        if (answer != FILE_IS_LATE) {
            return answer == FILE_IS_PLAIN || unpack(node, answer);
        }
        wait_for(FOR_FILE, node->shipped);
    }
    return 1;
}

void close_contents(Node *node) {
    if (node->shipped != NOT_SHIPPED && node->uses == 1 + !!node->parent) {
        free(node->data);
        node->data = NULL;
        node->room = 0;
    }
}

int own_contents(Node *node) {
    if (!open_contents(node)) {
        return 0;
    }
    if (node->shipped != NOT_SHIPPED && node->size && !node->data) {
        if (!(node->data = malloc(node->size))) {
            return FAIL(ENOSPC, 0);
        }
        host_readFile(node->shipped, 0, node->data, node->room = node->size);
    }
    node->shipped = NOT_SHIPPED;
    return 1;
}

int resize_contents(Node *node, size_t size) {
    if (!size) {
        node->size = 0;
    }
    if (!own_contents(node)) {
        return 0;
    }
    if (size > node->room) {
        const size_t room = size + node->size / 2;
        char *data = realloc(node->data, room);
        if (!data) {
            return FAIL(ENOSPC, 0);
        }
        node->data = data;
        node->room = room;
    }
    if (size > node->size) {
        memset(node->data + node->size, 0, size - node->size);
    }
    node->size = size;
    node->date = host_date();
    note_change(node);
    return 1;
}

size_t read_contents(Node *node, size_t offset, void *out, size_t size) {
    if (offset >= node->size) {
        return 0;
    }
    size = size < node->size - offset ? size : node->size - offset;
    if (node->data) {
        memcpy(out, node->data + offset, size);
    } else {
        host_readFile(node->shipped, offset, out, size);
    }
    return size;
}
