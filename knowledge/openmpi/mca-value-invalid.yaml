title: An MCA parameter has an invalid or conflicting value
match:
  - An invalid value was supplied for an enum variable
  - An invalid value was supplied for an MCA variable
  - MCA framework parameters can only take a single negation operator
  - Two mutually-exclusive MCA variables were specified
  - Two mutually-exclusive MCA parameters were specified
  - has detected multiple instances of an MCA param
  - an MCA parameter was listed more than once
  - Both TCP interface include and exclude lists were specified
  - Both static and dynamic port ranges were specified
  - You have specified more than one of the btl_openib_if_include
  - contains a generic MCA param that is not recognized
  - "keyval parser: error {n} reading file"
  - Unable to locate the variable file
  - Parsing error in variable file
  - An invalid value was given for the btl_tcp_port_min_{family}
  - "The \"eager limit\" MCA parameter in the"
  - Open MPI has detected a malformed IPv4 address or netmask
  - Static ports were requested while
  - "was inserting a signal handler but was given an invalid"
  - "Cannot set both the MCA parameters opal_leave_pinned"
  - "The system does not support trapping and forwarding of the specified signal"
  - "MCA parameter was used to specify an illegal"
cause: A setting is malformed, or is given in two places that disagree. Settings come from the command line, `OMPI_MCA_*` variables, `~/.openmpi/mca-params.conf` and the installation's `openmpi-mca-params.conf`.
steps:
  - do: Find where the parameter named is set.
    run: env | grep _MCA_; grep -v '^#' ~/.openmpi/mca-params.conf
changes:
  - by: user
    do: Keep one setting. Use either an `_if_include` or an `_if_exclude`.
    basis: upstream
  - by: user
    when: the message is about the negation operator
    do: Write a single `^`, before the whole list.
    file: job script
    set: export OMPI_MCA_{framework}=^{components}
    values: {framework: "the one that you set, such as btl", components: "those to leave out, such as openib,uct"}
    basis: reproduced
    tested_on: Open MPI 5.0
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/base/help-mca-var.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/base/help-mca-base.txt
examples: "MCA framework parameters can only take a single negation operator\n(\"^\"), and it must be at the beginning of the value."
