/* A cut at every write, sync and rename, and a flipped bit in whatever a stop or a cut leaves. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "rig.h"
#include "storage/copy.h"

#define NO_CUT 1000

static void insert_coin(void)
{
    rig_insert_coin();
}

static void enter_score(void)
{
    audits_add(&rig.app.core.records.audits, AUDIT_PLAYS, 1);
    rig_score("NEW", 400);
}

static void change_price(void)
{
    rig_set(SETTING_COINS_PER_CREDIT, "2");
}

static void (*const CHANGES[])(void) = {insert_coin, enter_score, change_price, rig_stop,
                                        rig_restart};

/* Makes a paid cabinet afresh, and cuts it at that step of `change`. False if it has fewer. */
static bool cut_during(void (*change)(void), int step, int torn_bytes)
{
    folder_remove(rig.folder.text);
    pid_t child = fork();
    if (child == 0) {
        rig_start();
        rig_furnish();
        disk.cut_at = step;
        disk.torn_bytes = torn_bytes;
        change();
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status) == DISK_CUT_STATUS;
}

/* Starts, and gives a checksum of all the records but those that tell one start from another. */
static uint32_t start_and_sum(void)
{
    static struct state state;
    rig_start();
    rig_assert_furnished_but_for_the_replay();
    assert_true(rig_is_saved() && !rig.app.core.records.lost);
    state.records = rig.app.core.records;
    state.records.revision = 0;
    state.records.id[0] = '\0';
    for (int audit = AUDIT_BOOTS; audit <= AUDIT_CRASHES; audit++) {
        state.records.audits.period[audit] = state.records.audits.lifetime[audit] = 0;
    }
    struct bytes copy = copy_encode(&state);
    uint32_t sum = checksum_of(copy.data, copy.size);
    free(copy.data);
    return sum;
}

static uint32_t sum_after(void (*change)(void), int step)
{
    cut_during(change, step, 0);
    uint32_t sum = start_and_sum();
    rig_stop();
    return sum;
}

static void assert_every_score_has_its_replay(void)
{
    for (int place = 0; place < rig_table()->count; place++) {
        const struct score *score = &rig_table()->entries[place];
        assert_int_equal(rig_replay_ticks(score->id), score->points);
    }
    assert_int_equal(rig_replay_files(), rig_table()->count);
}

TEST(a_cut_at_any_step_leaves_the_old_state_or_the_new)
{
    const int torn_bytes[] = {100, 0, 4, 512, COPY_BLOCK_BYTES};
    int cuts = 0;
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        uint32_t old = sum_after(CHANGES[i], 1), new = sum_after(CHANGES[i], NO_CUT);
        assert_true(old != new || CHANGES[i] == rig_stop || CHANGES[i] == rig_restart);
        for (int torn = 0; torn < (test_is_long() ? COUNT_OF(torn_bytes) : 1); torn++) {
            for (int step = 1; cut_during(CHANGES[i], step, torn_bytes[torn]); step++, cuts++) {
                uint32_t sum = start_and_sum();
                assert_true(sum == old || sum == new);
                assert_every_score_has_its_replay();
                rig_stop();
            }
        }
    }
    assert_in_range(cuts, 30, NO_CUT);
    print_message("%d cuts\n", cuts);
}

TEST(a_cut_in_the_very_first_start_is_no_loss)
{
    int status = 1;
    for (int step = 1; status != 0; step++) {
        folder_remove(rig.folder.text);
        if (fork() == 0) {
            disk.cut_at = step;
            disk.torn_bytes = 100;
            rig_start();
            _exit(0);
        }
        wait(&status);
        assert_true(WIFEXITED(status));
        rig_start();
        assert_false(rig.app.core.records.lost || rig.app.core.records.price_unknown);
        rig_stop();
    }
}

/* Half of the flips in a copy go to its first 256 bytes, which hold the money. */
static void flip_a_bit(struct random *random)
{
    static const char *const names[] = {"records.a",        "records.b",       "records.a",
                                        "records.b",        "records.a.new",   "records.b.new",
                                        "replays/1.replay", "replays/2.replay"};
    struct path path;
    struct bytes file = {0};
    while (file.size == 0) {
        free(file.data);
        path = rig_file(names[random_below(random, COUNT_OF(names))]);
        file = file_read(path.text, RIG_FILE_BYTES);
    }
    int span = random_chance(random, 50) ? min_int((int)file.size, 256) : (int)file.size;
    file.data[random_below(random, span)] ^= (uint8_t)(1 << random_below(random, 8));
    assert_true(file_write(path.text, file, 0));
    free(file.data);
}

/* A change that was cut short may be there or not. One that was reported saved must be. */
TEST(no_flipped_bit_loses_or_changes_a_record)
{
    uint32_t old = sum_after(insert_coin, 1), new[COUNT_OF(CHANGES)];
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        new[i] = sum_after(CHANGES[i], NO_CUT);
    }
    struct random random = random_stream(1, 0);
    int flips = test_is_long() ? 5000 : 100, cuts = 0;
    for (int flip = 0; flip < flips; flip++) {
        int i = flip % COUNT_OF(CHANGES);
        bool cut = cut_during(CHANGES[i], 1 + random_below(&random, 14), 0);
        flip_a_bit(&random);
        uint32_t sum = start_and_sum();
        assert_true(sum == new[i] || (cut && sum == old));
        rig_stop();
        cuts += cut;
    }
    print_message("%d flips, %d of them after a cut in the middle of a save\n", flips, cuts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_cut_at_any_step_leaves_the_old_state_or_the_new),
        RIG_TEST(a_cut_in_the_very_first_start_is_no_loss),
        RIG_TEST(no_flipped_bit_loses_or_changes_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
