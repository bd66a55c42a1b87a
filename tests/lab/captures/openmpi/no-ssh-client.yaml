entry: openmpi/no-ssh-client
tested_on: Open MPI 4.1
scenario: 2dc18a6efb56
remedy: b20232efb6d3
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  The value of the MCA parameter "plm_rsh_agent" was set to a path
  that could not be found:

    plm_rsh_agent: ssh : rsh

  Please either unset the parameter, or check that the path is correct
  --------------------------------------------------------------------------
  [node01:00120] [[INVALID],INVALID] FORCE-TERMINATE AT Not found:-13 - error ../../../../../../orte/mca/plm/rsh/plm_rsh_component.c(335)
