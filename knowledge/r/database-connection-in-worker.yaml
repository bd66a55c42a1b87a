title: An R worker uses a database connection that it did not open
match: "RS-DBI driver: (invalid dbManager handle)"
symptoms:
  - R database query works with lapply but fails inside mclapply
cause: A database connection belongs to the process that opened it, so a forked worker cannot use its parent's. Bioconductor's annotation packages open one when they are loaded.
steps:
  - do: Run the same call with `lapply`. If that works, the connection is the cause.
changes:
  - by: user
    do: Query the database once before the loop and hand the workers plain data, or call `dbConnect` and `dbDisconnect` inside the worker's function.
    basis: suggested
sources: https://github.com/r-mailing-lists/r-sig-hpc/blob/2cd9cb97fae5fd33a7ba5aac27e730f44d4a2fa9/raw/2009-August.mbox
examples: "Error in sqliteExecStatement(con, statement, bind.data) :\n  RS-DBI driver: (invalid dbManager handle)"
