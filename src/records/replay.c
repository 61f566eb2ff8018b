/*
 * The commands are a stream of bits. A tick is one bit that says whether anything changed. If so,
 * each seat has such a bit, and a seat that changed has the difference in each of its fields as a
 * signed exponential-Golomb code: one bit for none, and few for the small steps of a thumb.
 */
#include "records/replay.h"

#include <stdio.h>
#include <string.h>

#define FIELDS 6
#define CODE_ZEROS_MAX 17 /* enough for the widest swing of a spinner */
#define TICK_BITS_MAX (1 + SEATS * (1 + FIELDS * (2 * CODE_ZEROS_MAX + 1)))

struct fields {
    int of[FIELDS];
};

static struct fields fields_of(struct game_command command)
{
    return (struct fields){
        {command.buttons, command.x, command.y, command.aim_x, command.aim_y, command.spin}};
}

/* Whatever a file holds, a game is given only commands that a cabinet could have made. */
static struct game_command command_of(struct fields fields)
{
    return (struct game_command){
        .buttons = (uint8_t)fields.of[0],
        .x = (int8_t)clamp_int(fields.of[1], -GAME_STICK_RANGE, GAME_STICK_RANGE),
        .y = (int8_t)clamp_int(fields.of[2], -GAME_STICK_RANGE, GAME_STICK_RANGE),
        .aim_x = (uint8_t)fields.of[3],
        .aim_y = (uint8_t)fields.of[4],
        .spin = (int16_t)clamp_int(fields.of[5], INT16_MIN, INT16_MAX),
    };
}

static bool differ(struct game_command a, struct game_command b)
{
    struct fields first = fields_of(a), second = fields_of(b);
    return memcmp(&first, &second, sizeof first) != 0;
}

static void put_bit(struct replay *replay, bool bit)
{
    uint8_t *byte = &replay->bytes[replay->bits / 8];
    unsigned place = replay->bits++ % 8;
    *byte = (uint8_t)((place ? *byte : 0) | bit << place);
}

static void put_difference(struct replay *replay, int difference)
{
    int code = difference > 0 ? 2 * difference : 1 - 2 * difference;
    int zeros = 0;
    for (; code >> (zeros + 1); zeros++) {
        put_bit(replay, false);
    }
    for (int place = zeros; place >= 0; place--) {
        put_bit(replay, code >> place & 1);
    }
}

static void put_seat(struct replay *replay, int seat, struct game_command command)
{
    bool changed = differ(command, replay->last[seat]);
    put_bit(replay, changed);
    struct fields before = fields_of(replay->last[seat]), now = fields_of(command);
    for (int field = 0; changed && field < FIELDS; field++) {
        put_difference(replay, now.of[field] - before.of[field]);
    }
    replay->last[seat] = command;
}

void replay_begin(struct replay *replay, const struct game *game, const struct game_setup *setup)
{
    memset(replay, 0, offsetof(struct replay, bytes));
    snprintf(replay->game, sizeof replay->game, "%s", game->id);
    snprintf(replay->mode, sizeof replay->mode, "%s", game->modes[setup->mode].id);
    replay->setup = *setup;
    replay->setup.edition = setup->edition ? setup->edition : game->edition;
}

void replay_add(struct replay *replay, const struct game_command commands[SEATS])
{
    if (replay->ticks == REPLAY_TICKS || replay->bits + TICK_BITS_MAX > 8 * sizeof replay->bytes) {
        replay->too_long = true;
        return;
    }
    bool changed = false;
    for (int seat = 0; seat < SEATS; seat++) {
        changed |= differ(commands[seat], replay->last[seat]);
    }
    put_bit(replay, changed);
    for (int seat = 0; changed && seat < SEATS; seat++) {
        put_seat(replay, seat, commands[seat]);
    }
    replay->ticks++;
}

size_t replay_size(const struct replay *replay)
{
    return (replay->bits + 7) / 8;
}

void replay_copy(struct replay *to, const struct replay *from)
{
    memmove(to, from, offsetof(struct replay, bytes) + replay_size(from));
}

/* Past the end there are only zeros. */
static bool take_bit(const struct replay *replay, struct replay_reader *reader)
{
    size_t bit = reader->bit++;
    return bit < replay->bits && replay->bytes[bit / 8] >> bit % 8 & 1;
}

static int take_difference(const struct replay *replay, struct replay_reader *reader)
{
    int zeros = 0;
    while (!take_bit(replay, reader) && zeros < CODE_ZEROS_MAX) {
        zeros++;
    }
    int code = 1;
    for (; zeros > 0; zeros--) {
        code = 2 * code + take_bit(replay, reader);
    }
    return code % 2 ? -(code / 2) : code / 2;
}

static void take_seat(const struct replay *replay, struct replay_reader *reader, int seat)
{
    if (!take_bit(replay, reader)) {
        return;
    }
    struct fields fields = fields_of(reader->commands[seat]);
    for (int field = 0; field < FIELDS; field++) {
        fields.of[field] += take_difference(replay, reader);
    }
    reader->commands[seat] = command_of(fields);
}

bool replay_next(const struct replay *replay, struct replay_reader *reader)
{
    if (reader->tick >= replay->ticks) {
        return false;
    }
    bool changed = take_bit(replay, reader);
    for (int seat = 0; changed && seat < SEATS; seat++) {
        take_seat(replay, reader, seat);
    }
    reader->tick++;
    return true;
}

int replay_game(const struct replay *replay)
{
    int index = games_find(replay->game);
    if (index < 0 || replay->setup.edition < 1 ||
        replay->setup.edition > games_at(index)->edition) {
        return -1;
    }
    return games_find_mode(games_at(index), replay->mode) < 0 ? -1 : index;
}
