#include "cabinet/playback.h"

#define DEMO_LIVES 3
#define DEMO_PLAYERS 2

void playback_request(struct playback *playback, const struct score *score)
{
    if (score->id != playback->score.id || playback->replay_state != REPLAY_READY) {
        playback->replay_state = score->id ? REPLAY_AWAITED : REPLAY_NONE;
    }
    playback->score = *score;
}

uint64_t playback_wanted(const struct playback *playback)
{
    return playback->replay_state == REPLAY_AWAITED ? playback->score.id : 0;
}

void playback_deliver(struct playback *playback, uint64_t id, const struct replay *replay)
{
    if (id != playback_wanted(playback)) {
        return;
    }
    if (!replay) {
        playback->replay_state = REPLAY_MISSING;
    } else if (replay_game(replay) < 0) {
        playback->replay_state = REPLAY_OUTDATED;
    } else {
        replay_copy(&playback->replay, replay);
        playback->replay_state = REPLAY_READY;
    }
}

void playback_start_replay(struct playback *playback)
{
    playback->replaying = true;
    playback->reader = (struct replay_reader){0};
    match_start(&playback->match, replay_game(&playback->replay), &playback->replay.setup);
}

void playback_start_demo(struct playback *playback, struct match *match, int game,
                         struct game_setup setup)
{
    setup.seed = random_next(&playback->seeds);
    setup.seats = seats_fill(0, min_int(games_at(game)->modes[setup.mode].players, DEMO_PLAYERS));
    setup.lives = DEMO_LIVES;
    setup.difficulty = DIFFICULTY_NORMAL;
    match_start(match, game, &setup);
}

bool playback_tick(struct playback *playback, struct cues *cues)
{
    if (!playback->replaying) {
        match_tick_bots(&playback->match, cues);
        return !playback->match.summary.result;
    }
    if (!replay_next(&playback->replay, &playback->reader)) {
        return false;
    }
    match_tick(&playback->match, playback->reader.commands, cues);
    return true;
}
