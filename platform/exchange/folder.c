#include "exchange/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct path exchange_folder(const char *state_dir)
{
    const char *given = getenv("UPRIGHT_LINK_DIR");
    return given ? path_of("%s", given) : path_of("%s/link", state_dir);
}

struct path exchange_replay_path(const char *folder, const char *half, uint64_t id)
{
    return path_of("%s/%s/%" PRIu64 ".replay", folder, half, id);
}

int exchange_occupy(const char *folder, const char *half)
{
    if (!folder_make(path_of("%s/%s", folder, half).text)) {
        return -1;
    }
    int file =
        open(path_of("%s/%s/lock", folder, half).text, O_WRONLY | O_CREAT | O_CLOEXEC, SHARED_MODE);
    if (file >= 0 && fcntl(file, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0) {
        close(file);
        return -1;
    }
    return file;
}

bool exchange_is_occupied(const char *folder, const char *half)
{
    int file = open(path_of("%s/%s/lock", folder, half).text,
                    O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    struct flock lock = {.l_type = F_RDLCK};
    bool held = fcntl(file, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(file);
    return held;
}

bool exchange_write(const char *path, struct bytes bytes, unsigned mode)
{
    if (file_holds(path, bytes)) {
        return true;
    }
    struct path draft = path_of("%s.new", path);
    int file = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    if (file < 0) {
        return false;
    }
    bool whole = write(file, bytes.data, bytes.size) == (ssize_t)bytes.size;
    close(file);
    return whole && rename(draft.text, path) == 0;
}

bool exchange_write_json(const char *path, cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    bool written =
        text && exchange_write(path, (struct bytes){(uint8_t *)text, strlen(text)}, SHARED_MODE);
    free(text);
    cJSON_Delete(json);
    return written;
}

struct bytes exchange_read(const char *path, size_t limit)
{
    struct stat status;
    bool regular = lstat(path, &status) == 0 && S_ISREG(status.st_mode);
    return regular ? file_read(path, limit) : (struct bytes){0};
}

bool exchange_changed(const char *path, uint64_t *stamp)
{
    struct stat status;
    uint64_t before = *stamp;
    *stamp = lstat(path, &status) != 0
                 ? 0
                 : ((uint64_t)status.st_mtim.tv_sec * NS_PER_SECOND + status.st_mtim.tv_nsec) ^
                       (uint64_t)status.st_ino << 32;
    return *stamp != before;
}

void exchange_prune(const char *folder, const char *half,
                    bool (*needed)(const void *context, uint64_t id), const void *context)
{
    DIR *list = opendir(path_of("%s/%s", folder, half).text);
    if (!list) {
        return;
    }
    for (struct dirent *file; (file = readdir(list));) {
        uint64_t id = strtoull(file->d_name, NULL, 10);
        if (id && !needed(context, id)) {
            unlinkat(dirfd(list), file->d_name, 0);
        }
    }
    closedir(list);
}
