title: A kernel module was built for another kernel
weight: broad
match:
  - "could not insert {module}: Exec format error"
  - disagrees about version of symbol module_layout
gives_way_to: [nvidia/*, lustre/*, beegfs/*, infiniband/*, rocm/*]
cause: Modules from outside the kernel tree must be rebuilt after each kernel update.
steps:
  - by: admin
    do: The versions must agree.
    run: uname -r; modinfo -F vermagic {module}
changes:
  - by: admin
    do: Install the running kernel's headers and rebuild.
    apply: dkms autoinstall
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/kernel/module/version.c
examples: "xpmem: disagrees about version of symbol module_layout"
