entry: ucx/device-unavailable
tested_on: MPICH 4.0
scenario: 1bce73173dee
remedy: 92be01be4637
verdict: diagnosed
output: |
  [1798897346.894221] [node01:109  :0]     ucp_context.c:1014 UCX  WARN  network device 'mlx5_0:1' is not available, please use one or more of: 'lo'(tcp)
  [1798897346.895831] [node01:108  :0]     ucp_context.c:1014 UCX  WARN  network device 'mlx5_0:1' is not available, please use one or more of: 'lo'(tcp)
  Hello from rank 0 of 2
  Hello from rank 1 of 2
