#include "rig.h"

#include <linux/capability.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE_MS 60000

struct rig rig;

struct core *app_core(struct app *app)
{
    return &app->core;
}

const struct replay *app_recording(const struct app *app)
{
    return &app->recording;
}

uint64_t app_recording_to_keep(const struct app *app)
{
    return app->recording_to_keep;
}

uint64_t app_wanted_replay(const struct app *app)
{
    return app->wanted_replay;
}

void app_deliver_replay(struct app *app, uint64_t id, const struct replay *replay)
{
    assert_int_equal(id, app->wanted_replay);
    app->wanted_replay = 0;
    app->delivered = replay;
    if (replay) {
        replay_copy(&app->delivery, replay);
    }
}

/* Root could write to read-only files. */
static void give_up_privileges(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    assert_int_equal(syscall(SYS_capset, &header, none), 0);
}

int rig_set_up(void **fixture __attribute__((unused)))
{
    give_up_privileges();
    rig.root = path_of("/tmp/upright storage?%%#XXXXXX");
    assert_non_null(mkdtemp(rig.root.text));
    rig.folder = path_of("%s/state", rig.root.text);
    rig.config = path_of("%s/upright.ini", rig.root.text);
    rig.run = path_of("%s/run", rig.root.text);
    return setenv("UPRIGHT_RUN_DIR", rig.run.text, true);
}

int rig_tear_down(void **fixture __attribute__((unused)))
{
    disk.error = 0;
    disk.only = NULL;
    disk.stalled = false;
    disk.garbles = false;
    rig_stop();
    chmod(rig.folder.text, S_IRWXU);
    rig_remove(rig.root.text);
    return 0;
}

static void start(bool live)
{
    const char *folder = rig.folder.text[0] ? rig.folder.text : NULL;
    rig.storage = storage_open(&(struct storage_options){folder, rig.config.text, live});
    assert_non_null(rig.storage);
    memset(&rig.app, 0, offsetof(struct app, recording));
    rig.app.core.records = *storage_records(rig.storage);
    rig_tick();
}

void rig_start(void)
{
    start(false);
}

void rig_start_live(void)
{
    start(true);
}

void rig_stop(void)
{
    storage_close(rig.storage, &rig.app);
    rig.storage = NULL;
}

void rig_restart(void)
{
    rig_stop();
    rig_start();
}

void rig_crash_after(uint64_t (*play)(void))
{
    pid_t child = fork();
    if (child == 0) {
        rig_start();
        if (play) {
            play();
        }
        _exit(0);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
}

void rig_tick(void)
{
    storage_exchange(rig.storage, &rig.app);
    rig.app.recording_to_keep = 0;
}

void rig_tick_until(bool (*done)(void))
{
    for (int ms = 0; !done(); ms++) {
        assert_true(ms < PATIENCE_MS);
        usleep(1000);
        rig_tick();
    }
}

bool rig_is_saved(void)
{
    return rig.app.core.machine.storage.saved_revision == rig.app.core.records.revision;
}

static void revise(void)
{
    rig.app.core.records.revision++;
    rig_tick();
}

void rig_set(enum setting setting, const char *text)
{
    char problem[SETTING_PROBLEM_BYTES];
    assert_true(settings_set(&rig.app.core.records.settings, setting, text, problem));
    revise();
}

void rig_insert_coin(void)
{
    rig.app.core.records.money.credits++;
    audits_add(&rig.app.core.records.audits, AUDIT_COINS, 1);
    audits_add(&rig.app.core.records.audits, AUDIT_CREDITS_BOUGHT, 1);
    revise();
}

void rig_spend_credit(void)
{
    rig.app.core.records.money.credits--;
    audits_add(&rig.app.core.records.audits, AUDIT_CREDITS_USED, 1);
    revise();
}

uint64_t rig_score(const char *initials, int points)
{
    struct score score = {.points = points, .level = 2, .lives = 1, .ticks = points};
    snprintf(score.initials, sizeof score.initials, "%s", initials);
    assert_true(scores_enter(&rig.app.core.records.scores, rig_table(), score) >= 0);
    struct game_setup setup = {.seats = 1, .lives = 3, .width = 320, .height = 224};
    replay_begin(&rig.app.recording, games_at(0), &setup);
    for (int tick = 0; tick < points; tick++) {
        replay_add(&rig.app.recording, (struct game_command[SEATS]){{.x = (int8_t)(tick % 100)}});
    }
    rig.app.recording_to_keep = rig.app.core.records.scores.last_id;
    revise();
    return rig.app.core.records.scores.last_id;
}

uint64_t rig_furnish(void)
{
    uint64_t id = rig_score("ABC", 500);
    for (int coin = 0; coin < 3; coin++) {
        rig_insert_coin();
    }
    rig_set(SETTING_FREE_PLAY, "no");
    rig_set(SETTING_PIN, "4711");
    return id;
}

void rig_assert_furnished_but_for_the_replay(void)
{
    assert_string_equal(rig_setting(SETTING_FREE_PLAY), "no");
    assert_string_equal(rig_setting(SETTING_PIN), "4711");
    assert_string_equal(rig_table()->entries[0].initials, "ABC");
    assert_int_equal(rig_table()->entries[0].points, 500);
}

void rig_assert_furnished(void)
{
    rig_assert_furnished_but_for_the_replay();
    assert_int_equal(rig_replay_ticks(rig_table()->entries[0].id), 500);
}

void rig_leave_a_paid_cabinet(void)
{
    rig_start();
    rig_furnish();
    rig_stop();
}

static bool is_answered(void)
{
    return !rig.app.wanted_replay;
}

int rig_replay_ticks(uint64_t id)
{
    rig.app.wanted_replay = id;
    rig_tick_until(is_answered);
    return rig.app.delivered ? rig.app.delivery.ticks : -1;
}

const char *rig_setting(enum setting setting)
{
    return settings_text(&rig.app.core.records.settings, setting);
}

struct score_table *rig_table(void)
{
    return &rig.app.core.records.scores.tables[0][0][CLASS_SOLO];
}

int64_t rig_lifetime(enum audit audit)
{
    return rig.app.core.records.audits.lifetime[audit];
}

const char *rig_problem(void)
{
    return rig.app.core.machine.problems[PROBLEM_STORAGE];
}
