title: Hydra's proxy cannot be run on a remote node
match:
  - "hydra_pmi_proxy: No such file or directory"
  - "hydra_pmi_proxy: not found"
  - "hydra_pmi_proxy: error while loading shared libraries"
  - "pmi_proxy: No such file or directory"
  - "execvp error on file hydra_pmi_proxy (No such file or directory)"
  - UI version string does not match proxy version
cause: mpiexec starts `hydra_pmi_proxy` on every node by the path that it has locally. There it is absent, of another version, or lacks a library because a non-interactive login has no modules loaded.
steps:
  - do: Check it through ssh, as Hydra would.
    run: ssh {node} ldd "$(which hydra_pmi_proxy)"
changes:
  - by: user
    do: Install the same MPI at the same path on all nodes, best on a shared file system. For a missing library, set `LD_LIBRARY_PATH` near the top of ~/.bashrc.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/proxy/pmip_utils.c
examples: "bash: /opt/mpich/bin/hydra_pmi_proxy: No such file or directory"
