#include "class/restrictions.h"

#include "base/fatal.h"

#include <stdio.h>

#define FAILS "the sandbox does not start here"
#define MEND " An administrator mends that with:\n\n    "
// Ubuntu's own. It lets bubblewrap use namespaces, and denies its children every capability.
#define PROFILE "bwrap-userns-restrict"

static const struct {
    const char *setting;
    int closed; // Its first character, when it is at fault.
    const char *message;
} restrictions[] = {
    {"/proc/sys/user/max_user_namespaces", '0',
     FAILS ", because user namespaces are turned off." MEND
           "sudo sysctl user.max_user_namespaces=10000\n"},
    {"/proc/sys/kernel/unprivileged_userns_clone", '0',
     FAILS ", because only root may make user namespaces." MEND
           "sudo sysctl kernel.unprivileged_userns_clone=1\n"},
    {"/proc/sys/kernel/apparmor_restrict_unprivileged_userns", '1',
     FAILS ". AppArmor allows user namespaces only to programs that have a profile, and Ubuntu "
           "24.04 comes without the one for /usr/bin/bwrap." MEND
           "sudo apt-get install -y apparmor-profiles &&\n"
           "    sudo cp /usr/share/apparmor/extra-profiles/" PROFILE " /etc/apparmor.d/ &&\n"
           "    sudo apparmor_parser -r /etc/apparmor.d/" PROFILE "\n"},
};

const char *why_sandbox_does_not_start(void)
{
    for (size_t i = 0; i < COUNT_OF(restrictions); i++) {
        FILE *setting = fopen(restrictions[i].setting, "r");
        if (setting == NULL)
            continue;
        int value = fgetc(setting);
        fclose(setting);
        if (value == restrictions[i].closed)
            return restrictions[i].message;
    }
    return FAILS ", for the reason above. It needs Linux with user namespaces open to ordinary "
                 "users, and bubblewrap 0.5 or later.";
}
