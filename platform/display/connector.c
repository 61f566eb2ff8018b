#include "display/connector.h"

#include <stdio.h>
#include <string.h>

#include "display/modeline.h"
#include "display/property.h"
#include "screen/edid.h"

#define TYPE(name) (1U << DRM_MODE_CONNECTOR_##name)
#define BUILT_IN (TYPE(Unknown) | TYPE(LVDS) | TYPE(eDP) | TYPE(DSI) | TYPE(DPI) | TYPE(SPI))
#define ANALOG_RGB (TYPE(VGA) | TYPE(DVII) | TYPE(DVIA))
#define TELEVISION (TYPE(Composite) | TYPE(SVIDEO) | TYPE(Component) | TYPE(9PinDIN) | TYPE(TV))
#define DIGITAL (TYPE(DVID) | TYPE(HDMIA) | TYPE(HDMIB) | TYPE(DisplayPort))

/* Many VGA screens have no EDID at all, and each probe can make them flicker. */
#define DIGITAL_EDID_RETRIES 8
#define ANALOG_EDID_RETRIES 3

static bool is_of(const drmModeConnector *info, uint32_t types)
{
    return info->connector_type < 32 && (types >> info->connector_type & 1);
}

static void add_mode(struct connector *connector, const drmModeModeInfo *timing,
                     const struct mode_request *request)
{
    struct mode mode = modeline_mode(timing);
    if (connector->mode_count < CONNECTOR_MODES && mode.width > 0 &&
        (request->tube == TUBE_NONE ||
         tube_accepts(request->tube, modeline_line_hertz(timing), mode.millihertz))) {
        connector->timings[connector->mode_count] = *timing;
        connector->modes[connector->mode_count++] = mode;
    }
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
        drmModeModeInfo timing = modeline_of_timing(&timings[i]);
        add_mode(connector, &timing, request);
    }
}

static void add_standard_modes(struct connector *connector, const struct mode_request *request)
{
    drmModeModeInfo timing;
    for (int i = 0; modeline_standard(i, &timing); i++) {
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

/* The kernel marks the panel's own mode as preferred, unless the card cannot make it. */
static void read_edid(struct connector *connector, int fd, const drmModeConnector *info)
{
    drmModePropertyBlobRes *edid = property_read_blob(fd, connector->id, "EDID");
    bool lists_native = info->count_modes > 0 && (info->modes[0].type & DRM_MODE_TYPE_PREFERRED);
    connector->has_edid = edid != NULL;
    if (edid != NULL && !lists_native) {
        connector->native = edid_native_size(edid->data, edid->length);
    }
    if (edid == NULL && connector->connected) {
        connector->edid_retries = is_of(info, DIGITAL)      ? DIGITAL_EDID_RETRIES
                                  : is_of(info, ANALOG_RGB) ? ANALOG_EDID_RETRIES
                                                            : 0;
    }
    drmModeFreePropertyBlob(edid);
}

void connector_name(const drmModeConnector *info, char name[PORT_NAME_BYTES])
{
    const char *type = drmModeGetConnectorTypeName(info->connector_type);
    snprintf(name, PORT_NAME_BYTES, "%s-%u", type != NULL ? type : "Unknown",
             info->connector_type_id);
}

static void describe(struct connector *connector, int fd, const drmModeConnector *info,
                     const struct mode_request *request)
{

    connector->television = is_of(info, TELEVISION);
    list_modes(connector, info, request);
    if (connector->mode_count == 0 && !connector->television &&
        strcmp(connector->name, request->port) == 0) {
        add_standard_modes(connector, request);
    }
    if (request->tube == TUBE_NONE) {
        read_edid(connector, fd, info);
    }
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
    connector_name(info, connector->name);
    connector->connected = info->connection == DRM_MODE_CONNECTED;
    struct connector_facts facts = {
        .connected = connector->connected,
        .disconnected = info->connection == DRM_MODE_DISCONNECTED && !may_hide_a_tube,
        .built_in = is_of(info, BUILT_IN),
        .named = strcmp(connector->name, request->port) == 0,
    };
    if (!facts.disconnected || facts.named) {
        describe(connector, fd, info, request);
        facts.drivable = connector->mode_count > 0 && connector->crtc != 0 &&
                         property_find(fd, connector_id, "non-desktop").value == 0;
    }
    connector->rank = choice_of_connector(facts);
    drmModeFreeConnector(info);
    return true;
}

/* With no EDID the kernel lists stand-in modes, which are no reason to leave the screen's own. */
bool connector_unchanged(const struct connector *active, const struct connector *now)
{
    bool lost_edid = active->has_edid && !now->has_edid;
    return now->rank != CONNECTOR_UNUSABLE && !now->link_bad && now->id == active->id &&
           (lost_edid || memcmp(now->timings, active->timings, sizeof now->timings) == 0);
}
