#include "cabinet/scene.h"

#include "cabinet/hints.h"
#include "cabinet/prompt.h"
#include "cabinet/turn.h"
#include "ui/backdrop.h"
#include "ui/logo.h"
#include "ui/panel.h"

#define WINDOW_WIDTH 184
#define MUTE_NOTE_TICKS TICKS_OF_SECONDS(2)

struct game_setup scene_setup(const struct cabinet *cabinet, int game, int mode, bool touch)
{
    const struct game *chosen = games_at(game);
    struct rect space =
        layout_of(&cabinet->viewport, chosen, &chosen->modes[mode], vec(0, 0), touch).space;
    struct vec size = chosen->field.x > 0 ? chosen->field : vec(space.w, space.h);
    return (struct game_setup){
        .mode = mode,
        .lives = setting(cabinet, SETTING_LIVES),
        .difficulty = (enum difficulty)setting(cabinet, SETTING_DIFFICULTY),
        .width = (int)size.x,
        .height = (int)size.y,
    };
}

struct layout scene_layout(const struct cabinet *cabinet, const struct match *match, bool touch)
{
    return layout_of(&cabinet->viewport, match->game, match->mode,
                     vec((float)match->setup.width, (float)match->setup.height), touch);
}

static void draw_surround(const struct match *match, const struct layout *layout,
                          struct draw_list *list)
{
    if (layout->field.w < list->canvas.x || layout->field.h < layout->space.h) {
        float top = layout->sides || layout->marquee.w > 0 ? 0 : layout->space.y;
        draw_push(list, rect(0, top, list->canvas.x, list->canvas.y - top), vec(0, 0), 1);
        backdrop_draw_around(list, RAMP_BLUE, layout->field);
        draw_pop(list);
    }
    if (layout->sides || layout->marquee.w > 0) {
        panel_frame(list, layout->field, RAMP_GREY);
    }
    if (layout->marquee.w > 0) {
        logo_draw(list, word(match->game->name), rect_inset(layout->marquee, 4), match->game->ramp,
                  3, 0);
    }
}

static void draw_hints(const struct match *match, const struct layout *layout, int64_t tick,
                       struct draw_list *list)
{
    for (int side = 0; side < 2; side++) {
        if (layout->hints[side].w > 0) {
            hints_draw(match->mode, side ? HINTS_BUTTONS : HINTS_STICK, layout->hints[side], tick,
                       list);
        }
    }
}

static int best_of(const struct cabinet *cabinet, struct table_key key)
{
    const struct score_table *table = scores_table(&cabinet->records.scores, key);
    return table->count > 0 ? table->entries[0].points : 0;
}

void scene_draw_show(const struct cabinet *cabinet, enum word aside, struct draw_list *list)
{
    const struct match *match = &cabinet->show.match;
    struct layout layout = scene_layout(cabinet, match, false);
    struct hud hud = {.aside = aside, .tick = cabinet->tick};
    draw_surround(match, &layout, list);
    match_draw(match, layout.field, false, list);
    hud_draw(&hud, match, &layout, list);
}

static enum word mute_note(const struct cabinet *cabinet)
{
    const struct mutes *mutes = &cabinet->mutes;
    return cabinet->tick < mutes->noted_tick + MUTE_NOTE_TICKS ? mutes->note : WORD_NONE;
}

void scene_draw_turn(const struct cabinet *cabinet, bool live, struct draw_list *list)
{
    const struct turn *turn = &cabinet->turn;
    const struct match *match = &turn->match;
    struct layout layout = scene_layout(cabinet, match, cabinet->input.touchscreen);
    struct hud hud = {.best = best_of(cabinet, turn_table(turn)),
                      .aside = mute_note(cabinet),
                      .tick = cabinet->tick};
    if (live) {
        hud.invitation = prompt_invitation(cabinet, 1);
    }
    draw_surround(match, &layout, list);
    match_draw(match, layout.field, live, list);
    hud_draw(&hud, match, &layout, list);
    if (live) {
        draw_hints(match, &layout, cabinet->tick, list);
        pads_draw(&turn->pads, &layout, match->mode,
                  !seat_in(match_people_alive(match), turn->touch_seat), list);
    } else {
        draw_rect(list, layout.field, colour_fade(INK, 0.4f));
    }
}

struct rect scene_window(const struct cabinet *cabinet, float height)
{
    struct layout layout = scene_layout(cabinet, &cabinet->turn.match, cabinet->input.touchscreen);
    struct rect window = rect_around(rect_centre(layout.field), WINDOW_WIDTH, height);
    return rect(floorf(window.x), floorf(window.y), window.w, window.h);
}

struct rect scene_draw_window(const struct cabinet *cabinet, float height, const char *heading,
                              enum ramp ramp, struct draw_list *list)
{
    struct rect window = scene_window(cabinet, height);
    scene_draw_turn(cabinet, false, list);
    panel_draw(list, window, ramp);
    logo_draw(list, heading,
              rect(window.x + 4, window.y + 4, window.w - 8, WINDOW_HEADING_HEIGHT - 8), ramp, 2,
              cabinet->screen_ticks);
    return rect(window.x + 4, window.y + WINDOW_HEADING_HEIGHT, window.w - 8,
                window.h - WINDOW_HEADING_HEIGHT - 4);
}
