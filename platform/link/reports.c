#include "link/reports.h"

#include <stdlib.h>
#include <string.h>

#include "link/report_json.h"
#include "records/checksum.h"

#define ON_TIME_STEP_SECONDS 3600

/* Deletes `json`. False if it has changed, and must wait. */
static bool publish(struct publication *publication, struct client *client, struct topic topic,
                    cJSON *json, int64_t now_ns)
{
    char *text = json ? cJSON_PrintUnformatted(json) : NULL;
    uint32_t checksum = text ? checksum_of(text, strlen(text)) : 0;
    bool done = publication->sent && publication->checksum == checksum;
    if (!done && rate_take(&publication->rate, now_ns, RATE_PERIOD_NS)) {
        client_publish_text(client, topic, text ? text : "");
        publication->checksum = checksum;
        publication->sent = done = true;
    }
    free(text);
    cJSON_Delete(json);
    return done;
}

/* The time that the cabinet has been on changes with every save, and alone is not worth sending. */
static bool audits_are_news(const struct reports *reports, const struct records *records)
{
    struct audits now = records->audits;
    if (llabs(now.lifetime[AUDIT_ON_SECONDS] - reports->told.lifetime[AUDIT_ON_SECONDS]) <
        ON_TIME_STEP_SECONDS) {
        now.lifetime[AUDIT_ON_SECONDS] = reports->told.lifetime[AUDIT_ON_SECONDS];
        now.period[AUDIT_ON_SECONDS] = reports->told.period[AUDIT_ON_SECONDS];
    }
    return memcmp(&now, &reports->told, sizeof now) != 0;
}

void reports_connected(struct reports *reports)
{
    for (int i = 0; i < DISCOVERY_ENTITIES; i++) {
        reports->discovery[i].sent = false;
    }
    reports->status.sent = reports->audits.sent = reports->scores.sent = false;
    reports->stale = true;
}

void reports_step(struct reports *reports, struct client *client, const struct records *records,
                  const cJSON *health, bool running, int64_t now_ns)
{
    bool retry = reports->retry_ns && now_ns >= reports->retry_ns;
    if (!client->connected || !(reports->stale || retry)) {
        return;
    }
    if (audits_are_news(reports, records)) {
        reports->told = records->audits;
    }
    bool done = true;
    for (int i = 0; i < DISCOVERY_ENTITIES; i++) {
        done &= publish(&reports->discovery[i], client, discovery_topic(records, i),
                        discovery_config(records, i), now_ns);
    }
    done &= publish(&reports->status, client, topic_of("upright/%s/status", records->id),
                    report_status(records, health, running), now_ns);
    done &= publish(&reports->audits, client, topic_of("upright/%s/audits", records->id),
                    report_audits(records, &reports->told), now_ns);
    done &= publish(&reports->scores, client, topic_of("upright/%s/scores", records->id),
                    report_scores(records), now_ns);
    reports->stale = false;
    reports->retry_ns = done ? 0 : now_ns + NS_PER_SECOND;
}
