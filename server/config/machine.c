/* /proc/self/cgroup has a line "number:controllers:path" for each hierarchy of control groups.
 * Version 2 has one hierarchy, which lists no controllers and is mounted at /sys/fs/cgroup.
 * Version 1 has one for each controller, in a folder of that name. */
#include "server/config/machine.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "api/base/text.h"
#include "core/base/word.h"

/* Version 1 writes "no limit" as a number close to 2^63. */
#define LARGEST_REAL_LIMIT (INT64_C(1) << 60)

/* Finds the file's first line that begins with `label`, skips `place` numbers, and returns the
 * next. 0 means that there is none, or that it stands for no limit, as "max" and -1 do. */
static uint64_t read_number(const char *folder, const char *name, const char *label,
                            unsigned place) {
    char path[PATH_MAX + NAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file) {
        return 0;
    }
    char line[128];
    char *rest = NULL;
    while (!rest && fgets(line, sizeof line, file)) {
        rest = text_starts(text_of(line), label) ? line + strlen(label) : NULL;
    }
    fclose(file);
    long long number = 0;
    for (unsigned i = 0; rest && i <= place; i++) {
        number = strtoll(rest, &rest, 10);
    }
    return number > 0 && number < LARGEST_REAL_LIMIT ? (uint64_t)number : 0;
}

static void limit_memory(group_limits *limits, uint64_t bytes) {
    if (bytes) {
        limits->memory = word_min(limits->memory, bytes);
    }
}

/* A group may compute for `quota` in each `period`. Part of a core counts as a whole one. */
static void limit_cores(group_limits *limits, uint64_t quota, uint64_t period) {
    if (quota && period) {
        limits->cores = word_min(limits->cores, (quota + period - 1) / period);
    }
}

/* Tries the files of both versions. Those that the group does not have set no limit. */
static void read_group(const char *folder, group_limits *limits) {
    limit_memory(limits, read_number(folder, "memory.max", "", 0));
    limit_cores(limits, read_number(folder, "cpu.max", "", 0),
                read_number(folder, "cpu.max", "", 1));
    limit_memory(limits, read_number(folder, "memory.limit_in_bytes", "", 0));
    /* A container cannot see the groups above its own, but their tightest limit shows here. */
    limit_memory(limits, read_number(folder, "memory.stat", "hierarchical_memory_limit ", 0));
    limit_cores(limits, read_number(folder, "cpu.cfs_quota_us", "", 0),
                read_number(folder, "cpu.cfs_period_us", "", 0));
}

/* Reads each group on the path, from the mount point down. Inside a container the mount point is
 * the container's own group, and the rest of the path may not exist. */
static void read_hierarchy(const char *root, text controller, text path, group_limits *limits) {
    for (size_t length = 0; length <= path.length; length++) {
        if (length == path.length || path.bytes[length] == '/') {
            char folder[PATH_MAX];
            snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%.*s%.*s", root,
                     (int)controller.length, controller.bytes, (int)length, path.bytes);
            read_group(folder, limits);
        }
    }
}

static void read_membership(const char *root, text line, group_limits *limits) {
    text_split(&line, ":");
    text controllers = text_split(&line, ":");
    const text path = text_split(&line, "\n");
    do {
        read_hierarchy(root, text_split(&controllers, ","), path, limits);
    } while (controllers.length > 0);
}

group_limits machine_group_limits(const char *root) {
    group_limits limits = {UINT64_MAX, UINT64_MAX};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/proc/self/cgroup", root);
    FILE *file = fopen(path, "re");
    if (file) {
        for (char line[PATH_MAX]; fgets(line, sizeof line, file);) {
            read_membership(root, text_of(line), &limits);
        }
        fclose(file);
    }
    return limits;
}

uint64_t machine_cores(void) {
    cpu_set_t allowed;
    const int count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return word_min((uint64_t)count, machine_group_limits("").cores);
}

uint64_t machine_claim_descriptors(void) {
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    const struct rlimit raised = {files.rlim_max, files.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
}
