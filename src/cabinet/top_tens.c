/* The top tens, to page through from the menu. */
#include "cabinet/reach.h"
#include "cabinet/score_board.h"
#include "cabinet/screen.h"
#include "cabinet/standing.h"
#include "sound/jingles.h"
#include "ui/backdrop.h"
#include "ui/buttons.h"
#include "ui/panel.h"
#include "ui/text.h"

#define BOARD_WIDTH 232
#define NOTE_HEIGHT 14
#define ON_BACK (-1)

enum {
    PREVIOUS,
    NEXT,
    BACK,
    MORE
};

/* Rows are tall enough for a finger, so a table may take several pages. */
struct board {
    struct buttons buttons;
    struct rect heading, rows, note;
    float row_height;
    int first, per_page;
};

static struct score_table table_shown(const struct core *core, const struct shared *shared)
{
    return standing_table(core, table_key_at(shared->selection.table));
}

static void lay_out(const struct core *core, const struct shared *shared, struct board *board)
{
    struct vec canvas = core->viewport.canvas;
    float target = touch_target(canvas);
    struct rect reach = reach_area(core);
    float room = reach.h - 2 * target - NOTE_HEIGHT - 16;
    board->row_height =
        core->input.touchscreen || reach.y > 0 ? target : fminf(floorf(room / TOP_SCORES), target);
    board->per_page = room >= TOP_SCORES * board->row_height
                          ? TOP_SCORES
                          : min_int(TOP_SCORES / 2, (int)(room / board->row_height));
    board->first = max_int(shared->selection.rank, 0) / board->per_page * board->per_page;
    float height = (float)board->per_page * board->row_height;
    float left = floorf((canvas.x - BOARD_WIDTH) / 2);
    float top = reach.y + floorf((room - height) / 2) + 2;
    board->heading = rect(left + target, top, BOARD_WIDTH - 2 * target, target);
    board->rows = rect(left + 4, top + target + 6, BOARD_WIDTH - 8, height);
    board->note = rect(left, board->rows.y + height + 5, BOARD_WIDTH, NOTE_HEIGHT);
    struct rect foot = rect(left, board->note.y + NOTE_HEIGHT, BOARD_WIDTH / 2.0f, target);
    board->buttons.count = 0;
    buttons_add(&board->buttons, rect(left, top, target, target), RAMP_BLUE, SIGN_LEFT);
    buttons_add(&board->buttons, rect(left + BOARD_WIDTH - target, top, target, target), RAMP_BLUE,
                SIGN_RIGHT);
    bool more = table_shown(core, shared).count > board->per_page;
    foot.x += more ? 0 : foot.w / 2;
    buttons_add(&board->buttons, foot, RAMP_PURPLE, word(core->language, WORD_BACK));
    if (more) {
        foot.x += foot.w;
        buttons_add(&board->buttons, foot, RAMP_BLUE,
                    board->first + board->per_page < TOP_SCORES ? SIGN_DOWN : SIGN_UP);
    }
}

static void move_to(struct core *core, struct shared *shared, int rank)
{
    struct score_table table = table_shown(core, shared);
    for (int line = table.count - 1, wanted = rank; wanted == BEST_PLAYER && line >= 0; line--) {
        rank = table.entries[line].id ? line : rank;
    }
    shared->selection.rank = rank < table.count ? rank : ON_BACK;
    if (shared->selection.rank != ON_BACK) {
        playback_request(&shared->playback, &table.entries[rank]);
    }
    cue_effect(&core->cues, &BLIP_MOVE, 0);
}

/* Tables for teams and continued games are passed over while they are empty. */
static bool is_listed(const struct core *core, struct table_key key)
{
    bool filled = scores_table(&core->records.scores, key)->count > 0;
    if (key.class == CLASS_CONTEST) {
        const struct contest *contest = &core->records.contest;
        return filled || (contest->running && contest->table.game == key.game &&
                          contest->table.mode == key.mode);
    }
    return table_exists(key) && core_shows_mode(core, key.game, key.mode) &&
           (key.class == CLASS_SOLO || filled);
}

/* The first table that is listed, from `index` on in the direction of `step`. */
static int listed_table(const struct core *core, int index, int step)
{
    for (int tried = 0;
         tried < TABLE_KEYS && !is_listed(core, table_key_at(wrap_int(index, TABLE_KEYS)));
         tried++) {
        index += step;
    }
    return wrap_int(index, TABLE_KEYS);
}

static void top_tens_open(void *state UNUSED, struct core *core, struct shared *shared)
{
    shared->selection.table = listed_table(core, shared->selection.table, 1);
    move_to(core, shared, shared->selection.rank);
}

static bool tapped(const struct core *core, const struct board *board, int button)
{
    return button < board->buttons.count &&
           nav_tapped(&core->nav, board->buttons.items[button].area);
}

static enum screen_id top_tens_tick(void *state UNUSED, struct core *core, struct shared *shared)
{
    struct selection *selection = &shared->selection;
    const struct nav *nav = &core->nav;
    struct board board;
    lay_out(core, shared, &board);
    int step = nav->dx + tapped(core, &board, NEXT) - tapped(core, &board, PREVIOUS);
    int touched = board.first + (int)((nav->tap.y - board.rows.y) / board.row_height);
    bool on_rows = nav_tapped(nav, board.rows);
    core->cues.music = &MUSIC_MENU;
    if (step) {
        selection->table = listed_table(core, selection->table + step, step);
        move_to(core, shared, BEST_PLAYER);
    } else if (nav->dy) {
        int lines = table_shown(core, shared).count + 1;
        move_to(core, shared, wrap_int(selection->rank + 1 + nav->dy, lines) - 1);
    } else if (tapped(core, &board, MORE)) {
        move_to(core, shared,
                board.first + board.per_page < table_shown(core, shared).count
                    ? board.first + board.per_page
                    : 0);
    } else if (nav->back || tapped(core, &board, BACK) ||
               (nav->choose && selection->rank == ON_BACK)) {
        return SCREEN_MENU;
    } else if (nav->choose || (on_rows && touched == selection->rank)) {
        if (shared->playback.replay_state == REPLAY_READY) {
            return SCREEN_WATCH;
        }
        cue_effect(&core->cues, &BLIP_REFUSE, 0);
    } else if (on_rows) {
        move_to(core, shared, touched);
    }
    return SCREEN_SAME;
}

static enum word note_of(const struct core *core, const struct shared *shared)
{
    if (shared->selection.rank == ON_BACK) {
        return WORD_NONE;
    }
    const enum word notes[] = {
        [REPLAY_READY] = core->input.touchscreen ? WORD_TOUCH_TO_WATCH : WORD_PRESS_TO_WATCH,
        [REPLAY_NONE] = WORD_HOUSE_SCORE,
        [REPLAY_MISSING] = WORD_NO_REPLAY,
        [REPLAY_OUTDATED] = WORD_OTHER_RULES,
    };
    return notes[shared->playback.replay_state];
}

static void top_tens_draw(const void *state UNUSED, const struct core *core,
                          const struct shared *shared, struct draw_list *list)
{
    struct table_key key = table_key_at(shared->selection.table);
    const struct game *game = games_at(key.game);
    struct board board;
    lay_out(core, shared, &board);
    char title[TABLE_TITLE_BYTES];
    table_title(list->language, key, title);
    backdrop_draw(list, RAMP_BLUE, core->tick);
    struct rect half =
        rect(board.heading.x, board.heading.y + 1, board.heading.w, floorf(board.heading.h / 2));
    text_line(list, word(list->language, game->name), half,
              text_bright(game->ramp, ALIGN_CENTRE, 1));
    half.y += half.h - 1;
    text_line(list, title, half, text_bold(WHITE, ALIGN_CENTRE));
    panel_draw(list, rect_inset(board.rows, -4), game->ramp);
    struct score_table table = table_shown(core, shared);
    score_board_draw(&table, board.first, board.rows, board.row_height, shared->selection.rank,
                     core->tick, list);
    text_line(list, word(list->language, note_of(core, shared)), board.note,
              text_small(WHITE, ALIGN_CENTRE));
    buttons_draw(list, &board.buttons, shared->selection.rank == ON_BACK ? BACK : NO_BUTTON,
                 core->tick);
}

const struct screen TOP_TENS_SCREEN = {
    .name = "menu",
    .open = top_tens_open,
    .tick = top_tens_tick,
    .draw = top_tens_draw,
    .idle_factor = 1,
    .when_idle = SCREEN_ATTRACT,
};
