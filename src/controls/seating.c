#include "controls/seating.h"

#include <string.h>

static bool is_vacant(const struct unit *unit)
{
    return unit->place.kept && !unit->plugged;
}

static bool comes_before(const struct unit *unit, const struct unit *other)
{
    return !other || device_compare_ports(unit->place.port, other->place.port) < 0;
}

/* The place that was left on this port, or else the first that was left; NULL if none was. */
static struct unit *vacancy_for(struct unit units[CONTROLS_DEVICES], const char *port)
{
    struct unit *first = NULL;
    for (struct unit *unit = units; unit < units + CONTROLS_DEVICES; unit++) {
        if (is_vacant(unit) && strcmp(unit->device.address.port, port) == 0) {
            return unit;
        }
        if (is_vacant(unit) && comes_before(unit, first)) {
            first = unit;
        }
    }
    return first;
}

struct place seating_arrive(struct unit units[CONTROLS_DEVICES], const struct device *device)
{
    struct place place = {.kept = device_kind_seats(device_kind(device)) > 0, .seat = NO_SEAT};
    memcpy(place.port, device->address.port, sizeof place.port);
    struct unit *vacancy = place.kept ? vacancy_for(units, place.port) : NULL;
    if (vacancy) {
        place = vacancy->place;
        vacancy->place.kept = false;
    }
    return place;
}

void seating_leave(struct unit units[CONTROLS_DEVICES])
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        if (units[i].plugged && units[i].place.kept) {
            return;
        }
    }
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        units[i].place.kept = false;
    }
}

static unsigned seats_of(control_set controls)
{
    unsigned seats = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        seats |= controls & control_all_of_seat(seat) ? 1U << seat : 0;
    }
    return seats;
}

static unsigned seats_from(const struct unit *unit, int seat)
{
    return ((1U << device_kind_seats(unit->kind)) - 1) << seat;
}

/* A keyboard holds the seats whose directions it was taught; a stick, any that it was taught. */
static unsigned taught_seats(const struct unit *unit, const struct control_setup *setup)
{
    control_set taught = control_setup_taught(setup, &unit->taught_as);
    return seats_of(unit->place.kept ? taught : taught & control_any_seat(KEY_OF_UP));
}

/* Seats a unit that has a claim, and returns the seats that it takes; 0 if it has no claim. */
static unsigned seat_by_claim(struct unit *unit, const struct controls_context *context)
{
    unsigned taught = taught_seats(unit, context->setup);
    unit->place.pinned &= context->playing;
    if (taught && unit->place.kept) {
        int first = __builtin_ctz(taught);
        bool second_of_twin = unit->kind == DEVICE_TWIN && taught == 1U << first && first % 2 == 1;
        unit->place.seat = first - second_of_twin;
    }
    bool stays = taught || unit->place.pinned;
    return stays && unit->place.kept ? taught | seats_from(unit, unit->place.seat) : taught;
}

/* Takes out the first of those that wait. */
static struct unit *next_by_port(struct unit *waiting[CONTROLS_DEVICES], int *count)
{
    int first = 0;
    for (int i = 1; i < *count; i++) {
        first = comes_before(waiting[i], waiting[first]) ? i : first;
    }
    struct unit *unit = waiting[first];
    waiting[first] = waiting[--*count];
    return unit;
}

static int first_free_seat(const struct unit *unit, unsigned taken)
{
    int seat = 0;
    while (seat < NO_SEAT && (seats_from(unit, seat) & taken)) {
        seat++;
    }
    return seat;
}

void seating_assign(struct unit units[CONTROLS_DEVICES], const struct controls_context *context)
{
    struct unit *waiting[CONTROLS_DEVICES];
    int count = 0;
    unsigned taken = 0;
    for (struct unit *unit = units; unit < units + CONTROLS_DEVICES; unit++) {
        unsigned claimed = unit->plugged || unit->place.kept ? seat_by_claim(unit, context) : 0;
        taken |= claimed;
        if (unit->place.kept && !claimed && !unit->doubtful) {
            waiting[count++] = unit;
        }
    }
    while (count > 0) {
        struct unit *unit = next_by_port(waiting, &count);
        unit->place.seat = first_free_seat(unit, taken);
        taken |= seats_from(unit, unit->place.seat);
    }
}
