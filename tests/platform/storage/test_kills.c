/* SIGKILL at random moments, starts among them. */
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "rig.h"

#define START_MICROSECONDS 12000
#define PLAY_MICROSECONDS 8000
#define COINS_A_SCORE 5

/* What the victim has been told is saved. */
struct promise {
    _Atomic int64_t coins;
    _Atomic uint64_t score;
};

static void add_score(void)
{
    uint64_t id = rig.app.core.records.scores.last_id + 1;
    if (rig_table()->count == TOP_SCORES) {
        scores_remove(rig_table(), 0);
    }
    rig_score("KIL", 1 + (int)(id % 1000));
}

static void play_for_ever(struct promise *promise)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    rig_start_live();
    for (;;) {
        rig_insert_coin();
        if (rig_lifetime(AUDIT_COINS) % COINS_A_SCORE == 0) {
            add_score();
        }
        while (!rig_is_saved()) {
            usleep(20);
            rig_tick();
        }
        promise->coins = rig_lifetime(AUDIT_COINS);
        promise->score = rig.app.core.records.scores.last_id;
    }
}

/* It reads beside the victim, as `upright scores` does, as well as after it. */
static void assert_kept(int64_t coins, uint64_t score, bool stopped)
{
    static struct contents contents;
    folder_load(rig.folder.text, &contents);
    const struct records *records = &contents.state.records;
    assert_true(contents.condition == CONDITION_GOOD ||
                (contents.condition == CONDITION_MISSING && coins == 0));
    assert_in_range(records->audits.lifetime[AUDIT_COINS], coins, INT64_MAX);
    assert_int_equal(records->money.credits, records->audits.lifetime[AUDIT_COINS]);
    assert_in_range(records->scores.last_id, score, INT64_MAX);
    const struct score_table *table = &records->scores.tables[0][0][CLASS_SOLO];
    assert_true(!records->scores.last_id || scores_find(&records->scores, records->scores.last_id));
    for (int place = 0; stopped && place < table->count; place++) {
        const struct score *entry = &table->entries[place];
        assert_true(replays_fetch(NULL, rig.folder.text, entry->id, &rig.app.delivery));
        assert_int_equal(rig.app.delivery.ticks, entry->points);
    }
}

/* Every other victim is first let get as far as a coin, however busy the machine is. */
static void kill_one(struct promise *promise, struct random *random, bool in_play)
{
    int64_t before = promise->coins;
    pid_t victim = fork();
    if (victim == 0) {
        play_for_ever(promise);
    }
    while (in_play && promise->coins == before) {
        assert_int_equal(waitpid(victim, NULL, WNOHANG), 0);
        usleep(500);
    }
    if (in_play) {
        assert_kept(promise->coins, promise->score, false);
    }
    usleep((useconds_t)random_below(random, in_play ? PLAY_MICROSECONDS : START_MICROSECONDS));
    int status;
    kill(victim, SIGKILL);
    waitpid(victim, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

TEST(no_stored_coin_or_score_is_lost)
{
    int kills = test_is_long() ? 1000 : 40;
    struct promise *promise =
        mmap(NULL, sizeof *promise, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    struct random random = random_stream(1, 0);
    for (int round = 0; round < kills; round++) {
        kill_one(promise, &random, round % 2);
        assert_kept(promise->coins, promise->score, true);
    }
    rig_start();
    assert_in_range(rig_lifetime(AUDIT_CRASHES), kills / 2, kills);
    assert_int_equal(rig_lifetime(AUDIT_CRASHES), rig_lifetime(AUDIT_BOOTS) - 1);
    print_message("%d kills, %d of them after the start was stored; %d coins, %d scores\n", kills,
                  (int)rig_lifetime(AUDIT_CRASHES), (int)promise->coins, (int)promise->score);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(no_stored_coin_or_score_is_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
