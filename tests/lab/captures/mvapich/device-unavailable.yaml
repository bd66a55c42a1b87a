entry: ucx/device-unavailable
tested_on: MVAPICH 4.1
scenario: 0ec9dc93f74e
remedy: 92be01be4637
verdict: diagnosed
output: |
  [1798896994.872375] [node01:91   :0]     ucp_context.c:1349 UCX  WARN  network device 'mlx5_0:1' is not available, please use one or more of: 'lo'(tcp)
  [1798896994.873332] [node01:90   :0]     ucp_context.c:1349 UCX  WARN  network device 'mlx5_0:1' is not available, please use one or more of: 'lo'(tcp)
  Hello from rank 0 of 2
  Hello from rank 1 of 2
