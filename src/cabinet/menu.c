/* The menu: a card for each game, with a live miniature and a button for each mode. */
#include "cabinet/prompt.h"
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "core/coins.h"
#include "sound/jingles.h"
#include "ui/backdrop.h"
#include "ui/buttons.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/text.h"

#define GAP 4
#define NAME_HEIGHT 22
#define BLURB_HEIGHT 14
#define WIDEST_CARD 216
#define NARROWEST_CARD 150
#define LOWEST_CARD 130
#define SCORES_WIDTH 64
#define MINIATURE_WIDTH 240
#define MINIATURE_HEIGHT 208

struct menu {
    int cursor;
    struct match miniatures[GAMES_MAX];
};

struct card {
    int game;
    int first_button;
    struct rect name, picture;
};

/* The cards of one page. After their buttons come that of the top tens, and any for the next page.
 */
struct cards {
    struct card items[GAMES_MAX];
    int count;
    int next_game; /* the first of the next page */
    int scores_button;
    struct buttons buttons;
    struct rect blurb, foot;
};

static void lay_out_card(const struct core *core, struct cards *cards, struct card *card,
                         struct rect cell)
{
    const struct game *game = games_at(card->game);
    float target = touch_target(core->viewport.canvas);
    float width = fminf(cell.w - GAP, WIDEST_CARD);
    struct rect room =
        rect(cell.x + 2 * GAP, 0, cell.w - 4 * GAP, cell.h - NAME_HEIGHT - target - GAP);
    struct rect picture = layout_fit(&core->viewport, vec(MINIATURE_WIDTH, MINIATURE_HEIGHT), room);
    float top = cell.y + floorf((room.h - picture.h) / 2);
    float left = floorf(cell.x + (cell.w - width) / 2);
    float button = floorf(width / (float)game->mode_count);
    card->name = rect(left, top, width, NAME_HEIGHT - GAP);
    card->picture = rect(picture.x, top + NAME_HEIGHT, picture.w, picture.h);
    card->first_button = cards->buttons.count;
    for (int mode = 0; mode < game->mode_count; mode++) {
        buttons_add(&cards->buttons,
                    rect(left + button * (float)mode, card->picture.y + floorf(picture.h) + GAP,
                         button, target),
                    game->ramp, word(game->modes[mode].name));
    }
}

/* Deals the page that holds the game `wanted`. Returns whether there are other pages. */
static bool deal(const struct core *core, int wanted, int per_page, struct cards *cards)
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
    cards->count = min_int(per_page, count - first);
    for (int i = 0; i < cards->count; i++) {
        cards->items[i].game = shown[first + i];
    }
    cards->next_game = shown[first + per_page < count ? first + per_page : 0];
    return count > per_page;
}

static void lay_out(const struct core *core, const struct selection *selection, struct cards *cards)
{
    struct vec canvas = core->viewport.canvas;
    float target = touch_target(canvas);
    cards->buttons.count = 0;
    cards->foot = rect(GAP, canvas.y - target - 2, canvas.x - 2 * GAP, target);
    cards->blurb = rect(GAP, cards->foot.y - BLURB_HEIGHT, cards->foot.w, BLURB_HEIGHT);
    bool across = canvas.x > canvas.y;
    float room = across ? canvas.x : cards->blurb.y - 2;
    int per_page = max_int((int)(room / (across ? NARROWEST_CARD : LOWEST_CARD)), 2);
    bool more = deal(core, selection->game, per_page, cards);
    float share = floorf(room / (float)cards->count);
    for (int i = 0; i < cards->count; i++) {
        lay_out_card(core, cards, &cards->items[i],
                     across ? rect(share * (float)i, 2, share, cards->blurb.y - 2)
                            : rect(0, 2 + share * (float)i, canvas.x, share));
    }
    cards->scores_button = cards->buttons.count;
    cards->foot.w -= more ? target : 0;
    struct rect button =
        rect(GAP + cards->foot.w - SCORES_WIDTH, cards->foot.y, SCORES_WIDTH, target);
    buttons_add(&cards->buttons, button, RAMP_PURPLE, word(WORD_TOP_TEN));
    if (more) {
        buttons_add(&cards->buttons, rect(button.x + button.w, button.y, target, target), RAMP_BLUE,
                    SIGN_RIGHT);
    }
}

static const struct card *card_of(const struct cards *cards, int button)
{
    const struct card *card = &cards->items[cards->count - 1];
    while (card->first_button > button) {
        card--;
    }
    return card;
}

static void start_miniature(struct menu *menu, struct shared *shared, int game, int mode)
{
    playback_start_demo(
        &shared->playback, &menu->miniatures[game], game,
        (struct game_setup){.mode = mode, .width = MINIATURE_WIDTH, .height = MINIATURE_HEIGHT});
}

static void follow_cursor(struct menu *menu, struct shared *shared, const struct cards *cards)
{
    struct selection *selection = &shared->selection;
    const struct card *card = card_of(cards, menu->cursor);
    selection->game = card->game;
    selection->mode = menu->cursor - card->first_button;
    if (menu->miniatures[card->game].setup.mode != selection->mode) {
        start_miniature(menu, shared, card->game, selection->mode);
    }
}

/* The cursor is where the last players left it, unless that game has been hidden since. */
static void menu_open(void *state, struct core *core, struct shared *shared)
{
    struct menu *menu = state;
    const struct selection *selection = &shared->selection;
    struct cards cards;
    lay_out(core, selection, &cards);
    menu->cursor = 0;
    for (int i = 0; i < cards.count; i++) {
        const struct card *card = &cards.items[i];
        bool chosen = card->game == selection->game;
        start_miniature(menu, shared, card->game, chosen ? selection->mode : 0);
        menu->cursor = chosen ? card->first_button + selection->mode : menu->cursor;
    }
    follow_cursor(menu, shared, &cards);
    cue_effect(&core->cues, &BLIP_CHOOSE, 0);
}

/* A tap on a picture moves the cursor to its card, or chooses if the cursor is there already. */
static int pick(struct menu *menu, struct core *core, int game, const struct cards *cards)
{
    for (int i = 0; i < cards->count; i++) {
        const struct card *card = &cards->items[i];
        if (nav_tapped(&core->nav, card->picture)) {
            bool there = card->game == game && menu->cursor < cards->scores_button;
            menu->cursor = there ? menu->cursor : card->first_button;
            return there ? menu->cursor : NO_BUTTON;
        }
    }
    return buttons_pick(&cards->buttons, &menu->cursor, &core->nav, &core->cues);
}

static enum screen_id choose_mode(struct core *core, struct shared *shared)
{
    struct selection *selection = &shared->selection;
    selection->champions = 0;
    selection->seat = core->nav.choose ? core->nav.seat : 0;
    if (!coins_may_start(core, 1)) {
        cue_effect(&core->cues, &BLIP_REFUSE, 0);
        return SCREEN_SAME;
    }
    if (games_at(selection->game)->modes[selection->mode].rivals) {
        return SCREEN_LOBBY;
    }
    session_begin(&shared->session, core, selection->game,
                  scene_setup(core, selection->game, selection->mode, 1u << selection->seat));
    coins_charge(core, 1u << selection->seat, 0);
    return SCREEN_PLAY;
}

static void run_miniatures(struct menu *menu, struct shared *shared, const struct cards *cards)
{
    for (int i = 0; i < cards->count; i++) {
        struct match *miniature = &menu->miniatures[cards->items[i].game];
        if (miniature->game) {
            match_tick_bots(miniature, &(struct cues){0});
        }
        if (!miniature->game || miniature->summary.result) {
            start_miniature(menu, shared, cards->items[i].game, miniature->setup.mode);
        }
    }
}

static enum screen_id menu_tick(void *state, struct core *core, struct shared *shared)
{
    struct menu *menu = state;
    struct selection *selection = &shared->selection;
    struct cards cards;
    lay_out(core, selection, &cards);
    run_miniatures(menu, shared, &cards);
    core->cues.music = &MUSIC_MENU;
    int chosen = pick(menu, core, selection->game, &cards);
    if (menu->cursor < cards.scores_button) {
        follow_cursor(menu, shared, &cards);
    }
    if (chosen > cards.scores_button) {
        *selection = (struct selection){.game = cards.next_game};
        return SCREEN_MENU;
    }
    if (chosen == cards.scores_button) {
        selection->table = (selection->game * GAME_MODES + selection->mode) * SCORE_CLASSES;
        selection->rank = BEST_PLAYER;
        return SCREEN_TOP_TENS;
    }
    return chosen == NO_BUTTON ? SCREEN_SAME : choose_mode(core, shared);
}

/* All names are lettered alike: large only if the longest fits. */
static int name_size(const struct cards *cards)
{
    struct text_style style = {.size = 2};
    for (int i = 0; i < cards->count; i++) {
        const struct card *card = &cards->items[i];
        style = text_shrunk(word(games_at(card->game)->name), card->name.w, style);
    }
    return style.size;
}

static void draw_card(const struct menu *menu, const struct core *core, const struct card *card,
                      int size, bool lit, struct draw_list *list)
{
    const struct game *game = games_at(card->game);
    logo_draw(list, word(game->name), card->name, lit ? game->ramp : RAMP_GREY, size,
              lit ? core->tick : 0);
    panel_frame(list, card->picture, lit ? game->ramp : RAMP_GREY);
    draw_rect(list, card->picture, INK);
    if (menu->miniatures[card->game].game) {
        match_draw(&menu->miniatures[card->game], card->picture, false, list);
    }
}

static void menu_draw(const void *state, const struct core *core, const struct shared *shared,
                      struct draw_list *list)
{
    const struct menu *menu = state;
    const struct selection *selection = &shared->selection;
    struct cards cards;
    lay_out(core, selection, &cards);
    bool on_card = menu->cursor < cards.scores_button;
    backdrop_draw(list, RAMP_PURPLE, 0);
    for (int i = 0; i < cards.count; i++) {
        draw_card(menu, core, &cards.items[i], name_size(&cards),
                  cards.items[i].game == selection->game && on_card, list);
    }
    buttons_draw(list, &cards.buttons, menu->cursor, core->tick);
    enum word blurb = on_card ? games_at(selection->game)->modes[selection->mode].blurb
                      : menu->cursor == cards.scores_button ? WORD_SCORES_BLURB
                                                            : WORD_MORE_GAMES;
    text_line(list, word(blurb), cards.blurb, text_bold(WHITE, ALIGN_CENTRE));
    struct rect foot = cards.foot;
    float side = fmaxf(SCORES_WIDTH, fminf(90, (foot.w - 104) / 2));
    prompt_draw_credits(core, rect(foot.x, foot.y, side, foot.h), ALIGN_LEFT, RAMP_PURPLE, list);
    prompt_draw_call(core, prompt_next_step(core),
                     rect(foot.x + side, foot.y, foot.w - 2 * side, foot.h), 2, list);
}

const struct screen MENU_SCREEN = {
    .name = "menu",
    .state_bytes = sizeof(struct menu),
    .open = menu_open,
    .tick = menu_tick,
    .draw = menu_draw,
    .idle_factor = 1,
    .when_idle = SCREEN_ATTRACT,
    .takes_long_press = true,
};
