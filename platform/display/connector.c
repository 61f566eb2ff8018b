#include "display/connector.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "display/property.h"

/* An SPI panel refreshes itself, and its mode has a nominal clock of 1 kHz. */
#define LEAST_CENTIHERTZ 1000

#define TYPE(name) (1U << DRM_MODE_CONNECTOR_##name)
#define BUILT_IN (TYPE(Unknown) | TYPE(LVDS) | TYPE(eDP) | TYPE(DSI) | TYPE(DPI) | TYPE(SPI))
#define ANALOG_RGB (TYPE(VGA) | TYPE(DVII) | TYPE(DVIA))
#define TELEVISION (TYPE(Composite) | TYPE(SVIDEO) | TYPE(Component) | TYPE(9PinDIN) | TYPE(TV))
#define DIGITAL (TYPE(DVID) | TYPE(HDMIA) | TYPE(HDMIB) | TYPE(DisplayPort))

static bool is_of(const drmModeConnector *info, uint32_t types)
{
    return info->connector_type < 32 && (types >> info->connector_type & 1);
}

static int line_hertz(const drmModeModeInfo *timing)
{
    return (int)(timing->clock * INT64_C(1000) / timing->htotal);
}

/* To a hundredth of a hertz, since the clock is given only to the kilohertz. */
static int field_millihertz(const drmModeModeInfo *timing)
{
    int64_t pixels = (int64_t)timing->htotal * timing->vtotal * max_int(timing->vscan, 1);
    int64_t centihertz = timing->clock * INT64_C(100000);
    centihertz *= timing->flags & DRM_MODE_FLAG_INTERLACE ? 2 : 1;
    pixels *= timing->flags & DRM_MODE_FLAG_DBLSCAN ? 2 : 1;
    centihertz = (centihertz + pixels / 2) / pixels;
    return centihertz < LEAST_CENTIHERTZ ? MODE_USUAL_MILLIHERTZ : (int)centihertz * 10;
}

static void add_mode(struct connector *connector, const drmModeModeInfo *timing,
                     const struct mode_request *request)
{
    if (connector->mode_count == CONNECTOR_MODES || timing->htotal == 0 || timing->vtotal == 0) {
        return;
    }
    struct mode mode = {timing->hdisplay, timing->vdisplay, field_millihertz(timing),
                        (timing->flags & DRM_MODE_FLAG_INTERLACE) != 0};
    bool safe = request->tube == TUBE_NONE ||
                tube_accepts(request->tube, line_hertz(timing), mode.millihertz);
    if (safe) {
        connector->timings[connector->mode_count] = *timing;
        connector->modes[connector->mode_count++] = mode;
    }
}

static drmModeModeInfo kernel_timing(const struct timing *timing)
{
    drmModeModeInfo info = {
        .clock = (uint32_t)timing->clock_khz,
        .hdisplay = (uint16_t)timing->across.active,
        .hsync_start = (uint16_t)timing->across.sync_start,
        .hsync_end = (uint16_t)timing->across.sync_end,
        .htotal = (uint16_t)timing->across.total,
        .vdisplay = (uint16_t)timing->down.active,
        .vsync_start = (uint16_t)timing->down.sync_start,
        .vsync_end = (uint16_t)timing->down.sync_end,
        .vtotal = (uint16_t)timing->down.total,
        .flags = DRM_MODE_FLAG_NHSYNC | DRM_MODE_FLAG_NVSYNC,
        .type = DRM_MODE_TYPE_USERDEF,
    };
    snprintf(info.name, sizeof info.name, "%dx%d", info.hdisplay, info.vdisplay);
    return info;
}

/* A television encoder makes only its own modes; any other connector is given the tube's. */
static void list_modes(struct connector *connector, const drmModeConnector *info,
                       const struct mode_request *request)
{
    if (request->tube == TUBE_NONE || connector->television) {
        for (int i = 0; i < info->count_modes; i++) {
            add_mode(connector, &info->modes[i], request);
        }
        return;
    }
    struct timing timings[TUBE_MODES];
    struct mode named = is_of(info, DIGITAL) ? (struct mode){0} : request->mode;
    int count = tube_timings(request->tube, named, timings);
    for (int i = 0; i < count; i++) {
        drmModeModeInfo timing = kernel_timing(&timings[i]);
        add_mode(connector, &timing, request);
    }
}

/* The CRTC that drives it now, which spares a modeset; 0 for none. */
static uint32_t present_crtc(int fd, const drmModeConnector *info)
{
    drmModeEncoder *encoder =
        info->encoder_id != 0 ? drmModeGetEncoder(fd, info->encoder_id) : NULL;
    uint32_t crtc = encoder != NULL ? encoder->crtc_id : 0;
    drmModeFreeEncoder(encoder);
    return crtc;
}

static void choose_crtc(struct connector *connector, int fd, const drmModeConnector *info)
{
    uint32_t possible = drmModeConnectorGetPossibleCrtcs(fd, info);
    uint32_t present = present_crtc(fd, info);
    drmModeRes *resources = drmModeGetResources(fd);
    for (int i = 0; resources != NULL && i < min_int(resources->count_crtcs, 32); i++) {
        if ((possible >> i & 1) && (connector->crtc == 0 || resources->crtcs[i] == present)) {
            connector->crtc = resources->crtcs[i];
            connector->crtc_index = i;
        }
    }
    connector->driven = connector->crtc == present;
    drmModeFreeResources(resources);
}

/* The property names the side of the panel that is at the top of the case. */
static int panel_rotate(int fd, uint32_t id)
{
    static const char *const QUARTERS[] = {"Normal", "Right Side Up", "Upside Down",
                                           "Left Side Up"};
    struct property orientation = property_find(fd, id, "panel orientation");
    for (int i = 0; i < COUNT_OF(QUARTERS); i++) {
        if (strcmp(orientation.choice, QUARTERS[i]) == 0) {
            return 90 * i;
        }
    }
    return 0;
}

static void describe(struct connector *connector, int fd, const drmModeConnector *info,
                     const struct mode_request *request)
{
    const char *type = drmModeGetConnectorTypeName(info->connector_type);
    snprintf(connector->name, sizeof connector->name, "%s-%u", type != NULL ? type : "Unknown",
             info->connector_type_id);
    connector->television = is_of(info, TELEVISION);
    list_modes(connector, info, request);
    choose_crtc(connector, fd, info);
    connector->panel_rotate = panel_rotate(fd, connector->id);
    connector->link_bad =
        property_find(fd, connector->id, "link-status").value == DRM_MODE_LINK_STATUS_BAD;
}

bool connector_read(struct connector *connector, int fd, uint32_t connector_id,
                    enum connector_query query, const struct mode_request *request)
{
    *connector = (struct connector){.id = connector_id};
    drmModeConnector *info = query == CONNECTOR_PROBE
                                 ? drmModeGetConnector(fd, connector_id)
                                 : drmModeGetConnectorCurrent(fd, connector_id);
    if (info == NULL) {
        return false;
    }
    /* A tube has no EDID and often too little load to be detected. */
    bool may_hide_a_tube = request->tube != TUBE_NONE && is_of(info, ANALOG_RGB);
    struct connector_facts facts = {
        .connected = info->connection == DRM_MODE_CONNECTED,
        .disconnected = info->connection == DRM_MODE_DISCONNECTED && !may_hide_a_tube,
        .built_in = is_of(info, BUILT_IN),
    };
    if (!facts.disconnected) {
        describe(connector, fd, info, request);
        facts.drivable = connector->mode_count > 0 && connector->crtc != 0 &&
                         property_find(fd, connector_id, "non-desktop").value == 0;
    }
    connector->rank = choice_of_connector(facts);
    drmModeFreeConnector(info);
    return true;
}

bool connector_unchanged(const struct connector *active, const struct connector *now)
{
    return now->rank != CONNECTOR_UNUSABLE && !now->link_bad && now->id == active->id &&
           now->mode_count == active->mode_count &&
           memcmp(now->timings, active->timings, sizeof now->timings) == 0;
}
