/* upright-link: the one program of a cabinet that uses the network. */
#include <errno.h>
#include <getopt.h>
#include <libgen.h>
#include <mosquitto.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/options.h"
#include "cli/places.h"
#include "clock.h"
#include "exchange/folder.h"
#include "link/link.h"
#include "log.h"

static const char USAGE[] =
    "Usage: upright-link [--config FILE] [--state-dir DIR]\n"
    "\n"
    "Connects the cabinet of that state folder to the MQTT broker that its settings name.\n"
    "The cabinet passes those on: FILE is never read, only broker-ca.pem beside it.\n";

static volatile sig_atomic_t stopping;

/* Each also ends a wait for a broker that does not answer, which is all that the alarm is for. */
static void on_signal(int number)
{
    stopping |= number != SIGALRM;
}

static void watch_signals(void)
{
    static const int SIGNALS[] = {SIGTERM, SIGINT, SIGHUP, SIGALRM};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
}

static void run(struct link *link)
{
    link_step(link, clock_now_ns());
    if (!link->has_records) {
        log_line("waiting for a cabinet that has network.broker set, in %s", link->folder);
    }
    while (!stopping && !link->withdrawn) {
        bool busy = link_step(link, clock_now_ns());
        struct pollfd socket = client_poll(&link->client);
        poll(&socket, 1, busy ? 0 : LINK_STEP_MS);
    }
}

static int serve(const char *config, const char *state_dir)
{
    struct path folder = exchange_folder(state_dir), beside = path_of("%s", config);
    struct path authority = path_of("%s/broker-ca.pem", dirname(beside.text));
    struct link *link = link_create(folder.text, authority.text);
    if (!link) {
        log_line("cannot use %s: %s", folder.text,
                 errno == EAGAIN ? "another upright-link is running there" : strerror(errno));
        return EXIT_FAILURE;
    }
    watch_signals();
    log_limit(clock_now_ns);
    mosquitto_lib_init();
    run(link);
    link_destroy(link);
    mosquitto_lib_cleanup();
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    static const struct option OPTIONS[] = {{"config", required_argument, NULL, 'c'},
                                            {"state-dir", required_argument, NULL, 's'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {0}};
    char usual_config[PATH_MAX], usual_state_dir[PATH_MAX];
    const char *config = places_config(usual_config),
               *state_dir = places_state_dir(usual_state_dir);
    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        if (option == 'h' || option == 'v') {
            fputs(option == 'h' ? USAGE : "upright-link " UPRIGHT_VERSION "\n", stdout);
            return EXIT_SUCCESS;
        }
        if (option == '?') {
            return EXIT_USAGE;
        }
        *(option == 'c' ? &config : &state_dir) = optarg;
    }
    if (optind < argc) {
        log_line("upright-link takes only --config and --state-dir");
        return EXIT_USAGE;
    }
    return serve(config, state_dir);
}
