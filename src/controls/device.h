/* An input device as plain data: what a Linux event node says about itself, and what it sends. */
#pragma once

#include "base/basics.h"

#define DEVICE_KEYS 768 /* the kernel's KEY_CNT, ABS_CNT, REL_CNT and INPUT_PROP_CNT */
#define DEVICE_AXES 64
#define DEVICE_REL_AXES 16
#define DEVICE_PROPERTIES 32
#define DEVICE_PORT_BYTES 64
#define DEVICE_NAME_BYTES 64
#define DEVICE_TEXT_BYTES 6144 /* enough for every other key and every axis */
#define DEVICE_PROBLEM_BYTES 160

enum event_type {
    EVENT_KEY,
    EVENT_ABS,
    EVENT_REL,
    EVENT_TYPES
};

struct event {
    enum event_type type;
    int code, value;
    int64_t time_ns;
};

struct device_model {
    uint16_t vendor, product;
};

/* What stays the same about a device from one boot to the next. */
struct device_address {
    struct device_model model;
    char port[DEVICE_PORT_BYTES]; /* its path, then its node's rank there: "1.2/0"; no spaces */
};

struct device_axis {
    bool present;
    int least, most, now;
};

struct device {
    struct device_address address;
    char name[DEVICE_NAME_BYTES]; /* for people; it may be empty */
    uint16_t version;
    bool properties[DEVICE_PROPERTIES];
    bool keys[DEVICE_KEYS];
    struct device_axis axes[DEVICE_AXES];
    bool rel_axes[DEVICE_REL_AXES];
};

/* "key", "abs" or "rel". */
const char *event_type_name(enum event_type type);

/* EVENT_TYPES if there is none of that name. */
enum event_type event_type_find(const char *name);

/* Codes of that type run from 0 to one less than this. */
int event_code_count(enum event_type type);

/*
 * Reads all that follows the ID in a script's plug line:
 * "0079:0006 port=1.2/0 keys=288-299,315 abs=0:0:255:127 rel=0,8 version=0110 props=0".
 * If it is bad, says why.
 */
bool device_parse(const char *text, struct device *device, char problem[DEVICE_PROBLEM_BYTES]);

/* The script line, with no line end, that plugs in a device just like this one. */
void device_format_plug(const struct device *device, const char *id, char text[DEVICE_TEXT_BYTES]);

bool device_same_model(struct device_model a, struct device_model b);
bool device_same_address(const struct device_address *a, const struct device_address *b);

/* Orders ports as strcmp would, but with runs of digits as numbers: 1.9 comes before 1.10. */
int device_compare_ports(const char *a, const char *b);
