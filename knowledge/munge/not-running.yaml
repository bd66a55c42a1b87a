title: munged is not running on this host
match:
  - "Munge encode failed: Failed to access"
  - "Munge decode failed: Failed to access"
  - "Munge encode failed: Failed to connect to"
  - "Munge decode failed: Failed to connect to"
  - "Munge encode failed: Unable to access"
  - "Munge encode failed: Unable to connect to"
  - Did you start munged
  - "munge.socket.2\": No such file or directory"
  - "munge.socket.2\": Connection refused"
  - Failed to query socket lockfile
gives_way_to:
  - munge/key-missing
  - munge/file-permissions
  - munge/directory-insecure
  - munge/run-directory-missing
  - munge/socket-inaccessible
  - munge/two-installations
  - "munge/private-copy"
symptoms:
  - slurm commands fail in my container because munge is not running
  - munge is dead after reboot and sinfo fails
cause: Every Slurm command and daemon gets its credentials from the local munged, and nothing is listening on its socket. If other Slurm commands work on this host, a second Slurm from Spack or conda is looking for the socket under its own prefix. The hint about `--num-threads` does not apply while munged is down.
steps:
  - do: "Test the local daemon. Anything but `STATUS: Success` confirms it; tell the administrators which host this is."
    run: munge -n | unmunge
  - by: admin
    do: See why it stopped or never started.
    run: systemctl status munge; journalctl -u munge -n 20
changes:
  - by: admin
    do: Start munged, now and at every boot, then restart any Slurm daemon on this host.
    apply: systemctl enable --now munge
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: the command runs in a container
    do: Bind-mount the host's `/run/munge` into the container, or start munged there with the cluster's key.
    basis: suggested
  - by: user
    when: "`type -a srun` lists a Spack or conda copy first"
    do: "Unload that package or put the system's srun first in `PATH`. In Spack, declare slurm as an external in packages.yaml and rebuild the MPI."
    basis: suggested
sources:
  - https://github.com/dun/munge/blob/master/QUICKSTART
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/munge/auth_munge.c
examples:
  - |
    squeue: error: If munged is up, restart with --num-threads=10
    squeue: error: Munge encode failed: Failed to access "/var/run/munge/munge.socket.2": No such file or directory
