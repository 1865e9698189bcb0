// Preloaded into the program under test, so that a fault strikes at a chosen write and a test can repeat it.
// KILL_AT_WRITE=N: the process is killed halfway through its Nth write. FULL_AT_WRITE=N: from then on no file grows.
#define _GNU_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static _Atomic long writes;

static int reached(const char *variable, long write) {
    const char *limit = getenv(variable);
    return limit && write >= atol(limit);
}

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
    long write = ++writes;
    struct stat now;
    if (reached("KILL_AT_WRITE", write)) {
        syscall(SYS_pwrite64, file, bytes, count / 2, offset);
        raise(SIGKILL);
    }
    if (reached("FULL_AT_WRITE", write) && fstat(file, &now) == 0 && offset + (off64_t)count > now.st_size) {
        errno = ENOSPC;
        return -1;
    }
    return syscall(SYS_pwrite64, file, bytes, count, offset);
}

ssize_t pwrite(int file, const void *bytes, size_t count, off_t offset) {
    return pwrite64(file, bytes, count, offset);
}
