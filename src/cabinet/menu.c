/* The menu: a card for each game, with a live miniature and a button for each mode. */
#include "cabinet/menu_layout.h"
#include "cabinet/prompt.h"
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "core/coins.h"
#include "core/languages.h"
#include "sound/jingles.h"
#include "ui/backdrop.h"
#include "ui/logo.h"
#include "ui/panel.h"
#include "ui/text.h"

struct menu {
    int cursor;
    struct match miniatures[GAMES_MAX];
};

static void start_miniature(struct menu *menu, struct shared *shared, int game, int mode)
{
    playback_start_demo(
        &shared->playback, &menu->miniatures[game], game,
        (struct game_setup){.mode = mode, .width = MINIATURE_WIDTH, .height = MINIATURE_HEIGHT});
}

static void follow_cursor(struct menu *menu, struct shared *shared,
                          const struct menu_layout *layout)
{
    struct choice choice = layout->choices[menu->cursor];
    if (choice.kind > CHOICE_CONTEST) {
        return;
    }
    shared->selection = (struct selection){
        .game = choice.game, .mode = choice.mode, .contest = choice.kind == CHOICE_CONTEST};
    if (menu->miniatures[choice.game].setup.mode != choice.mode) {
        start_miniature(menu, shared, choice.game, choice.mode);
    }
}

/* The cursor is where the last players left it, or on the first button: a contest's, if any. */
static void menu_open(void *state, struct core *core, struct shared *shared)
{
    struct menu *menu = state;
    const struct selection *selection = &shared->selection;
    struct menu_layout layout;
    menu_lay_out(core, selection->game, &layout);
    menu->cursor = 0;
    for (int i = 0; i < layout.buttons.count && !selection->contest; i++) {
        struct choice choice = layout.choices[i];
        if (choice.kind == CHOICE_MODE && choice.game == selection->game &&
            choice.mode <= selection->mode) {
            menu->cursor = i;
        }
    }
    for (const struct card *card = layout.cards; card < layout.cards + layout.card_count; card++) {
        struct choice lit = layout.choices[menu->cursor];
        start_miniature(menu, shared, card->game,
                        lit.game == card->game ? lit.mode
                                               : layout.choices[card->first_button].mode);
    }
    follow_cursor(menu, shared, &layout);
    cue_effect(&core->cues, &BLIP_CHOOSE, 0);
}

static bool is_on_card(const struct menu *menu, const struct menu_layout *layout,
                       const struct card *card)
{
    struct choice lit = layout->choices[min_int(menu->cursor, layout->buttons.count - 1)];
    return lit.kind <= CHOICE_CONTEST && lit.game == card->game;
}

/* A tap on a picture moves the cursor to its card, or chooses if the cursor is there already. */
static int pick(struct menu *menu, struct core *core, const struct menu_layout *layout)
{
    for (const struct card *card = layout->cards; card < layout->cards + layout->card_count;
         card++) {
        if (nav_tapped(&core->nav, card->picture)) {
            bool there = is_on_card(menu, layout, card);
            menu->cursor = there ? menu->cursor : card->first_button;
            return there ? menu->cursor : NO_BUTTON;
        }
    }
    return buttons_pick(&layout->buttons, &menu->cursor, &core->nav, &core->cues);
}

static enum screen_id choose_mode(struct core *core, struct shared *shared)
{
    struct selection *selection = &shared->selection;
    selection->seat = core->nav.choose ? core->nav.seat : 0;
    if (!coins_may_start(core, 1)) {
        cue_effect(&core->cues, &BLIP_REFUSE, 0);
        return SCREEN_SAME;
    }
    if (games_at(selection->game)->modes[selection->mode].rivals) {
        return SCREEN_LOBBY;
    }
    struct game_setup setup =
        scene_setup(core, selection->game, selection->mode, 1u << selection->seat);
    if (selection->contest) {
        session_begin_contest(&shared->session, core, setup);
    } else {
        session_begin(&shared->session, core, selection->game, setup);
    }
    coins_charge(core, setup.seats, 0);
    return SCREEN_PLAY;
}

static void run_miniatures(struct menu *menu, struct shared *shared,
                           const struct menu_layout *layout)
{
    for (const struct card *card = layout->cards; card < layout->cards + layout->card_count;
         card++) {
        struct match *miniature = &menu->miniatures[card->game];
        if (miniature->game) {
            match_tick_bots(miniature, &(struct cues){0});
        }
        if (!miniature->game || miniature->summary.result) {
            start_miniature(menu, shared, card->game, miniature->setup.mode);
        }
    }
}

static enum screen_id menu_tick(void *state, struct core *core, struct shared *shared)
{
    struct menu *menu = state;
    struct selection *selection = &shared->selection;
    struct menu_layout layout;
    menu_lay_out(core, selection->game, &layout);
    run_miniatures(menu, shared, &layout);
    core->cues.music = &MUSIC_MENU;
    menu->cursor = min_int(menu->cursor, layout.buttons.count - 1);
    int chosen = pick(menu, core, &layout);
    follow_cursor(menu, shared, &layout);
    if (chosen == NO_BUTTON) {
        return SCREEN_SAME;
    }
    switch (layout.choices[chosen].kind) {
    case CHOICE_NEXT_PAGE:
        *selection = (struct selection){.game = layout.choices[chosen].game};
        return SCREEN_MENU;
    case CHOICE_LANGUAGE:
        core->language_choice = layout.choices[chosen].language;
        return SCREEN_MENU;
    case CHOICE_TOP_TENS:
        selection->table = (selection->game * GAME_MODES + selection->mode) * SCORE_CLASSES +
                           (selection->contest ? CLASS_CONTEST : CLASS_SOLO);
        selection->rank = BEST_PLAYER;
        return SCREEN_TOP_TENS;
    default:
        return choose_mode(core, shared);
    }
}

/* All names are lettered alike: large only if the longest fits. */
static int name_size(int language, const struct menu_layout *layout)
{
    struct text_style style = {.size = 2};
    for (const struct card *card = layout->cards; card < layout->cards + layout->card_count;
         card++) {
        style = text_shrunk(word(language, games_at(card->game)->name), card->name.w, style);
    }
    return style.size;
}

static const char *blurb_of(const struct core *core, struct choice choice)
{
    const char *contest = core->records.contest.name;
    switch (choice.kind) {
    case CHOICE_MODE:
        return word(core->language, games_at(choice.game)->modes[choice.mode].blurb);
    case CHOICE_CONTEST:
        return *contest ? contest : word(core->language, WORD_CONTEST_BLURB);
    case CHOICE_LANGUAGE:
        return word(languages_at(core, choice.language), WORD_LANGUAGE_BLURB);
    default:
        return word(core->language,
                    choice.kind == CHOICE_TOP_TENS ? WORD_SCORES_BLURB : WORD_MORE_GAMES);
    }
}

static void menu_draw(const void *state, const struct core *core, const struct shared *shared,
                      struct draw_list *list)
{
    const struct menu *menu = state;
    struct menu_layout layout;
    menu_lay_out(core, shared->selection.game, &layout);
    backdrop_draw(list, RAMP_PURPLE, 0);
    for (const struct card *card = layout.cards; card < layout.cards + layout.card_count; card++) {
        bool lit = is_on_card(menu, &layout, card);
        enum ramp ramp = lit ? games_at(card->game)->ramp : RAMP_GREY;
        logo_draw(list, word(list->language, games_at(card->game)->name), card->name, ramp,
                  name_size(list->language, &layout), lit ? core->tick : 0);
        panel_frame(list, card->picture, ramp);
        draw_rect(list, card->picture, INK);
        if (menu->miniatures[card->game].game) {
            match_draw(&menu->miniatures[card->game], card->picture, false, list);
        }
    }
    buttons_draw(list, &layout.buttons, menu->cursor, core->tick);
    text_line(list, blurb_of(core, layout.choices[min_int(menu->cursor, layout.buttons.count - 1)]),
              layout.blurb, text_bold(WHITE, ALIGN_CENTRE));
    struct rect foot = layout.foot;
    float side = clamp_float((foot.w - 104) / 2, 64, 90);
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
