title: The RDMA libraries or headers are not installed here
weight: broad
match:
  - "libibverbs.so.1: cannot open shared object file"
  - "librdmacm.so.1: cannot open shared object file"
  - "libibumad.so.3: cannot open shared object file"
  - "infiniband/verbs.h: No such file or directory"
  - "rdma/rdma_cma.h: No such file or directory"
cause: They come from rdma-core or MLNX_OFED, and are often absent from login nodes, slim node images and containers.
steps:
  - do: Where it failed, look for the libraries and, for a build, the header.
    run: /sbin/ldconfig -p | grep -E 'ibverbs|rdmacm|ibumad'; ls /usr/include/infiniband/verbs.h
changes:
  - by: admin
    do: Install libibverbs, librdmacm and libibumad in the image. Builds also need rdma-core-devel, or libibverbs-dev and librdmacm-dev.
    basis: suggested
  - by: user
    do: Build and run on a node that has them, or add them to your container.
    basis: suggested
sources: https://github.com/linux-rdma/rdma-core/blob/master/debian/control
examples: "net.c:4:10: fatal error: infiniband/verbs.h: No such file or directory"
