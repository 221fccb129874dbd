// Preloaded into gridlab, makes Linux look as it does elsewhere.
// With FIRST_LANDLOCK set, it has the first ABI. With LISTENER_TAKEN, a supervisor is there already.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static long (*real_syscall)(long, ...);
static int has_first_landlock;

long syscall(long number, ...) {
    long given[6];
    va_list list;
    va_start(list, number);
    for (int i = 0; i < 6; i++) given[i] = va_arg(list, long);
    va_end(list);
    int asks_version = number == SYS_landlock_create_ruleset && (int)given[2] == 1;
    if (asks_version && has_first_landlock) return 1;
    return real_syscall(number, given[0], given[1], given[2], given[3], given[4], given[5]);
}

__attribute__((constructor)) static void begin(void) {
    real_syscall = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    has_first_landlock = getenv("FIRST_LANDLOCK") != NULL;
    unsetenv("LD_PRELOAD");
    if (!getenv("LISTENER_TAKEN")) return;
    struct sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    struct sock_fprog program = {1, &allow};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    real_syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program);
}
