title: PSM could not open the QLogic or True Scale adapter
match:
  - initialization failure on /dev/ipath
  - "ipath_userinit: assign_context command failed"
cause: The rank got no hardware context from the ib_qib driver. Other jobs or leftover processes hold them all, the link is down, or the driver on this node is broken.
steps:
  - do: On the node that the message names, the port should be Active.
    run: ibstat; ls -l /dev/ipath*
changes:
  - by: user
    do: Ask for whole nodes, or leave that node out (`--exclude` in Slurm) and report it.
    basis: reported
  - by: admin
    do: Drain the node, end leftover ranks and read `dmesg` for ib_qib errors. Reboot it if it still fails.
    basis: suggested
sources: https://github.com/ALaDyn/ALaDyn/issues/42
examples: "cn04.4410Driver initialization failure on /dev/ipath (err=23)"
