title: Open MPI finds no ssh client to launch with
match:
  - The value of the MCA parameter "plm_rsh_agent" was set to a path
  - The value of the MCA parameter "plm_ssh_agent" was set to a path
  - "plm_rsh_agent: ssh : rsh"
  - orte_plm_base_select failed
  - prte_plm_base_select failed
  - No available launching agents were found
  - "plm:rsh: execv of {agent} failed with errno"
cause: Even for one node, Open MPI looks for `ssh` or `rsh` on the `PATH` at start-up. Minimal containers and cleared environments have neither.
steps:
  - do: No output confirms it.
    run: command -v ssh rsh
changes:
  - by: user
    do: Install the OpenSSH client in the image (`openssh-client` or `openssh-clients`), or put `/usr/bin` back on the `PATH`.
    basis: reported
  - by: user
    when: the job uses one node, with Open MPI 4 or older
    file: job script
    do: Use the launcher that needs no ssh.
    set: export OMPI_MCA_plm=isolated
    basis: reproduced
    tested_on: Open MPI 4.1
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/rsh/help-plm-rsh.txt
  - https://github.com/open-mpi/ompi/issues/3625
  - https://www.open-mpi.org/community/lists/users/2010/07/13503.php
examples: "The value of the MCA parameter \"plm_rsh_agent\" was set to a path\nthat could not be found:"
