entry: ucx/device-unavailable
script: |
  export UCX_NET_DEVICES=mlx5_0:1
  mpiexec -n 2 ./hello
values: {port: lo}
