title: GPFS is not running on this node
match:
  - GPFS is down on this node
  - GPFS is not ready to handle commands yet
  - Failed to connect to file system daemon
symptoms:
  - gpfs is not mounted after a reboot
  - mmgetstate shows down after the reboot and GPFS is not mounted
  - Spectrum Scale does not start at boot on some nodes
cause: "`mmfsd` has not started, lacks its kernel module, or is still waiting for quorum."
steps:
  - by: admin
    do: "`down` means not started; `arbitrating` means no quorum. The log says why."
    run: mmgetstate; tail -30 /var/adm/ras/mmfs.log.latest
changes:
  - by: admin
    do: Start it, after `mmbuildgpl` if the kernel changed. `mmchconfig autoload=yes` starts it at boot.
    apply: mmstartup
    basis: suggested
sources: https://github.com/cBio/cbio-cluster/issues/48
examples: "mmlsquota: GPFS is down on this node."
