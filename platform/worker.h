/*
 * One piece of work at a time, on a thread of its own or at once. What the work touches belongs to
 * the worker from worker_start until worker_is_idle, and to the caller otherwise, so that neither
 * needs a lock.
 */
#pragma once

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdbool.h>

struct worker {
    void (*work)(void *context);
    void *context;
    bool threaded;
    pthread_t thread;
    sem_t wake;
    atomic_bool busy;
};

/* False if it can get no thread. */
bool worker_init(struct worker *worker, bool threaded, void (*work)(void *context), void *context);

/* Waits for work that is under way. Any later work is done at once. */
void worker_finish(struct worker *worker);

/* For an idle worker. With a thread, it neither waits nor allocates. */
void worker_start(struct worker *worker);

bool worker_is_idle(const struct worker *worker);
