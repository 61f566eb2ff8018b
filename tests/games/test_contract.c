/* What game.h promises, held against every mode of every game. */
#include <string.h>

#include "games/table.h"
#include "support/test.h"

#define MINUTE_TICKS TICKS_OF_SECONDS(60)
#define HOUR_TICKS (60 * MINUTE_TICKS)
#define TICKS_A_LOOK 23
#define LINE_CHARACTERS 36
#define CONTROL_CHARACTERS 6
#define LEGEND_CHARACTERS 12
#define LEGEND_LINES 8
#define CAST_MEMBERS 16
#define STORY_PAGES 4

static struct table table, twin;
static struct draw_list list;

static void in_every_mode(void (*check)(const struct game *game, int mode))
{
    assert_true(games_count() > 0);
    for (int i = 0; i < games_count(); i++) {
        for (int mode = 0; mode < games_at(i)->mode_count; mode++) {
            check(games_at(i), mode);
        }
    }
}

static struct game_setup full_house(const struct game *game, int mode, uint64_t seed)
{
    return table_setup(game, mode, game->modes[mode].players, seed);
}

static void look(const struct table *at, bool banners)
{
    draw_begin(&list, vec((float)at->setup.width, (float)at->setup.height));
    at->game->view(at->state, banners, &list);
    assert_false(list.overflowed);
    assert_int_equal(list.depth, 0);
    assert_int_equal(list.blend, BLEND_NORMAL);
    assert_true(list.shape_count > 0);
}

static void join(int seat)
{
    struct game_command commands[SEATS] = {0};
    commands[seat].buttons = BUTTON_JOIN;
    table_tick_with(&table, commands);
}

static void assert_fits(enum word text, size_t characters)
{
    assert_true(font_covers(word(ENGLISH, text)));
    assert_in_range(strlen(word(ENGLISH, text)), 0, characters);
}

static void check_words(const struct game *game, int index)
{
    const struct game_mode *mode = &game->modes[index];
    assert_int_equal(games_find_mode(game, mode->id), index);
    assert_fits(game->goal, LINE_CHARACTERS);
    assert_fits(mode->blurb, LINE_CHARACTERS);
    const enum word controls[] = {mode->stick, mode->a, mode->b, mode->down};
    for (int i = 0; i < COUNT_OF(controls); i++) {
        assert_fits(controls[i], CONTROL_CHARACTERS);
    }
    assert_in_range(game->legend_count, 1, LEGEND_LINES);
    for (int i = 0; i < game->legend_count; i++) {
        assert_fits(game->legend[i].name, LEGEND_CHARACTERS);
    }
}

TEST(the_words_fit_their_places)
{
    in_every_mode(check_words);
}

static void assert_figure_draws(const struct game *game, int figure, int seat)
{
    draw_begin(&list, vec(32, 32));
    game->figure(figure, seat, vec(16, 16), table.ticks, &list);
    assert_true(list.shape_count > 0);
    assert_false(list.overflowed);
}

static void check_figures(const struct game *game, int mode)
{
    for (int seat = 0; seat < game->modes[mode].players; seat++) {
        assert_figure_draws(game, 0, seat);
        assert_figure_draws(game, game->victory_figure, seat);
        assert_figure_draws(game, game->defeat_figure, seat);
    }
    for (int i = 0; i < game->legend_count; i++) {
        assert_figure_draws(game, game->legend[i].figure, 0);
    }
}

TEST(every_figure_draws)
{
    in_every_mode(check_figures);
}

static void check_page(const struct game *game, int page)
{
    assert_fits(game->story[page], (size_t)2 * LINE_CHARACTERS);
    for (int tick = 0; tick <= GAME_STORY_TICKS; tick += TICKS_A_LOOK) {
        draw_begin(&list, vec(GAME_STORY_WIDTH, GAME_STORY_HEIGHT));
        game->illustrate(page, tick, &list);
        assert_true(list.shape_count > 0 && list.depth == 0 && !list.overflowed);
        assert_null(draw_string(&list, 0, NULL));
    }
}

TEST(the_story_and_the_cast_fit_their_pages)
{
    for (int i = 0; i < games_count(); i++) {
        const struct game *game = games_at(i);
        assert_true(game->story_count <= STORY_PAGES && game->cast_count <= CAST_MEMBERS);
        for (int page = 0; page < game->story_count; page++) {
            check_page(game, page);
        }
        for (int member = 0; member < game->cast_count; member++) {
            assert_fits(game->cast[member].name, LEGEND_CHARACTERS);
            assert_fits(game->cast[member].note, LINE_CHARACTERS);
            assert_figure_draws(game, game->cast[member].figure, 0);
        }
    }
}

static void check_lone_start(const struct game *game, int mode)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct game_setup setup = table_setup(game, mode, 1, 1);
        setup.seats = 1u << seat;
        setup.lives = 5;
        table_start(&table, game, setup, HANDS_BOT);
        const struct game_player *player = &table.summary.players[seat];
        assert_true(player->in_game && !player->computer);
        assert_int_equal(player->score, 0);
        assert_int_equal(table.summary.level, 1);
        assert_int_equal(table.summary.result, RESULT_NONE);
        if (game->modes[mode].scored) {
            assert_int_equal(player->lives, game->modes[mode].adjustable ? 5 : 3);
        }
    }
}

TEST(any_seat_can_start_with_the_lives_that_apply)
{
    in_every_mode(check_lone_start);
}

/* The twin starts on memory full of ones, has no bot, and is looked at as it goes. */
static void check_replay(const struct game *game, int mode)
{
    for (enum table_hands hands = HANDS_BOT; hands <= HANDS_RANDOM; hands++) {
        memset(twin.state, 0xff, sizeof(twin.state));
        table_start(&table, game, full_house(game, mode, 7), hands);
        table_start(&twin, game, table.setup, hands);
        while (table.ticks < MINUTE_TICKS && table.summary.result == RESULT_NONE) {
            table_tick(&table);
            table_tick_with(&twin, table.commands);
            if (table.ticks % TICKS_PER_SECOND == 0) {
                look(&twin, true);
                assert_int_equal(table_fingerprint(&table), table_fingerprint(&twin));
            }
        }
        assert_int_equal(table_fingerprint(&table), table_fingerprint(&twin));
    }
}

TEST(the_same_seed_and_commands_give_the_same_game)
{
    in_every_mode(check_replay);
}

static void check_seeds_differ(const struct game *game, int mode)
{
    table_start(&table, game, full_house(game, mode, 1), HANDS_BOT);
    table_start(&twin, game, full_house(game, mode, 2), HANDS_BOT);
    table_play(&table, TICKS_OF_SECONDS(10));
    table_play(&twin, TICKS_OF_SECONDS(10));
    assert_int_not_equal(table_fingerprint(&table), table_fingerprint(&twin));
}

TEST(another_seed_gives_another_game)
{
    in_every_mode(check_seeds_differ);
}

static void assert_sane(const struct game_summary *before)
{
    assert_true(table.summary.level >= before->level);
    for (int seat = 0; seat < SEATS; seat++) {
        const struct game_player *player = &table.summary.players[seat];
        assert_true(player->in_game || !before->players[seat].in_game);
        assert_true(player->score >= before->players[seat].score);
        assert_true(player->lives >= 0);
        assert_true(isfinite(player->position.x) && isfinite(player->position.y));
    }
    for (int i = 0; i < table.cues.count; i++) {
        assert_non_null(table.cues.effects[i].tune->tracks[0].instrument);
        assert_true(fabsf(table.cues.effects[i].pan) <= 1);
    }
}

/* Each game has other players, another difficulty and, if it fills its space, another shape. */
static struct game_setup varied_setup(const struct game *game, int mode, int number)
{
    static const int SHAPES[][2] = {{480, 254}, {320, 224}, {240, 304}, {270, 440}, {840, 224}};
    int players = 1 + number % game->modes[mode].players;
    struct game_setup setup = table_setup(game, mode, players, (uint64_t)number);
    setup.difficulty = (enum difficulty)(number % 3);
    if (game->field.x == 0) {
        setup.width = SHAPES[number % COUNT_OF(SHAPES)][0];
        setup.height = SHAPES[number % COUNT_OF(SHAPES)][1];
    }
    return setup;
}

static void mash_for_a_tick(const struct game_mode *mode)
{
    struct game_summary before = table.summary;
    table_tick(&table);
    if (mode->joinable && table.summary.result != RESULT_WON && table.ticks % 401 == 0) {
        join(random_below(&table.random, mode->players));
    }
    assert_sane(&before);
    if (table.ticks % TICKS_A_LOOK == 0) {
        look(&table, true);
    }
}

static void check_mashing(const struct game *game, int mode)
{
    int most_ticks = test_is_long() ? HOUR_TICKS : 3 * MINUTE_TICKS;
    for (int ticks = 0, number = 0; ticks < most_ticks; ticks += table.ticks, number++) {
        table_start(&table, game, varied_setup(game, mode, number), HANDS_RANDOM);
        while (table.summary.result == RESULT_NONE && ticks + table.ticks < most_ticks) {
            mash_for_a_tick(&game->modes[mode]);
        }
    }
}

TEST(random_input_does_no_harm)
{
    in_every_mode(check_mashing);
}

static void assert_text_is_inside_and_apart(void)
{
    struct rect bounds;
    struct rect other;
    for (int i = 0; draw_string(&list, i, &bounds); i++) {
        assert_true(font_covers(draw_string(&list, i, NULL)));
        assert_true(bounds.x >= 0 && bounds.x + bounds.w <= list.canvas.x);
        assert_true(bounds.y >= 0 && bounds.y + bounds.h <= list.canvas.y);
        for (int j = i + 1; draw_string(&list, j, &other); j++) {
            assert_false(rect_overlaps(bounds, other));
        }
    }
}

static void check_pictures(const struct game *game, int mode)
{
    struct game_setup setup = varied_setup(game, mode, 7);
    setup.lives = 9;
    table_start(&table, game, setup, HANDS_BOT);
    while (table.summary.result == RESULT_NONE && table.ticks < 10 * MINUTE_TICKS) {
        look(&table, false);
        assert_null(draw_string(&list, 0, NULL));
        look(&table, true);
        assert_text_is_inside_and_apart();
        table_play(&table, TICKS_A_LOOK);
    }
}

TEST(a_whole_game_has_no_text_without_banners_and_none_cut_off_or_overlapping)
{
    in_every_mode(check_pictures);
}

static void check_join(const struct game *game, int mode)
{
    table_start(&table, game, table_setup(game, mode, 1, 3), HANDS_BOT);
    table_play(&table, TICKS_OF_SECONDS(5));
    join(1);
    const struct game_player *newcomer = &table.summary.players[1];
    assert_int_equal(newcomer->in_game && !newcomer->computer, game->modes[mode].joinable);
    if (game->modes[mode].joinable) {
        assert_int_equal(newcomer->lives, table.setup.lives);
        assert_int_equal(newcomer->score, 0);
    }
}

TEST(a_player_joins_only_a_mode_that_is_joinable)
{
    in_every_mode(check_join);
}

static void check_continue(const struct game *game, int mode)
{
    if (!game->modes[mode].joinable) {
        return;
    }
    table_start(&table, game, table_setup(game, mode, 1, 4), HANDS_RANDOM);
    table_play(&table, HOUR_TICKS);
    struct game_summary lost = table.summary;
    assert_int_equal(lost.result, RESULT_LOST);
    assert_int_equal(lost.players[0].lives, 0);
    join(0);
    assert_int_equal(table.summary.result, RESULT_NONE);
    assert_int_equal(table.summary.level, lost.level);
    assert_int_equal(table.summary.players[0].lives, table.setup.lives);
    assert_int_equal(table.summary.players[0].score, lost.players[0].score);
    table_play(&table, TICKS_PER_SECOND);
    assert_int_equal(table.summary.players[0].lives, table.setup.lives);
}

TEST(a_continue_takes_back_the_loss_and_keeps_score_and_level)
{
    in_every_mode(check_continue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_words_fit_their_places),
        cmocka_unit_test(every_figure_draws),
        cmocka_unit_test(the_story_and_the_cast_fit_their_pages),
        cmocka_unit_test(any_seat_can_start_with_the_lives_that_apply),
        cmocka_unit_test(the_same_seed_and_commands_give_the_same_game),
        cmocka_unit_test(another_seed_gives_another_game),
        cmocka_unit_test(random_input_does_no_harm),
        cmocka_unit_test(a_whole_game_has_no_text_without_banners_and_none_cut_off_or_overlapping),
        cmocka_unit_test(a_player_joins_only_a_mode_that_is_joinable),
        cmocka_unit_test(a_continue_takes_back_the_loss_and_keeps_score_and_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
