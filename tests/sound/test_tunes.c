/* Every tune that is cued in real play: by the games under their bots, and by the cabinet. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "base/random.h"
#include "sound/jingles.h"
#include "sound/listen.h"
#include "sound/notes.h"
#include "support/test.h"

#define MOST_TUNES 128
#define LONGEST_GAME_TICKS TICKS_OF_SECONDS(900)
#define CABINET_TICKS TICKS_OF_SECONDS(900)
#define HEARD_TICKS TICKS_OF_SECONDS(60)
#define TICK_MS 17
#define LOUDNESS_MS 50

struct repertoire {
    const struct tune *tunes[MOST_TUNES];
    int count;
};

/* The first two tests fill these, and the rest check them. */
static struct repertoire music, effects;

static void add(struct repertoire *repertoire, const struct tune *tune)
{
    for (int i = 0; i < repertoire->count; i++) {
        if (repertoire->tunes[i] == tune) {
            return;
        }
    }
    assert_true(repertoire->count < MOST_TUNES);
    repertoire->tunes[repertoire->count++] = tune;
}

static void gather(const struct cues *cues)
{
    if (cues->music) {
        add(&music, cues->music);
    }
    for (int i = 0; i < cues->count; i++) {
        add(&effects, cues->effects[i].tune);
    }
}

static float decibels(float level)
{
    return 20 * log10f(level);
}

static float level_of(struct heard heard)
{
    return hypotf(heard.left, heard.right) / sqrtf(2);
}

/* A full house of bots plays to the end. The first minute is also mixed, at full volume. */
static void play_game(const struct game *game, int mode)
{
    static _Alignas(max_align_t) char state[GAME_STATE_BYTES], memory[SEATS][GAME_BOT_BYTES];
    int players = game->modes[mode].players;
    memset(memory, 0, sizeof memory);
    game->start(state, &(struct game_setup){.seed = 1,
                                            .mode = mode,
                                            .seats = (1u << players) - 1,
                                            .lives = 9,
                                            .difficulty = DIFFICULTY_EASY,
                                            .width = 320,
                                            .height = 216,
                                            .edition = game->edition});
    struct listener listener = {0};
    float peak = 0, power = 0;
    for (int tick = 0; tick < LONGEST_GAME_TICKS && game->summary(state).result == RESULT_NONE;
         tick++) {
        struct game_command commands[SEATS] = {0};
        for (int seat = 0; seat < players; seat++) {
            commands[seat] = game->bot(state, seat, memory[seat]);
        }
        listener.cues = (struct cues){.volume = 100};
        game->tick(state, commands, &listener.cues);
        gather(&listener.cues);
        if (tick < HEARD_TICKS) {
            struct heard heard = listen_for(&listener, TICK_MS);
            peak = fmaxf(peak, heard.peak);
            power += level_of(heard) * level_of(heard) / HEARD_TICKS;
        }
    }
    print_message("%s %s: %.1f dB, peak %.1f dB\n", game->id, game->modes[mode].id,
                  decibels(sqrtf(power)), decibels(peak));
    assert_true(peak < 0.9f);
    assert_float_equal(decibels(sqrtf(power)), -18, 6);
}

TEST(real_play_is_loud_enough_and_never_clips)
{
    for (int game = 0; game < games_count(); game++) {
        for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
            play_game(games_at(game), mode);
        }
    }
    assert_true(music.count >= games_count());
}

TEST(someone_at_the_controls_hears_the_cabinets_own_tunes)
{
    static struct records records;
    records_init(&records);
    struct app *app = app_create(&records, 1);
    struct random random = random_stream(1, 0);
    for (int tick = 0; tick < CABINET_TICKS; tick++) {
        int64_t now_ns = tick * NS_PER_SECOND / TICKS_PER_SECOND;
        enum control control = (enum control)random_below(&random, SEAT_KEYS);
        controls_set(app_core(app)->controls, control, random_chance(&random, 10), now_ns);
        app_tick(app, now_ns);
        gather(&app_core(app)->cues);
    }
    app_destroy(app);
    int heard = music.count;
    add(&music, &MUSIC_MENU);
    assert_int_equal(music.count, heard);

    const struct tune *const RARE[] = {
        &JINGLE_COIN,  &JINGLE_CLEAR, &JINGLE_VICTORY, &JINGLE_GAME_OVER, &JINGLE_HIGH_SCORE,
        &JINGLE_TITLE, &BLIP_BACK,    &BLIP_REFUSE,    &BLIP_COUNT,       &BLIP_PAUSE};
    for (int i = 0; i < COUNT_OF(RARE); i++) {
        add(&effects, RARE[i]);
    }
    print_message("%d pieces of music, %d effects\n", music.count, effects.count);
}

static void check_track(const struct track *track)
{
    const char *text = track->notes;
    for (struct note note; notes_read(&text, &note);) {
    }
    assert_string_equal(text, "");
    const struct instrument *instrument = track->instrument;
    assert_true(instrument->level > 0 && instrument->level <= 1);
    assert_true(instrument->duty >= 0 && instrument->duty < 1);
    assert_true(instrument->sustain >= 0 && instrument->sustain <= 1);
    assert_true(instrument->sustain > 0 || instrument->decay_ms > 0);
}

static int track_count(const struct tune *tune)
{
    int count = 0;
    while (count < TUNE_TRACKS && tune->tracks[count].instrument) {
        count++;
    }
    return count;
}

TEST(every_tune_is_spelt_right)
{
    for (int i = 0; i < music.count + effects.count; i++) {
        const struct tune *tune = i < music.count ? music.tunes[i] : effects.tunes[i - music.count];
        for (int track = 0; track < track_count(tune); track++) {
            check_track(&tune->tracks[track]);
        }
    }
}

/* Returns the steps in each bar, which must all be the same; `bar` is 0 if not known yet. */
static int check_bars(const char *notes, int bar)
{
    int steps = 0;
    for (struct note note; notes_read(&notes, &note);) {
        steps += note.steps;
        if (notes[strspn(notes, " ")] == '|') {
            bar = bar ? bar : steps;
            if (steps != bar) {
                fail_msg("a bar of %d steps, not %d, ends before \"%.40s\"", steps, bar, notes);
            }
            steps = 0;
        }
    }
    return bar;
}

TEST(music_lasts_half_a_minute_and_its_tracks_stay_in_step)
{
    for (int i = 0; i < music.count; i++) {
        const struct tune *tune = music.tunes[i];
        int steps = (int)lroundf(notes_length_ms(tune) / tune->step_ms);
        int bar = 0;
        assert_true(notes_length_ms(tune) >= 30000);
        assert_true(track_count(tune) >= 3);
        for (int track = 0; track < track_count(tune); track++) {
            bar = check_bars(tune->tracks[track].notes, bar);
            assert_int_equal(steps % notes_steps(tune->tracks[track].notes), 0);
        }
    }
}

TEST(all_music_is_about_as_loud_and_as_wide)
{
    for (int i = 0; i < music.count; i++) {
        struct listener listener = {.cues = {.music = music.tunes[i], .volume = 100}};
        struct heard heard = listen_for(&listener, (int)notes_length_ms(music.tunes[i]));
        print_message("%.1f s: %.1f dB, peak %.1f dB, side %.1f dB\n",
                      notes_length_ms(music.tunes[i]) / 1000, decibels(level_of(heard)),
                      decibels(heard.peak), decibels(heard.width));
        assert_float_equal(decibels(level_of(heard)), -22, 3);
        assert_float_equal(decibels(heard.width), -9, 5);
        assert_float_equal(heard.mean, 0, 1e-4f);
    }
}

TEST(every_effect_is_heard_and_then_ends_in_silence)
{
    float softest = 0, loudest = -INFINITY;
    for (int i = 0; i < effects.count; i++) {
        struct listener listener = {.cues.volume = 100};
        listen_for(&listener, LOUDNESS_MS);
        cue_effect(&listener.cues, effects.tunes[i], 0);
        float level = 0;
        for (int ms = 0; ms < 6000; ms += LOUDNESS_MS) {
            level = fmaxf(level, level_of(listen_for(&listener, LOUDNESS_MS)));
        }
        assert_true(listen_for(&listener, LOUDNESS_MS).peak == 0);
        softest = fminf(softest, decibels(level));
        loudest = fmaxf(loudest, decibels(level));
    }
    print_message("effects: %.1f to %.1f dB\n", softest, loudest);
    assert_true(softest > -36 && loudest < -9);
}

TEST(everything_at_once_does_not_clip)
{
    struct listener listener = {.cues = {.music = music.tunes[0], .hurry = true, .volume = 100}};
    for (int tick = 0; tick < TICKS_OF_SECONDS(5); tick++) {
        for (int i = 0; i < CUES_PER_TICK && tick % 10 == 0; i++) {
            cue_effect(&listener.cues, effects.tunes[(tick + i) % effects.count], 0);
        }
        assert_true(listen_for(&listener, TICK_MS).peak < 0.9f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_play_is_loud_enough_and_never_clips),
        cmocka_unit_test(someone_at_the_controls_hears_the_cabinets_own_tunes),
        cmocka_unit_test(every_tune_is_spelt_right),
        cmocka_unit_test(music_lasts_half_a_minute_and_its_tracks_stay_in_step),
        cmocka_unit_test(all_music_is_about_as_loud_and_as_wide),
        cmocka_unit_test(every_effect_is_heard_and_then_ends_in_silence),
        cmocka_unit_test(everything_at_once_does_not_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
