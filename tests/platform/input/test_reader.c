/* The reader with the real libinput and libevdev, on fake nodes. */
#include <dirent.h>
#include <fcntl.h>
#include <malloc.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "controls/rig.h"
#include "fake.h"
#include "input/reader.h"
#include "input/via_libinput.h"

#define USB(socket, interface)                                                                     \
    "pci0/0000:00:14.0/usb3/3-" socket "/3-" socket ":1." interface "/input7"

static const struct fake a_keyboard = {.number = 0,
                                       .place = USB("1.5", "0"),
                                       .text = KEYBOARD,
                                       .tag = "ID_INPUT_KEYBOARD",
                                       .bus = BUS_USB};
static const struct fake a_stick = {.number = 1,
                                    .place = USB("1.10", "0"),
                                    .text = ZERO_DELAY("x"),
                                    .tag = "ID_INPUT_JOYSTICK",
                                    .bus = BUS_USB};

static struct fake keyboard, stick, other;
static sd_event *loop;
static struct input_reader *reader;
static char problem[MESSAGE_BYTES];

static int set_up(void **fixture)
{
    fake_begin();
    keyboard = a_keyboard;
    stick = a_stick;
    assert_true(sd_event_new(&loop) >= 0);
    return rig_set_up(fixture);
}

static int tear_down(void **fixture)
{
    input_reader_destroy(reader);
    reader = NULL;
    sd_event_unref(loop);
    fake_end();
    assert_int_equal(fake_udev_objects(), 0);
    return rig_tear_down(fixture);
}

/* Runs the loop until it would sleep, which a busy loop never does. */
static void settle(void)
{
    for (int turns = 0; sd_event_run(loop, 0) > 0; turns++) {
        assert_in_range(turns, 0, 20);
    }
    input_reader_drain(reader);
}

static void start(struct rig *rig)
{
    reader = input_reader_create(loop, rig->controls, problem);
    assert_non_null(reader);
    settle();
}

static void start_with(struct rig *rig, const char *text, const char *tag)
{
    other = (struct fake){
        .number = 2, .place = USB("2", "0"), .text = text, .tag = tag, .bus = BUS_USB};
    fake_plug(&other);
    start(rig);
}

static void queue(struct fake *fake, int type, int code, int value)
{
    fake_event(fake, type, code, value, false);
}

static void report(struct fake *fake, int type, int code, int value)
{
    queue(fake, type, code, value);
    queue(fake, EV_SYN, SYN_REPORT, 0);
    settle();
}

static void assert_finger_at(struct rig *rig, int finger, float x, float y)
{
    assert_true(tick(rig)->fingers[finger].down);
    assert_float_equal(rig->input.fingers[finger].raw.x * 1000, x + 0.5f, 0.01f);
    assert_float_equal(rig->input.fingers[finger].raw.y * 1000, y + 0.5f, 0.01f);
}

RIG_TEST(devices_present_or_late_are_grabbed_and_heard)
{
    start(rig);
    assert_string_equal(problem, "no controls are plugged in");
    fake_plug(&keyboard);
    fake_plug(&stick);
    settle();
    assert_true(keyboard.grabbed && stick.grabbed);
    assert_string_equal(problem, "");
    assert_string_equal(controls_device(rig->controls, 0)->name, "Fake?0");
    report(&keyboard, EV_KEY, KEY_2, 1);
    queue(&stick, EV_ABS, ABS_X, 0);
    queue(&stick, EV_SYN, SYN_REPORT, 0);
    assert_true(input_reader_drain(reader) > 0);
    assert_true(input_reader_drain(reader) == 0);
    assert_string_equal(held(rig), "p1.left p2.start");
}

RIG_TEST(a_port_is_the_controller_the_sockets_and_the_rank)
{
    other = a_stick;
    other.number = 2;
    other.place = USB("1.10", "1");
    keyboard.place = "platform/my buttons/input2";
    fake_plug(&other);
    fake_plug(&stick);
    fake_plug(&keyboard);
    start(rig);
    assert_string_equal(controls_device(rig->controls, 0)->address.port, "my_buttons/0");
    assert_string_equal(controls_device(rig->controls, 1)->address.port, "0000:00:14.0-1.10/0");
    assert_string_equal(controls_device(rig->controls, 2)->address.port, "0000:00:14.0-1.10/1");
}

RIG_TEST(the_case_power_button_is_left_to_the_system)
{
    other = (struct fake){.number = 2,
                          .place = "LNXPWRBN:00/input1",
                          .text = "0000:0001 keys=116",
                          .tag = "ID_INPUT_KEY",
                          .bus = BUS_HOST};
    fake_plug(&other);
    start(rig);
    assert_string_equal(problem, "no controls are plugged in");
    fake_plug(&keyboard);
    settle();
    assert_true(keyboard.device.keys[KEY_POWER] && keyboard.grabbed);
    assert_false(other.grabbed);
}

RIG_TEST(a_node_with_nothing_to_press_takes_no_slot_and_is_left_alone)
{
    start_with(rig, "0000:0000", "ID_INPUT_SWITCH");
    stick.text = "054c:05c4 abs=0:-9:9:0,1:-9:9:0 props=6";
    fake_plug(&stick);
    settle();
    assert_null(controls_device(rig->controls, 0));
    assert_false(other.grabbed || stick.grabbed);
    assert_string_equal(problem, "no controls are plugged in");
}

RIG_TEST(a_device_is_described_by_the_plug_line_that_made_it)
{
    const char *panel =
        "222a:0001 port=0000:00:14.0-2/0 keys=325,330 abs=0:0:999:5,1:0:999:7 version=0111 props=1";
    char line[DEVICE_TEXT_BYTES];
    start_with(rig, panel, "ID_INPUT_TOUCHSCREEN");
    device_format_plug(controls_device(rig->controls, 0), "x", line);
    assert_memory_equal(line + strlen("plug x "), panel, strlen(panel));
    assert_true(tick(rig)->touchscreen);
}

RIG_TEST(unplugging_lets_go_and_the_loop_sleeps)
{
    fake_plug(&keyboard);
    fake_plug(&stick);
    start(rig);
    report(&keyboard, EV_KEY, KEY_UP, 1);
    report(&stick, EV_KEY, 288, 1);
    assert_string_equal(held(rig), "p1.up p1.a");
    fake_unplug(&keyboard);
    fake_unplug(&stick);
    settle();
    assert_string_equal(held(rig), "");
    assert_null(controls_device(rig->controls, 0));
}

static void lose(struct fake *fake, int code, int value)
{
    fake_event(fake, EV_KEY, code, value, true);
}

RIG_TEST(after_dropped_events_the_true_state_is_held)
{
    fake_plug(&keyboard);
    fake_plug(&stick);
    start(rig);
    report(&keyboard, EV_KEY, KEY_UP, 1);
    report(&stick, EV_KEY, 288, 1);
    assert_string_equal(held(rig), "p1.up p1.a");
    lose(&keyboard, KEY_UP, 0);
    lose(&stick, 288, 0);
    lose(&stick, 289, 1);
    report(&keyboard, EV_SYN, SYN_DROPPED, 0);
    report(&stick, EV_SYN, SYN_DROPPED, 0);
    assert_string_equal(held(rig), "p1.b");
    assert_int_equal(rig->input.drops, 2);
    assert_int_equal(tick(rig)->drops, 0);
}

RIG_TEST(a_removal_that_only_udev_reports_lets_go)
{
    fake_plug(&keyboard);
    start(rig);
    report(&keyboard, EV_KEY, KEY_UP, 1);
    assert_string_equal(held(rig), "p1.up");
    fake_udev_announce(&keyboard, "remove");
    settle();
    assert_string_equal(held(rig), "");
    assert_null(controls_device(rig->controls, 0));
}

static void queue_pulses(struct fake *fake, int code, int count)
{
    for (int edge = 0; edge < 2 * count; edge++) {
        fake->ahead_ms += 20;
        queue(fake, EV_KEY, code, edge % 2 == 0);
        queue(fake, EV_SYN, SYN_REPORT, 0);
    }
}

RIG_TEST(five_quick_pulses_from_a_mouse_type_encoder_are_five_coins)
{
    teach(rig, "bind d209:15a1 0000:00:14.0-2/0 key 274 0 coin1");
    start_with(rig, "d209:15a1 keys=272-274 rel=0,1,8", "ID_INPUT_MOUSE");
    queue_pulses(&other, BTN_MIDDLE, 5);
    settle();
    assert_int_equal(tick(rig)->coin_pulses[0], 5);
}

static void wait_until_read(const struct fake *fake)
{
    int waiting = 1;
    for (int tries = 0; waiting > 0; tries++) {
        assert_in_range(tries, 0, 60000);
        usleep(1000);
        assert_int_equal(syscall(SYS_ioctl, fake->fd, FIONREAD, &waiting), 0);
    }
}

RIG_TEST(while_the_loop_is_blocked_the_kernel_is_emptied_and_no_coin_is_crowded_out)
{
    fake_plug(&keyboard);
    start_with(rig, "d209:15a1 keys=272-274 rel=0,1,8", "ID_INPUT_MOUSE");
    for (int i = 0; i < 40000; i++) {
        queue(&other, EV_REL, REL_X, 1);
    }
    queue_pulses(&keyboard, KEY_5, 100);
    wait_until_read(&other);
    wait_until_read(&keyboard);
    settle();
    assert_int_equal(tick(rig)->coin_pulses[0], 100);
    assert_int_equal(rig->input.drops, 0);
}

RIG_TEST(libinput_can_close_a_keyboard_and_open_it_again)
{
    static struct event_queue events;
    struct via_libinput via;
    fake_plug(&keyboard);
    struct udev_device *udev = udev_device_new_from_syspath(NULL, keyboard.syspath);
    struct node *node = node_open(udev);
    node->queue = &events;
    assert_true(via_libinput_init(&via, &node, &events) && via_libinput_adopt(&via, node));
    libinput_device_config_send_events_set_mode(node->libinput,
                                                LIBINPUT_CONFIG_SEND_EVENTS_DISABLED);
    libinput_device_config_send_events_set_mode(node->libinput,
                                                LIBINPUT_CONFIG_SEND_EVENTS_ENABLED);
    queue_pulses(&keyboard, KEY_5, 1);
    via_libinput_read(&via);
    assert_int_equal(events.count, 2);
    node_close(node);
    via_libinput_finish(&via);
    udev_device_unref(udev);
    (void)rig;
}

RIG_TEST(multi_touch_keeps_its_slots_and_values)
{
    start_with(
        rig,
        "222a:0001 keys=330 abs=0:0:999:0,1:0:999:0,47:0:9:0,53:100:1099:0,54:0:999:0,57:0:65535:0",
        "ID_INPUT_TOUCHSCREEN");
    queue(&other, EV_ABS, ABS_MT_SLOT, 3);
    queue(&other, EV_ABS, ABS_MT_TRACKING_ID, 77);
    queue(&other, EV_ABS, ABS_MT_POSITION_X, 350);
    report(&other, EV_ABS, ABS_MT_POSITION_Y, 999);
    assert_finger_at(rig, 3, 250, 999);
    report(&other, EV_ABS, ABS_MT_TRACKING_ID, -1);
    tick(rig);
    assert_false(tick(rig)->fingers[3].down);
}

static void assert_one_finger(struct rig *rig, int button)
{
    queue(&other, EV_ABS, ABS_X, 12);
    queue(&other, EV_ABS, ABS_Y, 345);
    report(&other, EV_KEY, button, 1);
    assert_finger_at(rig, 0, 12, 345);
    report(&other, EV_ABS, ABS_X, 800);
    assert_finger_at(rig, 0, 800, 345);
}

RIG_TEST(a_single_touch_panel_is_one_finger)
{
    start_with(rig, "0000:1ea6 keys=330 abs=0:0:999:0,1:0:999:0", "ID_INPUT_TOUCHSCREEN");
    assert_one_finger(rig, BTN_TOUCH);
}

RIG_TEST(so_is_one_that_poses_as_a_mouse)
{
    start_with(rig, "0eef:0001 keys=272-273 abs=0:0:999:0,1:0:999:0", "ID_INPUT_MOUSE");
    assert_one_finger(rig, BTN_LEFT);
}

RIG_TEST(so_is_an_absolute_pointer)
{
    start_with(rig, "0627:0001 keys=272-274 abs=0:0:999:0,1:0:999:0 rel=8", "ID_INPUT_MOUSE");
    assert_one_finger(rig, BTN_LEFT);
}

RIG_TEST(so_is_one_that_udev_takes_for_a_mouse)
{
    start_with(rig, "0eef:0001 keys=272,330 abs=0:0:999:0,1:0:999:0", "ID_INPUT_MOUSE");
    assert_one_finger(rig, BTN_TOUCH);
}

static void assert_raw_counts(struct rig *rig, int code)
{
    for (int counts = -71; counts <= 50; counts++) {
        report(&other, EV_REL, code, counts);
        assert_int_equal(tick(rig)->spin[0], counts);
    }
}

RIG_TEST(a_trackball_and_a_wheel_give_raw_counts)
{
    start_with(rig, "d209:15a1 keys=272-274 rel=0-2,8", "ID_INPUT_MOUSE");
    assert_raw_counts(rig, REL_X);
    assert_raw_counts(rig, REL_WHEEL);
    assert_raw_counts(rig, REL_Z);
}

RIG_TEST(so_does_a_spinner_that_libinput_refuses)
{
    start_with(rig, "0000:0000 rel=0", "ID_INPUT");
    assert_raw_counts(rig, REL_X);
}

RIG_TEST(a_device_that_is_held_elsewhere_is_reported_and_tried_again)
{
    stick.held_elsewhere = true;
    keyboard.unready = true;
    fake_plug(&stick);
    fake_plug(&keyboard);
    start(rig);
    assert_non_null(strstr(problem, "event1: another program holds it"));
    stick.held_elsewhere = false;
    assert_true(sd_event_run(loop, UINT64_MAX) > 0);
    assert_true(stick.grabbed && !keyboard.grabbed);
    assert_string_equal(problem, "");
}

static int open_descriptors(void)
{
    int count = 0;
    DIR *folder = opendir("/proc/self/fd");
    while (folder && readdir(folder)) {
        count++;
    }
    assert_true(folder && closedir(folder) == 0);
    return count;
}

/* Puts `fd` in the place of `stream`, and returns what was there. */
static int swap_stream(int stream, int fd)
{
    int former = dup(stream);
    dup2(fd, stream);
    close(fd);
    return former;
}

static void plug_cycles(struct rig *rig, int count)
{
    int log = swap_stream(STDERR_FILENO, open("/dev/null", O_WRONLY));
    for (int i = 0; i < count; i++) {
        fake_plug(&keyboard);
        fake_plug(&stick);
        settle();
        queue_pulses(&keyboard, KEY_5, 1);
        settle();
        assert_int_equal(tick(rig)->coin_pulses[0], 1);
        fake_unplug(&keyboard);
        fake_unplug(&stick);
        settle();
    }
    close(swap_stream(STDERR_FILENO, log));
}

RIG_TEST(five_hundred_plug_cycles_leak_nothing)
{
    start(rig);
    plug_cycles(rig, 50);
    int descriptors = open_descriptors();
    int objects = fake_udev_objects();
    size_t bytes = mallinfo2().uordblks;
    plug_cycles(rig, 500);
    assert_int_equal(open_descriptors(), descriptors);
    assert_int_equal(fake_udev_objects(), objects);
    assert_in_range(mallinfo2().uordblks, 0, bytes + 4096); /* the allocator's caches come and go */
}

static volatile sig_atomic_t interrupts;

static void count_interrupt(int number __attribute__((unused)))
{
    interrupts++;
}

/* How often both ways out interrupt a program that was started on a terminal. */
static int ways_out(struct rig *rig)
{
    int master;
    int terminal;
    assert_int_equal(openpty(&master, &terminal, NULL, NULL, NULL), 0);
    int input = swap_stream(STDIN_FILENO, terminal);
    fake_plug(&keyboard);
    start(rig);
    close(swap_stream(STDIN_FILENO, input));
    close(master);
    interrupts = 0;
    signal(SIGINT, count_interrupt);
    const int keys[] = {KEY_ESC, KEY_LEFTCTRL, KEY_C, KEY_LEFTALT, KEY_DELETE, KEY_BACKSPACE};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        report(&keyboard, EV_KEY, keys[i], 1);
    }
    signal(SIGINT, SIG_DFL);
    return interrupts;
}

RIG_TEST(started_by_hand_there_is_a_way_out)
{
    unsetenv("NOTIFY_SOCKET");
    assert_int_equal(ways_out(rig), 2);
}

RIG_TEST(as_the_service_there_is_none)
{
    setenv("NOTIFY_SOCKET", "unused", 1);
    assert_int_equal(ways_out(rig), 0);
}

RIG_TEST(a_trace_is_a_script)
{
    char path[] = "/tmp/upright-trace-XXXXXX";
    char text[1024] = "";
    int fd = mkstemp(path);
    setenv("UPRIGHT_TRACE", path, 1);
    start_with(rig, "0079:0006 keys=288-289", "ID_INPUT_JOYSTICK");
    unsetenv("UPRIGHT_TRACE");
    report(&other, EV_KEY, 289, 1);
    assert_true(read(fd, text, sizeof text - 1) > 0);
    assert_non_null(strstr(text, "plug event2 0079:0006 port=0000:00:14.0-2/0 keys=288-289 # "));
    assert_non_null(strstr(text, "\nevent event2 key 289 1\n"));
    close(fd);
    unlink(path);
}

#define ON_FAKES(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_FAKES(devices_present_or_late_are_grabbed_and_heard),
        ON_FAKES(a_port_is_the_controller_the_sockets_and_the_rank),
        ON_FAKES(the_case_power_button_is_left_to_the_system),
        ON_FAKES(a_node_with_nothing_to_press_takes_no_slot_and_is_left_alone),
        ON_FAKES(a_device_is_described_by_the_plug_line_that_made_it),
        ON_FAKES(unplugging_lets_go_and_the_loop_sleeps),
        ON_FAKES(after_dropped_events_the_true_state_is_held),
        ON_FAKES(a_removal_that_only_udev_reports_lets_go),
        ON_FAKES(five_quick_pulses_from_a_mouse_type_encoder_are_five_coins),
        ON_FAKES(while_the_loop_is_blocked_the_kernel_is_emptied_and_no_coin_is_crowded_out),
        ON_FAKES(libinput_can_close_a_keyboard_and_open_it_again),
        ON_FAKES(multi_touch_keeps_its_slots_and_values),
        ON_FAKES(a_single_touch_panel_is_one_finger),
        ON_FAKES(so_is_one_that_poses_as_a_mouse),
        ON_FAKES(so_is_an_absolute_pointer),
        ON_FAKES(so_is_one_that_udev_takes_for_a_mouse),
        ON_FAKES(a_trackball_and_a_wheel_give_raw_counts),
        ON_FAKES(so_does_a_spinner_that_libinput_refuses),
        ON_FAKES(a_device_that_is_held_elsewhere_is_reported_and_tried_again),
        ON_FAKES(five_hundred_plug_cycles_leak_nothing),
        ON_FAKES(started_by_hand_there_is_a_way_out),
        ON_FAKES(as_the_service_there_is_none),
        ON_FAKES(a_trace_is_a_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
