#include "cabinet/cabinet.h"

#include <stdlib.h>

#include "cabinet/standing.h"
#include "core/coins.h"
#include "sound/jingles.h"

#define BLINK_TICKS TICKS_OF_MS(500)

enum {
    GAME_SEEDS,
    DEMO_SEEDS
};

static const struct screen *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_ATTRACT] = &ATTRACT_SCREEN,     [SCREEN_MENU] = &MENU_SCREEN,
    [SCREEN_LOBBY] = &LOBBY_SCREEN,         [SCREEN_TOP_TENS] = &TOP_TENS_SCREEN,
    [SCREEN_WATCH] = &WATCH_SCREEN,         [SCREEN_PLAY] = &PLAY_SCREEN,
    [SCREEN_PAUSE] = &PAUSE_SCREEN,         [SCREEN_CONTINUE] = &CONTINUE_SCREEN,
    [SCREEN_GAME_OVER] = &GAME_OVER_SCREEN, [SCREEN_INITIALS] = &INITIALS_SCREEN,
};

bool cabinet_init(struct cabinet *cabinet, struct core *core, uint64_t seed)
{
    for (int id = SCREEN_ATTRACT; id < SCREEN_COUNT; id++) {
        cabinet->states[id] = calloc(1, SCREENS[id]->state_bytes + 1);
        if (!cabinet->states[id]) {
            return false;
        }
    }
    cabinet->shared.session.seeds = random_stream(seed, GAME_SEEDS);
    cabinet->shared.playback.seeds = random_stream(seed, DEMO_SEEDS);
    coins_refund(core);
    session_count_unfinished(core);
    cabinet_open(cabinet, core, SCREEN_ATTRACT);
    return true;
}

void cabinet_finish(struct cabinet *cabinet)
{
    for (int id = 0; id < SCREEN_COUNT; id++) {
        free(cabinet->states[id]);
    }
}

void cabinet_open(struct cabinet *cabinet, struct core *core, enum screen_id id)
{
    if (id == SCREEN_SAME) {
        return;
    }
    cabinet->id = id;
    cabinet->screen = SCREENS[id];
    cabinet->shared.playback.running = cabinet->shared.asleep = false;
    if (cabinet->screen->open) {
        cabinet->screen->open(cabinet->states[id], core, &cabinet->shared);
    }
    core_enter_screen(core);
}

static enum screen_id run_screen(struct cabinet *cabinet, struct core *core)
{
    struct session *session = &cabinet->shared.session;
    const struct screen *screen = cabinet->screen;
    if (session->under_way && !core->records.unfinished.exists) { /* its contest has ended */
        session->under_way = false;
        return SCREEN_ATTRACT;
    }
    if (core->context.paid && core_pressed(core, CONTROL_TILT)) {
        audits_add(&core_change_records_lazily(core)->audits, AUDIT_TILTS, 1);
        cue_effect(&core->cues, &BLIP_REFUSE, 0);
        if (session->under_way) {
            session->tilted = true;
            return SCREEN_GAME_OVER;
        }
    }
    if (coins_undo_unsaved_charge(core)) {
        return SCREEN_ATTRACT;
    }
    if (screen->warns && session->ticks_left > 0 && !session->match.summary.decided &&
        --session->ticks_left == 0) {
        return SCREEN_GAME_OVER;
    }
    if (screen->playing && session_is_watched(session) &&
        screen_ticks_left(screen, core) > WARNING_TICKS) {
        core->idle_ticks = max_int(core->idle_ticks - 1, 0);
    } else if (screen->warns && ++session->stalled_ticks >= STALL_TICKS + WARNING_TICKS) {
        return SCREEN_GAME_OVER;
    }
    if (screen->idle_factor > 0 && screen_ticks_left(screen, core) <= 0) {
        session->abandoned = true;
        return screen->when_idle;
    }
    return screen->tick(cabinet->states[cabinet->id], core, &cabinet->shared);
}

void cabinet_tick(struct cabinet *cabinet, struct core *core)
{
    cabinet_open(cabinet, core, run_screen(cabinet, core));
}

void cabinet_draw(const struct cabinet *cabinet, const struct core *core, struct draw_list *list)
{
    cabinet->screen->draw(cabinet->states[cabinet->id], core, &cabinet->shared, list);
}

void cabinet_drive_outputs(const struct cabinet *cabinet, struct core *core)
{
    const struct session *session = &cabinet->shared.session;
    unsigned open_seats = session->under_way       ? session_open_seats(session)
                          : cabinet->shared.asleep ? 0
                                                   : ~0u;
    bool blink = coins_cover(core, 1) && core->tick / BLINK_TICKS % 2 == 0;
    for (int seat = 0; seat < SEATS; seat++) {
        bool plays = session->under_way && seat_in(match_people_alive(&session->match), seat);
        core->outputs.start_lamps[seat] = plays || (seat_in(open_seats, seat) && blink);
    }
    core->outputs.screen_asleep = cabinet->shared.asleep;
}

/* The owner may have cleared the game's score, or reset the cabinet and the game with it. */
void cabinet_resume(struct cabinet *cabinet, struct core *core)
{
    struct session *session = &cabinet->shared.session;
    bool erased = session->under_way ? !core->records.unfinished.exists
                                     : (session->score_id || session->solo_id) &&
                                           standing_of(session, core).rank < 0;
    session->under_way &= !erased;
    if (cabinet->screen->resumes && !erased) {
        core_enter_screen(core);
    } else {
        cabinet_open(cabinet, core, session->under_way ? SCREEN_PAUSE : SCREEN_ATTRACT);
    }
}

const struct match *cabinet_match(const struct cabinet *cabinet)
{
    const struct shared *shared = &cabinet->shared;
    if (shared->playback.running) {
        return &shared->playback.match;
    }
    return cabinet->screen->shows_session ? &shared->session.match : NULL;
}
