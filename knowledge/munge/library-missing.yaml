title: The MUNGE library is missing on this host or in the container
match: "libmunge.so.2: cannot open shared object file"
cause: Slurm's auth/munge plugin, and some PMIx builds, need libmunge. Usually Slurm's commands were bound into a container without it, or a node's image lacks the package.
steps:
  - do: Run this where it fails. No output confirms it.
    run: ldconfig -p | grep libmunge
changes:
  - by: user
    when: it is a container
    do: Install the library in the image, or bind the host's `libmunge.so.2` into its library path. Bind /run/munge too.
    basis: suggested
  - by: admin
    do: Install `munge-libs` (`libmunge2` on Debian). After a build from source, add its library directory to /etc/ld.so.conf.d and run `ldconfig`.
    basis: suggested
sources: https://github.com/dun/munge/blob/master/QUICKSTART
examples: "sbatch: error: plugin_load_from_file: dlopen(/usr/lib64/slurm/auth_munge.so): libmunge.so.2: cannot open shared object file: No such file or directory"
