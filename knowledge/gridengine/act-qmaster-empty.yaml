title: The file that names the qmaster is empty or missing
match:
  - "unable to read qmaster name"
  - "qmaster hostname in {file} has zero length"
  - "for reading qmaster hostname"
cause: Clients find the master through act_qmaster in the cell's `common` directory. The package was installed without a master's name, or the shared directory is not mounted.
steps:
  - do: Show the file. It should hold one host name.
    run: cat ${SGE_ROOT:-/var/lib/gridengine}/default/common/act_qmaster
changes:
  - by: admin
    do: Write the master's resolvable name to the file. With Debian's packages, reconfigure instead.
    apply: dpkg-reconfigure gridengine-common
    basis: suggested
sources:
  - https://github.com/BiBiServ/bibigrid/issues/82
  - https://github.com/jgurtowski/ectools/issues/6
examples: 'error: unable to read qmaster name: qmaster hostname in "/opt/sge/default/common/act_qmaster" has zero length'
