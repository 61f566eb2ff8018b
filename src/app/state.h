/* The inside of the app. */
#pragma once

#include "app/service_entry.h"
#include "app/update_trial.h"
#include "cabinet/cabinet.h"

struct app {
    struct core core;
    struct cabinet cabinet;
    struct service service;
    struct service_entry entry;
    struct update_trial update_trial;
    struct draw_list list;
};
