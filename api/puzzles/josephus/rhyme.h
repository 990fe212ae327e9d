/* A rhyme in place of k: each word falls on one person, and whoever gets the last word leaves. */
#ifndef API_PUZZLES_JOSEPHUS_RHYME_H
#define API_PUZZLES_JOSEPHUS_RHYME_H

#include "api/call/route.h"

#define PARAMETER_RHYME(its_choice)                                                                \
    {                                                                                              \
        "rhyme", KIND_STRING,                                                                      \
            .choice = (its_choice),                                                                \
            .description = "A text to count with: k is the number of its words.",                  \
            .details = "Words stand between spaces, and have a letter or a digit."                 \
    }

/* If the rhyme is given, this sets the integer of `k`, which stays out of the echo. */
rondo_status rhyme_read(call *self, const argument *rhyme, argument *k);
/* If the rhyme is given, a sentence that says how it was counted, and its line break. */
void rhyme_write_text(const argument *rhyme, const argument *k, writer *out);

#endif
