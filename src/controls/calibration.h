/* Where on the screen a touchscreen's reading is, however it is turned, mirrored or offset. */
#pragma once

#include "draw/viewport.h"

#define CALIBRATION_UNIT 1000000

/*
 * An affine map from 0 to 1 across the sensor to 0 to 1 across the screen's mode, so it holds for
 * every mode and rotation. Each row has the terms for X, Y and 1, in parts of CALIBRATION_UNIT.
 */
struct calibration {
    int x[3], y[3];
};

#define CALIBRATION_NONE ((struct calibration){{CALIBRATION_UNIT, 0, 0}, {0, CALIBRATION_UNIT, 0}})

/* Where a reading is on the canvas. One past the screen's edge is on that edge. */
struct vec calibration_to_canvas(const struct calibration *calibration,
                                 const struct viewport *viewport, struct vec raw);

/* The map that best takes each reading to its target. False if the readings are nearly in line. */
bool calibration_fit(const struct vec readings[], const struct vec targets[], int count,
                     struct calibration *calibration);
