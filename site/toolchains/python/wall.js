// What keeps a program that is graded inside the interpreter's WebAssembly, whatever it does to the
// memory there. WebAssembly can touch a JavaScript object only through an import, so the imports
// that are left to it take and give nothing but numbers and bytes of its own memory.

import { Errno } from "../wasi.js";

/** The interpreter calls this import only as it exits, so the counting of work can borrow it. */
export const TICK = "_emscripten_runtime_keepalive_clear";

/** They work as usual. The files that they show are the standard library's and the program's own. */
const OPEN = new Set([
  ...["stat64", "lstat64", "fstat64", "newfstatat", "getcwd", "getdents64", "readlinkat", "faccessat", "fcntl64", "ioctl"].map((name) => `__syscall_${name}`),
  ...["fd_fdstat_get", "fd_pread", "environ_sizes_get", "environ_get", "random_get", "clock_res_get", "emscripten_get_heap_max"],
  ...["_tzset_js", "_timegm_js", "_mktime_js", "_localtime_js", "_gmtime_js", "emscripten_date_now", "emscripten_get_now"],
  // These call a function of the interpreter's table, which holds only its own and these imports.
  ...["_PyEM_TrampolineCall_JS", "ffi_call_js", "__call_sighandler"],
  // Importing ctypes reserves a place in that table. The import that would fill it is not open.
  ...["ffi_closure_alloc_js", "ffi_closure_free_js"],
]);

const UNKNOWN_HOST = -2;

/** They do nothing and give this, much as a confined process on Linux is refused. @type {Record<string, number | null>} */
const SHUT = {
  ...Object.fromEntries(["_maybe_connect_async", "_maybe_recvfrom_async", "_maybe_sendto_async", "_maybe_poll_async"].map((name) => [name, null])),
  ...Object.fromEntries(["_try_fcntl64", "_try_shutdown", "_dlopen_js", "_dlsym_js", "_setitimer_js", "getprotobyname"].map((name) => [name, 0])),
  ...Object.fromEntries(["_mmap_js", "_munmap_js", "_msync_js", "_emscripten_system"].map((name) => [name, -Errno.NOT_PERMITTED])),
  getaddrinfo: UNKNOWN_HOST,
  getnameinfo: UNKNOWN_HOST,
  fd_sync: Errno.OK,
  fd_pwrite: Errno.NOT_PERMITTED,
};

/** The ways in which an interpreter dies. */
const ENDINGS = new Set(["exit", "proc_exit", "_abort_js", "__assert_fail"]);

/**
 * What an import does behind the wall.
 * @param {string} name
 * @param {(...values: any[]) => unknown} usual
 * @param {{crash: () => never, refuse: () => never}} ways Each ends the run.
 * @returns {(...values: any[]) => unknown}
 */
export function walled(name, usual, { crash, refuse }) {
  if (OPEN.has(name)) return usual;
  if (Object.hasOwn(SHUT, name)) return () => SHUT[name];
  if (name.startsWith("__syscall_")) return () => -Errno.NOT_PERMITTED;
  return ENDINGS.has(name) ? crash : refuse;
}
