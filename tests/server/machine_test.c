/* The limits of control groups, read from files laid out as each kind of system has them. */
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "server/config/machine.h"
#include "tests/support/suite.h"

#define GROUPS "sys/fs/cgroup/"
#define NONE UINT64_MAX

static const struct {
    const char *system;
    const char *membership;
    const char *files[5][2];
    group_limits expected;
} CASES[] = {
    {"a container, version 2",
     "0::/\n",
     {{GROUPS "memory.max", "536870912\n"}, {GROUPS "cpu.max", "150000 100000\n"}},
     {2, 536870912}},
    {"a systemd service beside another",
     "0::/system.slice/rondo.service\n",
     {{GROUPS "system.slice/rondo.service/memory.max", "3000\n"},
      {GROUPS "system.slice/rondo.service/cpu.max", "300000 100000\n"},
      {GROUPS "system.slice/rondo/memory.max", "1\n"}},
     {3, 3000}},
    {"a slice that is tighter than its service",
     "0::/a.slice/b:c.service\n",
     {{GROUPS "a.slice/memory.max", "1000\n"},
      {GROUPS "a.slice/cpu.max", "max 100000\n"},
      {GROUPS "a.slice/b:c.service/memory.max", "2000\n"},
      {GROUPS "a.slice/b:c.service/cpu.max", "5000 100000\n"}},
     {1, 1000}},
    {"a service, version 1",
     "5:memory:/m\n4:cpuacct,cpu:/c\n1:name=systemd:/s\n0::/s\n",
     {{GROUPS "memory/memory.limit_in_bytes", "9223372036854771712\n"},
      {GROUPS "memory/m/memory.limit_in_bytes", "4096\n"},
      {GROUPS "cpu/c/cpu.cfs_quota_us", "200000\n"},
      {GROUPS "cpu/c/cpu.cfs_period_us", "50000\n"}},
     {4, 4096}},
    {"a container, version 1, that sees the host's paths",
     "5:memory:/docker/1f\n4:cpu,cpuacct:/docker/1f\n",
     {{GROUPS "memory/memory.limit_in_bytes", "8192\n"},
      {GROUPS "cpu/cpu.cfs_quota_us", "-1\n"},
      {GROUPS "cpu/cpu.cfs_period_us", "100000\n"}},
     {NONE, 8192}},
    {"a container, version 1, whose limit is on a group that it cannot see",
     "5:memory:/ecs/task/1f\n",
     {{GROUPS "memory/memory.limit_in_bytes", "9223372036854771712\n"},
      {GROUPS "memory/memory.stat", "cache 1\nrss 2\nhierarchical_memory_limit 536870912\n"
                                    "hierarchical_memsw_limit 3\n"}},
     {NONE, 536870912}},
    {"no limits", "0::/a\n", {{GROUPS "a/memory.max", "max\n"}}, {NONE, NONE}},
    {"no control groups", "", {{NULL}}, {NONE, NONE}},
};

static void create(const char *root, const char *name, const char *content) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    fputs(content, file);
    fclose(file);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

START_TEST(the_tightest_limits_above_the_process_are_found) {
    char root[] = "/tmp/rondo-groups-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(root));
    create(root, "proc/self/cgroup", CASES[_i].membership);
    for (size_t i = 0; CASES[_i].files[i][0]; i++) {
        create(root, CASES[_i].files[i][0], CASES[_i].files[i][1]);
    }
    const group_limits found = machine_group_limits(root);
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    ck_assert_msg(found.cores == CASES[_i].expected.cores, "cores of %s", CASES[_i].system);
    ck_assert_msg(found.memory == CASES[_i].expected.memory, "memory of %s", CASES[_i].system);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_tightest_limits_above_the_process_are_found, 0, COUNT_OF(CASES));
}
