#include "games/gridbomb/bot/bot.h"

#include "games/gridbomb/bot/attack.h"
#include "games/gridbomb/bot/caution.h"
#include "games/gridbomb/bot/goal.h"
#include "games/gridbomb/rules/bombs.h"
#include "games/gridbomb/rules/curses.h"
#include "games/gridbomb/rules/edge.h"

#define RETHINK_TICKS 4
#define SHOVE_TICKS 4
#define QUICK_ESCAPE_TICKS 50
#define MOST_IDLE_DECISIONS 20
#define MOST_WARPS 6

static const struct skill {
    int notice_ticks;   /* it overlooks a rival's bomb, or a curse, until that is this old */
    int dawdle_percent; /* of its steps while no danger is near */
    int dawdle_ticks;
    int attack_percent; /* of its chances to put a rival in a bomb's line */
    bool cunning;       /* it sets traps, and keeps out of a rival's and off skulls */
} SKILLS[] = {
    [DIFFICULTY_EASY] = {75, 45, 30, 10, false},
    [DIFFICULTY_NORMAL] = {40, 20, 18, 30, false},
    [DIFFICULTY_HARD] = {0, 0, 0, 30, true},
};

/* One decision: the world as the bot believes it to be, and what it foresees there. */
struct decision {
    struct world world;
    struct forecast forecast;
    int seat, stale_ticks;
    const struct skill *skill;
    struct bot *bot;
    bool doomed;
};

static void overlook_new_bombs(struct decision *decision)
{
    struct world *world = &decision->world;
    for (int i = 0; i < world->bomb_count; i++) {
        struct bomb *bomb = &world->bombs[i];
        if (bomb->owner != decision->seat && bomb->age < decision->skill->notice_ticks) {
            bomb->range = 0;
        }
    }
}

/* The moves of the most careful kind that it has; none if it is doomed. */
static struct cells safest_moves(const struct decision *decision)
{
    const struct forecast *forecast = &decision->forecast;
    struct cell here = cell_of(decision->world.players[decision->seat].at);
    for (enum caution caution = 0; caution < CAUTION_LEVELS; caution++) {
        struct cells allowed = gb_survivable(forecast, caution);
        if (gb_can_reach(forecast, allowed, here)) {
            struct cells roomy = gb_roomy(&decision->world, decision->seat, forecast, allowed);
            bool picky = decision->skill->cunning && caution == CAUTION_FULL;
            return picky && gb_can_reach(forecast, roomy, here) ? roomy : allowed;
        }
    }
    return (struct cells){0};
}

static enum way choose_step(struct decision *decision)
{
    struct step_options options = {.allowed = safest_moves(decision),
                                   .avoided = decision->bot->avoided};
    options.wary = decision->skill->cunning;
    options.first = (enum way)random_below(&decision->bot->random, WAYS);
    decision->doomed = !cells_any(&options.allowed);
    if (decision->doomed) {
        options.allowed = decision->forecast.open;
    }
    return gb_step_to_goal(&decision->world, decision->seat, &decision->forecast, options);
}

static bool has_target(struct decision *decision, bool arrived)
{
    const struct world *world = &decision->world;
    const struct player *player = &world->players[decision->seat];
    bool spare = player->max_bombs - gb_bombs_of(world, decision->seat) > 1;
    if ((arrived || spare) &&
        gb_walls_broken(world, decision->seat, &decision->forecast, cell_of(player->at)) > 0) {
        return true;
    }
    if (world->mode == MODE_BATTLE) {
        return gb_would_threaten(world, decision->seat) &&
               random_chance(&decision->bot->random, decision->skill->attack_percent);
    }
    return gb_would_catch(world, decision->seat, &decision->bot->random);
}

/* Among rivals, a bomb on a belt or in another bomb's line too easily turns on its owner. */
static bool is_fit_place(const struct decision *decision, bool arrived)
{
    const struct world *world = &decision->world;
    struct cell here = cell_of(world->players[decision->seat].at);
    bool carried = SQUARE(world, here).belt != WAY_NONE;
    if (world->mode == MODE_BATTLE) {
        return !carried && !cells_have(&decision->forecast.threatened, here);
    }
    return !carried || arrived;
}

/* Drops a bomb in its copy of the world if that is useful and can be survived. */
static bool try_bomb(struct decision *decision, bool arrived)
{
    struct world *world = &decision->world;
    if (!gb_can_drop(world, decision->seat) || !is_fit_place(decision, arrived)) {
        return false;
    }
    bool useful = has_target(decision, arrived);
    bool may_trap = !useful && decision->skill->cunning && !gb_rival_trapped(world, decision->seat);
    gb_drop_bomb(world, decision->seat);
    if (!useful && !(may_trap && gb_rival_trapped(world, decision->seat))) {
        return false;
    }
    /* Where flames last, the best bots want a quick way out: a thrown bomb may set theirs off. */
    bool careful =
        world->mode == MODE_BATTLE && decision->forecast.burn_ticks > 0 && decision->skill->cunning;
    if (careful) {
        world->bombs[world->bomb_count - 1].fuse_left = QUICK_ESCAPE_TICKS;
    }
    gb_forecast(world, decision->seat, decision->stale_ticks, &decision->forecast);
    return gb_can_escape(world, decision->seat, decision->forecast, careful);
}

/* With the glove it drops a bomb only to throw it at once. */
static bool try_throw(struct decision *decision)
{
    const struct player *player = &decision->world.players[decision->seat];
    if (!player->glove || !gb_can_drop(&decision->world, decision->seat) ||
        !random_chance(&decision->bot->random, decision->skill->attack_percent)) {
        return false;
    }
    decision->bot->shove = gb_glove_way(&decision->world, decision->seat);
    decision->bot->shove_left = decision->bot->shove != WAY_NONE;
    return decision->bot->shove_left > 0;
}

/* After idling too long on a cell, the bot avoids that cell until it next drops a bomb. */
static void count_idling(struct bot *bot, struct cell here, bool idle, bool bombed)
{
    bot->idle_decisions = idle ? bot->idle_decisions + 1 : 0;
    if (bot->idle_decisions > MOST_IDLE_DECISIONS) {
        cells_add(&bot->avoided, here);
    }
    if (bombed) {
        bot->avoided = (struct cells){0};
        bot->warps = 0;
    }
}

/* An enemy that is walled in with a pad would draw it to and fro for ever, so it digs instead. */
static void tire_of_pads(struct decision *decision)
{
    const struct world *world = &decision->world;
    decision->bot->warps += world->enemy_count > 0 && world->players[decision->seat].warped;
    for (int number = 0; number < CELLS && decision->bot->warps > MOST_WARPS; number++) {
        if (SQUARE(world, cell_numbered(number)).warp) {
            struct cells pad = {0};
            cells_add(&pad, cell_numbered(number));
            decision->forecast.open = cells_except(decision->forecast.open, pad);
        }
    }
}

/* Trapped, it kicks or throws a bomb away. Where flames last, it also walks up to one for that. */
static void break_out(struct decision *decision, enum way *way)
{
    struct bot *bot = decision->bot;
    bot->shove = gb_shove_out(&decision->world, decision->seat);
    bot->shove_left = bot->shove == WAY_NONE ? 0 : SHOVE_TICKS;
    if (bot->shove == WAY_NONE && decision->forecast.burn_ticks > 0) {
        enum way approach = gb_way_to_shove(&decision->world, decision->seat);
        *way = approach == WAY_NONE ? *way : approach;
    }
}

/* Chooses the buttons, and may change the step. */
static uint8_t choose_buttons(struct decision *decision, enum way *way)
{
    struct bot *bot = decision->bot;
    const struct player *player = &decision->world.players[decision->seat];
    const struct cells *threatened = &decision->forecast.threatened;
    bool calm = !cells_have(threatened, cell_of(player->at));
    if (decision->doomed) {
        break_out(decision, way);
    } else if (calm && random_chance(&bot->random, decision->skill->dawdle_percent)) {
        bot->pause_left = decision->skill->dawdle_ticks;
        *way = WAY_NONE;
    } else if (player->remote && gb_bombs_of(&decision->world, decision->seat) > 0) {
        if (calm) {
            *way = cells_have(threatened, cell_next(cell_of(player->at), *way)) ? WAY_NONE : *way;
            return BUTTON_B;
        }
    } else if (calm && try_throw(decision)) {
        *way = WAY_NONE;
        return BUTTON_A;
    } else if (try_bomb(decision, *way == WAY_NONE)) {
        *way = choose_step(decision);
        return BUTTON_A;
    }
    return 0;
}

static uint8_t think(struct decision *decision)
{
    struct bot *bot = decision->bot;
    struct cell here = cell_of(decision->world.players[decision->seat].at);
    bool waiting = gb_bombs_of(&decision->world, decision->seat) > 0;
    overlook_new_bombs(decision);
    gb_forecast(&decision->world, decision->seat, decision->stale_ticks, &decision->forecast);
    tire_of_pads(decision);
    enum way way = choose_step(decision);
    uint8_t buttons = choose_buttons(decision, &way);
    bot->target = cell_next(here, way);
    bot->walking = way != WAY_NONE;
    bot->pause_left = max_int(bot->pause_left, bot->walking ? 0 : RETHINK_TICKS);
    count_idling(bot, here, !bot->walking && !waiting, buttons == BUTTON_A);
    return buttons;
}

/* The way to the middle of the target; WAY_NONE once there, or if it cannot be reached now. */
static enum way way_to(const struct world *world, const struct player *player, struct cell target)
{
    struct cell here = cell_of(player->at);
    if (!cell_equal(here, target)) {
        bool reachable = cell_distance(here, target) == 1 && gb_open(world, target) &&
                         !gb_is_burning(world, target);
        return reachable ? way_major(target.x - here.x, target.y - here.y) : WAY_NONE;
    }
    struct spot centre = spot_of(target);
    return spot_within(player->at, centre, gb_speed(player))
               ? WAY_NONE
               : way_major(centre.x - player->at.x, centre.y - player->at.y);
}

static struct game_command play(const struct world *world, int seat, const struct skill *skill,
                                int stale_ticks, struct bot *bot)
{
    const struct player *player = &world->players[seat];
    struct game_command command = {0};
    bot->walking &= way_to(world, player, bot->target) != WAY_NONE;
    bot->pause_left -= bot->pause_left > 0;
    if (!bot->walking && bot->pause_left == 0) {
        struct decision decision = {
            .world = *world, .seat = seat, .stale_ticks = stale_ticks, .skill = skill, .bot = bot};
        command.buttons = think(&decision);
    }
    enum way way = bot->shove_left > 0 ? bot->shove : way_to(world, player, bot->target);
    command.buttons |= player->glove && bot->shove_left > 0 ? BUTTON_B : 0;
    bot->shove_left -= bot->shove_left > 0;
    if (player->curse == CURSE_REVERSE && way != WAY_NONE &&
        CURSE_TICKS - player->curse_left >= skill->notice_ticks) {
        way = way_turned(way, 2);
    }
    command.x = (int8_t)(way_x(way) * GAME_STICK_RANGE);
    command.y = (int8_t)(way_y(way) * GAME_STICK_RANGE);
    return command;
}

static struct game_command decide(const struct world *world, int seat, const struct skill *skill,
                                  struct bot *bot)
{
    int late = gb_lag_measure(&bot->lag, world->players[seat].command);
    if (gb_rides_edge(world, seat)) {
        return gb_ride_edge(world, seat);
    }
    if (world->players[seat].life != LIFE_ALIVE || world->phase != PHASE_PLAY) {
        bot->avoided = (struct cells){0};
        return (struct game_command){0};
    }
    if (world->freeze_left > late) {
        return (struct game_command){0};
    }
    if (late == 0) {
        return play(world, seat, skill, 0, bot);
    }
    struct world expected = *world;
    gb_lag_play_out(&bot->lag, late, &expected, seat);
    return play(&expected, seat, skill, late, bot);
}

struct game_command gb_bot(const struct world *world, int seat, enum difficulty strength,
                           struct bot *bot)
{
    if (bot->lag.count == 0) {
        bot->random = random_stream(world->setup.seed, 1 + (unsigned)seat);
    }
    struct game_command command = decide(world, seat, &SKILLS[strength], bot);
    gb_lag_note(&bot->lag, command);
    return command;
}
