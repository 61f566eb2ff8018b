/* The link's decisions, without a broker. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "games.h"
#include "link/ranking.h"
#include "link/rate.h"
#include "support/operator.h"

static struct bot_game game;
static struct proof proof;

static struct group_rules arcade_rules(void)
{
    int index = games_find("asteroid-run");
    return (struct group_rules){.table = {index, games_find_mode(games_at(index), "arcade")},
                                .lives = 3,
                                .difficulty = DIFFICULTY_NORMAL};
}

static bool proves(struct group_rules rules, struct score score)
{
    struct bytes file = bot_game_file(&game);
    bool proved = proof_begin(&proof, &rules, &score, file) &&
                  proof_advance(&proof, REPLAY_TICKS + 1) == VERDICT_TRUE;
    free(file.data);
    return proved;
}

static void a_replay_proves_only_its_own_score_under_its_own_rules(void **state UNUSED)
{
    struct group_rules rules = arcade_rules(),
                       others[6] = {rules, rules, rules, rules, rules, rules};
    bot_game_start(&game, &rules, 7);
    struct score score = bot_game_play(&game, TICKS_OF_SECONDS(95));
    struct score lies[4] = {score, score, score, score};
    assert_true(proves(rules, score));
    lies[0].points++, lies[1].level++, lies[2].lives++, lies[3].ticks++;
    for (int i = 0; i < COUNT_OF(lies); i++) {
        assert_false(proves(rules, lies[i]));
    }
    others[0].lives = 2, others[1].difficulty = DIFFICULTY_HARD, others[2].max_minutes = 1;
    others[3].table.class = CLASS_TEAM, others[4].table.class = CLASS_CONTEST;
    others[5].table.mode = !rules.table.mode;
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(proves(others[i], score));
    }
    others[4].seed = 7;
    assert_true(proves(others[4], score));
    bot_game_play(&game, 60);
    assert_true(proves(rules, score));
}

static void a_continued_game_proves_nothing(void **state UNUSED)
{
    struct group_rules rules = arcade_rules();
    struct game_command join[SEATS] = {{.buttons = BUTTON_JOIN}};
    bot_game_start(&game, &rules, 7);
    replay_add(&game.replay, join);
    match_tick(&game.match, join, &(struct cues){0});
    assert_false(proves(rules, bot_game_play(&game, 900)));
}

static struct claim claim_of(int cabinet, int number, int points)
{
    struct claim claim = {.number = (uint64_t)number, .entry.score.points = points};
    snprintf(claim.cabinet, sizeof claim.cabinet, "%016x", cabinet);
    return claim;
}

static void no_flood_of_claims_moves_a_proved_one(void **state UNUSED)
{
    static struct ranking ranking;
    struct random dice = random_stream(1, 0);
    for (int i = 1; i <= 12; i++) {
        struct claim claim = claim_of(i, 1, i);
        assert_true(ranking_enter(&ranking, &claim));
        ranking_prove(&ranking, ranking_find(&ranking, claim.cabinet, 1), 0);
    }
    for (int i = 0; i < 5000; i++) {
        struct claim claim =
            claim_of(i < 500 ? 99 : 99 + i, i + 2, (int)(random_next(&dice) % 9999));
        ranking_enter(&ranking, &claim);
        assert_in_range(ranking.count, 12, i < 500 ? 24 : RANKING_CLAIMS);
    }
    int points = 12;
    for (int i = 0; i < ranking.count; i++) {
        if (ranking.claims[i].state == CLAIM_PROVED) {
            assert_int_equal(ranking.claims[i].entry.score.points, points--);
        }
    }
    assert_int_equal(points, 12 - TOP_SCORES);
}

static void the_rate_is_the_one_that_the_manual_states(void **state UNUSED)
{
    struct rate rate = {0};
    int taken = 0;
    for (int ms = 0; ms <= 60000; ms += 10) {
        taken += rate_take(&rate, ms * NS_PER_MS, RATE_PERIOD_NS);
    }
    assert_int_equal(taken, 20 + 60 / 5);
}

static void only_mqtt_is_without_tls(void **state UNUSED)
{
    static const char *const SPELLINGS[][2] = {
        {"Broker.example", "mqtts://broker.example:8883"},
        {"10.0.0.2:1883", "mqtts://10.0.0.2:1883"},
        {"MQTT://host/", "mqtt://host:1883"},
        {"mqtts://[fd00::1]:99", "mqtts://[fd00::1]:99"},
        {"http://host", "none"},
        {"host:0", "none"},
        {"host:65536", "none"},
        {"me:secret@host", "none"},
        {"mqtt://", "none"},
        {"two words", "none"},
    };
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        struct settings settings;
        settings_init(&settings);
        settings_set(&settings, SETTING_BROKER, SPELLINGS[i][0], NULL);
        assert_string_equal(settings_text(&settings, SETTING_BROKER), SPELLINGS[i][1]);
    }
}

static void a_password_is_typed_in_any_case_and_never_shown_again(void **state UNUSED)
{
    struct app *app = visit_new();
    visit_tap(app, CONTROL_TEST);
    operator_choose(app, "NETWORK");
    operator_choose(app, "PASSWORD");
    static const char *const KEYS[] = {"q", SIGN_UP, "Z", SIGN_UP, "%", "OK"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        visit_touch_text(app, KEYS[i]);
    }
    assert_false(visit_reads(app, "qZ%"));
    operator_choose(app, "PASSWORD");
    assert_false(visit_reads(app, "qZ%"));
    visit_touch_text(app, "OK");
    assert_string_equal(settings_text(&app->core.records.settings, SETTING_PASSWORD), "qZ%");
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_proves_only_its_own_score_under_its_own_rules),
        cmocka_unit_test(a_continued_game_proves_nothing),
        cmocka_unit_test(no_flood_of_claims_moves_a_proved_one),
        cmocka_unit_test(the_rate_is_the_one_that_the_manual_states),
        cmocka_unit_test(only_mqtt_is_without_tls),
        cmocka_unit_test(a_password_is_typed_in_any_case_and_never_shown_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
