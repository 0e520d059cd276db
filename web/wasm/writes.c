/* Each call to the host waits for the host's thread, and writing a file takes four. So a folder's
 * files are written on that thread. The linker's --wrap sends the program's calls here. */
#include "base/transaction.h"

#include <emscripten/eventloop.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>

__typeof__(transaction_write_in_folder) __real_transaction_write_in_folder;

typedef struct {
    Transaction *transaction;
    const char *path;
    const Buffer *content;
    bool is_new;
    Error *error;
    bool ok;
} Write;

static void write_here(void *context) {
    Write *job = context;
    job->ok = __real_transaction_write_in_folder(job->transaction, job->path, job->content,
                                                 job->is_new, job->error);
}

static void finish(void *call) {
    emscripten_proxy_finish(call);
}

/* It answers only once the host's event loop has turned, or that would never hear a Ctrl-C. */
static void write_for_thread(em_proxying_ctx *call, void *job) {
    write_here(job);
    emscripten_set_immediate(finish, call);
}

bool __wrap_transaction_write_in_folder(Transaction *transaction, const char *path,
                                        const Buffer *content, bool is_new, Error *error) {
    /* The system's queue may be run at any time, even inside malloc. */
    static em_proxying_queue *queue;
    queue = queue ? queue : em_proxying_queue_create();
    Write job = {transaction, path, content, is_new, error};
    if (!queue || emscripten_is_main_runtime_thread() ||
        !emscripten_proxy_sync_with_ctx(queue, emscripten_main_runtime_thread_id(),
                                        write_for_thread, &job))
        write_here(&job);
    return job.ok;
}
