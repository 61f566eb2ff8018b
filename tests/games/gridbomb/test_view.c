/* The art, the picture and the sounds. */
#include <string.h>

#include "games/gridbomb/fixture.h"
#include "games/gridbomb/rules/stages.h"
#include "games/gridbomb/sound/sound.h"
#include "games/gridbomb/view/themes.h"
#include "games/gridbomb/view/view.h"
#include "sound/notes.h"

static struct draw_list list;

static void look(void)
{
    draw_begin(&list, vec(FIELD_WIDTH, FIELD_HEIGHT));
    gb_view(&world, true, &list);
}

/* Where the sprite first comes in the list; -1 if it does not. */
static int rank_of(int first, int last)
{
    for (int i = 0; i < list.shape_count; i++) {
        const struct shape *shape = &list.shapes[i];
        if (shape->kind == SHAPE_SPRITE && shape->sprite.sprite >= &GB_SPRITES[first] &&
            shape->sprite.sprite <= &GB_SPRITES[last]) {
            return i;
        }
    }
    return -1;
}

static bool is_flashing(void)
{
    look();
    for (int i = 0; i < list.shape_count; i++) {
        if (list.shapes[i].kind == SHAPE_RECT && list.shapes[i].area.h == FIELD_HEIGHT) {
            return true;
        }
    }
    return false;
}

TEST(every_sprite_fills_its_size_with_letters_of_the_palette)
{
    for (const struct sprite *sprite = GB_SPRITES; sprite < GB_SPRITES + SPRITE_COUNT; sprite++) {
        assert_int_equal(strlen(sprite->pixels), sprite->width * sprite->height);
        for (const char *letter = sprite->pixels; *letter; letter++) {
            assert_true(*letter == '.' || sprite_colour(*letter, RAMP_GREY, RAMP_GREY) != 0);
        }
    }
}

TEST(each_world_has_its_own_tiles_and_a_floor_of_two_colours)
{
    bool used[SPRITE_COUNT] = {0};
    fixture_start(MODE_ARCADE, 1, 1);
    for (int level = 1; level <= STAGE_BOILER; level++) {
        gb_stages_begin(&world, level);
        const struct theme *theme = gb_theme(&world);
        assert_int_equal(used[theme->tiles], level == STAGE_KRAKEN);
        used[theme->tiles] = true;
        assert_int_not_equal(gb_tint(theme->floors[0]), gb_tint(theme->floors[1]));
    }
}

TEST(the_order_is_map_flames_bombs_items_exit_player_enemies_particles)
{
    fixture_bare(MODE_CLASSIC);
    world.exit = cell(3, 9);
    world.squares[9][1].item = ITEM_FIRE;
    fixture_statue(ENEMY_BARON, 13, 1);
    fixture_bomb(11, 11)->fuse_left = 99;
    fixture_bomb(7, 7);
    gb_show(&world.effects, EFFECT_PUFF, hero->at, 0);
    fixture_play(STILL, 1);
    look();
    const int ranks[] = {
        rank_of(SPRITE_GARDEN_PILLAR, SPRITE_GARDEN_PILLAR),
        rank_of(SPRITE_ARM_ACROSS_0, SPRITE_HEART_3),
        rank_of(SPRITE_BOMB_SMALL, SPRITE_BOMB_LARGE),
        rank_of(SPRITE_ITEM_FIRE, SPRITE_ITEM_FIRE),
        rank_of(SPRITE_EXIT_SHUT, SPRITE_EXIT_SHUT),
        rank_of(SPRITE_FROG_FRONT, SPRITE_FROG_HURT),
        rank_of(SPRITE_BARON_FRONT, SPRITE_BARON_HURT),
        rank_of(SPRITE_SMOKE_0, SPRITE_SMOKE_3),
    };
    for (int i = 1; i < COUNT_OF(ranks); i++) {
        assert_true(ranks[i - 1] >= 0 && ranks[i - 1] < ranks[i]);
    }
}

TEST(a_blast_is_drawn_to_its_tips_in_the_tick_that_it_kills)
{
    fixture_bare(MODE_CLASSIC);
    fixture_bomb(7, 7)->range = 5;
    fixture_play(STILL, 1);
    look();
    assert_true(rank_of(SPRITE_TIP_RIGHT_0, SPRITE_TIP_RIGHT_0) >= 0);
    assert_true(rank_of(SPRITE_TIP_DOWN_0, SPRITE_TIP_DOWN_0) >= 0);
}

TEST(a_stage_flashes_once_as_it_starts_and_once_as_it_is_cleared)
{
    int flashes = 0;
    bool lit = false;
    fixture_bare(MODE_CLASSIC);
    for (int tick = 0; tick < 60 + CLEARED_TICKS - 1; tick++) {
        world.exit = cell(1, tick < 60 ? 3 : 1);
        fixture_play(STILL, 1);
        flashes += !lit && is_flashing();
        lit = is_flashing();
    }
    assert_int_equal(flashes, 2);
}

TEST(a_field_at_rest_draws_the_same_in_every_frame)
{
    static struct draw_list first;
    fixture_start(MODE_CLASSIC, 1, 1);
    world.enemy_count = 0;
    world.exit = cell(0, 0);
    hero->has_walked = hero->has_bombed = true;
    fixture_play(STILL, TICKS_OF_SECONDS(2));
    look();
    first = list;
    for (int tick = 0; tick < 100; tick++) {
        fixture_play(STILL, 1);
        look();
        assert_int_equal(list.shape_count, first.shape_count);
        for (int i = 0; i < list.shape_count; i++) {
            assert_true(list.shapes[i].area.x == first.shapes[i].area.x &&
                        list.shapes[i].area.y == first.shapes[i].area.y);
            assert_int_equal(list.shapes[i].colour, first.shapes[i].colour);
        }
    }
}

static struct cues listen(void)
{
    struct cues cues = {0};
    gb_cue(&world, &cues);
    return cues;
}

TEST(every_sound_has_a_well_spelt_tune_and_comes_from_its_place)
{
    for (enum sfx sfx = 0; sfx < SFX_KINDS; sfx++) {
        fixture_bare(MODE_CLASSIC);
        gb_sound(&world.effects, sfx, spot_of(cell(sfx % 2 ? 1 : 13, 5)));
        struct cue cue = listen().effects[0];
        assert_true(sfx % 2 ? cue.pan < -0.5f : cue.pan > 0.5f);
        assert_true(notes_length_ms(cue.tune) > 50);
        for (int i = 0; i < TUNE_TRACKS && cue.tune->tracks[i].instrument; i++) {
            const char *notes = cue.tune->tracks[i].notes;
            for (struct note note; notes_read(&notes, &note);) {
                assert_true(note.steps > 0);
            }
            assert_string_equal(notes, "");
        }
    }
}

TEST(each_tune_lasts_30_seconds_and_its_tracks_keep_in_step)
{
    const struct tune *tunes[] = {&GB_MARCH_MUSIC,     &GB_PROWL_MUSIC,  &GB_WALTZ_MUSIC,
                                  &GB_CLOCKWORK_MUSIC, &GB_GALLOP_MUSIC, &GB_BATTLE_MUSIC,
                                  &GB_BOSS_MUSIC};
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        assert_true(notes_length_ms(tunes[i]) >= 30000);
        int melody = notes_steps(tunes[i]->tracks[0].notes);
        for (int track = 1; track < TUNE_TRACKS && tunes[i]->tracks[track].instrument; track++) {
            assert_int_equal(melody % notes_steps(tunes[i]->tracks[track].notes), 0);
        }
    }
}

TEST(the_music_hurries_for_the_last_30_seconds)
{
    fixture_bare(MODE_CLASSIC);
    fixture_play(STILL, TICKS_OF_SECONDS(150) - 1);
    assert_false(listen().hurry);
    fixture_play(STILL, 1);
    assert_true(listen().hurry && listen().music && fixture_heard(SFX_HURRY));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sprite_fills_its_size_with_letters_of_the_palette),
        cmocka_unit_test(each_world_has_its_own_tiles_and_a_floor_of_two_colours),
        cmocka_unit_test(the_order_is_map_flames_bombs_items_exit_player_enemies_particles),
        cmocka_unit_test(a_blast_is_drawn_to_its_tips_in_the_tick_that_it_kills),
        cmocka_unit_test(a_stage_flashes_once_as_it_starts_and_once_as_it_is_cleared),
        cmocka_unit_test(a_field_at_rest_draws_the_same_in_every_frame),
        cmocka_unit_test(every_sound_has_a_well_spelt_tune_and_comes_from_its_place),
        cmocka_unit_test(each_tune_lasts_30_seconds_and_its_tracks_keep_in_step),
        cmocka_unit_test(the_music_hurries_for_the_last_30_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
