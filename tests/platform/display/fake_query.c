/* The ioctls that only ask. Each gives a count, and fills a list if there is room for it. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "fake.h"

static const char *const PROPERTY_NAMES[PROP_END] = {"",
                                                     "CRTC_ID",
                                                     "link-status",
                                                     "panel orientation",
                                                     "non-desktop",
                                                     "EDID",
                                                     "MODE_ID",
                                                     "ACTIVE",
                                                     "type",
                                                     "FB_ID",
                                                     "SRC_X",
                                                     "SRC_Y",
                                                     "SRC_W",
                                                     "SRC_H",
                                                     "CRTC_X",
                                                     "CRTC_Y",
                                                     "CRTC_W",
                                                     "CRTC_H",
                                                     "rotation"};

static const struct drm_mode_property_enum ORIENTATIONS[] = {
    {0, "Normal"}, {1, "Upside Down"}, {2, "Left Side Up"}, {3, "Right Side Up"}};

static void give(uint64_t to, uint32_t *room, const void *from, int count, size_t size)
{
    if (to != 0 && *room >= (uint32_t)count) {
        memcpy((void *)(uintptr_t)to, from, count * size);
    }
    *room = count;
}

static void give_ids(uint64_t to, uint32_t *room, uint32_t first, int count)
{
    const uint32_t ids[] = {first, first + 1, first + 2};
    give(to, room, ids, count, sizeof *ids);
}

uint64_t *fake_properties(struct fake_state *state, uint32_t id, int *first, int *last)
{
    if (id - ID_CONNECTOR < FAKE_PORTS) {
        *first = PROP_CRTC_ID, *last = PROP_EDID;
        return state->ports[id - ID_CONNECTOR];
    }
    if (id - ID_CRTC < FAKE_CRTCS) {
        *first = PROP_MODE_ID, *last = PROP_ACTIVE;
        return state->crtcs[id - ID_CRTC];
    }
    *first = PROP_CRTC_ID, *last = PROP_ROTATION;
    return id - ID_PLANE < FAKE_PLANES ? state->planes[id - ID_PLANE] : NULL;
}

static int get_resources(struct drm_mode_card_res *all)
{
    all->count_fbs = 0;
    give_ids(all->crtc_id_ptr, &all->count_crtcs, ID_CRTC, FAKE_CRTCS);
    give_ids(all->connector_id_ptr, &all->count_connectors, ID_CONNECTOR, FAKE_PORTS);
    give_ids(all->encoder_id_ptr, &all->count_encoders, ID_ENCODER, FAKE_PORTS);
    return 0;
}

/* Asking with no room for modes is what makes the kernel probe. */
static int get_connector(struct fake_card *card, struct drm_mode_get_connector *connector)
{
    uint32_t index = connector->connector_id - ID_CONNECTOR;
    struct fake_port *port = &card->ports[index];
    if (connector->count_modes == 0 && connector->encoders_ptr == 0 && !card->held) {
        port->known = port->real;
        card->state.ports[index][PROP_EDID] = port->known.has_edid ? ID_EDID + index : 0;
        card->probes++;
        fake.now_ns += fake.probe_ns;
    }
    connector->connection = port->known.connection;
    connector->connector_type = port->type;
    connector->connector_type_id = 1 + (index == 1 && port->type == card->ports[0].type);
    connector->encoder_id = card->state.ports[index][PROP_CRTC_ID] != 0 ? ID_ENCODER + index : 0;
    connector->count_props = 0;
    give_ids(connector->encoders_ptr, &connector->count_encoders, ID_ENCODER + index, 1);
    give(connector->modes_ptr, &connector->count_modes, port->known.modes, port->known.mode_count,
         sizeof *port->known.modes);
    return 0;
}

static int get_encoder(const struct fake_card *card, struct drm_mode_get_encoder *encoder)
{
    uint32_t index = encoder->encoder_id - ID_ENCODER;
    encoder->crtc_id = (uint32_t)card->state.ports[index][PROP_CRTC_ID];
    encoder->possible_crtcs = card->ports[index].possible_crtcs;
    return 0;
}

static int get_crtc(const struct fake_card *card, struct drm_mode_crtc *crtc)
{
    uint32_t index = crtc->crtc_id - ID_CRTC;
    crtc->fb_id = (uint32_t)card->state.planes[1 + index][PROP_FB_ID];
    crtc->mode_valid = card->state.crtcs[index][PROP_ACTIVE] != 0;
    memcpy(&crtc->mode, &card->state.modes[index], sizeof crtc->mode);
    return 0;
}

static int get_planes(struct drm_mode_get_plane_res *all)
{
    give_ids(all->plane_id_ptr, &all->count_planes, ID_PLANE, FAKE_PLANES);
    return 0;
}

static int get_plane(const struct fake_card *card, struct drm_mode_get_plane *plane)
{
    uint32_t index = plane->plane_id - ID_PLANE;
    plane->crtc_id = (uint32_t)card->state.planes[index][PROP_CRTC_ID];
    plane->possible_crtcs = index == 0 ? ~0U : 1U << (index - 1);
    plane->count_format_types = 0;
    return 0;
}

static int get_properties(struct fake_card *card, struct drm_mode_obj_get_properties *object)
{
    int first = 0;
    int last = 0;
    const uint64_t *values = fake_properties(&card->state, object->obj_id, &first, &last);
    if (values == NULL) {
        return ENOENT;
    }
    uint32_t ids[PROP_END];
    uint32_t room = object->count_props;
    for (int id = 0; id < PROP_END; id++) {
        ids[id] = id;
    }
    give(object->props_ptr, &room, ids + first, last - first + 1, sizeof *ids);
    give(object->prop_values_ptr, &object->count_props, values + first, last - first + 1,
         sizeof *values);
    return 0;
}

static int get_property(struct drm_mode_get_property *property)
{
    bool has_names = property->prop_id == PROP_ORIENTATION;
    snprintf(property->name, sizeof property->name, "%s", PROPERTY_NAMES[property->prop_id]);
    property->flags = has_names ? DRM_MODE_PROP_ENUM : DRM_MODE_PROP_RANGE;
    property->count_values = 0;
    give(property->enum_blob_ptr, &property->count_enum_blobs, ORIENTATIONS,
         has_names ? COUNT_OF(ORIENTATIONS) : 0, sizeof *ORIENTATIONS);
    return 0;
}

static int get_blob(const struct fake_card *card, struct drm_mode_get_blob *blob)
{
    give(blob->data, &blob->length, card->ports[blob->blob_id - ID_EDID].known.edid,
         FAKE_EDID_BYTES, 1);
    return 0;
}

int fake_query(struct fake_card *card, unsigned long request, void *argument)
{
    switch (request) {
    case DRM_IOCTL_AUTH_MAGIC: /* how libdrm asks whether it is master */
        return card->held ? EACCES : EINVAL;
    case DRM_IOCTL_SET_CLIENT_CAP:
        return card->no_atomic ? EOPNOTSUPP : 0;
    case DRM_IOCTL_MODE_GETRESOURCES:
        return card->no_kms ? EOPNOTSUPP : get_resources(argument);
    case DRM_IOCTL_MODE_GETCONNECTOR:
        return get_connector(card, argument);
    case DRM_IOCTL_MODE_GETENCODER:
        return get_encoder(card, argument);
    case DRM_IOCTL_MODE_GETCRTC:
        return get_crtc(card, argument);
    case DRM_IOCTL_MODE_GETPLANERESOURCES:
        return get_planes(argument);
    case DRM_IOCTL_MODE_GETPLANE:
        return get_plane(card, argument);
    case DRM_IOCTL_MODE_OBJ_GETPROPERTIES:
        return get_properties(card, argument);
    case DRM_IOCTL_MODE_GETPROPERTY:
        return get_property(argument);
    case DRM_IOCTL_MODE_GETPROPBLOB:
        return get_blob(card, argument);
    default:
        return fake_change(card, request, argument);
    }
}
