title: Files written in parallel hold wrong or missing data
symptoms:
  - parallel HDF5 or NetCDF output is corrupted with Open MPI, no errors
  - file written with MPI-IO has zeros or garbage in places
  - data written by some ranks is missing from the shared file
  - parallel writes give corrupt files since we changed Open MPI version
  - MPI_File_read returns wrong values with ompio but romio is right
  - MPI-IO file on NFS differs when written from several nodes
  - h5 or nc checkpoint written by many ranks has holes, one rank is fine
  - parallel output file is different or unreadable depending on the process count
  - MPI-IO output on NFS contains blocks of zeros with more than one node
cause: Open MPI's default I/O layer, OMPIO, has had bugs that corrupt data silently, in 2.x to 4.0.0 and again in 5.0.3. With any MPI, writing one file from several nodes over NFS, overlapping offsets and a full quota do the same.
steps:
  - do: Write the same file with one rank, then in parallel with ROMIO, and compare. If ROMIO's is right, OMPIO is at fault.
    run: mpirun --mca io ^ompio {program}
  - do: Check for NFS and for a full disk or quota.
    run: df -hT {directory}
changes:
  - by: user
    when: it is Open MPI
    do: Move to the newest release, and use ROMIO until then. Check the files that earlier runs wrote.
    file: job script
    set: export OMPI_MCA_io=^ompio
    basis: reported
  - by: user
    do: Write to the parallel file system, use 64-bit offsets that do not overlap, and close the file on all ranks.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/4404
  - https://github.com/open-mpi/ompi/issues/6285
  - https://github.com/open-mpi/ompi/issues/12718
