title: The two hosts' munged daemons use different keys
match:
  - "Munge decode failed: Invalid credential"
  - "unmunge: Error: Invalid credential"
  - "has authentication error: Invalid credential"
  - phrase: "authentication: Invalid credential"
    with_any: [slurm, munge]
  - phrase: Invalid credential
    with_any:
      - munged
      - unmunge
      - munge.key
  - phrase: "ENCODED: Thu Jan 01"
    with_any:
      - DECODED
  - phrase: "ENCODED: Wed Dec 31"
    with_any:
      - DECODED
symptoms:
  - munge works locally but unmunge fails from another node
  - reinstalled node cannot authenticate to slurm although munge is running
  - slurm nodes stay down after the munge key was regenerated
  - nodes of a new slurm cluster show as down and fail to authenticate to the controller
  - copied a new munge key but nodes are still rejected
cause: The receiver cannot verify a credential made with another key. Either `munge.key` differs (packages generate a new one on each host), or munged was not restarted after the key was copied. The 1970 dates are a side effect, not a clock fault.
steps:
  - do: Encode here and decode on the other host. `Invalid credential` confirms it.
    run: munge -n | ssh {host} unmunge
  - by: admin
    do: Compare the checksum on both hosts. If they agree, one munged still holds the old key in memory.
    run: sha256sum /etc/munge/munge.key
changes:
  - by: admin
    do: Copy the controller's `/etc/munge/munge.key` to every host over ssh, owned by munge with mode 0400, and restart munged and then the Slurm daemons there.
    apply: systemctl restart munge slurmd
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/dun/munge/blob/master/QUICKSTART
  - https://github.com/dun/munge/issues/62
examples:
  - "slurmctld: error: Munge decode failed: Invalid credential"
