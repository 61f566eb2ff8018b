#include "bench/contest.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/dirty.h"
#include "bench/measure.h"
#include "bench/png_file.h"
#include "bench/staging.h"

#define STRIDE 17       /* a prime, so that it keeps step with no animation */
#define STILL_FRAMES 10 /* what has not changed in this long is in the cached layer */
#define TRIES 3

struct contestant {
    const struct peer *peer;
    void *self;
    struct peer_times times;
};

struct race {
    const struct take *take;
    struct scene_run run;
    struct raster *raster;
    paint *screen, *layer;
    struct contestant contestants[2];
    struct staging staging;
    struct dirty dirty;
};

/* A frame's share of the mean. */
static double time_frame(const struct race *race, const struct contestant *contestant,
                         struct peer_frame frame)
{
    int samples = race->take->frames / STRIDE;
    double shortest = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        double start = measure_thread_ms();
        contestant->peer->draw(contestant->self, frame);
        shortest = fmin(shortest, measure_thread_ms() - start);
    }
    return shortest / samples;
}

static void save_screen(const struct race *race, const char *who)
{
    const struct scene *scene = &race->run.scene;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.png", race->take->folder, who);
    if (!png_write(path, race->screen, scene->width, scene->height,
                   scene->width * (int)sizeof(paint))) {
        err(EXIT_FAILURE, "%s", path);
    }
}

static void time_both_ways(struct race *race, struct contestant *contestant)
{
    struct staging *staging = &race->staging;
    for (int i = 0; i < staging->stamp_count; i++) {
        staging->stamps[i].handle =
            contestant->peer->load_stamp(contestant->self, &staging->stamps[i]);
    }
    struct box screen = {0, 0, race->run.scene.width, race->run.scene.height};
    struct peer_frame whole = {&screen, 1, staging->items, staging->item_count};
    contestant->times.damage_ms += time_frame(race, contestant, dirty_part_of(&race->dirty, whole));
    contestant->times.whole_ms += time_frame(race, contestant, whole);
    for (int i = 0; i < staging->stamp_count; i++) {
        contestant->peer->drop_stamp(staging->stamps[i].handle);
    }
}

static const struct draw_list *play(struct race *race, int frames)
{
    const struct draw_list *list = NULL;
    for (int i = 0; i < frames; i++) {
        scene_run_tick(&race->run);
        list = app_draw(race->run.app);
        dirty_update(&race->dirty, list, &race->run.viewport);
    }
    return list;
}

static void run_sample(struct race *race, bool pictured)
{
    const struct viewport *viewport = &race->run.viewport;
    staging_remember(&race->staging, play(race, STRIDE - STILL_FRAMES));
    const struct draw_list *list = play(race, STILL_FRAMES);
    staging_prepare(&race->staging, list, viewport, race->raster, race->layer);
    for (int i = 0; i < COUNT_OF(race->contestants); i++) {
        time_both_ways(race, &race->contestants[i]);
        if (pictured) {
            save_screen(race, race->contestants[i].peer->name);
        }
    }
    staging_clear(&race->staging);
    if (pictured) {
        raster_draw(race->raster, list, viewport,
                    (struct raster_target){race->screen, viewport->width * (int)sizeof(paint), 1});
        save_screen(race, "upright");
    }
}

static void open_race(struct race *race, const struct take *take)
{
    static const struct peer *const PEERS[] = {&PEER_CAIRO, &PEER_SDL};
    const struct scene *scene = &take->scene;
    race->take = take;
    race->raster = raster_create(scene->width, scene->height);
    race->screen = calloc(scene->width * scene->height, sizeof(paint));
    race->layer = calloc(scene->width * scene->height, sizeof(paint));
    if (!scene_run_init(&race->run, scene) || !race->raster || !race->screen || !race->layer ||
        !dirty_init(&race->dirty, scene->width, scene->height)) {
        errx(EXIT_FAILURE, "no memory");
    }
    staging_init(&race->staging);
    for (int i = 0; i < COUNT_OF(PEERS); i++) {
        void *self = PEERS[i]->create(scene->width, scene->height, race->screen, race->layer);
        race->contestants[i] = (struct contestant){.peer = PEERS[i], .self = self};
    }
}

static void close_race(struct race *race)
{
    for (int i = 0; i < COUNT_OF(race->contestants); i++) {
        race->contestants[i].peer->destroy(race->contestants[i].self);
    }
    scene_run_finish(&race->run);
    raster_destroy(race->raster);
    dirty_finish(&race->dirty);
    free(race->screen);
    free(race->layer);
}

struct contest_figures contest_run(const struct take *take)
{
    static struct race race;
    open_race(&race, take);
    int samples = take->frames / STRIDE;
    for (int i = 0; i < samples; i++) {
        run_sample(&race, i == samples / 2);
    }
    close_race(&race);
    return (struct contest_figures){race.contestants[0].times, race.contestants[1].times};
}
