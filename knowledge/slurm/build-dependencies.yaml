title: Packages needed to build Slurm are missing
match:
  - phrase: is needed by slurm-{version}
    with_any:
      - Failed build dependencies
  - unable to locate hwloc installation
  - unable to locate libnvidia-ml.so and/or nvml.h
  - phrase: unable to locate pmix installation
    with_any:
      - slurm
  - unable to locate jwt library
  - unable to locate json parser library
  - unable to locate libhttp_parser library
  - unable to locate dbus-1 development headers
  - unable to locate bpf header
  - unable to locate PAM libraries
  - unable to locate lua package
  - unable to locate libyaml parser library
cause: Slurm needs the development package of each feature. As a configure warning this only drops that feature's plugin; as an error it stops the build.
changes:
  - by: admin
    do: Install the named `-devel` or `-dev` packages and build again from a clean tree. On RHEL 8 and 9 many are in PowerTools or CRB, and EPEL. For a library in another prefix, pass its `--with-` option.
    apply: dnf builddep slurm.spec
    basis: reported
sources:
  - https://github.com/NISP-GmbH/SLURM/pull/6
  - https://github.com/ULHPC/puppet-slurm/pull/71
  - https://github.com/SchedMD/slurm/blob/master/slurm.spec
examples:
  - |
    error: Failed build dependencies:
            munge-devel is needed by slurm-24.05.4-1.el9.x86_64
