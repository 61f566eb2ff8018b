#include "games/asteroid-run/audio/audio.h"

#include "games/asteroid-run/rules/rules.h"
#include "sound/jingles.h"

#define HURRY_TICKS TICKS_OF_SECONDS(5) /* before a clock runs out */
#define HURRY_SHARE 5                   /* the music hurries for the last fifth of a wave's hits */

static const struct tune *music_of(const struct ar_state *game)
{
    static const struct tune *const SECTORS[] = {&AR_MUSIC_WAVES, &AR_MUSIC_DEEP, &AR_MUSIC_FORGE};
    if (game->result != RESULT_NONE || game->defeat_ticks > 0) {
        return NULL;
    }
    if (game->phase == AR_VICTORY) {
        return ar_is_arcade(game) && game->phase_ticks > AR_HOMECOMING_TICKS ? &AR_MUSIC_GOLD
                                                                             : NULL;
    }
    if (ar_wave_is(game, AR_WAVE_BOSS)) {
        return ar_boss_fights(game) ? &AR_MUSIC_BOSS : NULL;
    }
    if (ar_is_versus(game)) {
        return &AR_MUSIC_FORGE;
    }
    return ar_wave_is(game, AR_WAVE_BONUS) ? &AR_MUSIC_GOLD
                                           : SECTORS[(game->wave - 1) / AR_WAVES_A_SECTOR];
}

static bool is_near_the_end(const struct ar_state *game)
{
    if (ar_wave_is(game, AR_WAVE_BOSS)) {
        return 3 * game->boss.parts[0].health < game->boss.full_health;
    }
    if (ar_is_versus(game) || ar_wave_is(game, AR_WAVE_BONUS)) {
        return ar_wave_overtime(game) >= -HURRY_TICKS;
    }
    bool late = ar_is_arcade(game) && ar_wave_overtime(game) >= 0;
    return late || ar_rocks_hits(game) * HURRY_SHARE <= game->wave_hits;
}

static const struct tune *effect_of(int sound)
{
    return &AR_SOUND_EFFECTS[sound];
}

void ar_audio_cue(const struct ar_state *game, struct cues *cues)
{
    feedback_cue(&game->feedback, effect_of, cues);
    if (!ar_is_classic(game) && game->phase > AR_FIGHTING && game->phase_ticks == 0 &&
        game->freeze_ticks == 0) {
        cue_effect(cues, &JINGLE_CLEAR, 0);
    }
    cues->music = music_of(game);
    cues->hurry = game->phase == AR_FIGHTING && is_near_the_end(game);
}
