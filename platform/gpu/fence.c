#include "gpu/fence.h"

#include <linux/sync_file.h>
#include <sys/ioctl.h>

#define MOST_PARTS 8 /* one for each engine that had work */
#define SIGNALLED 1

int64_t fence_signalled_ns(int fd)
{
    struct sync_fence_info parts[MOST_PARTS] = {0};
    struct sync_file_info fence = {.num_fences = MOST_PARTS, .sync_fence_info = (uintptr_t)parts};
    if (ioctl(fd, SYNC_IOC_FILE_INFO, &fence) != 0 || fence.status != SIGNALLED) {
        return 0;
    }
    uint64_t latest_ns = 0;
    for (int i = 0; i < MOST_PARTS; i++) {
        latest_ns = parts[i].timestamp_ns > latest_ns ? parts[i].timestamp_ns : latest_ns;
    }
    return (int64_t)latest_ns;
}
