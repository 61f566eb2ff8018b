#include "worker.h"

#include <signal.h>

/* Woken with nothing to do, it ends. */
static void *run(void *argument)
{
    struct worker *worker = argument;
    for (;;) {
        if (sem_wait(&worker->wake) != 0) {
            continue;
        }
        if (!worker->busy) {
            return NULL;
        }
        worker->work(worker->context);
        worker->busy = false;
    }
}

/* Signals are for the loop, and a thread starts with the mask of its maker. */
static bool start_thread(struct worker *worker)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    sem_init(&worker->wake, 0, 0);
    bool started = pthread_create(&worker->thread, NULL, run, worker) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

bool worker_init(struct worker *worker, bool threaded, void (*work)(void *context), void *context)
{
    *worker = (struct worker){.work = work, .context = context};
    worker->threaded = threaded && start_thread(worker);
    return worker->threaded == threaded;
}

void worker_finish(struct worker *worker)
{
    if (worker->threaded) {
        sem_post(&worker->wake);
        pthread_join(worker->thread, NULL);
        sem_destroy(&worker->wake);
        worker->threaded = false;
    }
}

void worker_start(struct worker *worker)
{
    if (worker->threaded) {
        worker->busy = true;
        sem_post(&worker->wake);
    } else {
        worker->work(worker->context);
    }
}

bool worker_is_idle(const struct worker *worker)
{
    return !worker->busy;
}
