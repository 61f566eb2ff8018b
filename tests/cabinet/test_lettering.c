/* No text is cut off or overlaps, on any of the players' screens, at any size. */
#include <stdio.h>
#include <string.h>

#include "cabinet/hud.h"
#include "cabinet/scene.h"
#include "support/lettering.h"
#include "support/visitor.h"

/* The same moment on every size of screen, with and without a touchscreen. */
static void check_everywhere(struct app *app)
{
    for (int size = 0; size < 2 * SCREEN_SIZES; size++) {
        visit_monitor(app, SCREEN_SIZE[size / 2].width, SCREEN_SIZE[size / 2].height);
        app->core.input.touchscreen = size % 2;
        lettering_check(app);
    }
}

/* The longest of everything: name, price, credits, scores and advice. */
static struct app *crowded_cabinet(void)
{
    struct app *app = visit_new();
    char name[SETTING_TEXT_BYTES] = "";
    memset(name, 'W', (size_t)setting_info(SETTING_NAME)->most);
    visit_set(app, SETTING_NAME, name);
    char message[SETTING_TEXT_BYTES] = "";
    memset(message, '8', (size_t)setting_info(SETTING_MESSAGE)->most);
    visit_set(app, SETTING_MESSAGE, message);
    visit_set(app, SETTING_CONTEST_NAME, name);
    visit_set(app, SETTING_CONTEST_MODE, "gridbomb/arcade");
    visit_set(app, SETTING_CURRENCY, "CHF");
    visit_set(app, SETTING_COIN_VALUE, "100.50");
    visit_set(app, SETTING_BONUS, "10:999");
    visit_set(app, SETTING_MAX_MINUTES, "99");
    visit_set(app, SETTING_FREE_PLAY, "no");
    visit_set(app, SETTING_COINS_PER_CREDIT, "9");
    visit_set(app, SETTING_CREDITS_PER_COIN, "9");
    visit_set(app, SETTING_LIVES, "9");
    app->core.records.money = (struct money){.credits = 99, .coins = 8};
    app->core.machine.storage.writable = false;
    visit_wait(app, 1);
    struct scores *scores = &app->core.records.scores;
    for (int i = 0; i < TABLE_KEYS * TOP_SCORES; i++) {
        struct table_key key = table_key_at(i / TOP_SCORES);
        if (table_exists(key)) {
            scores_enter(scores, scores_table(scores, key),
                         (struct score){.initials = "WWW",
                                        .points = i % TOP_SCORES ? 9999999 : 1,
                                        .level = 12,
                                        .date = 20281228});
        }
    }
    return app;
}

TEST(in_the_attract_mode)
{
    for (int crowded = 0; crowded < 2; crowded++) {
        struct app *app = crowded ? crowded_cabinet() : visit_new();
        snprintf(app->core.machine.storage.notice, MESSAGE_BYTES, "%0190d", 0);
        while (attract_of(app)->cycle == 0) {
            visit_wait(app, TICKS_OF_SECONDS(3));
            check_everywhere(app);
        }
        app_destroy(app);
    }
}

TEST(in_the_menu_the_lobby_and_the_top_tens)
{
    struct app *app = crowded_cabinet();
    for (int i = 0; i < 6; i++) {
        visit_tap(app, P1(RIGHT));
        check_everywhere(app);
    }
    cabinet_open(&app->cabinet, &app->core, SCREEN_LOBBY);
    check_everywhere(app);
    cabinet_open(&app->cabinet, &app->core, SCREEN_TOP_TENS);
    for (int i = 0; i < 16; i++) {
        visit_tap(app, P1(RIGHT));
        app_deliver_replay(app, app_wanted_replay(app), NULL);
        check_everywhere(app);
    }
    app_destroy(app);
}

static void check_play(struct app *app, int game, int mode)
{
    app_start_game(app, game, mode, max_int(games_at(game)->modes[mode].players - 1, 1));
    for (int moment = 0; moment < 120 && app->cabinet.id == SCREEN_PLAY; moment++) {
        visit_wait(app, 13);
        lettering_check_in(app, moment % language_count());
    }
    for (int seat = 0; seat < SEATS; seat++) {
        session_of(app)->match.summary.players[seat].score =
            session_of(app)->match.mode->scored ? 1999999 : 2;
    }
    lettering_check(app);
    visit_tap(app, CONTROL_PAUSE);
    visit_wait(app, TICKS_OF_SECONDS(31));
    lettering_check(app);
}

TEST(in_play_and_pause)
{
    for (int size = 0; size < SCREEN_SIZES; size++) {
        struct app *app = crowded_cabinet();
        visit_monitor(app, SCREEN_SIZE[size].width, SCREEN_SIZE[size].height);
        app_use_bot(app, true);
        for (int game = 0; game < games_count(); game++) {
            for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
                check_play(app, game, mode);
                visit_touch(app, vec(1, 1));
            }
        }
        app_destroy(app);
    }
}

/* Lists a figure as text, and with a badge the space that it needs on its left. */
static void note_figure(int figure, int seat UNUSED, struct vec centre, int tick UNUSED,
                        struct draw_list *list)
{
    draw_list_text(list, "figure",
                   rect(centre.x - (figure ? 12 : 8), centre.y - 7, figure ? 21 : 17, 14));
}

static void check_panels(struct app *app)
{
    static struct draw_list list;
    struct match *match = &session_of(app)->match;
    struct layout layout = scene_layout(&app->core, match, app->core.input.touchscreen);
    draw_begin(&list, app->core.viewport.canvas);
    hud_draw(&(struct hud){.best = INT32_MAX / 100}, match, &layout, &list);
    struct rect figure, other;
    for (int i = 0; draw_string(&list, i, &figure); i++) {
        for (int j = 0; draw_string(&list, j, &other); j++) {
            const char *first = draw_string(&list, i, &figure),
                       *second = draw_string(&list, j, &other);
            bool counted = strcmp(first, "figure") == 0 &&
                           (strlen(second) == 1 || strcmp(second, "figure") == 0);
            bool reversed = strcmp(second, "figure") == 0 && strcmp(first, "figure") != 0;
            if (strstr(first, "..") ||
                (i != j && !counted && !reversed && rect_overlaps(figure, other))) {
                fail_msg("%s at %.0fx%.0f: %s runs into %s", match->mode->id, (double)list.canvas.x,
                         (double)list.canvas.y, first, second);
            }
        }
    }
}

TEST(the_largest_values_keep_clear_of_each_other_and_of_the_figures)
{
    struct app *app = visit_new();
    for (struct table_key key = TABLE_START; table_next(&key);) {
        struct game game = *games_at(key.game);
        game.figure = note_figure;
        app_start_game(app, key.game, key.mode, game.modes[key.mode].players);
        struct match *match = &session_of(app)->match;
        match->game = &game;
        match->summary.level = 99;
        for (int seat = 0; seat < SEATS; seat++) {
            struct game_player *player = &match->summary.players[seat];
            player->score = match->mode->scored ? 9999999 : ROUNDS_TO_WIN;
            player->lives = key.class % 2 ? 3 : 99;
            player->multiplier = 9;
            for (int badge = 0; badge < GAME_BADGES; badge++) {
                player->badges[badge].figure = 1;
                player->badges[badge].count = key.class < 2 || badge < 2 ? 9 : 0;
            }
        }
        for (int size = 0; size < 2 * SCREEN_SIZES; size++) {
            app->core.machine.display.mode = SCREEN_SIZE[size / 2];
            core_update_viewport(&app->core);
            app->core.input.touchscreen = size % 2;
            check_panels(app);
        }
    }
    app_destroy(app);
}

TEST(after_a_game)
{
    struct app *app = crowded_cabinet();
    visit_start(app, "gridbomb", "arcade", 2);
    visit_lose(app);
    const char *const screens[] = {"continue", "game_over", "initials", "attract"};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        visit_until(app, screens[i], 31);
        check_everywhere(app);
    }
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_attract_mode),
        cmocka_unit_test(in_the_menu_the_lobby_and_the_top_tens),
        cmocka_unit_test(in_play_and_pause),
        cmocka_unit_test(the_largest_values_keep_clear_of_each_other_and_of_the_figures),
        cmocka_unit_test(after_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
