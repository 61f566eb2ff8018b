/* Draws the players, the enemies, the items and the exit. */
#include "games/gridbomb/rules/edge.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/view/layers.h"

#define BLINK_TICKS 12
#define BOUNCE_TICKS 30
#define PONTAN_HOP_UNITS 6

static void view_shadow(struct spot at, struct draw_list *list)
{
    paint(list, SPRITE_SHADOW, shifted(canvas_of(at), 0, 6), PLAIN);
}

static float bounce(int tick, float height)
{
    return -height * arc(progress(tick % BOUNCE_TICKS, BOUNCE_TICKS));
}

/* Items and the exit come into sight as their wall falls apart. */
static bool is_uncovered(const struct square *square)
{
    return square->wall == WALL_NONE && square->rubble_left <= RUBBLE_TICKS * 2 / 3;
}

void gb_view_items(const struct world *world, struct draw_list *list)
{
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (SQUARE(world, c).item != ITEM_NONE && is_uncovered(&SQUARE(world, c))) {
            gb_draw_item(SQUARE(world, c).item, centre_of(c), world->tick, list);
        }
    }
}

/* With the last enemy gone an arrow shows the exit, even through its wall. */
void gb_view_exit(const struct world *world, struct draw_list *list)
{
    struct vec at = centre_of(world->exit);
    bool open = world->enemy_count == 0;
    if (is_uncovered(&SQUARE(world, world->exit))) {
        paint(list, open ? SPRITE_EXIT_OPEN : SPRITE_EXIT_SHUT, at, PLAIN);
    }
    if (open && gb_has_exit(world) && world->phase == PHASE_PLAY) {
        struct sprite_style gold = {.ramp = RAMP_YELLOW};
        int beat = world->tick / BLINK_TICKS;
        paint(list, SPRITE_STAR + beat % 2, shifted(at, -5, 4), gold);
        paint(list, SPRITE_STAR_SMALL - beat % 2, shifted(at, 6, -3), gold);
        paint(list, SPRITE_ARROW, shifted(at, 0, bounce(world->tick, 4) - 9), gold);
    }
}

static void view_player(const struct world *world, int seat, struct draw_list *list)
{
    const struct player *player = &world->players[seat];
    struct pose pose = {.facing = player->facing, .stride = player->stride};
    struct vec at = canvas_of(player->at);
    view_shadow(player->at, list);
    if (world->phase == PHASE_OVER) {
        pose = (struct pose){.mood = MOOD_GLAD};
        at.y += bounce(world->phase_ticks, 6);
    }
    gb_draw_hero(seat, pose, at, list);
    if (player->safe_left > 0) {
        pose.one_tone = WHITE;
        pose.fade = player->safe_left / BLINK_TICKS % 2 ? 0.45f : 0.9f;
        gb_draw_hero(seat, pose, at, list);
        draw_ring(list, shifted(at, 0, -3), 12, 1, 1, colour_fade(shade(seat_ramp(seat), 3), 0.8f));
    }
}

/* When a bomb is ready, a person sees where it would land. */
static void view_rider(const struct world *world, int seat, struct draw_list *list)
{
    const struct player *player = &world->players[seat];
    struct sprite_style style = {.ramp = seat_ramp(seat), .second_ramp = seat_ramp(seat)};
    struct vec at = canvas_of(player->at);
    at = vec(clamp_float(at.x, 10, FIELD_WIDTH - 10), clamp_float(at.y, 10, FIELD_HEIGHT - 11));
    struct cell target;
    gb_draw_head(seat, (struct pose){.facing = gb_edge_inward(cell_of(player->at))},
                 shifted(at, 0, -3), list);
    paint(list, SPRITE_CART, shifted(at, 0, 6), style);
    if (player->reload_left == 0 && !player->computer &&
        gb_edge_target(world, cell_of(player->at), BUTTON_A, &target)) {
        draw_ring(list, centre_of(target), 5, 1.5f, 0, shade(seat_ramp(seat), 3));
    }
}

/* From the back of the field to the front. */
void gb_view_players(const struct world *world, struct draw_list *list)
{
    int order[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        int slot = seat;
        for (; slot > 0 && world->players[order[slot - 1]].at.y > world->players[seat].at.y;
             slot--) {
            order[slot] = order[slot - 1];
        }
        order[slot] = seat;
    }
    for (int i = 0; i < SEATS; i++) {
        if (world->players[order[i]].life == LIFE_ALIVE) {
            view_player(world, order[i], list);
        } else if (gb_rides_edge(world, order[i])) {
            view_rider(world, order[i], list);
        }
    }
}

static void view_enemy(const struct enemy *enemy, int tick, struct draw_list *list)
{
    struct pose pose = {.facing = enemy->facing, .stride = tick % (4 * TILE) * enemy->speed};
    struct vec at = canvas_of(enemy->at);
    if (enemy->kind == ENEMY_PONTAN) {
        int along = (enemy->at.x + enemy->at.y) % TILE;
        at.y -= PONTAN_HOP_UNITS * arc(progress(along, TILE));
        pose.stride = along > 0 ? TILE / 2 : 0;
        pose.mood = enemy->rest_left > PONTAN_REST_TICKS ? MOOD_HURT : MOOD_PLAIN;
    }
    view_shadow(enemy->at, list);
    gb_draw_enemy(enemy->kind, pose, at, list);
}

void gb_view_enemies(const struct world *world, struct draw_list *list)
{
    for (int row = 1; row < ROWS - 1; row++) {
        for (int i = 0; i < world->enemy_count; i++) {
            if (cell_of(world->enemies[i].at).y == row) {
                view_enemy(&world->enemies[i], world->tick, list);
            }
        }
    }
}
