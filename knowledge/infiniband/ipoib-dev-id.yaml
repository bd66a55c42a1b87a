title: A program read an outdated IPoIB attribute
role: harmless
match: wants to know my dev_id. Should it look at dev_port instead
cause: The kernel notes that a program read `dev_id` in sysfs. It is harmless.
sources: https://github.com/open-mpi/ompi/issues/6881
examples: "mlx5_core 0000:3b:00.0 ib0: \"NetworkManager\" wants to know my dev_id. Should it look at dev_port instead?"
