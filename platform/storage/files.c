#include "storage/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SPARES_MAX 9

struct path path_of(const char *format, ...)
{
    struct path path;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof path.text) {
        memset(path.text, '_', NAME_MAX + 1);
    }
    return path;
}

struct path path_beside(const char *config, const char *name)
{
    const char *slash = strrchr(config, '/');
    struct path path = path_of("%.*s%s", slash ? (int)(slash + 1 - config) : 0, config, name);
    struct path doubled = path_of("%s%s", path.text, strrchr(name, '.'));
    return file_exists(path.text) || !file_exists(doubled.text) ? path : doubled;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

/* Closes the file and passes on `succeeded`, with errno as it was. */
static bool close_after(int file, bool succeeded)
{
    int cause = errno;
    close(file);
    errno = cause;
    return succeeded;
}

/* Pages that the file does not reach are never touched, and cost nothing. */
struct bytes file_read(const char *path, size_t limit)
{
    FILE *file = fopen(path, "re");
    if (!file) {
        return (struct bytes){0};
    }
    uint8_t *data = malloc(limit + 1);
    size_t size = data ? fread(data, 1, limit + 1, file) : 0;
    int error = !data || ferror(file) ? errno : size > limit ? EFBIG : 0;
    fclose(file);
    if (!data || error) {
        free(data);
        errno = error;
        return (struct bytes){0};
    }
    data[size] = '\0';
    return (struct bytes){data, size};
}

void file_read_line(const char *path, char *line, size_t room)
{
    char *text = (char *)file_read(path, BUFSIZ).data;
    snprintf(line, room, "%.*s", text ? (int)strcspn(text, "\r\n") : 0, text ? text : "");
    free(text);
}

static bool write_all(int file, struct bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t size = write(file, bytes.data + done, bytes.size - done);
        if (size < 0) {
            return false;
        }
        done += (size_t)size;
    }
    return true;
}

/* A pipe or a terminal has nothing to sync. */
static bool sync_file(int file)
{
    return fsync(file) == 0 || errno == EINVAL;
}

bool file_write(const char *path, struct bytes bytes, unsigned mode)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    return file >= 0 && close_after(file, write_all(file, bytes) && sync_file(file));
}

bool file_overwrite(const char *path, struct bytes bytes)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 && close_after(file, write_all(file, bytes) && fdatasync(file) == 0);
}

bool file_holds(const char *path, struct bytes bytes)
{
    struct bytes found = file_read(path, bytes.size);
    bool same =
        found.data && found.size == bytes.size && memcmp(found.data, bytes.data, bytes.size) == 0;
    free(found.data);
    errno = EIO;
    return same;
}

static bool drop_from_cache(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    return file >= 0 && close_after(file, posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED) == 0);
}

bool file_replace(const char *path, struct bytes bytes)
{
    struct path draft = path_of("%s.new", path);
    if (file_write(draft.text, bytes, S_IRUSR | S_IWUSR) && drop_from_cache(draft.text) &&
        file_holds(draft.text, bytes) && rename(draft.text, path) == 0) {
        return true;
    }
    int cause = errno;
    unlink(draft.text);
    errno = cause;
    return false;
}

static struct path parent_of(const char *path)
{
    struct path copy = path_of("%s", path);
    return path_of("%s", dirname(copy.text));
}

/* A folder's own name, with a slash and a dot, is refused for anything but a folder. */
static bool is_folder(const char *path)
{
    errno = ENOENT;
    return *path && file_exists(path_of("%s/.", path).text);
}

bool folder_make(const char *path)
{
    if (is_folder(path)) {
        return true;
    }
    struct path parent = parent_of(path);
    return errno == ENOENT && *path && strcmp(path, ".") != 0 && folder_make(parent.text) &&
           (mkdir(path, S_IRWXU) == 0 || is_folder(path)) && folder_sync(parent.text);
}

static int remove_entry(const char *path, const struct stat *status UNUSED, int kind UNUSED,
                        struct FTW *walk UNUSED)
{
    return remove(path);
}

void folder_remove(const char *path)
{
    nftw(path, remove_entry, 2, FTW_DEPTH | FTW_PHYS);
}

bool folder_sync(const char *path)
{
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return folder >= 0 && close_after(folder, sync_file(folder));
}

struct path folder_spare_path(const char *folder, const char *name)
{
    int number = 1;
    while (number < SPARES_MAX && file_exists(path_of("%s/%s-%d", folder, name, number).text)) {
        number++;
    }
    return path_of("%s/%s-%d", folder, name, number);
}
