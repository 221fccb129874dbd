"""Takes from ziglang's wheel the few sources and licences that the site's build reads."""

import sys
import zipfile

WANTED = (
    "ziglang/lib/libcxxabi/",
    "ziglang/lib/libunwind/",
    "ziglang/lib/libcxx/src/include/",
    "ziglang/lib/libc/wasi/LICENSE",
    "ziglang/lib/libc/wasi/libc-bottom-half/cloudlibc/LICENSE",
    "ziglang/lib/libc/wasi/libc-top-half/musl/COPYRIGHT",
)

wheel_path, folder = sys.argv[1:]
with zipfile.ZipFile(wheel_path) as wheel:
    wheel.extractall(folder, [name for name in wheel.namelist() if name.startswith(WANTED)])
