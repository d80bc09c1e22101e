// Loaded into each server under test, where it replaces functions of the C library.
#include <stddef.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// The server runs bots, passwords, imports and reviews at a low priority. On a busy machine those
// threads get about a hundredth of a core, and a review of two seconds takes minutes. This leaves
// them at the normal priority.
int setpriority(int which, unsigned who, int priority) { return 0; }

#if LAG_MS

// System calls are made directly, because libfaketime replaces the C library's clocks.
static long now_ms(void) {
  struct timespec now;
  syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// A thread runs freely for a random time after each stop, so that long tests still end.
static void lag(void) {
  static __thread long next_stop;
  if (now_ms() < next_stop) return;
  const struct timespec stop = {LAG_MS / 1000, LAG_MS % 1000 * 1000000L};
  syscall(SYS_nanosleep, &stop, NULL);
  next_stop = now_ms() + random() % (LAG_MS / 4 + 1);
}

ssize_t send(int socket, const void* bytes, size_t size, int flags) {
  lag();
  return syscall(SYS_sendto, socket, bytes, size, flags, NULL, 0);
}

ssize_t sendmsg(int socket, const void* message, int flags) {
  lag();
  return syscall(SYS_sendmsg, socket, message, flags);
}

int fdatasync(int file) {
  lag();
  return syscall(SYS_fdatasync, file);
}

#endif
