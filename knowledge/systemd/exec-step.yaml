title: systemd failed while preparing to run the daemon
role: fallback
match:
  - phrase: Failed at step {code} spawning {program}
    with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
cause: The daemon itself never ran, so its own log is empty. The step's name points to the unit setting that could not be applied; `man systemd.exec` lists them under "Process Exit Codes".
steps:
  - by: admin
    do: Read the unit with its drop-ins, and the journal line before "Failed at step", which gives the system's reason.
    run: systemctl cat {unit}; journalctl -b -u {unit} -n 30
sources: https://github.com/systemd/systemd-stable/blob/v255-stable/man/systemd.exec.xml
examples: "slurmd.service: Failed at step PERSONALITY spawning /usr/sbin/slurmd: Invalid argument"
codes:
  EXEC:
    title: systemd cannot execute the daemon's program
    role: cause
    match:
      - phrase: status=203/EXEC
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: code=exited status=203
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: "Failed to locate executable {program}"
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: The file in the unit's `ExecStart=` is missing, is not executable by the unit's user, sits on a share that is unmounted or `noexec`, or has an SELinux label that systemd may not run.
    steps:
      - do: Check that the file exists and that it and every directory above it can be reached.
        run: namei -l {program}; ls -lZ {program}
    changes:
      - by: admin
        when: the reason is "No such file or directory"
        do: Install the daemon's package, or point `ExecStart=` at the real path with `systemctl edit --full`. A build from source goes under its `--prefix`, by default /usr/local/sbin.
        apply: systemctl daemon-reload
        basis: upstream
      - by: admin
        when: the reason is "Permission denied"
        do: Restore the program's mode and label.
        apply:
          - chmod 755 {daemon_binary}
          - restorecon -v {daemon_binary}
        basis: suggested
    examples: "pbs.service: Failed at step EXEC spawning /opt/pbs/libexec/pbs_init.d: No such file or directory"
  USER:
    also: [GROUP]
    title: The account that the unit runs as does not exist
    role: cause
    match:
      - phrase: status=217/USER
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=216/GROUP
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: code=exited status=217
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: code=exited status=216
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: Failed to determine group credentials
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: The unit's `User=` or `Group=` cannot be looked up on this host. Installing from source creates no accounts, and one kept in LDAP may not resolve yet at boot.
    steps:
      - do: Look the account up; no output means that it is missing.
        run: getent passwd {account}; getent group {account}
    changes:
      - by: admin
        do: Create it locally, with the UID and GID that it has on the other hosts, and give it the daemon's directories.
        apply:
          - groupadd -r -g {gid} {account}
          - useradd -r -u {uid} -g {account} -s /sbin/nologin {account}
        basis: suggested
    examples: "Process: 811 ExecStart=/usr/sbin/slurmrestd (code=exited, status=217/USER)"
  CHDIR:
    title: The unit's working directory is missing or closed
    role: cause
    match:
      - phrase: status=200/CHDIR
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: The directory in `WorkingDirectory=` does not exist, is not mounted yet, or cannot be entered by the unit's user.
    changes:
      - by: admin
        do: Create the directory for that user, or correct `WorkingDirectory=`.
        basis: upstream
    examples: "slurmctld.service: Main process exited, code=exited, status=200/CHDIR"
  LIMITS:
    also: [NICE, OOM_ADJUST, SETSCHEDULER]
    title: systemd may not set the unit's limits or priority
    role: cause
    match:
      - phrase: status=205/LIMITS
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=201/NICE
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=206/OOM_ADJUST
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=214/SETSCHEDULER
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: A `Limit…=`, `Nice=`, `OOMScoreAdjust=` or `CPUSchedulingPolicy=` setting asks for more than the host allows. It is usual in unprivileged containers, or when `LimitNOFILE=` is above `fs.nr_open`.
    changes:
      - by: admin
        do: Raise the container's limits (often `memlock` and `nofile`), or lower the setting with `systemctl edit`.
        basis: suggested
    examples: "slurmd.service: Failed at step LIMITS spawning /usr/sbin/slurmd: Operation not permitted"
  STDOUT:
    also: [STDERR, STDIN]
    title: systemd cannot open the unit's output file
    role: cause
    match:
      - phrase: status=209/STDOUT
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=222/STDERR
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=208/STDIN
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: The path in `StandardOutput=`, `StandardError=` or `StandardInput=` cannot be opened. systemd does not create its directory.
    changes:
      - by: admin
        do: Create the directory, or remove the setting so that output goes to the journal.
        basis: suggested
    examples: "slurmdbd.service: Main process exited, code=exited, status=209/STDOUT"
  NAMESPACE:
    also: [NETWORK]
    title: systemd cannot build the unit's sandbox
    role: cause
    match:
      - phrase: status=226/NAMESPACE
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=225/NETWORK
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: Failed to set up mount namespacing
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: A path in `ReadWritePaths=` or `ReadOnlyPaths=` is missing, /tmp or /var/tmp is broken for `PrivateTmp=`, or the host is a container that may not create namespaces.
    changes:
      - by: admin
        do: Create the path that the journal names. In LXC, allow nesting for the container.
        basis: suggested
    examples: "munge.service: Control process exited, code=exited, status=226/NAMESPACE"
  CGROUP:
    title: systemd cannot put the daemon in its cgroup
    role: cause
    match:
      - phrase: status=219/CGROUP
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: Under cgroup v2, a cgroup that hands controllers to children cannot take a process. Processes left by the last run of a unit with `Delegate=yes` cause this, as does a read-only /sys/fs/cgroup in a container.
    steps:
      - do: See what still runs under the unit.
        run: systemd-cgls -u {unit}
    changes:
      - by: admin
        do: Drain the node, let those processes end, and start the unit again. Give a container a writable cgroup tree of its own.
        basis: suggested
    examples: "slurmd.service: Failed at step CGROUP spawning /usr/sbin/slurmd: Device or resource busy"
  RUNTIME_DIRECTORY:
    also: [STATE_DIRECTORY, CACHE_DIRECTORY, LOGS_DIRECTORY, CONFIGURATION_DIRECTORY]
    title: systemd cannot create one of the unit's directories
    role: cause
    match:
      - phrase: status=233/RUNTIME_DIRECTORY
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=238/STATE_DIRECTORY
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=239/CACHE_DIRECTORY
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=240/LOGS_DIRECTORY
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=241/CONFIGURATION_DIRECTORY
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: A file or link stands where `RuntimeDirectory=`, `StateDirectory=` or a like setting wants a directory, or that file system is full or read-only.
    changes:
      - by: admin
        do: Move aside whatever has that name under /run, /var/lib, /var/cache, /var/log or /etc, or free the space.
        basis: suggested
    examples: "munge.service: Control process exited, code=exited, status=233/RUNTIME_DIRECTORY"
  CAPABILITIES:
    also: [SECCOMP, KEYRING, SECUREBITS, NO_NEW_PRIVILEGES]
    title: The host does not let systemd apply the unit's privileges
    role: cause
    match:
      - phrase: status=218/CAPABILITIES
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=228/SECCOMP
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=237/KEYRING
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=213/SECUREBITS
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=227/NO_NEW_PRIVILEGES
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: Setting capabilities, a system call filter or a keyring was refused. This is usual in a restricted container, under `systemctl --user`, or on an old kernel.
    changes:
      - by: admin
        do: Run it as a system unit, on a host or in a container that holds the capabilities that the unit names.
        basis: suggested
    examples: "slurmrestd.service: Main process exited, code=exited, status=218/CAPABILITIES"
  CPUAFFINITY:
    also: [NUMA_POLICY]
    title: The unit is pinned to CPUs or memory that this host lacks
    role: cause
    match:
      - phrase: status=215/CPUAFFINITY
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
      - phrase: status=242/NUMA_POLICY
        with_any: [slurm, munge, condor, pbs, trqauthd, sgemaster, sgeexecd, lsfd, opensm, beegfs, nvidia-persistenced, fabricmanager]
    cause: "`CPUAffinity=` or `NUMAMask=` names CPUs or NUMA nodes that are absent or offline, as when one image serves several kinds of node."
    changes:
      - by: admin
        do: Make the setting agree with `lscpu` on this host.
        basis: suggested
    examples: "slurmd.service: Main process exited, code=exited, status=215/CPUAFFINITY"
