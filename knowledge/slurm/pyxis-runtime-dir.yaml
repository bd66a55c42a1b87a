title: pyxis or enroot cannot create its working directories
match:
  - "pyxis: couldn't mkdir"
  - phrase: "mkdir: cannot create directory"
    with_any: ["pyxis:", /run/enroot, /enroot]
cause: pyxis's `runtime_path` (/run/pyxis) is made when slurmd starts with the plugin. enroot's paths default to per-user ones such as /run/user/UID, which jobs do not get.
steps:
  - do: See which of the configured paths the message names.
    run: grep -E '^ENROOT_.*_PATH' /etc/enroot/enroot.conf; ls -ld /run/pyxis
changes:
  - by: admin
    when: it is under /run/pyxis
    do: Restart slurmd on the node, so that the plugin creates it.
    apply: systemctl restart slurmd
    basis: suggested
  - by: admin
    when: it is one of enroot's
    do: Point `ENROOT_RUNTIME_PATH`, `ENROOT_CACHE_PATH` and `ENROOT_DATA_PATH` in enroot.conf at per-user directories that a prolog creates. As a user, try `unset XDG_RUNTIME_DIR` first.
    basis: suggested
sources:
  - https://github.com/NVIDIA/pyxis/issues/4
  - https://github.com/NVIDIA/pyxis/blob/main/pyxis_slurmstepd.c
examples: "slurmstepd: error: pyxis:     mkdir: cannot create directory '/run/user/2001': Permission denied"
