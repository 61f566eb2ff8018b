#include "priority.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "clock.h"

#define LOWEST_LEVEL 10 /* under the kernel's interrupt threads, and within the unit's limit */
#define LONGEST_RUN_US 250000

static volatile sig_atomic_t threads[PRIORITY_RANKS];

/* 0 is the ordinary priority. */
static void set_level(pid_t thread, int level)
{
    sched_setscheduler(thread, (level > 0 ? SCHED_RR : SCHED_OTHER) | SCHED_RESET_ON_FORK,
                       &(struct sched_param){.sched_priority = level});
}

/* The kernel does not say which thread it was. The other is back within a second. */
static void on_long_run(int signal_number UNUSED)
{
    int error = errno;
    for (int i = 0; i < PRIORITY_RANKS; i++) {
        if (threads[i] != 0) {
            set_level(threads[i], 0);
        }
    }
    errno = error;
}

/* The kernel raises the limit each time that it is reached. */
static bool limit_runs(void)
{
    struct rlimit limit;
    struct sigaction action = {.sa_handler = on_long_run, .sa_flags = SA_RESTART};
    return sigaction(SIGXCPU, &action, NULL) == 0 && getrlimit(RLIMIT_RTTIME, &limit) == 0 &&
           setrlimit(RLIMIT_RTTIME, &(struct rlimit){LONGEST_RUN_US, limit.rlim_max}) == 0;
}

/* On one processor, only the thread that is running could take the signal. */
static void take_signal(void)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGXCPU);
    pthread_sigmask(SIG_UNBLOCK, &set, NULL);
}

void priority_keep(struct priority *priority, int64_t now_ns)
{
    int64_t passed_ns = now_ns - priority->since_ns;
    if (passed_ns < NS_PER_SECOND) {
        return;
    }
    int64_t used_ns = clock_read_ns(CLOCK_THREAD_CPUTIME_ID);
    bool modest = priority->since_ns != 0 && used_ns - priority->used_ns < passed_ns * 3 / 4;
    priority->since_ns = now_ns;
    priority->used_ns = used_ns;
    threads[priority->rank] = gettid();
    take_signal();
    set_level(0, modest && limit_runs() ? LOWEST_LEVEL + (int)priority->rank : 0);
}
