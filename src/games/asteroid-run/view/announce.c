/* What the banner says. */
#include "games/asteroid-run/view/parts.h"

#define WAVE_TICKS TICKS_OF_MS(2200)
#define HURRY_TICKS TICKS_OF_SECONDS(2)

static struct banner banner_of_ending(const struct ar_state *game, enum word title, enum ramp ramp)
{
    int ticks = game->phase == AR_VICTORY ? ar_rules(game)->victory_ticks : AR_CLEARED_TICKS;
    return banner_of(title, WORD_NONE, ramp, game->phase_ticks, ticks);
}

static struct banner banner_of_bonus(const struct ar_state *game)
{
    bool perfect = game->bonus > 0;
    struct banner banner =
        banner_of_ending(game, perfect ? WORD_AR_PERFECT : WORD_AR_TIME_UP, RAMP_YELLOW);
    banner.caption = banner_number(perfect ? WORD_AR_BONUS : WORD_AR_MISSED,
                                   perfect ? game->bonus : game->nuggets_left);
    return banner;
}

static struct banner banner_of_clearing(const struct ar_state *game)
{
    enum word title = game->phase == AR_VICTORY ? WORD_AR_ALL_CLEAR : WORD_AR_CLEAR;
    struct banner banner = banner_of_ending(game, title, RAMP_YELLOW);
    if (game->bonus > 0) {
        banner.caption = banner_number(WORD_AR_TIME_BONUS, game->bonus);
    }
    return ar_wave_is(game, AR_WAVE_BONUS) ? banner_of_bonus(game) : banner;
}

static struct banner banner_of_round(const struct ar_state *game)
{
    int seat = game->winner;
    if (seat == AR_NOBODY) {
        return banner_of_ending(game, WORD_AR_DRAW, RAMP_GREY);
    }
    int team = game->setup.teams[seat];
    enum word alone = ar_is_computer(game, seat) ? WORD_AR_BOT_WINS : WORD_AR_PLAYER_1_WINS + seat;
    enum word together = team == 1 ? WORD_AR_RED_WINS : WORD_AR_CYAN_WINS;
    return banner_of_ending(game, team > 0 ? together : alone, ar_team_ramp(game, seat));
}

static struct banner banner_of_start(const struct ar_state *game)
{
    const struct ar_wave *wave = ar_wave(game);
    struct banner banner = banner_of(wave->name, ar_is_versus(game) ? wave->name : wave->hint,
                                     ar_theme(game)->stones, game->wave_ticks, WAVE_TICKS);
    if (ar_is_versus(game) || wave->name == WORD_NONE) {
        banner.title = banner_number(ar_is_versus(game) ? WORD_AR_ROUND : WORD_AR_WAVE, game->wave);
    }
    return banner;
}

static struct banner banner_of_fight(const struct ar_state *game)
{
    int overtime = ar_wave_overtime(game);
    if (ar_is_versus(game) && overtime >= 0) {
        return banner_of(WORD_AR_OVERTIME, WORD_AR_OVERTIME_CAPTION, RAMP_RED, overtime,
                         HURRY_TICKS);
    }
    if (ar_is_arcade(game) && overtime >= 0) {
        return banner_of(WORD_AR_HURRY, WORD_AR_HUNTERS_COMING, RAMP_RED, overtime, HURRY_TICKS);
    }
    if (ar_wave_is(game, AR_WAVE_BOSS)) {
        return banner_of(WORD_AR_WARNING, WORD_AR_PINCER + game->boss.kind, RAMP_RED,
                         game->phase_ticks, AR_BOSS_ARRIVAL_TICKS);
    }
    return banner_of_start(game);
}

struct banner ar_banner(const struct ar_state *game)
{
    if (ar_shows_defeat(game)) {
        return banner_of(WORD_AR_DEFEAT, WORD_AR_DEFEAT_CAPTION, RAMP_RED, game->defeat_ticks,
                         ar_rules(game)->defeat_ticks);
    }
    if (ar_is_homecoming(game)) {
        return banner_of(WORD_AR_HOME, WORD_AR_HOME_CAPTION, RAMP_YELLOW, game->phase_ticks,
                         ar_rules(game)->victory_ticks);
    }
    if (game->phase > AR_FIGHTING) {
        return ar_is_versus(game) ? banner_of_round(game) : banner_of_clearing(game);
    }
    return game->phase == AR_READY ? banner_of_start(game) : banner_of_fight(game);
}
