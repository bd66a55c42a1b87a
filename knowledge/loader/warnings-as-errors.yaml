title: A newer compiler rejects what the old one let pass
weight: broad
match:
  - all warnings being treated as errors
  - some warnings being treated as errors
  - "error: implicit declaration of function"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, Kbuild, dkms, /usr/src/kernels, linux-headers, lustre, beegfs, mmfs, nvidia, kmod, ofa_kernel]
cause: The build uses `-Werror`, or GCC 14 and recent Clang and Intel compilers turned old C warnings into errors. An undeclared function can also mean a library that is too old.
steps:
  - do: Read the option in brackets after the first error, and check the compiler's version.
    run: cc --version
changes:
  - by: user
    do: Use a newer release of the program or an older compiler module. Otherwise remove `-Werror`, or add `-Wno-error=NAME` for that warning to `CFLAGS`.
    basis: suggested
sources:
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/var/spack/repos/builtin/packages/netlib-scalapack/package.py
examples: "cc1: all warnings being treated as errors"
