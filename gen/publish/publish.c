#include "publish/publish.h"

#include "base/folder.h"
#include "publish/budget.h"
#include "publish/own_files.h"
#include "validate/validate.h"

#include <unistd.h>

static bool write_poster(Transaction *transaction, const char *path, const Buffer *poster,
                         Error *error) {
    return transaction_write(transaction, path, poster, error) && check_poster_path(path, error);
}

static bool write_files(const Request *request, const Bundle *files, const Buffer *poster,
                        const Report *report, Error *error) {
    Transaction transaction;
    transaction_init(&transaction, report);
    bool ok =
        (request->form.is_folder
             ? folder_write(&transaction, request->output, files, error)
             : transaction_write(&transaction, request->output,
                                 &bundle_find(files, BUNDLE_PAGE)->content, error)) &&
        (!poster || write_poster(&transaction, request->poster, poster, error)) &&
        (request->form.is_folder || !request->output || check_page_path(request->output, error)) &&
        transaction_commit(&transaction, error);
    transaction_free(&transaction);
    return ok;
}

bool deliver(const Request *request, const Bundle *files, const Buffer *poster, Report *report,
             Error *error) {
    if (files->failed)
        return FAIL_MEMORY(error);
    report_progress(report, "validating", SHARE_UNKNOWN);
    if (!validate_bundle(files, request->form.asset_url, error) ||
        !write_files(request, files, poster, report, error))
        return false;
    if (poster)
        report_line(report, "wrote %s: %zu bytes", request->poster, poster->length);
    if (request->form.is_folder)
        report_line(report, "wrote %s: %s, %zu bytes, validated", request->output,
                    COUNTED(files->count, "file"), bundle_size(files));
    else
        report_line(report, "wrote %s: %zu bytes, validated",
                    request->output ? request->output : "to standard output", bundle_size(files));
    return true;
}

/* With --poster and no -o, someone at a terminal wants the picture, not a screen of markup. */
static bool wants_only_poster(const Request *request) {
    return request->poster && !given_has(request->setup.given, "output") && isatty(STDOUT_FILENO);
}

static bool deliver_poster(const char *path, const Buffer *poster, Report *report, Error *error) {
    Transaction transaction;
    transaction_init(&transaction, report);
    bool ok =
        write_poster(&transaction, path, poster, error) && transaction_commit(&transaction, error);
    transaction_free(&transaction);
    report_line(report, "wrote %s: %zu bytes; for the page too, give -o", path, poster->length);
    return ok;
}

bool publish(const Subject *subject, const Request *request, Report *report, Error *error) {
    Edition edition = {.notes.on_progress = report->on_progress};
    Buffer content = {0}, *poster = request->poster ? &content : NULL;
    Fidelity full = {1, request->encoding.quality, 1};
    report_progress(report, "making the scene", SHARE_UNKNOWN);
    bool ok = subject_make(subject, request, full, &edition, poster, error);
    if (ok && edition.was_over_budget)
        ok = budget_fit(subject, request, &edition, error);
    report_absorb(report, &edition.notes);
    ok = ok &&
         (wants_only_poster(request) ? deliver_poster(request->poster, &content, report, error)
                                     : deliver(request, &edition.files, poster, report, error));
    buffer_free(&content);
    edition_free(&edition);
    return ok;
}
