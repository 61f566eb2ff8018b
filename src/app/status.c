/* The status: all that can be seen of the cabinet, as JSON. */
#include "app/app.h"
#include "app/state.h"
#include "cabinet/attract.h"

/* To three places, so that a float's noise stays out of the text. */
static void add_float(cJSON *object, const char *name, float value)
{
    cJSON_AddNumberToObject(object, name, rint((double)value * 1000) / 1000);
}

static void add_string_or_null(cJSON *object, const char *name, const char *text)
{
    cJSON_AddItemToObject(object, name,
                          text && *text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

static void add_lists(const struct core *core, const struct draw_list *list, cJSON *status)
{
    cJSON *held = cJSON_AddArrayToObject(status, "held");
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (control_in(core->input.held, (enum control)control)) {
            cJSON_AddItemToArray(held, cJSON_CreateString(control_name((enum control)control)));
        }
    }
    cJSON *text = cJSON_AddArrayToObject(status, "text");
    struct rect bounds;
    for (int i = 0; draw_string(list, i, &bounds); i++) {
        cJSON_AddItemToArray(text, cJSON_CreateString(draw_string(list, i, &bounds)));
    }
    cJSON *problems = cJSON_AddArrayToObject(status, "problems");
    for (int i = 0; machine_problem(&core->machine, i); i++) {
        cJSON_AddItemToArray(problems, cJSON_CreateString(machine_problem(&core->machine, i)));
    }
}

static void add_system(const struct machine_system *system, cJSON *object)
{
    cJSON_AddStringToObject(object, "version", UPRIGHT_VERSION);
    add_string_or_null(object, "slot", system->slot);
}

static void add_display(const struct core *core, cJSON *object)
{
    const struct machine_display *display = &core->machine.display;
    char mode[MODE_NAME_BYTES] = "";
    if (display->mode.width > 0) {
        mode_format(display->mode, mode);
    }
    add_string_or_null(object, "mode", mode);
    cJSON_AddNumberToObject(object, "rotate", core->viewport.rotate);
    add_string_or_null(object, "renderer", display->renderer);
    cJSON_AddNumberToObject(object, "flips", (double)display->flips);
    cJSON_AddNumberToObject(object, "missed", (double)display->missed);
    add_float(object, "frame_ms", display->frame_ms);
    add_float(object, "input_to_flip_ms", display->input_to_flip_ms);
    cJSON_AddBoolToObject(object, "asleep", core->outputs.screen_asleep);
}

static void add_audio(const struct machine_audio *audio, cJSON *object)
{
    add_string_or_null(object, "device", audio->device);
    add_float(object, "latency_ms", audio->latency_ms);
    cJSON_AddNumberToObject(object, "xruns", (double)audio->xruns);
}

static void add_outputs(const struct outputs *outputs, cJSON *object)
{
    cJSON *lamps = cJSON_AddArrayToObject(object, "start_lamps");
    for (int seat = 0; seat < SEATS; seat++) {
        cJSON_AddItemToArray(lamps, cJSON_CreateBool(outputs->start_lamps[seat]));
    }
    cJSON_AddBoolToObject(object, "accept_coins", outputs->accept_coins);
    cJSON_AddBoolToObject(object, "meter", outputs->meter);
}

static cJSON *player_of(const struct match *match, int seat)
{
    const struct game_player *player = &match->summary.players[seat];
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "seat", seat + 1);
    cJSON_AddBoolToObject(object, "computer", player->computer);
    cJSON_AddNumberToObject(object, "score", player->score);
    cJSON_AddNumberToObject(object, "lives", player->lives);
    add_float(object, "x", player->position.x);
    add_float(object, "y", player->position.y);
    match->game->report_player(match->state, seat, object);
    return object;
}

static cJSON *game_of(const struct match *match)
{
    static const char *const RESULTS[] = {[RESULT_WON] = "won", [RESULT_LOST] = "lost"};
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "id", match->game->id);
    cJSON_AddStringToObject(object, "mode", match->mode->id);
    cJSON_AddNumberToObject(object, "level", match->summary.level);
    add_string_or_null(object, "result", RESULTS[match->summary.result]);
    cJSON *players = cJSON_AddArrayToObject(object, "players");
    for (int seat = 0; seat < SEATS; seat++) {
        if (match->summary.players[seat].in_game) {
            cJSON_AddItemToArray(players, player_of(match, seat));
        }
    }
    match->game->report(match->state, object);
    return object;
}

char *app_status(struct app *app)
{
    const struct core *core = &app->core;
    bool hidden = service_is_open(&app->service) && !app->cabinet.shared.session.under_way;
    const struct match *match = hidden ? NULL : cabinet_match(&app->cabinet);
    cJSON *status = cJSON_CreateObject();
    cJSON_AddStringToObject(status, "screen", app_screen_name(app));
    cJSON_AddStringToObject(status, "id", core->records.id);
    cJSON_AddNumberToObject(status, "tick", (double)core->tick);
    add_string_or_null(status, "clock", local_time_iso(core_now(core), (char[DATE_TEXT_BYTES]){0}));
    add_system(&core->machine.system, cJSON_AddObjectToObject(status, "system"));
    cJSON_AddStringToObject(status, "link", link_state_name(core->machine.link.state));
    cJSON_AddNumberToObject(status, "credits", core->records.money.credits);
    cJSON_AddNumberToObject(
        status, "unsaved", (double)(core->records.revision - core->machine.storage.saved_revision));
    cJSON_AddNumberToObject(status, "attract_seconds", attract_cycle_seconds(core));
    add_lists(core, app_draw(app), status);
    add_display(core, cJSON_AddObjectToObject(status, "display"));
    add_audio(&core->machine.audio, cJSON_AddObjectToObject(status, "audio"));
    add_outputs(&core->outputs, cJSON_AddObjectToObject(status, "outputs"));
    cJSON_AddItemToObject(status, "game", match ? game_of(match) : cJSON_CreateNull());
    char *line = cJSON_PrintUnformatted(status);
    cJSON_Delete(status);
    return line;
}
