/*
 * The socket on which a running cabinet gives its status. It reads nothing from those who connect,
 * and answers only its own user and root. It is `status.sock` in the state folder, or where a link
 * of that name points.
 */
#pragma once

#include <sys/un.h>

#include "app/app.h"

struct status_address {
    int folder; /* a socket's path is at most 107 bytes, so it goes by way of this descriptor */
    struct sockaddr_un socket;
};

struct status_server {
    struct status_address address;
    int fd; /* readable while someone waits for an answer */
};

/* For the cabinet that holds the folder. If no socket can be made, that is logged. */
void status_listen(struct status_server *server, const char *state_dir);
void status_close(struct status_server *server);

/* Answers one who waits, if any, and never waits itself. It draws the cabinet's list afresh. */
void status_answer(struct status_server *server, struct app *app);

/* `upright status`: prints the answer of that folder's cabinet. False after logging why not. */
bool status_print(const char *state_dir);
