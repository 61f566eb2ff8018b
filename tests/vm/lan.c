/*
 * lan ADDRESS: a name server and a time server on the guest's loopback, since QEMU's closed network
 * has neither. Time servers' names lead here, and all others to ADDRESS. Its clock is an hour
 * ahead.
 */
#include <arpa/inet.h>
#include <err.h>
#include <poll.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

#define DNS_PORT 53
#define NTP_PORT 123
#define NTP_BYTES 48
#define NTP_SECONDS_AT_1970 2208988800u
#define AHEAD_SECONDS 3600
#define QUESTION_BYTES 512

static struct pollfd serve(uint16_t port)
{
    struct sockaddr_in place = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {0}};
    int server = socket(AF_INET, SOCK_DGRAM, 0);
    if (bind(server, (struct sockaddr *)&place, sizeof place) != 0) {
        err(1, "port %d", port);
    }
    return (struct pollfd){.fd = server, .events = POLLIN};
}

/* Each turns a question into its answer, and returns the size of that. */
static size_t answer_name(uint8_t *packet, size_t size, const char *address)
{
    static const uint8_t RECORD[] = {0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4};
    packet[2] = 0x81, packet[3] = 0x80;
    if (packet[size - 3] != 1) {
        return size;
    }
    packet[7] = 1;
    memcpy(packet + size, RECORD, sizeof RECORD);
    inet_pton(AF_INET, memmem(packet, size, "\3ntp", 4) ? "127.0.0.1" : address,
              packet + size + sizeof RECORD);
    return size + sizeof RECORD + sizeof(struct in_addr);
}

static size_t answer_time(uint8_t *packet, time_t boot_seconds)
{
    struct timespec up;
    clock_gettime(CLOCK_BOOTTIME, &up);
    uint32_t now[2] = {htonl((uint32_t)(boot_seconds + up.tv_sec) + NTP_SECONDS_AT_1970)};
    packet[0] = 0x24, packet[1] = 2;
    memcpy(packet + 24, packet + 40, sizeof now);
    memcpy(packet + 32, now, sizeof now);
    memcpy(packet + 40, now, sizeof now);
    return NTP_BYTES;
}

int main(int argc, char **argv)
{
    struct timespec up;
    clock_gettime(CLOCK_BOOTTIME, &up);
    time_t boot_seconds = time(NULL) - up.tv_sec + AHEAD_SECONDS;
    struct pollfd servers[] = {serve(DNS_PORT), serve(NTP_PORT)};
    while (argc == 2 && poll(servers, 2, -1) > 0) {
        uint8_t packet[2 * QUESTION_BYTES] = {0};
        struct sockaddr_in from;
        int server = servers[!servers[0].revents].fd;
        ssize_t size = recvfrom(server, packet, QUESTION_BYTES, 0, (struct sockaddr *)&from,
                                &(socklen_t){sizeof from});
        if (size > 12) {
            size_t answer = servers[0].revents ? answer_name(packet, (size_t)size, argv[1])
                                               : answer_time(packet, boot_seconds);
            sendto(server, packet, answer, 0, (struct sockaddr *)&from, sizeof from);
        }
    }
    return 1;
}
