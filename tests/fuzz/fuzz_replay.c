/* Any bytes as a replay. What is accepted is played to its end, drawn and reported. */
#include "app/app.h"
#include "fuzz.h"
#include "records/replay_file.h"

static struct replay replay;

static void play(void)
{
    static struct records records;
    records_init(&records);
    struct app *app = app_create(&records, 1);
    app_run_replay(app, &replay);
    app_draw(app);
    free(app_status(app));
    app_destroy(app);
}

static void read_and_play(const uint8_t *form, size_t size)
{
    if (!replay_decode(&replay, form, size) && replay_game(&replay) >= 0) {
        play();
    }
}

/* Chance would never get a changed file past its checksum. */
static void try_sealed(const uint8_t *data, size_t size)
{
    uint8_t *form = fuzz_copy(data, size);
    replay_seal(form, size);
    read_and_play(form, size);
    free(form);
}

/* Nor changed commands past their count of ticks. This takes the header that was just read. */
static void try_recounted(void)
{
    struct replay_reader reader = {0};
    size_t whole_bits = 0;
    replay.ticks = REPLAY_TICKS;
    while (replay_next(&replay, &reader) && reader.bit <= replay.bits) {
        whole_bits = reader.bit;
    }
    replay.bits = whole_bits;
    replay.ticks = reader.tick - 1;
    uint8_t *form = malloc(replay_encoded_size(&replay));
    require(form);
    replay_encode(&replay, form);
    read_and_play(form, replay_encoded_size(&replay));
    free(form);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_and_play(data, size);
    if (size >= REPLAY_HEADER_BYTES + REPLAY_CHECKSUM_BYTES) {
        try_sealed(data, size);
        size_t commands = size - REPLAY_HEADER_BYTES;
        memcpy(replay.bytes, data + REPLAY_HEADER_BYTES, commands);
        replay.bits = 8 * commands;
        try_recounted();
    }
    return 0;
}
