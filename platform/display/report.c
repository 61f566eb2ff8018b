#include "display/report.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "display/card.h"
#include "display/modeline.h"
#include "display/property.h"

#define EDID_BYTES_A_LINE 32

static void write_edid(FILE *out, int fd, uint32_t connector)
{
    drmModePropertyBlobRes *edid = property_read_blob(fd, connector, "EDID");
    for (uint32_t i = 0; edid != NULL && i < edid->length; i++) {
        bool ends_line = (i + 1) % EDID_BYTES_A_LINE == 0 || i + 1 == edid->length;
        fprintf(out, "%s%02x%s", i % EDID_BYTES_A_LINE == 0 ? "# edid " : "",
                ((const uint8_t *)edid->data)[i], ends_line ? "\n" : "");
    }
    drmModeFreePropertyBlob(edid);
}

/* Only the modes that a script can read back. */
static void write_modes(FILE *out, const drmModeConnector *info)
{
    int written = 0;
    for (int i = 0; i < info->count_modes && written < CONNECTOR_MODES; i++) {
        char name[MODE_NAME_BYTES];
        struct mode mode = modeline_mode(&info->modes[i]);
        mode_format(mode, name);
        if (mode_parse(name, &mode)) {
            fprintf(out, "%s %s", written++ == 0 ? "monitor" : "", name);
        }
    }
    fputs(written > 0 ? "\n" : "", out);
}

static void write_connector(FILE *out, int fd, const char *card, uint32_t id)
{
    char name[PORT_NAME_BYTES];
    drmModeConnector *info = drmModeGetConnectorCurrent(fd, id);
    if (info == NULL) {
        return;
    }
    connector_name(info, name);
    fprintf(out, "# %s of %s: %s\n", name, card,
            info->connection == DRM_MODE_CONNECTED      ? "connected"
            : info->connection == DRM_MODE_DISCONNECTED ? "disconnected"
                                                        : "unknown");
    write_edid(out, fd, id);
    write_modes(out, info);
    drmModeFreeConnector(info);
}

static void write_card(FILE *out, const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        fprintf(out, "# %s: %s\n", basename(path), strerror(errno));
        return;
    }
    drmModeRes *resources = drmModeGetResources(fd);
    for (int i = 0; resources != NULL && i < resources->count_connectors; i++) {
        write_connector(out, fd, basename(path), resources->connectors[i]);
    }
    drmModeFreeResources(resources);
    close(fd);
}

void display_report(FILE *out, const char *devices)
{
    glob_t paths = card_list(devices);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        write_card(out, paths.gl_pathv[i]);
    }
    globfree(&paths);
}
