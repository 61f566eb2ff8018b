/*
 * The socket on which a running cabinet gives its status. It reads nothing from those who connect,
 * and answers only its own user and root. It is `status.sock` in the state folder, or where a link
 * of that name points.
 */
#pragma once

#include "app/app.h"

struct status_server;

/*
 * For the cabinet that holds the folder. If no socket can be made, that is logged and nobody is
 * answered. NULL if there is no memory.
 */
struct status_server *status_listen(const char *state_dir);

/* Takes NULL. */
void status_close(struct status_server *server);

/* Readable while someone waits for an answer. */
int status_fd(const struct status_server *server);

/* Answers one who waits, if any, and never waits itself. It draws the cabinet's list afresh. */
void status_answer(struct status_server *server, struct app *app);

/* `upright status`: prints the answer of that folder's cabinet. False after logging why not. */
bool status_print(const char *state_dir);
