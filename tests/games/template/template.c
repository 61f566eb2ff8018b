/*
 * Gem Grab, the smallest whole game. To start your own, copy this folder to src/games/NAME, rename
 * TEMPLATE to NAME in capitals, and add NAME to the list in src/games/meson.build.
 */
#include "base/random.h"
#include "base/trig.h"
#include "games/game.h"
#include "sound/jingles.h"

#define FIELD_SIZE 200
#define RADIUS 7.0f /* of a player, and of the gem */
#define UNITS_A_TICK 1.5f
#define LIVES 3
#define GEM_POINTS 100
#define FIRST_GEM_TICKS TICKS_OF_SECONDS(5)
#define LESS_TICKS_A_LEVEL 10

enum mode {
    CLASSIC,
    DUEL
};

enum figure {
    FIGURE_PLAYER,
    FIGURE_GEM
};

/* Plain data with no pointers. This game is small enough to keep its state in its summary. */
struct state {
    enum mode mode;
    struct random random;
    struct game_summary summary;
    struct vec gem;
    int gem_ticks; /* until it fades */
};

_Static_assert(sizeof(struct state) <= GAME_STATE_BYTES, "the state must fit");

static void place_gem(struct state *game)
{
    game->gem.x = random_between(&game->random, RADIUS, FIELD_SIZE - RADIUS);
    game->gem.y = random_between(&game->random, RADIUS, FIELD_SIZE - RADIUS);
    game->gem_ticks = max_int(FIRST_GEM_TICKS - LESS_TICKS_A_LEVEL * game->summary.level++, 1);
}

static void add_player(struct state *game, int seat, bool computer)
{
    struct vec at = vec(FIELD_SIZE * (float)(seat + 1) / (SEATS + 1), FIELD_SIZE / 2.0f);
    game->summary.players[seat] =
        (struct game_player){.in_game = true, .computer = computer, .lives = LIVES, .position = at};
}

static void start(void *state, const struct game_setup *setup)
{
    struct state *game = state;
    *game = (struct state){.mode = (enum mode)setup->mode,
                           .random = random_stream(setup->seed, 0),
                           .summary.seconds_left = -1};
    for (int seat = 0; seat < SEATS; seat++) {
        if (setup->seats >> seat & 1) {
            add_player(game, seat, false);
        }
    }
    if (game->mode == DUEL && __builtin_popcount(setup->seats) == 1) {
        add_player(game, setup->seats == 1 ? 1 : 0, true);
    }
    place_gem(game);
}

static struct game_command bot(const void *state, int seat, void *memory __attribute__((unused)))
{
    const struct state *game = state;
    struct vec way = vec_unit(vec_sub(game->gem, game->summary.players[seat].position));
    return (struct game_command){.x = (int8_t)(way.x * GAME_STICK_RANGE),
                                 .y = (int8_t)(way.y * GAME_STICK_RANGE)};
}

static void move(struct game_player *player, struct game_command command)
{
    struct vec step = vec_scale(vec_unit(vec(command.x, command.y)), UNITS_A_TICK);
    player->position.x = clamp_float(player->position.x + step.x, RADIUS, FIELD_SIZE - RADIUS);
    player->position.y = clamp_float(player->position.y + step.y, RADIUS, FIELD_SIZE - RADIUS);
}

static void take_gem(struct state *game, int seat)
{
    struct game_player *player = &game->summary.players[seat];
    player->score += game->mode == DUEL ? 1 : GEM_POINTS;
    if (game->mode == DUEL && player->score == ROUNDS_TO_WIN) {
        game->summary.result = player->computer ? RESULT_LOST : RESULT_WON;
        game->summary.winner = seat;
    }
    place_gem(game);
}

static void miss_gem(struct state *game, struct game_player *player)
{
    game->summary.result = --player->lives == 0 ? RESULT_LOST : RESULT_NONE;
    place_gem(game);
}

static void play_seat(struct state *game, int seat, struct game_command command, struct cues *cues)
{
    struct game_player *player = &game->summary.players[seat];
    move(player, command);
    if (vec_length(vec_sub(game->gem, player->position)) < 2 * RADIUS) {
        cue_effect(cues, &BLIP_CHOOSE, 2 * game->gem.x / FIELD_SIZE - 1);
        take_gem(game, seat);
    } else if (game->mode == CLASSIC && --game->gem_ticks == 0) {
        cue_effect(cues, &BLIP_REFUSE, 0);
        miss_gem(game, player);
    }
}

static void tick(void *state, const struct game_command commands[SEATS], struct cues *cues)
{
    struct state *game = state;
    for (int seat = 0; seat < SEATS && game->summary.result == RESULT_NONE; seat++) {
        if (game->summary.players[seat].in_game) {
            play_seat(game, seat, commands[seat], cues);
        }
    }
    cues->music = &MUSIC_MENU;
}

static struct game_summary summary(const void *state)
{
    return ((const struct state *)state)->summary;
}

static void figure(int which, int seat, struct vec centre, int ticks, struct draw_list *list)
{
    if (which == FIGURE_PLAYER) {
        draw_disc(list, centre, RADIUS, 0, shade(seat_ramp(seat), 2));
        return;
    }
    float half = RADIUS * (0.7f + 0.3f * trig_sin((float)ticks / 10));
    struct vec corners[] = {vec(centre.x, centre.y - RADIUS), vec(centre.x + half, centre.y),
                            vec(centre.x, centre.y + RADIUS), vec(centre.x - half, centre.y)};
    draw_polygon(list, corners, COUNT_OF(corners), shade(RAMP_RED, 2));
}

static void view(const void *state, bool banners __attribute__((unused)), struct draw_list *list)
{
    const struct state *game = state;
    draw_rect(list, rect(0, 0, FIELD_SIZE, FIELD_SIZE), shade(RAMP_GREY, 0));
    draw_ring(list, game->gem, RADIUS + (float)game->gem_ticks / 20, 1, 0, shade(RAMP_RED, 1));
    figure(FIGURE_GEM, 0, game->gem, game->gem_ticks, list);
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->summary.players[seat].in_game) {
            figure(FIGURE_PLAYER, seat, game->summary.players[seat].position, 0, list);
        }
    }
}

static void report(const void *state, cJSON *object)
{
    const struct state *game = state;
    cJSON_AddItemToObject(object, "gem",
                          cJSON_CreateFloatArray((float[]){game->gem.x, game->gem.y}, 2));
}

static void report_player(const void *state, int seat, cJSON *object)
{
    const struct state *game = state;
    struct vec to_gem = vec_sub(game->gem, game->summary.players[seat].position);
    cJSON_AddNumberToObject(object, "to_gem", vec_length(to_gem));
}

static const struct game_legend LEGEND[] = {
    {.figure = FIGURE_GEM, .name = WORD_TEMPLATE_GEM, .points = GEM_POINTS}};

const struct game TEMPLATE = {
    .id = "template",
    .name = WORD_TEMPLATE_NAME,
    .goal = WORD_TEMPLATE_GOAL,
    .ramp = RAMP_RED,
    .edition = 1,
    .mode_count = 2,
    .modes[CLASSIC] = {.id = "classic",
                       .name = WORD_MODE_CLASSIC,
                       .blurb = WORD_TEMPLATE_CLASSIC_BLURB,
                       .level_name = WORD_TEMPLATE_GEM,
                       .players = 1,
                       .scored = true,
                       .stick = WORD_TEMPLATE_MOVE},
    .modes[DUEL] = {.id = "duel",
                    .name = WORD_TEMPLATE_DUEL,
                    .blurb = WORD_TEMPLATE_DUEL_BLURB,
                    .level_name = WORD_TEMPLATE_GEM,
                    .players = 2,
                    .rivals = true,
                    .stick = WORD_TEMPLATE_MOVE},
    .touch = TOUCH_STICK,
    .field = {FIELD_SIZE, FIELD_SIZE},
    .legend = LEGEND,
    .legend_count = COUNT_OF(LEGEND),
    .start = start,
    .tick = tick,
    .summary = summary,
    .bot = bot,
    .view = view,
    .figure = figure,
    .report = report,
    .report_player = report_player,
};
