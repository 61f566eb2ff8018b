/* An entry of a group's table as JSON: the same on the broker and in the link's news. */
#pragma once

#include "records/group.h"

/* Both leave out the score's id. */
cJSON *entry_to_json(const struct group_entry *entry);

/* False unless the cabinet could have made it, and can draw it. */
bool entry_from_json(const cJSON *json, struct group_entry *entry);

/* A member that is text, or else an empty one; and one that is a whole number from 0, or else -1.
 */
const char *json_text(const cJSON *object, const char *name);
int json_count(const cJSON *object, const char *name);
