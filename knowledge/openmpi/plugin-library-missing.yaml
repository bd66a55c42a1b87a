title: An optional Open MPI plugin lacks its library on this node
weight: warning
match:
  - "unable to open mca_{plugin}: {library}: cannot open shared object file"
  - "component_find: unable to open {plugin}: {library}: cannot open shared object file"
  - "mca_base_component_repository_open: unable to open"
  - "component_find: unable to open"
cause: Open MPI was built with support for a network, GPU or scheduler whose library is not installed here, so it skips that plugin. It matters only if it is the one that you need, such as UCX on InfiniBand.
changes:
  - by: user
    when: the node has no such hardware
    do: Hide the messages.
    file: job script
    set: export OMPI_MCA_mca_base_component_show_load_errors=0
    basis: upstream
  - by: admin
    when: the plugin is needed
    do: Install the library named on the compute nodes, or add it to the module's dependencies.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/base/mca_base_component_repository.c
examples: "[cn04:410] mca_base_component_repository_open: unable to open mca_mtl_psm2: libpsm2.so.2: cannot open shared object file: No such file or directory (ignored)"
