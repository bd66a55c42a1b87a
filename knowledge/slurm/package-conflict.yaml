title: Slurm packages of different versions or origins conflict
match:
  - conflicts with file from package slurm
  - from install of slurm-{version} conflicts with
  - requires slurm(x86-64) =
  - "Requires: slurm(x86-64) ="
cause: Only some of the Slurm RPMs are being upgraded, or EPEL's Slurm is mixed with your own or OpenHPC's.
steps:
  - do: See what is installed, and from where.
    run: dnf list installed 'slurm*'
changes:
  - by: admin
    do: Upgrade all installed Slurm packages together in one transaction, with `dnf upgrade` and every matching RPM file.
    basis: suggested
  - by: admin
    do: Keep EPEL's build out.
    file: /etc/yum.repos.d/epel.repo
    where: the [epel] section
    set: exclude=slurm*
    basis: upstream
sources:
  - https://github.com/ULHPC/puppet-slurm/issues/8
  - https://github.com/SchedMD/slurm/blob/master/doc/html/upgrades.shtml
examples:
  - file /usr/lib64/slurm/libslurmfull.so from install of slurm-libs-22.05.9-1.el9.x86_64 conflicts with file from package slurm-23.02.7-1.el9.x86_64
