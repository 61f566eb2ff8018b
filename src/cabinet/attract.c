#include "cabinet/attract.h"

#include "cabinet/attract_pages.h"
#include "cabinet/blocklist.h"
#include "cabinet/prompt.h"
#include "cabinet/scene.h"
#include "cabinet/screen.h"
#include "cabinet/standing.h"
#include "core/coins.h"
#include "sound/jingles.h"
#include "ui/backdrop.h"
#include "ui/logo.h"

#define GRACE_TICKS TICKS_OF_SECONDS(5 * 60)
#define RESULT_SHOWINGS 10
#define NOTICE_TITLE_HEIGHT 30

static int page_ticks(enum attract_page page, const struct game *game)
{
    static const int SECONDS[] = {
        [ATTRACT_NOTICES] = 12, [ATTRACT_RESULT] = 12,      [ATTRACT_CONTEST] = 10,
        [ATTRACT_TITLE] = 8,    [ATTRACT_HOW_TO] = 8,       [ATTRACT_DEMO] = 25,
        [ATTRACT_SCORES] = 7,   [ATTRACT_GROUP_SCORES] = 7, [ATTRACT_GROUP_CHAMPION] = 25,
    };
    return page == ATTRACT_STORY  ? story_ticks(game)
           : page == ATTRACT_CAST ? cast_ticks(game)
                                  : TICKS_OF_SECONDS(SECONDS[page]);
}

int attract_cycle_seconds(const struct core *core)
{
    int ticks = page_ticks(ATTRACT_TITLE, NULL) +
                (core->records.contest.running ? page_ticks(ATTRACT_CONTEST, NULL) : 0);
    for (int game = 0; game < games_count(); game++) {
        enum attract_page last = link_featured_table(&core->machine.link, game, 0)
                                     ? ATTRACT_GROUP_CHAMPION
                                     : ATTRACT_SCORES;
        for (enum attract_page page = ATTRACT_STORY; page <= last; page++) {
            ticks += core_shows_game(core, game) ? page_ticks(page, games_at(game)) : 0;
        }
    }
    return ticks / TICKS_PER_SECOND;
}

/* A page that the game has nothing for gives way to the next. */
static void turn_to(struct attract *attract, enum attract_page page)
{
    attract->page = page + (page_ticks(page, games_at(attract->table.game)) == 0);
    attract->ticks = 0;
}

static void begin_cycle(struct attract *attract, const struct core *core, struct playback *playback)
{
    const struct records *records = &core->records;
    attract->new_rank = -1;
    attract->table.class = CLASS_SOLO;
    if (records->contest.running) {
        attract->table = records->contest.table;
        playback_request(playback, &scores_table(&records->scores, attract->table)->entries[0]);
    }
    turn_to(attract, records->results.announce && attract->page != ATTRACT_RESULT ? ATTRACT_RESULT
                     : records->contest.running                                   ? ATTRACT_CONTEST
                                                                                  : ATTRACT_TITLE);
}

/* It gives up any game that is under way, and undoes the players' mutes. */
static void attract_open(void *state, struct core *core, struct shared *shared)
{
    struct attract *attract = state;
    struct session *session = &shared->session;
    session_finish(session, core);
    core->mutes = (struct mutes){0};
    struct standing standing =
        session->announce ? standing_of(session, core) : (struct standing){.rank = -1};
    attract->grace_ticks = session->announce ? GRACE_TICKS : attract->grace_ticks;
    session->announce = false;
    attract->page = ATTRACT_NOTICES;
    if (core->tick > 0) {
        begin_cycle(attract, core, &shared->playback);
    }
    attract->first_cycle = attract->cycle + (standing.rank >= 0);
    core->language_choice = standing.rank >= 0 ? core->language_choice : 0;
    if (standing.rank >= 0) {
        attract->new_rank = standing.rank;
        attract->table = standing.table;
        turn_to(attract, ATTRACT_SCORES);
    }
}

/* The first mode from that one on, going round, that is shown and, if asked, scored. */
static int shown_mode(const struct core *core, int game, int from, bool scored)
{
    int count = games_at(game)->mode_count;
    for (int mode = from; mode < from + count; mode++) {
        if (core_shows_mode(core, game, mode % count) &&
            (!scored || games_at(game)->modes[mode % count].scored)) {
            return mode % count;
        }
    }
    return from % count;
}

/* Each cycle shows the next of the game's tables that has a score in it. */
static struct table_key featured_table(const struct attract *attract, const struct core *core,
                                       int game)
{
    struct table_key filled[GAME_MODES * SCORE_CLASSES] = {
        {.game = game, .mode = shown_mode(core, game, 0, true)}};
    int count = 0;
    for (struct table_key key = TABLE_START; table_next(&key);) {
        if (key.game == game && key.class != CLASS_CONTEST &&
            core_shows_mode(core, game, key.mode) &&
            scores_table(&core->records.scores, key)->count > 0) {
            filled[count++] = key;
        }
    }
    return filled[attract->cycle % max_int(count, 1)];
}

/* The first game from that one on that is shown; after the last, the title. */
static void feature_game(struct attract *attract, const struct core *core,
                         struct playback *playback, int game)
{
    while (game < games_count() && !core_shows_game(core, game)) {
        game++;
    }
    attract->new_rank = -1;
    if (game == games_count()) {
        attract->cycle++;
        begin_cycle(attract, core, playback);
        return;
    }
    attract->table = featured_table(attract, core, game);
    const struct score_table *table = scores_table(&core->records.scores, attract->table);
    playback->replay_state = REPLAY_NONE;
    if (table->count > 0) {
        playback_request(playback, &table->entries[0]);
    }
    turn_to(attract, ATTRACT_STORY);
}

/* The champion's own game, or the bot's. Every third cycle is the bot's, so that all modes are
 * seen. */
static void start_demo(struct attract *attract, const struct core *core, struct playback *playback)
{
    int cycle = attract->cycle;
    int game = attract->table.game;
    bool champion = playback->replay_state == REPLAY_READY;
    if (champion && cycle % 3 != 2) {
        playback_start_replay(playback);
    } else {
        int mode = shown_mode(core, game, champion ? cycle / 3 + 1 : cycle, false);
        playback->replaying = false;
        playback_start_demo(playback, &playback->match, game, scene_setup(core, game, mode, 0));
    }
    turn_to(attract, ATTRACT_DEMO);
}

/* The group's table, and then its champion's game. False if there is none to turn to. */
static bool turn_to_group(struct attract *attract, const struct core *core,
                          struct playback *playback)
{
    const struct group_table *table =
        link_featured_table(&core->machine.link, attract->table.game, attract->cycle);
    if (attract->page == ATTRACT_SCORES && table) {
        struct score best = blocklist_filter(core_settings(core), table->entries[0].score);
        attract->group = *table;
        playback_request(playback, &best);
    } else if (attract->page == ATTRACT_GROUP_SCORES && playback->replay_state == REPLAY_READY) {
        playback_start_replay(playback);
    } else {
        return false;
    }
    turn_to(attract, attract->page + 1);
    return true;
}

static bool shows_play(const struct attract *attract)
{
    return attract->page == ATTRACT_DEMO || attract->page == ATTRACT_GROUP_CHAMPION;
}

/* On the top tens the footer moves to the top, so that its words do not burn in. */
static struct rect page_area(const struct attract *attract, const struct core *core)
{
    struct vec canvas = core->viewport.canvas;
    float footer = prompt_footer_height(core);
    return rect(0, attract->page == ATTRACT_SCORES ? footer : 0, canvas.x, canvas.y - footer);
}

static struct rect notices_area(const struct attract *attract, const struct core *core)
{
    struct rect area = rect_inset(page_area(attract, core), 4);
    return rect(area.x, area.y + NOTICE_TITLE_HEIGHT, area.w, area.h - NOTICE_TITLE_HEIGHT);
}

static void turn_page(struct attract *attract, const struct core *core, struct playback *playback)
{
    switch (attract->page) {
    case ATTRACT_NOTICES:
        attract->first_notice =
            notices_draw(core, attract->first_notice, notices_area(attract, core), NULL);
        turn_to(attract, ATTRACT_NOTICES);
        break;
    case ATTRACT_TITLE:
        feature_game(attract, core, playback, 0);
        break;
    case ATTRACT_HOW_TO:
        start_demo(attract, core, playback);
        break;
    case ATTRACT_RESULT:
        begin_cycle(attract, core, playback);
        break;
    case ATTRACT_CONTEST:
        if (playback->replay_state == REPLAY_READY) {
            playback_start_replay(playback);
        }
        turn_to(attract, playback->replay_state == REPLAY_READY ? ATTRACT_DEMO : ATTRACT_TITLE);
        break;
    case ATTRACT_STORY:
    case ATTRACT_DEMO:
        turn_to(attract, attract->table.class == CLASS_CONTEST ? ATTRACT_TITLE : attract->page + 1);
        break;
    case ATTRACT_CAST:
        turn_to(attract, ATTRACT_SCORES);
        break;
    case ATTRACT_SCORES:
    case ATTRACT_GROUP_SCORES:
    case ATTRACT_GROUP_CHAMPION:
        if (attract->new_rank >= 0) {
            feature_game(attract, core, playback, games_count());
        } else if (!turn_to_group(attract, core, playback)) {
            feature_game(attract, core, playback, attract->table.game + 1);
        }
        break;
    }
}

/* The platform fills in the notices after the cabinet is made, so this is asked each time. */
static enum attract_page page_shown(const struct attract *attract, const struct core *core)
{
    bool no_notices =
        attract->page == ATTRACT_NOTICES && !notices_exist(&core->machine, attract->first_notice);
    return no_notices ? ATTRACT_TITLE : attract->page;
}

/* The logo is read in the background, so it may be refused after the notices have been shown. */
static void notice_logo(struct attract *attract, const struct core *core)
{
    if (*core->machine.problems[PROBLEM_LOGO] && !attract->logo_noticed) {
        attract->logo_noticed = true;
        attract->first_notice = 0;
        turn_to(attract, ATTRACT_NOTICES);
    }
}

/* The languages take turns by game, and begin one further on in each cycle. */
static void take_turns(const struct attract *attract, struct core *core)
{
    bool of_game = attract->page > ATTRACT_TITLE && attract->table.class != CLASS_CONTEST;
    if (attract->page == ATTRACT_NOTICES) {
        core->language_choice = 0;
    } else if (attract->new_rank < 0) { /* a player's new score is shown in their language */
        core->language_choice =
            attract->cycle - attract->first_cycle + (of_game ? attract->table.game + 1 : 0);
    }
}

/* Only every other demo is heard, which keeps the cabinet silent for most of the time. */
static void run_page(struct attract *attract, struct core *core, struct playback *playback)
{
    bool may_sound = core_setting(core, SETTING_ATTRACT_SOUND) && !core->quiet;
    bool heard = may_sound && (attract->cycle + attract->table.game) % 2 == 0;
    notice_logo(attract, core);
    if (attract->page != page_shown(attract, core)) {
        begin_cycle(attract, core, playback);
    }
    if (attract->page == ATTRACT_RESULT && attract->ticks == 0 &&
        ++attract->results_shown % RESULT_SHOWINGS == 0) {
        core_change_records(core)->results.announce = false;
    }
    if (attract->page == ATTRACT_TITLE && attract->ticks == 0 && may_sound &&
        core_setting(core, SETTING_MUSIC)) {
        cue_effect(&core->cues, &JINGLE_TITLE, 0);
    }
    bool over =
        shows_play(attract) && !playback_tick(playback, heard ? &core->cues : &(struct cues){0});
    if (over || ++attract->ticks >= page_ticks(attract->page, games_at(attract->table.game))) {
        turn_page(attract, core, playback);
    }
    take_turns(attract, core);
}

static bool someone_is_there(const struct core *core)
{
    const struct input *input = &core->input;
    bool spun = false;
    for (int seat = 0; seat < SEATS; seat++) {
        spun |= input->spin[seat] != 0 && input->stirred;
    }
    return (input->pressed & ~control_bit(CONTROL_TILT)) || core->nav.tapped || spun;
}

/* Credits that are held at closing time, or that come after it, still get their chance. */
static bool is_closed(struct attract *attract, const struct core *core)
{
    bool renewed = !core->closed || coins_came(&core->input);
    attract->grace_ticks = renewed ? GRACE_TICKS : max_int(attract->grace_ticks - 1, 0);
    bool owed = !core_setting(core, SETTING_FREE_PLAY) && core->records.money.credits > 0;
    return core->closed && !(owed && attract->grace_ticks > 0);
}

static enum screen_id attract_tick(void *state, struct core *core, struct shared *shared)
{
    struct attract *attract = state;
    int sleep_ticks = TICKS_OF_SECONDS(60 * core_setting(core, SETTING_SLEEP_MINUTES));
    bool closed = is_closed(attract, core);
    shared->asleep = closed || (sleep_ticks > 0 && core->idle_ticks >= sleep_ticks);
    if (someone_is_there(core) && !closed) {
        shared->selection.contest = core->records.contest.running;
        core->language_choice = 0;
        return SCREEN_MENU;
    }
    if (!shared->asleep) {
        run_page(attract, core, &shared->playback);
    }
    shared->playback.running = shows_play(attract) && !shared->asleep;
    return SCREEN_SAME;
}

static void attract_draw(const void *state, const struct core *core, const struct shared *shared,
                         struct draw_list *list)
{
    const struct attract *attract = state;
    static const enum ramp FOOTER_RAMPS[] = {
        [ATTRACT_NOTICES] = RAMP_ORANGE,     [ATTRACT_RESULT] = RAMP_YELLOW,
        [ATTRACT_CONTEST] = RAMP_YELLOW,     [ATTRACT_TITLE] = RAMP_PURPLE,
        [ATTRACT_STORY] = RAMP_CYAN,         [ATTRACT_HOW_TO] = RAMP_GREEN,
        [ATTRACT_CAST] = RAMP_RED,           [ATTRACT_DEMO] = RAMP_GREY,
        [ATTRACT_SCORES] = RAMP_BLUE,        [ATTRACT_GROUP_SCORES] = RAMP_GREEN,
        [ATTRACT_GROUP_CHAMPION] = RAMP_GREY};
    if (shared->asleep) {
        return;
    }
    struct rect area = page_area(attract, core);
    switch (page_shown(attract, core)) {
    case ATTRACT_NOTICES:
        backdrop_draw(list, RAMP_PURPLE, core->tick);
        logo_draw(list, settings_text(core_settings(core), SETTING_NAME),
                  rect(4, 4, area.w - 8, NOTICE_TITLE_HEIGHT - 6), RAMP_CYAN, 3, core->tick);
        notices_draw(core, attract->first_notice, notices_area(attract, core), list);
        break;
    case ATTRACT_TITLE:
        title_draw(core, area, attract->ticks, list);
        message_draw(core, area, list);
        break;
    case ATTRACT_STORY:
        story_draw(core, games_at(attract->table.game), area, attract->ticks, list);
        break;
    case ATTRACT_CAST:
        cast_draw(core, games_at(attract->table.game), area, attract->ticks, list);
        break;
    case ATTRACT_HOW_TO:
        how_to_draw(core, games_at(attract->table.game), area, attract->ticks, list);
        break;
    case ATTRACT_GROUP_SCORES:
        group_top_ten_draw(core, &attract->group, area, attract->ticks, list);
        break;
    case ATTRACT_DEMO:
    case ATTRACT_GROUP_CHAMPION:
        scene_draw_playback(core, &shared->playback, list);
        break;
    case ATTRACT_RESULT:
        result_draw(core, area, attract->ticks, list);
        break;
    case ATTRACT_CONTEST:
    case ATTRACT_SCORES:
        top_ten_draw(core, attract->table, attract->new_rank, area, attract->ticks, list);
        break;
    }
    prompt_draw_footer(core, area.y > 0 ? 0 : area.h, FOOTER_RAMPS[page_shown(attract, core)],
                       list);
}

const struct screen ATTRACT_SCREEN = {
    .name = "attract",
    .state_bytes = sizeof(struct attract),
    .open = attract_open,
    .tick = attract_tick,
    .draw = attract_draw,
    .takes_long_press = true,
};
