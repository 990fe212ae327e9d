#include "api/decode/json.h"

#include <assert.h>
#include <cJSON.h>
#include <pthread.h>
#include <stdalign.h>
#include <stdlib.h>

#include "api/base/limits.h"
#include "api/decode/json_check.h"

/* cJSON allocates from one block, so that a tree is counted before it is built, is freed at once,
 * and leaves no scraps in the heap. Its hooks take no context, hence the thread-local. */
typedef struct {
    char *unused, *end;
    decoder *decoder;
    rondo_status status;
} arena;

static _Thread_local arena *current_arena;

static void *arena_allocate(size_t size) {
    arena *self = current_arena;
    if (!self) {
        return malloc(size);
    }
    size = (size + alignof(cJSON) - 1) / alignof(cJSON) * alignof(cJSON);
    self->status = RONDO_OUT_OF_MEMORY;
    if (size <= (size_t)(self->end - self->unused)) {
        self->status = decoder_poll(self->decoder, size);
    }
    if (self->status != RONDO_OK) {
        return NULL;
    }
    self->unused += size;
    return self->unused - size;
}

static void arena_free(void *memory) {
    if (!current_arena) {
        free(memory);
    }
}

static void install_hooks(void) {
    cJSON_InitHooks(&(cJSON_Hooks){arena_allocate, arena_free});
}

/* cJSON rounds numbers and fails on long ones, so it is shown a null in place of each. */
static void copy_without_numbers(text source, char *end) {
    for (text rest = source; rest.length > 0;) {
        const char *start = rest.bytes;
        const text number = json_next_number_or_null(&rest);
        memcpy(end, start, (size_t)(number.bytes - start));
        end += number.bytes - start;
        if (number.length > 0) {
            memcpy(end, "null", sizeof "null");
            end += strlen("null");
        }
    }
}

/* The k-th number or null in the text is the k-th null node in pre-order. */
static void restore_numbers(cJSON *root, text source) {
    cJSON *resume[MAX_NESTING];
    size_t depth = 0;
    for (cJSON *node = root; node || depth > 0;) {
        if (!node) {
            node = resume[--depth];
        } else if (node->child) {
            resume[depth++] = node->next;
            node = node->child;
        } else {
            if (node->type == cJSON_NULL) {
                const text number = json_next_number_or_null(&source);
                node->type = number.bytes[0] == 'n' ? cJSON_NULL : cJSON_Number;
                node->valuestring = (char *)number.bytes;
                node->valuedouble = (double)number.length;
            }
            node = node->next;
        }
    }
}

static rondo_status parse(const char *json, json_size size, decoder *owner, cJSON **root) {
    const size_t bytes =
        (size.values + 1) * sizeof(cJSON) + size.string_bytes + size.strings * (alignof(cJSON) + 1);
    char *block;
    TRY(ALLOCATE(owner->budget, block, bytes));
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_hooks);

    arena memory = {block, block + bytes, owner, RONDO_OK};
    current_arena = &memory;
    *root = cJSON_ParseWithLengthOpts(json, strlen(json) + 1, NULL, true);
    current_arena = NULL;
    /* The text is known to be valid, so only the arena can have failed. */
    assert(*root || memory.status != RONDO_OK);
    if (!*root) {
        return memory.status == RONDO_STOPPED ? RONDO_STOPPED : RONDO_OUT_OF_MEMORY;
    }
    return RONDO_OK;
}

rondo_status json_decode(decoder *self, text source, raw_value *root) {
    json_size size;
    TRY(json_check(self, source, &size));

    source = text_trim(source);
    char *copy;
    TRY(ALLOCATE(self->budget, copy, source.length + size.values * (strlen("null") - 1) + 1));
    copy_without_numbers(source, copy);
    cJSON *tree;
    TRY(parse(copy, size, self, &tree));
    budget_release(self->budget, copy);
    TRY(decoder_poll(self, source.length));
    restore_numbers(tree, source);
    *root = json_value(tree);
    return RONDO_OK;
}

raw_value json_value(const cJSON *node) {
    switch (node->type) {
    case cJSON_Number:
        return (raw_value){VALUE_NUMBER, {node->valuestring, (size_t)node->valuedouble}, node};
    case cJSON_String:
        return (raw_value){VALUE_STRING, text_of(node->valuestring), node};
    case cJSON_True:
        return (raw_value){VALUE_BOOLEAN, text_of("true"), node};
    case cJSON_False:
        return (raw_value){VALUE_BOOLEAN, text_of("false"), node};
    case cJSON_Array:
        return (raw_value){VALUE_ARRAY, text_of("[...]"), node};
    case cJSON_Object:
        return (raw_value){VALUE_OBJECT, text_of("{...}"), node};
    default:
        return (raw_value){VALUE_NULL, text_of("null"), node};
    }
}

const cJSON *json_first(raw_value container) {
    return container.node->child;
}

const cJSON *json_next(const cJSON *node) {
    return node->next;
}

size_t json_count(raw_value container) {
    return (size_t)cJSON_GetArraySize(container.node);
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than MAX_NESTING */
size_t json_length(raw_value value) {
    size_t length = value.text.length + 1;
    for (const cJSON *node = json_first(value); node; node = node->next) {
        length += (node->string ? strlen(node->string) : 0) + json_length(json_value(node));
    }
    return length;
}

bool json_member(raw_value object, const char *key, raw_value *member) {
    const cJSON *node = cJSON_GetObjectItem(object.node, key);
    if (node) {
        *member = json_value(node);
    }
    return node != NULL;
}

rondo_status json_fields(decoder *self, raw_value object, field_list *fields) {
    for (const cJSON *member = json_first(object); member; member = member->next) {
        const field added = {text_of(member->string), json_value(member), .source = FROM_JSON};
        TRY(fields_add(self, fields, added));
    }
    return RONDO_OK;
}
