/* Reads the owner's gamecontrollerdb.txt. */
#pragma once

#include "controls/controls.h"

/*
 * Reads the file in the folder of the settings file `config`, if both are there, and keeps its good
 * lines. Describes its first fault in `problem`, which it otherwise leaves alone.
 */
void pad_file_read(const char *config, struct controls *controls, char *problem, size_t room);
