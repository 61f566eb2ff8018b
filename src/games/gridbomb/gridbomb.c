#include "games/gridbomb/gridbomb.h"

#include "games/gridbomb/art/art.h"
#include "games/gridbomb/bot/bot.h"
#include "games/gridbomb/report.h"
#include "games/gridbomb/roster.h"
#include "games/gridbomb/rules/editions.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/rules/rules.h"
#include "games/gridbomb/rules/stages.h"
#include "games/gridbomb/sound/sound.h"
#include "games/gridbomb/view/figures.h"
#include "games/gridbomb/view/view.h"

_Static_assert(sizeof(struct world) <= GAME_STATE_BYTES, "the state must fit");
_Static_assert(sizeof(struct bot) <= GAME_BOT_BYTES, "a bot's memory must fit");

static void start(void *state, const struct game_setup *setup)
{
    gb_start(state, setup);
}

static void tick(void *state, const struct game_command commands[SEATS], struct cues *cues)
{
    gb_tick(state, commands);
    gb_cue(state, cues);
}

static struct game_command bot(const void *state, int seat, void *memory)
{
    const struct world *world = state;
    return gb_bot(world, seat,
                  world->players[seat].computer ? world->setup.difficulty : DIFFICULTY_HARD,
                  memory);
}

static const enum word STORY[] = {WORD_GB_STORY_COAL, WORD_GB_STORY_SUN, WORD_GB_STORY_DARK,
                                  WORD_GB_STORY_BOMBS};

static const struct game_legend LEGEND[] = {
    {FIGURE_OF_ENEMY(ENEMY_BARON), WORD_GB_BARON, BARON_POINTS, WORD_NONE},
    {FIGURE_OF_ENEMY(ENEMY_PONTAN), WORD_GB_PONTAN, PONTAN_POINTS, WORD_NONE},
    {FIGURE_OF_ENEMY(ENEMY_ONIEL), WORD_GB_ONIEL, ONIEL_POINTS, WORD_NONE},
    {FIGURE_EXIT, WORD_GB_EXIT, 0, WORD_NONE},
    {FIGURE_OF_ITEM(ITEM_BOMB), WORD_GB_ITEM_BOMB, 0, WORD_NONE},
    {FIGURE_OF_ITEM(ITEM_FIRE), WORD_GB_ITEM_FIRE, 0, WORD_NONE},
    {FIGURE_OF_ITEM(ITEM_SPEED), WORD_GB_ITEM_SPEED, 0, WORD_NONE},
    {FIGURE_OF_ITEM(ITEM_GEM), WORD_GB_ITEM_GEM, 0, WORD_NONE},
};

const struct game GRIDBOMB = {
    .id = "gridbomb",
    .name = WORD_GB_NAME,
    .goal = WORD_GB_GOAL,
    .ramp = RAMP_ORANGE,
    .edition = GB_EDITION,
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
                             .house_points = 30000,
                             .house_level = 8,
                             .stick = WORD_GB_WALK,
                             .a = WORD_GB_BOMB,
                             .b = WORD_GB_REMOTE},
            [MODE_BATTLE] = {.id = "battle",
                             .name = WORD_MODE_BATTLE,
                             .blurb = WORD_GB_BATTLE_BLURB,
                             .level_name = WORD_GB_ROUND,
                             .players = SEATS,
                             .rivals = true,
                             .teams = true,
                             .stick = WORD_GB_WALK,
                             .a = WORD_GB_BOMB,
                             .b = WORD_GB_THROW},
            [MODE_CLASSIC] = {.id = "classic",
                              .name = WORD_MODE_CLASSIC,
                              .blurb = WORD_GB_CLASSIC_BLURB,
                              .level_name = WORD_GB_STAGE,
                              .players = 1,
                              .scored = true,
                              .house_points = 3000,
                              .house_level = 4,
                              .stick = WORD_GB_WALK,
                              .a = WORD_GB_BOMB},
        },
    .touch = TOUCH_STICK,
    .field = {FIELD_WIDTH, FIELD_HEIGHT},
    .legend = LEGEND,
    .legend_count = COUNT_OF(LEGEND),
    .cast = GB_ROSTER,
    .cast_count = ROSTER_COUNT,
    .story = STORY,
    .story_count = COUNT_OF(STORY),
    .victory_figure = FIGURE_VICTORY,
    .defeat_figure = FIGURE_DEFEAT,
    .sheet = {GB_SPRITES, SPRITE_COUNT},
    .start = start,
    .tick = tick,
    .summary = gb_summary,
    .bot = bot,
    .view = gb_view,
    .illustrate = gb_illustrate,
    .figure = gb_figure,
    .report = gb_report,
    .report_player = gb_report_player,
};
