/* What the real cabinet writes in a day on which every table is empty and most games rank, with
 * full books. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "disk.h"
#include "storage/files.h"
#include "storage/storage.h"
#include "support/history.h"
#include "support/visitor.h"

#define OPEN_HOURS 14
#define DAY_BYTES_MAX (50L * 1000 * 1000)

static struct storage *storage;
static struct app *app;

static void run(int ticks)
{
    for (; ticks > 0; ticks--) {
        visit_wait(app, 1);
        storage_exchange(storage, app);
    }
}

static void insert_coin(void)
{
    visit_hold(app, CONTROL_COIN1, true);
    run(3);
    visit_hold(app, CONTROL_COIN1, false);
    run(TICKS_PER_SECOND);
}

static bool shows(const char *screen)
{
    return strcmp(app_screen_name(app), screen) == 0;
}

/* The bot plays for about that long, the game is left to end, and initials are entered. */
static void play_a_game(struct random *random, int seconds)
{
    int game = random_below(random, games_count());
    insert_coin();
    insert_coin();
    app_start_game(app, game, random_below(random, games_at(game)->mode_count), 1);
    app_use_bot(app, true);
    for (int left = seconds / 2 + random_below(random, seconds); left > 0 && shows("play");
         left--) {
        run(TICKS_PER_SECOND);
    }
    app_use_bot(app, false);
    for (int step = 0; !shows("attract") && !shows("menu"); step++) {
        assert_in_range(step, 0, 10000);
        visit_hold(app, P1(A), step % 2 && shows("initials"));
        run(TICKS_OF_MS(250));
    }
    visit_hold(app, P1(A), false);
}

static void assert_day_within_limit(int game_seconds)
{
    disk.bytes_written = 0;
    disk.syncs = 0;
    char folder[] = "/tmp/upright-wear-XXXXXX";
    assert_non_null(mkdtemp(folder));
    storage = storage_open(&(struct storage_options){.state_dir = folder});
    app = app_create(storage_records(storage), 1);
    visit_monitor(app, 1920, 1080);
    visit_set(app, SETTING_FREE_PLAY, "no");
    visit_set(app, SETTING_COINS_PER_CREDIT, "2");
    visit_set(app, SETTING_COIN_INPUTS, "standard");
    visit_set(app, SETTING_CURRENCY, "EUR");
    history_fill(&app->core.records);
    app->core.machine.clock.now = HISTORY_END;
    storage_exchange(storage, app);
    struct random random = random_stream(1, 0);
    int games = 0;
    for (; app->core.tick < TICKS_OF_SECONDS(OPEN_HOURS * 60 * 60); games++) {
        play_a_game(&random, game_seconds);
    }
    print_message("%d games, %d syncs, %.1f MB\n", games, disk.syncs,
                  (double)disk.bytes_written / 1e6);
    assert_int_equal(app_core(app)->records.audits.lifetime[AUDIT_COINS], 2 * games);
    storage_close(storage, app);
    app_destroy(app);
    folder_remove(folder);
    assert_in_range(disk.bytes_written, 2 * DISK_BLOCK_BYTES * games, DAY_BYTES_MAX);
}

TEST(a_busy_day_writes_under_50_mb)
{
    assert_day_within_limit(600);
    assert_day_within_limit(180);
    assert_day_within_limit(60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_busy_day_writes_under_50_mb)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
