/* What is measured: a cabinet of its own, with bots in all seats of one mode, or in attract. */
#pragma once

#include "app/app.h"
#include "cabinet/match.h"

#define SCENE_NAME_BYTES 48

struct scene {
    char name[SCENE_NAME_BYTES];
    int game, mode; /* the game is -1 for the attract cycle */
    int width, height, rotate;
    uint64_t seed;
    const void *opening; /* the game's state to begin with; NULL for its first level */
};

/* Each mode of each game, then the attract cycle, on that screen. False past the last. */
bool scene_at(int index, int width, int height, int rotate, struct scene *scene);

/* Every run of a scene gives the same frames. */
struct scene_run {
    struct scene scene;
    struct app *app;
    struct viewport viewport;
    int64_t ticks;
};

/* False if there is no memory. Finish it in either case. */
bool scene_run_init(struct scene_run *run, const struct scene *scene);
void scene_run_finish(struct scene_run *run);

struct match *scene_run_match(const struct scene_run *run);

/* Plays one tick. A game that has ended starts again. */
void scene_run_tick(struct scene_run *run);
