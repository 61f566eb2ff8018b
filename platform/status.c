#include "status.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "log.h"

#define SOCKET_NAME "status.sock"
#define PATIENCE_SECONDS 10
#define BACKLOG 16

static void address_init(struct status_address *address, const char *state_dir)
{
    char target[sizeof address->socket.sun_path] = SOCKET_NAME;
    *address =
        (struct status_address){open(state_dir, O_PATH | O_DIRECTORY | O_CLOEXEC), {AF_UNIX, ""}};
    ssize_t length = readlinkat(address->folder, SOCKET_NAME, target, sizeof target - 1);
    if (length > 0) {
        target[length] = '\0';
    }
    if (target[0] == '/') {
        memcpy(address->socket.sun_path, target, sizeof target);
    } else {
        snprintf(address->socket.sun_path, sizeof target, "/proc/self/fd/%d/%s", address->folder,
                 target);
    }
}

static void address_finish(struct status_address *address)
{
    if (address->folder >= 0) {
        close(address->folder);
    }
}

/* A connection, or else a negative errno. */
static int call(const struct sockaddr_un *address)
{
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0) {
        return -errno;
    }
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    if (connect(fd, (const struct sockaddr *)address, sizeof *address) == 0) {
        return fd;
    }
    int error = errno;
    close(fd);
    return -error;
}

static void remove_socket(const struct sockaddr_un *address)
{
    struct stat file;
    if (lstat(address->sun_path, &file) == 0 && S_ISSOCK(file.st_mode)) {
        unlink(address->sun_path);
    }
}

/* Without a socket, it gives a descriptor that never becomes readable. */
static int listen_at(const struct sockaddr_un *address)
{
    remove_socket(address);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd >= 0 && bind(fd, (const struct sockaddr *)address, sizeof *address) == 0 &&
        listen(fd, BACKLOG) == 0) {
        return fd;
    }
    log_line("there is no status socket: %s", strerror(errno));
    if (fd >= 0) {
        close(fd);
    }
    return eventfd(0, EFD_CLOEXEC);
}

void status_listen(struct status_server *server, const char *state_dir)
{
    address_init(&server->address, state_dir);
    server->fd = listen_at(&server->address.socket);
}

void status_close(struct status_server *server)
{
    remove_socket(&server->address.socket);
    close(server->fd);
    address_finish(&server->address);
}

static bool is_trusted(int fd)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    return getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           (peer.uid == 0 || peer.uid == geteuid());
}

/* A status is far smaller than a socket's buffer, so one send takes it all. */
void status_answer(struct status_server *server, struct app *app)
{
    int fd = accept4(server->fd, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (fd < 0) {
        return;
    }
    char *status = is_trusted(fd) ? app_status(app) : NULL;
    if (status != NULL) {
        size_t length = strlen(status);
        status[length] = '\n';
        send(fd, status, length + 1, MSG_NOSIGNAL);
        free(status);
    }
    close(fd);
}

/* Prints a whole line or nothing, closes `fd`, and returns 0 or a negative errno. */
static int relay(int fd)
{
    FILE *answer = fdopen(fd, "r");
    if (answer == NULL) {
        close(fd);
        return -ENOMEM;
    }
    char *line = NULL;
    size_t room = 0;
    errno = EACCES; /* a cabinet hangs up on another user */
    ssize_t length = getline(&line, &room, answer);
    int result = length > 0 && line[length - 1] == '\n' ? 0 : -errno;
    if (result == 0) {
        fputs(line, stdout);
    }
    free(line);
    fclose(answer);
    return result;
}

bool status_print(const char *state_dir)
{
    struct status_address address;
    address_init(&address, state_dir);
    int fd = call(&address.socket);
    address_finish(&address);
    int result = fd < 0 ? fd : relay(fd);
    if (result == -ECONNREFUSED || result == -ENOENT) {
        log_line("no cabinet is running on %s, or it could make no socket there", state_dir);
    } else if (result == -EAGAIN) {
        log_line("the cabinet on %s does not answer", state_dir);
    } else if (result < 0) {
        log_line("cannot ask the cabinet on %s: %s", state_dir, strerror(-result));
    }
    return result == 0;
}
