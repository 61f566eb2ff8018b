#include "bench/contest.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"
#include "bench/png_file.h"
#include "bench/staging.h"

#define STRIDE 31       /* a prime, so that it keeps step with no animation */
#define STILL_FRAMES 10 /* what has not changed in this long is in the cached layer */
#define TRIES 5

struct contestant {
    const struct peer *peer;
    void *self;
    double total_ms;
};

struct contest {
    struct scene_run run;
    struct raster *raster;
    paint *screen, *layer;
    struct contestant contestants[2];
    struct staging staging;
};

static void time_frame(struct contestant *contestant, struct staging *staging)
{
    const struct peer *peer = contestant->peer;
    for (int i = 0; i < staging->stamp_count; i++) {
        staging->stamps[i].handle = peer->load_stamp(contestant->self, &staging->stamps[i]);
    }
    double shortest = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        double start = measure_thread_ms();
        peer->draw(contestant->self, staging->items, staging->item_count);
        shortest = fmin(shortest, measure_thread_ms() - start);
    }
    contestant->total_ms += shortest;
    for (int i = 0; i < staging->stamp_count; i++) {
        peer->drop_stamp(staging->stamps[i].handle);
    }
}

static void save_screen(const struct contest *contest, const char *pictures, const char *who)
{
    const struct scene *scene = &contest->run.scene;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s-%s.png", pictures, who);
    if (!png_write(path, contest->screen, scene->width, scene->height,
                   scene->width * (int)sizeof(paint))) {
        perror(path);
    }
}

static const struct draw_list *play(struct scene_run *run, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        scene_run_tick(run);
    }
    return app_draw(run->app);
}

static void run_sample(struct contest *contest, const char *pictures)
{
    struct scene_run *run = &contest->run;
    staging_remember(&contest->staging, play(run, STRIDE - STILL_FRAMES));
    const struct draw_list *list = play(run, STILL_FRAMES);
    staging_prepare(&contest->staging, list, &run->viewport, contest->raster, contest->layer);
    for (int i = 0; i < COUNT_OF(contest->contestants); i++) {
        time_frame(&contest->contestants[i], &contest->staging);
        if (pictures) {
            save_screen(contest, pictures, contest->contestants[i].peer->name);
        }
    }
    staging_clear(&contest->staging);
    if (pictures) {
        raster_draw(
            contest->raster, list, &run->viewport,
            (struct raster_target){contest->screen, run->scene.width * (int)sizeof(paint), 1});
        save_screen(contest, pictures, "upright");
    }
}

static void open_contest(struct contest *contest, const struct scene *scene)
{
    static const struct peer *const PEERS[] = {&PEER_CAIRO, &PEER_SDL};
    contest->raster = raster_create(scene->width, scene->height);
    contest->screen = calloc(scene->width * scene->height, sizeof(paint));
    contest->layer = calloc(scene->width * scene->height, sizeof(paint));
    if (!scene_run_init(&contest->run, scene) || !contest->raster || !contest->screen ||
        !contest->layer) {
        abort();
    }
    staging_init(&contest->staging);
    for (int i = 0; i < COUNT_OF(PEERS); i++) {
        void *self = PEERS[i]->create(scene->width, scene->height, contest->screen, contest->layer);
        contest->contestants[i] = (struct contestant){PEERS[i], self, 0};
    }
}

static void close_contest(struct contest *contest)
{
    for (int i = 0; i < COUNT_OF(contest->contestants); i++) {
        contest->contestants[i].peer->destroy(contest->contestants[i].self);
    }
    scene_run_finish(&contest->run);
    raster_destroy(contest->raster);
    free(contest->screen);
    free(contest->layer);
}

struct contest_figures contest_run(const struct scene *scene, int frames, const char *pictures)
{
    static struct contest contest;
    open_contest(&contest, scene);
    int samples = frames / STRIDE;
    for (int i = 0; i < samples; i++) {
        run_sample(&contest, i == samples / 2 ? pictures : NULL);
    }
    close_contest(&contest);
    return (struct contest_figures){contest.contestants[0].total_ms / samples,
                                    contest.contestants[1].total_ms / samples};
}
