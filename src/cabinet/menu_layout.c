#include "cabinet/menu_layout.h"

#include "cabinet/layout.h"
#include "cabinet/reach.h"
#include "core/languages.h"

#define GAP 4
#define NAME_HEIGHT 22
#define LOW_NAME_HEIGHT 12
#define BLURB_HEIGHT 14
#define WIDEST_CARD 216
#define NARROWEST_CARD 150
#define LOWEST_CARD 130
#define SCORES_WIDTH 64
#define WIDEST_LANGUAGE 80

static void add(struct menu_layout *layout, struct rect area, enum ramp ramp, const char *label,
                struct choice choice)
{
    layout->choices[layout->buttons.count] = choice;
    buttons_add(&layout->buttons, area, ramp, label);
}

static void add_modes(const struct core *core, struct menu_layout *layout, struct card *card,
                      struct rect row)
{
    const struct game *game = games_at(card->game);
    int count = 0;
    for (int mode = 0; mode < game->mode_count; mode++) {
        count += core_shows_mode(core, card->game, mode);
    }
    row.w = floorf(row.w / (float)max_int(count, 1));
    card->first_button = layout->buttons.count;
    for (int mode = 0; mode < game->mode_count; mode++) {
        if (core_shows_mode(core, card->game, mode)) {
            add(layout, row, game->ramp, word(core->language, game->modes[mode].name),
                (struct choice){CHOICE_MODE, card->game, .mode = mode});
            row.x += row.w;
        }
    }
}

static struct rect fit_picture(const struct core *core, struct rect room)
{
    return layout_fit(&core->viewport, vec(MINIATURE_WIDTH, MINIATURE_HEIGHT), room);
}

static void lay_out_card(const struct core *core, struct menu_layout *layout, struct card *card,
                         struct rect cell)
{
    float target = touch_target(core->viewport.canvas);
    float width = fminf(cell.w - GAP, WIDEST_CARD);
    struct rect room =
        rect(cell.x + 2 * GAP, 0, cell.w - 4 * GAP, cell.h - NAME_HEIGHT - target - GAP);
    struct rect picture = fit_picture(core, room);
    float top = cell.y + floorf((room.h - picture.h) / 2);
    float left = floorf(cell.x + (cell.w - width) / 2);
    card->name = rect(left, top, width, NAME_HEIGHT - GAP);
    card->picture = rect(picture.x, top + NAME_HEIGHT, picture.w, picture.h);
    add_modes(core, layout, card,
              rect(left, card->picture.y + floorf(picture.h) + GAP, width, target));
}

/* The pictures side by side at the top, and each game's name and buttons in a row of `rows`. */
static void lay_out_low_card(const struct core *core, struct menu_layout *layout, int index,
                             struct rect rows)
{
    struct card *card = &layout->cards[index];
    float target = touch_target(core->viewport.canvas);
    float count = (float)layout->card_count;
    float share = floorf(rows.w / count);
    float pitch = fminf(floorf(rows.h / count), target + NAME_HEIGHT + GAP);
    float top = rows.y + rows.h - pitch * (count - (float)index);
    card->picture = fit_picture(
        core, rect_inset(rect(share * (float)index, 0, share, reach_area(core).y), 2 * GAP));
    card->name = rect(GAP, top, rows.w - 2 * GAP, fmaxf(pitch - target - 2, LOW_NAME_HEIGHT));
    add_modes(core, layout, card, rect(GAP, top + pitch - target, card->name.w, target));
}

/* Deals the page that holds `wanted`. Returns the first game of the next page, or -1 with no other.
 */
static int deal(const struct core *core, int wanted, int per_page, struct menu_layout *layout)
{
    int shown[GAMES_MAX] = {0};
    int count = 0;
    int first = 0;
    for (int game = 0; game < games_count(); game++) {
        if (core_shows_game(core, game)) {
            first = game == wanted ? count / per_page * per_page : first;
            shown[count++] = game;
        }
    }
    layout->card_count = min_int(per_page, count - first);
    for (int i = 0; i < layout->card_count; i++) {
        layout->cards[i].game = shown[first + i];
    }
    return count > per_page ? shown[first + per_page < count ? first + per_page : 0] : -1;
}

/* Takes the contest's button off the top of `room`. */
static void add_contest(const struct core *core, struct menu_layout *layout, struct rect *room)
{
    const struct contest *contest = &core->records.contest;
    float target = touch_target(core->viewport.canvas);
    float width = fminf(room->w - 2 * GAP, WIDEST_CARD);
    if (contest->running) {
        add(layout, rect(floorf((room->w - width) / 2), room->y, width, target), RAMP_YELLOW,
            word(core->language, WORD_ENTER_CONTEST),
            (struct choice){CHOICE_CONTEST, contest->table.game, .mode = contest->table.mode});
        room->y += target;
        room->h -= target;
    }
}

/* Each has its own place, where the cabinet's language stands while it is spoken. */
static void add_languages(const struct core *core, struct menu_layout *layout, struct rect row)
{
    int count = languages_count(core);
    float width = fminf(floorf(row.w / (float)max_int(count - 1, 1)), WIDEST_LANGUAGE);
    float left = floorf(row.x + (row.w - width * (float)(count - 1)) / 2);
    for (int place = 1; place < count; place++) {
        int index = place == core->language_choice % count ? 0 : place;
        add(layout, rect(left + width * (float)(place - 1), row.y, width, row.h), RAMP_CYAN,
            word(languages_at(core, index), WORD_LANGUAGE_NAME),
            (struct choice){CHOICE_LANGUAGE, .language = index});
    }
}

void menu_lay_out(const struct core *core, int game, struct menu_layout *layout)
{
    struct vec canvas = core->viewport.canvas;
    float target = touch_target(canvas);
    layout->buttons.count = 0;
    layout->foot = rect(GAP, canvas.y - target - 2, canvas.x - 2 * GAP, target);
    layout->blurb = rect(GAP, layout->foot.y - BLURB_HEIGHT, layout->foot.w, BLURB_HEIGHT);
    struct rect languages =
        rect(GAP, reach_area(core).y + 2, layout->foot.w, languages_count(core) > 1 ? target : 0);
    struct rect room = rect(0, languages.y + languages.h, canvas.x, 0);
    room.h = layout->blurb.y - room.y;
    add_contest(core, layout, &room);
    bool across = canvas.x > canvas.y;
    int next =
        deal(core, game, max_int((int)(across ? room.w / NARROWEST_CARD : room.h / LOWEST_CARD), 2),
             layout);
    float share = floorf((across ? room.w : room.h) / (float)layout->card_count);
    for (int i = 0; i < layout->card_count; i++) {
        float along = share * (float)i;
        if (reach_is_low(core)) {
            lay_out_low_card(core, layout, i, room);
        } else {
            lay_out_card(core, layout, &layout->cards[i],
                         across ? rect(along, room.y, share, room.h)
                                : rect(0, room.y + along, room.w, share));
        }
    }
    add_languages(core, layout, languages);
    layout->foot.w -= next >= 0 ? target : 0;
    struct rect button =
        rect(GAP + layout->foot.w - SCORES_WIDTH, layout->foot.y, SCORES_WIDTH, target);
    add(layout, button, RAMP_PURPLE, word(core->language, WORD_TOP_TEN),
        (struct choice){.kind = CHOICE_TOP_TENS});
    if (next >= 0) {
        add(layout, rect(button.x + button.w, button.y, target, target), RAMP_BLUE, SIGN_RIGHT,
            (struct choice){CHOICE_NEXT_PAGE, .game = next});
    }
}
