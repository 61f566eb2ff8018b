#include <stdlib.h>

#include "games/asteroid-run/arena.h"
#include "games/asteroid-run/audio/audio.h"
#include "sound/jingles.h"
#include "sound/mixer.h"
#include "sound/notes.h"

static struct mixer mixer;

/* The loudest sample of so many ticks that begin with these cues. */
static int peak_of(const struct cues *cues, int ticks)
{
    int peak = 0;
    mixer_cue(&mixer, cues);
    for (int tick = 0; tick < ticks; tick++) {
        struct sound_frame frames[SOUND_FRAMES_PER_TICK];
        mixer_render(&mixer, frames, COUNT_OF(frames));
        for (int i = 0; i < COUNT_OF(frames); i++) {
            peak = max_int(peak, max_int(abs(frames[i].left), abs(frames[i].right)));
        }
    }
    return peak;
}

static void assert_spelt_right(const char *notes)
{
    struct note note;
    while (notes_read(&notes, &note)) {
        assert_true(note.steps > 0);
    }
    assert_string_equal(notes, "");
}

TEST(every_effect_can_be_heard_and_ends)
{
    for (const struct tune *it = AR_SOUND_EFFECTS; it < AR_SOUND_EFFECTS + AR_SOUNDS; it++) {
        for (const struct track *track = it->tracks; track->instrument; track++) {
            assert_spelt_right(track->notes);
        }
        struct cues cues = {.volume = 100};
        cue_effect(&cues, it, 0);
        assert_true(peak_of(&cues, TICKS_OF_SECONDS(4)) > INT16_MAX / 32);
        assert_true(mixer_is_silent(&mixer));
    }
}

TEST(four_ships_and_a_boss_at_full_volume_do_not_clip)
{
    table_start(&table, &ASTEROID_RUN, arena_setup(AR_ARCADE, 4, 1), HANDS_BOT);
    arena_skip_to(12);
    while (table.summary.result == RESULT_NONE) {
        table_tick(&table);
        table.cues.volume = 100;
        assert_true(peak_of(&table.cues, 1) < INT16_MAX);
    }
}

TEST(the_music_hurries_when_rocks_run_low)
{
    arena_start(AR_CLASSIC, 1);
    arena_hold(IDLE, 1);
    assert_ptr_equal(table.cues.music, &AR_MUSIC_WAVES);
    assert_false(table.cues.hurry);
    game->rock_count = 1;
    arena_hold(IDLE, 1);
    assert_true(table.cues.hurry);
}

TEST(a_cleared_wave_has_a_jingle_and_a_boss_a_siren_and_its_own_music)
{
    arena_empty(AR_ARCADE);
    game->wave = 3;
    game->rocks[0].body.at = vec(600, 30);
    arena_shoot(game->rocks[0].body.at);
    assert_ptr_equal(table.cues.effects[table.cues.count - 1].tune, &JINGLE_CLEAR);
    arena_hold(IDLE, AR_CLEARED_TICKS);
    arena_await_fight();
    assert_true(arena_heard(AR_SOUND_WARNING));
    assert_null(table.cues.music);
    arena_hold(IDLE, AR_BOSS_ARRIVAL_TICKS);
    assert_ptr_equal(table.cues.music, &AR_MUSIC_BOSS);
}

TEST(each_sector_and_the_bonus_round_has_its_tune)
{
    const struct tune *const TUNES[] = {
        [3] = &AR_MUSIC_WAVES, [5] = &AR_MUSIC_GOLD, [7] = &AR_MUSIC_DEEP, [9] = &AR_MUSIC_FORGE};
    for (int wave = 3; wave < COUNT_OF(TUNES); wave += 2) {
        arena_start(AR_ARCADE, 1);
        arena_skip_to(wave);
        assert_ptr_equal(table.cues.music, TUNES[wave]);
    }
}

TEST(an_effect_is_panned_to_where_it_happens)
{
    for (int side = -1; side <= 1; side += 2) {
        arena_empty(AR_CLASSIC);
        arena_shoot(arena_rock(AR_SMALL, vec(400 + 350 * (float)side, 300))->body.at);
        assert_int_equal(table.cues.count, 1);
        assert_true(table.cues.effects[0].pan * (float)side > 0.5f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_can_be_heard_and_ends),
        cmocka_unit_test(four_ships_and_a_boss_at_full_volume_do_not_clip),
        cmocka_unit_test(the_music_hurries_when_rocks_run_low),
        cmocka_unit_test(a_cleared_wave_has_a_jingle_and_a_boss_a_siren_and_its_own_music),
        cmocka_unit_test(each_sector_and_the_bonus_round_has_its_tune),
        cmocka_unit_test(an_effect_is_panned_to_where_it_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
