#include "games/gridbomb/gridbomb.h"

#include <string.h>

#include "games/gridbomb/art/art.h"
#include "games/gridbomb/bot/bot.h"
#include "games/gridbomb/report.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/rules.h"
#include "games/gridbomb/rules/stages.h"
#include "games/gridbomb/sound/sound.h"
#include "games/gridbomb/view/figures.h"
#include "games/gridbomb/view/view.h"

/* The bots that fill a battle's empty places are part of the game, so it replays. */
struct state {
    struct world world; /* first, so that the state is also a world */
    struct bot bots[SEATS];
};

_Static_assert(sizeof(struct state) <= GAME_STATE_BYTES, "the state must fit");
_Static_assert(sizeof(struct bot) <= GAME_BOT_BYTES, "a bot's memory must fit");

static void start(void *memory, const struct game_setup *setup)
{
    struct state *state = memory;
    memset(state->bots, 0, sizeof state->bots);
    gb_start(&state->world, setup);
}

static void tick(void *memory, const struct game_command commands[SEATS], struct cues *cues)
{
    struct state *state = memory;
    struct world *world = &state->world;
    struct game_command all[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        all[seat] = world->players[seat].computer
                        ? gb_bot(world, seat, world->setup.difficulty, &state->bots[seat])
                        : commands[seat];
    }
    gb_tick(world, all);
    gb_cue(world, cues);
}

static struct game_command bot(const void *state, int seat, void *memory)
{
    return gb_bot(state, seat, DIFFICULTY_HARD, memory);
}

static const struct game_legend LEGEND[] = {
    {FIGURE_OF_ENEMY(ENEMY_BARON), WORD_GB_BARON, BARON_POINTS, WORD_NONE},
    {FIGURE_OF_ENEMY(ENEMY_PONTAN), WORD_GB_PONTAN, PONTAN_POINTS, WORD_NONE},
    {FIGURE_OF_ENEMY(ENEMY_ONIEL), WORD_GB_ONIEL, ONIEL_POINTS, WORD_NONE},
    {FIGURE_EXIT, WORD_GB_EXIT, 0, WORD_NONE},
    {FIGURE_OF_ITEM(ITEM_BOMB), WORD_GB_ITEM_BOMB, 0, WORD_NONE},
    {FIGURE_OF_ITEM(ITEM_FIRE), WORD_GB_ITEM_FIRE, 0, WORD_NONE},
    {FIGURE_OF_ITEM(ITEM_SPEED), WORD_GB_ITEM_SPEED, 0, WORD_NONE},
    {FIGURE_OF_ITEM(ITEM_KICK), WORD_GB_ITEM_KICK, 0, WORD_NONE},
};

const struct game GRIDBOMB = {
    .id = "gridbomb",
    .name = WORD_GB_NAME,
    .goal = WORD_GB_GOAL,
    .ramp = RAMP_ORANGE,
    .edition = 1,
    .mode_count = GAME_MODES,
    .modes =
        {
            [MODE_ARCADE] = {.id = "arcade",
                             .name = WORD_MODE_ARCADE,
                             .blurb = WORD_GB_ARCADE_BLURB,
                             .level_name = WORD_GB_STAGE,
                             .players = ARCADE_PLAYERS,
                             .scored = true,
                             .joinable = true,
                             .adjustable = true,
                             .stick = WORD_GB_WALK,
                             .a = WORD_GB_BOMB,
                             .b = WORD_GB_REMOTE},
            [MODE_BATTLE] = {.id = "battle",
                             .name = WORD_MODE_BATTLE,
                             .blurb = WORD_GB_BATTLE_BLURB,
                             .level_name = WORD_GB_ROUND,
                             .players = SEATS,
                             .rivals = true,
                             .stick = WORD_GB_WALK,
                             .a = WORD_GB_BOMB,
                             .b = WORD_GB_REMOTE},
            [MODE_CLASSIC] = {.id = "classic",
                              .name = WORD_MODE_CLASSIC,
                              .blurb = WORD_GB_CLASSIC_BLURB,
                              .level_name = WORD_GB_STAGE,
                              .players = 1,
                              .scored = true,
                              .stick = WORD_GB_WALK,
                              .a = WORD_GB_BOMB},
        },
    .touch = TOUCH_STICK,
    .field = {FIELD_WIDTH, FIELD_HEIGHT},
    .legend = LEGEND,
    .legend_count = COUNT_OF(LEGEND),
    .sheet = {GB_SPRITES, SPRITE_COUNT},
    .start = start,
    .tick = tick,
    .summary = gb_summary,
    .bot = bot,
    .view = gb_view,
    .figure = gb_figure,
    .report = gb_report,
    .report_player = gb_report_player,
};
