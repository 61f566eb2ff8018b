/* Whole games, played by bots. The long suite plays the full numbers and prints its figures. */
#include "games/gridbomb/bot/bot.h"
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/gridbomb.h"
#include "games/gridbomb/rules/blast.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/rules.h"
#include "games/gridbomb/rules/throws.h"
#include "games/table.h"

#define HOUR_TICKS TICKS_OF_SECONDS(3600)

static struct table table;

struct record {
    int games, rounds, draws;
    int wins[SEATS];
    int own_goals[SEATS];
    int most_bombs, most_effects;
    int throws, curses_passed;
};

/* Whether the seat has just died in the flames of a bomb of its own, whoever set that off. */
static bool blew_itself_up(const struct world *before, int seat)
{
    struct cell at = cell_of(world.players[seat].at);
    for (int i = 0; i < before->bomb_count; i++) {
        const struct bomb *bomb = &before->bombs[i];
        struct cross cross = gb_cross(before, bomb);
        bool gone = SQUARE(&world, cross.cells[0]).flame_left == FLAME_TICKS;
        for (int k = 0; k < cross.count && gone && bomb->owner == seat; k++) {
            if (cell_equal(cross.cells[k], at)) {
                return true;
            }
        }
    }
    return false;
}

static void note_tick(const struct world *before, struct record *record)
{
    for (int seat = 0; seat < SEATS; seat++) {
        record->own_goals[seat] += before->players[seat].life == LIFE_ALIVE &&
                                   world.players[seat].life == LIFE_DYING &&
                                   blew_itself_up(before, seat);
    }
    for (int i = 0; i < world.bomb_count; i++) {
        const struct bomb *bomb = &world.bombs[i];
        record->throws += bomb->flight_left == 1 && bomb->flight_ticks < FLIGHT_TICKS;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        record->curses_passed +=
            world.players[seat].immune_left > before->players[seat].immune_left;
    }
    bool decided = before->phase == PHASE_PLAY && world.phase == PHASE_OVER;
    record->rounds += decided;
    record->draws += decided && world.winner == NOBODY;
    record->most_bombs = max_int(record->most_bombs, world.bomb_count);
    record->most_effects = max_int(record->most_effects, world.effects.count);
}

static void play_out(const enum difficulty strengths[SEATS], struct record *record)
{
    static struct world before;
    struct bot bots[SEATS] = {0};
    while (world.result == RESULT_NONE) {
        struct game_command commands[SEATS] = {0};
        for (int seat = 0; seat < SEATS; seat++) {
            if (world.setup.seats >> seat & 1) {
                commands[seat] = gb_bot(&world, seat, strengths[seat], &bots[seat]);
            }
        }
        before = world;
        gb_tick(&world, commands);
        note_tick(&before, record);
        assert_true(world.tick < HOUR_TICKS);
    }
    record->games++;
    assert_true(record->most_bombs < BOMB_POOL && record->most_effects < EFFECT_POOL);
}

static void battle(int seed, const enum difficulty strengths[SEATS], struct record *record)
{
    fixture_start(MODE_BATTLE, 0xf, (uint64_t)seed);
    play_out(strengths, record);
    record->wins[world.winner]++;
}

static void print_record(const char *title, const struct record *record)
{
    print_message("%s: %d games, %d rounds, %d drawn; at most %d bombs and %d effects\n", title,
                  record->games, record->rounds, record->draws, record->most_bombs,
                  record->most_effects);
    print_message("  %d throws with the glove, %d curses passed on\n", record->throws,
                  record->curses_passed);
    for (int seat = 0; seat < SEATS; seat++) {
        print_message("  seat %d: %d wins, %d own goals\n", seat + 1, record->wins[seat],
                      record->own_goals[seat]);
    }
}

TEST(the_bot_clears_the_first_stage_on_at_least_80_of_100_seeds)
{
    int seeds = test_is_long() ? 100 : 5;
    for (enum mode mode = MODE_ARCADE; mode <= MODE_CLASSIC; mode += MODE_CLASSIC) {
        int cleared = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            table_start(&table, &GRIDBOMB, table_setup(&GRIDBOMB, (int)mode, 1, (uint64_t)seed),
                        HANDS_BOT);
            while (table.summary.level == 1 && table.summary.result == RESULT_NONE) {
                table_tick(&table);
            }
            cleared += table.summary.level == 2;
        }
        print_message("%s: %d of %d\n", GRIDBOMB.modes[mode].id, cleared, seeds);
        assert_true(cleared * 100 >= seeds * 80);
    }
}

TEST(the_bot_wins_classic_and_arcade_games)
{
    for (enum mode mode = MODE_ARCADE; mode <= MODE_CLASSIC; mode += MODE_CLASSIC) {
        uint64_t seed = 0;
        do {
            assert_true(++seed <= 20);
            table_start(&table, &GRIDBOMB, table_setup(&GRIDBOMB, (int)mode, 1, seed), HANDS_BOT);
            table_play(&table, HOUR_TICKS);
        } while (table.summary.result != RESULT_WON);
        assert_int_equal(table.summary.level, mode == MODE_ARCADE ? STAGE_BOILER : 5);
    }
}

TEST(bots_finish_arcade_games_alone_and_in_pairs)
{
    static const enum difficulty BEST[SEATS] = {DIFFICULTY_HARD, DIFFICULTY_HARD};
    struct record record = {0};
    for (int seed = 1; seed <= 200; seed++) {
        struct game_setup setup = table_setup(&GRIDBOMB, MODE_ARCADE, 1 + seed % 2, (uint64_t)seed);
        setup.difficulty = (enum difficulty)(seed % 3);
        gb_start(&world, &setup);
        play_out(BEST, &record);
        record.wins[0] += world.result == RESULT_WON;
    }
    print_message("arcade: %d games, %d won; at most %d bombs and %d effects\n", record.games,
                  record.wins[0], record.most_bombs, record.most_effects);
    assert_true(record.wins[0] > 0);
}

/* Chi-squared with three degrees of freedom is under 11.34 in 99 fair cases of 100. */
TEST(equal_bots_finish_battles_and_the_seats_win_alike)
{
    struct record record = {0};
    for (int seed = 1; seed <= (test_is_long() ? 1000 : 3); seed++) {
        enum difficulty strength = (enum difficulty)(seed % 3);
        battle(seed, (enum difficulty[]){strength, strength, strength, strength}, &record);
    }
    print_record("equal bots", &record);
    double expected = (double)record.games / SEATS;
    double chi_squared = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        chi_squared += (record.wins[seat] - expected) * (record.wins[seat] - expected) / expected;
    }
    assert_true(chi_squared < 11.34);
    assert_true(record.throws > record.games && record.curses_passed > 0);
}

TEST(the_strongest_bot_beats_three_of_the_weakest_and_seldom_blows_itself_up)
{
    static const enum difficulty UNEQUAL[SEATS] = {DIFFICULTY_HARD};
    struct record record = {0};
    for (int seed = 1; seed <= (test_is_long() ? 200 : 3); seed++) {
        battle(seed, UNEQUAL, &record);
    }
    print_record("hard against easy", &record);
    assert_true(record.wins[0] * 100 >= record.games * 80);
    assert_true(record.own_goals[0] * 10 < record.rounds);
}

TEST(the_strongest_bots_seldom_blow_themselves_up_among_their_equals)
{
    static const enum difficulty BEST[SEATS] = {DIFFICULTY_HARD, DIFFICULTY_HARD, DIFFICULTY_HARD,
                                                DIFFICULTY_HARD};
    struct record record = {0};
    int own_goals = 0;
    for (int seed = 1; seed <= 100; seed++) {
        battle(seed, BEST, &record);
    }
    print_record("hard against hard", &record);
    for (int seat = 0; seat < SEATS; seat++) {
        own_goals += record.own_goals[seat];
    }
    assert_true(own_goals * 10 < record.rounds * SEATS);
}

TEST(bots_in_teams_finish_a_match_and_the_stronger_team_wins)
{
    static const enum difficulty STRENGTHS[SEATS] = {DIFFICULTY_HARD, DIFFICULTY_EASY,
                                                     DIFFICULTY_HARD, DIFFICULTY_EASY};
    struct record record = {0};
    for (int seed = 1; seed <= (test_is_long() ? 100 : 1); seed++) {
        gb_start(&world,
                 &(struct game_setup){(uint64_t)seed, MODE_BATTLE, 0xf, .teams = {1, 2, 1, 2}});
        play_out(STRENGTHS, &record);
        record.wins[world.winner % 2]++;
    }
    print_record("hard team against easy team", &record);
    assert_true(record.wins[0] * 100 >= record.games * 75);
}

/* It has lives to spare, so this fails only where a stage holds it up for good. */
static void assert_bot_wins(int seed)
{
    struct game_setup setup = table_setup(&GRIDBOMB, MODE_ARCADE, 1, (uint64_t)seed);
    setup.lives = 99;
    table_start(&table, &GRIDBOMB, setup, HANDS_BOT);
    table_play(&table, HOUR_TICKS);
    if (table.summary.result != RESULT_WON) {
        fail_msg("seed %d is stuck on stage %d", seed, table.summary.level);
    }
}

TEST(the_bot_clears_every_stage_of_the_arcade_game)
{
    for (int seed = 1; seed <= (test_is_long() ? 1000 : 1); seed++) {
        assert_bot_wins(seed);
    }
}

TEST(the_bot_digs_out_an_enemy_that_is_walled_in_with_a_pad)
{
    struct bot bot = {0};
    fixture_bare(MODE_ARCADE);
    world.squares[6][1].warp = world.squares[6][13].warp = true;
    fixture_wall(13, 4, WALL_SOFT);
    fixture_wall(12, 5, WALL_SOFT);
    fixture_wall(12, 7, WALL_SOFT);
    fixture_wall(13, 8, WALL_SOFT);
    gb_add_enemy(&world, ENEMY_ONIEL, cell(13, 5), 2);
    hero->lives = 99;
    hero->max_bombs = 4;
    hero->range = 4;
    hero->speed = MOST_SPEED - SPEED_GAIN;
    while (world.enemy_count > 0) {
        assert_true(world.tick < TICKS_OF_SECONDS(90));
        fixture_play(gb_bot(&world, 0, DIFFICULTY_HARD, &bot), 1);
    }
}

TEST(a_bot_250_ms_late_allows_for_it_and_clears_the_first_stage)
{
    table_start(&table, &GRIDBOMB, table_setup(&GRIDBOMB, MODE_ARCADE, 1, 1), HANDS_HUMAN);
    table_play(&table, TICKS_OF_SECONDS(60));
    assert_true(table.summary.level > 1);
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int median_seconds(enum difficulty difficulty)
{
    int seconds[200];
    int games = COUNT_OF(seconds);
    for (int i = 0; i < games; i++) {
        struct game_setup setup = table_setup(&GRIDBOMB, MODE_ARCADE, 1, (uint64_t)i + 1);
        setup.difficulty = difficulty;
        table_start(&table, &GRIDBOMB, setup, HANDS_HUMAN);
        table_play(&table, HOUR_TICKS);
        seconds[i] = table.ticks / TICKS_PER_SECOND;
    }
    qsort(seconds, games, sizeof *seconds, ascending);
    return seconds[games / 2];
}

TEST(a_bot_250_ms_late_lasts_2_to_4_minutes_and_longer_on_easy_than_on_hard)
{
    assert_in_range(median_seconds(DIFFICULTY_NORMAL), 120, 240);
    assert_true(median_seconds(DIFFICULTY_EASY) > median_seconds(DIFFICULTY_HARD));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_clears_the_first_stage_on_at_least_80_of_100_seeds),
        cmocka_unit_test(equal_bots_finish_battles_and_the_seats_win_alike),
        cmocka_unit_test(the_strongest_bot_beats_three_of_the_weakest_and_seldom_blows_itself_up),
        cmocka_unit_test(bots_in_teams_finish_a_match_and_the_stronger_team_wins),
        cmocka_unit_test(the_bot_clears_every_stage_of_the_arcade_game),
        cmocka_unit_test(the_bot_digs_out_an_enemy_that_is_walled_in_with_a_pad),
        cmocka_unit_test(a_bot_250_ms_late_allows_for_it_and_clears_the_first_stage),
    };
    const struct CMUnitTest slow_tests[] = {
        cmocka_unit_test(the_bot_wins_classic_and_arcade_games),
        cmocka_unit_test(bots_finish_arcade_games_alone_and_in_pairs),
        cmocka_unit_test(the_strongest_bots_seldom_blow_themselves_up_among_their_equals),
        cmocka_unit_test(a_bot_250_ms_late_lasts_2_to_4_minutes_and_longer_on_easy_than_on_hard),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return failed + (test_is_long() ? cmocka_run_group_tests(slow_tests, NULL, NULL) : 0);
}
