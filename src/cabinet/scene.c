#include "cabinet/scene.h"

#include "cabinet/hints.h"
#include "cabinet/hud.h"
#include "cabinet/prompt.h"
#include "cabinet/reach.h"
#include "cabinet/standing.h"
#include "ui/backdrop.h"
#include "ui/icons.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/text.h"

#define CAPTION_WIDTH 136
#define CAPTION_HEIGHT 18
#define WINDOW_WIDTH 184
#define MUTE_NOTE_TICKS TICKS_OF_SECONDS(2)

struct game_setup scene_setup(const struct core *core, int game, int mode, unsigned seats)
{
    bool touch = seats && core->input.touchscreen;
    const struct game *chosen = games_at(game);
    struct rect space =
        layout_of(&core->viewport, chosen, &chosen->modes[mode], vec(0, 0), touch).space;
    struct vec size = chosen->field.x > 0 ? chosen->field : vec(space.w, space.h);
    return (struct game_setup){
        .mode = mode,
        .seats = seats,
        .lives = core_setting(core, SETTING_LIVES),
        .difficulty = (enum difficulty)core_setting(core, SETTING_DIFFICULTY),
        .width = (int)size.x,
        .height = (int)size.y,
    };
}

struct layout scene_layout(const struct core *core, const struct match *match, bool touch)
{
    struct layout layout =
        layout_of(&core->viewport, match->game, match->mode,
                  vec((float)match->setup.width, (float)match->setup.height), touch);
    layout_adapt_touch(&layout, reach_area(core), core_setting(core, SETTING_TOUCH_MIRROR));
    return layout;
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
        logo_draw(list, word(list->language, match->game->name), rect_inset(layout->marquee, 4),
                  match->game->ramp, 3, 0);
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

void scene_draw_playback(const struct core *core, const struct playback *playback,
                         struct draw_list *list)
{
    const struct match *match = &playback->match;
    struct layout layout = scene_layout(core, match, false);
    struct hud hud = {.note = playback->replaying ? WORD_REPLAY : WORD_DEMO, .tick = core->tick};
    draw_surround(match, &layout, list);
    match_draw(match, layout.field, false, list);
    hud_draw(&hud, match, &layout, list);
    if (!playback->replaying) {
        return;
    }
    struct rect caption = rect(floorf(rect_centre(layout.field).x) - CAPTION_WIDTH / 2.0f,
                               layout.field.y, CAPTION_WIDTH, CAPTION_HEIGHT);
    panel_draw(list, caption, RAMP_YELLOW);
    icon_draw(list, ICON_CROWN, vec(caption.x + 12, caption.y + 8),
              (struct sprite_style){.ramp = RAMP_YELLOW});
    text_linef(list, rect(caption.x + 22, caption.y + 1, caption.w - 26, caption.h),
               text_bright(RAMP_YELLOW, ALIGN_CENTRE, 1), "%s %d", playback->score.initials,
               playback->score.points);
}

static enum word mute_note(const struct core *core)
{
    const struct mutes *mutes = &core->mutes;
    return core->tick < mutes->noted_tick + MUTE_NOTE_TICKS ? mutes->note : WORD_NONE;
}

void scene_draw_session(const struct core *core, const struct session *session, bool live,
                        struct draw_list *list)
{
    const struct match *match = &session->match;
    struct layout layout = scene_layout(core, match, core->input.touchscreen);
    struct hud hud = {.best = standing_table(core, session_table(session)).entries[0].points,
                      .note = mute_note(core),
                      .open_seats = session_open_seats(session) &
                                    (reach_is_touch_only(core) ? 1u << session->touch_seat : ~0u),
                      .turn_seconds =
                          (session->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND,
                      .tick = core->tick};
    if (live && !match->summary.decided) {
        hud.invitation = prompt_invitation(core, 1);
    }
    draw_surround(match, &layout, list);
    match_draw(match, layout.field, live, list);
    hud_draw(&hud, match, &layout, list);
    if (live) {
        draw_hints(match, &layout, core->tick, list);
        touch_controls_draw(&session->touch, &layout, match->mode,
                            seat_in(hud.open_seats, session->touch_seat), list);
    } else {
        draw_rect(list, layout.field, colour_fade(INK, 0.4f));
    }
}

struct rect scene_window(const struct core *core, const struct session *session, float height)
{
    struct layout layout = scene_layout(core, &session->match, core->input.touchscreen);
    struct rect window = rect_around(rect_centre(layout.field), WINDOW_WIDTH, height);
    struct rect reach = reach_area(core);
    if (reach.y > 0) {
        window.y = fminf(reach.y - WINDOW_HEADING_HEIGHT, reach.y + reach.h - height);
    }
    return rect(floorf(window.x), floorf(window.y), window.w, window.h);
}

struct rect scene_draw_window(const struct core *core, const struct session *session, float height,
                              enum word heading, enum ramp ramp, struct draw_list *list)
{
    struct rect window = scene_window(core, session, height);
    scene_draw_session(core, session, false, list);
    panel_draw(list, window, ramp);
    logo_draw(list, word(list->language, heading),
              rect(window.x + 4, window.y + 4, window.w - 8, WINDOW_HEADING_HEIGHT - 8), ramp, 2,
              core->screen_ticks);
    return rect(window.x + 4, window.y + WINDOW_HEADING_HEIGHT, window.w - 8,
                window.h - WINDOW_HEADING_HEIGHT - 4);
}
