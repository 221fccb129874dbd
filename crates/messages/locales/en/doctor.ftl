### `gridlab doctor`.

doctor-cache = Builds are kept in { $folder }, which is safe to delete.
doctor-temporary-cache = Builds are kept in a temporary folder, which is safe to delete.
doctor-confined = files, the network, signals and processes are all confined
doctor-files-confined = files are confined, but not the network, signals or processes (no seccomp)
doctor-calls-confined = the network, signals and processes are confined, but not files (no Landlock)
doctor-not-confined = time and memory are limited, but nothing is confined
doctor-enough = that is enough for your own programs; { $remedy }
doctor-sandbox = Sandbox
doctor-yes = yes
doctor-no = no
