title: PBS commands cannot find their shared library
match:
  - "error while loading shared libraries: libpbs.so.0: cannot open shared object file"
  - "error while loading shared libraries: libtorque.so.2: cannot open shared object file"
  - "libpbs.so.0: cannot open shared object file"
  - "libtorque.so.2: cannot open shared object file"
cause: The PBS library is in a directory that the loader does not search, or is not installed on this host. MPI libraries built with PBS support need it too.
steps:
  - do: Find the library.
    run: ls /opt/pbs/lib/libpbs.so* /usr/local/lib/libtorque.so*
changes:
  - by: admin
    do: Register its directory. If it is absent, install the PBS client package.
    file: /etc/ld.so.conf.d/pbs.conf
    add: "{directory}"
    apply: ldconfig
    basis: suggested
sources: https://github.com/openpbs/openpbs/issues/2568
examples: 'pbsnodes: error while loading shared libraries: libtorque.so.2: cannot open shared object file: No such file or directory'
