/* What the picture goes without when frames are missed. Each level includes those before it. */
#pragma once

enum quality_level {
    QUALITY_FULL,
    QUALITY_NO_GLOW,        /* halos and soft lights; on the GPU, also its glow and scanlines */
    QUALITY_NO_FLASHES,     /* translucent layers that brighten much of the screen */
    QUALITY_HALF_RESOLUTION /* each way, where the display can scale the picture up */
};
