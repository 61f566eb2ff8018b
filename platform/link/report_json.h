/* What a cabinet reports of itself. Every figure is a total, so none is ever counted twice. */
#pragma once

#include "records/records.h"

/* `health` is the cabinet's file of that name, or NULL. */
cJSON *report_status(const struct records *records, const cJSON *health, bool running);
cJSON *report_audits(const struct records *records, const struct audits *counts);
cJSON *report_scores(const struct records *records);
