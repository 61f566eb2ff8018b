#include "storage/copy.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "records/checksum.h"

#define CHECKSUM_DIGITS 8
#define TITLE " upright records "

/* Rows can be added without changing this. An older release never writes a later format. */
#define FORMAT 2

#define READ_TRIES 3
#define READ_PAUSE_MS 2

void copy_seal(struct bytes copy)
{
    char digits[CHECKSUM_DIGITS + 1];
    snprintf(digits, sizeof digits, "%08" PRIx32,
             checksum_of(copy.data + CHECKSUM_DIGITS, copy.size - CHECKSUM_DIGITS));
    memcpy(copy.data, digits, CHECKSUM_DIGITS);
}

struct bytes copy_encode(const struct state *state)
{
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    if (!file) {
        return (struct bytes){0};
    }
    fprintf(file, "%*s" TITLE "%d\n", CHECKSUM_DIGITS, "", FORMAT);
    state_write_counters(file, state);
    fprintf(file, "%*s\n", COPY_BLOCK_BYTES - 1 - (int)(ftell(file) % COPY_BLOCK_BYTES), "");
    state_write_tables(file, state);
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        free(text);
        return (struct bytes){0};
    }
    struct bytes copy = {(uint8_t *)text, size};
    copy_seal(copy);
    return copy;
}

static bool is_sealed(struct bytes copy)
{
    uint8_t found[CHECKSUM_DIGITS];
    if (copy.size < CHECKSUM_DIGITS + strlen(TITLE)) {
        return false;
    }
    memcpy(found, copy.data, sizeof found);
    copy_seal(copy);
    return memcmp(found, copy.data, sizeof found) == 0 &&
           memcmp(copy.data + CHECKSUM_DIGITS, TITLE, strlen(TITLE)) == 0;
}

static enum condition decode(char *text, struct state *state)
{
    struct state_reader reader = {.state = state};
    long format = strtol(text + CHECKSUM_DIGITS + strlen(TITLE), &text, 10);
    for (const char *row; (row = strsep(&text, "\n"));) {
        if (*row && *row != ' ') {
            state_read_row(&reader, row);
        }
    }
    enum condition condition = state_read_outcome(&reader);
    if (condition == CONDITION_DAMAGED && format > FORMAT) {
        records_forget_price(&state->records);
    } else if (condition == CONDITION_DAMAGED) {
        state_init(state);
    }
    return format > FORMAT ? CONDITION_NEWER : condition;
}

enum condition copy_condition_of(int error)
{
    if (error == ENOENT || error == ENOTDIR) {
        return CONDITION_MISSING;
    }
    bool passing =
        error == EACCES || error == EPERM || error == ENOMEM || error == EMFILE || error == ENFILE;
    return passing ? CONDITION_UNREADABLE : CONDITION_DAMAGED;
}

/* A read can meet the write of a running cabinet, so one bad checksum proves nothing. */
enum condition copy_read(const char *path, struct state *state)
{
    state_init(state);
    for (int try = 0; try < READ_TRIES; try++) {
        struct bytes copy = file_read(path, COPY_BYTES_MAX);
        if (!copy.data) {
            return copy_condition_of(errno);
        }
        bool sealed = is_sealed(copy);
        enum condition condition = sealed ? decode((char *)copy.data, state) : CONDITION_DAMAGED;
        free(copy.data);
        if (sealed) {
            return condition;
        }
        nanosleep(&(struct timespec){.tv_nsec = READ_PAUSE_MS * NS_PER_MS}, NULL);
    }
    return CONDITION_DAMAGED;
}
