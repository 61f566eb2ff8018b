#include <math.h>

#include "base/random.h"
#include "sound/jingles.h"
#include "sound/listen.h"
#include "support/test.h"

static const struct instrument SMOOTH = {.wave = WAVE_TRIANGLE, .level = 0.5f, .sustain = 1};
static const struct tune HUM = {1000, {{&SMOOTH, "A2:9", 0}}};
static const struct tune LOW_HIGH = {1000, {{&SMOOTH, "A3 A4", 0}}};

static struct heard play_note(struct listener *listener, const struct tune *tune, float pan, int ms)
{
    listener->cues.volume = 100;
    cue_effect(&listener->cues, tune, pan);
    return listen_for(listener, ms);
}

TEST(silence_is_exact_before_and_after_sound)
{
    struct listener listener = {.cues.volume = 100};
    assert_true(listen_for(&listener, 100).peak == 0);
    listener.cues.music = &MUSIC_MENU;
    assert_true(play_note(&listener, &JINGLE_COIN, 0, 300).peak > 0.1f);
    assert_false(mixer_is_silent(&listener.mixer));
    listener.cues.music = NULL;
    listen_for(&listener, 600);
    assert_true(listen_for(&listener, 100).peak == 0);
    assert_true(mixer_is_silent(&listener.mixer));
}

TEST(notes_slide_and_waver_as_written)
{
    struct instrument instrument = SMOOTH;
    struct tune tune = {1000, {{&instrument, "A4:9", 0}}};
    assert_in_range(play_note(&(struct listener){0}, &tune, 0, 1000).cycles, 439, 441);

    instrument.slide = 12; /* the mean of an octave's climb is its start over ln 2 */
    assert_in_range(play_note(&(struct listener){0}, &tune, 0, 1000).cycles, 632, 637);

    instrument = SMOOTH;
    instrument.vibrato = 2;
    instrument.vibrato_hz = 1;
    struct listener listener = {0};
    assert_in_range(play_note(&listener, &tune, 0, 500).cycles, 235, 239);
    assert_in_range(listen_for(&listener, 500).cycles, 203, 207);
}

TEST(a_note_follows_its_envelope)
{
    static const struct instrument SHAPED = {WAVE_TRIANGLE,    0.5f,
                                             .attack_ms = 200, .decay_ms = 100,
                                             .sustain = 0.25f, .release_ms = 200};
    static const struct tune TUNE = {1000, {{&SHAPED, "A5", 0}}};
    static const float EACH_100_MS[] = {0.5f,  1,     0.526f, 0.352f, 0.287f, 0.264f,
                                        0.25f, 0.25f, 0.25f,  0.25f,  0.125f, 0};
    float full = play_note(&(struct listener){0}, &HUM, 0, 500).peak;
    struct listener listener = {0};
    play_note(&listener, &TUNE, 0, 0);
    for (int i = 0; i < COUNT_OF(EACH_100_MS); i++) {
        listen_for(&listener, 98);
        assert_float_equal(listen_for(&listener, 2).peak / full, EACH_100_MS[i], 0.06f);
    }
}

TEST(an_effect_is_panned_at_even_power_and_never_lost_from_a_side)
{
    struct heard middle = play_note(&(struct listener){0}, &HUM, 0, 200);
    struct heard left = play_note(&(struct listener){0}, &HUM, -1, 200);
    struct heard beyond = play_note(&(struct listener){0}, &HUM, 5, 200);
    assert_float_equal(middle.left, middle.right, 1e-4f);
    assert_float_equal(left.left / left.right, 4.2f, 0.1f);
    assert_float_equal(beyond.right, left.left, 1e-4f);
    assert_float_equal(hypotf(left.left, left.right), hypotf(middle.left, middle.right), 1e-3f);
}

TEST(a_spread_instrument_is_wide_and_as_loud_as_a_plain_one)
{
    struct instrument instrument = SMOOTH;
    struct tune tune = {1000, {{&instrument, "A4:9", 0}}};
    struct heard plain = play_note(&(struct listener){0}, &tune, 0, 3000);
    instrument.spread = 0.15f;
    struct heard wide = play_note(&(struct listener){0}, &tune, 0, 3000);
    assert_true(plain.width < 0.001f && wide.width > 0.5f);
    assert_float_equal(wide.left / plain.left, 1, 0.05f);
    assert_float_equal(wide.right / plain.right, 1, 0.05f);
}

TEST(music_echoes_on_the_left_and_then_on_the_right_in_step)
{
    static const struct instrument PING = {WAVE_TRIANGLE, 0.5f, .decay_ms = 10, .echo = 0.5f};
    static const struct tune TUNE = {100, {{&PING, "A4 .:99", 0}}};
    struct listener listener = {.cues.volume = 100};
    listen_for(&listener, 50);
    listener.cues.music = &TUNE;
    struct heard note = listen_for(&listener, 200);
    struct heard first = listen_for(&listener, 200);
    struct heard second = listen_for(&listener, 200);
    assert_float_equal(first.left / note.left, 0.7f, 0.05f);
    assert_true(first.right < first.left / 50 && second.left < second.right / 50);
    assert_float_equal(second.right / first.left, 0.8f, 0.02f);
    listen_for(&listener, 4000);
    assert_true(listen_for(&listener, 500).peak == 0);
}

TEST(volume_scales_by_its_square)
{
    struct listener listener = {0};
    play_note(&listener, &HUM, 0, 100);
    float full = listen_for(&listener, 100).left;
    for (int volume = 0; volume <= 100; volume += 25) {
        listener.cues.volume = volume;
        listen_for(&listener, 30);
        float share = (float)(volume * volume) / 10000;
        assert_float_equal(listen_for(&listener, 100).left, full * share, 1e-4f);
    }
}

TEST(music_repeats_hurries_and_keeps_its_place_through_a_pause)
{
    struct listener listener = {.cues = {.music = &LOW_HIGH, .volume = 100}};
    assert_in_range(listen_for(&listener, 4500).cycles, 1425, 1432);
    listener.cues.music_paused = true;
    listen_for(&listener, 200);
    assert_true(listen_for(&listener, 500).peak == 0);
    listener.cues.music_paused = false;
    assert_in_range(listen_for(&listener, 480).cycles, 104, 107);
    listener.cues.hurry = true;
    assert_in_range(listen_for(&listener, 800).cycles, 349, 353);
    assert_in_range(listen_for(&listener, 800).cycles, 174, 178);
}

TEST(other_music_starts_from_the_top)
{
    struct listener listener = {.cues = {.music = &LOW_HIGH, .volume = 100}};
    listen_for(&listener, 1500);
    listener.cues.music = &HUM;
    listen_for(&listener, 30);
    assert_in_range(listen_for(&listener, 500).cycles, 54, 56);
    listener.cues.music = &LOW_HIGH;
    listen_for(&listener, 30);
    assert_in_range(listen_for(&listener, 900).cycles, 197, 199);
}

TEST(music_waits_for_a_fanfare_and_a_fanfare_ends_the_one_before)
{
    struct listener alone = {0};
    struct listener crowded = {.cues.music = &LOW_HIGH};
    play_note(&crowded, &JINGLE_TITLE, 0, 500);
    play_note(&alone, &JINGLE_GAME_OVER, 0, 100);
    play_note(&crowded, &JINGLE_GAME_OVER, 0, 100);
    assert_float_equal(listen_for(&crowded, 2500).left, listen_for(&alone, 2500).left, 0.002f);
    assert_in_range(listen_for(&crowded, 900).cycles, 196, 199);
}

/* A low triangle changes slowly, so any jump in what is done to it stands out. */
TEST(nothing_that_the_cabinet_does_makes_a_click)
{
    static const struct instrument RICH = {WAVE_TRIANGLE, 0.4f, .sustain = 1, .spread = 0.2f,
                                           .echo = 0.5f};
    static const struct tune NOTES = {70, {{&RICH, "A2 A2 . E2:2 G2", 0}}};
    struct heard steady = play_note(&(struct listener){0}, &HUM, 0, 500);
    struct listener listener = {.cues.volume = 100};
    struct random random = random_stream(1, 0);
    for (int i = 0; i < 1000; i++) {
        const struct tune *const MUSIC[] = {NULL, &HUM, &NOTES, &NOTES};
        listener.cues.music = MUSIC[random_below(&random, COUNT_OF(MUSIC))];
        listener.cues.music_paused = random_chance(&random, 20);
        listener.cues.hurry = random_chance(&random, 50);
        listener.cues.volume = random_chance(&random, 80) ? 100 : 0;
        assert_true(listen_for(&listener, 1 + random_below(&random, 60)).steepest <
                    steady.peak / 30);
    }
}

TEST(a_stolen_voice_makes_no_click)
{
    static const struct instrument SOFT = {.wave = WAVE_TRIANGLE, .level = 0.2f, .sustain = 1};
    struct tune tunes[2 * MIXER_EFFECTS];
    struct listener listener = {0};
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        /* Half of them have a second track, which the next one must also fade. */
        tunes[i] = (struct tune){1000, {{&SOFT, "A0:9", 0}, {i % 2 ? &SOFT : NULL, "C1:9", 0}}};
    }
    float one = play_note(&(struct listener){0}, &tunes[0], 0, 500).peak;
    for (int i = 0; i < 200; i++) {
        assert_true(play_note(&listener, &tunes[i * 7 % COUNT_OF(tunes)], 0, 17).steepest <
                    one / 10);
    }
}

TEST(a_long_effect_outlives_a_hail_of_short_effects)
{
    static const struct instrument MUTE = {.sustain = 1};
    struct tune shots[CUES_PER_TICK];
    struct listener listener = {0};
    play_note(&listener, &HUM, 0, 17);
    for (int i = 0; i < 10 * COUNT_OF(shots); i++) {
        shots[i % COUNT_OF(shots)] = (struct tune){500, {{&MUTE, "C4", 0}}};
        play_note(&listener, &shots[i % COUNT_OF(shots)], 0, 5);
    }
    assert_in_range(listen_for(&listener, 1000).cycles, 109, 111);
}

TEST(the_loudest_possible_mix_has_no_clipping_and_no_dc)
{
    static const struct instrument LOUD = {.level = 1, .duty = 0.1f, .sustain = 1};
    struct tune tunes[CUES_PER_TICK];
    struct listener listener = {.cues = {.music = tunes, .volume = 100}};
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        tunes[i].step_ms = 300;
        for (int track = 0; track < TUNE_TRACKS; track++) {
            tunes[i].tracks[track] = (struct track){&LOUD, "A2 . A5 A2", 0};
        }
        cue_effect(&listener.cues, &tunes[i], 0);
    }
    struct heard heard = listen_for(&listener, 1500);
    assert_float_equal(heard.peak, LIMITER_CEILING, 0.001f);
    assert_float_equal(heard.mean, 0, 0.002f);
}

TEST(the_sizes_of_the_calls_do_not_change_the_sound)
{
    static struct sound_frame whole[SOUND_RATE], pieces[SOUND_RATE];
    struct mixer one = {0};
    mixer_cue(&one, &(struct cues){.music = &MUSIC_MENU, .volume = 70});
    struct mixer other = one;
    mixer_render(&one, whole, SOUND_RATE);
    for (int done = 0, size = 1; done < SOUND_RATE; done += size++) {
        mixer_render(&other, pieces + done, min_int(size, SOUND_RATE - done));
    }
    assert_memory_equal(whole, pieces, sizeof whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(silence_is_exact_before_and_after_sound),
        cmocka_unit_test(notes_slide_and_waver_as_written),
        cmocka_unit_test(a_note_follows_its_envelope),
        cmocka_unit_test(an_effect_is_panned_at_even_power_and_never_lost_from_a_side),
        cmocka_unit_test(a_spread_instrument_is_wide_and_as_loud_as_a_plain_one),
        cmocka_unit_test(music_echoes_on_the_left_and_then_on_the_right_in_step),
        cmocka_unit_test(volume_scales_by_its_square),
        cmocka_unit_test(music_repeats_hurries_and_keeps_its_place_through_a_pause),
        cmocka_unit_test(other_music_starts_from_the_top),
        cmocka_unit_test(music_waits_for_a_fanfare_and_a_fanfare_ends_the_one_before),
        cmocka_unit_test(nothing_that_the_cabinet_does_makes_a_click),
        cmocka_unit_test(a_stolen_voice_makes_no_click),
        cmocka_unit_test(a_long_effect_outlives_a_hail_of_short_effects),
        cmocka_unit_test(the_loudest_possible_mix_has_no_clipping_and_no_dc),
        cmocka_unit_test(the_sizes_of_the_calls_do_not_change_the_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
