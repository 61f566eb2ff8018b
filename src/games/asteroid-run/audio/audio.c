#include "games/asteroid-run/audio/audio.h"

#include "games/asteroid-run/rules/rules.h"
#include "sound/jingles.h"

#define HURRY_SHARE 5 /* the music hurries for the last fifth of a wave's hits */

static const struct tune *music_of(const struct ar_state *game)
{
    if (game->phase == AR_VICTORY || game->result != RESULT_NONE) {
        return NULL;
    }
    if (ar_wave_has_boss(game)) {
        return ar_boss_fights(game) ? &AR_MUSIC_BOSS : NULL;
    }
    return &AR_MUSIC_WAVES;
}

static bool is_near_the_end(const struct ar_state *game)
{
    if (ar_wave_has_boss(game)) {
        return 3 * game->boss.parts[0].health < game->boss.full_health;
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
    if (ar_is_arcade(game) && game->phase != AR_FIGHTING && game->phase_ticks == 0) {
        cue_effect(cues, &JINGLE_CLEAR, 0);
    }
    cues->music = music_of(game);
    cues->hurry = game->phase == AR_FIGHTING && is_near_the_end(game);
}
