/*
 * The program is never root. It asks the image's one-shot units for what needs root, through files
 * in /run/upright, or in $UPRIGHT_RUN_DIR.
 */
#pragma once

#include <stdatomic.h>

#include "records/job.h"
#include "storage/files.h"

/*
 * Makes the request and waits for the answer, until `stop` is set at the most. Returns whether it
 * was granted; if not, `why` says what went wrong.
 */
bool request_make(const char *name, const atomic_bool *stop, char why[MESSAGE_BYTES]);

/* The same for "set-clock", whose file holds the seconds since 1970. */
bool request_set_clock(int64_t seconds, const atomic_bool *stop, char why[MESSAGE_BYTES]);

/* Whether that has been granted since the machine started. */
bool request_clock_was_set(void);

/* The same as request_make for the long work of installing an offer, which `percent` follows. */
bool request_install(const char *name, const struct offer *offer, const atomic_bool *stop,
                     atomic_int *percent, char why[MESSAGE_BYTES]);

/* Where the image keeps one of its facts about the system. */
struct path request_fact_path(const char *name);

/* Where a stick appears after "usb-mount". */
struct path request_usb_folder(void);

/* Where this boot's log is after "log". */
struct path request_log_path(void);

/* What the image has to say about the data partition; empty if nothing. */
void request_storage_notice(char notice[MESSAGE_BYTES]);
