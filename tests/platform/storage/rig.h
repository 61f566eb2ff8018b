/* Storage in a scratch folder, with a stand-in cabinet whose records a test changes directly. */
#pragma once

#include <string.h>

#include "disk.h"
#include "records/checksum.h"
#include "storage/folder.h"
#include "storage/storage.h"
#include "support/test.h"

#define RIG_FILE_BYTES ((size_t)1 << 20)

struct app {
    struct core core;
    uint64_t recording_to_keep, wanted_replay;
    bool delivered;
    struct replay recording, delivery;
};

struct rig {
    struct path root, folder, config, run;
    struct storage *storage;
    struct app app;
};

extern struct rig rig;

/* Each test gets a new folder and a sound disk, and has no more rights than the files' owner. */
int rig_set_up(void **fixture);
int rig_tear_down(void **fixture);
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

/* As a script does, or as the cabinet proper. */
void rig_start(void);
void rig_start_live(void);
void rig_stop(void);
void rig_restart(void);

/* Starts in another process, does `play` if it is not NULL, and ends with no clean exit. */
void rig_crash_after(uint64_t (*play)(void));

void rig_tick(void);

/* Ticks, with a short sleep between, until `done`; fails after a minute. */
void rig_tick_until(bool (*done)(void));
bool rig_is_saved(void);

/* Each of these makes one revision, and ticks. */
void rig_set(enum setting setting, const char *text);
void rig_insert_coin(void);
void rig_spend_credit(void);

/* In the first game's first table, with a recording of as many ticks. Returns its id. */
uint64_t rig_score(const char *initials, int points);

/* A paid cabinet with the PIN 4711, three credits and ABC's score of 500. Returns the score's id.
 */
uint64_t rig_furnish(void);
void rig_assert_furnished(void);
void rig_assert_furnished_but_for_the_replay(void);

/* Starts, furnishes and stops. */
void rig_leave_a_paid_cabinet(void);

/* The length of the replay that storage has for that score; -1 if it has none. */
int rig_replay_ticks(uint64_t id);

const char *rig_setting(enum setting setting);
struct score_table *rig_table(void);
int64_t rig_lifetime(enum audit audit);
const char *rig_problem(void);

/* A file in the state folder. */
struct path rig_file(const char *name);
struct path rig_copy(int copy);
int rig_replay_files(void);

void rig_write(const char *path, const char *text);

/* Overwrites part of a file with zeros; all the rest of it if `size` is 0. */
void rig_zero(const char *path, long from, long size);

/* Replaces text in a copy of the records, and gives it the right checksum. */
void rig_edit(const char *path, const char *from, const char *to);

/* Changes with any name or content in the folder. */
uint32_t rig_fingerprint(const char *folder);

void rig_remove(const char *path);

/* Collects standard output and standard error, each in a buffer that lasts until the next time. */
void rig_listen(void);
void rig_heard(const char **out, const char **errors);

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) {                                                                 \
            fail_msg("\"%s\" lacks \"%s\"", text, part);                                           \
        }                                                                                          \
    } while (0)
