/* The players and the enemies. */
#include "games/gridbomb/rules/edge.h"
#include "games/gridbomb/rules/enemies.h"
#include "games/gridbomb/view/layers.h"

#define BLINK_TICKS 12
#define PONTAN_HOP_UNITS 6

static void view_shadow(struct spot at, struct draw_list *list)
{
    paint(list, SPRITE_SHADOW, shifted(canvas_of(at), 0, 6), PLAIN);
}

/* Rings close in on a person, so that they find themselves. */
static void view_finder(int seat, struct vec at, int ticks, struct draw_list *list)
{
    float left = 1 - progress(ticks % (READY_TICKS / 3), READY_TICKS / 3);
    draw_ring(list, shifted(at, 0, -3), 13 + 26 * left * left, 4, 0, colour_fade(INK, 1 - left));
    draw_ring(list, shifted(at, 0, -3), 13 + 26 * left * left, 2, 0, shade(seat_ramp(seat), 3));
}

static void view_curse(int seat, struct pose pose, struct vec at, int tick, struct draw_list *list)
{
    pose.one_tone = shade(RAMP_PURPLE, 0);
    pose.fade = tick / BLINK_TICKS % 2 ? 0.35f : 0.7f;
    gb_draw_hero(seat, pose, at, list);
    paint(list, SPRITE_SKULL, shifted(at, 0, bounce(tick, 2) - 19), PLAIN);
}

static void view_player(const struct world *world, int seat, struct draw_list *list)
{
    const struct player *player = &world->players[seat];
    struct pose pose = {.facing = player->facing, .stride = player->stride};
    struct vec at = canvas_of(player->at);
    view_shadow(player->at, list);
    if (world->setup.teams[seat] != 0) {
        paint(list, SPRITE_FLAG, shifted(at, 10, -13),
              (struct sprite_style){.ramp = gb_team_ramp(&world->setup, seat)});
        draw_ring(list, shifted(at, 0, 2), 8, 2, 0, shade(gb_team_ramp(&world->setup, seat), 2));
    }
    if (world->phase == PHASE_OVER) {
        gb_draw_cheering(seat, at, world->phase_ticks, list);
        return;
    }
    gb_draw_hero(seat, pose, at, list);
    if (player->curse != CURSE_NONE) {
        view_curse(seat, pose, at, world->tick, list);
    }
    if (world->level_ticks < READY_TICKS && !player->computer) {
        view_finder(seat, at, world->level_ticks, list);
    } else if (player->safe_left > 0) {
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

static void view_slider(const struct enemy *enemy, struct vec at, int tick, struct draw_list *list)
{
    struct vec back = vec((float)-way_x(enemy->facing), (float)-way_y(enemy->facing));
    paint(list, SPRITE_SMOKE_2 + tick / 4 % 2, vec_add(at, vec_scale(back, 14)), PLAIN);
    paint(list, way_x(enemy->facing) ? SPRITE_SKID_SLIDE_ACROSS : SPRITE_SKID_SLIDE_ALONG, at,
          (struct sprite_style){.flip_x = enemy->facing == WAY_LEFT,
                                .flip_y = enemy->facing == WAY_UP});
}

static void view_enemy(const struct world *world, const struct enemy *enemy, struct draw_list *list)
{
    int tick = world->phase == PHASE_PLAY ? world->tick : 0;
    struct pose pose = {.facing = enemy->facing,
                        .stride = tick % (4 * TILE) * enemy->speed,
                        .armoured = enemy->armoured};
    struct vec at = canvas_of(enemy->at);
    if (enemy->kind == ENEMY_PONTAN) {
        int along = (enemy->at.x + enemy->at.y) % TILE;
        at.y -= PONTAN_HOP_UNITS * arc(progress(along, TILE));
        pose.stride = along > 0 ? TILE / 2 : 0;
        pose.mood = enemy->rest_left > PONTAN_REST_TICKS ? MOOD_HURT : MOOD_PLAIN;
    } else if (enemy->act == ENEMY_DAZED || enemy->act == ENEMY_STUFFED) {
        pose.mood = MOOD_HURT;
        paint(list, enemy->act == ENEMY_DAZED ? SPRITE_STAR : SPRITE_SMOKE_3,
              shifted(at, bounce(tick, 12) + 6, -14), (struct sprite_style){.ramp = RAMP_YELLOW});
    } else if (enemy->act == ENEMY_WINDING_UP) {
        pose.stride *= 5;
        paint(list, SPRITE_BANG, shifted(at, 0, -18), PLAIN);
    }
    view_shadow(enemy->at, list);
    if (enemy->act == ENEMY_CHARGING) {
        view_slider(enemy, at, tick, list);
    } else if (gb_is_dark(world, cell_of(enemy->at))) {
        pose.one_tone = INK;
        gb_draw_enemy(enemy->kind, pose, at, list);
        paint(list, SPRITE_EYES, shifted(at, (float)way_x(enemy->facing) * 2, -2), PLAIN);
    } else {
        gb_draw_enemy(enemy->kind, pose, at, list);
    }
}

void gb_view_enemies(const struct world *world, struct draw_list *list)
{
    for (int row = 1; row < ROWS - 1; row++) {
        for (int i = 0; i < world->enemy_count; i++) {
            if (cell_of(world->enemies[i].at).y == row) {
                view_enemy(world, &world->enemies[i], list);
            }
        }
    }
}
