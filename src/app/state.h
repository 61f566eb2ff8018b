/* The inside of the app. */
#pragma once

#include "app/service_entry.h"
#include "cabinet/cabinet.h"

struct app {
    struct core core;
    struct cabinet cabinet;
    struct service service;
    struct service_entry entry;
    struct draw_list list;
};
