/* The properties of a KMS object, by name. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <xf86drmMode.h>

struct property {
    uint32_t id; /* 0 if the object has none of that name */
    uint64_t value;
    char choice[DRM_PROP_NAME_LEN]; /* the name of the value, if it is one of an enumeration */
};

struct property property_find(int fd, uint32_t object, const char *name);

/* NULL if it is missing or empty. Free it with drmModeFreePropertyBlob. */
drmModePropertyBlobRes *property_read_blob(int fd, uint32_t object, const char *name);
