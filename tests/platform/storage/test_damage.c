/* Copies that are damaged, gone, too large, or from a release that knows more. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "rig.h"
#include "storage/copy.h"

static void zero_file(const char *path)
{
    rig_zero(path, 0, 0);
}

static void empty_file(const char *path)
{
    assert_int_equal(truncate(path, 0), 0);
}

static void cut_file(const char *path)
{
    assert_int_equal(truncate(path, COPY_BLOCK_BYTES), 0);
}

static void bloat_file(const char *path)
{
    assert_int_equal(truncate(path, (off_t)200 << 20), 0);
}

static void write_foreign_file(const char *path)
{
    rig_write(path, "Not the records of any cabinet, though long enough.\n");
}

static void drop_price(const char *path)
{
    rig_edit(path, "setting coins.free_play no", "");
}

static void write_nonsense(const char *path)
{
    rig_edit(path, "fact credits 3", "fact credits -5");
}

static void (*const HARMS[])(const char *) = {
    zero_file,          empty_file, cut_file,       bloat_file,
    write_foreign_file, drop_price, write_nonsense, rig_remove,
};

static const char *notice(void)
{
    return rig.app.core.machine.storage.notice;
}

TEST(any_harm_to_one_copy_costs_nothing_and_is_mended)
{
    for (int i = 0; i < COUNT_OF(HARMS); i++) {
        rig_leave_a_paid_cabinet();
        for (int copy = 0; copy < FOLDER_COPIES; copy++) {
            HARMS[i](rig_copy(copy).text);
            rig_start();
            assert_contains(notice(), HARMS[i] == rig_remove ? "" : "One copy");
            rig_assert_furnished();
            assert_int_equal(rig.app.core.records.money.credits, 3);
            assert_false(rig.app.core.records.lost || rig.app.core.machine.storage.is_new);
            rig_stop();
        }
        rig_start();
        assert_string_equal(notice(), "");
        rig_stop();
        rig_remove(rig.folder.text);
    }
}

static void assert_lost(void)
{
    const struct records *records = &rig.app.core.records;
    assert_true(records->lost && records->price_unknown && rig_is_saved());
    assert_false(rig.app.core.machine.storage.is_new);
    assert_string_equal(rig_setting(SETTING_FREE_PLAY), "no");
    assert_int_equal(records->money.credits + records->money.at_risk, 0);
}

TEST(any_harm_to_both_is_announced_and_gives_nothing_away)
{
    for (int i = 0; i < COUNT_OF(HARMS) * COUNT_OF(HARMS); i++) {
        rig_leave_a_paid_cabinet();
        HARMS[i / COUNT_OF(HARMS)](rig_copy(0).text);
        HARMS[i % COUNT_OF(HARMS)](rig_copy(1).text);
        rig_start();
        assert_contains(notice(), "Both copies");
        assert_lost();
        rig_restart();
        assert_lost();
        rig_stop();
        rig_remove(rig.folder.text);
    }
}

TEST(after_a_loss_the_settings_file_gives_the_price)
{
    rig_write(rig.config.text, "[coins]\nfree_play = no\ncoins_per_credit = 2\n");
    rig_leave_a_paid_cabinet();
    zero_file(rig_copy(0).text);
    zero_file(rig_copy(1).text);
    rig_start();
    assert_true(rig.app.core.records.lost && !rig.app.core.records.price_unknown);
    assert_string_equal(rig_setting(SETTING_FREE_PLAY), "no");
    assert_string_equal(rig_setting(SETTING_COINS_PER_CREDIT), "2");
}

TEST(a_folder_that_the_image_s_repair_left_empty_is_not_new)
{
    struct path mark = rig_file(FOLDER_REPAIRED_MARK);
    assert_true(folder_make(rig.folder.text));
    rig_write(mark.text, "");
    rig_start();
    assert_lost();
    assert_false(file_exists(mark.text));
    rig.app.core.records.lost = false;
    rig_stop();
    rig_write(mark.text, "");
    rig_start();
    assert_false(rig.app.core.records.lost || file_exists(mark.text));
}

TEST(a_damaged_file_is_set_aside_as_it_was)
{
    rig_leave_a_paid_cabinet();
    const char *texts[] = {"first", "second"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        rig_write(rig_copy(0).text, texts[i]);
        rig_start();
        rig_stop();
    }
    char line[16];
    file_read_line(rig_file("records.a.damaged-1").text, line, sizeof line);
    assert_string_equal(line, "first");
    file_read_line(rig_file("records.a.damaged-2").text, line, sizeof line);
    assert_string_equal(line, "second");
}

TEST(damage_while_the_cabinet_runs_is_mended_by_the_next_save)
{
    rig_start();
    rig_furnish();
    rig_zero(rig_copy(0).text, COPY_BLOCK_BYTES + 5, 1);
    rig_zero(rig_copy(1).text, COPY_BLOCK_BYTES + 9, 1);
    rig_insert_coin();
    static struct state state;
    for (int copy = 0; copy < FOLDER_COPIES; copy++) {
        assert_int_equal(copy_read(rig_copy(copy).text, &state), CONDITION_GOOD);
        assert_int_equal(state.records.money.credits, 4);
    }
}

#define LATER_ROWS                                                                                 \
    "fact jackpot 7\naudit plays.pinball 1 7\nsetting display.lasers yes\n"                        \
    "setting game.hidden pinball\ncontrol pedal 0079:0006\nscore 80 pinball classic 9 1 0 6 DAN\n" \
    "contest spring 5\n"

TEST(the_rows_and_replays_of_a_later_release_outlive_a_factory_reset)
{
    rig_leave_a_paid_cabinet();
    rig_edit(rig_copy(0).text, "setting cabinet.pin", LATER_ROWS "setting cabinet.pin");
    rig_write(rig_file("replays/80.replay").text, "its replay");
    rig_start();
    rig_assert_furnished();
    assert_int_equal(rig_score("NEW", 10), 81);
    uint64_t revision = rig.app.core.records.revision;
    records_init(&rig.app.core.records);
    rig.app.core.records.revision = revision + 1;
    rig_stop();
    char *text = (char *)file_read(rig_copy(1).text, COPY_BYTES_MAX).data;
    assert_contains(text, LATER_ROWS);
    assert_null(strstr(text, "ABC"));
    free(text);
    assert_int_equal(rig_replay_files(), 1);
}

TEST(a_later_format_is_untouched_and_keeps_its_price_and_pin)
{
    rig_leave_a_paid_cabinet();
    rig_edit(rig_copy(1).text, "records 2", "records 3");
    uint32_t before = rig_fingerprint(rig.folder.text);
    rig_start();
    assert_contains(rig_problem(), "newer release");
    assert_false(rig.app.core.machine.storage.writable);
    rig_assert_furnished();
    rig_score("NEW", 900);
    rig_stop();
    assert_int_equal(rig_fingerprint(rig.folder.text), before);
    drop_price(rig_copy(1).text);
    rig_start();
    assert_true(rig.app.core.records.price_unknown);
    assert_string_equal(rig_setting(SETTING_FREE_PLAY), "no");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_harm_to_one_copy_costs_nothing_and_is_mended),
        RIG_TEST(any_harm_to_both_is_announced_and_gives_nothing_away),
        RIG_TEST(after_a_loss_the_settings_file_gives_the_price),
        RIG_TEST(a_folder_that_the_image_s_repair_left_empty_is_not_new),
        RIG_TEST(a_damaged_file_is_set_aside_as_it_was),
        RIG_TEST(damage_while_the_cabinet_runs_is_mended_by_the_next_save),
        RIG_TEST(the_rows_and_replays_of_a_later_release_outlive_a_factory_reset),
        RIG_TEST(a_later_format_is_untouched_and_keeps_its_price_and_pin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
