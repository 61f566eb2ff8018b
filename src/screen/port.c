#include "screen/port.h"

#include <stdio.h>
#include <string.h>

#include "base/basics.h"

#define DIGITS "0123456789"

/* Each type as `fold` leaves it, and as the kernel spells it. */
static const char *const TYPES[][2] = {
    {"hdmi", "HDMI-A"},
    {"hdmia", "HDMI-A"},
    {"hdmib", "HDMI-B"},
    {"dp", "DP"},
    {"displayport", "DP"},
    {"edp", "eDP"},
    {"vga", "VGA"},
    {"dvii", "DVI-I"},
    {"dvid", "DVI-D"},
    {"dvia", "DVI-A"},
    {"lvds", "LVDS"},
    {"dsi", "DSI"},
    {"dpi", "DPI"},
    {"spi", "SPI"},
    {"usb", "USB"},
    {"composite", "Composite"},
    {"component", "Component"},
    {"svideo", "SVIDEO"},
    {"din", "DIN"},
    {"tv", "TV"},
    {"virtual", "Virtual"},
    {"unknown", "Unknown"},
};

/* Writes it into zeroes, in lower case with no dashes or spaces. False if it is too long. */
static bool fold(const char *text, char folded[PORT_NAME_BYTES])
{
    int length = 0;
    for (; *text != '\0' && length < PORT_NAME_BYTES - 1; text++) {
        if (strchr("-_ ", *text) == NULL) {
            folded[length++] = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
        }
    }
    return *text == '\0';
}

/* The kernel counts the ports of each type from 1. */
static bool is_number(const char *text)
{
    size_t digits = strspn(text, DIGITS);
    return text[0] != '0' && digits >= 1 && digits <= 2 && text[digits] == '\0';
}

bool port_parse(const char *text, char name[PORT_NAME_BYTES])
{
    char folded[PORT_NAME_BYTES] = "";
    bool fits = fold(text, folded);
    const char *type = folded;
    if (strncmp(type, "card", strlen("card")) == 0) {
        type += strlen("card") + strspn(type + strlen("card"), DIGITS);
    }
    for (int i = 0; fits && i < COUNT_OF(TYPES); i++) {
        size_t length = strlen(TYPES[i][0]);
        if (strncmp(type, TYPES[i][0], length) == 0 && is_number(type + length)) {
            snprintf(name, PORT_NAME_BYTES, "%s-%s", TYPES[i][1], type + length);
            return true;
        }
    }
    return false;
}
