/* What a process has and a WebAssembly module lacks: arguments, an exit status and signals. */
#include "host.h"

#include <emscripten.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* main() of gen/cli/main.c. */
int litcube_main(int count, char **words);

/* Musl has it, though POSIX does not. */
int clearenv(void);

/* Reads a list that the host joins with NULs. It is one block, to be freed. */
static char **get_list(const char *name, int *count) {
    int size = host_call(name, 0, 0, 0);
    char **list = calloc((size_t)size + 1, sizeof *list + 1);
    if (!list)
        abort();
    char *text = (char *)(list + size + 1);
    host_call(name, (intptr_t)text, size + 1, 0);
    *count = 0;
    for (char *at = text; at < text + size; at += strlen(at) + 1)
        list[(*count)++] = at;
    return list;
}

/* Asked once a run, since each call to the host waits for its thread. */
static int process_id;

static void *run(void *unused) {
    process_id = host_call("processId", 0, 0, 0);
    int count = 0;
    char **settings = get_list("environment", &count);
    for (int i = 0; i < count; i++)
        putenv(settings[i]);
    char **words = get_list("arguments", &count);
    int status = litcube_main(count, words);
    clearenv();
    free(settings);
    free(words);
    host_call("exit", status, true, 0);
    return NULL;
}

/* On a thread of its own where there are threads, which leaves the host free for its events. */
EMSCRIPTEN_KEEPALIVE void start(bool has_threads) {
    pthread_t thread;
    if (has_threads && pthread_create(&thread, NULL, run, NULL) == 0)
        pthread_detach(thread);
    else
        run(NULL);
}

/* The linker's --wrap sends the program's calls to these. */

_Noreturn void __wrap__Exit(int status) {
    host_call("exit", status, false, 0);
    __builtin_trap();
}

int __wrap_getpid(void) {
    return process_id;
}

int __wrap_emscripten_num_logical_cores(void) {
    return host_call("cores", 0, 0, 0);
}

/* Every signal that stops the program counts as SIGINT here. */
int __wrap_pthread_sigmask(int how, const sigset_t *signals, sigset_t *before) {
    bool holds = how != SIG_UNBLOCK && sigismember(signals, SIGINT);
    bool held = host_call("holdSignals", holds, 0, 0);
    if (before)
        sigemptyset(before);
    if (before && held)
        sigaddset(before, SIGINT);
    return 0;
}

int __wrap_sigpending(sigset_t *pending) {
    sigemptyset(pending);
    return host_call("isInterrupted", 0, 0, 0) ? sigaddset(pending, SIGINT) : 0;
}

int __wrap_sigwait(const sigset_t *signals, int *taken) {
    *taken = SIGINT;
    return 0;
}
