title: Cores= in gres.conf names cores that the node does not have
match:
  - invalid GRES core specification
  - Invalid GRES data for {name}, Cores
  - Invalid GRES data for {name}, CPUs
  - has CPUs configured for only some of the records
  - does not fit within the CPUs configured for this node
cause: "`Cores` takes Slurm's logical core indexes, from 0 to sockets times cores minus 1. The thread numbers shown by `nvidia-smi topo -m` run past that."
steps:
  - do: See the core count, and the logical (L#) numbering.
    run: slurmd -C; lstopo-no-graphics -l
changes:
  - by: admin
    do: Give whole-socket ranges of core indexes, or remove `Cores=` and use `AutoDetect=nvml`.
    apply:
      - systemctl restart slurmd
      - scontrol update NodeName={node} State=RESUME
    basis: reported
sources:
  - https://github.com/NVIDIA/deepops/issues/1195
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
examples:
  - "error: _node_config_validate: gres/gpu: invalid GRES core specification (0-23,48-71) on node gpu01"
