#include "display/poller.h"

#include "display/routing.h"

#define POLL_NS NS_PER_SECOND
#define LONGEST_PAUSE_NS (30 * NS_PER_SECOND)

/* The pause after a search is this many times its length, so slow probes cost few frames. */
#define PAUSE_WITHOUT_PICTURE 4
#define PAUSE_WITH_PICTURE 50

static bool has_picture(const struct output *output)
{
    return output->kms.active || output->fbdev != NULL;
}

/* Not every connector tells of a screen that comes, so we ask while a better one may be there. */
static bool may_find_better(const struct output *output)
{
    return !output->kms.active || (output->kms.connector.rank == CONNECTOR_UNKNOWN &&
                                   output->settings.request.tube == TUBE_NONE);
}

static void search(struct poller *poller, struct output *output)
{
    int64_t began_ns = output->client.now_ns();
    bool had_picture = has_picture(output);
    routing_search(output, poller->needs_probe ? CONNECTOR_PROBE : CONNECTOR_CACHED);
    int64_t now_ns = output->client.now_ns();
    bool routine = had_picture && !poller->needs_probe;
    int64_t pause_ns = (now_ns - began_ns) * (routine ? PAUSE_WITH_PICTURE : PAUSE_WITHOUT_PICTURE);
    pause_ns = pause_ns < POLL_NS            ? POLL_NS
               : pause_ns > LONGEST_PAUSE_NS ? LONGEST_PAUSE_NS
                                             : pause_ns;
    poller->search_ns = now_ns + pause_ns;
    poller->needs_probe = false;
}

/* The kernel reads an EDID only when probed, and a screen that is starting may not answer yet. */
static bool is_edid_retry_due(struct poller *poller, const struct output *output, int64_t now_ns)
{
    const struct kms *kms = &output->kms;
    int retries = kms->active ? kms->connector.edid_retries : 0;
    bool due = poller->edid_tries < retries && now_ns >= poller->edid_ns;
    if (due || retries == 0) {
        poller->edid_tries = due ? poller->edid_tries + 1 : 0;
        poller->edid_ns = now_ns + (POLL_NS << poller->edid_tries);
    }
    return due;
}

void poller_run(struct poller *poller, struct output *output)
{
    int64_t now_ns = output->client.now_ns();
    if (has_picture(output) && now_ns >= poller->check_ns) {
        poller->check_ns = now_ns + POLL_NS;
        poller->needs_probe |= !routing_is_intact(output);
    }
    poller->needs_probe |= is_edid_retry_due(poller, output, now_ns);
    if (poller->needs_probe || (may_find_better(output) && now_ns >= poller->search_ns)) {
        search(poller, output);
    }
}
