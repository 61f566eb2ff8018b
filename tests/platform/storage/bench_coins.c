/* How long a coin takes to be reported saved, and what that costs a tick, on slower and slower
 * disks. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"
#include "rig.h"

#define TICKS TICKS_OF_SECONDS(20)
#define COIN_PERCENT 10

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double longer(double a, double b)
{
    return a > b ? a : b;
}

static void measure(int sync_ms)
{
    static double inserted_ms[TICKS];
    struct random random = random_stream(1, 0);
    rig_start_live();
    disk.sync_ms = sync_ms;
    uint64_t first_revision = rig.app.core.records.revision;
    int coins = 0, saved = 0;
    double coin_ms = 0, tick_ms = 0;
    for (int tick = 0; tick < TICKS || saved < coins; tick++) {
        double start_ms = now_ms();
        if (tick < TICKS && random_chance(&random, COIN_PERCENT)) {
            inserted_ms[coins++] = start_ms;
            rig_insert_coin();
        } else {
            rig_tick();
        }
        tick_ms = longer(tick_ms, now_ms() - start_ms);
        for (; first_revision + saved < rig.app.core.machine.storage.saved_revision; saved++) {
            coin_ms = longer(coin_ms, now_ms() - inserted_ms[saved]);
        }
        usleep(1000000 / TICKS_PER_SECOND);
    }
    printf("%4d ms added to a sync: slowest of %d coins %5.0f ms, slowest tick %.2f ms\n", sync_ms,
           coins, coin_ms, tick_ms);
}

int main(void)
{
    const int sync_ms[] = {1, 20, 2000};
    for (int i = 0; i < COUNT_OF(sync_ms); i++) {
        rig_set_up(NULL);
        measure(sync_ms[i]);
        disk.sync_ms = 0;
        rig_tear_down(NULL);
    }
    return 0;
}
