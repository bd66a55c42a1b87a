title: The controller's name does not resolve on this host
match:
  - phrase: Unable to resolve {controller}
    with_any:
      - Unable to establish control machine address
      - Unable to establish controller machine
  - phrase: getaddrinfo() failed
    with_all: Unable to contact slurm controller
  - Unable to establish control machine address
  - Unable to establish controller machine
  - Unable to establish controller port
  - No slurmctld servers configured
cause: The name in `SlurmctldHost` (formerly `ControlMachine`) gives no address here. It may be a placeholder from a sample file, or missing from DNS and /etc/hosts.
steps:
  - do: Find the name, then look it up. No output from getent confirms it.
    run: grep -iE '^(SlurmctldHost|Control)' /etc/slurm/slurm.conf; getent hosts {controller}
changes:
  - by: admin
    do: Add the controller to DNS or /etc/hosts, or give its address beside its name.
    file: slurm.conf
    set: SlurmctldHost={controller}({address})
    values:
      controller: the output of hostname -s on the controller
      address: its IP address on the cluster network
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/clustervision/trinity/issues/336
  - https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/src/common/slurm_protocol_api.c
examples:
  - |
    sinfo: error: get_addr_info: getaddrinfo() failed: Name or service not known
    sinfo: error: slurm_set_addr: Unable to resolve "head"
    sinfo: error: Unable to establish control machine address
