#include "bench/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/state.h"

#define SEED 1
#define MILLIHERTZ (1000 * TICKS_PER_SECOND)

bool scene_at(int index, int width, int height, int rotate, struct scene *scene)
{
    *scene = (struct scene){"attract", -1, 0, width, height, rotate, SEED, NULL};
    for (int i = 0; i < games_count(); i++) {
        const struct game *game = games_at(i);
        if (index < game->mode_count) {
            snprintf(scene->name, sizeof scene->name, "%s %s", game->id, game->modes[index].id);
            scene->game = i;
            scene->mode = index;
            return true;
        }
        index -= game->mode_count;
    }
    return index == 0;
}

static struct app *new_cabinet(uint64_t seed)
{
    struct records *records = malloc(sizeof *records);
    if (!records) {
        return NULL;
    }
    records_init(records);
    struct app *app = app_create(records, seed);
    free(records);
    return app;
}

bool scene_run_init(struct scene_run *run, const struct scene *scene)
{
    *run = (struct scene_run){.scene = *scene, .app = new_cabinet(scene->seed)};
    if (!run->app) {
        return false;
    }
    struct machine *machine = &app_core(run->app)->machine;
    machine->display.mode = (struct mode){scene->width, scene->height, MILLIHERTZ, false};
    machine->display.panel_rotate = scene->rotate;
    machine->storage.writable = true;
    run->viewport = app_viewport(run->app);
    return true;
}

void scene_run_finish(struct scene_run *run)
{
    app_destroy(run->app);
}

struct match *scene_run_match(const struct scene_run *run)
{
    return &run->app->cabinet.shared.session.match;
}

void scene_run_tick(struct scene_run *run)
{
    const struct scene *scene = &run->scene;
    if (scene->game >= 0 && strcmp(app_screen_name(run->app), "play") != 0) {
        int players = games_at(scene->game)->modes[scene->mode].players;
        app_start_game(run->app, scene->game, scene->mode, players);
        app_use_bot(run->app, true);
        if (scene->opening) {
            memcpy(scene_run_match(run)->state, scene->opening, GAME_STATE_BYTES);
        }
    }
    app_tick(run->app, ++run->ticks * NS_PER_SECOND / TICKS_PER_SECOND);
}
