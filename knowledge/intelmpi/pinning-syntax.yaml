title: Intel MPI cannot parse a pinning variable
match:
  - Error parsing I_MPI_PIN_DOMAIN
  - Parsing I_MPI_PIN_DOMAIN to bitmap failed
  - ipl_pin_list_direct syntax error
  - domain mask syntax error, allowed value
  - "IPL WARN> Wrong pinning option"
  - "ipl_option_domain: wrong domain option"
  - "ipl_option_order: wrong order option"
  - error parsing processor exclude list
  - "Not enough pin domains specified for"
  - "Too many pin domains specified for"
  - "ipl_option_cell: wrong cell option"
  - "ipl_option_map: wrong map option"
  - "ipl_option_mode: wrong mode option"
  - "ipl_option_domain: wrong layout value"
cause: An `I_MPI_PIN_` variable has a value of the wrong form, often through an empty shell variable.
steps:
  - do: Print them inside the job.
    run: env | grep ^I_MPI_PIN
changes:
  - by: user
    do: Give `I_MPI_PIN_DOMAIN` a word such as `omp` or hexadecimal masks in square brackets, and `I_MPI_PIN_PROCESSOR_LIST` numbers and ranges such as `0-3,8`.
    basis: suggested
sources:
  - https://github.com/hpcleuven/VscDocumentation/blob/master/source/compute/software/developing_software/hybrid_mpi_openmp_programs.rst
  - https://github.com/oneapi-src/oneCCL/blob/master/deps/mpi/bin/hydra_pmi_proxy
examples: "IPL WARN> domain mask syntax error, allowed value: hex number list enclosed in []"
