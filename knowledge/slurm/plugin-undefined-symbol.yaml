title: A Slurm plugin cannot resolve its symbols
match:
  - "select_cons_res.so: undefined symbol"
  - "select_cons_tres.so: undefined symbol"
  - "select_linear.so: undefined symbol"
  - "auth_munge.so: undefined symbol"
  - "accounting_storage_slurmdbd.so: undefined symbol"
  - phrase: "plugin_load_from_file: dlopen({plugin_file}): {file}: undefined symbol"
    unless:
      - spank
      - pyxis
  - phrase: "symbol lookup error: {plugin_file}: undefined symbol: {symbol}"
    with_any:
      - select_cons_res.so
      - select_cons_tres.so
      - select_linear.so
      - select_cray.so
      - auth_munge.so
      - accounting_storage_slurmdbd.so
      - accounting_storage_mysql.so
      - hash_k12.so
      - cred_munge.so
      - priority_multifactor.so
      - auth_slurm.so
      - tls_none.so
  - Plugin loading failed due to missing symbols
gives_way_to:
  - slurm/plugin-version-mismatch
cause: Slurm's plugins rely on lazy binding, which hardened link flags (`-z now`) break. From Python or another host program, libslurm was loaded without `RTLD_GLOBAL`, or is of another release.
steps:
  - do: "`BIND_NOW` or `NOW` in the output means a hardened build."
    run: readelf -d {plugin_file} | grep NOW
changes:
  - by: admin
    do: Rebuild Slurm with `LDFLAGS=-Wl,-z,lazy` and without link-time optimisation, as upstream's spec file does.
    basis: upstream
  - by: user
    when: the error comes from another program
    do: Rebuild the program or binding against the installed Slurm, and load libslurm with `RTLD_GLOBAL`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/slurm.spec
  - https://github.com/SchedMD/slurm/issues/130
  - https://github.com/chaos/pdsh/issues/98
examples:
  - "slurmd: error: plugin_load_from_file: dlopen(/usr/lib64/slurm/select_linear.so): /usr/lib64/slurm/select_linear.so: undefined symbol: slurm_job_preempt_mode"
