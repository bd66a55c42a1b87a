title: The UCX one-sided component stood aside
role: harmless
match: OSC UCX component priority set inside component query failed
cause: When a window is created, Open MPI 5.0 asks each one-sided component whether it can serve. The UCX one logs its refusal as an error on machines with no transport that suits it, and another component takes over.
changes:
  - by: user
    do: To silence it, leave the component out.
    file: job script
    set: export OMPI_MCA_osc=^ucx
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/ompi/mca/osc/ucx/osc_ucx_component.c
  - https://github.com/open-mpi/ompi/issues/14086
examples: "[cn04:4410] osc_ucx_component.c:369  Error: OSC UCX component priority set inside component query failed"
