# What the lab installs. Changing a list builds a new image on the next run.
common: >-
  slurm-wlm slurmdbd munge mariadb-server openmpi-bin libopenmpi-dev mpich libmpich-dev ucx-utils libfabric-bin lmod
  gcc g++ gfortran libc6-dev make binutils gdb strace python3 faketime hwloc-nox numactl
  mount procps psmisc lsof iproute2 iputils-ping netcat-openbsd openssh-client openssl curl sudo man-db file less time
  bsdextrautils quota xauth chrony ibverbs-utils infiniband-diags
debian:
  trixie: condor
  bookworm: gridengine-master gridengine-exec gridengine-client
conda:
  mvapich: mvapich=4.1
  apptainer: apptainer
