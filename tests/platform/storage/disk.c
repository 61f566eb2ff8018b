#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "storage/files.h"

/* These take the place of the C library's own. */
ssize_t disk_write(int file, const void *data, size_t size) __asm__("write");
int disk_sync(int file) __asm__("fsync");
int disk_sync_data(int file) __asm__("fdatasync");
int disk_rename(const char *from, const char *to) __asm__("rename");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");

struct disk disk;
static _Thread_local int thread_calls;

int disk_thread_calls(void)
{
    return thread_calls;
}

void *counted_malloc(size_t size)
{
    thread_calls++;
    return real_malloc(size);
}

void *counted_calloc(size_t count, size_t size)
{
    thread_calls++;
    return real_calloc(count, size);
}

static struct path path_of_file(int file)
{
    struct path path = {0};
    ssize_t length = readlink(path_of("/proc/self/fd/%d", file).text, path.text, PATH_MAX - 1);
    return length > 0 ? path : (struct path){0};
}

static bool is_cut(void)
{
    return disk.cut_at && --disk.cut_at == 0;
}

static bool admit(int file, size_t size)
{
    thread_calls++;
    for (disk.waiting++; disk.stalled;) {
        usleep(1000);
    }
    disk.waiting--;
    const char *only = disk.only;
    if (disk.error && (!only || strstr(path_of_file(file).text, only))) {
        errno = disk.error;
        return false;
    }
    disk.bytes_written += ((long)size + DISK_BLOCK_BYTES - 1) / DISK_BLOCK_BYTES * DISK_BLOCK_BYTES;
    disk.data_unsynced = true;
    return true;
}

ssize_t disk_write(int file, const void *data, size_t size)
{
    if (file <= STDERR_FILENO) {
        return syscall(SYS_write, file, data, size);
    }
    if (is_cut()) {
        syscall(SYS_write, file, data, min_int((int)size, disk.torn_bytes));
        _exit(DISK_CUT_STATUS);
    }
    if (!admit(file, size)) {
        return -1;
    }
    return disk.garbles ? syscall(SYS_write, file, &(char){(char)(*(const char *)data ^ 1)}, 1)
                        : syscall(SYS_write, file, data, size);
}

int disk_rename(const char *from, const char *to)
{
    if (is_cut()) {
        _exit(DISK_CUT_STATUS);
    }
    disk.renamed_too_soon |= disk.data_unsynced;
    disk.names_unsynced = true;
    return (int)syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0);
}

/* A real one would only make a test slow, since nothing there outlives the kernel. */
int disk_sync(int file)
{
    if (is_cut()) {
        _exit(DISK_CUT_STATUS);
    }
    thread_calls++;
    disk.syncs++;
    struct stat status;
    bool is_folder = fstat(file, &status) == 0 && S_ISDIR(status.st_mode);
    *(is_folder ? &disk.names_unsynced : &disk.data_unsynced) = false;
    if (!disk.sync_ms) {
        return 0;
    }
    usleep((useconds_t)disk.sync_ms * 1000);
    return (int)syscall(SYS_fsync, file);
}

int disk_sync_data(int file)
{
    return disk_sync(file);
}
