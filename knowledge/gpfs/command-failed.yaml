title: A GPFS command failed
role: fallback
match:
  - Command failed. Examine previous error messages to determine cause
cause: This closing line follows every failed `mm` command; the reason is above it or in the daemon's log. The commands are in /usr/lpp/mmfs/bin.
steps:
  - by: admin
    do: Check the node's state and log.
    run: mmhealth node show; tail -30 /var/adm/ras/mmfs.log.latest
sources: https://www.ibm.com/docs/en/storage-scale/5.2.0?topic=issues-file-system-fails-mount
examples: "mmmount: Command failed. Examine previous error messages to determine cause."
