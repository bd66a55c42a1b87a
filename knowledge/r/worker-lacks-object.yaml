title: R's parallel workers do not have a variable that the main session has
match:
  - "task {task} failed - \"object '{name}' not found"
  - "nodes produced errors; first error: object '{name}' not found"
  - "one node produced an error: object '{name}' not found"
cause: Socket and MPI workers are fresh R sessions, without your global variables. `foreach` sends only those that it sees in the loop's own body and scope.
steps:
  - do: Run the same code with `lapply` or `%do%`. If `{name}` is missing there too, it is a mistake in the script instead.
changes:
  - by: user
    do: Pass it to the function as an argument, or send it first with `clusterExport(cl, "{name}", envir = environment())`. For `foreach`, add `.export = "{name}"`.
    basis: upstream
sources:
  - https://github.com/wch/r-source/blob/0c26529e807a9b1dd65f7324958c17bf72e1de1a/src/library/parallel/man/clusterApply.Rd
  - https://github.com/r-mailing-lists/r-sig-hpc/blob/2cd9cb97fae5fd33a7ba5aac27e730f44d4a2fa9/raw/2010-August.mbox
examples:
  - "Error in { : task 1 failed - \"object 'weights' not found\""
  - "Error in checkForRemoteErrors(val) :\n  4 nodes produced errors; first error: object 'weights' not found"
