title: The Python that the ranks run has no mpi4py
match:
  - "ModuleNotFoundError: No module named 'mpi4py'"
  - No module named mpi4py
cause: mpi4py is not installed for this interpreter, or remote ranks start a different Python because the environment is not activated there.
steps:
  - do: See which Python each rank gets.
    run: mpirun sh -c 'hostname; command -v python'
changes:
  - by: user
    do: Activate the environment in the job script, launch its Python by full path, and run `pip install mpi4py` in it with the MPI module loaded.
    basis: suggested
sources:
  - https://github.com/radical-cybertools/radical.pilot/issues/1080
  - https://github.com/mpi4py/mpi4py/blob/master/INSTALL.rst
examples: "ModuleNotFoundError: No module named 'mpi4py'"
