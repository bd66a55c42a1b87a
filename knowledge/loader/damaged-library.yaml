title: A shared library is damaged or is not a Linux library
match:
  - "invalid ELF header"
  - "error while loading shared libraries: {library}: invalid ELF header"
  - "error while loading shared libraries: {library}: file too short"
  - phrase: "file too short"
    with_any: [ImportError, OSError, dlopen]
  - "ELF load command address/offset not"
  - "ELF file OS ABI invalid"
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: The file was cut short by a full quota or an interrupted copy, is a symbolic link that was copied as text, or was built for another operating system.
steps:
  - do: Anything but `ELF 64-bit shared object` of a plausible size confirms it.
    run: file -L {library}
changes:
  - by: user
    do: Check your quota, then reinstall or rebuild the package on the cluster. Copy trees with `rsync -a` or `tar`, which keep links.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/elf/dl-load.c
examples: "./sim: error while loading shared libraries: /home/alice/lib/libgsl.so.27: file too short"
