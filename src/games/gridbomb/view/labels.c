/* Name tags, and the points and names that pop up. They keep off the banner and each other. */
#include <stdio.h>

#include "games/gridbomb/view/layers.h"
#include "games/kit/label_layout.h"

#define LINE_BYTES 96
#define MARGIN 2

struct page {
    struct draw_list *list;
    struct label_layout layout;
};

void gb_draw_outlined(const char *text, struct vec at, struct text_style style,
                      struct draw_list *list)
{
    struct text_style outline = {
        .font = style.font, .align = style.align, .size = style.size, .colour = INK, .echo = true};
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            draw_text(list, text, shifted(at, (float)x, (float)y), outline);
        }
    }
    draw_text(list, text, at, style);
}

/* Text that has no room is left out. Numbers are bold. */
static void view_label(struct page *page, const char *text, struct vec at, enum ramp ramp)
{
    bool bold = text[0] <= '9';
    struct text_style style = {
        .font = bold ? FONT_BOLD : FONT_SMALL, .colour = WHITE, .lower = shade(ramp, bold ? 2 : 3)};
    struct rect area = font_bounds(text, at, style);
    area.x = floorf(at.x - area.w / 2);
    if (label_place(&page->layout, &area)) {
        gb_draw_outlined(text, vec(area.x, area.y), style, page->list);
    }
}

/* A battle is crowded, so only its rare items are named. */
static void view_pop_up(const struct world *world, const struct effect *effect, struct page *page)
{
    char text[LINE_BYTES];
    float left = 1 - progress(effect->age, EFFECT_TICKS / 3);
    struct vec at = shifted(canvas_of(effect->at), 0, 8 * left * left - 24);
    if (effect->kind == EFFECT_POINTS) {
        snprintf(text, sizeof text, "%d", effect->value);
        view_label(page, text, at, RAMP_YELLOW);
    } else if (effect->kind == EFFECT_CHAIN) {
        snprintf(text, sizeof text, "%s" SIGN_TIMES "%d", word(page->list->language, WORD_GB_CHAIN),
                 effect->value);
        view_label(page, text, shifted(at, 0, 12), RAMP_PURPLE);
    } else if (effect->kind == EFFECT_STREAK) {
        snprintf(text, sizeof text, "%s " SIGN_TIMES "%d",
                 word(page->list->language, WORD_GB_BONUS), effect->value);
        view_label(page, text, at, RAMP_CYAN);
    } else if (effect->kind == EFFECT_CURSE) {
        view_label(
            page, word(page->list->language, WORD_GB_CURSE_REVERSE + effect->value - CURSE_REVERSE),
            at, RAMP_PURPLE);
    } else if (effect->kind == EFFECT_GULP || effect->kind == EFFECT_SECRET) {
        view_label(
            page,
            word(page->list->language, effect->kind == EFFECT_GULP ? WORD_GB_GULP : WORD_GB_SECRET),
            at, RAMP_PURPLE);
    } else if (effect->kind == EFFECT_PICKUP && effect->age < EFFECT_TICKS * 2 / 3 &&
               (world->mode != MODE_BATTLE || effect->value >= ITEM_KICK)) {
        view_label(page, word(page->list->language, WORD_GB_ITEM_BOMB + effect->value - ITEM_BOMB),
                   at, RAMP_CYAN);
    }
}

static void view_name_tag(const struct player *player, int seat, struct page *page)
{
    char text[LINE_BYTES];
    snprintf(text, sizeof text, "%d%s", seat + 1, word(page->list->language, WORD_GB_PLAYER_TAG));
    view_label(page, player->computer ? word(page->list->language, WORD_GB_COMPUTER_TAG) : text,
               shifted(canvas_of(player->at), 0, player->home.y > 1 ? -25 : 10),
               player->computer ? RAMP_GREY : seat_ramp(seat));
}

/* A speech bubble, on the side of the player that has more room. */
static void view_prompt(const struct player *player, enum word prompt, struct page *page)
{
    struct text_style style = {.font = FONT_SMALL, .align = ALIGN_CENTRE, .colour = INK};
    struct vec at = canvas_of(player->at);
    float down = at.y < FIELD_HEIGHT / 2.0f ? 1 : -1;
    struct rect bubble = rect_around(
        vec(floorf(at.x), floorf(at.y) + down * 44),
        font_bounds(word(page->list->language, prompt), at, style).w + 6, FONT_HEIGHT + 4);
    if (label_place(&page->layout, &bubble)) {
        float y = rect_centre(bubble).y;
        draw_rect(page->list, rect_inset(bubble, -1), INK);
        draw_polygon(page->list,
                     (struct vec[]){{at.x - 4, y}, {at.x + 4, y}, {at.x, y - down * 16}}, 3, WHITE);
        draw_rect(page->list, bubble, WHITE);
        draw_text(page->list, word(page->list->language, prompt),
                  vec(rect_centre(bubble).x, bubble.y + 2), style);
    }
}

void gb_view_labels(const struct world *world, struct rect banner, struct draw_list *list)
{
    struct page page = {list,
                        {.field = rect_inset(FIELD, MARGIN),
                         .gap = MARGIN,
                         .lines = 1,
                         .taken = {rect_inset(banner, MARGIN)},
                         .count = 1}};
    for (int seat = 0; seat < SEATS; seat++) {
        if (world->players[seat].life == LIFE_ALIVE && world->level_ticks < READY_TICKS) {
            view_name_tag(&world->players[seat], seat, &page);
        } else if (gb_prompt(world, seat) != WORD_NONE) {
            view_prompt(&world->players[seat], gb_prompt(world, seat), &page);
        }
    }
    for (int i = world->effects.count - 1; i >= 0; i--) {
        view_pop_up(world, &world->effects.pool[i], &page);
    }
}
