entry: mpich/interface-not-found
tested_on: MPICH 4.0
scenario: 1215bff9a754
remedy: '655025435008'
verdict: diagnosed
output: |
  [mpiexec@node01] HYDU_sock_get_iface_ip (utils/sock/sock.c:451): unable to find interface ib0
  [mpiexec@node01] HYDU_sock_create_and_listen_portstr (utils/sock/sock.c:496): unable to get network interface IP
  [mpiexec@node01] HYD_pmci_launch_procs (pm/pmiserv/pmiserv_pmci.c:79): unable to create PMI port
  [mpiexec@node01] main (ui/mpich/mpiexec.c:321): process manager returned error launching processes
