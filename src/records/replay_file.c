#include "records/replay_file.h"

#include <string.h>

#include "records/checksum.h"
#include "records/settings.h"

#define MAGIC "UPREPLAY"
#define MAGIC_BYTES 8
/* The versions have one layout. Version 1 lacks the bots' commands, and has no teams. */
#define FILE_VERSION 2
#define TEAM_BITS 2 /* for each seat, above the seats' own bits */
#define DIFFICULTY_BYTES 16

/* Wider than any screen gives: 64x8192, the narrowest mode, has a canvas of 240 by 30,720. */
#define FIELD_UNITS_MIN 64
#define FIELD_UNITS_MAX 65535

#define CUT_SHORT "is cut short"
#define DAMAGED "is damaged"

static void put_number(uint8_t **at, uint32_t number)
{
    for (int shift = 0; shift < 32; shift += 8) {
        *(*at)++ = (uint8_t)(number >> shift);
    }
}

static void put_text(uint8_t **at, const char *text, size_t room)
{
    for (size_t i = 0; i < room; i++) {
        *(*at)++ = *text ? (uint8_t)*text++ : 0;
    }
}

static uint32_t take_number(const uint8_t **at)
{
    uint32_t number = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        number |= (uint32_t)(*(*at)++) << shift;
    }
    return number;
}

static void take_text(const uint8_t **at, char *text, size_t room)
{
    memcpy(text, *at, room - 1);
    text[room - 1] = '\0';
    *at += room;
}

size_t replay_encoded_size(const struct replay *replay)
{
    return REPLAY_HEADER_BYTES + replay_size(replay) + REPLAY_CHECKSUM_BYTES;
}

void replay_seal(uint8_t *file, size_t size)
{
    uint8_t *at = file + size - REPLAY_CHECKSUM_BYTES;
    put_number(&at, checksum_of(file, size - REPLAY_CHECKSUM_BYTES));
}

static uint32_t pack_seats(const struct game_setup *setup)
{
    uint32_t packed = setup->seats;
    for (int seat = 0; seat < SEATS; seat++) {
        packed |= (uint32_t)setup->teams[seat] << (SEATS + TEAM_BITS * seat);
    }
    return packed;
}

static void unpack_seats(struct game_setup *setup, uint32_t packed)
{
    setup->seats = packed % (1u << SEATS);
    for (int seat = 0; seat < SEATS; seat++) {
        setup->teams[seat] = (uint8_t)((packed >> (SEATS + TEAM_BITS * seat)) % (1u << TEAM_BITS));
    }
}

static void put_setup(uint8_t **at, const struct game_setup *setup)
{
    put_text(at, setting_info(SETTING_DIFFICULTY)->choices[setup->difficulty], DIFFICULTY_BYTES);
    put_number(at, (uint32_t)setup->seed);
    put_number(at, (uint32_t)(setup->seed >> 32));
    put_number(at, pack_seats(setup));
    put_number(at, (uint32_t)setup->lives);
    put_number(at, (uint32_t)setup->width);
    put_number(at, (uint32_t)setup->height);
}

void replay_encode(const struct replay *replay, uint8_t *file)
{
    uint8_t *at = file;
    put_text(&at, MAGIC, MAGIC_BYTES);
    put_number(&at, replay->setup.bots_unrecorded ? 1 : FILE_VERSION);
    put_number(&at, (uint32_t)replay->bits);
    put_number(&at, (uint32_t)replay->ticks);
    put_number(&at, (uint32_t)replay->setup.edition);
    put_text(&at, replay->game, REPLAY_ID_BYTES);
    put_text(&at, replay->mode, REPLAY_ID_BYTES);
    put_setup(&at, &replay->setup);
    memcpy(at, replay->bytes, replay_size(replay));
    replay_seal(file, replay_encoded_size(replay));
}

/* False if the difficulty has a name that this release does not know. */
static bool take_setup(const uint8_t **at, struct game_setup *setup)
{
    char name[DIFFICULTY_BYTES];
    take_text(at, name, sizeof name);
    setup->seed = take_number(at);
    setup->seed |= (uint64_t)take_number(at) << 32;
    unpack_seats(setup, take_number(at));
    setup->lives = (int)take_number(at);
    setup->width = (int)take_number(at);
    setup->height = (int)take_number(at);
    const char *const *names = setting_info(SETTING_DIFFICULTY)->choices;
    for (int difficulty = 0; names[difficulty]; difficulty++) {
        if (strcmp(name, names[difficulty]) == 0) {
            setup->difficulty = (enum difficulty)difficulty;
            return true;
        }
    }
    return false;
}

static bool within(int value, int least, int most)
{
    return value >= least && value <= most;
}

static bool setup_is_possible(const struct game_setup *setup, const struct game_mode *mode)
{
    const struct setting_info *lives = setting_info(SETTING_LIVES);
    for (int seat = 0; seat < SEATS; seat++) {
        if (setup->teams[seat] > (mode->teams ? GAME_TEAMS : 0)) {
            return false;
        }
    }
    return within(__builtin_popcount(setup->seats), 1, mode->players) &&
           within(setup->lives, lives->least, lives->most) &&
           within(setup->width, FIELD_UNITS_MIN, FIELD_UNITS_MAX) &&
           within(setup->height, FIELD_UNITS_MIN, FIELD_UNITS_MAX);
}

/* Whether its ticks use exactly its bits. */
static bool commands_are_whole(const struct replay *replay)
{
    struct replay_reader reader = {0};
    while (reader.bit <= replay->bits && replay_next(replay, &reader)) {
    }
    return reader.bit == replay->bits;
}

/* All that follows the count of bits. */
static bool take_contents(struct replay *replay, const uint8_t *at)
{
    replay->ticks = (int)take_number(&at);
    replay->setup.edition = (int)take_number(&at);
    take_text(&at, replay->game, REPLAY_ID_BYTES);
    take_text(&at, replay->mode, REPLAY_ID_BYTES);
    bool known_difficulty = take_setup(&at, &replay->setup);
    memcpy(replay->bytes, at, replay_size(replay));
    if (!within(replay->ticks, 0, REPLAY_TICKS) || !commands_are_whole(replay)) {
        return false;
    }
    int index = replay_game(replay);
    if (index < 0) {
        return true;
    }
    const struct game *game = games_at(index);
    replay->setup.mode = games_find_mode(game, replay->mode);
    return known_difficulty && setup_is_possible(&replay->setup, &game->modes[replay->setup.mode]);
}

static bool is_sealed(const uint8_t *file, size_t size)
{
    const uint8_t *at = file + size - REPLAY_CHECKSUM_BYTES;
    return take_number(&at) == checksum_of(file, size - REPLAY_CHECKSUM_BYTES);
}

const char *replay_decode(struct replay *replay, const uint8_t *file, size_t size)
{
    memset(replay, 0, offsetof(struct replay, bytes));
    if (size == 0) {
        return "is empty";
    }
    if (memcmp(file, MAGIC, size < MAGIC_BYTES ? size : MAGIC_BYTES) != 0) {
        return "is not an Upright replay";
    }
    if (size < REPLAY_HEADER_BYTES) {
        return CUT_SHORT;
    }
    const uint8_t *at = file + MAGIC_BYTES;
    uint32_t version = take_number(&at);
    replay->setup.bots_unrecorded = version == 1;
    if (version < 1 || version > FILE_VERSION) {
        return is_sealed(file, size) ? "is from a newer release of Upright" : DAMAGED;
    }
    replay->bits = take_number(&at);
    if (replay_size(replay) > sizeof replay->bytes || size > replay_encoded_size(replay)) {
        return DAMAGED;
    }
    if (size < replay_encoded_size(replay)) {
        return CUT_SHORT;
    }
    return is_sealed(file, size) && take_contents(replay, at) ? NULL : DAMAGED;
}
