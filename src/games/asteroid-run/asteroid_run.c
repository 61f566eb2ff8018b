#include "games/asteroid-run/asteroid_run.h"

#include "games/asteroid-run/audio/audio.h"
#include "games/asteroid-run/bot/bot.h"
#include "games/asteroid-run/report.h"
#include "games/asteroid-run/rules/rules.h"
#include "games/asteroid-run/view/view.h"

static void start(void *state, const struct game_setup *setup)
{
    ar_start(state, setup);
}

static void tick(void *state, const struct game_command commands[SEATS], struct cues *cues)
{
    ar_tick(state, commands);
    ar_audio_cue(state, cues);
}

static const struct game_legend LEGEND[] = {
    {AR_FIGURE_STONE + AR_LARGE, WORD_AR_LARGE_ROCK, AR_ROCK_POINTS(AR_LARGE), WORD_NONE},
    {AR_FIGURE_STONE + AR_MEDIUM, WORD_AR_MEDIUM_ROCK, AR_ROCK_POINTS(AR_MEDIUM), WORD_NONE},
    {AR_FIGURE_STONE + AR_SMALL, WORD_AR_SMALL_ROCK, AR_ROCK_POINTS(AR_SMALL), WORD_NONE},
    {AR_FIGURE_SAUCER + AR_DRIFTER, WORD_AR_DRIFTER, AR_DRIFTER_POINTS, WORD_NONE},
    {AR_FIGURE_POWER + AR_SHIELD, WORD_AR_SHIELD, 0, WORD_NONE},
    {AR_FIGURE_POWER + AR_SPREAD, WORD_AR_SPREAD, 0, WORD_NONE},
    {AR_FIGURE_POWER + AR_RAPID, WORD_AR_RAPID, 0, WORD_NONE},
    {AR_FIGURE_POWER + AR_LANCE, WORD_AR_LANCE, 0, WORD_NONE},
};

#define MEMBER(group, id, points)                                                                  \
    {                                                                                              \
        AR_FIGURE_##group + AR_##id, WORD_AR_##id, points, WORD_AR_##id##_NOTE                     \
    }

static const struct game_legend CAST[] = {
    MEMBER(ROCK, ICE, AR_ROCK_POINTS(AR_LARGE)),
    MEMBER(ROCK, IRON, AR_IRON_WORTH *AR_ROCK_POINTS(AR_LARGE)),
    MEMBER(ROCK, MAGMA, AR_RARE_WORTH *AR_ROCK_POINTS(AR_LARGE)),
    MEMBER(ROCK, GOLD, AR_RARE_WORTH *AR_ROCK_POINTS(AR_LARGE)),
    MEMBER(SAUCER, DRIFTER, AR_DRIFTER_POINTS),
    MEMBER(SAUCER, HUNTER, AR_HUNTER_POINTS),
    MEMBER(SAUCER, WASP, AR_WASP_POINTS),
    MEMBER(SAUCER, RAMMER, AR_RAMMER_POINTS),
    MEMBER(SAUCER, SOWER, AR_SOWER_POINTS),
    MEMBER(SAUCER, BULWARK, AR_BULWARK_POINTS),
    MEMBER(SAUCER, CARRIER, AR_CARRIER_POINTS),
    MEMBER(BOSS, PINCER, AR_BOSS_POINTS(AR_PINCER)),
    MEMBER(BOSS, SERPENT, AR_BOSS_POINTS(AR_SERPENT)),
    MEMBER(BOSS, OVERSEER, AR_BOSS_POINTS(AR_OVERSEER)),
};

static const enum word STORY[] = {WORD_AR_STORY_EYE, WORD_AR_STORY_MOON, WORD_AR_STORY_PILOTS,
                                  WORD_AR_STORY_QUEST};

const struct game ASTEROID_RUN = {
    .id = "asteroid-run",
    .name = WORD_AR_NAME,
    .goal = WORD_AR_GOAL,
    .ramp = RAMP_CYAN,
    .edition = AR_EDITION,
    .mode_count = AR_MODES,
    .modes[AR_ARCADE] =
        {
            .id = "arcade",
            .name = WORD_MODE_ARCADE,
            .blurb = WORD_AR_ARCADE_BLURB,
            .level_name = WORD_AR_WAVE,
            .players = SEATS,
            .scored = true,
            .joinable = true,
            .adjustable = true,
            .house_points = 60000,
            .house_level = 7,
            .stick = WORD_AR_TURN,
            .a = WORD_AR_FIRE,
            .b = WORD_AR_THRUST,
            .down = WORD_AR_JUMP,
        },
    .modes[AR_VERSUS] =
        {
            .id = "versus",
            .name = WORD_AR_VERSUS,
            .blurb = WORD_AR_VERSUS_BLURB,
            .level_name = WORD_AR_ROUND,
            .players = SEATS,
            .rivals = true,
            .teams = true,
            .stick = WORD_AR_TURN,
            .a = WORD_AR_FIRE,
            .b = WORD_AR_THRUST,
            .down = WORD_AR_JUMP,
        },
    .modes[AR_CLASSIC] =
        {
            .id = "classic",
            .name = WORD_MODE_CLASSIC,
            .blurb = WORD_AR_CLASSIC_BLURB,
            .level_name = WORD_AR_WAVE,
            .players = 1,
            .scored = true,
            .house_points = 20000,
            .house_level = 5,
            .stick = WORD_AR_TURN,
            .a = WORD_AR_FIRE,
            .b = WORD_AR_THRUST,
        },
    .touch = TOUCH_STEER,
    .legend = LEGEND,
    .legend_count = COUNT_OF(LEGEND),
    .cast = CAST,
    .cast_count = COUNT_OF(CAST),
    .story = STORY,
    .story_count = COUNT_OF(STORY),
    .victory_figure = AR_FIGURE_VICTORY,
    .defeat_figure = AR_FIGURE_DEFEAT,
    .start = start,
    .tick = tick,
    .summary = ar_summary,
    .bot = ar_bot,
    .view = ar_view,
    .figure = ar_figure,
    .illustrate = ar_illustrate,
    .report = ar_report,
    .report_player = ar_report_player,
};
