#include "editor/support/faults.hpp"

#include <gtest/gtest.h>

#include <array>
#include <csignal>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace support {
namespace {

/// Root overrides permissions by a capability, which a thread can drop and regain.
void setOverridesPermissions(bool overrides) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> sets{};
    ASSERT_EQ(syscall(SYS_capget, &header, sets.data()), 0);
    constexpr unsigned capability = 1U << unsigned{CAP_DAC_OVERRIDE};
    sets[0].effective &= ~capability;
    sets[0].effective |= overrides ? sets[0].permitted & capability : 0;
    ASSERT_EQ(syscall(SYS_capset, &header, sets.data()), 0);
    // Without this, access() still uses the capability for root. For other users the call fails,
    // which is fine.
    prctl(PR_SET_SECUREBITS, overrides ? 0 : SECBIT_NO_SETUID_FIXUP);
}

} // namespace

FullDisk::FullDisk(int room) {
    EXPECT_NE(std::signal(SIGXFSZ, SIG_IGN), SIG_ERR);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{static_cast<rlim_t>(room), before_.rlim_max};
    EXPECT_EQ(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
}

ReadOnly::ReadOnly(QString path) : path_(std::move(path)), before_(QFile::permissions(path_)) {
    EXPECT_TRUE(QFile::setPermissions(path_, before_ & ~(QFile::WriteOwner | QFile::WriteUser |
                                                         QFile::WriteGroup | QFile::WriteOther)));
    setOverridesPermissions(false);
}

ReadOnly::~ReadOnly() {
    setOverridesPermissions(true);
    QFile::setPermissions(path_, before_);
}

} // namespace support
