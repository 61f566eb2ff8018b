#include "rig.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "raster/raster.h"

#define BLANKING 40
#define RGB 0xffffff

struct rig rig;

static const char *path_of(const char *name)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", fake.folder, name);
    return path;
}

static const char *card_name(int number)
{
    static char name[32];
    snprintf(name, sizeof name, "dri/card%d", number);
    return name;
}

static void count_tick(void *context)
{
    (void)context;
    rig.ticks++;
}

int rig_set_up(void **fixture)
{
    (void)fixture;
    fake = (struct fake){.folder = "/tmp/upright-display-XXXXXX", .now_ns = 1};
    rig = (struct rig){.cost_ns = NS_PER_MS};
    assert_non_null(mkdtemp(fake.folder));
    setenv("RUNTIME_DIRECTORY", fake.folder, true);
    assert_int_equal(mkdir(path_of("dri"), 0700), 0);
    assert_true(host_init_virtual(&rig.host, &(struct options){.seed = 1}));
    rig.host.after_tick = count_tick;
    return 0;
}

void rig_stop(void)
{
    display_destroy(rig.display);
    rig.display = NULL;
    for (int i = 0; i < FAKE_CARDS; i++) {
        fake.cards[i].flip_ns = 0;
    }
}

static void assert_all_given_back(const struct fake_card *card)
{
    bool could_be = !card->gone && fake.failing_call == 0;
    assert_false(could_be && card->has_blob);
    for (int i = 0; i < FAKE_BUFFERS; i++) {
        assert_false(could_be && (card->buffers[i].allocated || card->buffers[i].has_fb));
    }
}

int rig_tear_down(void **fixture)
{
    (void)fixture;
    rig_stop();
    host_finish(&rig.host);
    for (int i = 0; i < FAKE_CARDS; i++) {
        assert_all_given_back(&fake.cards[i]);
        rig_remove_device(card_name(i));
    }
    assert_int_equal(fake.gpu.alive, 0);
    rig_remove_device("fb0");
    rig_remove_device("tty");
    rig_remove_device("dri");
    return rmdir(fake.folder);
}

ino_t rig_make_device(const char *name, off_t bytes)
{
    struct stat file = {0};
    int fd = open(path_of(name), O_CREAT | O_EXCL | O_WRONLY, 0600);
    assert_true(fd >= 0 && ftruncate(fd, bytes) == 0 && fstat(fd, &file) == 0);
    close(fd);
    return file.st_ino;
}

void rig_remove_device(const char *name)
{
    remove(path_of(name));
}

void rig_read_device(const char *name, off_t offset, void *to, size_t bytes)
{
    int fd = open(path_of(name), O_RDONLY);
    assert_int_equal(pread(fd, to, bytes, offset), bytes);
    close(fd);
}

struct fake_card *rig_add_card(int number, const char *modes)
{
    struct fake_card *card = &fake.cards[number];
    *card = (struct fake_card){
        .inode = rig_make_device(card_name(number), (off_t)FAKE_BUFFERS * FAKE_BUFFER_BYTES),
        .most_pixels = FAKE_BUFFER_BYTES / 4,
        .ports = {{DRM_MODE_CONNECTOR_HDMIA, .possible_crtcs = 3},
                  {DRM_MODE_CONNECTOR_VGA, .possible_crtcs = 2}},
    };
    for (int i = 0; i < FAKE_PLANES; i++) {
        card->state.planes[i][PROP_TYPE] = i == 0 ? DRM_PLANE_TYPE_CURSOR : DRM_PLANE_TYPE_PRIMARY;
    }
    rig_connect(&card->ports[0], modes);
    rig_connect(&card->ports[1], NULL);
    return card;
}

/* A new file may get the same inode. */
void rig_remove_card(int number)
{
    rig_remove_device(card_name(number));
    fake.cards[number].gone = true;
    fake.cards[number].inode = 0;
    fake.cards[number].flip_ns = 0;
}

static drmModeModeInfo timing_of(const char *name)
{
    struct mode mode = {0};
    assert_true(mode_parse(name, &mode));
    drmModeModeInfo timing = {.hdisplay = (uint16_t)mode.width,
                              .htotal = (uint16_t)(mode.width / 500 * 500 + 500),
                              .vdisplay = (uint16_t)mode.height,
                              .vtotal = (uint16_t)(mode.height + BLANKING),
                              .flags = mode.interlaced ? DRM_MODE_FLAG_INTERLACE : 0};
    int64_t millihertz = (int64_t)timing.htotal * timing.vtotal * mode.millihertz;
    timing.clock = (uint32_t)(millihertz / (mode.interlaced ? 2000000 : 1000000));
    return timing;
}

/* The first detailed timing: a clock, and the size's low bytes and high four bits. */
static void write_edid(struct fake_screen *screen)
{
    int width = screen->modes[0].hdisplay;
    int height = screen->modes[0].vdisplay;
    const uint8_t timing[] = {1,
                              1,
                              (uint8_t)width,
                              0,
                              (uint8_t)(width >> 8 << 4),
                              (uint8_t)height,
                              0,
                              (uint8_t)(height >> 8 << 4)};
    memset(screen->edid + 1, 0xff, 6);
    memcpy(screen->edid + 54, timing, sizeof timing);
    screen->modes[0].type = DRM_MODE_TYPE_PREFERRED;
    screen->has_edid = true;
}

void rig_connect(struct fake_port *port, const char *modes)
{
    char name[MODE_NAME_BYTES];
    port->real =
        (struct fake_screen){.connection = modes ? DRM_MODE_CONNECTED : DRM_MODE_DISCONNECTED};
    port->in_sync = false;
    for (int used = 0; modes != NULL && sscanf(modes, "%31s%n", name, &used) == 1; modes += used) {
        port->real.modes[port->real.mode_count++] = timing_of(name);
    }
    if (port->real.mode_count > 0) {
        write_edid(&port->real);
    }
}

/* The kernel's own detection reads no modes. */
void rig_notice(struct fake_port *port)
{
    port->known.connection = port->real.connection;
}

void rig_show_console(struct fake_card *card, int port, int crtc)
{
    struct fake_state *state = &card->state;
    state->ports[port][PROP_CRTC_ID] = state->planes[1 + crtc][PROP_CRTC_ID] = ID_CRTC + crtc;
    state->crtcs[crtc][PROP_ACTIVE] = state->crtcs[crtc][PROP_MODE_ID] = 1;
    state->planes[1 + crtc][PROP_FB_ID] = FAKE_CONSOLE_FB;
    state->modes[crtc] = timing_of(SMALL);
    state->modes[crtc].type = DRM_MODE_TYPE_PREFERRED;
}

void rig_set(enum setting setting, const char *value)
{
    static struct records records;
    char problem[SETTING_PROBLEM_BYTES];
    records = app_core(rig.host.app)->records;
    assert_true(settings_set(&records.settings, setting, value, problem));
    app_core(rig.host.app)->records = records;
}

static int64_t read_clock(void)
{
    return fake.now_ns;
}

static int64_t next_wake_ns(void)
{
    int64_t wake_ns = pacer_wake_ns(&rig.host.pacer);
    for (int i = 0; i < FAKE_CARDS; i++) {
        int64_t flip_ns = fake.cards[i].flip_ns;
        wake_ns = flip_ns >= fake.now_ns && flip_ns < wake_ns ? flip_ns : wake_ns;
    }
    return wake_ns > fake.now_ns ? wake_ns : fake.now_ns;
}

/* The kernel forgets the event of a card that has been closed. */
static void drop_unread_events(void)
{
    for (int i = 0; i < FAKE_CARDS; i++) {
        fake.cards[i].flip_ns *= fake.cards[i].flip_ns > fake.now_ns;
    }
}

static bool iterate(void)
{
    rig.wakes++;
    display_dispatch(rig.display);
    drop_unread_events();
    if (fake.now_ns < pacer_wake_ns(&rig.host.pacer)) {
        return false;
    }
    bool draw = host_step(&rig.host, fake.now_ns);
    if (draw) {
        fake.now_ns += rig.cost_ns;
        display_present(rig.display);
    }
    display_update(rig.display, host_display_settings(&rig.host));
    return draw;
}

void rig_run(int ms)
{
    int64_t end_ns = fake.now_ns + ms * NS_PER_MS;
    if (rig.display == NULL) {
        rig.display = display_create(host_display_client(&rig.host, fake.folder, read_clock));
        display_update(rig.display, host_display_settings(&rig.host));
    }
    while (next_wake_ns() < end_ns) {
        fake.now_ns = next_wake_ns();
        iterate();
    }
    fake.now_ns = fake.now_ns > end_ns ? fake.now_ns : end_ns;
}

const char *rig_problem(void)
{
    return rig.host.machine->problems[PROBLEM_DISPLAY];
}

uint32_t *rig_expected_pixels(void)
{
    int turns = 0;
    do {
        assert_true(++turns < 100);
        fake.now_ns = next_wake_ns();
    } while (!iterate());
    struct frame frame = host_frame(&rig.host);
    int width = frame.viewport.width;
    uint32_t *pixels = calloc((size_t)width * frame.viewport.height, sizeof *pixels);
    struct raster *raster = raster_create(width, frame.viewport.height);
    raster_set_quality(raster, frame.style.quality);
    raster_draw(raster, frame.list, &frame.viewport,
                (struct raster_target){pixels, width * (int)sizeof *pixels, 0});
    raster_destroy(raster);
    return pixels;
}

static int crtc_of(const struct fake_card *card, int port)
{
    assert_in_range(card->state.ports[port][PROP_CRTC_ID], ID_CRTC, ID_CRTC + FAKE_CRTCS - 1);
    return (int)card->state.ports[port][PROP_CRTC_ID] - ID_CRTC;
}

void assert_active(const struct fake_card *card, int port, const char *mode)
{
    char name[MODE_NAME_BYTES];
    struct mode reported = rig.host.machine->display.mode;
    mode_format(reported, name);
    assert_string_equal(rig_problem(), "");
    assert_string_equal(name, mode);
    assert_int_equal(card->state.modes[crtc_of(card, port)].hdisplay, reported.width);
    assert_int_equal(card->state.ports[!port][PROP_CRTC_ID], 0);
    assert_true(card->ports[port].in_sync);
}

void assert_showing(const struct fake_card *card, int port, const char *mode)
{
    assert_active(card, port, mode);
    uint32_t *expected = rig_expected_pixels();
    uint64_t index = card->state.planes[1 + crtc_of(card, port)][PROP_FB_ID] - ID_FB;
    const struct fake_buffer *buffer = &card->buffers[index];
    uint32_t *shown = malloc((size_t)buffer->pitch * buffer->height);
    rig_read_device(card_name((int)(card - fake.cards)), (off_t)index * FAKE_BUFFER_BYTES, shown,
                    (size_t)buffer->pitch * buffer->height);
    int wrong = 0;
    int unlike_the_corner = 0;
    for (uint32_t i = 0; i < buffer->width * buffer->height; i++) {
        uint32_t pixel = shown[i / buffer->width * buffer->pitch / 4 + i % buffer->width];
        wrong += ((pixel ^ expected[i]) & RGB) != 0;
        unlike_the_corner += pixel != shown[0];
    }
    free(shown);
    free(expected);
    assert_int_equal(wrong, 0);
    assert_true(unlike_the_corner > 0);
}

void assert_no_picture(const char *problem)
{
    assert_int_equal(rig.host.machine->display.mode.width, 0);
    assert_non_null(strstr(rig_problem(), problem));
}
