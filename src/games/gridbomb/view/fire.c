/* Bombs and flames. */
#include "games/gridbomb/view/layers.h"

#define HOT_TICKS 32
#define SPARK_FRAME_TICKS 5
#define THROW_UNITS 30
#define FLAME_FADING_TICKS 5

#define ACROSS (1 << WAY_LEFT | 1 << WAY_RIGHT)
#define ALONG (1 << WAY_UP | 1 << WAY_DOWN)

static void view_tip(struct vec at, enum way joins, int size, struct sprite_style style,
                     struct draw_list *list)
{
    style.flip_x = joins == WAY_RIGHT;
    style.flip_y = joins == WAY_DOWN;
    paint(list, (way_x(joins) != 0 ? SPRITE_TIP_RIGHT_0 : SPRITE_TIP_DOWN_0) + size, at, style);
}

/* A flame swells outward by a tile a tick. Every tile that it burns shows from the first tick. */
static int flame_size(const struct square *square)
{
    static const int SIZES[FLAME_TICKS] = {1, 2, 3, 3, 3, 2, 2, 3, 3, 3, 2, 2, 2, 1, 1, 0, 0};
    int age = FLAME_TICKS - square->flame_left;
    return min_int(SIZES[age], max_int(age + 2 - square->flame_from, 0));
}

/* A bomb's own cell, or one where two flames cross. */
static bool is_junction(const struct square *square)
{
    return square->flame_from == 0 || (square->flame_ways & ACROSS && square->flame_ways & ALONG);
}

static struct sprite_style flame_style(const struct square *square)
{
    return (struct sprite_style){.fade = 0.6f -
                                         0.6f * progress(square->flame_left, FLAME_FADING_TICKS)};
}

static void view_fireball(const struct square *square, struct vec at, struct draw_list *list)
{
    if (is_junction(square)) {
        paint(list, SPRITE_FIREBALL_0 + flame_size(square), at, flame_style(square));
    }
}

static void view_flame(const struct square *square, struct vec at, struct draw_list *list)
{
    int size = flame_size(square);
    int ways = square->flame_ways;
    struct sprite_style style = flame_style(square);
    bool junction = is_junction(square);
    if (!junction && (ways == ACROSS || ways == ALONG)) {
        paint(list, (ways == ACROSS ? SPRITE_ARM_ACROSS_0 : SPRITE_ARM_ALONG_0) + size, at, style);
        return;
    }

    for (enum way way = 0; way < WAYS; way++) {
        if (ways >> way & 1) {
            view_tip(at, way, size, style, list);
        }
    }
    if (junction) {
        paint(list, SPRITE_HEART_0 + size, at, style);
    }
}

static void for_each_flame(const struct world *world,
                           void (*view)(const struct square *, struct vec, struct draw_list *),
                           struct draw_list *list)
{
    for (int number = 0; number < CELLS; number++) {
        struct cell c = cell_numbered(number);
        if (SQUARE(world, c).flame_left > 0 && SQUARE(world, c).flame == HARM_FIRE) {
            view(&SQUARE(world, c), centre_of(c), list);
        }
    }
}

/* Fireballs are larger than a tile, so they go under all the arms. */
void gb_view_flames(const struct world *world, struct draw_list *list)
{
    for_each_flame(world, view_fireball, list);
    for_each_flame(world, view_flame, list);
}

/* It beats once a second at first, and three times a second at the end. */
static int swelling(const struct bomb *bomb)
{
    static const int FRAMES[] = {1, 0, 1, 2};
    if (bomb->fuse_left > FUSE_TICKS) {
        return 1;
    }
    int burnt = FUSE_TICKS - bomb->fuse_left;
    return FRAMES[(burnt + burnt * burnt / FUSE_TICKS) * 4 / TICKS_PER_SECOND % 4];
}

static void view_bomb(const struct bomb *bomb, struct vec at, int tick, struct draw_list *list)
{
    int size = swelling(bomb);
    bool bosses = bomb->owner == OWNER_BOSS;
    struct sprite_style style = {
        .ramp = bomb->fuse_left < HOT_TICKS ? RAMP_RED
                : bosses                    ? RAMP_PURPLE
                                            : RAMP_GREY,
        .second_ramp = bosses ? RAMP_RED : seat_ramp(bomb->owner),
    };
    if (bomb->keg) {
        paint(list, SPRITE_KEG, shifted(at, (float)(tick / 3 % 2), -1), PLAIN);
        paint(list, SPRITE_SPARK + tick / SPARK_FRAME_TICKS % 2, shifted(at, 0, -8), PLAIN);
        return;
    }
    if (bomb->pierce) {
        paint(list, SPRITE_BOMB_SPIKES, at, PLAIN);
    }
    paint(list, SPRITE_BOMB_SMALL + size, shifted(at, 0, -3), style);
    if (bomb->remote) {
        paint(list, SPRITE_BOMB_AERIAL, shifted(at, 1, (float)(-9 - size)), PLAIN);
    } else {
        paint(list, SPRITE_SPARK + tick / SPARK_FRAME_TICKS % 2, shifted(at, 4, (float)(-8 - size)),
              PLAIN);
    }
}

void gb_view_bombs(const struct world *world, struct draw_list *list)
{
    for (int i = 0; i < world->bomb_count; i++) {
        const struct bomb *bomb = &world->bombs[i];
        struct vec at = canvas_of(bomb->at);
        paint(list, SPRITE_SHADOW, shifted(at, 1, 5), PLAIN);
        if (bomb->flight_left == 0) {
            view_bomb(bomb, at, world->tick, list);
        } else {
            float radius = 4 + 6 * progress(bomb->flight_left, bomb->flight_ticks);
            draw_ring(list, at, radius, 1.5f, 0, shade(RAMP_RED, 2));
        }
    }
}

void gb_view_thrown_bombs(const struct world *world, struct draw_list *list)
{
    for (int i = 0; i < world->bomb_count; i++) {
        const struct bomb *bomb = &world->bombs[i];
        if (bomb->flight_left > 0) {
            float left = progress(bomb->flight_left, bomb->flight_ticks);
            struct vec back = vec_sub(canvas_of(bomb->thrown_from), canvas_of(bomb->at));
            struct vec at = vec_add(canvas_of(bomb->at), vec_scale(back, left));
            view_bomb(bomb, shifted(at, 0, -THROW_UNITS * arc(left)), world->tick, list);
        }
    }
}
