#include "cli/print.h"

#include "base/transaction.h"

bool print_text(const Buffer *text, Error *error) {
    if (text->failed)
        return FAIL_MEMORY(error);
    if (text->length == 0)
        return true;
    Report nothing_read = {0};
    Transaction transaction;
    transaction_init(&transaction, &nothing_read);
    bool ok = transaction_write(&transaction, NULL, text, error) &&
              transaction_commit(&transaction, error);
    transaction_free(&transaction);
    return ok;
}
