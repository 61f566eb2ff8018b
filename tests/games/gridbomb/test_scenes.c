/* Prompts, scenes and silhouettes. */
#include "games/gridbomb/fixture.h"
#include "games/gridbomb/rules/battle.h"
#include "games/gridbomb/rules/stages.h"
#include "games/gridbomb/view/layers.h"
#include "games/gridbomb/view/view.h"

static struct draw_list list;

static void look(bool words)
{
    draw_begin(&list, vec(FIELD_WIDTH, FIELD_HEIGHT));
    gb_view(&world, words, &list);
    assert_true(!list.overflowed && list.depth == 0);
}

static bool shows(int sprite)
{
    for (int i = 0; i < list.shape_count; i++) {
        if (list.shapes[i].kind == SHAPE_SPRITE &&
            list.shapes[i].sprite.sprite == &GB_SPRITES[sprite]) {
            return true;
        }
    }
    return false;
}

TEST(someone_who_does_nothing_is_told_to_walk_to_bomb_and_to_run)
{
    fixture_bare(MODE_ARCADE);
    fixture_play(STILL, TICKS_OF_SECONDS(2));
    assert_int_equal(gb_prompt(&world, 0), WORD_NONE);
    fixture_play(STILL, TICKS_OF_SECONDS(2));
    assert_int_equal(gb_prompt(&world, 0), WORD_GB_PROMPT_WALK);
    fixture_play(STICK(FULL, 0), 1);
    assert_int_equal(gb_prompt(&world, 0), WORD_NONE);
    fixture_play(STILL, TICKS_OF_SECONDS(4));
    assert_int_equal(gb_prompt(&world, 0), WORD_GB_PROMPT_BOMB);
    fixture_play(PRESS(BUTTON_A), TICKS_PER_SECOND);
    assert_int_equal(gb_prompt(&world, 0), WORD_GB_PROMPT_RUN);
}

TEST(someone_who_misses_the_exit_or_comes_too_soon_is_told)
{
    fixture_stage(STAGE_GARDEN);
    hero->has_walked = hero->has_bombed = true;
    world.enemy_count = 0;
    fixture_play(STILL, TICKS_OF_SECONDS(11));
    assert_int_equal(gb_prompt(&world, 0), WORD_GB_PROMPT_WALL);
    SQUARE(&world, world.exit).wall = WALL_NONE;
    assert_int_equal(gb_prompt(&world, 0), WORD_GB_PROMPT_EXIT);
    fixture_statue(ENEMY_BARON, 1, 1);
    world.quiet_ticks = 0;
    hero->at = spot_of(world.exit);
    assert_int_equal(gb_prompt(&world, 0), WORD_GB_PROMPT_ENEMIES);
}

static void look_at_scene(enum mode mode, enum phase phase, int ticks)
{
    fixture_start(mode, 1, 1);
    world.winner = 1;
    hero->life = LIFE_OUT;
    gb_set_phase(&world, phase);
    for (; world.phase_ticks < ticks; world.phase_ticks++) {
        look(false);
        assert_null(draw_string(&list, 0, NULL));
    }
    look(true);
    assert_non_null(draw_string(&list, 0, NULL));
}

TEST(defeat_shows_tears_and_victory_the_sun_or_the_cup)
{
    look_at_scene(MODE_ARCADE, PHASE_DEFEAT, DEFEAT_TICKS);
    assert_true(shows(SPRITE_FROG_SAD) && !shows(SPRITE_FROG_GLAD));
    look_at_scene(MODE_ARCADE, PHASE_ENDING, ENDING_TICKS);
    assert_true(shows(SPRITE_FROG_GLAD) && shows(SPRITE_SUN_GLAD));
    look_at_scene(MODE_BATTLE, PHASE_ENDING, CEREMONY_TICKS);
    assert_true(shows(SPRITE_CUP) && shows(SPRITE_CAT_GLAD) && shows(SPRITE_FROG_SAD));
}

/* The number of pixels that are filled in one of two sprites of one size and not in the other. */
static int outline_difference(const struct sprite *a, const struct sprite *b)
{
    int difference = 0;
    for (int i = 0; a->pixels[i]; i++) {
        difference += (a->pixels[i] == '.') != (b->pixels[i] == '.');
    }
    return difference;
}

static const struct sprite *sprite_of(enum enemy_kind kind)
{
    draw_begin(&list, vec(32, 32));
    gb_figure(FIGURE_OF_ENEMY((int)kind), 0, vec(16, 16), 0, &list);
    return list.shapes[0].sprite.sprite;
}

TEST(each_enemy_has_a_silhouette_of_its_own)
{
    for (enum enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
        for (enum enemy_kind other = 0; other < kind; other++) {
            assert_in_range(outline_difference(sprite_of(kind), sprite_of(other)), 30, 18 * 21);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(someone_who_does_nothing_is_told_to_walk_to_bomb_and_to_run),
        cmocka_unit_test(someone_who_misses_the_exit_or_comes_too_soon_is_told),
        cmocka_unit_test(defeat_shows_tears_and_victory_the_sun_or_the_cup),
        cmocka_unit_test(each_enemy_has_a_silhouette_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
