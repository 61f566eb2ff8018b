/* A fence is a file that the kernel signals when the GPU has done all that came before it. */
#pragma once

#include <stdint.h>

/* On the monotonic clock. 0 if it is still to come, or `fd` is no fence. */
int64_t fence_signalled_ns(int fd);
