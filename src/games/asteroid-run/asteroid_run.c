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
    {AR_FIGURE_ROCK + AR_LARGE, WORD_AR_LARGE_ROCK, AR_ROCK_POINTS(AR_LARGE), WORD_NONE},
    {AR_FIGURE_ROCK + AR_MEDIUM, WORD_AR_MEDIUM_ROCK, AR_ROCK_POINTS(AR_MEDIUM), WORD_NONE},
    {AR_FIGURE_ROCK + AR_SMALL, WORD_AR_SMALL_ROCK, AR_ROCK_POINTS(AR_SMALL), WORD_NONE},
    {AR_FIGURE_SAUCER + AR_DRIFTER, WORD_AR_DRIFTER, AR_DRIFTER_POINTS, WORD_NONE},
    {AR_FIGURE_SAUCER + AR_HUNTER, WORD_AR_HUNTER, AR_HUNTER_POINTS, WORD_NONE},
    {AR_FIGURE_POWER + AR_SHIELD, WORD_AR_SHIELD, 0, WORD_NONE},
    {AR_FIGURE_POWER + AR_SPREAD, WORD_AR_SPREAD, 0, WORD_NONE},
    {AR_FIGURE_POWER + AR_LANCE, WORD_AR_LANCE, 0, WORD_NONE},
};

const struct game ASTEROID_RUN = {
    .id = "asteroid-run",
    .name = WORD_AR_NAME,
    .goal = WORD_AR_GOAL,
    .ramp = RAMP_CYAN,
    .edition = 1,
    .mode_count = 2,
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
            .stick = WORD_AR_TURN,
            .a = WORD_AR_FIRE,
            .b = WORD_AR_THRUST,
        },
    .touch = TOUCH_STEER,
    .legend = LEGEND,
    .legend_count = COUNT_OF(LEGEND),
    .start = start,
    .tick = tick,
    .summary = ar_summary,
    .bot = ar_bot,
    .view = ar_view,
    .figure = ar_figure,
    .report = ar_report,
    .report_player = ar_report_player,
};
