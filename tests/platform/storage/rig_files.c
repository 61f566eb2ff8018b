#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "rig.h"
#include "storage/copy.h"

#define HEARD_BYTES 16384

struct path rig_file(const char *name)
{
    return path_of("%s/%s", rig.folder.text, name);
}

void rig_write(const char *path, const char *text)
{
    assert_true(file_write(path, (struct bytes){(uint8_t *)text, strlen(text)}, DEFFILEMODE));
}

void rig_zero(const char *path, long from, long size)
{
    struct bytes bytes = file_read(path, RIG_FILE_BYTES);
    assert_true(from + size <= (long)bytes.size);
    memset(bytes.data + from, 0, size ? (size_t)size : bytes.size - from);
    assert_true(file_write(path, bytes, DEFFILEMODE));
    free(bytes.data);
}

void rig_edit(const char *path, const char *from, const char *to)
{
    char *text = (char *)file_read(path, RIG_FILE_BYTES).data, *edited;
    assert_contains(text, from);
    const char *at = strstr(text, from);
    int size = asprintf(&edited, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    copy_seal((struct bytes){(uint8_t *)edited, (size_t)size});
    rig_write(path, edited);
    free(edited);
    free(text);
}

struct path rig_copy(int copy)
{
    return folder_copy_path(rig.folder.text, copy);
}

int rig_replay_files(void)
{
    DIR *folder = opendir(rig_file(REPLAYS_FOLDER).text);
    assert_non_null(folder);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        count += entry->d_name[0] != '.';
    }
    closedir(folder);
    return count;
}

uint32_t rig_fingerprint(const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    assert_true(count > 0);
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        struct bytes bytes = file_read(path_of("%s/%s", folder, name).text, RIG_FILE_BYTES);
        sum = 31 * sum + checksum_of((const uint8_t *)name, strlen(name)) +
              checksum_of(bytes.data, bytes.size);
        free(bytes.data);
        free(entries[i]);
    }
    free(entries);
    return sum;
}

void rig_remove(const char *path)
{
    assert_true(file_exists(path));
    folder_remove(path);
    assert_false(file_exists(path));
}

static int real_streams[STDERR_FILENO + 1];

void rig_listen(void)
{
    fflush(NULL);
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        real_streams[stream] = dup(stream);
        int memory = memfd_create("heard", 0);
        dup2(memory, stream);
        close(memory);
    }
}

void rig_heard(const char **out, const char **errors)
{
    static char heard[STDERR_FILENO + 1][HEARD_BYTES];
    fflush(NULL);
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        heard[stream][max_int((int)pread(stream, heard[stream], HEARD_BYTES - 1, 0), 0)] = '\0';
        dup2(real_streams[stream], stream);
        close(real_streams[stream]);
    }
    *out = heard[STDOUT_FILENO];
    *errors = heard[STDERR_FILENO];
}
