/* Works the service menu as its operator would: by the controls, and by what the rows say. */
#pragma once

#include "service/page.h"
#include "support/visitor.h"

/* The rows of the present page, which must be a list. They last until the next call. */
const struct rows *operator_rows(const struct app *app);

const struct page *operator_page(const struct app *app);

/* Moves the cursor down to the row whose label contains `label`. */
void operator_go_to(struct app *app, const char *label);

/* The same, then presses button a. */
void operator_choose(struct app *app, const char *label);

/* Answers yes on the page that asks whether one is sure. */
void operator_agree(struct app *app);

/* Touches each key of `keys` on a keypad, then OK. */
void operator_type(struct app *app, const char *keys);
