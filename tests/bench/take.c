#include "bench/take.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define ARGUMENTS 8
#define PLAY_FRAMES TICKS_OF_SECONDS(45)
#define BOSS_FRAMES TICKS_OF_SECONDS(25)
#define ATTRACT_FRAMES TICKS_OF_SECONDS(155) /* a whole cycle */
#define LIVES 9
#define MOST_GAMES 20

static bool has_boss(const struct match *match)
{
    cJSON *status = cJSON_CreateObject();
    match->game->report(match->state, status);
    bool there = cJSON_IsObject(cJSON_GetObjectItem(status, "boss"));
    cJSON_Delete(status);
    return there;
}

static bool play_to_boss(struct match *match, int boss)
{
    int met = 0, level_of_last = 0;
    while (met < boss && match->summary.result == RESULT_NONE) {
        match_tick_bots(match, &(struct cues){0});
        if (match->ticks % TICKS_PER_SECOND == 0 && match->summary.level != level_of_last &&
            has_boss(match)) {
            level_of_last = match->summary.level;
            met++;
        }
    }
    return met == boss;
}

static void save_opening(const struct scene *scene, int boss, const char *path)
{
    struct scene_run run;
    if (!scene_run_init(&run, scene)) {
        errx(EXIT_FAILURE, "no memory");
    }
    scene_run_tick(&run);
    struct match *match = scene_run_match(&run);
    struct game_setup setup = match->setup;
    setup.lives = LIVES;
    int games = 0;
    do {
        if (games++ == MOST_GAMES) {
            errx(EXIT_FAILURE, "%s: the bots never met boss %d", scene->name, boss);
        }
        setup.seed++;
        match_start(match, scene->game, &setup);
    } while (!play_to_boss(match, boss));
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(match->state, sizeof match->state, 1, file) != 1 || fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
    scene_run_finish(&run);
}

static const void *load_opening(const struct take *take, int boss)
{
    static char state[GAME_STATE_BYTES];
    const struct scene *scene = &take->scene;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s %d %dx%d %d %llu.state", take->folder, scene->name, boss,
             scene->width, scene->height, scene->rotate, (unsigned long long)scene->seed);
    FILE *file = fopen(path, "rb");
    if (!file) {
        save_opening(scene, boss, path);
        file = fopen(path, "rb");
    }
    if (!file || fread(state, sizeof state, 1, file) != 1) {
        err(EXIT_FAILURE, "%s", path);
    }
    fclose(file);
    return state;
}

struct take take_from(int argc, char **argv)
{
    struct take take = {.folder = argv[1]};
    if (argc != ARGUMENTS ||
        !scene_at(atoi(argv[3]), atoi(argv[5]), atoi(argv[6]), atoi(argv[7]), &take.scene)) {
        errx(2, "run the benchmark with: tests/run bench");
    }
    take.scene.seed = strtoull(argv[2], NULL, 10);
    int boss = atoi(argv[4]);
    take.scene.opening = boss > 0 ? load_opening(&take, boss) : NULL;
    take.frames = boss > 0 ? BOSS_FRAMES : take.scene.game < 0 ? ATTRACT_FRAMES : PLAY_FRAMES;
    return take;
}
