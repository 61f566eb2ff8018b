#include "storage/version1.h"

#include <errno.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "records/checksum.h"
#include "storage/copy.h"

#define DATABASE "upright.db"
#define COPY DATABASE ".copy"        /* the same without the credits, and written second */
#define SETUP DATABASE ".setup"      /* only the settings and the taught controls */
#define SPENT_MARK DATABASE ".spent" /* the credits in the database have been spent */

/* Gives the tables as the rows of a state. A file that is not whole or not ours gives none. */
static const char ROWS[] =
    "SELECT row FROM ("
    " SELECT 'setting ' || name || ' ' || value AS row FROM settings"
    " UNION ALL SELECT 'last_read ' || name || ' ' || value FROM last_read WHERE value != ''"
    " UNION ALL SELECT 'fact ' || name || ' ' || value FROM facts WHERE name != 'setup_done'"
    " UNION ALL SELECT 'audit ' || name || ' ' || period || ' ' || lifetime FROM audits"
    " UNION ALL SELECT * FROM (SELECT 'control ' || entry FROM controls ORDER BY position LIMIT -1)"
    " UNION ALL SELECT * FROM (SELECT printf('score %d %s %s %d %d %d %d %s', id, game, mode,"
    "  points, level, lives, ticks, initials) FROM scores"
    "  ORDER BY points DESC, lives DESC, ticks, id LIMIT -1))"
    " WHERE NOT instr(row, char(10))"
    " AND (SELECT application_id = 0x55505254 FROM pragma_application_id)"
    " AND (SELECT user_version = 1 FROM pragma_user_version)"
    " AND (SELECT integrity_check = 'ok' FROM pragma_integrity_check)";

static bool is_too_large(const char *folder, const char *name)
{
    struct stat file, log;
    return (stat(path_of("%s/%s", folder, name).text, &file) == 0 &&
            (size_t)file.st_size > VERSION1_BYTES_MAX) ||
           (stat(path_of("%s/%s-wal", folder, name).text, &log) == 0 &&
            (size_t)log.st_size > VERSION1_BYTES_MAX);
}

/* SQLite's plain read-only mode would create files. These index a log in private memory. */
static sqlite3 *open_database(const char *path)
{
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendall(text, "file:");
    for (const char *at = path; *at; at++) {
        sqlite3_str_appendf(text, "%%%02x", (unsigned char)*at);
    }
    bool has_log = file_exists(path_of("%s-wal", path).text);
    sqlite3_str_appendall(text, has_log ? "?vfs=unix-none" : "?immutable=1");
    char *uri = sqlite3_str_finish(text);
    sqlite3 *database = NULL;
    if (uri && sqlite3_open_v2(uri, &database, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL) ==
                   SQLITE_OK) {
        /* A file from a USB stick could hold any SQL. */
        sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
        sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        sqlite3_exec(database, "PRAGMA locking_mode = EXCLUSIVE", NULL, NULL, NULL);
    }
    sqlite3_free(uri);
    return database;
}

/* Calls `take` for each row, and says whether it got to the last. */
static enum condition query(const char *folder, const char *name, const char *sql,
                            void (*take)(sqlite3_stmt *row, void *context), void *context)
{
    struct path path = path_of("%s/%s", folder, name);
    if (access(path.text, R_OK) != 0) {
        return copy_condition_of(errno);
    }
    sqlite3 *database = is_too_large(folder, name) ? NULL : open_database(path.text);
    sqlite3_stmt *row = NULL;
    int result = database ? sqlite3_prepare_v2(database, sql, -1, &row, NULL) : SQLITE_TOOBIG;
    while (row && (result = sqlite3_step(row)) == SQLITE_ROW) {
        take(row, context);
    }
    sqlite3_finalize(row);
    sqlite3_close(database);
    if (result == SQLITE_CANTOPEN || result == SQLITE_NOMEM) {
        return CONDITION_UNREADABLE;
    }
    return result == SQLITE_DONE ? CONDITION_GOOD : CONDITION_DAMAGED;
}

static void take_row(sqlite3_stmt *row, void *reader)
{
    const char *text = (const char *)sqlite3_column_text(row, 0);
    state_read_row(reader, text ? text : "");
}

/* That release gave credit for the default keys until a coin was taught. */
static void keep_taking_coins(struct records *records)
{
    if (!settings_number(&records->settings, SETTING_FREE_PLAY) &&
        !(control_setup_taught(&records->controls, NULL) & CONTROLS_OF_COINS)) {
        settings_set(&records->settings, SETTING_COIN_INPUTS, "standard", NULL);
    }
}

static enum condition read_state(const char *folder, const char *name, struct state *state)
{
    state_init(state);
    struct state_reader reader = {.state = state};
    enum condition condition = query(folder, name, ROWS, take_row, &reader);
    if (condition == CONDITION_GOOD && state_read_outcome(&reader) == CONDITION_GOOD) {
        state->records.switch_pin_failures = state->records.pin_failures;
        keep_taking_coins(&state->records);
        return CONDITION_GOOD;
    }
    state_init(state);
    return condition == CONDITION_GOOD ? CONDITION_DAMAGED : condition;
}

static void fall_back_on_setup(const char *folder, struct contents *contents)
{
    contents->condition = CONDITION_DAMAGED;
    contents->has_settings = read_state(folder, SETUP, &contents->state) == CONDITION_GOOD;
    contents->notice = is_too_large(folder, DATABASE)
                           ? "The old database is over the limit of 64 MiB, and was not read."
                           : "The old database and its copy were damaged.";
}

bool version1_load(const char *folder, struct contents *contents)
{
    struct state copy;
    struct records *records = &contents->state.records;
    enum condition own = read_state(folder, DATABASE, &contents->state);
    enum condition of_copy = read_state(folder, COPY, &copy);
    if (own == CONDITION_MISSING && of_copy == CONDITION_MISSING &&
        !file_exists(path_of("%s/" SETUP, folder).text)) {
        return false;
    }
    contents->condition = own == CONDITION_UNREADABLE ? own : CONDITION_GOOD;
    if (of_copy == CONDITION_GOOD &&
        (own != CONDITION_GOOD || copy.records.revision > records->revision)) {
        contents->state = copy;
        contents->notice = "The old database was damaged; its last good copy is in use.";
    } else if (own != CONDITION_GOOD && own != CONDITION_UNREADABLE) {
        fall_back_on_setup(folder, contents);
    }
    contents->has_settings |= own == CONDITION_GOOD || of_copy == CONDITION_GOOD;
    if (file_exists(path_of("%s/" SPENT_MARK, folder).text)) {
        records_clear_money(records);
    }
    return true;
}

static void take_replay(sqlite3_stmt *row, void *list)
{
    struct bytes file = {(uint8_t *)sqlite3_column_blob(row, 1), 0};
    file.size = (size_t)sqlite3_column_bytes(row, 1);
    replays_add_file(list, (uint64_t)sqlite3_column_int64(row, 0), file);
}

void version1_load_replays(struct pending_replay **list, const char *folder)
{
    query(folder, COPY, "SELECT score, form FROM replays", take_replay, list);
    query(folder, DATABASE, "SELECT score, form FROM replays", take_replay, list);
}

bool version1_backup_is_whole(const char *folder)
{
    char found[16], wanted[16];
    file_read_line(path_of("%s/" DATABASE ".crc32", folder).text, found, sizeof found);
    struct bytes database = file_read(path_of("%s/" DATABASE, folder).text, VERSION1_BYTES_MAX);
    snprintf(wanted, sizeof wanted, "%08" PRIx32, checksum_of(database.data, database.size));
    bool whole = database.data && strcmp(found, wanted) == 0;
    free(database.data);
    return whole;
}

bool version1_archive(const char *folder)
{
    static const char *const names[] = {DATABASE, COPY, SETUP, SPENT_MARK};
    static const char *const suffixes[] = {"", "-wal", "-shm"};
    struct path archive = folder_spare_path(folder, "version-1");
    bool moved = true;
    for (int i = 0; moved && i < COUNT_OF(names) * COUNT_OF(suffixes); i++) {
        const char *name = names[i / COUNT_OF(suffixes)],
                   *suffix = suffixes[i % COUNT_OF(suffixes)];
        struct path file = path_of("%s/%s%s", folder, name, suffix);
        moved = !file_exists(file.text) ||
                (folder_make(archive.text) &&
                 rename(file.text, path_of("%s/%s%s", archive.text, name, suffix).text) == 0);
    }
    return moved;
}
