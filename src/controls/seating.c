#include "controls/seating.h"

#include <string.h>

static bool is_vacant(const struct device_state *state)
{
    return state->reservation.exists && !state->plugged;
}

static bool comes_before(const struct device_state *state, const struct device_state *other)
{
    return !other || device_compare_ports(state->reservation.port, other->reservation.port) < 0;
}

/* The vacant reservation of this port, or else the first vacant one; NULL if there is none. */
static struct device_state *vacancy_for(struct device_state states[CONTROLS_DEVICES],
                                        const char *port)
{
    struct device_state *first = NULL;
    for (struct device_state *state = states; state < states + CONTROLS_DEVICES; state++) {
        if (is_vacant(state) && strcmp(state->device.address.port, port) == 0) {
            return state;
        }
        if (is_vacant(state) && comes_before(state, first)) {
            first = state;
        }
    }
    return first;
}

void seating_arrive(struct device_state states[CONTROLS_DEVICES], struct device_state *state)
{
    struct reservation *reservation = &state->reservation;
    *reservation =
        (struct reservation){.exists = device_class_seats(state->class) > 0, .seat = NO_SEAT};
    memcpy(reservation->port, state->device.address.port, sizeof reservation->port);
    struct device_state *vacancy =
        reservation->exists ? vacancy_for(states, reservation->port) : NULL;
    if (vacancy) {
        *reservation = vacancy->reservation;
        vacancy->reservation.exists = false;
    }
}

void seating_leave(struct device_state states[CONTROLS_DEVICES])
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        if (states[i].plugged && states[i].reservation.exists) {
            return;
        }
    }
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        states[i].reservation.exists = false;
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

static unsigned seats_from(const struct device_state *state, int seat)
{
    return ((1U << device_class_seats(state->class)) - 1) << seat;
}

/* A keyboard holds the seats whose directions it was taught; a stick, any that it was taught. */
static unsigned taught_seats(const struct device_state *state, const struct control_setup *setup)
{
    control_set taught = control_setup_taught(setup, &state->taught_as);
    return seats_of(state->reservation.exists ? taught : taught & control_any_seat(KEY_OF_UP));
}

/* Seats a device that has a claim, and returns the seats that it takes; 0 if it has no claim. */
static unsigned seat_by_claim(struct device_state *state, const struct controls_context *context)
{
    unsigned taught = taught_seats(state, context->setup);
    state->reservation.pinned &= context->playing;
    if (taught && state->reservation.exists) {
        int first = __builtin_ctz(taught);
        bool second_of_twin =
            state->class == DEVICE_TWIN && taught == 1U << first && first % 2 == 1;
        state->reservation.seat = first - second_of_twin;
    }
    bool stays = taught || state->reservation.pinned;
    return stays && state->reservation.exists ? taught | seats_from(state, state->reservation.seat)
                                              : taught;
}

/* Removes and returns the one with the lowest port. */
static struct device_state *next_by_port(struct device_state *waiting[CONTROLS_DEVICES], int *count)
{
    int first = 0;
    for (int i = 1; i < *count; i++) {
        first = comes_before(waiting[i], waiting[first]) ? i : first;
    }
    struct device_state *state = waiting[first];
    waiting[first] = waiting[--*count];
    return state;
}

static int first_free_seat(const struct device_state *state, unsigned taken)
{
    int seat = 0;
    while (seat < NO_SEAT && (seats_from(state, seat) & taken)) {
        seat++;
    }
    return seat;
}

void seating_assign(struct device_state states[CONTROLS_DEVICES],
                    const struct controls_context *context)
{
    struct device_state *waiting[CONTROLS_DEVICES];
    int count = 0;
    unsigned taken = 0;
    for (struct device_state *state = states; state < states + CONTROLS_DEVICES; state++) {
        unsigned claimed =
            state->plugged || state->reservation.exists ? seat_by_claim(state, context) : 0;
        taken |= claimed;
        if (state->reservation.exists && !claimed && !state->unconfirmed) {
            waiting[count++] = state;
        }
    }
    while (count > 0) {
        struct device_state *state = next_by_port(waiting, &count);
        state->reservation.seat = first_free_seat(state, taken);
        taken |= seats_from(state, state->reservation.seat);
    }
}
