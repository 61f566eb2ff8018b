/* A game's story, a picture and a line at a time; and its cast, who march on in groups. */
#include "base/trig.h"
#include "cabinet/attract_pages.h"
#include "ui/backdrop.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/text.h"

#define LOGO_HEIGHT 26
#define CAPTION_HEIGHT 40
#define WIPE_SECONDS 0.35f

#define CAST_ROWS 4
#define CAST_GROUP_TICKS TICKS_OF_SECONDS(4)
#define MARCH_SECONDS 0.6f
#define MARCH_GAP_TICKS TICKS_OF_MS(300)
#define WIDEST_CAST 300

int story_ticks(const struct game *game)
{
    return game->story_count * GAME_STORY_TICKS;
}

static int cast_groups(const struct game *game)
{
    return (game->cast_count + CAST_ROWS - 1) / CAST_ROWS;
}

/* The groups are as even as can be, and the smaller ones, whose rows are taller, come last. */
static int first_of_group(const struct game *game, int group)
{
    int groups = cast_groups(game);
    return group * (game->cast_count / groups) + min_int(group, game->cast_count % groups);
}

int cast_ticks(const struct game *game)
{
    return cast_groups(game) * CAST_GROUP_TICKS;
}

void story_draw(const struct core *core, const struct game *game, struct rect area, int ticks,
                struct draw_list *list)
{
    int page = ticks / GAME_STORY_TICKS;
    ticks %= GAME_STORY_TICKS;
    float top = floorf((area.h - LOGO_HEIGHT - GAME_STORY_HEIGHT - CAPTION_HEIGHT - 12) / 2);
    struct rect picture = rect(floorf((area.w - GAME_STORY_WIDTH) / 2), top + LOGO_HEIGHT + 4,
                               GAME_STORY_WIDTH, GAME_STORY_HEIGHT);
    struct rect caption =
        rect(picture.x - 3, picture.y + picture.h + 6, picture.w + 6, CAPTION_HEIGHT);
    backdrop_draw(list, game->ramp, core->tick);
    logo_draw(list, word(list->language, game->name), rect(4, top, area.w - 8, LOGO_HEIGHT - 4),
              game->ramp, 2, ticks);
    panel_frame(list, picture, game->ramp);
    draw_rect(list, picture, INK);
    draw_push(list, picture, vec(picture.x, picture.y), 1);
    game->illustrate(page, ticks, list);
    draw_blend(list, BLEND_NORMAL);
    draw_pop(list);
    float shut = floorf(picture.h / 2 *
                        clamp_float(1 - (float)min_int(ticks, GAME_STORY_TICKS - ticks) *
                                            TICK_SECONDS / WIPE_SECONDS,
                                    0, 1));
    draw_rect(list, rect(picture.x, picture.y, picture.w, shut), INK);
    draw_rect(list, rect(picture.x, picture.y + picture.h - shut, picture.w, shut), INK);
    panel_draw(list, caption, game->ramp);
    text_block(list, word(list->language, game->story[page]), rect_inset(caption, 5),
               text_small(WHITE, ALIGN_CENTRE));
}

/* It walks in from the right, and is named once it stands. */
static void draw_member(const struct game *game, const struct game_legend *member, struct rect row,
                        int ticks, struct draw_list *list)
{
    float left = clamp_float(1 - (float)ticks * TICK_SECONDS / MARCH_SECONDS, 0, 1);
    float room = floorf(fminf(row.h + 12, row.w / 3));
    float hop = 4 * left * fabsf(trig_sin((float)ticks / 3));
    draw_push(list, rect_inset(row, -2),
              vec(row.x + floorf(room / 2) + left * left * row.w, floorf(rect_centre(row).y) - hop),
              2);
    game->figure(member->figure, 0, vec(0, 0), ticks, list);
    draw_blend(list, BLEND_NORMAL);
    draw_pop(list);
    if (left > 0) {
        return;
    }
    struct rect line =
        rect(row.x + room, floorf(rect_centre(row).y) - 15, row.w - room, LINE_HEIGHT);
    line.y += text_height(word(list->language, member->note), line.w) > LINE_HEIGHT ? 0 : 4;
    text_line(list, word(list->language, member->name), rect(line.x, line.y, line.w - 44, line.h),
              text_bright(RAMP_YELLOW, ALIGN_LEFT, 1));
    if (member->points) {
        text_linef(list, line, text_small(shade(RAMP_CYAN, 3), ALIGN_RIGHT), "%d", member->points);
    }
    text_paragraph(list, word(list->language, member->note),
                   rect(line.x, line.y + LINE_HEIGHT + 1, line.w, 2 * LINE_HEIGHT),
                   text_small(WHITE, ALIGN_LEFT));
}

void cast_draw(const struct core *core, const struct game *game, struct rect area, int ticks,
               struct draw_list *list)
{
    int first = first_of_group(game, ticks / CAST_GROUP_TICKS);
    int rows = first_of_group(game, ticks / CAST_GROUP_TICKS + 1) - first;
    float height = fminf(area.h - LOGO_HEIGHT - 12, CAST_ROWS * 48);
    float pitch = floorf(height / (float)rows);
    float width = fminf(area.w - 8, WIDEST_CAST);
    float top = floorf((area.h - LOGO_HEIGHT - height - 8) / 2);
    struct rect card = rect(floorf((area.w - width) / 2), top + LOGO_HEIGHT, width, height + 8);
    backdrop_draw(list, RAMP_PURPLE, core->tick);
    logo_draw(list, word(list->language, WORD_CAST), rect(4, top, area.w - 8, LOGO_HEIGHT - 4),
              game->ramp, 2, ticks);
    panel_draw(list, card, game->ramp);
    for (int i = 0; i < rows; i++) {
        struct rect row = rect(card.x + 5, card.y + 4 + pitch * (float)i, card.w - 12, pitch);
        draw_member(game, &game->cast[first + i], row,
                    max_int(ticks % CAST_GROUP_TICKS - i * MARCH_GAP_TICKS, 0), list);
    }
}
