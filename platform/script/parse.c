#include "script/parse.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

#include "controls/controls.h"
#include "games/games.h"
#include "script/tokens.h"

#define DEFAULT_MODE "classic"
#define FIRST_YEAR 1971
#define LAST_YEAR 2999

static void read_time(struct tokens *tokens, struct script_command *command)
{
    command->ms = tokens_take_whole(tokens, "the time in milliseconds", 0, SCRIPT_MOST_MS);
}

static void read_control(struct tokens *tokens, struct script_command *command)
{
    const char *name = tokens_take_lowercase(tokens);
    command->control = control_find(name);
    if (command->control == CONTROL_COUNT) {
        tokens_fail(tokens, "unknown control '%.40s'; try such as p1.up, p2.a, p1.start or coin1",
                    name);
    }
}

static void read_touch(struct tokens *tokens, struct script_command *command)
{
    static const char *const ACTIONS[] = {"down", "move", "up", NULL};
    struct script_touch *touch = &command->touch;
    touch->finger = (int)tokens_take_whole(tokens, "the finger", 0, SCRIPT_FINGERS - 1);
    touch->action = tokens_take_choice(tokens, ACTIONS);
    if (touch->action != TOUCH_UP) {
        touch->pixel.x = tokens_take_number(tokens, "X", -MODE_MOST_PIXELS, MODE_MOST_PIXELS);
        touch->pixel.y = tokens_take_number(tokens, "Y", -MODE_MOST_PIXELS, MODE_MOST_PIXELS);
    }
}

static void add_mode(struct tokens *tokens, struct script_monitor *monitor, const char *name)
{
    if (monitor->count == SCRIPT_MODES) {
        tokens_fail(tokens, "a monitor has at most %d modes", SCRIPT_MODES);
    } else if (!mode_parse(name, &monitor->modes[monitor->count++])) {
        tokens_fail(tokens,
                    "'%.40s' is not a mode such as 1920x1080@60 (%d to %d pixels, 1 to %d Hz)",
                    name, MODE_LEAST_PIXELS, MODE_MOST_PIXELS, MODE_MOST_HERTZ);
    }
}

static void read_monitor(struct tokens *tokens, struct script_command *command)
{
    const char *first = tokens_take_lowercase(tokens);
    if (strcmp(first, "none") == 0) {
        return;
    }
    add_mode(tokens, &command->monitor, first);
    while (tokens_left(tokens)) {
        add_mode(tokens, &command->monitor, tokens_take(tokens));
    }
}

static void read_id(struct tokens *tokens, struct script_command *command)
{
    command->name = tokens_take(tokens);
    if (strlen(command->name) >= CONTROLS_ID_BYTES) {
        tokens_fail(tokens, "a device's ID has at most %d bytes", CONTROLS_ID_BYTES - 1);
    }
}

static void read_plug(struct tokens *tokens, struct script_command *command)
{
    char problem[DEVICE_PROBLEM_BYTES];
    read_id(tokens, command);
    if (!device_parse(tokens_take_rest(tokens), &command->device, problem)) {
        tokens_fail(tokens, "%s", problem);
    }
}

static void read_event(struct tokens *tokens, struct script_command *command)
{
    const char *types[EVENT_TYPES + 1] = {0};
    for (enum event_type type = 0; type < EVENT_TYPES; type++) {
        types[type] = event_type_name(type);
    }
    struct event *event = &command->event;
    read_id(tokens, command);
    event->type = tokens_take_choice(tokens, types);
    event->code = (int)tokens_take_whole(tokens, "the code", 0, event_code_count(event->type) - 1);
    event->value = (int)tokens_take_whole(tokens, "the value", INT32_MIN, INT32_MAX);
}

/* timegm would take 30 February for a day in March. */
static void read_clock(struct tokens *tokens, struct script_command *command)
{
    char *text = tokens_take(tokens);
    if (strcasecmp(text, "none") == 0) {
        return;
    }
    for (char *at = text; *at; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    struct tm tm = {0};
    const char *end = strptime(text, "%Y-%m-%dT%H:%M:%S%z", &tm);
    end = end ? end : strptime(text, "%Y-%m-%dT%H:%M%z", &tm);
    if (!end || *end || tm.tm_year + 1900 < FIRST_YEAR || tm.tm_year + 1900 > LAST_YEAR ||
        tm.tm_mday > month_days(tm.tm_year + 1900, tm.tm_mon + 1)) {
        tokens_fail(tokens, "'%.40s' is not a time such as 2027-03-01T09:00:00Z, from %d to %d",
                    text, FIRST_YEAR, LAST_YEAR);
    }
    long offset = tm.tm_gmtoff;
    command->seconds = timegm(&tm) - offset;
}

static int read_game(struct tokens *tokens)
{
    const char *ids[GAMES_MAX + 1] = {0};
    for (int i = 0; i < games_count(); i++) {
        ids[i] = games_at(i)->id;
    }
    return tokens_take_choice(tokens, ids);
}

/* The game's count of modes stands for its contest. */
static int read_game_mode(struct tokens *tokens, const struct game *game)
{
    if (!tokens_left(tokens) || isdigit((unsigned char)*tokens->rest)) {
        return max_int(games_find_mode(game, DEFAULT_MODE), 0);
    }
    const char *ids[GAME_MODES + 2] = {0};
    for (int i = 0; i < game->mode_count; i++) {
        ids[i] = game->modes[i].id;
    }
    ids[game->mode_count] = "contest";
    return tokens_take_choice(tokens, ids);
}

static void read_start(struct tokens *tokens, struct script_command *command)
{
    struct script_start *start = &command->start;
    start->game = read_game(tokens);
    const struct game *game = games_at(start->game);
    start->mode = read_game_mode(tokens, game);
    start->contest = start->mode == game->mode_count;
    int most = start->contest ? 1 : game->modes[start->mode].players;
    start->players =
        tokens_left(tokens) ? (int)tokens_take_whole(tokens, "this mode's players", 1, most) : 1;
}

static void read_bot(struct tokens *tokens, struct script_command *command)
{
    static const char *const STATES[] = {"on", "off", NULL};
    command->on = tokens_take_choice(tokens, STATES) == 0;
}

static void read_until(struct tokens *tokens, struct script_command *command)
{
    static const char *const SCREENS[] = {"attract",   "menu",     "play",    "paused", "continue",
                                          "game_over", "initials", "service", NULL};
    command->name = SCREENS[tokens_take_choice(tokens, SCREENS)];
    read_time(tokens, command);
}

static void read_file(struct tokens *tokens, struct script_command *command)
{
    command->name = tokens_take_file(tokens);
}

static const struct {
    const char *usage; /* its first token is the verb */
    void (*read)(struct tokens *tokens, struct script_command *command);
} VERBS[VERB_COUNT] = {
    [VERB_WAIT] = {"wait MS", read_time},
    [VERB_PRESS] = {"press CONTROL", read_control},
    [VERB_RELEASE] = {"release CONTROL", read_control},
    [VERB_TAP] = {"tap CONTROL", read_control},
    [VERB_TOUCH] = {"touch N down X Y, touch N move X Y or touch N up", read_touch},
    [VERB_MONITOR] = {"monitor MODE... or monitor none", read_monitor},
    [VERB_PLUG] = {"plug ID VID:PID [port=] [keys=] [abs=] [rel=] [version=] [props=]", read_plug},
    [VERB_EVENT] = {"event ID key|abs|rel CODE VALUE", read_event},
    [VERB_UNPLUG] = {"unplug ID", read_id},
    [VERB_CLOCK] = {"clock 2027-03-01T09:00:00Z or clock none", read_clock},
    [VERB_START] = {"start GAME [MODE] [PLAYERS]", read_start},
    [VERB_BOT] = {"bot on or bot off", read_bot},
    [VERB_UNTIL] = {"until SCREEN MS", read_until},
    [VERB_SCREENSHOT] = {"screenshot FILE", read_file},
    [VERB_RECORD] = {"record FILE", read_file},
    [VERB_STATUS] = {"status", NULL},
};

static enum verb read_verb(struct tokens *tokens)
{
    const char *token = tokens_take_lowercase(tokens);
    for (enum verb verb = VERB_WAIT; verb < VERB_COUNT; verb++) {
        size_t length = strcspn(VERBS[verb].usage, " ");
        if (strlen(token) == length && strncmp(token, VERBS[verb].usage, length) == 0) {
            return verb;
        }
    }
    tokens_fail(tokens, "unknown command '%.40s'", token);
    return VERB_NOTHING;
}

bool script_parse(char *line, struct script_command *command, char problem[MESSAGE_BYTES])
{
    struct tokens tokens = {.rest = line, .problem = problem, .usage = ""};
    problem[0] = '\0';
    memset(command, 0, sizeof *command);
    command->verb = tokens_left(&tokens) ? read_verb(&tokens) : VERB_NOTHING;
    if (command->verb != VERB_NOTHING) {
        tokens.usage = VERBS[command->verb].usage;
        if (VERBS[command->verb].read != NULL) {
            VERBS[command->verb].read(&tokens, command);
        }
        tokens_end(&tokens);
    }
    return problem[0] == '\0';
}
