#include <string.h>

#include "base/random.h"
#include "records/checksum.h"
#include "records/replay_file.h"
#include "support/test.h"

#define HOUR_TICKS TICKS_OF_SECONDS(60 * 60)

typedef void player(struct random *random, struct game_command *command);

static struct replay replay, loaded;
static uint8_t file[REPLAY_FILE_BYTES];
static const struct game_setup setup = {.seed = UINT64_MAX - 7,
                                        .mode = 1,
                                        .seats = 4,
                                        .lives = 9,
                                        .width = 426,
                                        .height = 224,
                                        .edition = 1};

static void stand_still(struct random *random __attribute__((unused)), struct game_command *command)
{
    *command = (struct game_command){0};
}

/* Six moves of the stick and ten edges of the buttons a second. */
static void mash_a_stick(struct random *random, struct game_command *command)
{
    if (random_chance(random, 10)) {
        command->x = (int8_t)(GAME_STICK_RANGE * (random_below(random, 3) - 1));
        command->y = (int8_t)(GAME_STICK_RANGE * (random_below(random, 3) - 1));
    }
    command->buttons ^= random_chance(random, 17) ? BUTTON_A : 0;
}

static int8_t drift(struct random *random, int axis)
{
    return (int8_t)clamp_int(axis + random_below(random, 17) - 8, -GAME_STICK_RANGE,
                             GAME_STICK_RANGE);
}

/* Both axes move in nearly every tick. */
static void stir_a_pad(struct random *random, struct game_command *command)
{
    command->x = drift(random, command->x);
    command->y = drift(random, command->y);
    command->buttons ^= random_chance(random, 17) ? BUTTON_A : 0;
}

static void do_anything(struct random *random, struct game_command *command)
{
    command->buttons = (uint8_t)random_next(random);
    command->x = (int8_t)(random_below(random, 255) - GAME_STICK_RANGE);
    command->y = (int8_t)(random_below(random, 255) - GAME_STICK_RANGE);
    command->aim_x = (uint8_t)random_next(random);
    command->aim_y = (uint8_t)random_next(random);
    command->spin = random_chance(random, 50) ? INT16_MIN : INT16_MAX;
}

static void play_tick(player *play, struct random *random, struct game_command commands[SEATS])
{
    for (int seat = 0; seat < SEATS; seat++) {
        play(random, &commands[seat]);
    }
}

static size_t record(player *play, int ticks)
{
    struct random random = random_stream(1, 0);
    struct game_command commands[SEATS] = {0};
    replay_begin(&replay, games_at(0), &setup);
    for (int tick = 0; tick < ticks; tick++) {
        play_tick(play, &random, commands);
        replay_add(&replay, commands);
    }
    replay_encode(&replay, file);
    return replay_encoded_size(&replay);
}

static bool same_command(struct game_command a, struct game_command b)
{
    return a.buttons == b.buttons && a.x == b.x && a.y == b.y && a.aim_x == b.aim_x &&
           a.aim_y == b.aim_y && a.spin == b.spin;
}

static void assert_round_trip(player *play, int ticks)
{
    assert_null(replay_decode(&loaded, file, record(play, ticks)));
    assert_false(replay.too_long);
    assert_int_equal(replay_game(&loaded), 0);
    assert_memory_equal(&loaded.setup, &setup, sizeof setup);
    struct random random = random_stream(1, 0);
    struct game_command commands[SEATS] = {0};
    struct replay_reader reader = {0};
    while (replay_next(&loaded, &reader)) {
        play_tick(play, &random, commands);
        for (int seat = 0; seat < SEATS; seat++) {
            assert_true(same_command(reader.commands[seat], commands[seat]));
        }
    }
    assert_int_equal(reader.tick, ticks);
}

TEST(any_commands_come_back_the_same)
{
    assert_round_trip(do_anything, 0);
    assert_round_trip(do_anything, 3000);
}

TEST(an_hour_of_four_people_fits)
{
    assert_round_trip(mash_a_stick, HOUR_TICKS);
    print_message("an hour on four sticks: %zu bytes\n", replay_size(&replay));
    assert_round_trip(stir_a_pad, HOUR_TICKS);
    print_message("an hour on four analogue pads: %zu bytes\n", replay_size(&replay));
}

TEST(a_recording_stops_at_either_limit)
{
    record(do_anything, HOUR_TICKS / 4);
    assert_true(replay.too_long);
    assert_in_range(replay_size(&replay), REPLAY_BYTES - 200, REPLAY_BYTES);
    record(stand_still, REPLAY_TICKS + 1);
    assert_true(replay.too_long);
}

TEST(every_cut_and_every_flipped_bit_is_refused)
{
    size_t size = record(mash_a_stick, 30);
    for (size_t cut = 1; cut < size; cut++) {
        assert_string_equal(replay_decode(&loaded, file, cut), "is cut short");
    }
    assert_string_equal(replay_decode(&loaded, file, size + 1), "is damaged");
    for (size_t bit = 0; bit < 8 * size; bit++) {
        file[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_non_null(replay_decode(&loaded, file, size));
        file[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

static const char *read_back(void)
{
    replay_encode(&replay, file);
    return replay_decode(&loaded, file, replay_encoded_size(&replay));
}

TEST(what_no_cabinet_could_have_made_is_refused)
{
    int *const numbers[] = {&replay.ticks, &replay.setup.lives, &replay.setup.width,
                            &replay.setup.height};
    for (int i = 0; i < 2 * COUNT_OF(numbers); i++) {
        record(mash_a_stick, 30);
        *numbers[i / 2] = i % 2 ? 0 : 100000;
        assert_string_equal(read_back(), "is damaged");
    }
    record(mash_a_stick, 30);
    replay.setup.seats = 0;
    assert_string_equal(read_back(), "is damaged");
}

TEST(other_rules_are_whole_but_not_playable)
{
    char *const names[] = {replay.game, replay.mode};
    for (int i = 0; i <= COUNT_OF(names); i++) {
        record(mash_a_stick, 30);
        if (i < COUNT_OF(names)) {
            names[i][0] = '?';
        } else {
            replay.setup.edition = games_at(0)->edition + 1;
        }
        assert_null(read_back());
        assert_int_equal(replay_game(&loaded), -1);
    }
}

TEST(teams_come_back_where_the_mode_has_them_and_version_1_stays_version_1)
{
    record(mash_a_stick, 30);
    memcpy(replay.setup.teams, (uint8_t[SEATS]){2, 1, 0, 2}, SEATS);
    assert_int_equal(read_back() == NULL, games_at(0)->modes[setup.mode].teams);
    assert_memory_equal(loaded.setup.teams, replay.setup.teams, SEATS);
    assert_false(loaded.setup.bots_unrecorded);
    record(mash_a_stick, 30);
    replay.setup.bots_unrecorded = true;
    assert_null(read_back());
    assert_true(loaded.setup.bots_unrecorded);
}

TEST(a_later_version_is_named_as_such)
{
    size_t size = record(mash_a_stick, 30);
    file[strlen("UPREPLAY")]++;
    replay_seal(file, size);
    assert_string_equal(replay_decode(&loaded, file, size), "is from a newer release of Upright");
}

TEST(the_checksum_is_crc_32)
{
    assert_int_equal(checksum_of((const uint8_t *)"123456789", 9), 0xCBF43926);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_commands_come_back_the_same),
        cmocka_unit_test(an_hour_of_four_people_fits),
        cmocka_unit_test(a_recording_stops_at_either_limit),
        cmocka_unit_test(every_cut_and_every_flipped_bit_is_refused),
        cmocka_unit_test(what_no_cabinet_could_have_made_is_refused),
        cmocka_unit_test(other_rules_are_whole_but_not_playable),
        cmocka_unit_test(teams_come_back_where_the_mode_has_them_and_version_1_stays_version_1),
        cmocka_unit_test(a_later_version_is_named_as_such),
        cmocka_unit_test(the_checksum_is_crc_32),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
