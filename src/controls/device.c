#include "controls/device.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    int codes;
} types[EVENT_TYPES] = {
    [EVENT_KEY] = {"key", DEVICE_KEYS},
    [EVENT_ABS] = {"abs", DEVICE_AXES},
    [EVENT_REL] = {"rel", DEVICE_REL_AXES},
};

const char *event_type_name(enum event_type type)
{
    return types[type].name;
}

enum event_type event_type_find(const char *name)
{
    int type = 0;
    while (type < EVENT_TYPES && strcmp(types[type].name, name) != 0) {
        type++;
    }
    return (enum event_type)type;
}

int event_code_count(enum event_type type)
{
    return types[type].codes;
}

bool device_same_model(struct device_model a, struct device_model b)
{
    return a.vendor == b.vendor && a.product == b.product;
}

bool device_same_address(const struct device_address *a, const struct device_address *b)
{
    return device_same_model(a->model, b->model) && strcmp(a->port, b->port) == 0;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Takes a number or one other character, as a value that puts numbers first. */
static uint64_t next_part(const char **port)
{
    if (!is_digit(**port)) {
        return (uint64_t)UINT32_MAX + (unsigned char)*(*port)++;
    }
    char *end;
    uint64_t number = strtoull(*port, &end, 10);
    *port = end;
    return number < UINT32_MAX ? number : UINT32_MAX;
}

int device_compare_ports(const char *a, const char *b)
{
    while (*a && *b) {
        uint64_t from_a = next_part(&a);
        uint64_t from_b = next_part(&b);
        if (from_a != from_b) {
            return from_a < from_b ? -1 : 1;
        }
    }
    return (*a != '\0') - (*b != '\0');
}
