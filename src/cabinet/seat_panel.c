#include "cabinet/seat_panel.h"

#include "ui/panel.h"
#include "ui/text.h"

#define MOST_HEARTS 3
#define ROOMY_HEIGHT 40
#define FIGURE_SIZE 16
#define BADGE_PITCH 19
#define BADGES_GAP 7 /* or a badge's count would read as the score's last digit */
#define LEAST_BADGE_PITCH 8
/* What the name, the lives and the score need; width beyond it goes to pictures. */
#define TEXT_WIDTH 56
#define ROOMY_TEXT_WIDTH 48 /* six digits */
#define STARS_WIDTH (ROUNDS_TO_WIN * LINE_HEIGHT)

static void draw_lives(int lives, struct rect area, struct draw_list *list)
{
    static const char HEARTS[] = SIGN_HEART SIGN_HEART SIGN_HEART;
    struct text_style style = text_bright(RAMP_RED, ALIGN_RIGHT, 1);
    if (lives > MOST_HEARTS) {
        text_linef(list, area, style, SIGN_HEART "%d", lives);
    } else {
        text_linef(list, area, style, "%.*s", lives * (int)(sizeof SIGN_HEART - 1), HEARTS);
    }
}

/* A score, or in a mode without scores a star for each round that it takes to win. */
static void draw_score(const struct match *match, int seat, struct rect area,
                       struct draw_list *list)
{
    const struct game_player *player = &match->summary.players[seat];
    if (match->mode->scored) {
        text_linef(list, area, text_bold(WHITE, ALIGN_RIGHT), "%d", player->score);
        return;
    }
    for (int star = 0; star < ROUNDS_TO_WIN; star++) {
        float indent = (float)((ROUNDS_TO_WIN - 1 - star) * LINE_HEIGHT);
        struct text_style style = star < player->score
                                      ? text_bright(RAMP_YELLOW, ALIGN_RIGHT, 1)
                                      : text_bold(shade(RAMP_GREY, 1), ALIGN_RIGHT);
        text_line(list, SIGN_STAR, rect(area.x, area.y, area.w - indent, area.h), style);
    }
}

/* From the left of `area`, closer together if there are many. */
static void draw_badges(const struct match *match, int seat, struct rect area,
                        struct draw_list *list)
{
    const struct game_badge *badges = match->summary.players[seat].badges;
    int count = 0;
    for (int i = 0; i < GAME_BADGES; i++) {
        count += badges[i].count > 0;
    }
    float pitch = fminf(BADGE_PITCH, floorf((area.w - FIGURE_SIZE) / (float)max_int(count - 1, 1)));
    struct vec at = vec(area.x + 8, floorf(rect_centre(area).y));
    for (int i = 0; i < GAME_BADGES && pitch >= LEAST_BADGE_PITCH; i++) {
        if (badges[i].count == 0) {
            continue;
        }
        match->game->figure(badges[i].figure, seat, at, 0, list);
        if (badges[i].count > 1) {
            struct text_style style = {FONT_SMALL, .colour = WHITE};
            draw_rect(list, rect(at.x - 8, at.y, 7, 9), INK);
            draw_textf(list, vec(at.x - 7, at.y + 1), style, "%d", min_int(badges[i].count, 9));
        }
        at.x += pitch;
    }
}

static void draw_name(const struct game_player *player, int seat, struct rect line,
                      struct draw_list *list)
{
    struct text_style style = text_bright(seat_ramp(seat), ALIGN_LEFT, 1);
    if (player->computer) {
        text_line(list, word(list->language, WORD_BOT), line, style);
    } else if (player->multiplier > 1) {
        text_linef(list, line, style, "%d%s" SIGN_TIMES "%d", seat + 1,
                   word(list->language, WORD_PLAYER_INITIAL), player->multiplier);
    } else {
        text_linef(list, line, style, "%d%s", seat + 1, word(list->language, WORD_PLAYER_INITIAL));
    }
}

static void draw_player(const struct match *match, int seat, struct rect inside,
                        struct draw_list *list)
{
    const struct game_player *player = &match->summary.players[seat];
    struct rect text = rect(inside.x, inside.y, inside.w, FONT_HEIGHT);
    bool roomy = inside.h > 2 * LINE_HEIGHT;
    float needed = !match->mode->scored ? STARS_WIDTH : roomy ? ROOMY_TEXT_WIDTH : TEXT_WIDTH;
    if (inside.w >= needed + FIGURE_SIZE + 2) {
        match->game->figure(0, seat, vec(inside.x + 8, inside.y + 9), 0, list);
        text.x += FIGURE_SIZE + 2;
        text.w -= FIGURE_SIZE + 2;
    }
    float spare = text.w - TEXT_WIDTH - BADGES_GAP;
    if (roomy) {
        draw_badges(match, seat, rect(inside.x, inside.y + inside.h - 18, inside.w, 18), list);
    } else if (spare >= 2 * FIGURE_SIZE) {
        text.w = TEXT_WIDTH;
        draw_badges(match, seat, rect(text.x + TEXT_WIDTH + BADGES_GAP, inside.y, spare, inside.h),
                    list);
    }
    struct rect name = text;
    if (!match->mode->rivals) {
        draw_lives(player->lives, text, list);
        name.w -= 8 * MOST_HEARTS;
    }
    draw_name(player, seat, name, list);
    text.y += roomy ? LINE_HEIGHT + 1 : FONT_HEIGHT + 1;
    draw_score(match, seat, text, list);
}

static void draw_invitation(const struct hud *hud, const struct match *match, int seat,
                            struct rect inside, struct draw_list *list)
{
    enum ramp ramp = seat_ramp(seat);

    if (inside.h > 2 * LINE_HEIGHT) {
        match->game->figure(0, seat, vec(floorf(rect_centre(inside).x), inside.y + 9), 0, list);
        inside = rect(inside.x, inside.y + 19, inside.w, inside.h - 19);
    }
    colour pulse = colour_mix(shade(ramp, 2), shade(ramp, 3), panel_pulse(hud->tick));
    text_block(list, word(list->language, hud->invitation), inside,
               text_small(pulse, ALIGN_CENTRE));
}

void seat_panel_draw(const struct hud *hud, const struct match *match, int seat, struct rect area,
                     struct draw_list *list)
{
    const struct game_player *player = &match->summary.players[seat];
    bool invited = hud->invitation && seat_in(hud->open_seats, seat);
    if (!player->in_game && !invited) {
        return;
    }
    struct rect inside = rect(area.x + 2, area.y + 1, area.w - 4, area.h - 2);
    enum ramp ramp = invited ? RAMP_GREY : player->team ? team_ramp(player->team) : seat_ramp(seat);
    if (area.h >= ROOMY_HEIGHT) {
        panel_draw(list, area, ramp);
        inside = rect_inset(area, 4);
    } else {
        panel_gradient(list, rect(area.x + 1, area.y, area.w - 2, area.h - 1),
                       colour_mix(INK, shade(ramp, 0), 0.35f), shade(ramp, 0), 6);
        draw_rect(list, rect(area.x + 1, area.y + area.h - 1, area.w - 2, 1), shade(ramp, 1));
    }
    /* A player who is out sees their score and the invitation by turns. */
    if (invited && (!player->in_game || hud->tick / TICKS_OF_SECONDS(2) % 2)) {
        draw_invitation(hud, match, seat, inside, list);
    } else {
        draw_player(match, seat, inside, list);
    }
}
