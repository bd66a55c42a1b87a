title: This host does not support binding processes
match:
  - A request was made to bind a process, but at least one node does NOT
  - support binding processes to cpus
  - but process binding is not supported
  - No bindable objects of the specified type were available
  - An attempt was made to bind a process to a specific hardware topology
  - A request to bind the processes if the operating system supports
cause: hwloc reports no way to pin processes here, as on macOS and in some virtual machines and sandboxes.
changes:
  - by: user
    do: Add `--bind-to none`, and remove `PE=` from `--map-by`.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/rmaps/base/help-orte-rmaps-base.txt
examples: "A request was made to bind a process, but at least one node does NOT\nsupport binding processes to cpus."
