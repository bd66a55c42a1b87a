title: pbs_server's embedded Python fails to load
match:
  - "could not load python types into the interpreter"
  - "in pbs_python_load_python_types"
  - phrase: "Failed to start Python interpreter"
    with_any: [Server@, pbs_server, pbs_mom]
cause: OpenPBS was built against a locally installed or conda Python, or one that has since changed, so its modules do not load inside the server.
steps:
  - do: In the build shell, see which Python configure finds. A path outside /usr/bin is the usual reason.
    run: command -v python3 python3-config
changes:
  - by: admin
    do: Rebuild against the system Python and its development package, with other Pythons off the PATH.
    apply: PATH=/usr/bin:/bin ./configure --prefix=/opt/pbs && make clean && make && make install
    basis: reported
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Libpython/pbs_python_external.c
  - https://github.com/openpbs/openpbs/issues/2491
examples: Server@head1;Svr;Server@head1;pbs_python_ext_start_interpreter, could not load python types into the interpreter
