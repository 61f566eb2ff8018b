#include "draw/scribble.h"

#include "base/random.h"
#include "base/trig.h"
#include "draw/glyph.h"

#define SHAPES 60

/* clang-format off */
static const struct sprite SPRITES[] = {
    {5, 4, "#@@.."
           "1234~"
           "5678~"
           ".gsC."},
    {4, 4, "abcd"
           "efgh"
           "uvwx"
           "EFGH"},
    {1, 1, "3"},
};
/* clang-format on */

const struct sprite_sheet *scribble_sheet(int index)
{
    static const struct sprite_sheet SHEET = {SPRITES, COUNT_OF(SPRITES)};
    return index == 0 ? &SHEET : NULL;
}

/* A number from a list of its own, so that the order in which they are asked for does not matter.
 */
static float number(uint64_t key, int which, float low, float high)
{
    return low + (high - low) * (float)(random_hash(key * 64 + which) % 4096) / 4096;
}

static int choice(uint64_t key, int which, int count)
{
    return (int)number(key, which, 0, (float)count);
}

static colour any_colour(uint64_t key, int which)
{
    return random_hash(key * 64 + which) | (choice(key, which + 1, 2) ? 0xff000000u : 0);
}

/* `key` sets the shape, and `mood` all that may change while it stands still. */
struct doodle {
    uint64_t key, mood;
    struct vec at;
    float size;
    colour colour;
};

static void doodle_sprite(struct draw_list *list, struct doodle d)
{
    struct sprite_style style = {
        .ramp = choice(d.mood, 10, RAMP_COUNT),
        .second_ramp = choice(d.mood, 11, RAMP_COUNT),
        .flip_x = choice(d.mood, 12, 2),
        .flip_y = choice(d.mood, 13, 2),
        .scale = choice(d.key, 14, 2) ? floorf(d.size / 6) : d.size / 6,
        .fade = choice(d.mood, 15, 3) ? 0 : number(d.mood, 16, 0, 1),
        .one_tone = choice(d.mood, 17, 4) ? 0 : d.colour,
    };
    draw_sprite(list, &SPRITES[choice(d.mood, 18, COUNT_OF(SPRITES))], d.at, style);
}

static void doodle_text(struct draw_list *list, struct doodle d)
{
    struct text_style style = {
        .font = choice(d.key, 10, 2),
        .size = choice(d.key, 12, 4),
        .colour = d.colour,
        .lower = choice(d.mood, 13, 2) ? any_colour(d.mood, 14) : 0,
        .shadow = choice(d.mood, 16, 2) ? any_colour(d.mood, 17) : 0,
    };
    const char32_t text[] = {U'É', 'g', U'科', U'あ' + choice(d.mood, 19, 80), U'★'};
    float size = (float)max_int(style.size, 1);
    for (int i = 0; i < COUNT_OF(text); i++) {
        int glyph = glyph_find(text[i], style.font);
        struct rect cell = rect(d.at.x, d.at.y, (float)glyph_width(glyph) * size, 8 * size);
        draw_glyph(list, glyph, cell, style);
        d.at.x += cell.w;
    }
}

static void doodle_bitmap(struct draw_list *list, struct doodle d)
{
    static uint32_t pixels[] = {0xffff0000, 0xff00ff00, 0x80000080, 0, 0xffffffff, 0x40402010};
    static const struct bitmap BITMAP = {3, 2, 1, 1, false, pixels};
    draw_bitmap(list, &BITMAP, rect(d.at.x, d.at.y, 3 * d.size, 2 * d.size));
}

static void doodle_polygon(struct draw_list *list, struct doodle d)
{
    static const struct vec HOOK[] = {{-1, -1},      {1, -1},      {1, 1},        {-0.4f, 1},
                                      {-0.4f, 0.6f}, {0.6f, 0.6f}, {0.6f, -0.5f}, {-1, -0.5f}};
    struct vec corners[DRAW_POLYGON_CORNERS];
    bool hooked = choice(d.key, 10, 4) == 0;
    int count = hooked ? COUNT_OF(HOOK) : 2 * (2 + choice(d.key, 11, DRAW_POLYGON_CORNERS / 2 - 1));
    for (int i = 0; i < count; i++) {
        struct vec spoke = trig_heading(number(d.mood, 12, 0, TAU) + TAU * (float)i / (float)count);
        spoke = vec_scale(spoke, number(d.key, 20 + i % (count / 2), 0.4f, 1));
        corners[i] = vec_add(d.at, vec_scale(hooked ? HOOK[i] : spoke, d.size));
    }
    draw_polygon(list, corners, count, d.colour);
}

static void doodle_stroke(struct draw_list *list, struct doodle d, int kind)
{
    float glow = choice(d.key, 10, 3) ? number(d.mood, 11, 0, choice(d.key, 15, 4) ? 8 : 70) : 0;
    float width = number(d.key, 12, 0, 5);
    float angle =
        choice(d.key, 13, 3) ? number(d.mood, 14, 0, TAU) : PI / 2 * (float)choice(d.key, 14, 4);
    if (kind == 0) {
        draw_line(list, d.at, vec_add(d.at, vec_scale(trig_heading(angle), 2 * d.size)), width,
                  glow, d.colour);
    } else if (kind == 1) {
        draw_disc(list, d.at, d.size / 3, glow, d.colour);
    } else {
        draw_ring(list, d.at, d.size, width, glow, d.colour);
    }
}

static void draw_doodle(struct draw_list *list, struct doodle d)
{
    int kind = choice(d.key, 7, 7);
    draw_blend(list, choice(d.mood, 8, 3) ? BLEND_NORMAL : BLEND_ADD);
    if (kind == 0) {
        draw_rect(list, rect(d.at.x, d.at.y, 2 * d.size, number(d.key, 10, 0, 90)), d.colour);
    } else if (kind == 1) {
        doodle_sprite(list, d);
    } else if (kind == 2) {
        doodle_text(list, d);
    } else if (kind == 3) {
        doodle_polygon(list, d);
    } else {
        doodle_stroke(list, d, kind - 4);
    }
}

static struct doodle doodle_at(uint64_t key, struct vec canvas, int frame)
{
    float moved = choice(key, 0, 6) ? 0 : (float)(frame % 100) * 0.37f;
    uint64_t mood = choice(key, 1, 6) ? key : key + (uint64_t)(frame / 3) * 1000003;
    return (struct doodle){
        .key = key,
        .mood = mood,
        .at = vec(number(key, 2, -30, canvas.x) + moved, number(key, 3, -30, canvas.y) + moved / 3),
        .size = number(key, 4, 0, 70),
        .colour = any_colour(choice(key, 9, 2) ? key : mood, 5),
    };
}

void scribble(struct draw_list *list, struct vec canvas, uint64_t seed, int frame)
{
    draw_begin(list, canvas);
    for (int i = 0; i < SHAPES; i++) {
        /* Now and then the first few change places, and one is missing. */
        int which = i < 8 && frame % 7 == 0 ? 7 - i : i;
        if (i == SHAPES * 2 / 3) {
            draw_push(list, rect_inset(rect(0, 0, canvas.x, canvas.y), 30 + (float)(frame / 5 % 3)),
                      vec(20.3f, 11), number(seed, 0, 0.3f, 1.5f));
        }
        if (which != frame % (2 * SHAPES)) {
            draw_doodle(list, doodle_at(seed * SHAPES + which, canvas, frame));
        }
    }
    draw_pop(list);
    doodle_bitmap(list, doodle_at(seed, canvas, frame));
}
