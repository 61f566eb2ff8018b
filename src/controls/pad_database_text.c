/* Reads the lines of gamecontrollerdb.txt: GUID,name,a:b0,dpup:h0.1,leftx:a0,platform:Linux, */
#include "controls/pad_database.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "controls/scan.h"

#define GUID_DIGITS 32
#define BUS_USB 3
#define NO_ROLE (-1)

/* A whole axis has a role for each end. */
static const struct {
    const char *name;
    int role, opposite;
} targets[] = {
    {"a", KEY_OF_A, NO_ROLE},
    {"b", KEY_OF_B, NO_ROLE},
    {"back", ROLE_COIN, NO_ROLE},
    {"start", KEY_OF_START, NO_ROLE},
    {"dpup", KEY_OF_UP, NO_ROLE},
    {"dpdown", KEY_OF_DOWN, NO_ROLE},
    {"dpleft", KEY_OF_LEFT, NO_ROLE},
    {"dpright", KEY_OF_RIGHT, NO_ROLE},
    {"-lefty", KEY_OF_UP, NO_ROLE},
    {"+lefty", KEY_OF_DOWN, NO_ROLE},
    {"-leftx", KEY_OF_LEFT, NO_ROLE},
    {"+leftx", KEY_OF_RIGHT, NO_ROLE},
    {"leftx", KEY_OF_RIGHT, KEY_OF_LEFT},
    {"lefty", KEY_OF_DOWN, KEY_OF_UP},
};

/* SDL takes no notice of case or of blanks either. */
static void normalize(char *line)
{
    char *kept = line;
    for (const char *c = line; *c; c++) {
        if (!isspace((unsigned char)*c)) {
            *kept++ = (char)tolower((unsigned char)*c);
        }
    }
    *kept = '\0';
}

static const char *take_field(char **line)
{
    char *field = *line;
    char *end = field + strcspn(field, ",");
    *line = end + (*end == ',');
    *end = '\0';
    return field;
}

/* A GUID is eight little-endian words: bus, name's CRC, vendor, 0, product, 0, version, driver. */
static uint16_t guid_word(const char *guid, size_t index)
{
    const char *digits = guid + 4 * index;
    return (uint16_t)strtoul((char[]){digits[2], digits[3], digits[0], digits[1], '\0'}, NULL, 16);
}

static bool scan_input(const char *at, struct pad_input *input)
{
    int index;
    int direction = scan_literal(&at, "-") ? -1 : 1;
    scan_literal(&at, "+");
    char type = *at++;
    if ((type != 'a' && type != 'b' && type != 'h') || !scan_number(&at, 0, UINT8_MAX, &index) ||
        (type == 'h' && !(scan_literal(&at, ".") && scan_number(&at, 1, 8, &direction)))) {
        return false;
    }
    direction *= scan_literal(&at, "~") ? -1 : 1;
    *input = (struct pad_input){type, (uint8_t)index, (int8_t)direction, 0};
    return *at == '\0';
}

static void add_input(struct pad_entry *entry, struct pad_input input, int role)
{
    if (entry->count < PAD_ENTRY_INPUTS) {
        input.role = (uint8_t)role;
        entry->inputs[entry->count++] = input;
    }
}

static bool read_field(struct pad_entry *entry, const char *field)
{
    for (int i = 0; i < COUNT_OF(targets); i++) {
        const char *at = field;
        struct pad_input input;
        if (!scan_literal(&at, targets[i].name) || !scan_literal(&at, ":") || *at == '\0') {
            continue;
        }
        if (!scan_input(at, &input)) {
            return false;
        }
        add_input(entry, input, targets[i].role);
        if (targets[i].opposite != NO_ROLE && input.type == 'a') {
            input.direction *= -1;
            add_input(entry, input, targets[i].opposite);
        }
        if (targets[i].role <= KEY_OF_RIGHT) {
            *(field[0] == 'd' ? &entry->has_dpad : &entry->has_stick) = true;
        }
    }
    return true;
}

static const char *read_entry(struct pad_entry *entry, char *line)
{
    const char *guid = take_field(&line);
    if (strlen(guid) != GUID_DIGITS || strspn(guid, "0123456789abcdef") != GUID_DIGITS) {
        return "it does not begin with a GUID of 32 hexadecimal digits";
    }
    *entry = (struct pad_entry){.model = {guid_word(guid, 2), guid_word(guid, 4)},
                                .version = guid_word(guid, 6),
                                .usb = guid_word(guid, 0) == BUS_USB};
    take_field(&line); /* the name */
    while (*line) {
        if (!read_field(entry, take_field(&line))) {
            return "an input is not written like b0, -a1 or h0.4";
        }
    }
    return NULL;
}

const char *pad_database_add(struct pad_database *database, char *line)
{
    normalize(line);
    bool for_any_pad = strncmp(line, "xinput,", 7) == 0 || strncmp(line, "default,", 8) == 0;
    if (*line == '\0' || *line == '#' || for_any_pad ||
        (strstr(line, ",platform:") && !strstr(line, ",platform:linux"))) {
        return NULL;
    }
    if (database->count == PAD_DATABASE_ENTRIES) {
        return "there are more than 4096 entries for Linux";
    }
    struct pad_entry *entry = &database->entries[database->count];
    const char *problem = read_entry(entry, line);
    if (!problem && entry->count == 0) {
        problem = "it maps none of a, b, start and the directions";
    }
    database->count += !problem;
    return problem;
}
