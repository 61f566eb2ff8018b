/*
 * A plugin for qemu-user. It counts the guest's instructions, from each odd call of getppid to the
 * next, and at the end logs the count and the function of each block of code.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GETPPID_ARM64 173
#define GETPPID_X86_64 110
#define LINE_BYTES 256

/* Version 1 of QEMU's interface, whose header Debian does not ship. */
struct translation;
struct instruction;
struct guest {
    const char *name;
};
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id,
                                           void (*call)(uint64_t, struct translation *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct translation *code, void (*call)(unsigned, void *),
                                          int flags, void *data);
void qemu_plugin_register_vcpu_syscall_ret_cb(uint64_t id,
                                              void (*call)(uint64_t, unsigned, int64_t, int64_t));
void qemu_plugin_register_atexit_cb(uint64_t id, void (*call)(uint64_t, void *), void *data);
size_t qemu_plugin_tb_n_insns(const struct translation *code);
struct instruction *qemu_plugin_tb_get_insn(const struct translation *code, size_t index);
const char *qemu_plugin_insn_symbol(const struct instruction *instruction);
void qemu_plugin_outs(const char *text);
int qemu_plugin_install(uint64_t id, const struct guest *guest, int argc, char **argv);

int qemu_plugin_version = 1;

struct block {
    struct block *next;
    const char *function;
    size_t length, runs;
};

static struct block *blocks;
static int64_t switch_call;
static bool counting;

static void on_run(unsigned cpu, void *block)
{
    (void)cpu;
    ((struct block *)block)->runs += counting;
}

static void on_translation(uint64_t id, struct translation *code)
{
    (void)id;
    struct block *block = malloc(sizeof *block);
    if (!block) {
        abort();
    }
    const char *function = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(code, 0));
    *block = (struct block){blocks, function && *function ? function : "libraries",
                            qemu_plugin_tb_n_insns(code), 0};
    blocks = block;
    qemu_plugin_register_vcpu_tb_exec_cb(code, on_run, 0, block);
}

static void on_system_call(uint64_t id, unsigned cpu, int64_t number, int64_t result)
{
    (void)id, (void)cpu, (void)result;
    counting ^= number == switch_call;
}

static void on_end(uint64_t id, void *data)
{
    (void)id, (void)data;
    for (const struct block *it = blocks; it; it = it->next) {
        char line[LINE_BYTES];
        snprintf(line, sizeof line, "%zu %s\n", it->length * it->runs, it->function);
        qemu_plugin_outs(line);
    }
}

int qemu_plugin_install(uint64_t id, const struct guest *guest, int argc, char **argv)
{
    (void)argc, (void)argv;
    switch_call = strcmp(guest->name, "aarch64") == 0 ? GETPPID_ARM64 : GETPPID_X86_64;
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_vcpu_syscall_ret_cb(id, on_system_call);
    qemu_plugin_register_atexit_cb(id, on_end, NULL);
    return 0;
}
