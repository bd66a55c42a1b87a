title: This Slurm has no cgroup v2 plugin
match:
  - Couldn't find the specified plugin name for cgroup/v2
  - cannot find cgroup plugin for cgroup/v2
symptoms:
  - slurmd stopped starting after moving to an OS with cgroup v2
  - self compiled slurmd fails on ubuntu 22.04 or rocky 9 over cgroups
cause: The host uses cgroup v2, but Slurm was built without the dbus and kernel bpf headers, or is older than 22.05.
steps:
  - do: No file confirms it.
    run: slurmd -V; find /usr /opt -name cgroup_v2.so 2>/dev/null
changes:
  - by: admin
    do: "Install `dbus-devel` and `kernel-headers` (Debian: `libdbus-1-dev`, `linux-libc-dev`), then configure and rebuild Slurm 22.05 or later from a clean tree with `--enable-cgroupv2`, or `--with cgroupv2` for rpmbuild."
    basis: upstream
  - by: admin
    when: you cannot rebuild and the distribution still supports v1
    do: Boot with `systemd.unified_cgroup_hierarchy=0` to get cgroup v1.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/slurm.spec
  - https://github.com/nateGeorge/slurm_gpu_ubuntu/issues/7
  - https://github.com/SergioMEV/slurm-for-dummies/issues/12
examples:
  - "slurmd: error: Couldn't find the specified plugin name for cgroup/v2 looking at all files"
