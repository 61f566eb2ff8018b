/* The messages by which Home Assistant finds a cabinet: a device, and an entity for each of these.
 */
#pragma once

#include "link/client.h"

#define DISCOVERY_SENSORS 7
#define DISCOVERY_ENTITIES (DISCOVERY_SENSORS + LINK_SETTINGS)

struct topic discovery_topic(const struct records *records, int entity);

/* NULL for a control that the settings do not allow. An empty message takes it away. */
cJSON *discovery_config(const struct records *records, int index);
