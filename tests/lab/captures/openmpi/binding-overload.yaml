entry: openmpi/binding-overload
tested_on: Open MPI 4.1
scenario: ea1105583de2
remedy: fc4b53774cc1
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  A request was made to bind to that would result in binding more
  processes than cpus on a resource:

     Bind to:     CORE
     Node:        node01
     #processes:  2
     #cpus:       1

  You can override this protection by adding the "overload-allowed"
  option to your binding directive.
  --------------------------------------------------------------------------
