#include "display/property.h"

#include <string.h>

static struct property describe(const drmModePropertyRes *kind, uint64_t value)
{
    struct property property = {.id = kind->prop_id, .value = value};
    for (int i = 0; i < kind->count_enums; i++) {
        if (kind->enums[i].value == value) {
            memcpy(property.choice, kind->enums[i].name, sizeof property.choice - 1);
        }
    }
    return property;
}

struct property property_find(int fd, uint32_t object, const char *name)
{
    struct property found = {0};
    drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object, DRM_MODE_OBJECT_ANY);
    for (uint32_t i = 0; all != NULL && i < all->count_props && found.id == 0; i++) {
        drmModePropertyRes *kind = drmModeGetProperty(fd, all->props[i]);
        if (kind != NULL && strcmp(kind->name, name) == 0) {
            found = describe(kind, all->prop_values[i]);
        }
        drmModeFreeProperty(kind);
    }
    drmModeFreeObjectProperties(all);
    return found;
}

drmModePropertyBlobRes *property_read_blob(int fd, uint32_t object, const char *name)
{
    uint32_t blob = (uint32_t)property_find(fd, object, name).value;
    return blob != 0 ? drmModeGetPropertyBlob(fd, blob) : NULL;
}
